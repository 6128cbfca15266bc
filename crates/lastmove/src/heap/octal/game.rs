//! The moves of octal games and of Grundy's game.

use super::Code;

/// A game whose moves take a few counters and leave at most two heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Octal(Code),
    /// Split a heap into two of different sizes.
    Grundy,
}

impl Game {
    pub(crate) fn splits(&self) -> bool {
        match self {
            Self::Octal(code) => code.splits(),
            Self::Grundy => true,
        }
    }

    pub(super) fn most_taken(&self) -> usize {
        match self {
            Self::Octal(code) => code.most_taken(),
            Self::Grundy => 0,
        }
    }

    /// Whether taking `amount` may leave exactly `heaps` heaps.
    pub(super) fn leaves(&self, amount: usize, heaps: usize) -> bool {
        match self {
            Self::Octal(code) => code.leaves(amount, heaps),
            Self::Grundy => (amount, heaps) == (0, 2),
        }
    }
}
