//! Makes a failing case smaller, within the variables' ranges, for as long as it still fails.

use std::collections::HashSet;

use lastmove::Int;

use super::cases::{Case, Space, size};
use crate::failure::Result;

/// What became of a smaller case.
pub enum Trial {
    StillFails,
    Passes,
    /// Enough has been tried.
    GiveUp,
}

struct Shrinker<'a, F> {
    space: &'a Space,
    best: Case,
    tried: HashSet<Case>,
    trial: F,
    gave_up: bool,
}

/// Calls `trial` on ever smaller cases. The last that still failed is the smallest found.
pub fn shrink(space: &Space, case: Case, trial: impl FnMut(&Case) -> Result<Trial>) -> Result<()> {
    let mut shrinker = Shrinker { space, best: case, tried: HashSet::new(), trial, gave_up: false };
    while !shrinker.gave_up && shrinker.round()? {}
    Ok(())
}

impl<F: FnMut(&Case) -> Result<Trial>> Shrinker<'_, F> {
    /// Lowers each number in turn, and says whether any went down.
    fn round(&mut self) -> Result<bool> {
        let before = size(&self.best);
        for variable in 0..self.best.len() {
            let mut item = 0;
            while item < self.best[variable].len() && !self.gave_up {
                item += usize::from(!self.lower(variable, item)?);
            }
        }
        Ok(size(&self.best) < before)
    }

    fn lower(&mut self, variable: usize, item: usize) -> Result<bool> {
        // A list that gets shorter loses a stretch at one of this many places.
        const PLACES: usize = 12;
        let longest = self.best[variable + 1..].iter().map(Vec::len).max().unwrap_or(1);
        for rank in lower_ranks(&self.best[variable][item]) {
            for place in (0..longest).step_by(longest.div_ceil(PLACES).max(1)).rev().chain([0]) {
                let mut wanted = self.best.clone();
                wanted[variable][item] = rank.clone();
                if self.gave_up {
                    return Ok(false);
                }
                if self.attempt(wanted, place)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries the case nearest to `wanted` that the ranges allow.
    fn attempt(&mut self, mut wanted: Case, cut_at: usize) -> Result<bool> {
        let fitted = self.space.build(|variable, domain| {
            let mut ranks = std::mem::take(&mut wanted[variable]);
            let start = cut_at.min(domain.length).min(ranks.len());
            ranks.drain(start..start + ranks.len().saturating_sub(domain.length));
            ranks.resize(domain.length, Int::default());
            ranks.into_iter().map(|rank| rank.min(&domain.size - 1)).collect()
        })?;
        let Some(case) =
            fitted.filter(|case| size(case) < size(&self.best) && !self.tried.contains(case))
        else {
            return Ok(false);
        };
        match (self.trial)(&case)? {
            Trial::StillFails => {
                self.best = case;
                return Ok(true);
            }
            // Long cases are not worth their memory: they seldom come up twice.
            Trial::Passes => self.tried.extend((size(&case).0 < 1000).then_some(case)),
            Trial::GiveUp => self.gave_up = true,
        }
        Ok(false)
    }
}

/// The first few ranks, then ever smaller steps down, each with its neighbour of the other parity.
fn lower_ranks(rank: &Int) -> impl Iterator<Item = Int> + use<> {
    let half =
        |step: &Int| step.div_rem_euclid(&2.into()).map(|(half, _)| half).filter(|half| *half > 0);
    let (rank, top) = (rank.clone(), rank.clone());
    let steps = std::iter::successors(half(&rank), half)
        .flat_map(move |step| [&rank - &step - 1, &rank - step]);
    (0..4).map(Int::from).chain(steps).filter(move |lower| *lower < top)
}
