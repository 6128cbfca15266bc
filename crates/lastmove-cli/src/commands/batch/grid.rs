//! `--grid`: a row for each value of the first variable, and a column for each of the second.

use std::collections::HashMap;
use std::io::Write;

use lastmove::Int;
use lastmove::limits::GRID_CELLS;
use lastmove::report::csv_cell;

use crate::failure::{Failure, Result};

pub fn check_size(cells: Int) -> Result<()> {
    if cells > GRID_CELLS.value() {
        return Err(Failure::past(GRID_CELLS, "the grid is too large; leave out --grid"));
    }
    Ok(())
}

pub struct Grid {
    as_csv: bool,
    columns: HashMap<String, usize>,
    /// Each starts with its label. The first is the header.
    rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(as_csv: bool) -> Self {
        Self { as_csv, columns: HashMap::new(), rows: vec![vec![String::new()]] }
    }

    pub fn add(&mut self, [label, title, answer]: [String; 3]) -> Result<()> {
        let column = *self.columns.entry(title).or_insert_with_key(|title| {
            self.rows[0].push(title.clone());
            self.rows[0].len() - 1
        });
        if self.rows[self.rows.len() - 1][0] != label {
            self.rows.push(vec![label]);
        }
        check_size(((self.rows.len() - 1) * self.columns.len()).into())?;
        let row = self.rows.last_mut().expect("the header is a row");
        row.resize(row.len().max(column + 1), String::new());
        row[column] = answer;
        Ok(())
    }

    pub fn write(&self, out: &mut impl Write, names: &[String]) -> Result<()> {
        let corner = names.join("\\");
        let cell = |row: usize, column: usize| match (row, column) {
            (0, 0) => corner.as_str(),
            _ => self.rows[row].get(column).map_or("", String::as_str),
        };
        let (rows, columns) = (0..self.rows.len(), 0..self.rows[0].len());
        let width =
            |column| rows.clone().map(|row| cell(row, column).chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = columns.clone().map(width).collect();
        for row in rows.clone() {
            let shown = |column: usize| match cell(row, column) {
                text if self.as_csv => csv_cell(text),
                text => " ".repeat(widths[column] - text.chars().count()) + text,
            };
            let cells: Vec<_> = columns.clone().map(shown).collect();
            writeln!(out, "{}", cells.join(if self.as_csv { "," } else { "  " }).trim_end())?;
        }
        Ok(())
    }
}
