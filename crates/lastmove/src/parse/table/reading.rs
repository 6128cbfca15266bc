//! A table with the decision on it, as the readers of names and numbers use it.

use std::ops::RangeInclusive;

use super::body::RowUse;
use super::columns::Column;
use super::decision::{Decision, lines_option};
use super::grid::{Grid, Row, TABLE};
use super::request::Request;
use super::split;
use crate::Result;
use crate::base::budget::Budget;

pub(in crate::parse) struct Reading {
    grid: Grid,
    pub(in crate::parse) decision: Decision,
}

impl Reading {
    /// Fails only if the text has no cells to decide on, or passes the budget.
    pub(in crate::parse) fn of(text: &str, request: &Request, budget: &Budget) -> Result<Self> {
        let grid = split::grid(text, request, budget)?;
        let uses = budget.filled(TABLE, grid.len() as u64, RowUse::Skipped)?;
        let mut decision = Decision { uses, ..Decision::default() };
        if grid.len() > 0 {
            budget.hold(TABLE, size_of::<[Column<'_>; 2]>() as u128 * grid.width() as u128)?;
            decision.make(&grid, request, budget)?;
        }
        Ok(Self { grid, decision })
    }

    pub(in crate::parse) fn rows(&self) -> impl Iterator<Item = (Row<'_>, RowUse)> {
        self.grid.rows().zip(self.decision.uses.iter().copied())
    }

    /// Each person or value, as its row and the columns that hold it.
    pub(in crate::parse) fn items(&self) -> impl Iterator<Item = (Row<'_>, &[usize])> {
        let each = if self.decision.is_across { 1 } else { self.decision.columns.len().max(1) };
        let rows = self.decision.data(&self.grid);
        rows.flat_map(move |row| {
            self.decision.columns.chunks(each).map(move |columns| (row, columns))
        })
    }

    /// A remark for each row of these uses.
    pub(in crate::parse) fn notes(&self, uses: &[RowUse], budget: &Budget) -> Result<Vec<String>> {
        // Line 0 holds the keys of JSON records.
        let rows = self.rows().filter(|(row, used)| uses.contains(used) && row.line > 0);
        let note = |(row, used): (Row<'_>, RowUse)| {
            let what = if used == RowUse::Header { ", the header" } else { "" };
            let note = format!("skipped line {}{what}: {}", row.line, row.shown());
            budget.hold(TABLE, 2 * (note.len() + size_of::<String>()) as u128).map(|()| note)
        };
        rows.map(note).collect()
    }

    /// The lines that are read or in doubt.
    pub(in crate::parse) fn lines(&self) -> Vec<RangeInclusive<u64>> {
        self.decision.lines(&self.grid, |_, used| matches!(used, RowUse::Read | RowUse::Doubtful))
    }

    /// How to leave out a row whose cell is at fault.
    pub(in crate::parse) fn remedy(&self, row: Row<'_>) -> String {
        let rest =
            self.decision.lines(&self.grid, |line, used| used == RowUse::Read && line != row.line);
        if rest.is_empty() {
            "mend the cell".into()
        } else {
            format!("mend the cell, or leave the row out with {}", lines_option(&rest))
        }
    }
}
