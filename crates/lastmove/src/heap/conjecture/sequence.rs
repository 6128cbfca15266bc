//! The numbers in which a pattern is sought.

use crate::heap::table::values::Values;

/// Grundy values, or 0 where the first player loses and 1 elsewhere.
#[derive(Clone, Copy)]
pub(super) struct Sequence<'a> {
    pub(super) values: &'a Values,
    pub(super) of_outcomes: bool,
}

impl Sequence<'_> {
    #[inline]
    pub(super) fn at(self, heap: usize) -> i64 {
        let value = self.values.get(heap);
        if self.of_outcomes { (value != 0).into() } else { value.into() }
    }

    pub(super) fn len(self) -> usize {
        self.values.len()
    }

    /// How many heaps a guess may look at.
    pub(super) fn fitted_len(self) -> usize {
        self.len() / 2
    }
}
