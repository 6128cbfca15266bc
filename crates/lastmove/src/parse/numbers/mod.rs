//! A list of whole numbers, from a file or a pipe.

mod column;
mod count;
mod lexer;
mod punctuation;

use std::io::Read;

use super::characters::{fold, is_invisible};
use super::sheet::{Row, Sheet, is_numeric};
use crate::base::limits::FILE_SIZE;
use crate::base::text::{brief, named_choices, quoted};
use crate::{Error, Int, Result};
use count::CountLine;
use lexer::{Lexer, Place};

const BUFFER_SIZE: usize = 1 << 16;

/// What the comma in `1,000` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comma {
    /// It separates two numbers.
    Separates,
    /// It groups the thousands of one.
    Groups,
}

named_choices!(Comma, "--comma": Separates = "separates", Groups = "groups");

/// Reads whole numbers as people have them: with any usual separator, in brackets, in full-width
/// digits, as a column with a header, or after a contest's count line.
///
/// The text is UTF-8. A list is streamed in constant memory; a sheet with a header is read whole.
///
/// ```
/// let mut values = Vec::new();
/// lastmove::parse::NumberReader::new().read("3\n[4, 10, −5]".as_bytes(), |value| {
///     values.push(value);
///     Ok(())
/// })?;
/// assert_eq!(values, [4, 10, -5]);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NumberReader {
    comma: Option<Comma>,
    counted: Option<bool>,
    column: Option<String>,
}

impl NumberReader {
    /// A reader that refuses whatever is ambiguous.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what a comma between digits does, outside brackets.
    #[must_use]
    pub fn comma(self, comma: Comma) -> Self {
        Self { comma: Some(comma), ..self }
    }

    /// Says whether the first number is the count of the rest.
    #[must_use]
    pub fn counted(self, counted: bool) -> Self {
        Self { counted: Some(counted), ..self }
    }

    /// Takes the column with this header, or with this number from 1.
    #[must_use]
    pub fn column(self, column: impl Into<String>) -> Self {
        Self { column: Some(column.into()), ..self }
    }

    /// Hands each value to `each`, and returns a remark for each line that was passed over.
    ///
    /// Some faults, such as a wrong count, show only at the end: after an error, drop the values.
    pub fn read(
        &self,
        source: impl Read,
        mut each: impl FnMut(i64) -> Result<()>,
    ) -> Result<Vec<String>> {
        self.read_placed(source, |value, place| match value.to_i64() {
            Some(value) => each(value),
            None => Err(place
                .fault(format!("{} is outside the 64-bit range, −2^63 to 2^63 − 1", brief(value)))),
        })
    }

    /// As [`read`](Self::read), for values of any size.
    pub fn read_any_size(
        &self,
        source: impl Read,
        mut each: impl FnMut(Int) -> Result<()>,
    ) -> Result<Vec<String>> {
        self.read_placed(source, |value, _| each(value))
    }

