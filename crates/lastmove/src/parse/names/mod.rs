//! A list of people, from text or a spreadsheet's export.

mod layout;

use super::sheet::{Row, Sheet, is_numeric};
use crate::base::text::{counted, joined, quoted};
use crate::{Error, Result};

/// Reads people from lines of text, CSV or TSV.
///
/// It finds the separator, passes over titles and blank rows, and takes the column with a header
/// that means "name" in a common language, or else the only column of text. Equal names stay
/// distinct people.
///
/// ```
/// let list = lastmove::parse::NameReader::new().read("No;Name\n1;Ada\n2;Bo\n")?;
/// assert_eq!(list.names(), ["Ada", "Bo"]);
/// assert_eq!(list.summary(), "Read 2 people from column 2, 'Name'.");
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NameReader {
    column: Option<String>,
    header: Option<bool>,
}

/// The people that a [`NameReader`] found, and how.
#[derive(Clone, Debug)]
pub struct NameList {
    names: Vec<String>,
    source: String,
    notes: Vec<String>,
}

impl NameReader {
    /// A reader that works out the layout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the column with this header, or with this number from 1.
    #[must_use]
    pub fn column(self, column: impl Into<String>) -> Self {
        Self { column: Some(column.into()), ..self }
    }

    /// Says whether there is a header. With `false`, every row is a person.
    #[must_use]
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Reads the people, in seat order.
    pub fn read(&self, text: &str) -> Result<NameList> {
        let nobody = || Error::invalid("--names", "there are no names; give one person per line");
        if let Some(names) = pasted_list(text).filter(|_| self.column.is_none()) {
            return Ok(NameList { names, source: "a list in brackets".into(), notes: Vec::new() });
        }
        let mut sheet = Sheet::parse(text)?;
        match (sheet.rows.as_slice(), &self.column) {
            ([], _) => return Err(nobody()),
            ([row], None)
                if row.filled().count() > 1
                    && !row.filled().any(is_numeric)
                    && layout::known_header(&sheet.rows).is_none() =>
            {
                let names = row.filled().map(String::from).collect();
                return Ok(NameList { names, source: "one line".into(), notes: Vec::new() });
            }
            (rows, None) if sheet.reads_as_prose && is_prose(rows) => sheet = Sheet::lines(text)?,
            _ => {}
        }
        let layout = layout::find(&sheet, self.column.as_deref(), self.header)?;
        let (above, body) = sheet.rows.split_at(layout.start);
        let header = above.last().filter(|_| layout.has_header);
        let titles = &above[..above.len() - usize::from(layout.has_header)];
        let mut notes: Vec<_> = titles.iter().map(Row::skipped).collect();
        let mut names = Vec::new();
        for (index, row) in body.iter().enumerate() {
            let is_total = index + 1 == body.len() && row.is_total();
            if self.header != Some(false)
                && (is_total || header.is_some_and(|header| header.cells == row.cells))
            {
                notes.push(row.skipped());
            } else {
                names.push(name_in(row, &layout.columns, header)?);
            }
        }
        if names.is_empty() {
            return Err(nobody());
        }
        let describe = |&column: &usize| match header {
            Some(header) => format!("column {}, {}", column + 1, quoted(header.cell(column))),
            None => format!("column {}, which has no header", column + 1),
        };
        Ok(NameList { names, source: joined(layout.columns.iter().map(describe), " and "), notes })
    }
}

/// The names of `["Ann", 'Bo']`, as a program prints them.
fn pasted_list(text: &str) -> Option<Vec<String>> {
    let mut rest = text.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    let mut names = Vec::new();
    while !rest.is_empty() || names.is_empty() {
        let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let (name, after) =
            rest[1..].split_once(quote).filter(|(name, _)| !name.trim().is_empty())?;
        names.push(name.trim().to_owned());
        rest =
            after.trim_start().strip_prefix(',').or(after.is_empty().then_some(""))?.trim_start();
    }
    Some(names)
}

/// Whether rows split at ", " are whole names such as "Lee, Kim", and not columns.
fn is_prose(rows: &[Row]) -> bool {
    layout::known_header(rows).is_none() && !rows.iter().flat_map(Row::filled).any(is_numeric)
}

fn name_in(row: &Row, columns: &[usize], header: Option<&Row>) -> Result<String> {
    let width = header.map_or(usize::MAX, |header| header.cells.len());
    if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        let message = "this row has more cells than the header; put a name that holds the separator in quotes";
        return Err(row.fault(width, message));
    }
    let name =
        joined(columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()), " ");
    if name.is_empty() {
        let rest = quoted(&joined(row.filled(), " "));
        return Err(row.fault(
            columns[0],
            format!("the row {rest} has no name; fill it in or delete the row"),
        ));
    }
    Ok(name)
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

    /// How many people were read and from where. Show it: one misread row changes the survivor.
    pub fn summary(&self) -> String {
        format!("Read {} from {}.", counted(self.names.len(), "person", "people"), self.source)
    }

    /// A remark for each row that was passed over, other than the header and blank rows.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

#[cfg(test)]
mod tests;
