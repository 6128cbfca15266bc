//! What is known of the values so far: how often each occurs, where, and which heaps are rare.

use std::cmp::Reverse;

use super::keys::{COMMON, Key};
use super::mask::Mask;
use super::moves::Moves;
use super::planes::Part;
use crate::Result;
use crate::base::budget::Budget;
use crate::heap::table::values::{Lane, Values, with_values};

const WHAT: &str = "the index of Grundy values";

/// Heaps listed for each value. They are tried as parts of splits, and a few dozen mostly do.
const EXAMPLES: usize = 128;

/// The largest bound on values that heaps are guessed with. Past it, they go one at a time.
pub(super) const LARGEST_BOUND: usize = 1024;

/// How many parts confirming may try, and the largest of them, which keeps their partners in cache.
const MOST_PARTS: usize = 4096;
const LARGEST_PART: usize = 1 << 14;

/// With more than one rare heap in this many, the vector search over all splits is as quick.
const SPARSENESS: u64 = 8;

/// A heap whose value is rare.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rare {
    pub(super) heap: usize,
    pub(super) value: u32,
}

/// A mask under which few heaps are rare, and all of those but heap 0, ascending.
#[derive(Clone, Debug)]
pub(super) struct SparseSpace {
    pub(super) mask: Mask,
    pub(super) rare: Vec<Rare>,
    /// Common heaps to try as parts, with the amount taken in their distance.
    pub(super) parts: Vec<Part>,
    /// No part has a greater distance.
    pub(super) farthest: usize,
    /// The values that occur, the most frequent first.
    pub(super) frequent: Vec<usize>,
}

/// Covers the heaps from 1 that [`Census::update`] has seen.
#[derive(Clone, Debug)]
pub(super) struct Census {
    next_heap: usize,
    /// For each value, how many even and odd heaps have it.
    counts: Vec<[u64; 2]>,
    /// For each value, the first heaps that have it.
    examples: Vec<Vec<usize>>,
    space: Option<SparseSpace>,
    /// The mask is chosen again when the heaps or the rare heaps reach these numbers.
    review_at: (usize, usize),
    /// [`SPARSENESS`], which tests lower to make more games guess.
    pub(super) sparseness: u64,
}

impl Census {
    pub(super) fn new() -> Self {
        let (counts, examples) = (vec![[0; 2]], vec![Vec::new()]);
        Self {
            next_heap: 1,
            counts,
            examples,
            space: None,
            review_at: (64, 0),
            sparseness: SPARSENESS,
        }
    }

    /// A power of two above every value, and so above every option of the next heap.
    pub(super) fn bound(&self) -> usize {
        self.counts.len()
    }

    pub(super) fn examples(&self, value: usize) -> &[usize] {
        &self.examples[value]
    }

    pub(super) fn space(&self) -> Option<&SparseSpace> {
        self.space.as_ref()
    }

    /// Takes in the values that are new. After a refusal it goes on from the same heap.
    pub(super) fn update(&mut self, values: &Values, budget: &Budget) -> Result<()> {
        with_values!(values, items => {
            while let Some(item) = items.get(self.next_heap) {
                self.record(item.widen(), budget)?;
            }
        });
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, value: u32, budget: &Budget) -> Result<()> {
        let (heap, index) = (self.next_heap, value as usize);
        if index >= self.bound() {
            let bound = (index + 1).next_power_of_two();
            budget.check_memory(WHAT, bound as u128 * (64 + 8 * EXAMPLES as u128))?;
            self.counts.resize(bound, [0; 2]);
            self.examples.resize(bound, Vec::new());
        }
        if let Some(space) = &mut self.space
            && !space.mask.is_common(value, heap)
        {
            budget.push(WHAT, &mut space.rare, Rare { heap, value })?;
        }
        self.count(index, heap);
        self.next_heap += 1;
        Ok(())
    }