    fn read_placed(
        &self,
        mut source: impl Read,
        mut each: impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<Vec<String>> {
        let mut head = Vec::new();
        source.by_ref().take(BUFFER_SIZE as u64).read_to_end(&mut head)?;
        let start = list_start(head.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        let mut any = false;
        let each = |value, place| {
            any = true;
            each(value, place)
        };
        let notes = match start.filter(|_| self.column.is_none()) {
            Some((offset, place, notes)) => {
                // Under a header, the first number is a value unless the caller says otherwise.
                let counted = self.counted.or((!notes.is_empty()).then_some(false));
                let mut values = CountLine::new(counted, each);
                let lexer = Lexer::new(head[offset..].chain(source), place, BUFFER_SIZE);
                punctuation::scan(lexer, self.comma, |value, place| values.push(value, place))?;
                values.finish().map(|()| notes)?
            }
            None => self.read_sheet(head.chain(source), each)?,
        };
        if any { Ok(notes) } else { Err(no_numbers()) }
    }

    fn read_sheet(
        &self,
        source: impl Read,
        each: impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<Vec<String>> {
        let mut bytes = Vec::new();
        if source.take(FILE_SIZE.value() + 1).read_to_end(&mut bytes)? as u64 > FILE_SIZE.value() {
            return Err(Error::limit(
                FILE_SIZE,
                "the sheet is too large",
                "give the numbers alone",
            ));
        }
        let text = String::from_utf8_lossy(&bytes);
        let mut sheet = Sheet::parse(&text)?;
        // Under a header of one cell, commas and the like are inside the values.
        let first_numbers = sheet.rows.iter().position(|row| row.filled().any(is_numeric));
        if first_numbers.is_some_and(|index| {
            index > 0
                && sheet.rows[index - 1].cells.len() == 1
                && sheet.rows[index].filled().all(is_numeric)
        }) && self.column.as_deref().is_none_or(|title| {
            sheet.rows.iter().any(|row| row.cells.len() == 1 && row.find(title).is_some())
        }) {
            sheet = Sheet::lines(&text)?;
        }
        let (start, column) = column::find(&sheet, self.column.as_deref())?;
        let mut values = CountLine::new(Some(self.counted == Some(true)), each);
        let total =
            sheet.rows[start..].last().filter(|row| row.is_total() && is_numeric(row.cell(column)));
        for row in &sheet.rows[start..sheet.rows.len() - usize::from(total.is_some())] {
            let place = Place { line: row.line, column: column as u64 + 1 };
            values.push(self.cell_value(row, column)?, place)?;
        }
        values.finish()?;
        Ok(sheet.rows[..start].iter().chain(total).map(Row::skipped).collect())
    }

    fn cell_value(&self, row: &Row, column: usize) -> Result<Int> {
        let cell = row.cell(column);
        let mut found = Vec::new();
        let lexer = Lexer::new(cell.as_bytes(), Place::default(), 32);
        let scanned = punctuation::scan(lexer, self.comma, |value, _| {
            found.push(value);
            Ok(())
        });
        match (scanned, <[Int; 1]>::try_from(found)) {
            (Err(Error::Input { message, .. }), _) => Err(row.fault(column, message)),
            (Err(error), _) => Err(error),
            (Ok(()), Ok([value])) if !cell.contains('(') => Ok(value),
            _ if cell.is_empty() => Err(row.fault(column, "a value is missing")),
            _ => Err(row.fault(column, format!("{} is not one whole number", quoted(cell)))),
        }
    }
}

fn no_numbers() -> Error {
    Error::invalid("input", "there are no numbers; give them as arguments, with --file or on stdin")
}

/// Where a list's numbers start, and notes on what comes before: a label such as `nums =`, or
/// titles above a line of several numbers. `None` if the text is a sheet with a header.
fn list_start(head: &str) -> Option<(usize, Place, Vec<String>)> {
    let is_digit = |c: char| fold(c).is_ascii_digit();
    let (mut offset, mut place, mut notes) = (0, Place { line: 1, column: 1 }, Vec::new());
    let mut header_has_columns = false;
    for line in head.split_inclusive(['\n', '\r']) {
        let text = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let first = text.chars().find(|&c| c.is_alphanumeric());
        if let Some((label, list)) = line.split_once(['=', ':', '：'])
            && first.is_some_and(char::is_alphabetic)
            && !label.contains(is_digit)
            && list.trim_start().starts_with(|c| "[({".contains(fold(c)))
        {
            place.column += label.chars().count() as u64 + 1;
            return Some((offset + line.len() - list.len(), place, notes));
        }
        if text.starts_with("# ")
            || text.starts_with("```")
            || first.is_none() && !text.contains(['[', '(', '{']) && !text.contains('-')
        {
        } else if first.is_some_and(char::is_alphabetic) && !text.starts_with(['[', '(', '{']) {
            header_has_columns = text.contains([',', ';', '\t', '|']);
            // A line with numbers of its own is no title.
            if text
                .split(|c: char| c.is_whitespace() || ",;".contains(c))
                .filter(|word| is_numeric(word))
                .count()
                > 2
            {
                return Some((offset, place, notes));
            }
            notes.push(format!("skipped line {}: {}", place.line, quoted(text)));
        } else {
            let several =
                text.split([' ', ',', ';', '\t']).filter(|word| is_numeric(word)).count() > 2;
            let is_list = notes.is_empty() && !column::starts_with_index(&head[offset..])
                || !header_has_columns && several && !text.contains(char::is_alphabetic);
            return is_list.then_some((offset, place, notes));
        }
        offset += line.len();
        place.line += u64::from(!(line.ends_with('\r') && head[offset..].starts_with('\n')));
    }
    notes.is_empty().then_some((0, Place { line: 1, column: 1 }, notes))
}

#[cfg(test)]
mod tests;
