//! The amounts that a move may take.

use std::sync::Arc;

use crate::Result;
use crate::base::budget::Budget;
use crate::heap::rule::Endless;

#[derive(Clone, Debug)]
pub(crate) enum Amounts {
    /// Ascending, from 1.
    Finite(Arc<[u64]>),
    Endless(Endless),
}

impl Amounts {
    /// The amounts from 1 to `last`, ascending.
    pub(crate) fn up_to(&self, last: u64, budget: &Budget) -> Result<Vec<u64>> {
        match self {
            Self::Finite(all) => Ok(all[..all.partition_point(|&it| it <= last)].to_vec()),
            Self::Endless(set) => set.up_to(last, budget),
        }
    }
}
