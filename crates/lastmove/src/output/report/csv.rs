//! CSV, streamed, with no cell that a spreadsheet would run.

use std::io::Write;

use super::Value;
use crate::Result;
use crate::base::text::{joined, printable};

pub(super) fn write(out: &mut dyn Write, columns: Vec<(&'static str, Value)>) -> Result<()> {
    writeln!(out, "{}", joined(columns.iter().map(|column| column.0), ","))?;
    let rows = if columns.iter().any(|column| column.1.is_list()) { u64::MAX } else { 1 };
    let mut cells: Vec<Box<dyn Iterator<Item = Result<String>>>> = Vec::new();
    for (_, column) in columns {
        cells.push(if column.is_list() {
            Box::new(column.into_items().map(|item| cell(item?)))
        } else {
            Box::new(std::iter::repeat(cell(column)))
        });
    }
    let mut row = String::new();
    for _ in 0..rows {
        row.clear();
        for column in &mut cells {
            let Some(cell) = column.next() else { return Ok(()) };
            row.extend([&cell?, ","]);
        }
        row.pop();
        // Readers skip an empty line, where a row of one empty cell was meant.
        writeln!(out, "{}", if row.is_empty() { "\"\"" } else { &row })?;
    }
    Ok(())
}

fn cell(value: Value) -> Result<String> {
    match value {
        Value::None => Ok(String::new()),
        Value::Int(_) => value.into_word(),
        _ => Ok(csv_cell(&value.into_word()?)),
    }
}

/// Text as one CSV cell, for output that goes beside a report's. What a spreadsheet would run as
/// a formula gets an apostrophe in front, and what would steer a terminal is escaped.
///
/// ```
/// use lastmove::report::csv_cell;
///
/// assert_eq!(csv_cell("=1+1"), "'=1+1");
/// assert_eq!(csv_cell("Lee, Kim"), "\"Lee, Kim\"");
/// ```
pub fn csv_cell(text: &str) -> String {
    let is_number = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if formula && !is_number(text) { "'" } else { "" };
    let escaped = |piece: &str| {
        let kept = piece.trim_end_matches(['\t', '\n']);
        printable(kept).into_owned() + &piece[kept.len()..]
    };
    let text: String = text.split_inclusive(['\t', '\n']).map(escaped).collect();
    // A semicolon or tab is quoted too: a spreadsheet that splits there would start a new cell.
    if text.contains([',', ';', '\t', '"', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
