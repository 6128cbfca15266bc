//! The reader of numbers, for lists and tables alike.

use std::io::Read;

use super::count::CountLine;
use super::lexer::{Lexer, Place};
use super::punctuation::{self, Comma};
use super::start;
use crate::base::budget::Budget;
use crate::base::text::{counted, quoted};
use crate::parse::options::FILE;
use crate::parse::table::{Kind, Reading, Request, Row, RowUse, Wanted};
use crate::parse::whole::whole;
use crate::{Control, Error, Int, Result};

const BUFFER_SIZE: usize = 1 << 16;

/// Reads whole numbers as people have them: with any usual separator, in brackets, in full-width
/// digits, as a column with a header, or after a contest's count line.
///
/// The text is UTF-8. A list is streamed in constant memory; a table is read whole.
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
    pub(crate) comma: Option<Comma>,
    pub(crate) counted: Option<bool>,
    pub(crate) table: Request,
}

/// What there is to say about a text that was read.
pub(crate) struct Remarks {
    /// Which cells of a table were read.
    pub(crate) summary: Option<String>,
    pub(crate) skipped: Vec<String>,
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
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.table.column = Some(column.into());
        self
    }

    /// Hands each value to `each`, and returns a remark for each line that was passed over.
    ///
    /// # Errors
    /// [`Error::Input`] for text that is ambiguous or is not a 64-bit number, [`Error::Invalid`] if
    /// there are no numbers or the column is unclear, [`Error::Limit`] if the text is too large,
    /// and any error of `source` or `each`. Some faults, such as a wrong count, show only at the
    /// end, so after an error drop the values.
    pub fn read(
        &self,
        source: impl Read,
        mut each: impl FnMut(i64) -> Result<()>,
    ) -> Result<Vec<String>> {
        let each = |value, place: Place| each(place.small(value)?);
        Ok(self.read_placed(source, &Control::new().budget(), each)?.skipped)
    }

    /// As [`read`](Self::read), for values of any size.
    ///
    /// # Errors
    /// Those of [`read`](Self::read).
    pub fn read_any_size(
        &self,
        source: impl Read,
        mut each: impl FnMut(Int) -> Result<()>,
    ) -> Result<Vec<String>> {
        Ok(self.read_placed(source, &Control::new().budget(), |value, _| each(value))?.skipped)
    }

    pub(crate) fn read_placed(
        &self,
        mut source: impl Read,
        budget: &Budget,
        mut each: impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<Remarks> {
        let mut head = Vec::new();
        source.by_ref().take(BUFFER_SIZE as u64).read_to_end(&mut head)?;
        let text = head.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let is_one_list = self.counted.is_some() || self.comma == Some(Comma::Separates);
        let start = match (&self.table.column, &self.table.lines) {
            (None, None) => start::find(text, is_one_list, budget)?,
            _ => None,
        };
        let mut any = false;
        let each = |value, place| {
            any = true;
            each(value, place)
        };
        let remarks = if let Some(start) = start {
            // Under a title, the first number is a value unless the caller says otherwise.
            let counted = self.counted.or((!start.notes.is_empty()).then_some(false));
            let mut values = CountLine::new(counted, each);
            let source = head[start.offset..].chain(source);
            let lexer = Lexer::new(source, start.place, BUFFER_SIZE, budget);
            punctuation::scan(lexer, self.comma, |value, place| values.push(value, place))?;
            values.finish()?;
            Remarks { summary: None, skipped: start.notes }
        } else {
            let table = budget.scratch();
            self.read_table(&whole(&mut head.chain(source), &table)?, &table, each)?
        };
        let advice =
            format!("there are no numbers; give them as arguments, with {FILE} or on stdin");
        if any { Ok(remarks) } else { Err(Error::invalid("input", advice)) }
    }

    fn read_table(
        &self,
        text: &str,
        budget: &Budget,
        each: impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<Remarks> {
        let request = Request { wanted: Wanted::Numbers, ..self.table.clone() };
        let reading = Reading::of(text, &request, budget)?;
        reading.decision.refusal.clone().map_or(Ok(()), Err)?;
        let mut values = CountLine::new(Some(self.counted == Some(true)), each);
        let cells = || reading.items().map(|(row, columns)| (row, columns[0]));
        for (row, column) in cells() {
            let value = self.cell_value(row, column, &reading, budget)?;
            values.push(value, Place { line: row.line, column: column as u64 + 1 })?;
        }
        values.finish()?;
        let shown = |(row, column): (Row<'_>, usize)| quoted(row.cell(column));
        let summary =
            cells().next().map(shown).zip(cells().last().map(shown)).map(|(first, last)| {
                let count = counted(cells().count(), "number", "numbers");
                format!("read {count} from {}: first {first}, last {last}", reading.decision.source)
            });
        Ok(Remarks { summary, skipped: reading.notes(&[RowUse::Header, RowUse::Skipped], budget)? })
    }

    fn cell_value(
        &self,
        row: Row<'_>,
        column: usize,
        reading: &Reading,
        budget: &Budget,
    ) -> Result<Int> {
        let cell = row.cell(column);
        let problem = match row.kind(column) {
            Kind::Empty => "a value is missing".into(),
            Kind::Number if !cell.contains('(') => {
                let mut found = Vec::new();
                let lexer = Lexer::new(cell.as_bytes(), Place::default(), 32, budget);
                let scanned = punctuation::scan(lexer, self.comma, |value, _| {
                    found.push(value);
                    Ok(())
                });
                match (scanned, <[Int; 1]>::try_from(found)) {
                    (Ok(()), Ok([value])) => return Ok(value),
                    (Ok(()), _) => format!("{} is not one whole number", quoted(cell)),
                    (Err(error @ Error::Input { .. }), _) => {
                        return Err(row.fault(column, error.message()));
                    }
                    (Err(error), _) => return Err(error),
                }
            }
            _ => format!("{} is not a plain whole number", quoted(cell)),
        };
        Err(row.fault(column, format!("{problem}; {}", reading.remedy(row))))
    }
}
