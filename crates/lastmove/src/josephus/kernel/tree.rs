//! Who is left, by rank.
//!
//! A leaver costs 3 to 7 nodes, each one vector comparison. The twin is the tests' list of people.

use super::CIRCLE;
use super::cache::prefetch;
use super::counts::{Counts, LOOKAHEAD};
use super::node::{LEAF_BITS, Leaf, level};
use super::vector::dispatch::with_lanes;
use super::vector::lanes::Lanes;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;

/// A batch goes down the tree in pieces of this many, which stay in the nearest cache.
const BATCH: usize = 2048;

/// The positions `0..people`, from which any can be removed by its rank among those left.
///
/// It takes a little over two bits a person. Every rank must be less than the number left.
#[derive(Clone, Debug)]
pub(crate) struct RankTree {
    isa: Isa,
    counts: Counts,
    leaves: Vec<Leaf>,
}

impl RankTree {
    pub(crate) fn new(people: u32, budget: &Budget) -> Result<Self> {
        Self::with_isa(people, Isa::detect(), budget)
    }

    pub(super) fn with_isa(people: u32, isa: Isa, budget: &Budget) -> Result<Self> {
        let len = people.div_ceil(1 << LEAF_BITS);
        budget.check_memory(CIRCLE, u128::from(len) * (size_of::<Leaf>() as u128 + 3))?;
        let mut leaves = level(people, LEAF_BITS, budget)?;
        leaves.resize(len as usize, Leaf::full());
        Ok(Self { isa, counts: Counts::new(people, budget)?, leaves })
    }

    /// The position of the one with `rank` others before them.
    pub(crate) fn find(&self, rank: u32) -> u32 {
        let place = self.counts.find(rank);
        self.leaves[(place >> LEAF_BITS) as usize].find(place)
    }

    /// Removes the one with `rank` others before them, and returns their position.
    pub(crate) fn take(&mut self, rank: u32) -> u32 {
        with_lanes!(self.isa, |lanes| {
            let place = self.counts.take(lanes, rank);
            self.leaves[(place >> LEAF_BITS) as usize].take(lanes, place)
        })
    }

    /// Replaces each rank in turn by what [`take`](Self::take) gives for it, several times faster.
    pub(crate) fn take_all(&mut self, ranks: &mut [u32]) {
        with_lanes!(self.isa, |lanes| for places in ranks.chunks_mut(BATCH) {
            self.counts.take_from_trunk(lanes, places);
            self.take_below_trunk(lanes, places);
        });
    }

    /// [`take_all`](Self::take_all) for a caller who finds the places in branches itself. The trunk
    /// is not kept up, so the tree no longer answers to ranks.
    pub(super) fn take_all_in_branches(&mut self, places: &mut [u32]) {
        with_lanes!(self.isa, |lanes| for places in places.chunks_mut(BATCH) {
            self.take_below_trunk(lanes, places);
        });
    }

    #[inline(always)]
    fn take_below_trunk(&mut self, lanes: impl Lanes, places: &mut [u32]) {
        self.counts.take_from_branches(lanes, places);
        let leaves = &mut self.leaves[..];
        for i in 0..places.len() {
            if let Some(later) = places.get(i + LOOKAHEAD) {
                prefetch(leaves, (later >> LEAF_BITS) as usize);
            }
            places[i] = leaves[(places[i] >> LEAF_BITS) as usize].take(lanes, places[i]);
        }
    }
}
