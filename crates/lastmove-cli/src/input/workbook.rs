//! A sheet of an xlsx workbook, as tab-separated text.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, XlsxError};
use lastmove::Error;
use lastmove::limits::FILE_SIZE;

use super::source::too_large;
use crate::failure::{Failure, Result, Status};

/// Cells by row and column, from 0. Sparse, so that one far-off cell costs no memory.
type Cells = BTreeMap<(u32, u32), String>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The text, with one line per row, and a note if there were sheets to choose from.
pub fn text(bytes: &[u8], wanted: Option<&str>) -> Result<(String, Option<String>)> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheet_names();
    let all = sheets.join("', '");
    for sheet in sheets
        .iter()
        .filter(|sheet| wanted.is_none_or(|wanted| wanted.to_lowercase() == sheet.to_lowercase()))
    {
        let cells = cells(&mut workbook, sheet)?;
        if !cells.is_empty() || wanted.is_some() {
            let note = format!("read the sheet '{sheet}' of '{all}'; --sheet picks another");
            return Ok((lay_out(&cells)?, (sheets.len() > 1 && wanted.is_none()).then_some(note)));
        }
    }
    match wanted {
        Some(_) => Err(Error::invalid("--sheet", format!("the sheets are '{all}'")).into()),
        None => Ok((String::new(), None)),
    }
}

fn cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Cells> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut cells, mut size) = (Cells::new(), 0);
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let text = match Data::from(cell.get_value().clone()) {
            // A cell holds a double, so the last digits of a larger number are lost already.
            Data::Float(number) if number.abs() >= 1e15 => format!("{number:e}"),
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if !text.is_empty() {
            size += text.len() as u64 + 8;
            cells.insert(cell.get_position(), text);
        }
        if size > FILE_SIZE.value() {
            return Err(too_large());
        }
    }
    Ok(cells)
}

fn lay_out(cells: &Cells) -> Result<String> {
    let end = |axis: fn(&(u32, u32)) -> u32| {
        cells.keys().map(|place| u64::from(axis(place)) + 1).max().unwrap_or(0)
    };
    let (rows, columns) = (end(|place| place.0), end(|place| place.1));
    if rows.saturating_mul(columns) > FILE_SIZE.value() {
        return Err(too_large());
    }
    let mut text = String::new();
    for row in 0..rows as u32 {
        for column in 0..columns as u32 {
            if let Some(cell) = cells.get(&(row, column)) {
                text += &format!("\"{}\"", cell.replace('"', "\"\"").replace(['\r', '\n'], " "));
            }
            text.push(if u64::from(column) + 1 == columns { '\n' } else { '\t' });
        }
    }
    Ok(text)
}

fn unreadable(error: XlsxError) -> Failure {
    Failure::new(
        Status::BadInput,
        format!("it cannot be read as xlsx ({error}); save it as xlsx or CSV"),
    )
}