    /// Takes in new values that are known to be common and below the bound, which is quicker.
    pub(super) fn update_common<T: Lane>(&mut self, items: &[T]) {
        let first = std::mem::replace(&mut self.next_heap, items.len());
        (first..).zip(&items[first..]).for_each(|(heap, it)| self.count(it.widen() as usize, heap));
    }

    #[inline(always)]
    fn count(&mut self, value: usize, heap: usize) {
        let counts = &mut self.counts[value];
        counts[heap % 2] += 1;
        if counts[heap % 2] <= EXAMPLES as u64 && self.examples[value].len() < EXAMPLES {
            self.examples[value].push(heap);
        }
    }

    /// Chooses the mask again if the table or its rare heaps have grown by a quarter.
    pub(super) fn review(&mut self, values: &Values, moves: &Moves, budget: &Budget) -> Result<()> {
        let heaps = self.next_heap;
        let crowded = self.space().is_some_and(|space| space.rare.len() >= self.review_at.1);
        if moves.leaving_two.is_empty() || (heaps < self.review_at.0 && !crowded) {
            return Ok(());
        }
        let (mask, count) = Mask::choose(&self.counts, moves);
        if count * self.sparseness > heaps as u64 {
            self.space = None;
        } else if self.space().is_none_or(|space| space.mask != mask) {
            let mut rare = budget.allocate(WHAT, count)?;
            let all = (1..heaps).map(|heap| Rare { heap, value: values.get(heap) });
            rare.extend(all.filter(|it| !mask.is_common(it.value, it.heap)));
            let (parts, frequent) = Default::default();
            self.space = Some(SparseSpace { mask, rare, parts, farthest: 0, frequent });
        }
        self.list_parts(moves);
        self.review_at = (heaps.saturating_add(heaps / 4), (count + count / 4 + 16) as usize);
        Ok(())
    }

    /// Lists the first heap of each common value, then the second of each, and so on. Such a mix
    /// shows the rare options with about a third as many parts as the heaps in their order.
    fn list_parts(&mut self, moves: &Moves) {
        let is_guessed = self.bound() <= LARGEST_BOUND;
        let Some(space) = self.space.as_mut().filter(|_| is_guessed) else { return };
        let count = |value: usize| self.counts[value][0] + self.counts[value][1];
        space.frequent = (0..self.counts.len()).filter(|&value| count(value) > 0).collect();
        space.frequent.sort_by_key(|&value| Reverse(count(value)));

        // A part is smaller than its partner in every heap to come.
        let largest = (self.next_heap.saturating_sub(moves.most_taken + 1) / 2).min(LARGEST_PART);
        let (mask, examples) = (space.mask, &self.examples);
        let heaps = (0..EXAMPLES).flat_map(|round| {
            let example = move |&value: &usize| Some((value as u32, *examples[value].get(round)?));
            space.frequent.iter().filter_map(example)
        });
        let splits = heaps.filter(|&(value, heap)| heap <= largest && mask.is_common(value, heap));
        let splits = splits.flat_map(|(value, heap)| {
            let key = Key::of(value, heap, mask);
            moves.leaving_two.iter().map(move |amount| Part::new(heap + amount, key))
        });
        // A move that leaves one heap is like a split with an empty part.
        let takes = moves.leaving_one.iter().filter(|&&amount| amount < self.next_heap);
        let takes = takes.filter(|&&amount| mask.changes_class(amount));
        let takes = takes.map(|&amount| Part::new(amount, Key { low: 0, high: COMMON }));
        space.parts = takes.chain(splits).take(MOST_PARTS).collect();
        space.farthest = space.parts.iter().map(|part| part.distance).max().unwrap_or(0);
    }

    /// The greatest rank of a value so far.
    pub(super) fn top_rank(&self, mask: Mask) -> usize {
        let occurring = (0..self.bound()).filter(|&value| !self.examples[value].is_empty());
        occurring.map(|value| mask.rank(value as u16)).max().unwrap_or(0).into()
    }
}
