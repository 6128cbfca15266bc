//! Answers as text, plain, JSON and CSV: the same bytes from every front end.
//!
//! Each game's `report` method makes a [`Report`]. Long lists in it are worked out while they
//! are written, so it never holds them.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod csv;
mod digits;
mod json;
mod list;
pub(crate) mod value;

use std::io::Write;

use crate::base::choices::named_choices;
use crate::base::option::{FLAGS, Spelling, mentioning, spell};
pub use crate::base::text::printable;
use crate::output::explain::Explanation;
use crate::{Int, Result};
pub use csv::csv_cell;
pub use json::json_string;
pub(crate) use value::Value;

/// How an answer is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A short answer for a person, which states its convention. Its wording may change.
    #[default]
    Text,
    /// The bare answer as a contest judge prints it.
    Plain,
    /// One object on one line. Integers beyond 2^53 − 1 in size are decimal strings.
    Json,
    /// A header, then one row per item.
    Csv,
    /// The plain answer as an OEIS b-file: one `index value` line per value. True is 1, false is
    /// 0, and an answer that is no number is refused.
    Bfile,
}

named_choices!(Format, (mentioning("{format}")):
    Text = "text", Plain = "plain", Json = "json", Csv = "csv", Bfile = "bfile");

/// An answer in one [`Format`], ready to be written.
#[must_use]
pub struct Report {
    format: Format,
    /// Text: its pieces. Plain and b-file: the values. JSON: the fields. CSV: the columns.
    parts: Vec<(&'static str, Value)>,
    first_index: Int,
    length: u64,
    /// JSON fields that other answers to the same question have.
    absent: Vec<&'static str>,
    is_live: bool,
}

impl Report {
    /// An empty report. Each method below adds to one format, and does nothing in the others.
    pub(crate) fn new(format: Format) -> Self {
        Self {
            format,
            parts: Vec::new(),
            first_index: 1.into(),
            length: 0,
            absent: Vec::new(),
            is_live: false,
        }
    }

    /// Text: a line, or a list on one line. Whatever could steer a terminal is escaped.
    pub(crate) fn line(self, line: impl Into<Value>) -> Self {
        self.add(&[Format::Text], "", line)
    }

    /// Text: a small table with aligned columns.
    pub(crate) fn table(self, table: &crate::output::explain::Table) -> Self {
        table.to_string().lines().fold(self, Self::line)
    }

    /// Plain and b-file: a value or a list. Numbers share a line; texts in a list get one each.
    pub(crate) fn plain(self, value: impl Into<Value>) -> Self {
        self.add(&[Format::Plain, Format::Bfile], "", value)
    }

    /// JSON: a field.
    pub(crate) fn field(self, name: &'static str, value: impl Into<Value>) -> Self {
        self.add(&[Format::Json], name, value)
    }

    /// CSV: a column. Rows end with the shortest list, and a single value fills its column.
    pub(crate) fn column(self, header: &'static str, value: impl Into<Value>) -> Self {
        self.add(&[Format::Csv], header, value)
    }

    /// Every format: the answer itself, as a line, the plain value, a field and a column.
    pub(crate) fn answer(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.parts.push((name, value.into()));
        self
    }

    fn add(self, formats: &[Format], name: &'static str, value: impl Into<Value>) -> Self {
        if formats.contains(&self.format) { self.answer(name, value) } else { self }
    }

    /// The format that it will be written in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Sets the index of a b-file's first line: by default a table's own, or else 1.
    pub fn offset(self, first_index: impl Into<Int>) -> Self {
        Self { first_index: first_index.into(), ..self }
    }

    /// Adds a remark: a last line of text. Other formats have no place for it.
    pub fn with_note(self, note: &str) -> Self {
        self.line(note)
    }

    /// Adds the reasoning: after the answer in text, and as `explanation` in JSON. Other formats
    /// have no place for it.
    pub fn with_explanation(self, explanation: &Explanation) -> Self {
        match self.format {
            Format::Text => explanation.to_string().lines().fold(self.line(""), Self::line),
            _ => self.field("explanation", explanation.to_value()),
        }
    }

