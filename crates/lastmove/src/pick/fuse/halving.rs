//! All openings of a ring in O(n log² n) time, whatever its shape.
//!
//! For a range of openings, a deque holds the rest of the ring as one valley. Each half of the
//! range is solved with the other half pushed onto the deque, so a number is pushed once per level.

use super::Sum;
use super::deque::Deque;
use super::sector::{BATCH, Sector};
use crate::Result;

/// Writes each opening's margin.
pub(super) fn fill<T: Sum>(sector: &Sector<T>, margins: &mut [i128]) -> Result<()> {
    let mut deque = Deque::new(&sector.outside, sector.points.len(), sector.budget)?;
    in_batches(sector, &mut deque, sector.points, margins)
}

/// The upper levels, which tell the monitor.
fn in_batches<T: Sum>(
    sector: &Sector<T>,
    deque: &mut Deque<T>,
    points: &[i64],
    margins: &mut [i128],
) -> Result<()> {
    if points.len() <= BATCH {
        solve(deque, points, margins);
        return sector.report(points.len());
    }
    let mut outcome = Ok(());
    halve(deque, points, margins, |deque, points, margins| {
        if outcome.is_ok() {
            outcome = in_batches(sector, deque, points, margins);
        }
    });
    outcome
}

pub(super) fn solve<T: Sum>(deque: &mut Deque<T>, points: &[i64], margins: &mut [i128]) {
    match *points {
        [opening] => margins[0] = (T::from(opening) - deque.lead()).into(),
        _ => halve(deque, points, margins, solve),
    }
}

#[inline(always)]
fn halve<T: Sum>(
    deque: &mut Deque<T>,
    points: &[i64],
    margins: &mut [i128],
    mut solve_half: impl FnMut(&mut Deque<T>, &[i64], &mut [i128]),
) {
    let (low, high) = points.split_at(points.len() / 2);
    let (low_margins, high_margins) = margins.split_at_mut(low.len());
    let mark = deque.mark();
    // The row that an opening leaves starts just after it, and ends just before it.
    high.iter().rev().for_each(|&points| deque.push_left(points.into()));
    solve_half(deque, low, low_margins);
    deque.undo_to(mark);
    low.iter().for_each(|&points| deque.push_right(points.into()));
    solve_half(deque, high, high_margins);
    deque.undo_to(mark);
}
