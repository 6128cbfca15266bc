//! Perfect play by fusion, after Idziaszek's method for coins in a row.
//!
//! Three neighbours x, M, y with M ≥ x and M ≥ y may be replaced by x − M + y without changing
//! the lead of the player to move. A row with no such peak left is a *valley*: it falls, then
//! rises, and taking the larger end is best. `docs/ring-algorithm.md` has the whole argument.
//!
//! A row takes O(n) time, and a ring O(n log² n). The twins are both in `literal`.

mod deque;
mod halving;
mod join;
mod line;
mod ring;
mod row;
mod sector;
#[cfg(test)]
mod tests;
mod valley;

use std::fmt::Debug;
use std::ops::{Add, Sub};

pub(super) use line::{Block, blocks, row_line};
pub(super) use ring::ring_margins;
pub(super) use row::{FusedRow, row_margins};
pub(super) use valley::row_lead;

/// An integer wide enough for any sum of the points with signs.
trait Sum:
    Copy + Debug + Default + Ord + Add<Output = Self> + Sub<Output = Self> + From<i64> + Into<i128>
{
}

impl Sum for i64 {}
impl Sum for i128 {}

/// The work of fusing one number into a valley.
const PUSH_WORK: u64 = 8;
