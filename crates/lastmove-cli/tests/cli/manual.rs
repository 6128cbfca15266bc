//! Runs every `console` block of the README and the manual, and compares what it prints.
//!
//! A page's commands run in order in one empty folder. An expected line `...` matches any lines.
//! `PAGE=name` runs one page.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::shell;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut lines = block.lines().take_while(|line| *line != "```").peekable();
        while let Some(line) = lines.next() {
            let mut command = line.strip_prefix("$ ").expect("a block starts with `$ `").to_owned();
            while let Some(more) = lines.next_if(|line| line.starts_with("> ")) {
                command += &format!("\n{}", &more[2..]);
            }
            let output = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ ")));
            examples.push((command, output.collect()));
        }
    }
    examples
}

fn matches(expected: &[&str], got: &[&str]) -> bool {
    match (expected, got) {
        (["...", rest @ ..], _) => (0..=got.len()).any(|skipped| matches(rest, &got[skipped..])),
        ([line, rest @ ..], [first, more @ ..]) => {
            line.trim_end() == first.trim_end() && matches(rest, more)
        }
        _ => expected.is_empty() && got.is_empty(),
    }
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let root = root();
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let wanted = std::env::var("PAGE").unwrap_or_default();
    let (mut ran, mut faults) = (0, String::new());
    for path in pages.chain([root.join("README.md")]) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if !name.ends_with(".md") || !name.contains(&wanted) {
            continue;
        }
        let (page, folder) = (fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
        for (command, expected) in examples(&page) {
            let got = shell(&format!("exec 2>&1\n{command}"), folder.path()).stdout;
            // That notice depends on the machine's speed.
            let lines = got.trim_end_matches('\n').lines().filter(|it| !it.contains("taking long"));
            if !matches(&expected, &lines.collect::<Vec<_>>()) {
                faults += &format!("{name}: $ {command}\n{got:.3000}\n");
            }
            ran += 1;
        }
    }
    assert!(ran > 0 && faults.is_empty(), "{ran} examples ran; these print otherwise:\n{faults}");
}

#[test]
fn only_dots_match_other_lines() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "d"], &["a", "b", "c"]));
    assert!(!matches(&["a"], &["a", "b"]));
}

#[test]
fn the_limits_page_lists_the_declared_limits() {
    let page = fs::read_to_string(root().join("docs/limits.md")).unwrap();
    let row = |limit: lastmove::limits::Limit| {
        let digits = limit.value().to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().flat_map(str::from_utf8).collect();
        format!("| {} | {} | {} |\n", limit.name(), groups.join(","), limit.meaning())
    };
    let table: String = lastmove::limits::all().map(row).collect();
    assert!(page.contains(&format!("-|\n{table}\n")), "the table should be:\n{table}");
}
