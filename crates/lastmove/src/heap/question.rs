//! What can be asked of a heap game, as data.

use super::options::OF;
use crate::Int;
use crate::base::text::named_choices;

/// A question for a [`Heap`](super::Heap), for front ends that report or explain any of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Who wins the sum of these heaps, and by which moves.
    Solve(Vec<Int>),
    /// Who wins each of these heaps alone.
    Each(Vec<Int>),
    /// The Grundy values of the heaps from 0 to this one.
    Table(Int),
    /// The heaps from 0 to this one that the first player loses.
    Losing(Int),
    /// The pattern in what is named, or with `None` in the Grundy values and else in who wins.
    Pattern(Option<PatternOf>),
}

/// What a pattern is sought in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PatternOf {
    /// The Grundy values, which also settle sums.
    Grundy,
    /// Who wins one heap alone: 1 for the first player, 0 for the second.
    Outcome,
}
named_choices!(PatternOf, OF: Grundy = "grundy", Outcome = "outcome");
