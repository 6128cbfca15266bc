//! The files that the library asks for, and what is said about them on standard error.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lastmove::Error;
use lastmove::question::{Budget, Field, Fields, Files, ReadText};

use super::Source;
use crate::failure::{Failure, Result};
use crate::output;

static OPENED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn opened() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Files on disk, and standard input unless it holds something else.
pub fn files(may_read_stdin: bool) -> Arc<dyn Files> {
    Arc::new(Disk { may_read_stdin })
}

/// Whether `path` is a file that has been read, or that one of the fields names.
pub fn is_input(path: &Path, fields: &Fields) -> bool {
    let is_it = |input: &PathBuf| output::is_same_file(path, input);
    let is_named = |(_, field): (_, &Field)| matches!(field, Field::Path(input) if is_it(input));
    path.is_file() && (opened().iter().any(is_it) || fields.iter().any(is_named))
}

#[derive(Debug)]
struct Disk {
    may_read_stdin: bool,
}

impl Files for Disk {
    fn read(
        &self,
        path: &Path,
        fields: &Fields,
        budget: &Budget,
        read: ReadText<'_>,
    ) -> lastmove::Result<()> {
        let source = Source::open(path, self.may_read_stdin).map_err(Error::external)?;
        opened().insert(if path == "-" { "/dev/stdin".into() } else { path.into() });
        let name = source.name().to_owned();
        let read_and_tell = || -> Result<()> {
            let (mut text, notes) = source.into_text(fields, budget)?;
            tell(&name, &notes);
            tell(&name, &read(&mut text)?);
            Ok(())
        };
        read_and_tell().map_err(|failure: Failure| Error::external(failure.within(&name)))
    }
}

fn tell(file: &str, notes: &[String]) {
    const MOST_SHOWN: usize = 12;
    for note in notes.iter().take(MOST_SHOWN) {
        output::tell("note", &format!("{file}: {note}"));
    }
    if notes.len() > MOST_SHOWN {
        output::tell("note", &format!("{file}: and {} more", notes.len() - MOST_SHOWN));
    }
}
