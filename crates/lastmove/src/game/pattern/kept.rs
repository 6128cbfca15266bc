//! The patterns that a game has found so far, for later questions.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::found::Pattern;
use crate::proof::Solution;

/// Each position that needs a proof of its own adds one.
const MOST_PROOFS: usize = 16;

#[derive(Default)]
pub(crate) struct Patterns(Mutex<Kept>);

#[derive(Default)]
pub(super) struct Kept {
    /// The latest first, each with the work that was allowed for its Grundy values.
    pub(super) proofs: Vec<(Arc<Solution>, u64)>,
    /// The most work that an attempt at a proof has had and failed with.
    pub(super) failed_with: u64,
    /// The most work that a proof for all positions has had before a narrower one was tried.
    pub(super) narrowed_after: u64,
    pub(super) pattern: Option<Pattern>,
}

impl Patterns {
    /// It is never held during work, so two threads may both find the same proof.
    pub(super) fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn keep(&self, solution: Solution, values_work: u64) -> Arc<Solution> {
        let (solution, proofs) = (Arc::new(solution), &mut self.lock().proofs);
        proofs.insert(0, (solution.clone(), values_work));
        proofs.truncate(MOST_PROOFS);
        solution
    }
}