    /// The same report, whose text names options in a front end's own words.
    #[doc(hidden)]
    pub fn spelled(mut self, spelling: Spelling<'_>) -> Self {
        for (_, part) in &mut self.parts {
            if let (Format::Text, Value::Text(line)) = (self.format, part) {
                *line = spell(line, spelling);
            }
        }
        self
    }

    /// Says how many items its stream has, so that a reader can refuse to collect too many.
    pub(crate) fn with_length(self, length: u64) -> Self {
        Self { length, ..self }
    }

    /// Says that its stream is slow, so that each chunk is flushed as soon as it is known.
    pub(crate) fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// How many items its stream has at least.
    #[doc(hidden)]
    pub fn length(&self) -> u64 {
        self.length
    }

    /// JSON: fields that this answer leaves out. A table of many answers keeps columns for them.
    pub(crate) fn without(mut self, names: &[&'static str]) -> Self {
        self.absent.extend(names);
        self
    }

    /// The JSON fields that it leaves out, and other answers to the same question have.
    #[doc(hidden)]
    pub fn absent(&self) -> &[&'static str] {
        &self.absent
    }

    /// Whether it holds a part of this name.
    #[doc(hidden)]
    pub fn has(&self, name: &str) -> bool {
        self.parts.iter().any(|part| part.0 == name)
    }

    /// What it holds, with names: for JSON, the fields.
    #[doc(hidden)]
    pub fn into_parts(self) -> Vec<(&'static str, Value)> {
        self.parts
    }

    /// Writes the answer, ending with a newline.
    ///
    /// # Errors
    /// A failure of `out` comes back as [`Error::External`](crate::Error::External). A long list
    /// can also be interrupted after part of it is written. A b-file gives
    /// [`Error::Invalid`](crate::Error::Invalid) for a value that is not an integer.
    pub fn write(self, mut out: impl Write) -> Result<()> {
        let flushes = self.is_live && self.format != Format::Csv;
        let out: &mut dyn Write = if flushes { &mut list::Flushed(&mut out) } else { &mut out };
        match self.format {
            Format::Text => {
                let mut lines = self.spelled(FLAGS).parts.into_iter();
                lines.try_for_each(|(_, line)| write_line(out, line, ", "))
            }
            Format::Plain => write_line(out, flat(self.parts), "\n"),
            Format::Json => {
                json::write(out, Value::Object(self.parts))?;
                Ok(out.write_all(b"\n")?)
            }
            Format::Csv => csv::write(out, self.parts),
            Format::Bfile => {
                let (mut index, values) = (self.first_index, flat(self.parts));
                if let Value::Numbers(numbers) = values {
                    return list::write_numbered(out, numbers, index);
                }
                for value in values.into_items() {
                    writeln!(out, "{index} {}", value?.into_integer()?)?;
                    index = index + 1;
                }
                Ok(())
            }
        }
    }

    /// What [`write`](Self::write) would write, collected.
    ///
    /// # Errors
    /// As [`write`](Self::write), and [`Error::Limit`](crate::Error::Limit) past the default limit
    /// on memory.
    pub fn into_string(self) -> Result<String> {
        let mut collected = list::Collected::default();
        self.write(&mut collected).map_err(|error| collected.refusal.take().unwrap_or(error))?;
        Ok(String::from_utf8(collected.bytes).expect("reports are written as UTF-8"))
    }
}

impl std::fmt::Debug for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Report").field("format", &self.format).finish_non_exhaustive()
    }
}

/// All the parts' items as one list. A lone part is kept whole, since it may have a fast path.
fn flat(mut parts: Vec<(&'static str, Value)>) -> Value {
    if parts.len() == 1 {
        return parts.remove(0).1;
    }
    Value::try_list(parts.into_iter().flat_map(|(_, part)| part.into_items()))
}

fn write_line(out: &mut dyn Write, value: Value, between_texts: &str) -> Result<()> {
    if let Value::Numbers(numbers) = value {
        list::write_numbers(out, numbers, b' ', u64::MAX)?;
    } else {
        for (index, item) in value.into_items().enumerate() {
            let item = item?;
            let separator = if matches!(item, Value::Text(_)) { between_texts } else { " " };
            let separator = if index == 0 { "" } else { separator };
            write!(out, "{separator}{}", printable(&item.into_word()?))?;
        }
    }
    Ok(out.write_all(b"\n")?)
}

#[cfg(test)]
mod tests;
