//! A fused row, grown at one end.

use super::Sum;
use crate::Result;
use crate::base::budget::Budget;

/// Fuses `item`, set at the end of `valley`, as far as it goes. Returns how many of the valley's
/// items stay, and the one item that follows them.
#[inline(always)]
pub(super) fn absorb<T: Sum>(mut valley: &[T], mut item: T) -> (usize, T) {
    while let [ref rest @ .., before, peak] = *valley
        && peak >= before.max(item)
    {
        (valley, item) = (rest, before - peak + item);
    }
    (valley.len(), item)
}

/// Adds `item` at the end. On failure the valley is as it was, since only one that grows can fail.
#[inline(always)]
pub(super) fn push<T: Sum>(valley: &mut Vec<T>, item: T, budget: &Budget) -> Result<()> {
    let (kept, item) = absorb(valley, item);
    valley.truncate(kept);
    budget.push("the fused row", valley, item)
}

/// The lead of the player to move in the valley `item(0)` to `item(len - 1)`, where both players
/// take the larger end.
#[inline(always)]
pub(super) fn lead<T: Sum>(len: usize, item: impl Fn(usize) -> T) -> T {
    let (mut left, mut right) = (0, len.wrapping_sub(1));
    // Holds the sum so far as the player who moved last sees it.
    let mut lead = T::default();
    for _ in 0..len {
        let (at_left, at_right) = (item(left), item(right));
        let takes_left = at_left >= at_right;
        lead = at_left.max(at_right) - lead;
        left += usize::from(takes_left);
        right -= usize::from(!takes_left);
    }
    if len.is_multiple_of(2) { T::default() - lead } else { lead }
}

/// The first player's lead in a row, or `None` if it is empty.
pub(in crate::pick) fn row_lead(points: &[i64]) -> Option<i128> {
    let mut valley = Vec::with_capacity(points.len().min(64));
    for &item in points {
        let (kept, item) = absorb(&valley, i128::from(item));
        valley.truncate(kept);
        valley.push(item);
    }
    (!valley.is_empty()).then(|| lead(valley.len(), |index| valley[index]))
}
