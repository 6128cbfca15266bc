//! All openings of a ring: splits them into sectors, one per thread, and picks each one's method.

use std::sync::Mutex;

use super::sector::{OPENING_WORK, Sector, Shared, TASK};
use super::{Sum, halving, join};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::parallel;

/// A shorter sector is done before a thread has started.
const SHORTEST_SECTOR: usize = 4096;
/// Each sector first fuses the whole of the rest, so more of them gain little.
const MOST_SECTORS: usize = 16;

/// The margin of each opening of a ring under perfect play.
pub(in crate::pick) fn ring_margins(points: &[i64], budget: &Budget) -> Result<Vec<i128>> {
    budget.meter(TASK, u128::from(OPENING_WORK) * points.len() as u128)?;
    // The deque subtracts one signed sum of the points from another, so leave room for both.
    let size: u128 = points.iter().map(|points| u128::from(points.unsigned_abs())).sum();
    if size < 1 << 62 {
        in_sectors::<i64>(points, budget)
    } else {
        in_sectors::<i128>(points, budget)
    }
}

fn in_sectors<T: Sum>(points: &[i64], budget: &Budget) -> Result<Vec<i128>> {
    let (what, seats) = ("solving the ring", points.len() as u64);
    // The least that is needed: each seat's margin, and the join's record of it.
    let bytes_each = size_of::<i128>() + 2 * size_of::<T>();
    budget.check_memory(what, u128::from(seats) * bytes_each as u128)?;
    let mut margins = budget.filled(what, seats, 0)?;
    let threads = thread_count::<T>(points.len(), budget);
    let sector_len = points.len().div_ceil(threads);
    let (queue, shared) =
        (Mutex::new(margins.chunks_mut(sector_len).enumerate()), Shared::default());
    let next = || queue.lock().ok()?.next();
    parallel::run(threads, |_| {
        while let Some((index, margins)) = next() {
            let seats = index * sector_len..index * sector_len + margins.len();
            let scratch = budget.scratch();
            let sector = Sector::<T>::new(points, seats, &scratch, &shared);
            if let Err(error) = sector.and_then(|sector| fill(&sector, margins)) {
                shared.failure.get_or_init(|| error);
                return;
            }
        }
    });
    shared.outcome().map(|()| margins)
}

fn fill<T: Sum>(sector: &Sector<T>, margins: &mut [i128]) -> Result<()> {
    if join::try_fill(sector, margins)? { Ok(()) } else { halving::fill(sector, margins) }
}

/// In a ring that fuses little, every thread holds all of it: so only as many run as would then
/// fit in memory together.
fn thread_count<T>(seats: usize, budget: &Budget) -> usize {
    let most_bytes = seats as u64 * 20 * size_of::<T>() as u64;
    let fitting = (budget.memory_left() / most_bytes).min(MOST_SECTORS as u64) as usize;
    let most = fitting.min(seats / SHORTEST_SECTOR);
    if most > 1 { budget.thread_count().min(most) } else { 1 }
}
