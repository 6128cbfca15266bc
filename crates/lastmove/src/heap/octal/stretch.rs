//! Runs guessing and confirming over stretches of heaps, on one thread or several.
//!
//! While one stretch is confirmed, the first thread guesses the next, and then helps to confirm.
//! Threads meet only when a stretch ends, so none spins. The values that are kept, and the work
//! that is counted, are those of a single thread that stops at the first doubt.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::census::Census;
use super::confirm::{Confirmer, Verdict};
use super::guess::{self, Guesser};
use super::mask::Mask;
use super::moves::Moves;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;
use crate::base::parallel;
use crate::heap::table::bitmap::TILE;
use crate::heap::table::values::Lane;

/// Heaps that are confirmed together. Their bitmaps stay in the second-level cache.
const BLOCK: usize = 16 * TILE;

/// Setting up a shorter stretch costs more than taking its heaps one at a time.
const SHORTEST: usize = 128;

/// The work of guessing the longest stretch: short enough for an interruption to feel instant,
/// and long enough that waiting for a thread on a busy core costs little.
const LONGEST_WORK: u64 = 1 << 25;

/// The work of guessing a stretch that repays starting a thread.
const THREAD_WORK: u64 = 1 << 18;

/// What is kept from one stretch to the next.
#[derive(Clone, Debug)]
pub(super) struct Stretches {
    /// [`SHORTEST`], which tests lower to make more games guess.
    pub(super) shortest: usize,
    /// The last heap whose guess was not confirmed.
    pub(super) last_doubt: usize,
    ahead: Option<Ahead>,
}

/// Guesses for heaps past the table's end.
#[derive(Clone, Debug)]
struct Ahead {
    /// The first heap, and the mask and bound of the guesses.
    made_for: (usize, Mask, usize),
    guesses: Vec<u32>,
}

impl Stretches {
    pub(super) fn new() -> Self {
        Self { shortest: SHORTEST, last_doubt: 0, ahead: None }
    }

    /// Adds one stretch of exact values to `items`, up to heap `end` or the first doubt, and gives
    /// the work. Gives `None` if the next heap is better taken alone. The census is up to date.
    pub(super) fn extend<T: Lane>(
        &mut self,
        items: &mut Vec<T>,
        end: usize,
        (moves, census): (&Moves, &Census),
        isa: Isa,
        budget: &Budget,
    ) -> Option<u64> {
        let (start, space, bound) = (items.len(), census.space()?, census.bound());
        let guesser = Guesser { moves, space, bound, isa };
        let length = self.length_from(start, &guesser).min(end - start);
        if length < self.shortest || bound > guess::LARGEST_BOUND {
            return None;
        }
        if let Some(ahead) =
            self.ahead.take().filter(|it| it.made_for == (start, space.mask, bound))
        {
            items.extend(ahead.guesses.into_iter().take(length).map(T::narrow));
        }
        guesser.extend(items, 0, start + length - items.len());
        let guessed = items.len();

        let guess_work = (guessed - start) as u64 * guesser.work_per_heap();
        let threads = if guess_work >= THREAD_WORK { budget.thread_count() } else { 1 };
        // The caller's next step is unknown, but is seldom much longer than this one.
        let ahead = self.length_from(guessed, &guesser).min(length + length / 16);
        let confirmer = Confirmer { moves, census, mask: space.mask, isa };
        let (verdict, guesses) = confirm_beside(items, start, &confirmer, threads, || {
            (threads > 1).then(|| guess_in_copy(items, ahead, &guesser, budget))?
        });

        // A stretch that ends early has met a heap with no guess.
        match verdict.doubt.or((guessed < start + length).then_some(guessed)) {
            Some(doubt) => {
                items.truncate(doubt);
                self.last_doubt = doubt;
            }
            None => {
                let made_for = (guessed, space.mask, bound);
                self.ahead = guesses.map(|guesses| Ahead { made_for, guesses });
            }
        }
        Some(guess_work + verdict.work)
    }

    /// A doubt wastes the rest of its stretch, so a stretch is a fraction of the calm before it.
    fn length_from(&self, heap: usize, guesser: &Guesser) -> usize {
        let calm_from = self.last_doubt.max(guesser.reach() + guesser.moves.most_taken);
        let longest = ((LONGEST_WORK / guesser.work_per_heap()) as usize).max(SHORTEST);
        (heap.saturating_sub(calm_from) / 4).min(longest)
    }
}

/// Confirms the guesses in `items` from heap `start` on. This thread runs `first` before it helps.
fn confirm_beside<T: Lane, R: Send>(
    items: &[T],
    start: usize,
    confirmer: &Confirmer,
    threads: usize,
    first: impl Fn() -> Option<R> + Sync,
) -> (Verdict, Option<R>) {
    let blocks = blocks(start..items.len());
    let verdicts = vec![OnceLock::new(); blocks.len()];
    let next_block = AtomicUsize::new(0);
    let mut results = parallel::run(threads.min(blocks.len() + 1), |worker| {
        let result = if worker == 0 { first() } else { None };
        loop {
            let index = next_block.fetch_add(1, Ordering::Relaxed);
            let Some(block) = blocks.get(index) else { return result };
            let verdict = verdicts[index].get_or_init(|| confirmer.confirm(items, block.clone()));
            if verdict.doubt.is_some() {
                // Blocks are handed out in order, so all earlier ones still get their verdict.
                next_block.store(blocks.len(), Ordering::Relaxed);
            }
        }
    });
    let mut total = Verdict { doubt: None, work: 0 };
    for verdict in &verdicts {
        let verdict = verdict.get().expect("every block up to the first doubt has a verdict");
        total = Verdict { doubt: verdict.doubt, work: total.work + verdict.work };
        if total.doubt.is_some() {
            break;
        }
    }
    (total, results.swap_remove(0))
}

/// Cuts `heaps` into blocks of about equal length.
fn blocks(heaps: Range<usize>) -> Vec<Range<usize>> {
    let length =
        heaps.len().div_ceil(heaps.len().div_ceil(BLOCK).max(1)).max(1).next_multiple_of(TILE);
    heaps.clone().step_by(length).map(|start| start..heaps.end.min(start + length)).collect()
}

/// Guesses in a copy of the end of `items`, which other threads are reading. With no memory for
/// the copy, the next stretch just does its own guessing.
fn guess_in_copy<T: Lane>(
    items: &[T],
    count: usize,
    guesser: &Guesser,
    budget: &Budget,
) -> Option<Vec<u32>> {
    let first = items.len() - guesser.reach();
    let mut copy = budget.allocate("the guesses", (guesser.reach() + count) as u64).ok()?;
    copy.extend_from_slice(&items[first..]);
    guesser.extend(&mut copy, first, count);
    Some(copy[guesser.reach()..].iter().map(|guess| guess.widen()).collect())
}
