//! A list of people, from text or a spreadsheet's export.

use std::ops::RangeInclusive;

use super::options::{ENCODING, HEADER, NAMES};
use super::table::{Kind, Reading, Request, Row, RowUse};
use crate::base::budget::Budget;
use crate::base::limits::FILE_SIZE;
use crate::base::text::{counted, joined, quoted};
use crate::{Control, Error, Result};

/// Reads people from lines of text, CSV, TSV, a Markdown table or a JSON list.
///
/// It passes over titles, headers and totals, and takes the column whose header means "name" in a
/// common language, or else the only column of text. Equal names stay distinct people.
///
/// ```
/// let list = lastmove::parse::NameReader::new().read("No;Name\n1;Ada\n2;Bo\n")?;
/// assert_eq!(list.names(), ["Ada", "Bo"]);
/// assert_eq!(list.summary(), "Read 2 people from column 2, 'Name': first 'Ada', last 'Bo'.");
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NameReader(pub(crate) Request);

/// The people that a [`NameReader`] found, and how.
#[derive(Clone, Debug)]
pub struct NameList {
    names: Vec<String>,
    source: String,
    notes: Vec<String>,
    header_notes: Vec<String>,
}

/// A table of people with the decision on it, for a front end that shows both.
#[derive(Debug)]
pub struct Preview {
    /// The first rows that are not blank.
    pub rows: Vec<PreviewRow>,
    /// How many rows follow those.
    pub more_rows: usize,
    /// The columns that are read, from 0. There are none if the choice is in doubt.
    pub columns: Vec<usize>,
    /// The lines that are read or in doubt.
    pub lines: Vec<RangeInclusive<u64>>,
    /// The people, or the refusal.
    pub names: Result<NameList>,
}

/// One row of a [`Preview`].
#[derive(Debug)]
pub struct PreviewRow {
    /// Its line in the text, from 1.
    pub line: u64,
    /// Its cells.
    pub cells: Vec<String>,
    /// What becomes of it.
    pub used: RowUse,
}

impl NameReader {
    /// A reader that works out the layout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the column with this header, or with this number from 1.
    #[must_use]
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.0.column = Some(column.into());
        self
    }

    /// Says whether there is a header. With `false`, every row is a person.
    #[must_use]
    pub fn header(mut self, header: bool) -> Self {
        self.0.header = Some(header);
        self
    }

    /// Reads the people, in seat order.
    ///
    /// # Errors
    /// [`Error::Input`] for a row that is damaged or may not be a person, [`Error::Invalid`] if
    /// there is nobody or the column is unclear, and [`Error::Limit`] if the text is too large.
    pub fn read(&self, text: &str) -> Result<NameList> {
        self.preview(text, 0, &Control::new().budget())?.names
    }

    pub(crate) fn preview(&self, text: &str, most_rows: usize, budget: &Budget) -> Result<Preview> {
        if text.len() as u64 > FILE_SIZE.value() {
            return Err(Error::limit(FILE_SIZE, "the list of names is too large", ""));
        }
        let table = budget.scratch();
        let reading = Reading::of(text, &self.0, &table)?;
        let shown = |(row, used): (Row<'_>, RowUse)| PreviewRow {
            line: row.line,
            cells: row.cells().map(String::from).collect(),
            used,
        };
        Ok(Preview {
            rows: reading.rows().take(most_rows).map(shown).collect(),
            more_rows: reading.rows().skip(most_rows).count(),
            lines: reading.lines(),
            names: self.list(&reading, budget),
            columns: reading.decision.columns,
        })
    }

    fn list(&self, reading: &Reading, budget: &Budget) -> Result<NameList> {
        const NAMES_HELD: &str = "the list of names";
        const SMALLEST_ALLOCATION: usize = 32;
        let is_settled = self.0.settles_rows();
        if let Some(error) = damage(reading).or_else(|| reading.decision.refusal.clone()) {
            return Err(error);
        }
        let mut names = budget.allocate(NAMES_HELD, reading.items().count() as u64)?;
        for (row, columns) in reading.items() {
            let parts = columns.iter().map(|&column| row.cell(column)).filter(|it| !it.is_empty());
            let name = joined(parts, " ");
            let failed = columns.iter().find(|&&it| !is_settled && row.kind(it) == Kind::Failed);
            if name.is_empty() || failed.is_some() {
                let message = format!("a name is missing; {}", reading.remedy(row));
                return Err(row.fault(*failed.unwrap_or(&columns[0]), message));
            }
            // The game keeps a second handle on each name.
            let bytes = name.len().max(SMALLEST_ALLOCATION) + size_of::<String>();
            budget.hold(NAMES_HELD, bytes as u128)?;
            names.push(name);
        }
        let Some(last) = names.last() else {
            return Err(Error::invalid(NAMES, "there are no names; give one person per line"));
        };
        if !is_settled && may_be_several(last, names.len(), reading) {
            let (last, whole) = (quoted(last), HEADER.with("no"));
            let advice = format!("give one person per line, or say {whole} if it is one");
            return Err(Error::invalid(NAMES, format!("{last} may be several people; {advice}")));
        }
        Ok(NameList {
            names,
            source: reading.decision.source.clone(),
            notes: reading.notes(&[RowUse::Skipped], budget)?,
            header_notes: reading.notes(&[RowUse::Header], budget)?,
        })
    }
}

/// The first name with bytes that could not be decoded.
fn damage(reading: &Reading) -> Option<Error> {
    reading.items().find_map(|(row, columns)| {
        let &column =
            columns.iter().find(|&&it| row.cell(it).contains(char::REPLACEMENT_CHARACTER))?;
        Some(row.fault(column, format!("this name is damaged; another {ENCODING} may read it")))
    })
}

/// Whether a list on one line ends as "Ada Bo Cy" or "Ada, Bo and Cy" does.
fn may_be_several(last: &str, count: usize, reading: &Reading) -> bool {
    let most_words = if last.is_ascii() { 2 } else { 1 };
    let is_alone = count == 1 && reading.decision.columns.len() == 1;
    is_alone && last.split_whitespace().count() > most_words
        || reading.decision.is_across && last.contains(" and ")
}

impl NameList {
    /// The people, in seat order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The people, in seat order.
    pub fn into_names(self) -> Vec<String> {
        self.names
    }

    /// How many people were read, from where, and the first and last. Show it: one misread row
    /// changes the survivor.
    pub fn summary(&self) -> String {
        format!("Read {}.", self.extent())
    }

    /// A remark for each row that was passed over, other than the header and blank rows.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Everything that a front end says about a file.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let skipped = self.header_notes.iter().chain(&self.notes).cloned();
        std::iter::once(format!("read {}", self.extent())).chain(skipped).collect()
    }

    fn extent(&self) -> String {
        let count = counted(self.names.len(), "person", "people");
        let (first, last) = (quoted(&self.names[0]), quoted(&self.names[self.names.len() - 1]));
        format!("{count} from {}: first {first}, last {last}", self.source)
    }
}
