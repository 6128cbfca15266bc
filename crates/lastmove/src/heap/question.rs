//! What can be asked of a heap game, as data.

use super::PatternOf;
use crate::Int;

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
