//! A file or standard input, as UTF-8 text whatever it was saved as.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use lastmove::question::saved::{ENCODING, SHEET};
use lastmove::question::{Budget, Fields};

use super::workbook;
use crate::failure::{Failure, Result};
use crate::output;

type Stream = Box<dyn Read + Send>;

pub struct Source {
    name: String,
    bytes: Stream,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path, may_read_stdin: bool) -> Result<Self> {
        if path != "-" {
            let name = path.display().to_string();
            return match File::open(path) {
                Ok(file) => Ok(Self { name, bytes: Box::new(file) }),
                Err(error) => Err(Failure::from(error).within(format_args!("cannot read {name}"))),
            };
        }
        if !may_read_stdin {
            let message =
                "standard input cannot be read here; give the values as arguments, or name a file";
            return Err(Failure::bad_input(message));
        }
        if io::stdin().is_terminal() {
            output::tell("note", "reading what you type; Ctrl-D ends it");
        }
        Ok(Self { name: "standard input".into(), bytes: Box::new(io::stdin()) })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with notes on what had to be guessed or left out.
    pub(super) fn into_text(
        mut self,
        fields: &Fields,
        budget: &Budget,
    ) -> Result<(Stream, Vec<String>)> {
        const HEAD: usize = 1 << 20;
        let mut head = Vec::new();
        let is_whole = self.bytes.by_ref().take(HEAD as u64).read_to_end(&mut head)? < HEAD;
        // A terminal would wait for a second Ctrl-D.
        let rest = if is_whole { Box::new(io::empty()) } else { self.bytes };
        if workbook::is_workbook(&head) {
            let (text, notes) = workbook::text(head.as_slice().chain(rest), fields, budget)?;
            return Ok((Box::new(Cursor::new(text)), notes));
        }
        if fields.has(SHEET) {
            return Err(Failure::invalid(SHEET, "the file is not a workbook"));
        }
        let unknown = || {
            Failure::invalid(ENCODING, "the name is unknown; try utf-8, utf-16le, gbk or koi8-r")
        };
        let encoding = match fields.text(ENCODING)? {
            Some(name) => {
                Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(unknown)?
            }
            None => guess(&head, is_whole),
        };
        let is_sure =
            fields.has(ENCODING) || encoding == UTF_8 || Encoding::for_bom(&head).is_some();
        let note =
            format!("guessed the encoding {}; if that is wrong, give --encoding", encoding.name());
        let notes = if is_sure { Vec::new() } else { vec![note] };
        Ok((decoded(Cursor::new(head).chain(rest), encoding), notes))
    }

    /// The text as it arrives, for a reader that answers line by line.
    pub fn into_lines(self) -> Result<BufReader<Stream>> {
        let mut bytes = BufReader::with_capacity(1 << 16, self.bytes);
        let head = bytes.fill_buf().map_err(|error| Failure::from(error).within(&self.name))?;
        let encoding = guess(head, false);
        // The decoder waits for three bytes, and a first question may be shorter.
        Ok(if encoding == UTF_8 { bytes } else { BufReader::new(decoded(bytes, encoding)) })
    }
}

fn guess(head: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, is_whole);
    detector.guess(None, Utf8Detection::Allow)
}

/// A byte-order mark overrides `encoding`. Bytes that do not decode become U+FFFD, which the
/// library refuses in a name or a number.
fn decoded(bytes: impl Read + Send + 'static, encoding: &'static Encoding) -> Stream {
    Box::new(
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(bytes),
    )
}
