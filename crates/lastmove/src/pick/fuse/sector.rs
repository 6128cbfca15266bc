//! A run of neighbouring openings of a ring, which one thread solves.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Sum, valley};
use crate::base::budget::Budget;
use crate::{Error, Result};

pub(super) const TASK: &str = "fusing the ring";
/// The work of one opening, between that of a random ring and a sorted one.
pub(super) const OPENING_WORK: u64 = 300;
/// How many openings to do between reports.
pub(super) const BATCH: usize = 8192;
/// How many numbers to fuse between reports.
pub(super) const PUSH_BATCH: usize = 1 << 18;

/// What the threads share.
#[derive(Default)]
pub(super) struct Shared {
    done: AtomicU64,
    /// The first failure, which stops them all.
    pub(super) failure: OnceLock<Error>,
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
}

impl Shared {
    pub(super) fn outcome(&self) -> Result<()> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}
