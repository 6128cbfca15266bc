//! What can be asked of a heap game, as data.

use std::ops::RangeInclusive;

use super::options::OF;
use crate::Int;
use crate::base::choices::named_choices;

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
    /// The Grundy values of these heaps, or who wins each.
    TableOf(PatternOf, RangeInclusive<Int>),
    /// How many heaps or sums are lost or won.
    Count(Count),
    /// How many moves win the sum of these heaps.
    CountMoves(Vec<Int>),
    /// The misère quotient.
    Quotient,
}

/// Which heaps, or which sums of heaps, are to be counted.
///
/// ```
/// use lastmove::heap::{Count, Heap};
///
/// let won = Count::won([1..=100]).heaps(3);
/// assert_eq!(Heap::new("divisor")?.count(&won)?, 735_494);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Count {
    pub(crate) sizes: Vec<RangeInclusive<Int>>,
    pub(crate) won: bool,
    pub(crate) heaps: Int,
    pub(crate) is_unordered: bool,
    pub(crate) modulus: Option<Int>,
}

impl Count {
    /// The heaps of these sizes that the first player loses. A size counts once, however many of
    /// the ranges hold it.
    pub fn lost<T: Into<Int>>(sizes: impl IntoIterator<Item = RangeInclusive<T>>) -> Self {
        let ends = sizes.into_iter().map(RangeInclusive::into_inner);
        let sizes = ends.map(|(first, last)| first.into()..=last.into()).collect();
        Self { sizes, won: false, heaps: 1.into(), is_unordered: false, modulus: None }
    }

    /// Those that the first player wins.
    pub fn won<T: Into<Int>>(sizes: impl IntoIterator<Item = RangeInclusive<T>>) -> Self {
        Self { won: true, ..Self::lost(sizes) }
    }

    /// Counts the sums of this many heaps, in which the order of the heaps matters.
    pub fn heaps(self, heaps: impl Into<Int>) -> Self {
        Self { heaps: heaps.into(), ..self }
    }

    /// Whether sums that differ only in their order count as one.
    pub fn unordered(self, is_unordered: bool) -> Self {
        Self { is_unordered, ..self }
    }

    /// Gives the count modulo this number, which is 1 or more.
    pub fn modulo(self, modulus: impl Into<Int>) -> Self {
        Self { modulus: Some(modulus.into()), ..self }
    }
}

/// What a pattern is sought in, or what a table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PatternOf {
    /// The Grundy values, which also settle sums.
    Grundy,
    /// Who wins one heap alone: 1 for the first player, 0 for the second.
    Outcome,
}
named_choices!(PatternOf, OF: Grundy = "grundy", Outcome = "outcome");
