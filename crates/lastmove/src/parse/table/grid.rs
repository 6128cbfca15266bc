//! Rows of trimmed cells, packed into one string.

use super::cell::Kind;
use crate::base::budget::Budget;
use crate::base::text::{joined, quoted};
use crate::{Error, Result};

/// Separators, titles, headers and the kind of a column are judged from this many rows.
pub(super) const SAMPLE: usize = 50;

pub(super) const TABLE: &str = "the table";

/// What lies just above a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Above {
    #[default]
    Row,
    Blank,
    /// A drawn line, such as `-----` or `|---|---|`.
    Rule,
}

/// The rows that hold anything. The limit on file size keeps every offset within 32 bits.
#[derive(Debug, Default)]
pub(in crate::parse) struct Grid {
    text: String,
    cell_ends: Vec<u32>,
    rows: Vec<Start>,
    width: usize,
    pending: Above,
    /// Whether the first row is a header, if the format says so. The other rows are then data.
    pub(super) has_header: Option<bool>,
}

#[derive(Debug)]
struct Start {
    line: u32,
    first_cell: u32,
    above: Above,
}

impl Grid {
    /// Adds a row, unless it is blank or a rule. A lone empty cell is a row: it was in quotes.
    pub(super) fn push(&mut self, line: u64, cells: &[String], budget: &Budget) -> Result<()> {
        let marks = || cells.iter().flat_map(|cell| cell.chars()).filter(|c| !c.is_whitespace());
        if marks().all(|c| "-=_~:+*|".contains(c) || ('─'..='╿').contains(&c)) {
            let above = match (marks().count(), cells.len()) {
                (0..=2, 1) => Above::Row,
                (0, _) => Above::Blank,
                (1, _) => Above::Row,
                _ => Above::Rule,
            };
            if above != Above::Row {
                self.pending = self.pending.max(above);
                return Ok(());
            }
        }
        let (first_cell, above) = (self.cell_ends.len() as u32, std::mem::take(&mut self.pending));
        budget.push(TABLE, &mut self.rows, Start { line: line as u32, first_cell, above })?;
        self.width = self.width.max(cells.len());
        for cell in cells {
            budget.hold(TABLE, cell.len() as u128)?;
            self.text.push_str(cell.trim());
            budget.push(TABLE, &mut self.cell_ends, self.text.len() as u32)?;
        }
        Ok(())
    }

    /// Records an empty line before the next row.
    pub(super) fn push_blank(&mut self) {
        self.pending = self.pending.max(Above::Blank);
    }

    pub(in crate::parse) fn len(&self) -> usize {
        self.rows.len()
    }

    /// The most cells in a row.
    pub(in crate::parse) fn width(&self) -> usize {
        self.width
    }

    /// How many rows have the commonest number of cells, if that is several and they are most.
    pub(super) fn agreement(&self) -> usize {
        // Titles come before the first row that splits.
        let body: Vec<_> = self.rows().map(Row::width).skip_while(|&width| width < 2).collect();
        let split = || body.iter().filter(|&&width| width > 1);
        let is_most =
            split().count() * 2 > self.len() || body.len() > 1 && split().count() == body.len();
        let is_titled_line = self.len() == 2 && self.width() > 2;
        let agreeing = split().map(|width| split().filter(|other| *other == width).count());
        agreeing.max().filter(|_| is_most || is_titled_line).unwrap_or(0)
    }

    pub(super) fn row(&self, index: usize) -> Row<'_> {
        let Start { line, first_cell, above } = self.rows[index];
        let first = first_cell as usize;
        let end =
            self.rows.get(index + 1).map_or(self.cell_ends.len(), |it| it.first_cell as usize);
        let start = first.checked_sub(1).map_or(0, |before| self.cell_ends[before]);
        Row { line: line.into(), above, text: &self.text, start, ends: &self.cell_ends[first..end] }
    }

    pub(in crate::parse) fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }
}

#[derive(Clone, Copy)]
pub(in crate::parse) struct Row<'a> {
    pub(in crate::parse) line: u64,
    pub(super) above: Above,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl<'a> Row<'a> {
    pub(in crate::parse) fn width(self) -> usize {
        self.ends.len()
    }

    pub(in crate::parse) fn cell(self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(self.start, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    pub(in crate::parse) fn kind(self, column: usize) -> Kind {
        Kind::of(self.cell(column))
    }

    pub(in crate::parse) fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub(in crate::parse) fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The first cell that holds anything.
    pub(super) fn first(self) -> &'a str {
        self.filled().next().unwrap_or("")
    }

    /// The column of that cell.
    pub(super) fn first_column(self) -> usize {
        self.cells().position(|cell| !cell.is_empty()).unwrap_or(0)
    }

    /// Whether several cells hold something.
    pub(in crate::parse) fn is_wide(self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub(in crate::parse) fn has(self, kind: Kind) -> bool {
        self.cells().any(|cell| Kind::of(cell) == kind)
    }

    /// The row in quotes, for a message.
    pub(super) fn shown(self) -> String {
        quoted(&joined(self.filled().take(60), " "))
    }

    pub(in crate::parse) fn fault(self, column: usize, message: impl Into<String>) -> Error {
        Error::input(self.line, column as u64 + 1, message)
    }
}
