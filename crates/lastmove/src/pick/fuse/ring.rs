//! All openings of a ring: splits them into sectors, one per thread, and picks each one's method.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use super::{Sum, halving, join, valley};
use crate::base::budget::Budget;
use crate::base::parallel;
use crate::{Error, Result};

const TASK: &str = "fusing the ring";
/// The work of one opening, between that of a random ring and a sorted one.
const OPENING_WORK: u64 = 300;
/// A shorter sector is done before a thread has started.
const SHORTEST_SECTOR: usize = 4096;
/// Each sector first fuses the whole of the rest, so more of them gain little.
const MOST_SECTORS: usize = 16;
/// How many openings to do between reports.
pub(super) const BATCH: usize = 8192;
/// How many numbers to fuse between reports.
pub(super) const PUSH_BATCH: usize = 1 << 18;

/// What the threads share.
#[derive(Default)]
pub(super) struct Shared {
    done: AtomicU64,
    /// The first failure, which stops them all.
    failure: OnceLock<Error>,
}

/// Some neighbouring openings. Opening `i` leaves `points[i + 1..]`, `outside`, `points[..i]`.
pub(super) struct Sector<'a, T> {
    pub(super) points: &'a [i64],
    /// The rest of the ring as a valley, from the seat after the sector to the one before it.
    pub(super) outside: Vec<T>,
    pub(super) budget: &'a Budget,
    shared: &'a Shared,
    all_work: u64,
}

impl<'a, T: Sum> Sector<'a, T> {
    pub(super) fn new(
        ring: &'a [i64],
        seats: Range<usize>,
        budget: &'a Budget,
        shared: &'a Shared,
    ) -> Result<Self> {
        let (before, after) = (&ring[..seats.start], &ring[seats.end..]);
        let all_work = OPENING_WORK * ring.len() as u64;
        let mut sector =
            Self { points: &ring[seats], outside: Vec::new(), budget, shared, all_work };
        for batch in after.chunks(PUSH_BATCH).chain(before.chunks(PUSH_BATCH)) {
            for &points in batch {
                valley::push(&mut sector.outside, points.into(), budget)?;
            }
            sector.report(0)?;
        }
        Ok(sector)
    }

    /// Tells the monitor of `openings` more, and fails if the work is to stop.
    pub(super) fn report(&self, openings: usize) -> Result<()> {
        self.shared.outcome()?;
        let work = OPENING_WORK * openings as u64;
        let done = self.shared.done.fetch_add(work, Ordering::Relaxed) + work;
        self.budget.poll(TASK, done, Some(self.all_work))
    }

    fn fill(&self, margins: &mut [i128]) -> Result<()> {
        if join::try_fill(self, margins)? { Ok(()) } else { halving::fill(self, margins) }
    }
}

impl Shared {
    fn outcome(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}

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
            if let Err(error) = sector.and_then(|sector| sector.fill(margins)) {
                shared.failure.get_or_init(|| error);
                return;
            }
        }
    });
    shared.outcome().map(|()| margins)
}

/// In a ring that fuses little, every thread holds all of it: so only as many run as would then
/// fit in memory together.
fn thread_count<T>(seats: usize, budget: &Budget) -> usize {
    let most_bytes = seats as u64 * 20 * size_of::<T>() as u64;
    let fitting = (budget.memory_left() / most_bytes).min(MOST_SECTORS as u64) as usize;
    let most = fitting.min(seats / SHORTEST_SECTOR);
    if most > 1 { budget.thread_count().min(most) } else { 1 }
}
