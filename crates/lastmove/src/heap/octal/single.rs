//! The exact value of one heap, for any game, with or without a sparse space.
//!
//! Marking the value of one split costs as much as a vector search spends on a dozen. So the
//! first few splits are marked, which finds the easy options, and each value still missing is
//! searched for among the rest. A common value needs no search: its splits have a rare part, and
//! those are all marked.
//!
//! A heap of n costs up to n/2 splits for each value searched for. The twin is a plain mex.

use super::census::{Census, Rare};
use super::mask::Mask;
use super::moves::{Moves, first_unmarked, has_split};
use super::sift::set_flags;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

const WHAT: &str = "the table of options";

/// What is kept from one heap to the next, as moves that take different amounts from different
/// heaps split the same number of counters.
#[derive(Clone, Debug, Default)]
pub(super) struct Single {
    /// The bound and the mask that the rows were made for.
    made_for: (usize, Option<Mask>),
    /// A ring of recent sums, each with the first smaller part that is not marked.
    sums: Vec<(usize, usize)>,
    /// For each of those a row of flags: the values known to be among its splits.
    rows: Vec<bool>,
    options: Vec<bool>,
    /// How many splits of a new sum to mark.
    marking: usize,
}

impl Single {
    /// The value of the heap after `items`, and the work that it took.
    pub(super) fn next_value<T: Lane>(
        &mut self,
        items: &[T],
        moves: &Moves,
        census: &Census,
        isa: Isa,
        budget: &Budget,
    ) -> Result<(u32, u64)> {
        let (heap, bound) = (items.len(), census.bound());
        let mask = census.space().map(|space| space.mask);
        self.prepare(moves, bound, mask, budget)?;
        let mut work = 20 + self.mark_options(items, moves, census);

        let (mut value, mut successful_work) = (0, 0);
        loop {
            value += first_unmarked(&self.options[value..]);
            if value == bound || mask.is_some_and(|mask| mask.is_common(value as u32, heap)) {
                break;
            }
            let before = work;
            if !self.search(items, moves, value, isa, &mut work) {
                break;
            }
            successful_work += work - before;
            value += 1;
        }
        // Marking more splits saves searches. Near the best balance both cost about the same.
        if successful_work > self.marking as u64 {
            self.marking = (self.marking + self.marking / 64 + 1).min(heap);
        } else {
            self.marking -= self.marking.div_ceil(64);
        }
        Ok((value as u32, work))
    }

    fn prepare(
        &mut self,
        moves: &Moves,
        bound: usize,
        mask: Option<Mask>,
        budget: &Budget,
    ) -> Result<()> {
        if self.made_for != (bound, mask) {
            let ring = moves.leaving_two.last().map_or(0, |most| (most + 1).next_power_of_two());
            *self = Self {
                made_for: (bound, mask),
                sums: budget.filled(WHAT, ring as u64, (usize::MAX, 0))?,
                rows: budget.filled(WHAT, ring as u64 * bound as u64, false)?,
                options: budget.filled(WHAT, bound as u64, false)?,
                marking: self.marking,
            };
        }
        Ok(())
    }

    /// Marks the options that take no search, and gives the work.
    fn mark_options<T: Lane>(&mut self, items: &[T], moves: &Moves, census: &Census) -> u64 {
        let (heap, bound) = (items.len(), census.bound());
        let mut work = moves.leaving_one.len() + bound / 8;
        self.options.fill(false);
        self.options[0] = moves.leaving_none.binary_search(&heap).is_ok();
        for amount in moves.leaving_one.iter().take_while(|&&amount| amount < heap) {
            self.options[items[heap - amount].widen() as usize] = true;
        }
        for sum in moves.sums(heap) {
            let slot = sum & (self.sums.len() - 1);
            let row = &mut self.rows[slot * bound..][..bound];
            if self.sums[slot].0 != sum {
                let end = moves.parts_end(sum).min(self.marking + 1);
                work += mark_splits(row, items, sum, end, moves, census);
                self.sums[slot] = (sum, end);
            }
            self.options.iter_mut().zip(row).for_each(|(option, split)| *option |= *split);
            work += 4 + bound / 16;
        }
        work as u64
    }

    /// Whether `value` is among the splits that were not marked.
    fn search<T: Lane>(
        &mut self,
        items: &[T],
        moves: &Moves,
        value: usize,
        isa: Isa,
        work: &mut u64,
    ) -> bool {
        moves.sums(items.len()).any(|sum| {
            let slot = sum & (self.sums.len() - 1);
            let parts = self.sums[slot].1..moves.parts_end(sum);
            let found = has_split(isa, items, sum, parts, T::narrow(value as u32), work);
            self.rows[slot * self.options.len() + value] = found;
            found
        })
    }
}

/// Fills `row` from the splits of `sum` that have a part below `end` or a rare one.
fn mark_splits<T: Lane>(
    row: &mut [bool],
    items: &[T],
    sum: usize,
    end: usize,
    moves: &Moves,
    census: &Census,
) -> usize {
    row.fill(false);
    if sum < 2 {
        return 0;
    }
    let rare = census.space().map_or(&[][..], |space| &space.rare);
    let split = |rare: &Rare| rare.value ^ items[sum - rare.heap].widen();
    let (groups, rest) = rare[..rare.partition_point(|rare| rare.heap < sum)].as_chunks::<8>();
    groups.iter().for_each(|group| set_flags(row, &group.each_ref().map(split)));
    rest.iter().for_each(|rare| set_flags(row, &[split(rare)]));
    // Equal parts may be no move. Their value 0 is rare, so a search finds any other split with it.
    row[0] &= moves.is_part(sum / 2, sum);
    for (&small, &large) in items[1..end].iter().zip(items[..sum].iter().rev()) {
        row[(small ^ large).widen() as usize] = true;
    }
    end + rare.len()
}
