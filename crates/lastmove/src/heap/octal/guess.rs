//! Guessing values from the rare heaps alone.
//!
//! The guess for a heap is the least common value that is not an option. It is right unless a
//! smaller rare value is missing too, which `confirm` decides. A heap costs one split for each rare
//! heap, and `planes` marks nearly all of those. The twin is a plain mex.

use std::ops::Range;

use super::census::{LARGEST_BOUND, SparseSpace};
use super::keys::{COMMON, Key, Keys};
use super::moves::Moves;
use super::planes::{BATCH, GROUP, Part, Word};
use crate::base::cpu::Isa;

/// Sums that are marked together with the rare heaps that are too small for a whole batch.
const FEW: usize = 8;

/// Guesses for heaps that lie more than [`Guesser::reach`] from the start.
pub(super) struct Guesser<'a> {
    moves: &'a Moves,
    space: &'a SparseSpace,
    /// How many ranks are marked: enough for every value so far.
    pub(super) ranks: usize,
    isa: Isa,
}

impl<'a> Guesser<'a> {
    /// Values stay below `bound`, and the largest so far has rank `top`.
    pub(super) fn new(
        moves: &'a Moves,
        space: &'a SparseSpace,
        (bound, top): (usize, usize),
        isa: Isa,
    ) -> Self {
        Self { moves, space, ranks: (top + 1).next_multiple_of(GROUP).min(bound / 2), isa }
    }

    /// How many values before a heap its guess reads. None of the last batch of them is rare.
    pub(super) fn reach(moves: &Moves, space: &SparseSpace) -> usize {
        moves.most_taken + BATCH + space.rare.last().map_or(0, |rare| rare.heap)
    }

    pub(super) fn work_per_heap(&self) -> u64 {
        let (rare, moves) = (&self.space.rare, self.moves);
        let near = rare.partition_point(|rare| rare.heap < BATCH);
        let words = (0..self.ranks).step_by(64);
        let far: u64 = words.map(|first| Word::work(self.ranks - first, rare.len() - near)).sum();
        (8 + near + moves.leaving_one.len() + moves.leaving_two.len()) as u64 + far / BATCH as u64
    }

    /// Adds guesses to `keys` up to heap `end`, or until it is told to stop. It also stops at a
    /// heap that has all the marked ranks as options.
    pub(super) fn extend(&self, keys: &mut Keys, end: usize, is_stopped: &dyn Fn() -> bool) {
        match self.ranks {
            _ if keys.end() >= end => {}
            ..=64 => self.extend_with::<1>(keys, end, is_stopped),
            65..=128 => self.extend_with::<2>(keys, end, is_stopped),
            129..=256 => self.extend_with::<4>(keys, end, is_stopped),
            _ => self.extend_with::<{ LARGEST_BOUND / 128 }>(keys, end, is_stopped),
        }
    }

    fn extend_with<const WORDS: usize>(
        &self,
        keys: &mut Keys,
        end: usize,
        is_stopped: &dyn Fn() -> bool,
    ) {
        let (mask, amounts) = (self.space.mask, &self.moves.leaving_two);
        let (Some(&least), Some(&most)) = (amounts.first(), amounts.last()) else { return };
        let rare = self.space.rare.iter();
        let parts: Vec<_> =
            rare.map(|it| Part::new(it.heap, Key::of(it.value, it.heap, mask))).collect();
        // Sums are marked together only with the parts whose partners are all guessed by then.
        let (near, far) = parts.split_at(parts.partition_point(|part| part.distance < BATCH));
        let (next, near) = near.split_at(near.partition_point(|part| part.distance < FEW));
        let takes = self.moves.leaving_one.iter().filter(|&&amount| !mask.changes_class(amount));
        let mut splits = Splits::<WORDS> {
            sets: vec![[0; WORDS]; most - least + BATCH],
            near,
            next,
            earlier: amounts[1..].iter().map(|amount| amount - least).collect(),
            takes: takes.copied().collect(),
            least,
            ranks: self.ranks,
        };
        for sum in (keys.end() - most..end - least).step_by(BATCH) {
            splits.sets.copy_within(BATCH.., 0);
            for (word, first) in (0..self.ranks).step_by(64).enumerate() {
                let (high, ranks) = (COMMON | word as u8, self.ranks - first);
                let mut marked = [0; BATCH];
                Word { keys, sum, high, ranks }.mark(&mut marked, far, self.isa);
                let sets = splits.sets[most - least..].iter_mut();
                sets.zip(marked).for_each(|(set, marked)| set[word] = marked);
            }
            let (known, heaps) = (keys.end(), sum + least..end.min(sum + least + BATCH));
            keys.resize(known.max(heaps.end));
            let unguessed = self.isa.vectorize_wide(
                #[inline(always)]
                || splits.finish(keys, known, heaps),
            );
            if let Some(heap) = unguessed {
                return keys.resize(heap);
            }
            if is_stopped() {
                return;
            }
        }
    }
}

