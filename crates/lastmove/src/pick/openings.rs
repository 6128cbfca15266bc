//! The answers: moves with their margins, and scores.

use std::sync::Arc;

use super::Winner;

/// A seat to take, and how the game then ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The seat, from 1.
    pub seat: u64,
    /// The first player's final score less the second's, whoever makes this move.
    pub margin: i128,
}

impl Move {
    /// Who wins after this move.
    pub fn winner(&self) -> Winner {
        Winner::of_margin(self.margin)
    }
}

/// The two players' scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The score of the player who opens.
    pub first: i128,
    /// The opponent's score.
    pub second: i128,
}

impl Totals {
    /// The first player's score less the second's.
    pub fn margin(&self) -> i128 {
        self.first - self.second
    }

    /// Who is ahead.
    pub fn winner(&self) -> Winner {
        Winner::of_margin(self.margin())
    }
}

/// Every opening of a game, in seat order: all seats of a ring, or the ends of a row. A row of
/// one number has one opening. Cheap to clone.
///
/// ```
/// let openings = lastmove::Pick::row([1, 5, 233, 7]).build()?.openings()?;
/// assert_eq!(openings.margins(), [222, -222]);
/// assert_eq!(openings.iter().map(|opening| opening.seat).collect::<Vec<_>>(), [1, 4]);
/// assert_eq!(openings.best().seat, 1);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings {
    margins: Arc<Vec<i128>>,
    /// From one opening's seat to the next one's.
    stride: u64,
    /// The points of all seats together.
    total: i128,
}

/// The points of all these seats together.
pub(super) fn total(points: &[i64]) -> i128 {
    points.iter().map(|&points| i128::from(points)).sum()
}

impl Openings {
    pub(super) fn of_ring(margins: Vec<i128>, total: i128) -> Self {
        Self { margins: Arc::new(margins), stride: 1, total }
    }

    pub(super) fn of_row(margins: [i128; 2], seats: u64, total: i128) -> Self {
        let margins = margins[..seats.min(2) as usize].to_vec();
        Self { margins: Arc::new(margins), stride: seats - 1, total }
    }

    /// Each opening's margin.
    pub fn margins(&self) -> &[i128] {
        &self.margins
    }

    /// Each opening with its seat.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        (0..self.margins.len()).map(|index| self.at(index))
    }

    pub(crate) fn at(&self, index: usize) -> Move {
        Move { seat: 1 + index as u64 * self.stride, margin: self.margins[index] }
    }

    /// The openings with a margin above 0.
    pub fn winning(&self) -> impl Iterator<Item = Move> + Clone {
        self.iter().filter(|opening| opening.margin > 0)
    }

    /// The opening with the largest margin; of several, the lowest seat.
    pub fn best(&self) -> Move {
        self.iter().rev().max_by_key(|opening| opening.margin).expect("a game has an opening")
    }

    /// Both scores after the best opening.
    pub fn totals(&self) -> Totals {
        self.totals_at(self.best().margin)
    }

    /// Both scores in a game that ends with `margin`.
    pub(crate) fn totals_at(&self, margin: i128) -> Totals {
        let first = self.total.midpoint(margin);
        Totals { first, second: self.total - first }
    }
}
