//! Answers about a position.

use std::fmt;

use super::position::Position;
use crate::Int;
use crate::base::basis::Basis;
use crate::base::player::Winner;
use crate::base::text::joined;

/// What is known of a position, with the player to move as the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) winner: Winner,
    pub(crate) grundy: Option<Int>,
    pub(crate) margin: Option<i64>,
    pub(crate) basis: Basis,
}

impl Verdict {
    pub(crate) fn computed(winner: Winner) -> Self {
        Self { winner, grundy: None, margin: None, basis: Basis::Computed }
    }
}

/// Who wins a position, and by which moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) verdict: Verdict,
    pub(crate) best: Vec<Move>,
    pub(crate) more: bool,
}

impl Solution {
    /// Who wins under best play.
    pub fn winner(&self) -> Winner {
        self.verdict.winner
    }

    /// The Grundy value, if the game has them and this one is cheap to find.
    pub fn grundy(&self) -> Option<&Int> {
        self.verdict.grundy.as_ref()
    }

    /// The first player's score less the second's, if the rule has `gain`.
    pub fn margin(&self) -> Option<i64> {
        self.verdict.margin
    }

    /// How the answer is known.
    pub fn basis(&self) -> Basis {
        self.verdict.basis
    }

    /// The moves that keep the win, the draw or the margin: distinct and ascending. A lost position
    /// of a game without scores has none.
    pub fn best_moves(&self) -> &[Move] {
        &self.best
    }

    /// Whether there may be best moves that are not listed.
    pub fn more_moves(&self) -> bool {
        self.more
    }
}

/// What a move makes of one position. It is shown as what it leaves: `4 7`, or `1 0 + 2 0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The place in the sum, from 0.
    pub(crate) index: usize,
    pub(crate) to: Vec<Position>,
    pub(crate) gain: i64,
}

impl Move {
    /// The place of the position that it changes among those of a sum, counted from 1.
    pub fn place(&self) -> usize {
        self.index + 1
    }

    /// The positions that it leaves, ascending. Only a split leaves several.
    pub fn to(&self) -> &[Position] {
        &self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.to, " + "))
    }
}

/// All that is in play, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub(crate) sum: Vec<Position>,
    pub(crate) opener_moves: bool,
}

impl Situation {
    pub(crate) fn opening(sum: Vec<Position>) -> Self {
        Self { sum, opener_moves: true }
    }

    pub(crate) fn after(&self, made: &Move) -> Self {
        let sum = [&self.sum[..made.index], &made.to, &self.sum[made.index + 1..]].concat();
        Self { sum, opener_moves: !self.opener_moves }
    }
}

/// Positions as a rule writes them, short enough for a sentence.
pub(crate) fn brief(sum: &[Position]) -> String {
    const SHOWN: usize = 8;
    let rest = if sum.len() > SHOWN { " + …" } else { "" };
    joined(sum.iter().take(SHOWN).map(Position::brief), " + ") + rest
}
