//! The arithmetic of the rows so far, by which a total shows itself.
//!
//! It is rough, since marks may be fractions and a mean is rounded. No answer comes from it.

use super::cell::{Kind, TOTAL_CELL, amount};
use super::columns::Columns;
use super::grid::Row;

#[derive(Clone, Copy)]
struct Sum {
    total: f64,
    least: f64,
    largest: f64,
    count: u32,
}

/// A sum for each column, but for those that only count the rows.
pub(super) struct Tally(Vec<Option<Sum>>);

impl Tally {
    pub(super) fn new(columns: &Columns<'_>) -> Self {
        let empty = Sum { total: 0.0, least: f64::MAX, largest: f64::MIN, count: 0 };
        Self(columns.all.iter().map(|column| (!column.counts).then_some(empty)).collect())
    }

    pub(super) fn add(&mut self, row: Row<'_>) {
        for (sum, cell) in self.0.iter_mut().zip(row.cells()) {
            if let (Some(sum), Some(number)) = (sum, number(cell)) {
                let (least, largest) = (sum.least.min(number), sum.largest.max(number));
                *sum = Sum { total: sum.total + number, least, largest, count: sum.count + 1 };
            }
        }
    }

    /// Whether one of the row's numbers is the sum of those above it. Without another sign of a
    /// total it must exceed each of them, or a column of zeros and ones would be full of sums.
    pub(super) fn has_sum(&self, row: Row<'_>, has_sign: bool) -> bool {
        self.has(row, |sum| (has_sign || sum.total > sum.largest).then_some(sum.total))
    }

    /// Whether one of the row's numbers is the mean of those above it.
    pub(super) fn has_mean(&self, row: Row<'_>) -> bool {
        self.has(row, |sum| Some(sum.total / f64::from(sum.count)))
    }

    /// Whether one of the row's numbers is the least or the largest of those above it.
    pub(super) fn has_extreme(&self, row: Row<'_>) -> bool {
        self.has(row, |sum| Some(sum.least)) || self.has(row, |sum| Some(sum.largest))
    }

    fn has(&self, row: Row<'_>, expected: impl Fn(Sum) -> Option<f64>) -> bool {
        self.0.iter().zip(row.cells()).any(|(sum, cell)| {
            let slack = if cell.contains(['.', ',']) { 0.051 } else { 0.5 };
            let expected = sum.filter(|sum| sum.count > 1).and_then(&expected);
            let is_near = |(one, other): (f64, f64)| (one - other).abs() <= slack;
            cell == TOTAL_CELL || expected.zip(number(cell)).is_some_and(is_near)
        })
    }
}

fn number(cell: &str) -> Option<f64> {
    (Kind::of(cell) == Kind::Number).then(|| cell.parse().ok().or_else(|| amount(cell)))?
}
