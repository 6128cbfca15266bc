//! `--save DIR`: test files as judges take them.

use std::fs;
use std::path::{Path, PathBuf};

use super::oracle::Test;
use crate::failure::{Failure, Result, Status};
use crate::output;

pub struct Folder {
    path: PathBuf,
    count: u64,
}

impl Folder {
    /// Refuses before anything is written if test files are there, unless they may be replaced.
    pub fn open(path: &Path, overwrite: bool) -> Result<Self> {
        let is_test = |name: &str| {
            let (number, ending) = name.split_once('.').unwrap_or_default();
            matches!(ending, "in" | "out") && number.len() >= 2 && number.parse::<u64>().is_ok()
        };
        let names = fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok());
        match names.filter(|name| is_test(name)).min() {
            Some(name) if !overwrite => {
                let message = format!(
                    "{} is there already; --overwrite replaces it",
                    path.join(name).display()
                );
                Err(Failure::new(Status::Stream, message))
            }
            _ => Ok(Self { path: path.into(), count: 0 }),
        }
    }

    pub fn add(&mut self, test: &Test) -> Result<()> {
        fs::create_dir_all(&self.path).map_err(|error| {
            Failure::from(error).within(format_args!("cannot make {}", self.path.display()))
        })?;
        self.count += 1;
        let file = |ending: &str| self.path.join(format!("{:02}.{ending}", self.count));
        output::write_file(&file("in"), test.input.as_bytes())?;
        output::write_file(&file("out"), format!("{}\n", test.expected).as_bytes())
    }

    /// Where the tests are, and how many.
    pub fn summary(self) -> (PathBuf, u64) {
        (self.path, self.count)
    }
}
