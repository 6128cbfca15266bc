//! Checks that the Rust sources keep the shape that `docs/architecture.md` describes.

mod imports;
mod rules;
mod source;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use imports::Files;
use source::Source;

use crate::shell::{Result, root};

const MOST_FILES_IN_A_FOLDER: usize = 16;

/// Lists the faults, or only those that mention one of `words`, and fails if there are any.
pub fn check(words: &[String]) -> Result {
    let mut packages = vec!["bench".to_owned(), "xtask".to_owned()];
    for entry in fs::read_dir(root().join("crates"))? {
        packages.push(format!("crates/{}", entry?.file_name().display()));
    }
    let mut lines = Vec::new();
    for package in packages {
        let (mut files, mut faults) = (Files::new(), Vec::new());
        read_folder(&root().join(&package).join("src"), "", &mut files, &mut faults)?;
        faults.extend(rules::faults(&files, package == "crates/lastmove"));
        lines.extend(faults.iter().map(|fault| format!("{package}: {fault}")));
    }
    lines.retain(|line| words.is_empty() || words.iter().any(|word| line.contains(word)));
    if lines.is_empty() {
        return Ok(());
    }
    Err(format!("{}\nThe layout has {} faults.", lines.join("\n"), lines.len()).into())
}

fn read_folder(src: &Path, folder: &str, files: &mut Files, faults: &mut Vec<String>) -> Result {
    let before = files.len();
    let mut inner_folders = Vec::new();
    for entry in fs::read_dir(src.join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            inner_folders.push(name + "/");
        } else if name.ends_with(".rs") {
            let source = Source::read(&fs::read_to_string(entry.path())?);
            files.insert(name.clone(), source.map_err(|error| format!("{name}: {error}"))?);
        }
    }
    let count = files.len() - before;
    if count > MOST_FILES_IN_A_FOLDER {
        faults
            .push(format!("src/{folder} has {count} files; {MOST_FILES_IN_A_FOLDER} is the most"));
    }
    inner_folders.iter().try_for_each(|inner| read_folder(src, inner, files, faults))
}
