//! Finds the heaps of value 0, then those of value 1, and so on.
//!
//! A heap with no smaller value has value v unless a move reaches a heap of value v. With those
//! heaps in a bitmap, a few vector operations try an amount on a thousand heaps.
//!
//! Each value costs about heaps × amounts / 200 operations. The twin is a plain mex.

use std::ops::Range;

use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::heap::table::bitmap::{self, PADDING, Shifts, TILE, Tile};
use crate::heap::table::values::Values;

const WHAT: &str = "the sieve for Grundy values";

/// The sieve makes a pass for each value. Past this many, a mex for each heap is quicker.
const MOST_VALUES: u32 = 768;

/// Whether the sieve beats a mex for each of `heaps`, when the values so far reach `largest`.
pub(super) fn pays(amounts: &[usize], heaps: Range<usize>, largest: u32, budget: &Budget) -> bool {
    let near = amounts.partition_point(|&amount| amount < TILE);
    let bytes = (u64::from(largest) + 1) * heaps.end as u64 / 8;
    amounts.len() - near >= near.max(32)
        && heaps.len() >= TILE / 2
        && largest < MOST_VALUES
        && bytes <= budget.control().max_memory / 4
}

/// For each value, a bitmap of the heaps that have it.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    bitmaps: Vec<Vec<u8>>,
    /// How many heaps the bitmaps cover.
    pub(super) len: usize,
}

impl Sieve {
    /// The values of the heaps from the end of `known` to `end`, or to the first heap whose value
    /// is too large for the sieve. `amounts` ascend. After an error the sieve must be dropped.
    pub(super) fn values(
        &mut self,
        known: &Values,
        end: usize,
        amounts: &[usize],
        isa: Isa,
        budget: &Budget,
        meter: &mut Meter,
    ) -> Result<Vec<u32>> {
        let start = known.len();
        for heap in self.len..start {
            let bitmap = self.bitmap(known.get(heap), end, budget)?;
            bitmap::insert(bitmap, 8 * PADDING + heap);
        }
        meter.tick(4 * (end - self.len) as u64)?;
        self.len = end;

        let tiles = start / TILE..end.div_ceil(TILE);
        let mut open = budget.filled(WHAT, tiles.len() as u64, Tile::default())?;
        (start..end).for_each(|heap| open[heap / TILE - tiles.start].insert(heap % TILE));
        let mut shifts = Shifts::default();
        amounts.iter().for_each(|&amount| shifts.push(amount));
        let near = &amounts[..amounts.partition_point(|&amount| amount < TILE)];

        let mut found = budget.filled(WHAT, (end - start) as u64, MOST_VALUES)?;
        for value in 0..MOST_VALUES {
            if open.iter().all(Tile::is_empty) {
                break;
            }
            let bitmap = self.bitmap(value, end, budget)?;
            for (index, open) in tiles.clone().zip(&mut open).filter(|(_, open)| !open.is_empty()) {
                let mut free = *open;
                isa.vectorize(
                    #[inline(always)]
                    || shifts.remove_from(&mut free, bitmap, PADDING + index * TILE / 8),
                );
                meter.tick(shifts.work())?;
                while let Some(place) = free.pop_first() {
                    let heap = index * TILE + place;
                    found[heap - start] = value;
                    open.remove(place);
                    bitmap::insert(bitmap, 8 * PADDING + heap);
                    let reached = near.iter().map(|amount| place + amount);
                    reached.take_while(|&place| place < TILE).for_each(|place| free.remove(place));
                    meter.tick(16 + near.len() as u64)?;
                }
            }
        }
        found.truncate(found.iter().take_while(|&&value| value < MOST_VALUES).count());
        Ok(found)
    }

    /// The bitmap of `value`, with room for the heaps below `end`.
    fn bitmap(&mut self, value: u32, end: usize, budget: &Budget) -> Result<&mut [u8]> {
        if self.bitmaps.len() <= value as usize {
            self.bitmaps.resize(value as usize + 1, Vec::new());
        }
        let bytes = PADDING + end.div_ceil(TILE) * (TILE / 8);
        let all = self.bitmaps.len() as u128 * bytes as u128;
        let bitmap = &mut self.bitmaps[value as usize];
        if bitmap.capacity() < bytes {
            budget.check_memory(WHAT, all + all / 4)?;
            budget.reserve_exact(WHAT, bitmap, (bytes + bytes / 4) as u64)?;
        }
        bitmap.resize(bytes, 0);
        Ok(bitmap)
    }
}
