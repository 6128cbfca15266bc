//! CSV, TSV and the like: which character separates the cells, and the cells.

use super::cell::Kind;
use super::grid::{Grid, Row, SAMPLE};
use super::request::Request;
use super::words::Phrase;
use crate::base::budget::Budget;
use crate::{Error, Result};

/// Of equally good separators the last wins: a comma is the likeliest to be part of a cell.
pub(super) const SEPARATORS: [char; 8] = ['、', '，', '；', ',', '│', '|', ';', '\t'];
/// The separator of a text with one cell per line.
pub(super) const NONE: char = '\x1f';

/// The separator that splits most of the first rows alike, if there is one.
pub(super) fn separator(head: &str, request: &Request, budget: &Budget) -> Result<Option<char>> {
    let (mut best, mut best_score) = (None, 1);
    // R puts spaces between quoted cells.
    let candidates = head.contains("\" \"").then_some(' ').into_iter().chain(SEPARATORS);
    for separator in candidates.filter(|&separator| head.contains(separator)) {
        let sample = sample(head, separator, budget)?;
        let is_asked_for = request.column_is_among_several(&sample);
        let score = sample.agreement();
        if score >= best_score && (is_asked_for || !is_inside_cells(head, &sample, separator)) {
            (best, best_score) = (Some(separator), score);
        }
    }
    Ok(best)
}

/// Whether the separator is punctuation, as in "Lee, Kim", or in 1,000 under a lone header.
fn is_inside_cells(text: &str, sample: &Grid, separator: char) -> bool {
    let wide = || sample.rows().filter(|row| row.width() > 1);
    let all_are = |kind| wide().flat_map(Row::filled).all(|cell| Kind::of(cell) == kind);
    let is_heading = |cell| {
        let phrase = Phrase::of(cell);
        phrase.heading().is_some() && !phrase.could_be_a_name()
    };
    let above = sample.rows().take_while(|row| row.width() == 1).last().map(Row::first);
    let is_list = wide().count() == 1 && sample.width() > 2;
    if !matches!(separator, ',' | '，' | '、')
        || sample.len() == 1
        || is_list
        || wide().take(1).flat_map(Row::filled).any(is_heading)
    {
        return false;
    }
    let is_prose = text.matches(", ").count() == text.matches(',').count() && sample.width() == 2;
    all_are(Kind::Words) && (is_prose || above.is_some_and(is_heading))
        || all_are(Kind::Number) && above.is_some_and(|cell| Kind::of(cell).is_text())
}

/// The first rows, up to any fault.
fn sample(head: &str, separator: char, budget: &Budget) -> Result<Grid> {
    let end = head.match_indices('\n').nth(2 * SAMPLE).map_or(head.len(), |(at, _)| at + 1);
    let mut grid = Grid::default();
    match fill(&mut grid, &head[..end], separator, budget) {
        Ok(()) | Err(Error::Input { .. }) => Ok(grid),
        Err(other) => Err(other),
    }
}

pub(super) fn grid(text: &str, separator: char, budget: &Budget) -> Result<Grid> {
    let mut grid = Grid::default();
    fill(&mut grid, text, separator, budget).map(|()| grid)
}

fn fill(grid: &mut Grid, text: &str, separator: char, budget: &Budget) -> Result<()> {
    // The CSV reader takes one byte as its separator.
    let stand_in = (!separator.is_ascii()).then(|| text.replace(separator, "\x1f"));
    let (text, byte) = stand_in.as_deref().map_or((text, separator as u8), |text| (text, 0x1f));
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(byte).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let mut meter = budget.open_meter("reading the table");
    loop {
        let (start, line) = (reader.position().byte() as usize, reader.position().line());
        if !reader.read_record(&mut record).map_err(Error::external)? {
            return Ok(());
        }
        // A record starts with the empty lines before it.
        let whole = &text[start..reader.position().byte() as usize];
        let raw = whole.trim_start_matches('\n');
        let line = line + (whole.len() - raw.len()) as u64;
        if raw.len() < whole.len() {
            grid.push_blank();
        }
        meter.tick(100 + 10 * raw.len() as u64)?;
        let mut cells = Vec::new();
        for (cell, column) in record.iter().zip(1..) {
            let message = "a quote is opened here and never closed";
            let cell = cleaned(cell, raw).ok_or_else(|| Error::input(line, column, message))?;
            cells.push(cell.replace(NONE, separator.encode_utf8(&mut [0; 4])));
        }
        if separator == NONE && !raw.trim_end().ends_with('"') {
            // Quotes around part of a line belong to the name.
            cells = vec![raw.trim().replace('\n', " ")];
        }
        // A drawn table has a border before its first column.
        let border = usize::from(matches!(separator, '|' | '│') && cells[0].is_empty());
        let is_framed = cells.len() > 2 && raw.trim_end().ends_with(char::from(byte));
        grid.push(line, &cells[if is_framed { border } else { 0 }..], budget)?;
    }
}

/// The cell on one line, or `None` if it spans lines only because a quote was left open.
fn cleaned(cell: &str, raw_row: &str) -> Option<String> {
    if cell.contains('\n') {
        let is_closed = raw_row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        return is_closed.then(|| cell.trim().replace('\n', " "));
    }
    // The CSV reader sees no quotes that follow a space.
    let quoted =
        cell.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
    Some(quoted.unwrap_or(cell).trim().into())
}
