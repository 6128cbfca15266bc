//! A small table of text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::text::printable;

/// A header and rows of as many cells. `Display` aligns the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(header: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        Self { header: header.into_iter().map(|cell| cell.to_string()).collect(), rows: Vec::new() }
    }

    /// Adds a row. Cells that it lacks are empty.
    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = impl fmt::Display>) {
        let mut row: Vec<_> = cells.into_iter().map(|cell| cell.to_string()).collect();
        debug_assert!(row.len() <= self.header.len());
        row.resize(self.header.len(), String::new());
        self.rows.push(row);
    }

    /// Marks rows that are left out.
    pub(crate) fn gap(&mut self) {
        self.row(["…"]);
    }

    /// The columns' titles.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// The rows. One that starts with `…` stands for rows that are left out.
    pub fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = || std::iter::once(&self.header).chain(&self.rows);
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || "+-−…".contains(c));
        let mut lines = vec![String::new(); self.rows.len() + 1];
        for column in 0..self.header.len() {
            let width = rows().map(|row| printable(&row[column]).width()).max().unwrap_or(0);
            let numeric = self.rows.iter().all(|row| is_number(&row[column]));
            for (line, row) in lines.iter_mut().zip(rows()) {
                let cell = printable(&row[column]);
                let padding = " ".repeat(width - cell.width());
                line.extend(if numeric {
                    ["  ", &padding, &cell]
                } else {
                    ["  ", &cell, &padding]
                });
            }
        }
        lines.iter().try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}
