//! Who wins single heaps of a subtraction game, at one bit for each heap.
//!
//! A heap is lost unless a move reaches a lost one. The lost heaps so far are a bitmap, and shifting
//! it by an amount tries that move on a thousand heaps at once. The cost is about heaps × amounts /
//! 500 operations. The twin is the table of Grundy values.

use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::heap::table::bitmap::{self, PADDING, Shifts, TILE, Tile};

/// Heaps that are worked on together. Their tiles fit the first-level cache.
const BLOCK: usize = 256 * TILE;
/// Amounts that are tried on a whole block before the next ones, so that what they read stays in
/// the second-level cache.
const GROUP: usize = 96;
const SHIFT_WORK: u128 = 4;
const HEAP_WORK: u128 = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct LostHeaps {
    bitmap: Vec<u8>,
    /// How many heaps are settled: a whole number of tiles.
    len: usize,
}

impl LostHeaps {
    /// The length to ask for, to cover `heap`. There are 32 lengths to each doubling.
    pub(crate) fn len_for(heap: u64) -> u64 {
        let step = (TILE as u64).max(1 << (heap.max(32).ilog2() - 5));
        (heap / step + 1).saturating_mul(step)
    }

    /// The work for `len` heaps from the start, given the amounts below `len`.
    pub(crate) fn work(amounts: &[u64], len: u64) -> u128 {
        let tries: u128 = amounts.iter().map(|&amount| u128::from(len - amount)).sum();
        SHIFT_WORK * tries / TILE as u128 + HEAP_WORK * u128::from(len)
    }

    pub(crate) fn len(&self) -> u64 {
        self.len as u64
    }

    #[inline]
    pub(crate) fn contains(&self, heap: u64) -> bool {
        self.bitmap[PADDING + heap as usize / 8] >> (heap % 8) & 1 == 1
    }

    /// The first lost heap from `heap` on, or else the end.
    pub(crate) fn first_from(&self, heap: u64) -> u64 {
        let bytes = &self.bitmap[PADDING + heap as usize / 8..PADDING + self.len / 8];
        let mut later = bytes.iter().enumerate().map(|(index, &byte)| {
            (index, if index == 0 { byte >> (heap % 8) << (heap % 8) } else { byte })
        });
        later.find(|it| it.1 != 0).map_or(self.len(), |(index, byte)| {
            8 * (heap / 8 + index as u64) + u64::from(byte.trailing_zeros())
        })
    }

    /// Grows to `len` heaps, from [`len_for`](Self::len_for). `amounts` ascend. After an error it
    /// holds the blocks that were finished.
    pub(crate) fn extend(
        &mut self,
        len: u64,
        amounts: &[u64],
        misere: bool,
        budget: &Budget,
        meter: &mut Meter,
    ) -> Result<()> {
        budget.reserve_exact(
            "the sieve for lost heaps",
            &mut self.bitmap,
            PADDING as u64 + len / 8,
        )?;
        let (len, isa) = (len as usize, Isa::detect());
        // In misère play a heap with no move is won.
        let first = if misere { amounts.first().map_or(len, |&it| it as usize) } else { 0 };
        let below = |end: usize| amounts.partition_point(|&amount| amount < end as u64);
        let (near, mut shifts) = (Shifts::of(&amounts[..below(BLOCK)]), Vec::new());
        while self.len < len {
            let (start, end) = (self.len, len.min(self.len + BLOCK));
            self.bitmap.resize(PADDING + end / 8, 0);
            let mut open = vec![Tile::FULL; (end - start) / TILE];
            (start..first.min(end))
                .for_each(|heap| open[(heap - start) / TILE].remove(heap % TILE));
            let far = amounts[below(BLOCK)..below(end.max(BLOCK))].chunks(GROUP);
            shifts.pop();
            shifts.extend(far.skip(shifts.len()).map(Shifts::of));
            for group in &shifts {
                meter.tick(group.work() * open.len() as u64)?;
                isa.vectorize(
                    #[inline(always)]
                    || {
                        for (index, tile) in open.iter_mut().enumerate() {
                            group.remove_from(
                                tile,
                                &self.bitmap,
                                PADDING + (start + index * TILE) / 8,
                            );
                        }
                    },
                );
            }
            meter.tick((near.work() + TILE as u64) * open.len() as u64)?;
            for tile in open {
                isa.vectorize(
                    #[inline(always)]
                    || self.push_tile(tile, &near, &amounts[..below(TILE)]),
                );
            }
        }
        Ok(())
    }

    /// Settles the next tile, of which only the `open` heaps may still be lost.
    #[inline(always)]
    fn push_tile(&mut self, mut open: Tile, near: &Shifts, within_tile: &[u64]) {
        near.remove_from(&mut open, &self.bitmap, PADDING + self.len / 8);
        while let Some(place) = open.pop_first() {
            bitmap::insert(&mut self.bitmap, 8 * PADDING + self.len + place);
            let reached = within_tile.iter().map(|&amount| place + amount as usize);
            reached.take_while(|&place| place < TILE).for_each(|place| open.remove(place));
        }
        self.len += TILE;
    }
}
