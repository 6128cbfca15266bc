//! The memory that a compiled rule works on.

use crate::base::limits::Limit;
use crate::base::limits::game::LIST_ITEMS;
use crate::lang::arithmetic::Fault;
use crate::lang::token::Span;

/// A list, as a stretch of [`Env::items`]. So a slice costs nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stretch {
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Stretch {
    pub(super) fn len(self) -> usize {
        self.end - self.start
    }
}

/// Why a rule has no value at one position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trouble {
    Arithmetic(Fault),
    Index { index: i128, len: usize },
    NegativeEnd(i128),
    EmptyList,
    Past(Limit),
}

#[derive(Default)]
pub(super) struct Env {
    /// The parts, `player`, and the variables of loops. A part that is a list has 0 here.
    pub(super) variables: Vec<i128>,
    /// For each part that is a list, its items.
    pub(super) lists: Vec<Stretch>,
    /// The rule's fixed lists, then those of the position, and then a stack of those being built.
    pub(super) items: Vec<i128>,
    pub(super) position: Stretch,
    /// The sum of the fixed items before each place, if the rule sums any list.
    pub(super) sums: Vec<i128>,
    /// Every prime up to some number that is past the last of them.
    pub(super) primes: Vec<i128>,
    pub(super) work: u64,
    /// The work that the question has left for the moves of one position.
    pub(super) allowed: u64,
    pub(super) turns: u64,
    /// Whether a very long loop over moves may keep to its two ends, and whether one has.
    pub(super) may_sample: bool,
    pub(super) is_sample: bool,
    /// The first fault. Evaluation goes on with zeros, which spares every step a check.
    pub(super) trouble: Option<(Span, Trouble)>,
}

impl Env {
    #[cold]
    pub(super) fn fail<T: Default>(&mut self, span: &Span, trouble: Trouble) -> T {
        self.trouble.get_or_insert_with(|| (span.clone(), trouble));
        T::default()
    }

    #[inline]
    pub(super) fn get(&self, list: Stretch) -> &[i128] {
        &self.items[list.start..list.end]
    }

    /// What has been built since the stack was this high.
    pub(super) fn since(&self, start: usize) -> Stretch {
        Stretch { start, end: self.items.len() }
    }

    /// Counts `count` more items on the stack, unless they would be too many.
    pub(super) fn has_room(&mut self, count: u128, span: &Span) -> bool {
        let built = (self.items.len() - self.position.end) as u128;
        if built.saturating_add(count) > LIST_ITEMS.value().into() {
            return self.fail(span, Trouble::Past(LIST_ITEMS));
        }
        self.work += count as u64;
        true
    }

    /// Moves a list to `start`, and drops all that was built above it.
    pub(super) fn settle(&mut self, list: Stretch, start: usize, span: &Span) {
        if list.start >= start {
            self.items.copy_within(list.start..list.end, start);
            self.items.truncate(start + list.len());
            return;
        }
        self.items.truncate(start);
        if self.has_room(list.len() as u128, span) {
            self.items.extend_from_within(list.start..list.end);
        }
    }

    /// The largest number of the position, at which endless sets stop.
    pub(super) fn largest(&self) -> i128 {
        let numbers = self.variables[..self.lists.len()].iter().chain(self.get(self.position));
        numbers.copied().max().unwrap_or(0)
    }
}
