//! Cases of one line each, from a file or pipe.

use std::io::Read;

use super::cases::{CaseSource, Cases};
use super::frame::Frame;
use super::layout::Layout;
use super::scanner::{Next, Scanner, is_gap};
use crate::failure::{Failure, Result};
use crate::output;
use crate::template::{Blank, split_words};

/// What a template and `--print` want of a line.
#[derive(Clone, Copy)]
pub struct Needs {
    /// The least number of fields.
    fields: usize,
    /// Whether all further fields are used too.
    is_open: bool,
}

impl Needs {
    pub fn of(blanks: impl Iterator<Item = Blank>) -> Self {
        blanks.fold(Self { fields: 0, is_open: false }, |needs, blank| Self {
            fields: needs.fields.max(blank.fields_needed()),
            is_open: needs.is_open || blank.is_open(),
        })
    }

    /// Whether a line with no space in it is split at its commas.
    pub fn splits_commas(self) -> bool {
        self.fields > 1
    }
}

pub struct Lines {
    scanner: Scanner,
    frame: Frame,
    /// `None` where the lines are whole questions.
    needs: Option<Needs>,
    layout: Layout,
    /// A line with more fields than this is remarked on, once.
    most_fields: usize,
}

/// A line's fields, split at any kind of space, or at commas if it has no space and `by_commas`.
pub fn fields(line: &str, by_commas: bool) -> Result<Vec<String>> {
    let by_commas = by_commas && !line.contains(is_gap);
    let (mut plain, mut quote, mut is_escaped) = (String::with_capacity(line.len()), None, false);
    for c in line.chars() {
        match (c, quote) {
            _ if std::mem::take(&mut is_escaped) => {}
            ('\\', None | Some('"')) => is_escaped = true,
            ('\'' | '"', None) => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            // The quotes keep an empty cell as a field.
            (',' | '，', None) if by_commas => {
                plain += "'' ''";
                continue;
            }
            (_, None) if is_gap(c) => {
                plain.push(' ');
                continue;
            }
            _ => {}
        }
        plain.push(c);
    }
    split_words(&plain)
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>, frame: Frame, needs: Option<Needs>) -> Self {
        let most_fields =
            needs.filter(|needs| !needs.is_open).map_or(usize::MAX, |needs| needs.fields);
        Self {
            scanner: Scanner::new(source, &[]),
            frame,
            needs,
            layout: Layout::default(),
            most_fields,
        }
    }

    /// Adds the fields of the next line that has any, and gives its number.
    fn line(&mut self, cases: &mut Cases) -> Result<Next<u64>> {
        loop {
            if let Some(line) = self.scanner.line_of_numbers(&mut cases.words) {
                return Ok(Next::Found(line));
            }
            cases.drop_open_variable();
            let (line, bytes) = match self.scanner.line_of_text(cases.len() == 0)? {
                Next::Found(found) => found,
                Next::Later => return Ok(Next::Later),
                Next::End => return Ok(Next::End),
            };
            let decoded = String::from_utf8_lossy(bytes);
            let text = decoded.trim_matches(is_gap);
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let by_commas = self.needs.is_some_and(Needs::splits_commas);
            let checked =
                str::from_utf8(bytes).map_err(|_| Failure::bad_input("it is not UTF-8 text"));
            match checked.and_then(|_| fields(text, by_commas)) {
                Ok(fields) => cases.words.extend(fields),
                Err(why) => cases.spoil(why),
            }
            return Ok(Next::Found(line));
        }
    }

    /// Refuses a file whose cases were not its lines after all.
    fn finish(&self) -> Result<bool> {
        let misread = self.needs.and_then(|needs| self.layout.misread(&self.frame, needs.is_open));
        misread.or(self.frame.miscount()).map_or(Ok(false), |why| Err(Failure::bad_input(why)))
    }
}

impl CaseSource for Lines {
    fn fill(&mut self, cases: &mut Cases) -> Result<bool> {
        while !cases.is_full() {
            let line = match self.line(cases)? {
                Next::Found(line) => line,
                Next::Later => break,
                Next::End => return self.finish(),
            };
            let fields = cases.open_variable();
            if self.frame.until.as_ref().is_some_and(|until| until.all() == fields) {
                return self.finish();
            }
            if self.frame.awaits_count {
                self.frame.take_count(fields, line)?;
                cases.drop_open_variable();
                continue;
            }
            if fields.len() > self.most_fields {
                let used = std::mem::replace(&mut self.most_fields, usize::MAX);
                output::tell(
                    "note",
                    &format!("line {line}: the template uses no field after number {used}"),
                );
            }
            self.layout.see(fields);
            self.frame.seen += 1;
            cases.end_variable();
            cases.end_case(line);
        }
        Ok(true)
    }
}
