//! All openings of a ring: splits them into arcs, one per thread, and picks each arc's method.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Sum, halving, join, valley};
use crate::{Control, Result, parallel};

const TASK: &str = "fusing the ring";
/// The work of one opening, between that of a random ring and a sorted one.
const OPENING_WORK: u64 = 300;
/// A shorter arc is done before a thread has started.
const SHORTEST_ARC: usize = 4096;
/// Each arc first fuses the whole of the rest, so more arcs than this gain little.
const MOST_ARCS: usize = 16;

/// Some neighbouring openings. Opening `i` leaves `points[i + 1..]`, `outside`, `points[..i]`.
pub(super) struct Arc<'a, T> {
    pub(super) points: &'a [i64],
    /// The rest of the ring as a valley, from the seat after the arc round to the one before it.
    pub(super) outside: Vec<T>,
    pub(super) control: &'a Control,
    /// The work of all threads, done and in all.
    progress: (&'a AtomicU64, u64),
}

impl<'a, T: Sum> Arc<'a, T> {
    /// How many openings to do between calls of [`Self::report`].
    pub(super) const BATCH: usize = 8192;

    pub(super) fn new(
        ring: &'a [i64],
        seats: std::ops::Range<usize>,
        control: &'a Control,
        done: &'a AtomicU64,
    ) -> Result<Self> {
        let progress = (done, OPENING_WORK * ring.len() as u64);
        let mut arc = Self { points: &ring[seats.clone()], outside: Vec::new(), control, progress };
        for batch in ring[seats.end..].chunks(1 << 18).chain(ring[..seats.start].chunks(1 << 18)) {
            for &points in batch {
                valley::push(&mut arc.outside, points.into(), control)?;
            }
            arc.report(0)?;
        }
        Ok(arc)
    }

    /// Tells the monitor of `openings` more.
    pub(super) fn report(&self, openings: usize) -> Result<()> {
        let ((done, total), work) = (self.progress, OPENING_WORK * openings as u64);
        self.control.poll(TASK, done.fetch_add(work, Ordering::Relaxed) + work, Some(total))
    }
}

/// The margin of each opening of a ring under perfect play.
pub(in crate::pick) fn ring_margins(points: &[i64], control: &Control) -> Result<Vec<i128>> {
    control.meter(TASK, u128::from(OPENING_WORK) * points.len() as u128)?;
    let mut margins = control.filled("the list of margins", points.len() as u64, 0)?;
    // The deque subtracts one signed sum of the points from another, so leave room for both.
    let size: u128 = points.iter().map(|points| u128::from(points.unsigned_abs())).sum();
    if size < 1 << 62 {
        fill::<i64>(points, &mut margins, control)?;
    } else {
        fill::<i128>(points, &mut margins, control)?;
    }
    Ok(margins)
}

fn fill<T: Sum>(points: &[i64], margins: &mut [i128], control: &Control) -> Result<()> {
    let most = (points.len() / SHORTEST_ARC).min(MOST_ARCS);
    let threads = if most > 1 { control.thread_count().min(most) } else { 1 };
    let arc_len = points.len().div_ceil(threads);
    // The threads share the memory allowed.
    let control = &control.clone().max_memory(control.max_memory / threads as u64);
    let (queue, done) = (Mutex::new(margins.chunks_mut(arc_len).enumerate()), AtomicU64::new(0));
    let next = || queue.lock().ok()?.next();
    let work = |_| {
        while let Some((index, margins)) = next() {
            let start = index * arc_len;
            let arc = Arc::<T>::new(points, start..start + margins.len(), control, &done)?;
            if !join::try_fill(&arc, margins)? {
                halving::fill(&arc, margins)?;
            }
        }
        Ok(())
    };
    parallel::run(threads, work).into_iter().collect()
}
