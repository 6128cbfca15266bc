//! Sends each question to its method. Every slice of points here holds at least one.

use super::options::LINE;
use super::{End, Method, Opponent, Player, fuse, table};
use crate::base::budget::Budget;
use crate::base::limits::pick::HELD;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Solver {
    pub(super) opponent: Opponent,
    pub(super) method: Method,
}

impl Solver {
    /// Fusing beats the table at every size, so it runs wherever it applies.
    pub(super) fn fuses(self) -> bool {
        self.opponent == Opponent::Perfect && self.method != Method::Table
    }

    /// Refuses more numbers than the method takes, or than a game can hold.
    #[inline]
    pub(super) fn check_size(self, seats: usize) -> Result<()> {
        if !self.fuses() {
            table::check_size(seats, self.opponent)?;
        }
        check_held(seats as u64)
    }

    /// The margin of each opening of a ring.
    pub(super) fn ring_margins(self, points: &[i64], budget: &Budget) -> Result<Vec<i128>> {
        if self.fuses() {
            return fuse::ring_margins(points, budget);
        }
        table::ring_margins(points, self.opponent, budget)
    }

    /// The margin that a row adds if `mover` takes its left end, and if its right end.
    pub(super) fn row_margins(
        self,
        points: &[i64],
        mover: Player,
        budget: &Budget,
    ) -> Result<[i128; 2]> {
        if self.fuses() {
            return Ok(fuse::row_margins(points, budget)?.map(|lead| mover.signed(lead)));
        }
        table::row_margins(points, mover, self.opponent, budget)
    }

    /// The ends taken in one best game on a row.
    pub(super) fn row_line(
        self,
        points: &[i64],
        mover: Player,
        budget: &Budget,
    ) -> Result<Vec<End>> {
        if self.fuses() {
            return fuse::row_line(points, budget);
        }
        table::row_line(points, mover, self.opponent, budget)
    }

    /// A ring's line takes the openings and then a row's line: refuses at once if the two
    /// together are too much.
    pub(super) fn check_ring_line(self, points: &[i64], budget: &Budget) -> Result<()> {
        if self.fuses() { Ok(()) } else { table::check_ring_line(points, self.opponent, budget) }
    }
}

#[inline]
pub(super) fn check_held(count: u64) -> Result<()> {
    if count <= HELD.value() {
        return Ok(());
    }
    let advice = format!("a row under perfect play can be streamed, for every question but {LINE}");
    Err(Error::limit(HELD, "there are too many numbers to hold", advice))
}
