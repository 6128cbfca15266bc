//! Confirming a block of guesses: every rare value below a guess must be an option of its heap.
//!
//! Take a small heap with value x. It shows the option v at every heap that lies the right
//! distance past a heap with value x ⊕ v, so one shifted bitmap of that *partner* value settles v
//! for a share of the whole block. The few heaps left over are searched one by one.

use std::ops::Range;

use super::census::Census;
use super::mask::Mask;
use super::moves::{Moves, has_split};
use crate::cpu::Isa;
use crate::heap::values::Lane;

/// The largest part that is tried by bitmap. Each block makes bitmaps for this many more heaps.
const LARGEST_PART: usize = 4096;

/// Shifted bitmaps between two counts of the heaps left.
const ROUND: usize = 8;

/// Splits searched before the census is asked: enough for all but the hardest values.
const SHORT_SEARCH: usize = 1024;

/// Work after which a block searches no more, so that an interruption never waits long.
const PATIENCE: u64 = 1 << 26;

/// The outcome for one block, which depends on nothing but the values and the census.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The first heap that was not confirmed. If the values before the block are right, so are
    /// all before this one.
    pub(super) doubt: Option<usize>,
    pub(super) work: u64,
}

/// Confirms blocks that start past twice the most that a move takes.
pub(super) struct Confirmer<'a> {
    pub(super) moves: &'a Moves,
    pub(super) census: &'a Census,
    pub(super) mask: Mask,
    pub(super) isa: Isa,
}

impl Confirmer<'_> {
    pub(super) fn confirm<T: Lane>(&self, items: &[T], block: Range<usize>) -> Verdict {
        self.isa.vectorize(
            #[inline(always)]
            || self.confirm_inline(items, block),
        )
    }

    #[inline(always)]
    fn confirm_inline<T: Lane>(&self, items: &[T], block: Range<usize>) -> Verdict {
        let bound = self.census.bound();
        let bitmaps = Bitmaps::new(items, block.clone(), self.moves.most_taken, bound);
        let mut verdict = Verdict { doubt: None, work: bitmaps.work() };
        // Bit i stands for heap `block.start + i`.
        let mut above = vec![0; block.len().div_ceil(64)];
        let mut open = above.clone();
        for value in (0..bound - 1).rev() {
            bitmaps.add_to(&mut above, value + 1);
            let rare_at = self.heaps_where_rare(value, block.start);
            open.iter_mut().zip(&above).for_each(|(open, above)| *open = above & rare_at);
            if rare_at == 0 || count(&open) == 0 {
                continue;
            }
            verdict.work += self.settle_by_bitmaps(&mut open, value, &bitmaps);

            let end = verdict.doubt.unwrap_or(block.end);
            let mut left = ones(&open).map(|bit| block.start + bit).take_while(|&heap| heap < end);
            let work = &mut verdict.work;
            let doubt = left.find(|&heap| !self.finds_split(items, heap, value, &bitmaps, work));
            verdict.doubt = doubt.or(verdict.doubt);
        }
        verdict
    }

    /// A bit for each of the 64 heaps from `first` at which `value` is rare.
    fn heaps_where_rare(&self, value: usize, first: usize) -> u64 {
        const EVERY_OTHER: u64 = u64::MAX / 3;
        let rare = |bit: &usize| !self.mask.is_common(value as u32, first + bit);
        (0..2).filter(rare).map(|bit| EVERY_OTHER << bit).sum()
    }

    /// Clears from `open` heaps that have the option `value`: all that have it without a split,
    /// and others while that is quicker than searching. Gives the work.
    #[inline(always)]
    fn settle_by_bitmaps(&self, open: &mut [u64], value: usize, bitmaps: &Bitmaps) -> u64 {
        let pass = 8 + open.len() as u64 / 2;
        let mut work = pass * (2 + self.moves.leaving_one.len() as u64);
        for &amount in &self.moves.leaving_one {
            bitmaps.remove_from(open, value, amount);
        }
        let mut left = count(open);
        for &(share, partner) in &bitmaps.by_share {
            let parts = self.census.examples(value ^ partner);
            let parts = &parts[..parts.partition_point(|&part| part <= bitmaps.largest_part)];
            for parts in parts.chunks(ROUND) {
                // A pass settles `share` in 1024 of those left, and a search costs about 64.
                if left * share / 16 < pass {
                    return work;
                }
                for part in parts {
                    for amount in &self.moves.leaving_two {
                        bitmaps.remove_from(open, partner, part + amount);
                    }
                }
                work += pass * (1 + parts.len() * self.moves.leaving_two.len()) as u64;
                // In a periodic stretch, a partner may never reach the heaps that are left.
                if std::mem::replace(&mut left, count(open)) == left {
                    break;
                }
            }
        }
        work
    }

    /// Whether a split of `heap` has this value. Gives up once `work` passes [`PATIENCE`].
    fn finds_split<T: Lane>(
        &self,
        items: &[T],
        heap: usize,
        value: usize,
        bitmaps: &Bitmaps,
        work: &mut u64,
    ) -> bool {
        let search = |parts: Range<usize>, work: &mut u64| {
            self.moves.sums(heap).any(|sum| {
                let parts = parts.start..parts.end.min(self.moves.parts_end(sum));
                has_split(self.isa, items, sum, parts, T::narrow(value as u32), work)
            })
        };
        *work <= PATIENCE
            && (search(1..1 + SHORT_SEARCH, work)
                || self.finds_listed_split(items, heap, value, bitmaps, work)
                || search(1 + SHORT_SEARCH..heap, work))
    }

    /// A hard value comes from a frequent partner and one of a few heaps that may lie anywhere.
    /// Tries those that the census lists, for a fraction of the cost of a whole search.
    fn finds_listed_split<T: Lane>(
        &self,
        items: &[T],
        heap: usize,
        value: usize,
        bitmaps: &Bitmaps,
        work: &mut u64,
    ) -> bool {
        let stop = *work + heap as u64 / 128;
        for &(_, partner) in &bitmaps.by_share {
            for &part in self.census.examples(value ^ partner) {
                *work += 2 * self.moves.leaving_two.len() as u64;
                let mut sums = self.moves.sums(heap).filter(|&sum| self.moves.is_part(part, sum));
                if sums.any(|sum| items[sum - part].widen() as usize == partner) {
                    return true;
                }
            }
            if *work > stop {
                break;
            }
        }
        false
    }
}

