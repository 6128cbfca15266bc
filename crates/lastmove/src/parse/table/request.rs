//! What is sought in a table, and what the user has settled about it.

use std::ops::RangeInclusive;

use super::grid::{Grid, Row};
use crate::parse::characters::is_same_name;
use crate::parse::list::range;
use crate::parse::options::LINES;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wanted {
    #[default]
    Names,
    Numbers,
}

impl Wanted {
    /// What one row of data is called.
    pub(super) fn item(self) -> &'static str {
        if self == Self::Names { "a person" } else { "a value" }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub(crate) wanted: Wanted,
    /// A header, or a number from 1.
    pub(crate) column: Option<String>,
    pub(crate) header: Option<bool>,
    /// Ascending and disjoint.
    pub(in crate::parse) lines: Option<Vec<RangeInclusive<u64>>>,
}

impl Request {
    /// Reads exactly the rows on these lines, given as `2..9,11` or `2..`.
    pub(crate) fn set_lines(&mut self, list: &str) -> Result<()> {
        let mut lines: Vec<RangeInclusive<u64>> = Vec::new();
        for item in list.split(',').map(str::trim) {
            let open_from = item.strip_suffix("..");
            let (first, last) = range(LINES.mention, open_from.unwrap_or(item))?.into_inner();
            let after = lines.last().map_or(0, |before| *before.end());
            let Some(first) = first.to_u64().filter(|&first| first > after) else {
                return Err(Error::invalid(LINES, "lines run from 1; give them in rising order"));
            };
            lines.push(first..=last.to_u64().filter(|_| open_from.is_none()).unwrap_or(u64::MAX));
        }
        self.lines = Some(lines);
        Ok(())
    }

    /// Whether the user has said which rows are data.
    pub(in crate::parse) fn settles_rows(&self) -> bool {
        self.lines.is_some() || self.header == Some(false)
    }

    /// Whether the user chose this line, if they chose any.
    pub(super) fn has_line(&self, line: u64) -> Option<bool> {
        let lines = self.lines.as_ref()?;
        let nearest = lines.get(lines.partition_point(|range| *range.end() < line));
        Some(nearest.is_some_and(|range| range.contains(&line)))
    }

    /// The column that was given by its number, from 0.
    pub(super) fn numbered_column(&self, width: usize) -> Option<usize> {
        let number: usize = self.column.as_ref()?.trim().parse().ok()?;
        number.checked_sub(1).filter(|&column| column < width)
    }

    /// The column of this row that was given by its header.
    pub(super) fn titled_column(&self, row: Row<'_>) -> Option<usize> {
        let title = self.column.as_ref()?;
        row.cells().position(|cell| is_same_name(&cell.to_lowercase(), &title.to_lowercase()))
    }

    /// Whether the column that was given exists only if the rows are split like this.
    pub(super) fn column_is_among_several(&self, grid: &Grid) -> bool {
        self.numbered_column(grid.width()).is_some()
            || grid.rows().any(|row| row.is_wide() && self.titled_column(row).is_some())
    }
}
