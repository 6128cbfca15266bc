//! What a sheet of an xlsx workbook shows, as tab-separated text with one line per row.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxCellFormula};
use lastmove::limits::FILE_SIZE;
use lastmove::question::saved::{COLUMN, SHEET, TOTAL_CELL};
use lastmove::question::{Budget, Fields};

use super::hidden::{Archive, Hidden};
use crate::failure::{Failure, Result};

/// Cells by row and column, from 1. Sparse, so that one far-off cell costs no memory.
type Cells = BTreeMap<(u32, u32), String>;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

const WORKBOOK: &str = "the workbook";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The sheet that the fields name, or else the first visible one that holds anything, with notes
/// on what was left out.
pub fn text(source: impl Read, fields: &Fields, budget: &Budget) -> Result<(String, Vec<String>)> {
    let bytes = &whole(source, budget)?[..];
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // The texts that cells share are unpacked at once, and each becomes a string.
    let shared = archive.by_name("xl/sharedStrings.xml").map_or(0, |part| part.size());
    budget.hold(WORKBOOK, u128::from(shared) * 3)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (sheet, mut cells, note) = choose(&mut workbook, fields.text(SHEET)?.as_deref(), budget)?;
    let mut hidden = Hidden::in_sheet(&mut archive, &sheet).map_err(unreadable)?;
    if fields.has(COLUMN) {
        hidden.columns.clear();
    }
    let notes = [
        note,
        leave_out(&mut cells, |at| at.0, &hidden.rows, "hidden rows"),
        leave_out(&mut cells, |at| at.1, &hidden.columns, "hidden columns"),
    ];
    Ok((lay_out(&cells, budget)?, notes.into_iter().flatten().collect()))
}

/// A sheet's name and cells, with a note if there were others to choose from.
fn choose(
    workbook: &mut Workbook<'_>,
    wanted: Option<&str>,
    budget: &Budget,
) -> Result<(String, Cells, Option<String>)> {
    const MOST_CELLS_OF_A_COVER: usize = 2;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let all = sheets.iter().map(|sheet| &*sheet.name).collect::<Vec<_>>().join("', '");
    let refusal = |problem| Failure::invalid(SHEET, format!("{problem}; the sheets are '{all}'"));
    if let Some(wanted) = wanted {
        let found = sheets.iter().find(|sheet| sheet.name.to_lowercase() == wanted.to_lowercase());
        let name = &found.ok_or_else(|| refusal("there is no such sheet"))?.name;
        return Ok((name.clone(), cells(workbook, name, budget)?, None));
    }
    let visible = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let read =
        visible.map(|sheet| cells(workbook, &sheet.name, budget).map(|it| (&sheet.name, it)));
    let mut filled = read.filter(|sheet| !sheet.as_ref().is_ok_and(|it| it.1.is_empty()));
    let (name, cells) = filled.next().ok_or_else(|| refusal("no visible sheet has cells"))??;
    if cells.len() <= MOST_CELLS_OF_A_COVER && filled.next().is_some() {
        return Err(refusal("the first sheet is nearly empty, so name the one to read"));
    }
    let note = format!("read the sheet '{name}' of '{all}'; --sheet picks another");
    Ok((name.clone(), cells, (sheets.len() > 1).then_some(note)))
}

fn whole(source: impl Read, budget: &Budget) -> Result<Vec<u8>> {
    let (mut source, mut bytes) = (source.take(FILE_SIZE.value() + 1), Vec::new());
    while let added @ 1.. = source.by_ref().take(1 << 16).read_to_end(&mut bytes)? {
        budget.hold(WORKBOOK, added as u128)?;
    }
    check_size(bytes.len() as u64).map(|()| bytes)
}

fn cells(workbook: &mut Workbook<'_>, sheet: &str, budget: &Budget) -> Result<Cells> {
    const BYTES_PER_CELL: usize = 96;
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut cells, mut size) = (Cells::new(), 0);
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        let at = (cell.pos.0.saturating_add(1), cell.pos.1.saturating_add(1));
        let text = shown(cell, at);
        if !text.is_empty() {
            size += text.len() as u64 + 3;
            check_size(size)?;
            budget.hold(WORKBOOK, (text.len() + BYTES_PER_CELL) as u128)?;
            cells.insert(at, text);
        }
    }
    Ok(cells)
}

