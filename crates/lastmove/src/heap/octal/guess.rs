//! Guessing values from the rare heaps alone.
//!
//! The guess for a heap is the least common value that is not an option. It is right unless a
//! smaller rare value is missing too, which `confirm` decides.

use super::census::{Rare, SparseSpace};
use super::moves::Moves;
use crate::heap::values::Lane;

/// The largest bound on values that a guess handles. Past it, heaps go one at a time.
pub(super) const LARGEST_BOUND: usize = 2048;

/// Sums that are marked together, so that a rare heap is fetched once for them all.
const BATCH: usize = 8;

/// Guesses for heaps that lie more than [`Guesser::reach`] from the start.
pub(super) struct Guesser<'a> {
    pub(super) moves: &'a Moves,
    pub(super) space: &'a SparseSpace,
    pub(super) bound: usize,
}

/// A set of values below 64·`WORDS`.
type Set<const WORDS: usize> = [u64; WORDS];

impl Guesser<'_> {
    /// How many values before a heap its guess reads.
    pub(super) fn reach(&self) -> usize {
        self.moves.most_taken + self.space.rare.last().map_or(0, |rare| rare.heap)
    }

    pub(super) fn work_per_heap(&self) -> u64 {
        let amounts = self.moves.leaving_one.len() + self.moves.leaving_two.len();
        (16 + self.space.rare.len() * 2 / 3 + self.bound / 8 + amounts * (1 + self.bound / 256))
            as u64
    }

    /// Appends `count` guesses to `items`, which starts at heap `first`. It stops early at a heap
    /// that has every common value below the bound as an option.
    pub(super) fn extend<T: Lane>(&self, items: &mut Vec<T>, first: usize, count: usize) {
        match self.bound {
            ..=64 => self.extend_with::<T, 1>(items, first, count),
            ..=128 => self.extend_with::<T, 2>(items, first, count),
            ..=256 => self.extend_with::<T, 4>(items, first, count),
            ..=512 => self.extend_with::<T, 8>(items, first, count),
            _ => self.extend_with::<T, { LARGEST_BOUND / 64 }>(items, first, count),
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
        let common = [0, 1].map(|parity| self.common_values::<WORDS>(first + parity));
        // The partner of a near rare heap may be in the same batch, and so not yet guessed.
        let rare = &self.space.rare;
        let (near, far) = rare.split_at(rare.partition_point(|rare| rare.heap < BATCH));

        // A ring of the values of recent sums' splits. Heaps and sums count from `first` here.
        let ring = (most - least + BATCH).next_power_of_two();
        let mut splits = vec![[0; WORDS]; ring];
        let (start, first_sum) = (items.len(), items.len() - most);
        let mut sum = first_sum;
        for heap in start..start + count {
            while sum <= heap - least {
                if (sum - first_sum).is_multiple_of(BATCH) {
                    for (lane, set) in split_batch(items, sum, far).into_iter().enumerate() {
                        splits[(sum + lane) & (ring - 1)] = set;
                    }
                }
                let mut set = splits[sum & (ring - 1)];
                for rare in near {
                    insert(&mut set, rare.value ^ items[sum - rare.heap].widen());
                }
                splits[sum & (ring - 1)] = set;
                sum += 1;
            }
            let mut options = [0; WORDS];
            for amount in leaving_two {
                let set = &splits[(heap - amount) & (ring - 1)];
                options.iter_mut().zip(set).for_each(|(option, split)| *option |= split);
            }
            for amount in leaving_one {
                insert(&mut options, items[heap - amount].widen());
            }
            let Some(guess) = least_outside(&common[heap % 2], &options) else { return };
            items.push(T::narrow(guess));
        }
    }

    fn common_values<const WORDS: usize>(&self, heap: usize) -> Set<WORDS> {
        let mut set = [0; WORDS];
        let common = (0..self.bound as u32).filter(|&value| self.space.mask.is_common(value, heap));
        common.for_each(|value| insert(&mut set, value));
        set
    }
}

/// For each of the sums from `sum` on, the values of its splits with a part in `rare`.
///
/// Nearly all the time goes here. A byte per value makes each split one store, where a bit per
/// value would make it wait for the split before.
#[inline(never)]
fn split_batch<T: Lane, const WORDS: usize>(
    items: &[T],
    sum: usize,
    rare: &[Rare],
) -> [Set<WORDS>; BATCH] {
    let mut rows = [[[0_u8; 64]; WORDS]; BATCH];
    for rare in rare {
        let partners = &items[sum - rare.heap..][..BATCH];
        for (row, partner) in rows.iter_mut().zip(partners) {
            row.as_flattened_mut()[(partner.widen() ^ rare.value) as usize % (64 * WORDS)] = 1;
        }
    }
    std::array::from_fn(|lane| std::array::from_fn(|word| packed(&rows[lane][word])))
}

/// One bit for each byte, all of which are 0 or 1.
#[inline]
fn packed(flags: &[u8; 64]) -> u64 {
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
}

#[inline]
fn insert<const WORDS: usize>(set: &mut Set<WORDS>, value: u32) {
    set[value as usize / 64 % WORDS] |= 1 << (value % 64);
}

#[inline]
fn least_outside<const WORDS: usize>(set: &Set<WORDS>, taken: &Set<WORDS>) -> Option<u32> {
    (0..WORDS).find_map(|word| {
        let free = set[word] & !taken[word];
        (free != 0).then(|| 64 * word as u32 + free.trailing_zeros())
    })
}
