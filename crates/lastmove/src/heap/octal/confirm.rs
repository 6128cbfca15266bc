//! Confirming a block of guesses: every rare value below a guess must be an option of its heap.
//!
//! Take a small heap with value x. It shows the option v at every heap that lies the right
//! distance past a heap with value x ⊕ v, so one shifted bitmap of that *partner* value settles v
//! for a share of the whole block. The few heaps left over are searched one by one.

use std::ops::Range;

use super::census::Census;
use super::mask::Mask;
use super::moves::{Moves, has_split};
use super::window::{Partner, Window};
use crate::base::cpu::Isa;
use crate::heap::table::bitmap::{Shifts, TILE, Tile};
use crate::heap::table::values::Lane;

/// Parts that the most frequent partner is tried with in the first round. Others get fewer, by
/// their share, and each round doubles them all. Heaps with one value come in clusters, so many
/// partners with a few parts each settle far more than one partner with many.
const FIRST_QUOTA: usize = 8;
const ROUNDS: u32 = 9;

/// The usual work of searching for the option of a heap that is left over.
const SEARCH_WORK: u64 = 100;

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
        let window = Window::new(items, block.clone(), self.moves.most_taken, self.census.bound());
        let mut verdict = Verdict { doubt: None, work: window.work() };
        // The block's heaps whose guess is above `value`, and those not yet known to have it.
        let mut above = vec![Tile::default(); block.len().div_ceil(TILE)];
        let mut open = above.clone();
        let mut shifts = Shifts::default();
        for value in (0..window.largest_value()).rev() {
            window.add_heaps(&mut above, value + 1);
            let rare_at = self.heaps_where_rare(value, block.start);
            if rare_at == 0 {
                continue;
            }
            open.iter_mut().zip(&above).for_each(|(open, above)| *open = above.masked(rare_at));
            verdict.work += self.settle_by_shifts(&mut open, value, &window, &mut shifts);

            for (first, open) in block.clone().step_by(TILE).zip(&mut open) {
                while let Some(heap) = open.pop_first().map(|place| first + place)
                    && verdict.doubt.is_none_or(|doubt| heap < doubt)
                {
                    if !self.finds_split(items, heap, value, &window, &mut verdict.work) {
                        verdict.doubt = Some(heap);
                    }
                }
            }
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
    fn settle_by_shifts(
        &self,
        open: &mut [Tile],
        value: usize,
        window: &Window,
        shifts: &mut Shifts,
    ) -> u64 {
        let mut work = 16 * open.len() as u64;
        let quota = |partner: &Partner, round: u32| partner.portion_of(FIRST_QUOTA << round >> 1);
        for round in 1..=ROUNDS {
            if open.iter().all(Tile::is_empty) {
                break;
            }
            shifts.clear();
            if round == 1 {
                self.moves.leaving_one.iter().for_each(|&amount| window.aim(shifts, value, amount));
            }
            for partner in window.partners() {
                let tried = if round == 1 { 0 } else { quota(partner, round - 1) };
                let parts = self.census.examples(value ^ partner.value);
                let parts = parts.get(tried..parts.len().min(quota(partner, round))).unwrap_or(&[]);
                for part in parts.iter().take_while(|&&part| part <= window.largest_part()) {
                    for amount in &self.moves.leaving_two {
                        window.aim(shifts, partner.value, part + amount);
                    }
                }
            }
            work += shifts.work() + 4 * window.partners().len() as u64;
            let mut any_tried = false;
            for (index, tile) in open.iter_mut().enumerate() {
                // The first round also has the moves that do not split, which no search finds.
                let left = tile.len();
                if left * SEARCH_WORK > shifts.work() || (round == 1 && left > 0) {
                    window.remove_aimed(tile, index, shifts);
                    work += shifts.work();
                    any_tried = true;
                }
            }
            if !any_tried {
                break;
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
        window: &Window,
        work: &mut u64,
    ) -> bool {
        let search = |parts: Range<usize>, work: &mut u64| {
            self.moves.sums(heap).any(|sum| {
                let parts = parts.start..parts.end.min(self.moves.parts_end(sum));
                has_split(self.isa, items, sum, parts, T::narrow(value as u32), work)
            })
        };
        // The bitmaps have tried the best of the smaller parts.
        let untried = window.largest_part() + 1;
        *work <= PATIENCE
            && (search(untried..untried + SHORT_SEARCH, work)
                || self.finds_listed_split(items, heap, value, window, work)
                || search(1..heap, work))
    }

    /// A hard value comes from a frequent partner and one of a few heaps that may lie anywhere.
    /// Tries those that the census lists, for a fraction of the cost of a whole search.
    fn finds_listed_split<T: Lane>(
        &self,
        items: &[T],
        heap: usize,
        value: usize,
        window: &Window,
        work: &mut u64,
    ) -> bool {
        let stop = *work + heap as u64 / 128;
        for partner in window.partners().iter().map(|partner| partner.value) {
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
