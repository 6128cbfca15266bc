//! Answers about a position.

use std::fmt;

use crate::Int;
pub use crate::base::basis::Basis;

/// Who wins a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) first_wins: bool,
    pub(crate) grundy: Option<Int>,
    pub(crate) basis: Basis,
}

impl Verdict {
    /// Whether the player to move wins against every defence.
    pub fn first_wins(&self) -> bool {
        self.first_wins
    }

    /// The position's Grundy value. There is none in misère play, nor where only the winner is
    /// within reach.
    pub fn grundy(&self) -> Option<&Int> {
        self.grundy.as_ref()
    }

    /// How the answer is known.
    pub fn basis(&self) -> Basis {
        self.basis
    }
}

/// Who wins a position, and by which moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) verdict: Verdict,
    pub(crate) moves: Moves,
}

impl Solution {
    /// Whether the player to move wins against every defence.
    pub fn first_wins(&self) -> bool {
        self.verdict.first_wins
    }

    /// The position's Grundy value. There is none in misère play, nor where only the winner is
    /// within reach.
    pub fn grundy(&self) -> Option<&Int> {
        self.verdict.grundy()
    }

    /// How the answer is known.
    pub fn basis(&self) -> Basis {
        self.verdict.basis
    }

    /// The moves that leave a lost position: distinct, by place and then by what they leave.
    pub fn winning_moves(&self) -> &[Move] {
        self.moves.moves()
    }

    /// Whether there may be winning moves that are not listed.
    pub fn more_moves(&self) -> bool {
        self.moves.more
    }
}

/// A list of moves, which may have been cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub(crate) list: Vec<Move>,
    pub(crate) more: bool,
}

impl Moves {
    /// The moves: distinct, and ordered by what they leave.
    pub fn moves(&self) -> &[Move] {
        &self.list
    }

    /// Whether there may be moves that are not listed.
    pub fn more_moves(&self) -> bool {
        self.more
    }
}

/// One heap of a position, and what it becomes. It is shown as `7 -> 2 3`, or `2 -> 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) heap: usize,
    pub(crate) from: Int,
    pub(crate) to: Vec<Int>,
}

impl Move {
    /// The heap's place among those given, counted from 1.
    pub fn heap(&self) -> usize {
        self.heap
    }

    /// The heap's size before the move.
    pub fn from(&self) -> &Int {
        &self.from
    }

    /// The heaps that take its place: ascending, and without zeros.
    pub fn to(&self) -> &[Int] {
        &self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ->", self.from)?;
        if self.to.is_empty() {
            return f.write_str(" 0");
        }
        self.to.iter().try_for_each(|heap| write!(f, " {heap}"))
    }
}
