//! One round of guessing and confirming, on one thread or several.
//!
//! While a stretch of guesses is confirmed, the first thread guesses the next one, and then helps
//! to confirm. Threads only meet when a round ends, so none spins. What is kept, and the work that
//! is counted, are those of a single thread that stops at the first doubt.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::confirm::{Confirmer, Verdict};
use super::guess::Guesser;
use crate::heap::values::Lane;
use crate::parallel;

/// Heaps that are confirmed together. Their bitmaps stay in the second-level cache.
const BLOCK: usize = 8192;

/// Setting up a shorter stretch costs more than taking its heaps one at a time.
pub(super) const SHORTEST: usize = 128;

/// The work of guessing the longest stretch: short enough for an interruption to feel instant,
/// and long enough that waiting for a thread on a busy core costs little.
const LONGEST_WORK: u64 = 1 << 24;

/// The work of guessing a stretch that repays starting a thread.
const THREAD_WORK: u64 = 1 << 19;

/// How many heaps to guess after `calm` heaps that raised no doubt. A doubt wastes the rest of
/// the stretch, so it is a fraction of what went well.
pub(super) fn length(calm: usize, guesser: &Guesser) -> usize {
    let longest = ((LONGEST_WORK / guesser.work_per_heap()) as usize).max(SHORTEST);
    (calm / 4).min(longest)
}

pub(super) fn repays_threads(length: usize, guesser: &Guesser) -> bool {
    length as u64 * guesser.work_per_heap() >= THREAD_WORK
}

/// Confirms the guesses in `items` from heap `start` on. With more than one thread it also gives
/// `ahead` guesses for the heaps after them, which hold only if there is no doubt.
pub(super) fn confirm_and_guess<T: Lane>(
    items: &[T],
    start: usize,
    ahead: usize,
    (guesser, confirmer): (&Guesser, &Confirmer),
    threads: usize,
) -> (Verdict, Option<Vec<T>>) {
    let blocks = blocks(start..items.len());
    let verdicts = vec![OnceLock::new(); blocks.len()];
    let next_block = AtomicUsize::new(0);
    let mut guesses = parallel::run(threads.min(blocks.len() + 1), |worker| {
        let guesses = (worker == 0 && threads > 1).then(|| guess_beside(items, ahead, guesser));
        loop {
            let index = next_block.fetch_add(1, Ordering::Relaxed);
            let Some(block) = blocks.get(index) else { return guesses };
            if verdicts[index]
                .get_or_init(|| confirmer.confirm(items, block.clone()))
                .doubt
                .is_some()
            {
                // Blocks are handed out in order, so all earlier ones will still get a verdict.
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
    (total, guesses.swap_remove(0))
}

/// Cuts `heaps` into blocks of about equal length.
fn blocks(heaps: Range<usize>) -> Vec<Range<usize>> {
    let length = heaps.len().div_ceil(heaps.len().div_ceil(BLOCK).max(1)).max(1);
    heaps.clone().step_by(length).map(|start| start..heaps.end.min(start + length)).collect()
}

/// Guesses in a copy of the end of `items`, which other threads are reading.
fn guess_beside<T: Lane>(items: &[T], count: usize, guesser: &Guesser) -> Vec<T> {
    let first = items.len() - guesser.reach();
    let mut copy = Vec::with_capacity(guesser.reach() + count);
    copy.extend_from_slice(&items[first..]);
    guesser.extend(&mut copy, first, count);
    copy.split_off(guesser.reach())
}
