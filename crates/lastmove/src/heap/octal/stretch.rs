//! Runs guessing and confirming over stretches of heaps, on one thread or several.
//!
//! While one stretch is confirmed, the first thread guesses the next, and then helps to confirm.
//! Threads meet only when a stretch ends, so none spins. The values that are kept, and the work
//! that is counted, are those of a single thread that stops at the first doubt.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use super::census::{Census, LARGEST_BOUND};
use super::confirm::{Confirmer, Verdict};
use super::guess::Guesser;
use super::keys::Keys;
use super::mask::Mask;
use super::moves::Moves;
use super::planes::BATCH;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;
use crate::base::parallel;
use crate::heap::table::values::Lane;

/// Heaps that one thread confirms together.
const BLOCK: usize = 1 << 14;

/// Setting up a shorter stretch costs more than taking its heaps one at a time.
const SHORTEST: usize = 128;

/// The work of guessing the longest stretch: short enough for an interruption to feel instant,
/// and long enough that waiting for a thread on a busy core costs little.
const LONGEST_WORK: u64 = 1 << 23;

/// The work of guessing a stretch that repays starting a thread.
const THREAD_WORK: u64 = 1 << 18;

/// What is kept from one stretch to the next.
#[derive(Clone, Debug)]
pub(super) struct Stretches {
    /// [`SHORTEST`], which tests lower to make more games guess.
    pub(super) shortest: usize,
    /// The last heap whose guess was not confirmed.
    pub(super) last_doubt: usize,
    /// The heaps that guesses read, and guesses past the table's end.
    keys: Keys,
    /// The table's length after the last stretch, and the mask of the keys.
    made_for: Option<(usize, Mask)>,
}

impl Stretches {
    pub(super) fn new() -> Self {
        Self { shortest: SHORTEST, last_doubt: 0, keys: Keys::default(), made_for: None }
    }

    /// Adds one stretch of exact values to `items`, up to heap `end` or the first doubt, and gives
    /// the work. Gives `None` if the next heap is better taken alone. The census is up to date.
    pub(super) fn extend<T: Lane>(
        &mut self,
        items: &mut Vec<T>,
        end: usize,
        (moves, census): (&Moves, &mut Census),
        isa: Isa,
        budget: &Budget,
    ) -> Result<Option<u64>> {
        let (start, bound) = (items.len(), census.bound());
        let Some(space) = census.space().filter(|_| bound <= LARGEST_BOUND) else {
            return Ok(None);
        };
        let reach = Guesser::reach(moves, space);
        // A doubt wastes the rest of its stretch, so a stretch is a fraction of the calm before it.
        let calm_from = self.last_doubt.max(reach + moves.most_taken);
        let fraction = |heap: usize| heap.saturating_sub(calm_from) / 4;
        if fraction(start).min(end - start) < self.shortest {
            return Ok(None);
        }
        let guesser = Guesser::new(moves, space, (bound, census.top_rank(space.mask)), isa);
        let longest = ((LONGEST_WORK / guesser.work_per_heap()) as usize).max(SHORTEST);
        let end = end.min(start + fraction(start).min(longest));
        let next_end = end + fraction(end).min(longest);

        self.prepare(items, (start - reach, next_end), (space.mask, isa), budget)?;
        guesser.extend(&mut self.keys, end, &|| false);
        let guessed = end.min(self.keys.end());
        let values = |rank| [0, 1].map(|heap| T::narrow(space.mask.value(rank, true, heap)));
        let values: Vec<_> = (0..guesser.ranks as u16).map(values).collect();
        let guesses = self.keys.range(start..guessed).enumerate();
        items.extend(guesses.map(|(place, key)| values[key.rank()][(start + place) % 2]));

        let guess_work = (guessed - start) as u64 * guesser.work_per_heap();
        let threads = if guess_work >= THREAD_WORK { budget.thread_count() } else { 1 };
        let (confirmer, keys) =
            (Confirmer::new(moves, census, space, isa), Mutex::new(&mut self.keys));
        let verdict = confirm_beside(items, start, &confirmer, threads, &|is_done| {
            guesser.extend(&mut keys.lock().expect("only one thread guesses"), next_end, is_done);
        });

        // A stretch that ends early has met a heap with no guess.
        if let Some(doubt) = verdict.doubt.or((guessed < end).then_some(guessed)) {
            items.truncate(doubt);
            self.keys.resize(doubt);
            self.last_doubt = doubt;
        }
        self.made_for = Some((items.len(), space.mask));
        census.update_common(items);
        Ok(Some(guess_work + verdict.work))
    }

    /// Makes the keys those of the table from heap `first` on, with room up to heap `end`. Guesses
    /// past the table stay if nothing has changed since they were made.
    fn prepare<T: Lane>(
        &mut self,
        items: &[T],
        (first, end): (usize, usize),
        (mask, isa): (Mask, Isa),
        budget: &Budget,
    ) -> Result<()> {
        let keys = &mut self.keys;
        match self.made_for.take() {
            Some((exact, old)) if old == mask && (keys.first..=exact).contains(&first) => {
                if exact < items.len() {
                    keys.resize(exact);
                }
                if first - keys.first > items.len() - first {
                    keys.forget_before(first);
                }
            }
            _ => keys.restart_at(first),
        }
        keys.reserve(end, budget)?;
        if keys.end() < items.len() {
            keys.catch_up(items, mask, isa);
        }
        Ok(())
    }
}

/// Whether the other threads have run out of blocks.
type IsDone<'a> = &'a dyn Fn() -> bool;

/// Confirms the guesses in `items` from heap `start` on. Where there are other threads, this one
/// runs `first` before it helps.
fn confirm_beside<T: Lane>(
    items: &[T],
    start: usize,
    confirmer: &Confirmer,
    threads: usize,
    first: &(dyn Fn(IsDone) + Sync),
) -> Verdict {
    let blocks = blocks(start..items.len());
    let verdicts = vec![OnceLock::new(); blocks.len()];
    let next_block = AtomicUsize::new(0);
    let threads = threads.min(blocks.len() + 1);
    parallel::run(threads, |worker| {
        if worker == 0 && threads > 1 {
            first(&|| next_block.load(Ordering::Relaxed) >= blocks.len() + threads - 1);
        }
        loop {
            let index = next_block.fetch_add(1, Ordering::Relaxed);
            let Some(block) = blocks.get(index) else { return };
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
    total
}

/// Cuts `heaps` into blocks of about equal length.
fn blocks(heaps: Range<usize>) -> Vec<Range<usize>> {
    let length =
        heaps.len().div_ceil(heaps.len().div_ceil(BLOCK).max(1)).max(1).next_multiple_of(BATCH);
    heaps.clone().step_by(length).map(|start| start..heaps.end.min(start + length)).collect()
}
