//! Grundy values in the form in which splits are marked: a class, and a rank within that class.
//!
//! The xor of two parts' keys is the key of their split at every heap. So the heaps' parity, which
//! the mask may depend on, matters only when a value becomes a key and back.

use std::ops::Range;

use super::mask::Mask;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

/// The bit of a key's high byte that says that the value is common.
pub(super) const COMMON: u8 = 0x80;

/// A set of ranks is a row of 64-bit words. `low` is a rank's bit there, and `high` is its word,
/// with [`COMMON`] on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) low: u8,
    pub(super) high: u8,
}

impl Key {
    /// The value must be below 2^14.
    #[inline(always)]
    pub(super) fn of(value: u32, heap: usize, mask: Mask) -> Self {
        let rank = mask.rank(value as u16);
        let class = if mask.is_common(value, heap) { COMMON } else { 0 };
        Self { low: rank as u8 % 64, high: (rank / 64) as u8 | class }
    }

    #[inline(always)]
    pub(super) fn rank(self) -> usize {
        64 * usize::from(self.high & !COMMON) + usize::from(self.low)
    }
}

/// The keys of the heaps from `first` on, with each of their two bytes in a row of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys {
    pub(super) first: usize,
    pub(super) low: Vec<u8>,
    pub(super) high: Vec<u8>,
}

impl Keys {
    pub(super) fn restart_at(&mut self, first: usize) {
        self.resize(self.first);
        self.first = first;
    }

    /// The heap after the last.
    #[inline(always)]
    pub(super) fn end(&self) -> usize {
        self.first + self.low.len()
    }

    pub(super) fn range(&self, heaps: Range<usize>) -> impl Iterator<Item = Key> {
        let places = heaps.start - self.first..heaps.end - self.first;
        self.low[places.clone()]
            .iter()
            .zip(&self.high[places])
            .map(|(&low, &high)| Key { low, high })
    }

    /// Cuts them off before heap `end`, or pads them up to it.
    pub(super) fn resize(&mut self, end: usize) {
        [&mut self.low, &mut self.high].into_iter().for_each(|it| it.resize(end - self.first, 0));
    }

    /// Makes room for the heaps before `end`.
    pub(super) fn reserve(&mut self, end: usize, budget: &Budget) -> Result<()> {
        let len = (end - self.first) as u64;
        [&mut self.low, &mut self.high]
            .into_iter()
            .try_for_each(|row| budget.reserve_exact("the guesses", row, len))
    }

    pub(super) fn forget_before(&mut self, heap: usize) {
        [&mut self.low, &mut self.high]
            .into_iter()
            .for_each(|it| _ = it.drain(..heap - self.first));
        self.first = heap;
    }

    /// Adds the keys of the further heaps that `items` has.
    pub(super) fn catch_up<T: Lane>(&mut self, items: &[T], mask: Mask, isa: Isa) {
        let (start, had) = (self.end(), self.low.len());
        self.resize(items.len());
        let rows = self.low[had..].iter_mut().zip(&mut self.high[had..]);
        isa.vectorize_wide(
            #[inline(always)]
            || {
                for (place, ((low, high), item)) in rows.zip(&items[start..]).enumerate() {
                    Key { low: *low, high: *high } = Key::of(item.widen(), start + place, mask);
                }
            },
        );
    }
}
