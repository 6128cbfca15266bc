//! Picks the column of numbers out of a sheet with titles or a header.

use crate::base::text::quoted;
use crate::parse::sheet::{LEADING_ROWS, Row, Sheet, is_numeric, numbered_column};
use crate::{Error, Result};

/// Headers of a column that only numbers the rows.
const INDEX_HEADERS: [&str; 10] =
    ["", "#", "no", "no.", "nr", "id", "index", "seat", "row", "序号"];

/// What programs write where a number is missing.
const NO_VALUE: [&str; 9] = ["nan", "inf", "infinity", "na", "n/a", "#n/a", "null", "none", "?"];

/// The index of the first row of numbers, and their column.
pub(super) fn find(sheet: &Sheet, wanted: Option<&str>) -> Result<(usize, usize)> {
    let rows = &sheet.rows;
    let numbered = wanted.and_then(|number| numbered_column(number, sheet.width()));
    let mut leading = rows.iter().take(LEADING_ROWS).enumerate();
    if let (Some(title), None) = (wanted, numbered)
        && let Some(found) = leading.find_map(|(index, row)| Some((index + 1, row.find(title)?)))
    {
        return Ok(found);
    }
    let Some(start) = rows.iter().position(|row| row.filled().any(is_numeric)) else {
        return Err(match rows.last() {
            Some(row) => row.fault(0, format!("{} is not a whole number", quoted(row.cell(0)))),
            None => super::no_numbers(),
        });
    };
    let top = &rows[start.saturating_sub(1)];
    let body = &rows[start..rows.len().min(start + LEADING_ROWS)];
    let mut columns: Vec<_> = (0..sheet.width())
        .filter(|&column| body.iter().any(|row| is_numeric(row.cell(column))))
        .collect();
    if start > 0 && columns.len() > 1 && numbers_the_rows(top, body, columns[0]) {
        columns.remove(0);
    }
    let problem = match (wanted, numbered, columns.as_slice()) {
        (_, Some(column), _) | (None, _, &[column]) => {
            return Ok((first_value(rows, start, column), column));
        }
        (Some(title), ..) => format!("there is no column {}", quoted(title)),
        (None, ..) => "several columns hold numbers".into(),
    };
    Err(Error::invalid(
        "--column",
        format!("{problem}; give a header or number: {}", top.choices()),
    ))
}

/// Moves `start` up over cells that are failed values, so that none passes for a title.
fn first_value(rows: &[Row], start: usize, column: usize) -> usize {
    let has_digit = |row: &Row| row.cell(column).contains(|c: char| c.is_ascii_digit());
    let is_header = |row: &Row| !row.cell(column).is_empty() && !has_digit(row);
    let has_failed = |&index: &usize| {
        let (row, cell) = (&rows[index], rows[index].cell(column).to_lowercase());
        let is_blank = cell.is_empty() && row.cells.len() > 1;
        NO_VALUE.contains(&cell.trim_start_matches(['-', '+']))
            || is_blank && index + 1 == start && row.line + 1 == rows[start].line
            || cell.starts_with('#') && cell.ends_with(['!', '?'])
            || (is_blank || has_digit(row))
                && rows[..index]
                    .last()
                    .is_some_and(|above| above.line + 1 == row.line && is_header(above))
    };
    (0..start).find(has_failed).unwrap_or(start)
}

/// Whether each line is its own number and then one more cell: two columns, and not one list.
pub(super) fn starts_with_index(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(LEADING_ROWS);
    let counts_from = |first: u64| {
        lines().zip(first..).all(|(line, index)| {
            matches!(line.split(['\t', ';', '|']).collect::<Vec<_>>()[..], [label, value] if label == index.to_string() && !value.trim().is_empty())
        })
    };
    lines().count() > 2 && (counts_from(0) || counts_from(1))
}

fn numbers_the_rows(header: &Row, body: &[Row], column: usize) -> bool {
    let counts_from = |first: u64| {
        body.iter().zip(first..).all(|(row, index)| row.cell(column) == index.to_string())
    };
    INDEX_HEADERS.contains(&header.cell(column).to_lowercase().as_str())
        && (counts_from(0) || counts_from(1))
}
