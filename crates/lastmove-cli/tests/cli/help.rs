use crate::run::{run, stdout};

const COMMANDS: [&str; 10] =
    ["josephus", "divisor", "heap", "ring", "row", "batch", "check", "play", "completions", "man"];

#[test]
fn every_help_leads_with_examples() {
    let helps = COMMANDS.map(|command| stdout(&format!("{command} --help"), ""));
    for help in helps.into_iter().chain([run("", "").stderr, stdout("--help", "")]) {
        let (before_usage, _) = help.split_once("Usage:").unwrap();
        assert!(before_usage.contains("Examples:\n  lastmove "), "{help}");
    }
}

#[test]
fn the_man_page_and_completions_cover_every_command() {
    let page = stdout("man", "");
    assert!(page.is_ascii() && page.contains(".TH lastmove 1") && page.contains(r"\-\-first\-out"));
    for command in COMMANDS {
        assert!(page.contains(&format!(".SH \"LASTMOVE {}\"", command.to_uppercase())));
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(&format!("completions {shell}"), "");
        assert!(COMMANDS.iter().chain(&["first-out"]).all(|word| script.contains(word)), "{shell}");
    }
}

/// The commands that a help text shows, without the remarks beside them.
fn examples(help: &str) -> Vec<String> {
    let lines = help.split_once("Usage:").unwrap().0.replace("\\\n", "");
    let without_remark = |line: &str| {
        let ends = line.match_indices("  ").map(|gap| gap.0).chain([line.len()]);
        let is_end = |&end: &usize| {
            !line[end..].trim_start().starts_with("--") && shlex::split(&line[..end]).is_some()
        };
        line[..ends.into_iter().find(is_end).unwrap_or(line.len())].to_owned()
    };
    lines
        .lines()
        .filter_map(|line| line.strip_prefix("  ").filter(|it| it.starts_with("lastmove ")))
        .map(without_remark)
        .collect()
}

#[cfg(unix)]
#[test]
fn every_example_of_every_help_runs() {
    const SET_UP: &str = r#"
        mkdir -p bin .local/share/bash-completion/completions .local/share/man/man1 .config/fish/completions
        printf 'josephus 41 3\n' > questions.txt; printf '1\n7 3\n' > judge.in; printf '1\n2\n4 1\n' > nim.in
        printf 'Name\nAda\nBo\nCy\n' > class.csv; printf '3\n4 10 5\n' | tee input.txt > coins.txt
        script() { printf '#!/bin/sh\nexec %s\n' "$2" > "$1"; chmod +x "$1"; }
        script a.out 'lastmove batch --template "josephus {1} {2}"'
        script bin/python3 'lastmove ring --format plain'; script bin/man cat"#;
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(crate::run::shell(SET_UP, folder.path()).stderr, "");
    let top = stdout("--help", "");
    let listed =
        top.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let helps = commands
        .filter(|name| !["", "help"].contains(name))
        .map(|name| stdout(&format!("{name} --help"), ""));
    let all: Vec<_> = helps.chain([top.clone()]).flat_map(|help| examples(&help)).collect();
    assert!(all.len() > 40, "{all:?}");
    for example in all {
        let outcome =
            crate::run::shell(&format!("HOME=$PWD PATH=$PWD/bin:$PATH\n{example}"), folder.path());
        let may_refute = example.contains("--claim") && outcome.code == Some(4);
        assert!(outcome.code == Some(0) || may_refute, "{example}: {}", outcome.stderr);
    }
}