/// Whether a formula is like `SUM(B2:B9)` in B10.
fn totals_column(formula: &str, (row, column): (u32, u32)) -> bool {
    let is_above = |place: &str| {
        let (letters, digits) = place.split_at(place.find(char::is_numeric)?);
        let number = letters.bytes().try_fold(0_u32, |number, letter| {
            number.checked_mul(26)?.checked_add(letter.checked_sub(b'@')?.into())
        });
        Some(number? == column && digits.parse::<u32>().ok()? < row)
    };
    let formula = formula.replace('$', "");
    let range = ["SUM(", "AVERAGE(", "COUNT(", "COUNTA(", "SUBTOTAL(9,", "SUBTOTAL(109,"]
        .into_iter()
        .find_map(|function| formula.strip_prefix(function)?.strip_suffix(')')?.split_once(':'));
    range.is_some_and(|(first, last)| is_above(first).and(is_above(last)) == Some(true))
}

/// A cell's text. One that must not be read as a value looks like a spreadsheet's error.
fn shown(cell: XlsxCellFormula<'_>, at: (u32, u32)) -> String {
    const EXACT_BELOW: f64 = (1_u64 << 53) as f64;
    match (Data::from(cell.value), cell.formula) {
        (_, Some(formula)) if totals_column(&formula, at) => TOTAL_CELL.into(),
        (Data::Empty, Some(_)) => "#N/A (a formula with no stored value)".into(),
        (Data::Float(number), _) if number.fract() != 0.0 || number.abs() >= EXACT_BELOW => {
            // Spreadsheets show 15 digits.
            let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
            if number.fract() != 0.0 || rounded == number {
                rounded.to_string()
            } else {
                format!("#NUM! ({number:e} has lost digits)")
            }
        }
        (Data::DateTime(date), _) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        (other, _) => other.to_string(),
    }
}

/// Removes the cells of some rows or columns, and says which of those had any.
fn leave_out(
    cells: &mut Cells,
    axis: fn(&(u32, u32)) -> u32,
    unwanted: &BTreeSet<u32>,
    what: &str,
) -> Option<String> {
    const MOST_LISTED: usize = 20;
    let removed = cells.extract_if(.., |at, _| unwanted.contains(&axis(at)));
    let removed: BTreeSet<_> = removed.map(|(at, _)| axis(&at)).collect();
    let listed: Vec<_> = removed.iter().take(MOST_LISTED).map(u32::to_string).collect();
    let more = if removed.len() > MOST_LISTED { ", …" } else { "" };
    (!listed.is_empty()).then(|| format!("skipped {what}: {}{more}", listed.join(", ")))
}

fn lay_out(cells: &Cells, budget: &Budget) -> Result<String> {
    let rows = cells.keys().map(|at| at.0).max().unwrap_or(0);
    let columns = cells.keys().map(|at| at.1).max().unwrap_or(0);
    let separators = u64::from(rows) * u64::from(columns);
    check_size(separators)?;
    let filled: usize = cells.values().map(|cell| cell.len() + 2).sum();
    budget.hold(WORKBOOK, u128::from(separators) + filled as u128)?;
    let mut text = String::new();
    for row in 1..=rows {
        for column in 1..=columns {
            if let Some(cell) = cells.get(&(row, column)) {
                text += &format!("\"{}\"", cell.replace('"', "\"\"").replace(['\r', '\n'], " "));
            }
            text.push(if column == columns { '\n' } else { '\t' });
        }
    }
    Ok(text)
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > FILE_SIZE.value() {
        return Err(Failure::past(FILE_SIZE, "it has too many bytes"));
    }
    Ok(())
}

fn unreadable(error: impl Display) -> Failure {
    let message = format!("it cannot be read as xlsx ({error}); save it as xlsx or CSV");
    Failure::bad_input(message)
}
