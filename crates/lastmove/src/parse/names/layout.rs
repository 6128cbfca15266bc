//! Finds where the people start in a sheet, and which column names them.

use crate::base::text::quoted;
use crate::parse::headers::{Heading, could_be_a_person, heading, is_title};
use crate::parse::sheet::{LEADING_ROWS, Row, Sheet, is_numeric, numbered_column};
use crate::{Error, Result};

pub(super) struct Layout {
    /// The index of the first person's row.
    pub(super) start: usize,
    /// Whether the row before that is a header.
    pub(super) has_header: bool,
    /// One column, or the given and the family name's.
    pub(super) columns: Vec<usize>,
}

pub(super) fn find(sheet: &Sheet, wanted: Option<&str>, header: Option<bool>) -> Result<Layout> {
    let rows = &sheet.rows;
    let titled = wanted
        .and_then(|title| rows.iter().take(LEADING_ROWS).position(|row| row.find(title).is_some()));
    let numbered = wanted.and_then(|number| numbered_column(number, sheet.width()));
    if let (Some(index), Some(title), None) = (titled, wanted, numbered) {
        let columns = rows[index].find(title).into_iter().collect();
        return Ok(Layout { start: index + 1, has_header: true, columns });
    }
    let (start, has_header) = match (header, known_header(rows)) {
        (Some(false), _) => (0, false),
        (_, Some(index)) => (index + 1, true),
        (Some(true), None) => (titles(rows) + 1, true),
        (None, None) => {
            let first = titles(rows);
            let has_header = heads_numbers(&rows[first..]);
            (first + usize::from(has_header), has_header)
        }
    };
    let top = &rows[start - usize::from(has_header)];
    let columns = match (wanted, numbered) {
        (_, Some(column)) => vec![column],
        (Some(title), None) => {
            let message =
                format!("there is no column {}; the columns are {}", quoted(title), top.choices());
            return Err(Error::invalid("--column", message));
        }
        (None, None) => {
            match Some(headed_columns(top)).filter(|found| has_header && !found.is_empty()) {
                Some(columns) => columns,
                None => vec![only_text_column(&rows[start..], top)?],
            }
        }
    };
    Ok(Layout { start, has_header, columns })
}

/// The row with a known word for "name". Only titles may come before it.
pub(super) fn known_header(rows: &[Row]) -> Option<usize> {
    let has_heading = |row: &Row| row.filled().any(|cell| heading(cell).is_some());
    let in_columns =
        |row: &Row| row.filled().count() > 1 && has_heading(row) && !row.filled().any(is_numeric);
    // In a single column titles look like people, so few are passed over.
    let alone = || {
        let kind = |(index, row): (usize, &Row)| {
            let cell = row.filled().next().filter(|_| row.filled().count() == 1)?;
            let above = || rows[..index].iter().flat_map(Row::filled);
            Some((heading(cell)?, index))
                .filter(|_| !could_be_a_person(cell) || above().all(is_title))
        };
        rows.iter().take(4).enumerate().filter_map(kind).min().map(|(_, index)| index)
    };
    let first_wide = rows.iter().take(LEADING_ROWS).position(|row| row.filled().count() > 1);
    match first_wide {
        Some(first) => {
            rows.iter().take(first + 4).position(in_columns).or_else(|| {
                alone().filter(|&index| index + 1 == first && rows[index].cells.len() > 1)
            })
        }
        None => alone(),
    }
}

/// How many rows are titles: lone cells above fuller rows, or lines that read as titles.
fn titles(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.filled().count() > 1;
    let mostly_wide = rows.iter().filter(|row| is_wide(row)).count() * 2 > rows.len();
    let text_column = rows
        .last()
        .and_then(|row| row.cells.iter().position(|cell| !cell.is_empty() && !is_numeric(cell)));
    let is_a_title = |row: &&Row| {
        // A lone cell in the names' own column may be a person whose other cells are empty.
        let beside_names =
            row.cells.len() == 1 || text_column.is_some_and(|column| row.cell(column).is_empty());
        !is_wide(row) && (mostly_wide && beside_names || row.filled().any(is_title))
    };
    rows[..rows.len() - 1].iter().take_while(is_a_title).count()
}

/// Whether the first row has words above a column of numbers, as a header has.
fn heads_numbers(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let heads = |column| {
        let title = first.cell(column);
        !title.is_empty()
            && !is_numeric(title)
            && rest.iter().all(|row| is_numeric(row.cell(column)))
    };
    !rest.is_empty() && !first.filled().any(is_numeric) && (0..first.cells.len()).any(heads)
}

fn headed_columns(header: &Row) -> Vec<usize> {
    let with = |kind| -> Vec<usize> {
        (0..header.cells.len())
            .filter(|&column| heading(header.cell(column)) == Some(kind))
            .collect()
    };
    let choices =
        [with(Heading::Name), with(Heading::Given), with(Heading::Family), with(Heading::Person)];
    match choices.each_ref().map(Vec::as_slice) {
        // Beside a given name, "Name" and "Nom" are the family name; beside that, "Nombre" is given.
        [&[family], &[given], [], _]
        | [&[given], [], &[family], _]
        | [[], &[given], &[family], _] => vec![given, family],
        _ => choices
            .into_iter()
            .find(|columns| !columns.is_empty())
            .filter(|columns| columns.len() == 1)
            .unwrap_or_default(),
    }
}

fn only_text_column(rows: &[Row], top: &Row) -> Result<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let sample = &rows[..rows.len().min(LEADING_ROWS)];
    let holding = |kind: fn(&str) -> bool| -> Vec<usize> {
        let count = |column| {
            sample
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty() && kind(cell))
                .count()
        };
        (0..width).filter(|&column| count(column) * 2 >= sample.len()).collect()
    };
    match (holding(|cell| !is_numeric(cell)).as_slice(), holding(|_| true).as_slice()) {
        (&[column], _) | (_, &[column]) => Ok(column),
        _ => Err(Error::invalid(
            "--column",
            format!(
                "cannot tell which column holds the names; give its header or number: {}",
                top.choices()
            ),
        )),
    }
}
