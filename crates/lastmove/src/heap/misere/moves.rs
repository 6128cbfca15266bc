//! The moves of the heaps so far, kept because every new monoid reads them again.

use crate::Result;
use crate::base::budget::Budget;
use crate::search::Part;

const WHAT: &str = "the moves for a misère quotient";

#[derive(Debug, Default)]
pub(super) struct MoveLists {
    parts: Vec<Part>,
    /// Where each move ends in `parts`.
    move_ends: Vec<usize>,
    /// Where each heap's moves end in `move_ends`.
    heap_ends: Vec<usize>,
}

impl MoveLists {
    /// Adds a move of the next heap.
    pub(super) fn push(&mut self, left: &[Part], budget: &Budget) -> Result<()> {
        left.iter().try_for_each(|&part| budget.push(WHAT, &mut self.parts, part))?;
        budget.push(WHAT, &mut self.move_ends, self.parts.len())
    }

    pub(super) fn end_heap(&mut self, budget: &Budget) -> Result<()> {
        budget.push(WHAT, &mut self.heap_ends, self.move_ends.len())
    }

    /// What each move of `heap` leaves.
    pub(super) fn of(&self, heap: usize) -> impl ExactSizeIterator<Item = &[Part]> {
        let moves = start(&self.heap_ends, heap)..self.heap_ends[heap];
        moves.map(|index| &self.parts[start(&self.move_ends, index)..self.move_ends[index]])
    }
}

fn start(ends: &[usize], index: usize) -> usize {
    index.checked_sub(1).map_or(0, |before| ends[before])
}
