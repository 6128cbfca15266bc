//! A file or standard input, as UTF-8 text whatever it was saved as.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use lastmove::Error;
use lastmove::limits::FILE_SIZE;
use lastmove::question::{Budget, Fields, Files, ReadText, saved};

use super::{decode, workbook};
use crate::failure::{Failure, Result, Status};
use crate::{output, progress};

/// Files on disk, and standard input unless it holds something else.
pub fn files(may_read_stdin: bool) -> Arc<dyn Files> {
    Arc::new(Disk { may_read_stdin })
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
        _: &Budget,
        read: ReadText<'_>,
    ) -> lastmove::Result<()> {
        let text = |option| fields.text(option).map(|text| text.map(String::from));
        let saved = Saved { encoding: text(saved::ENCODING)?, sheet: text(saved::SHEET)? };
        Source::open(path, self.may_read_stdin)
            .and_then(|source| source.read(&saved, |text| Ok(((), read(&mut Watched(text))?))))
            .map_err(Error::external)
    }
}

/// Shows that a long input is being read.
struct Watched<R>(R);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        progress::show("reading the input", 0, None);
        self.0.read(buffer)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Saved {
    encoding: Option<String>,
    sheet: Option<String>,
}

impl Saved {
    pub fn is_given(&self) -> bool {
        self.encoding.is_some() || self.sheet.is_some()
    }
}

pub struct Source {
    name: String,
    bytes: Box<dyn Read + Send>,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path, may_read_stdin: bool) -> Result<Self> {
        if path != Path::new("-") {
            let name = path.display().to_string();
            return match File::open(path) {
                Ok(file) => Ok(Self { name, bytes: Box::new(file) }),
                Err(error) => Err(Failure::from(error).within(format_args!("cannot read {name}"))),
            };
        }
        if !may_read_stdin {
            let message =
                "standard input cannot be read here; give the values as arguments, or name a file";
            return Err(Failure::new(Status::BadInput, message));
        }
        if io::stdin().is_terminal() {
            output::tell("note", "reading what you type; Ctrl-D ends it");
        }
        Ok(Self { name: "standard input".into(), bytes: Box::new(io::stdin()) })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs `read` on the text, and says which file its errors and notes are about.
    pub fn read<T>(
        self,
        saved: &Saved,
        read: impl FnOnce(Box<dyn Read + Send>) -> Result<(T, Vec<String>)>,
    ) -> Result<T> {
        const NOTES_SHOWN: usize = 10;
        let name = self.name.clone();
        let (value, notes) =
            self.text(saved).and_then(read).map_err(|failure| failure.within(&name))?;
        for note in notes.iter().take(NOTES_SHOWN) {
            output::tell("note", &format!("{name}: {note}"));
        }
        if notes.len() > NOTES_SHOWN {
            output::tell(
                "note",
                &format!("{name}: skipped {} more lines", notes.len() - NOTES_SHOWN),
            );
        }
        Ok(value)
    }

    /// Long UTF-8 is streamed. Anything else is read whole, since telling what it is needs it all.
    fn text(mut self, saved: &Saved) -> Result<Box<dyn Read + Send>> {
        const HEAD: usize = 1 << 20;
        let mut head = Vec::new();
        self.bytes.by_ref().take(HEAD as u64).read_to_end(&mut head)?;
        if head.len() == HEAD && !saved.is_given() && decode::starts_as_utf8(&head) {
            return Ok(Box::new(Cursor::new(head).chain(self.bytes)));
        }
        let bytes = whole(head.as_slice().chain(self.bytes))?;
        let (text, note) = if workbook::is_workbook(&bytes) {
            workbook::text(&bytes, saved.sheet.as_deref())?
        } else if saved.sheet.is_some() {
            return Err(Error::invalid("--sheet", "the file is not a workbook").into());
        } else {
            decode::text(&bytes, saved.encoding.as_deref())?
        };
        if let Some(note) = note {
            output::tell("note", &format!("{}: {note}", self.name));
        }
        Ok(Box::new(Cursor::new(text)))
    }

    /// UTF-8 as it arrives, for a reader that answers line by line. UTF-16 is read whole.
    pub fn into_lines(self) -> Result<BufReader<Box<dyn Read + Send>>> {
        let within = |failure: Failure| failure.within(&self.name);
        let mut lines = BufReader::with_capacity(1 << 16, self.bytes);
        if lines
            .fill_buf()
            .map_err(|error| within(error.into()))?
            .iter()
            .take(4)
            .any(|&byte| byte == 0)
        {
            let (text, _) =
                whole(lines).and_then(|bytes| decode::text(&bytes, None)).map_err(within)?;
            return Ok(BufReader::new(Box::new(Cursor::new(text))));
        }
        Ok(lines)
    }
}

/// Reads to the end, up to the limit on file size.
pub fn whole(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(FILE_SIZE.value() + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_SIZE.value() { Err(too_large()) } else { Ok(bytes) }
}

pub fn too_large() -> Failure {
    Failure::past(FILE_SIZE, "it has too many bytes")
}