/// For each value, a bit for each heap in a block and a margin before it.
struct Bitmaps {
    words: Vec<u64>,
    words_per_value: usize,
    margin_words: usize,
    /// Parts up to this size have their partners in the margin, and are smaller than them.
    largest_part: usize,
    /// The values that occur, each after its share of the heaps in 1024ths, the largest first.
    by_share: Vec<(u64, usize)>,
}

impl Bitmaps {
    #[inline(always)]
    fn new<T: Lane>(items: &[T], block: Range<usize>, most_taken: usize, bound: usize) -> Self {
        let largest_part =
            LARGEST_PART.min(2 * block.len()).min((block.start - most_taken - 1) / 2);
        let margin = largest_part + most_taken;
        let margin_words = margin.div_ceil(64);
        // A shifted read takes one word more.
        let words_per_value = margin_words + block.len().div_ceil(64) + 1;
        let mut words = vec![0; bound * words_per_value];
        let window = &items[block.start - margin..block.end];
        for (bit, item) in (64 * margin_words - margin..).zip(window) {
            words[item.widen() as usize * words_per_value + bit / 64] |= 1 << (bit % 64);
        }
        let mut by_share = Vec::new();
        for (value, row) in words.chunks_exact(words_per_value).enumerate() {
            by_share.push(((1024 * count(row)).div_ceil(window.len() as u64), value));
        }
        by_share.retain(|&(share, _)| share > 0);
        by_share.sort_unstable_by(|a, b| b.cmp(a));
        Self { words, words_per_value, margin_words, largest_part, by_share }
    }

    fn work(&self) -> u64 {
        (2 * self.words.len() + 128 * self.words_per_value) as u64
    }

    /// Sets the bits of the block's heaps that have this value.
    #[inline(always)]
    fn add_to(&self, heaps: &mut [u64], value: usize) {
        let row = &self.words[value * self.words_per_value + self.margin_words..];
        heaps.iter_mut().zip(row).for_each(|(heaps, word)| *heaps |= word);
    }

    /// Clears the bits of the block's heaps that lie `distance` past a heap with this value.
    #[inline(always)]
    fn remove_from(&self, heaps: &mut [u64], value: usize, distance: usize) {
        let first = 64 * self.margin_words - distance;
        let row = &self.words[value * self.words_per_value + first / 64..][..=heaps.len()];
        let shift = first % 64;
        for ((heaps, low), high) in heaps.iter_mut().zip(row).zip(&row[1..]) {
            *heaps &= !(low >> shift | high << 1 << (63 - shift));
        }
    }
}

#[inline(always)]
fn count(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The places of the bits that are set, ascending.
fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}