/// The part of guessing that goes through a batch in order.
struct Splits<'a, const WORDS: usize> {
    /// The common ranks among the splits of the batch's sums, after those of the sums before it
    /// that its heaps may leave.
    sets: Vec<[u64; WORDS]>,
    /// The rare heaps below [`BATCH`] and from [`FEW`], and those below that.
    near: &'a [Part],
    next: &'a [Part],
    /// The least amount that a split takes, and how much more the others take.
    least: usize,
    earlier: Vec<usize>,
    /// The amounts that leave one heap of the same class.
    takes: Vec<usize>,
    ranks: usize,
}

impl<const WORDS: usize> Splits<'_, WORDS> {
    /// Adds the splits with a small part, and guesses each heap from `known` on. Gives the heap
    /// that has no guess, if one has none. Every partner here is common, so every option is.
    #[inline(always)]
    fn finish(&mut self, keys: &mut Keys, known: usize, heaps: Range<usize>) -> Option<usize> {
        let (sets, low) = (self.sets.as_mut_slice(), keys.low.as_mut_slice());
        let high = &mut keys.high[..low.len()];
        let add = |set: &mut [u64; WORDS], low: u8, high: u8| {
            for (word, bits) in set.iter_mut().enumerate() {
                *bits |= u64::from(usize::from(high) % WORDS == word) << (low % 64);
            }
        };
        let span = sets.len() - BATCH;
        for (lane, heap) in heaps.enumerate() {
            let (place, own) = (heap - keys.first, span + lane);
            let sum = place - self.least;
            if lane % FEW == 0 {
                let marked = mark_few::<WORDS>((low, high), sum, self.near);
                // Keeps the marking in vector code.
                let marked = std::hint::black_box(&marked);
                for (at, set) in sets[own..own + FEW].iter_mut().enumerate() {
                    (0..WORDS).for_each(|word| set[word] |= marked[word][at]);
                }
            }
            let mut options = sets[own];
            for part in self.next.iter().rev() {
                let (partner, key) = (sum - part.distance, part.key());
                add(&mut options, low[partner] ^ key.low, high[partner] ^ key.high);
            }
            sets[own] = options;
            if heap < known {
                continue;
            }
            for earlier in &self.earlier {
                (0..WORDS).for_each(|word| options[word] |= sets[own - earlier][word]);
            }
            for amount in &self.takes {
                add(&mut options, low[place - amount], high[place - amount]);
            }
            let rank = options.iter().rev().fold(0, |later, bits| match bits.trailing_ones() {
                64 => 64 + later,
                bit => bit as usize,
            });
            if rank >= self.ranks {
                return Some(heap);
            }
            (low[place], high[place]) = (rank as u8 % 64, COMMON | (rank / 64) as u8);
        }
        None
    }
}

/// Each word of the sets of a few sums, from the one at place `sum` of the keys' two rows.
#[inline(always)]
fn mark_few<const WORDS: usize>(
    (low, high): (&[u8], &[u8]),
    sum: usize,
    parts: &[Part],
) -> [[u64; FEW]; WORDS] {
    let mut marked = [[0; FEW]; WORDS];
    for part in parts {
        // Keeps the compiler from putting the parts in the lanes in place of the sums.
        let part = std::hint::black_box(part);
        let splits = |row: &[u8], byte: u8| {
            let partners = row[sum - part.distance..].first_chunk().expect("they are guessed");
            let bytes = u64::from_le_bytes(*partners) ^ u64::from_le_bytes([byte; FEW]);
            std::array::from_fn::<_, FEW, _>(|at| bytes >> (8 * at))
        };
        let (low, high) = (splits(low, part.key().low), splits(high, part.key().high));
        for (word, marked) in marked.iter_mut().enumerate() {
            for at in 0..FEW {
                marked[at] |= u64::from(high[at] as usize % WORDS == word) << (low[at] % 64);
            }
        }
    }
    marked
}
