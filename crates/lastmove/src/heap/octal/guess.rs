//! Guessing values from the rare heaps alone.
//!
//! The guess for a heap is the least common value that is not an option. It is right unless a
//! smaller rare value is missing too, which `confirm` decides.

use super::census::{Rare, SparseSpace};
use super::commons::{Commons, Set};
use super::moves::Moves;
use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

/// The largest bound on values that a guess handles. Past it, heaps go one at a time.
pub(super) const LARGEST_BOUND: usize = 1024;

/// Sums that are marked together, so that a rare heap is fetched once for them all.
const BATCH: usize = 16;

/// Sets that fit in registers together.
const LANES: usize = 8;

/// Rare heaps whose splits are worked out before any is marked.
const CHUNK: usize = 64;

/// Guesses for heaps that lie more than [`Guesser::reach`] from the start.
pub(super) struct Guesser<'a> {
    pub(super) moves: &'a Moves,
    pub(super) space: &'a SparseSpace,
    pub(super) bound: usize,
    pub(super) isa: Isa,
}

impl Guesser<'_> {
    /// How many values before a heap its guess reads.
    pub(super) fn reach(&self) -> usize {
        self.moves.most_taken + self.space.rare.last().map_or(0, |rare| rare.heap)
    }

    pub(super) fn work_per_heap(&self) -> u64 {
        let amounts = self.moves.leaving_one.len() + self.moves.leaving_two.len();
        let options = (self.space.rare.len() + amounts) as u64;
        24 + options * (512 + self.bound as u64) / 1024
    }

    /// Appends `count` guesses to `items`, which starts at heap `first`. It stops early at a heap
    /// that has every common value below the bound as an option.
    pub(super) fn extend<T: Lane>(&self, items: &mut Vec<T>, first: usize, count: usize) {
        match self.bound {
            ..=128 => self.extend_with::<T, 1>(items, first, count),
            129..=256 => self.extend_with::<T, 2>(items, first, count),
            257..=512 => self.extend_with::<T, 4>(items, first, count),
            _ => self.extend_with::<T, { LARGEST_BOUND / 128 }>(items, first, count),
        }
    }

    fn extend_with<T: Lane, const WORDS: usize>(
        &self,
        items: &mut Vec<T>,
        first: usize,
        count: usize,
    ) {
        let Moves { leaving_one, leaving_two, .. } = self.moves;
        let (Some(least), Some(most)) = (leaving_two.first(), leaving_two.last()) else { return };
        let mask = self.space.mask;
        let commons = Commons::<WORDS>::new(mask, self.bound);
        // Heaps and sums count from `first` here.
        let flip_at = |heap: usize| mask.flip_at(first + heap);
        // The partner of a near rare heap may be in the same batch, and so not yet guessed.
        let rare = &self.space.rare;
        let (near, far) = rare.split_at(rare.partition_point(|rare| rare.heap < BATCH));

        // The common values among the splits of recent sums, and of the rest of their batch.
        let span = most - least;
        let mut splits = vec![Set::EMPTY; span + BATCH];
        let mut keys = [[0; BATCH]; CHUNK];
        let (start, end) = (items.len(), items.len() + count);
        for batch in (start - most..end - least).step_by(BATCH) {
            splits.copy_within(BATCH.., 0);
            let flips = std::array::from_fn(|lane| flip_at(batch + least + lane) as u16);
            self.isa.vectorize(
                #[inline(always)]
                || mark_batch(&mut splits[span..], items, batch, far, &commons, flips, &mut keys),
            );
            for (lane, sum) in (batch..end - least).take(BATCH).enumerate() {
                let (heap, flip) = (sum + least, u32::from(flips[lane]));
                let mut options = splits[span + lane];
                for rare in near {
                    options.add(commons.set_of(rare.value ^ items[sum - rare.heap].widen() ^ flip));
                }
                splits[span + lane] = options;
                if heap < start {
                    continue;
                }
                for amount in &leaving_two[1..] {
                    options.add(splits[lane + most - amount]);
                }
                for amount in leaving_one {
                    options.add(commons.set_of(items[heap - amount].widen() ^ flip));
                }
                let Some(guess) = commons.least_outside(options) else { return };
                items.push(T::narrow(guess ^ flip));
            }
        }
    }
}

/// Finds, for each of the sums from `sum` on, the common values of its splits with a part in `rare`.
///
/// Nearly all the time goes here. Vector code works out the splits' values, and then each costs
/// two instructions, as the sets stay in registers.
#[inline(always)]
fn mark_batch<T: Lane, const WORDS: usize>(
    sets: &mut [Set<WORDS>],
    items: &[T],
    sum: usize,
    rare: &[Rare],
    commons: &Commons<WORDS>,
    flips: [u16; BATCH],
    keys: &mut [[u16; BATCH]; CHUNK],
) {
    sets.fill(Set::EMPTY);
    for rare in rare.chunks(CHUNK) {
        for (keys, rare) in keys.iter_mut().zip(rare) {
            let partners = &items[sum - rare.heap..][..BATCH];
            *keys = std::array::from_fn(|lane| {
                Commons::<WORDS>::key(
                    partners[lane].widen() as u16 ^ rare.value as u16 ^ flips[lane],
                )
            });
        }
        for (group, sets) in sets.as_chunks_mut::<LANES>().0[..BATCH / LANES].iter_mut().enumerate()
        {
            let mut held = *sets;
            for keys in &keys[..rare.len()] {
                for lane in 0..LANES {
                    held[lane].add(commons.set_at(keys[LANES * group + lane]));
                }
            }
            *sets = held;
        }
    }
}
