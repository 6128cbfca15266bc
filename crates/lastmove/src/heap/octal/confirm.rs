//! Confirming a block of guesses: every rare value below a guess must be an option of its heap.
//!
//! `planes` tries the census's common parts on 64 heaps at a time, in ever longer runs, for as long
//! as that is quicker than searching. Each option that is still missing is then searched for. The
//! twin is a plain mex.

use std::ops::Range;

use super::census::{Census, SparseSpace};
use super::keys::Keys;
use super::moves::{Moves, has_split};
use super::planes::{BATCH, Word};
use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

/// Parts in the first run. Each later run is as long as all before it.
const FIRST_RUN: usize = 32;

/// The usual work of searching for an option that is left over.
const SEARCH_WORK: u64 = 100;

/// Splits searched before the census is asked: enough for all but the hardest values.
const SHORT_SEARCH: usize = 8192;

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

/// Confirms blocks that start past the census's heaps, and past the most that a move takes.
pub(super) struct Confirmer<'a> {
    moves: &'a Moves,
    census: &'a Census,
    space: &'a SparseSpace,
    /// For each value, how many smaller ones are rare where it is common.
    rare_below: Vec<u16>,
    isa: Isa,
}

impl<'a> Confirmer<'a> {
    pub(super) fn new(
        moves: &'a Moves,
        census: &'a Census,
        space: &'a SparseSpace,
        isa: Isa,
    ) -> Self {
        let mut seen = [0, 0];
        let below = |value| {
            let class = usize::from(space.mask.has_odd_bits(value));
            seen[class] += 1;
            seen[1 - class]
        };
        let rare_below = (0..census.bound() as u32).map(below).collect();
        Self { moves, census, space, rare_below, isa }
    }

    pub(super) fn confirm<T: Lane>(&self, items: &[T], block: Range<usize>) -> Verdict {
        let mut keys = Keys { first: block.start - self.space.farthest, ..Keys::default() };
        keys.catch_up(&items[..block.end], self.space.mask, self.isa);
        keys.resize(block.end + BATCH);
        let mut work = (keys.low.len() / 4 + 2 * block.len()) as u64;
        for first in block.clone().step_by(BATCH) {
            let guesses = &items[first..block.end.min(first + BATCH)];
            let mut needed = [0; BATCH];
            for (needed, guess) in needed.iter_mut().zip(guesses) {
                *needed = self.rare_below[guess.widen() as usize];
            }
            let doubt = self.isa.vectorize_wide(
                #[inline(always)]
                || self.confirm_batch(items, (&keys, first), &needed, &mut work),
            );
            if doubt.is_some() {
                return Verdict { doubt, work };
            }
        }
        Verdict { doubt: None, work }
    }

    /// The first heap from `first` on that lacks one of its `needed` least rare values.
    #[inline(always)]
    fn confirm_batch<T: Lane>(
        &self,
        items: &[T],
        (keys, first): (&Keys, usize),
        needed: &[u16; BATCH],
        work: &mut u64,
    ) -> Option<usize> {
        let most = needed.iter().fold(0, |most, &it| most.max(it));
        let mut doubt = None;
        for least in (0..most).step_by(64) {
            // A rank that is not needed counts as found.
            let mut found = [0; BATCH];
            for (found, needed) in found.iter_mut().zip(needed) {
                *found = u64::MAX.unbounded_shl(needed.saturating_sub(least).into());
            }
            let word =
                Word { keys, sum: first, high: (least / 64) as u8, ranks: (most - least).into() };
            let mut parts = self.space.parts.as_slice();
            let left = loop {
                let left = found.iter().map(|it| u64::from(it.count_zeros())).sum::<u64>();
                let run = (self.space.parts.len() - parts.len()).max(FIRST_RUN).min(parts.len());
                if run == 0 || left * SEARCH_WORK <= Word::work(word.ranks, run) {
                    break left;
                }
                word.mark(&mut found, &parts[..run], self.isa);
                (parts, *work) = (&parts[run..], *work + Word::work(word.ranks, run));
            };
            if left == 0 {
                continue;
            }
            let mut open =
                (0..BATCH).fold(0, |open, it| open | u64::from(found[it] != u64::MAX) << it);
            while let lane @ ..BATCH = open.trailing_zeros() as usize
                && doubt.is_none_or(|doubt| first + lane < doubt)
            {
                let (heap, bit) = (first + lane, found[lane].trailing_ones());
                let value = self.space.mask.value(least + bit as u16, false, heap);
                if !self.is_option(items, heap, T::narrow(value), work) {
                    doubt = Some(heap);
                }
                found[lane] |= 1 << bit;
                open ^= u64::from(found[lane] == u64::MAX) << lane;
            }
        }
        doubt
    }

    /// Whether a move from `heap` reaches this value. Gives up once `work` passes [`PATIENCE`].
    #[inline(never)]
    fn is_option<T: Lane>(&self, items: &[T], heap: usize, value: T, work: &mut u64) -> bool {
        let search = |parts: Range<usize>, work: &mut u64| {
            self.moves.sums(heap).any(|sum| {
                let end = parts.end.min(self.moves.parts_end(sum));
                has_split(self.isa, items, sum, parts.start..end, value, work)
            })
        };
        *work <= PATIENCE
            && (self.moves.leaving_one.iter().any(|amount| items[heap - amount] == value)
                || search(1..SHORT_SEARCH, work)
                || self.finds_listed_split(items, heap, value.widen() as usize, work)
                || search(SHORT_SEARCH..heap, work))
    }

    /// A hard value comes from a frequent partner and one of a few heaps that may lie anywhere.
    /// Tries those that the census lists, for a fraction of the cost of a whole search.
    fn finds_listed_split<T: Lane>(
        &self,
        items: &[T],
        heap: usize,
        value: usize,
        work: &mut u64,
    ) -> bool {
        let stop = *work + heap as u64 / 128;
        for &partner in &self.space.frequent {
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
