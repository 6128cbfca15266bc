//! A folder of test files as judges take them: `01.in`, `01.out` and so on.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::oracle::Test;
use super::program::Program;
use super::verdict::{Finding, Verdict};
use crate::failure::{Failure, Result, Status};
use crate::{output, progress};

/// What to do about test files that are there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Refuse,
    Replace,
    AddTo,
}

pub struct Folder {
    path: PathBuf,
    /// The number of the latest file, and the highest that was there before.
    last: u64,
    highest: u64,
    pub written: u64,
    /// The inputs that it holds, by their hashes.
    known: HashSet<u64>,
    hasher: RandomState,
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::from(error).within(format_args!("cannot read {}", path.display()))
}

/// The folder's files, shorter names first, so that 100 follows 99.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (path.file_stem().map(|stem| stem.len()), path.clone()));
    Ok(paths)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found == ending)
}

fn read(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path).map_err(unreadable(path))?).into_owned())
}

impl Folder {
    /// Refuses before anything is written, if test files are there and must stay as they are.
    pub fn open(path: &Path, existing: Existing) -> Result<Self> {
        let (known, hasher) = Default::default();
        let mut folder = Self { path: path.into(), last: 0, highest: 0, written: 0, known, hasher };
        for file in files(path).unwrap_or_default() {
            let number = file.file_stem().and_then(|stem| stem.to_str()?.parse::<u32>().ok());
            let Some(number) =
                number.filter(|_| has_ending(&file, "in") || has_ending(&file, "out"))
            else {
                continue;
            };
            folder.highest = folder.highest.max(number.into());
            match existing {
                // Saved files have two digits or more, so `1.in` is not in the way.
                Existing::Refuse if file.file_stem().is_some_and(|stem| stem.len() > 1) => {
                    let advice = "--append adds to the folder, and --overwrite replaces its tests";
                    return Err(Failure::new(
                        Status::Stream,
                        format!("{} already exists; {advice}", file.display()),
                    ));
                }
                Existing::AddTo if has_ending(&file, "in") => {
                    folder.known.insert(folder.hasher.hash_one(read(&file)?));
                }
                _ => {}
            }
        }
        folder.last = if existing == Existing::AddTo { folder.highest } else { 0 };
        Ok(folder)
    }

    pub fn holds(&self, input: &str) -> bool {
        !self.known.is_empty() && self.known.contains(&self.hasher.hash_one(input))
    }

    pub fn add(&mut self, test: &Test) -> Result<()> {
        fs::create_dir_all(&self.path).map_err(|error| {
            Failure::from(error).within(format_args!("cannot make {}", self.path.display()))
        })?;
        (self.last, self.written) = (self.last + 1, self.written + 1);
        let file = |ending: &str| self.path.join(format!("{:02}.{ending}", self.last));
        output::write_file(&file("in"), test.input.as_bytes())?;
        output::write_file(&file("out"), format!("{}\n", test.expected).as_bytes())
    }

    /// Where the tests are, and how many were written.
    pub fn close(self) -> (PathBuf, u64) {
        if self.highest > self.last {
            let (path, last) = (self.path.display(), self.last);
            output::tell("note", &format!("{path} still holds older tests after number {last}"));
        }
        (self.path, self.written)
    }
}

/// Runs the program on every `.in` file, and compares with the `.out` or `.ans` file beside it.
pub fn replay(folder: &Path, program: &Program) -> Result<Verdict> {
    let mut tests = Vec::new();
    for input in
        files(folder).map_err(unreadable(folder))?.into_iter().filter(|it| has_ending(it, "in"))
    {
        let output = ["out", "ans"]
            .map(|ending| input.with_extension(ending))
            .into_iter()
            .find(|it| it.exists());
        let missing =
            || Failure::bad_input(format!("{} has no .out file beside it", input.display()));
        tests.push((output.ok_or_else(missing)?, input));
    }
    if tests.is_empty() {
        return Err(Failure::bad_input(format!(
            "--replay: {} holds no .in file",
            folder.display()
        )));
    }
    let mut verdict = Verdict { failed: Some(Vec::new()), ..Verdict::default() };
    for (output, input) in &tests {
        progress::show("replaying the tests", verdict.tried, Some(tests.len() as u64));
        verdict.tried += 1;
        let expected = read(output)?.trim_start_matches('\u{feff}').trim_end().into();
        let test = Test { cases: Vec::new(), input: read(input)?, expected };
        let run = program.run(&test.input, &test.expected)?;
        let Some(fault) = run.fault else { continue };
        let name = input.file_name().unwrap_or_default().to_string_lossy().into_owned();
        verdict.failed.get_or_insert_default().push((name, fault));
        verdict.finding.get_or_insert(Finding {
            fault,
            test,
            run,
            hint: None,
            rerun: String::new(),
        });
    }
    Ok(verdict)
}
