//! The order for one fixed step: chooses the kernel.

use super::laps::Laps;
use super::ranks::Ranks;
use super::sweep::Sweep;
use super::tree::RankTree;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;

/// Tracing costs a multiplication per unit of step, and at this step as much as a sweep.
pub(super) fn largest_traced_step(isa: Isa) -> u64 {
    match isa {
        Isa::PORTABLE => 20,
        #[cfg(target_arch = "x86_64")]
        _ if isa.has_avx512() => 180,
        _ => 100,
    }
}

/// Tracing the last, short laps wastes lanes, and only a circle of this many people for each unit
/// of step squared makes up for it.
pub(super) const TRACED_PEOPLE_PER_SQUARE: u64 = 64;
/// Past this step a sweep passes several branches per leaver, which costs more than the trunk.
pub(super) const LARGEST_SWEPT_STEP: u64 = 1 << 14;
/// A sweep walks every lap, so it needs this many people for each unit of step.
pub(super) const SWEPT_PEOPLE_PER_STEP: u64 = 16;

/// The positions `0..people` in leaving order, when position 0 says 1.
#[derive(Clone, Debug)]
pub(crate) struct FixedStep(Kernel);

#[derive(Clone, Debug)]
enum Kernel {
    Laps(Laps),
    Sweep(Sweep),
    Descents(Ranks, RankTree),
}

impl FixedStep {
    /// `step` is at least 1.
    pub(crate) fn new(people: u32, step: u64, budget: &Budget) -> Result<Self> {
        Self::with_isa(people, step, Isa::detect(), budget)
    }

    pub(super) fn with_isa(people: u32, step: u64, isa: Isa, budget: &Budget) -> Result<Self> {
        let has_people = |least: u64| u64::from(people) >= least;
        Ok(Self(
            if step <= largest_traced_step(isa)
                && has_people(TRACED_PEOPLE_PER_SQUARE * step * step)
            {
                Kernel::Laps(Laps::new(people, step as u32, isa))
            } else if step <= LARGEST_SWEPT_STEP && has_people(SWEPT_PEOPLE_PER_STEP * step) {
                Kernel::Sweep(Sweep::new(people, step as u32, isa, budget)?)
            } else {
                let tree = RankTree::with_isa(people, isa, budget)?;
                Kernel::Descents(Ranks::new(people, step), tree)
            },
        ))
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(crate) fn fill(&mut self, out: &mut [u32]) -> usize {
        match &mut self.0 {
            Kernel::Laps(laps) => laps.fill(out),
            Kernel::Sweep(sweep) => sweep.fill(out),
            Kernel::Descents(ranks, tree) => {
                let len = ranks.fill(out);
                tree.take_all(&mut out[..len]);
                len
            }
        }
    }
}
