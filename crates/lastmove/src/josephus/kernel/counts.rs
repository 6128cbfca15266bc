//! The levels of the tree above its leaves: how many are left in each range of positions.

use super::cache::prefetch;
use super::node::{Narrow, Wide, level};
use super::vector::lanes::Lanes;
use crate::Result;
use crate::base::budget::Budget;

/// A twig covers `2^TWIG_BITS` positions.
pub(super) const TWIG_BITS: u32 = 12;
/// A branch covers `2^BRANCH_BITS` positions: the most that 16-bit lanes can count.
pub(super) const BRANCH_BITS: u32 = 16;

/// How many items a batch looks ahead to prefetch: about one wait for memory.
pub(super) const LOOKAHEAD: usize = 24;

/// A 16-way tree that leads from a rank to a [place](super::node) in a leaf of 256 positions.
///
/// The last node of a level counts positions past the end as people, whom no rank reaches.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    /// As many levels as it takes to join the branches, the root last.
    trunk: Vec<Vec<Wide>>,
    branches: Vec<Narrow<BRANCH_BITS>>,
    twigs: Vec<Narrow<TWIG_BITS>>,
}

/// A child of a node at this height in the trunk covers 2 to this power of positions.
const fn child_bits(height: usize) -> u32 {
    BRANCH_BITS + 4 * height as u32
}

impl Counts {
    pub(super) fn new(people: u32, budget: &Budget) -> Result<Self> {
        let trunk = (0..).map(child_bits).take_while(|&bits| u64::from(people) > 1 << bits);
        let mut counts = Self {
            trunk: trunk.map(|bits| level(people, bits + 4, budget)).collect::<Result<_>>()?,
            branches: level(people, BRANCH_BITS, budget)?,
            twigs: level(people, TWIG_BITS, budget)?,
        };
        counts.refill(people);
        Ok(counts)
    }

    /// Starts again with no more people than it was made for, all present.
    pub(super) fn refill(&mut self, people: u32) {
        fn refill<T>(nodes: &mut Vec<T>, people: u32, bits: u32, full: impl Fn(u32) -> T) {
            nodes.clear();
            nodes.extend((0..u64::from(people).div_ceil(1 << bits) as u32).map(full));
        }
        for (height, nodes) in self.trunk.iter_mut().enumerate() {
            let bits = child_bits(height);
            refill(nodes, people, bits + 4, |index| Wide::full(index, bits));
        }
        refill(&mut self.branches, people, BRANCH_BITS, Narrow::full);
        refill(&mut self.twigs, people, TWIG_BITS, Narrow::full);
    }

    /// Counts out the person of this rank, and returns their place in their leaf.
    #[inline(always)]
    pub(super) fn take(&mut self, lanes: impl Lanes, rank: u32) -> u32 {
        let mut place = rank;
        for (height, nodes) in self.trunk.iter_mut().enumerate().rev() {
            let bits = child_bits(height);
            place = nodes[(place >> bits >> 4) as usize].take(lanes, place, bits);
        }
        place = self.branches[(place >> BRANCH_BITS) as usize].take(lanes, place);
        self.twigs[(place >> TWIG_BITS) as usize].take(lanes, place)
    }

    /// The place in their leaf of the person of this rank, who stays.
    pub(super) fn find(&self, rank: u32) -> u32 {
        let mut place = rank;
        for (height, nodes) in self.trunk.iter().enumerate().rev() {
            let bits = child_bits(height);
            place = nodes[(place >> bits >> 4) as usize].find(place, bits);
        }
        place = self.branches[(place >> BRANCH_BITS) as usize].find(place);
        self.twigs[(place >> TWIG_BITS) as usize].find(place)
    }

    /// The first half of [`take`](Self::take) for each rank in turn: from ranks to places in
    /// branches. A level at a time, so that one descent's waits overlap with the next ones'.
    #[inline(always)]
    pub(super) fn take_from_trunk(&mut self, lanes: impl Lanes, places: &mut [u32]) {
        for (height, nodes) in self.trunk.iter_mut().enumerate().rev() {
            let bits = child_bits(height);
            match &mut nodes[..] {
                [root] => {
                    // A copy can stay in registers.
                    let mut copy = root.clone();
                    for place in places.iter_mut() {
                        *place = copy.take(lanes, *place, bits);
                    }
                    *root = copy;
                }
                nodes => {
                    for place in places.iter_mut() {
                        *place = nodes[(*place >> bits >> 4) as usize].take(lanes, *place, bits);
                    }
                }
            }
        }
    }

    /// The second half: from places in branches to places in leaves.
    #[inline(always)]
    pub(super) fn take_from_branches(&mut self, lanes: impl Lanes, places: &mut [u32]) {
        let (branches, twigs) = (&mut self.branches[..], &mut self.twigs[..]);
        for place in places.iter_mut() {
            *place = branches[(*place >> BRANCH_BITS) as usize].take(lanes, *place);
        }
        for i in 0..places.len() {
            if let Some(later) = places.get(i + LOOKAHEAD) {
                prefetch(twigs, (later >> TWIG_BITS) as usize);
            }
            places[i] = twigs[(places[i] >> TWIG_BITS) as usize].take(lanes, places[i]);
        }
    }

    /// How many have left from below the twig over `position`. No read waits for another, and all
    /// are of levels small enough to stay in the nearest cache.
    #[inline(always)]
    pub(super) fn gone_before_twig(&self, position: u32) -> u32 {
        let mut gone = self.branches[(position >> BRANCH_BITS) as usize].gone_before(position);
        for (height, nodes) in self.trunk.iter().enumerate() {
            let bits = child_bits(height);
            gone += nodes[(position >> bits >> 4) as usize].gone_before(position, bits);
        }
        gone
    }

    /// How many have left from below the leaf over `position`.
    pub(super) fn gone_before_leaf(&self, position: u32) -> u32 {
        let twig = &self.twigs[(position >> TWIG_BITS) as usize];
        self.gone_before_twig(position) + twig.gone_before(position)
    }

    #[inline(always)]
    pub(super) fn prefetch_twig(&self, position: u32) {
        prefetch(&self.twigs, (position >> TWIG_BITS) as usize);
    }
}
