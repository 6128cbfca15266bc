//! Who must leave first, as runs of neighbours, so that half a circle costs no more than one seat.

use std::ops::Range;

/// Ranks among those left, in ascending runs. A run that empties keeps its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Targets {
    pub(crate) runs: Vec<Range<u64>>,
}

impl Targets {
    pub(crate) fn new(mut positions: Vec<u64>) -> Self {
        positions.sort_unstable();
        let runs =
            positions.chunk_by(|&a, &b| b - a <= 1).map(|run| run[0]..run[run.len() - 1] + 1);
        Self { runs: runs.collect() }
    }

    pub(crate) fn all_but(position: u64, people: u64) -> Self {
        Self { runs: vec![0..position, position + 1..people] }
    }

    pub(crate) fn count(&self) -> u64 {
        self.runs.iter().map(|run| run.end - run.start).sum()
    }

    #[inline]
    pub(crate) fn run_of(&self, rank: u64) -> Option<usize> {
        let run = self.runs.partition_point(|run| run.end <= rank);
        self.runs.get(run).is_some_and(|run| run.start <= rank).then_some(run)
    }

    /// One of `run` leaves. Which one makes no difference to the ranks that remain.
    #[inline]
    pub(crate) fn remove(&mut self, run: usize) {
        self.runs[run].end -= 1;
        for later in &mut self.runs[run + 1..] {
            *later = later.start - 1..later.end - 1;
        }
    }

    /// Undoes [`remove`](Self::remove).
    #[inline]
    pub(crate) fn restore(&mut self, run: usize) {
        self.runs[run].end += 1;
        for later in &mut self.runs[run + 1..] {
            *later = later.start + 1..later.end + 1;
        }
    }
}
