//! A block of heaps of a game with many values and no sparse space, from all of their splits.
//!
//! Most splits of a block's sums have both parts before the block, so threads share those out and
//! `sift` marks them. The few that reach into the block follow in order. A heap of n costs n/2
//! splits. The twin is a plain mex.

use std::sync::Mutex;

use super::moves::{Moves, first_unmarked};
use super::sift::{self, SHORTEST_ROW};
use crate::Result;
use crate::base::budget::{Budget, affordable};
use crate::base::cpu::Isa;
use crate::base::parallel;
use crate::heap::table::values::Lane;

/// With a lower bound on the values, searching for each is quicker.
const LEAST_BOUND: usize = 128;

/// Heaps in a block. Each marks half as many splits in order, on one thread.
const BLOCK: usize = 256;

/// The splits in a block that repay starting a thread.
const THREAD_SPLITS: usize = 1 << 20;

pub(super) struct Block {
    pub(super) work: u64,
    /// The value of the next heap, if the block ended because that reaches the bound.
    pub(super) next: Option<u32>,
}

/// Adds one block to `items`, up to heap `end`. Gives `None` if the next heap is better taken
/// alone. All values so far are below `bound`.
pub(super) fn extend<T: Lane>(
    items: &mut Vec<T>,
    end: usize,
    (moves, bound): (&Moves, usize),
    isa: Isa,
    budget: &Budget,
) -> Result<Option<Block>> {
    let amounts = &moves.leaving_two;
    let (Some(&least), Some(&most)) = (amounts.first(), amounts.last()) else { return Ok(None) };
    let (start, span) = (items.len(), most - least);
    let end = end.min(start + BLOCK.max(span));
    // Each block marks the sums that it shares with the one before it again.
    if bound < LEAST_BOUND || start <= moves.most_taken + 2 * BLOCK.max(span) || end - start < span
    {
        return Ok(None);
    }
    let (sums, width) = (start - most..end - least, bound.max(SHORTEST_ROW));
    let flags = sums.len() as u64 * width as u64;
    let scratch = budget.scratch();
    let rows = affordable(scratch.filled("the table of options", flags, false))?;
    let Some(mut rows) = rows else { return Ok(None) };
    // The smallest part whose partner lies before the block.
    let first_far = |sum: usize| (sum + 1).saturating_sub(start).max(1);

    let splits = sums.len() * (start / 2);
    let queue = Mutex::new(sums.clone().zip(rows.chunks_exact_mut(width)));
    let next = || queue.lock().expect("no worker panicked").next();
    parallel::run(budget.thread_count().min(1 + splits / THREAD_SPLITS), |_| {
        while let Some((sum, row)) = next() {
            sift::mark(row, items, sum, first_far(sum)..moves.parts_end(sum), isa);
        }
    });

    let work = (splits / 4 + sums.len() * (BLOCK + bound * (8 + amounts.len()) / 16)) as u64;
    let mut options = vec![false; bound];
    for heap in start..end {
        let row_of = |sum: usize| (sum - sums.start) * width;
        let sum = heap - least;
        sift::mark(&mut rows[row_of(sum)..][..width], items, sum, 1..first_far(sum), isa);
        options.fill(false);
        for sum in moves.sums(heap) {
            options.iter_mut().zip(&rows[row_of(sum)..]).for_each(|(option, it)| *option |= *it);
        }
        for amount in &moves.leaving_one {
            options[items[heap - amount].widen() as usize] = true;
        }
        let value = first_unmarked(&options);
        if value == bound {
            return Ok(Some(Block { work, next: Some(value as u32) }));
        }
        items.push(T::narrow(value as u32));
    }
    Ok(Some(Block { work, next: None }))
}
