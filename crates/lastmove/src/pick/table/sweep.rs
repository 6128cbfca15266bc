//! Takes a level to a longer one, in bands of rounds whose tiles the threads share.

use std::sync::Mutex;

use super::lane::{Lane, Scale};
use super::tile::{PADDING, Tile};
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::base::parallel;
use crate::pick::{Opponent, Shape};

const WHAT: &str = "the interval table";
/// A thread is started for each band, which pays only if it gets a few tiles.
const TILES_PER_THREAD: usize = 3;

/// The cells of the stretches of `len` that start at `start`, `start + 1` and so on.
pub(super) struct Level<T> {
    pub(super) start: usize,
    pub(super) len: usize,
    pub(super) cells: Vec<T>,
    /// Counts the cells as memory while the level lives.
    _room: Budget,
}

pub(super) struct Sweep<'a, T> {
    /// Lowered points: twice round for a ring, and then padding.
    pub(super) points: Vec<T>,
    pub(super) seats: usize,
    pub(super) opponent: Opponent,
    pub(super) budget: &'a Budget,
    pub(super) isa: Isa,
    shape: Shape,
    threads: usize,
    meter: Meter,
}

impl<'a, T: Lane> Sweep<'a, T> {
    pub(super) fn new(
        points: &[i64],
        shape: Shape,
        scale: &Scale,
        opponent: Opponent,
        budget: &'a Budget,
        meter: Meter,
    ) -> Result<Self> {
        let seats = points.len();
        let count = if shape == Shape::Ring { 2 * seats } else { seats } + PADDING;
        let mut lowered = budget.allocate(WHAT, count as u64)?;
        lowered.extend(points.iter().cycle().take(count).map(|&points| scale.lower::<T>(points)));
        let threads = if Self::threads_for(seats) > 1 { budget.thread_count() } else { 1 };
        let isa = Isa::detect();
        Ok(Self { points: lowered, seats, opponent, budget, isa, shape, threads, meter })
    }

    /// The whole level for `len` 0 or 1.
    pub(super) fn shortest(&self, len: usize) -> Result<Level<T>> {
        let count = if self.shape == Shape::Ring { self.seats } else { self.seats + 1 - len };
        let room = self.budget.scratch();
        let mut cells = room.filled(WHAT, count as u64, T::default())?;
        if len == 1 {
            cells.copy_from_slice(&self.points[..count]);
        }
        Ok(Level { start: 0, len, cells, _room: room })
    }

    /// The level for `len`, an even step up. In a row it is narrower by that step.
    pub(super) fn advance(&mut self, from: &Level<T>, len: usize) -> Result<Level<T>> {
        let overlap = if self.shape == Shape::Ring { 2 * Tile::<T>::ROUNDS } else { 0 };
        let count = (from.cells.len() + overlap) as u64;
        let (room, scratch) = (self.budget.scratch(), self.budget.scratch());
        let mut level = Level { cells: room.allocate(WHAT, count)?, _room: room, ..*from };
        let mut next = scratch.allocate(WHAT, count)?;
        level.cells.extend_from_slice(&from.cells);
        while level.len < len {
            let step = (len - level.len).min(2 * Tile::<T>::ROUNDS);
            if self.shape == Shape::Ring {
                level.cells.extend_from_within(..step);
            }
            next.resize(level.cells.len() - step, T::default());
            self.band(&level, &mut next);
            self.meter.tick(T::work(next.len() as u128 * step as u128) as u64)?;
            std::mem::swap(&mut level.cells, &mut next);
            level.len += step;
        }
        Ok(level)
    }

    fn band(&self, level: &Level<T>, output: &mut [T]) {
        let step = level.cells.len() - output.len();
        let threads = self.threads.min(Self::threads_for(output.len())).max(1);
        // Equal tiles, the same number for each thread, so that none waits for the last.
        let tiles = output.len().div_ceil(Tile::<T>::WIDTH).next_multiple_of(threads);
        let width = output.len().div_ceil(tiles);
        let queue = Mutex::new(output.chunks_mut(width).enumerate());
        let next = || queue.lock().ok()?.next();
        parallel::run(threads, |_| {
            let mut tile = Tile::new();
            while let Some((index, output)) = next() {
                let input = &level.cells[index * width..][..output.len() + step];
                let points = &self.points[level.start + index * width..];
                tile.run((self.opponent, self.isa), points, level.len, input, output);
            }
        });
    }

    fn threads_for(cells: usize) -> usize {
        cells / (TILES_PER_THREAD * Tile::<T>::WIDTH)
    }
}
