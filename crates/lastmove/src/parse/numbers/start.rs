//! Tells a bare list of numbers, which is streamed, from a table, which is read whole.

use super::lexer::Place;
use crate::base::budget::Budget;
use crate::base::text::quoted;
use crate::parse::characters::{fold, is_invisible, without_label};
use crate::parse::table::{self, Grid, Kind, Request, Row, Wanted, counts_up, declared_separator};
use crate::{Error, Result};

/// A longer line is a list, and no row of a table.
const LONGEST_ROW: usize = 1000;

/// Where a bare list's numbers start.
pub(super) struct Start {
    pub(super) offset: usize,
    pub(super) place: Place,
    /// A remark for each title above them.
    pub(super) notes: Vec<String>,
}

/// The start of the list in the first part of a text, or `None` if that is a table. With
/// `is_one_list`, the user has said that bare numbers are not in columns.
pub(super) fn find(head: &str, is_one_list: bool, budget: &Budget) -> Result<Option<Start>> {
    let mut start = Start { offset: 0, place: Place { line: 1, column: 1 }, notes: Vec::new() };
    let mut title = "";
    for line in head.split_inclusive(['\n', '\r']) {
        let rest = &head[start.offset..];
        let list = without_label(line);
        let text = list.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let is_remark =
            text.starts_with("# ") || text.starts_with("```") || declared_separator(text).is_some();
        let inside = text.strip_prefix(|c| "[({".contains(fold(c)));
        if inside.is_some_and(|inside| !inside.starts_with(char::is_alphabetic)) {
            let label = &line[..line.len() - list.len()];
            start.offset += label.len();
            start.place.column += label.chars().count() as u64;
            let is_record = rest.contains("\":") || rest.contains("':");
            return Ok((!is_record).then_some(start));
        }
        match text.chars().find(|&c| c.is_alphanumeric()) {
            _ if is_remark => {}
            None if text.chars().all(|c| ",;|\t -=_".contains(c))
                && Kind::of(text) != Kind::Failed => {}
            Some(first) if first.is_alphabetic() => {
                // A line with numbers of its own is no title.
                if numerals(text) > 2 {
                    return Ok(None);
                }
                title = text;
                start.notes.push(format!("skipped line {}: {}", start.place.line, quoted(text)));
            }
            _ if !title.is_empty() && !is_titled_list(title, text, rest) => return Ok(None),
            _ if is_one_list && !rest.contains(char::is_alphabetic) => return Ok(Some(start)),
            _ => return Ok((!is_table(rest, budget)?).then_some(start)),
        }
        start.offset += line.len();
        start.place.line +=
            u64::from(!(line.ends_with('\r') && head[start.offset..].starts_with('\n')));
    }
    Ok(title.is_empty().then_some(start))
}

fn numerals(line: &str) -> usize {
    let words = line.split([' ', ',', ';', '\t']).take(LONGEST_ROW);
    words.filter(|word| Kind::of(word) == Kind::Number).count()
}

/// Whether the words above a line of several numbers are a title, and not one header for each.
fn is_titled_list(title: &str, line: &str, rest: &str) -> bool {
    let has_rows = rest.trim().contains('\n');
    let heads_columns = title.contains([',', ';', '\t', '|'])
        || has_rows && title.split_whitespace().count() == numerals(line);
    !heads_columns && numerals(line) > 2 && !line.contains(char::is_alphabetic)
}

/// Whether lines that start with numbers have labels, an index, gaps or error cells.
fn is_table(text: &str, budget: &Budget) -> Result<bool> {
    const SAMPLED: usize = 1 << 13;
    let lines = || text.split(['\n', '\r']).filter(|line| !line.is_empty()).take(2);
    let is_plain = |line: &str| line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    if lines().any(|line| line.len() > LONGEST_ROW) || lines().skip(1).all(is_plain) {
        return Ok(false);
    }
    // The last line may be cut short.
    let sample = &text[..text.floor_char_boundary(SAMPLED)];
    let end = sample.rfind(['\n', '\r']).filter(|_| text.len() > SAMPLED).unwrap_or(sample.len());
    let request = Request { wanted: Wanted::Numbers, ..Request::default() };
    match table::grid(&sample[..end], &request, &budget.scratch()) {
        Ok(grid) if grid.rows().any(|row| row.has(Kind::Failed)) => Ok(true),
        Ok(grid) => Ok(has_labels(&grid) || has_index(&grid, text) || has_gaps(&grid)),
        // The list's reader finds the fault again.
        Err(Error::Input { .. }) => Ok(false),
        Err(other) => Err(other),
    }
}

fn has_labels(grid: &Grid) -> bool {
    let is_label = |cell| Kind::of(cell).is_text() || Kind::of(cell) == Kind::Date;
    grid.rows().filter(|row| row.is_wide() && row.cells().any(is_label)).count() * 2
        > grid.len().max(2)
}

/// Whether a column numbers the rows, or the first of two rows numbers the columns.
fn has_index(grid: &Grid, text: &str) -> bool {
    let numbers_rows = |column| counts_up(grid.rows().map(|row| row.cell(column)));
    let is_even = grid.rows().all(|row| row.is_wide() && row.width() == grid.width());
    let numbers_columns = || {
        let cells = || grid.rows().flat_map(Row::filled);
        text.contains([',', ';', '\t'])
            && counts_up(cells().take(grid.width()))
            && !counts_up(cells())
    };
    match grid.len() {
        0 | 1 => false,
        2 => is_even && grid.width() > 3 && numbers_columns(),
        _ => is_even && (numbers_rows(0) || numbers_rows(grid.width() - 1)),
    }
}

/// Whether a cell is blank where other rows have one. A first row may be a lone count.
fn has_gaps(grid: &Grid) -> bool {
    let is_count = |row: &Row<'_>| !row.is_wide() && !row.cell(0).is_empty();
    let rows = || grid.rows().skip(grid.rows().take(1).filter(is_count).count());
    let has_gap = |column| {
        let cells = || rows().map(|row| row.cell(column));
        cells().any(str::is_empty) && !cells().all(str::is_empty)
    };
    rows().all(|row| row.width() == grid.width()) && (0..grid.width()).any(has_gap)
}
