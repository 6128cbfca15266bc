//! Jobs from the lines of a file or pipe.

use std::io::{BufRead, BufReader, Read};

use lastmove::limits::FILE_SIZE;

use super::pool::JobSource;
use super::{Input, Job};
use crate::failure::{Failure, Result, Status};
use crate::input::{Source, too_large};
use crate::output;

pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read + Send>>,
    line: u64,
    after_carriage_return: bool,
    expects_count: bool,
    /// The count line's number, and how many questions came after it.
    count: Option<(u64, u64)>,
    until: Option<Vec<String>>,
    /// How many fields the template uses, until a line with more has been remarked on.
    used_fields: Option<usize>,
}

impl Lines {
    pub fn new(
        source: Source,
        counted: bool,
        until: Option<&str>,
        used_fields: Option<usize>,
    ) -> Result<Self> {
        Ok(Self {
            name: source.name().into(),
            reader: source.into_lines()?,
            line: 0,
            after_carriage_return: false,
            expects_count: counted,
            count: None,
            until: until.map(|line| line.split_whitespace().map(String::from).collect()),
            used_fields,
        })
    }

    /// The next line without its end, which may be LF, CRLF or CR.
    fn read_line(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let ahead = self.reader.fill_buf()?;
            if std::mem::take(&mut self.after_carriage_return) && ahead.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            if ahead.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = ahead.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend(&ahead[..end.unwrap_or(ahead.len())]);
            self.after_carriage_return = end.is_some_and(|end| ahead[end] == b'\r');
            let used = end.map_or(ahead.len(), |end| end + 1);
            self.reader.consume(used);
            if line.len() as u64 > FILE_SIZE.value() {
                return Err(too_large().within(format_args!("line {}", self.line + 1)));
            }
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }

    fn next_job(&mut self) -> Result<Option<Job>> {
        while let Some(bytes) = self.read_line()? {
            self.line += 1;
            let decoded = String::from_utf8_lossy(&bytes);
            let text = decoded
                .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            if self.until.as_ref().is_some_and(|until| text.split_whitespace().eq(until)) {
                break;
            }
            if std::mem::take(&mut self.expects_count) {
                let message =
                    || format!("line {}: --counted yes, but this line is not a count", self.line);
                self.count =
                    Some((text.parse().map_err(|_| Failure::new(Status::BadInput, message()))?, 0));
                continue;
            }
            if let Some(used) = self.used_fields.take_if(|used| {
                text.split_whitespace().count() > *used && !text.contains(['"', '\'', '#'])
            }) {
                output::tell(
                    "note",
                    &format!("line {}: the template uses no field after number {used}", self.line),
                );
            }
            self.count = self.count.map(|(said, seen)| (said, seen + 1));
            let input = match str::from_utf8(&bytes) {
                Ok(_) => Input::Line(text.into()),
                Err(_) => Input::Unreadable(Failure::new(Status::BadInput, "it is not UTF-8 text")),
            };
            return Ok(Some(Job { line: self.line, input }));
        }
        if let Some((said, seen)) = self.count.take_if(|(said, seen)| said != seen) {
            output::tell(
                "note",
                &format!("the count line says {said}, but there are {seen} questions"),
            );
        }
        Ok(None)
    }
}

impl JobSource for Lines {
    fn next(&mut self) -> Result<Option<Job>> {
        self.next_job().map_err(|failure| failure.within(&self.name))
    }

    fn is_ready(&self) -> bool {
        let is_question =
            |line: &[u8]| line.ends_with(b"\n") && !matches!(line.trim_ascii(), [] | [b'#', ..]);
        self.reader.buffer().split_inclusive(|&byte| byte == b'\n').any(is_question)
    }
}
