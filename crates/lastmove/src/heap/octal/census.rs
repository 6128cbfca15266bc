//! What is known of the values so far: how often each occurs, where, and which heaps are rare.

use super::mask::Mask;
use super::moves::Moves;
use crate::Result;
use crate::base::budget::Budget;
use crate::heap::table::values::{Lane, Values, with_values};

const WHAT: &str = "the index of Grundy values";

/// Heaps listed for each value. They are tried as parts of splits, and a few dozen mostly do.
const EXAMPLES: usize = 128;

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
        if self.examples[index].len() < EXAMPLES {
            self.examples[index].push(heap);
        }
        self.counts[index][heap % 2] += 1;
        self.next_heap += 1;
        Ok(())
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
            self.space = Some(SparseSpace { mask, rare });
        }
        self.review_at = (heaps.saturating_add(heaps / 4), (count + count / 4 + 16) as usize);
        Ok(())
    }
}
