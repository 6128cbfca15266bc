//! A pattern in a game's values, and how it is known.

use super::period::least::Repeat;
use super::solve::source::Source;
use super::{Basis, PatternOf};
use crate::heap::options::{HEAPS, at_least};
use crate::{Int, Result};

/// A pattern that is proved or conjectured, or the finding that none was seen.
///
/// ```
/// use lastmove::heap::{Basis, Heap};
///
/// let pattern = Heap::new("take:1,3,4")?.pattern()?;
/// assert_eq!(pattern.basis(), Basis::Proved);
/// assert_eq!(pattern.block().collect::<Vec<_>>(), [0, 1, 0, 1, 2, 3, 2]);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) of: PatternOf,
    pub(crate) description: String,
    pub(crate) reason: String,
    pub(crate) checked_to: u64,
    pub(crate) repeat: Option<Repeat>,
    pub(crate) source: Option<Source>,
}

impl Pattern {
    /// [`Proved`](Basis::Proved), [`Conjectured`](Basis::Conjectured) or [`None`](Basis::None).
    pub fn basis(&self) -> Basis {
        self.source.as_ref().map_or(Basis::None, Source::basis)
    }

    /// What the pattern is in.
    pub fn of(&self) -> PatternOf {
        self.of
    }

    /// The pattern in words. The wording may change between releases.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Why the pattern is proved, or only conjectured, in a few sentences that may change too.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The last heap that was worked out from its moves and compared with the pattern.
    pub fn checked_to(&self) -> u64 {
        self.checked_to
    }

    /// The least period p, if the pattern is periodic: G(n + p) = G(n) + s for all n ≥ e.
    pub fn period(&self) -> Option<&Int> {
        self.repeat.as_ref().map(|repeat| &repeat.period)
    }

    /// The least preperiod e for that period.
    pub fn preperiod(&self) -> Option<u64> {
        self.repeat.as_ref().map(|repeat| repeat.preperiod)
    }

    /// The saltus s, by which the values grow in each period.
    pub fn saltus(&self) -> Option<u64> {
        self.repeat.as_ref().map(|repeat| repeat.saltus)
    }

    /// The value that the pattern gives a heap, or `None` if there is no pattern.
    ///
    /// # Errors
    /// [`Invalid`](crate::Error::Invalid) for a negative heap or one at which a conjecture gives a
    /// negative value, and [`Limit`](crate::Error::Limit) if the heap is too large to factor for
    /// a conjecture, or to look up in a proof.
    pub fn value(&self, heap: impl Into<Int>) -> Result<Option<Int>> {
        let heap = heap.into();
        at_least(HEAPS, &heap, 0)?;
        let value = self.source.as_ref().map(|source| source.value(&heap)).transpose()?;
        Ok(value.map(|it| if self.of == PatternOf::Outcome { it.min(1.into()) } else { it }))
    }

    /// The values of one period, from the preperiod on: none if the pattern is not periodic. They
    /// are worked out as they are taken, for a period may be 10^18 long.
    pub fn block(&self) -> impl Iterator<Item = u64> + '_ {
        let (start, period) = self.span();
        (start..start.saturating_add(period)).map_while(|heap| self.small(heap))
    }

    /// The heaps before the preperiod whose values break the pattern, each with its value.
    pub fn exceptions(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        let ((start, period), saltus) = (self.span(), self.saltus().unwrap_or(0));
        (0..start).filter_map(move |heap| {
            let (value, rounds) = (self.small(heap)?, (start - heap).div_ceil(period));
            let regular = self.small(heap + rounds * period)?.checked_sub(rounds * saltus);
            (regular != Some(value)).then_some((heap, value))
        })
    }

    fn span(&self) -> (u64, u64) {
        let span = |it: &Repeat| (it.preperiod, it.period.to_u64().unwrap_or(u64::MAX));
        self.repeat.as_ref().map_or((0, 0), span)
    }

    fn small(&self, heap: u64) -> Option<u64> {
        let value = self.source.as_ref()?.small(heap)?;
        Some(if self.of == PatternOf::Outcome { value.min(1) } else { value })
    }
}
