//! The order for a middling step, which visits the branches of the tree in turn.
//!
//! A leaver costs three nodes of the tree. The twin is the tests' list of people.

use super::counts::BRANCH_BITS;
use super::node::level;
use super::tree::RankTree;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;

/// The positions `0..people` in leaving order, when position 0 says 1.
///
/// The count walks over the branches' sizes, in place of a descent through the trunk. A game has
/// about `step * (1 + ln(people / step))` laps, and each lap passes every branch.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    tree: RankTree,
    /// How many are left in each branch.
    sizes: Vec<u32>,
    skip: u32,
    left: u32,
    /// The next leaver has `rank` people before them, counting from the start of this branch.
    branch: usize,
    rank: u32,
}

impl Sweep {
    /// `step` is from 1 to 2^31.
    pub(super) fn new(people: u32, step: u32, isa: Isa, budget: &Budget) -> Result<Self> {
        let tree = RankTree::with_isa(people, isa, budget)?;
        let mut sizes = level(people, BRANCH_BITS, budget)?;
        let firsts = (0..people).step_by(1 << BRANCH_BITS);
        sizes.extend(firsts.map(|first| (people - first).min(1 << BRANCH_BITS)));
        Ok(Self { tree, sizes, skip: step - 1, left: people, branch: 0, rank: step - 1 })
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(super) fn fill(&mut self, out: &mut [u32]) -> usize {
        let len = out.len().min(self.left as usize);
        if len == 0 {
            return 0;
        }
        let (sizes, skip) = (&mut self.sizes[..], self.skip);
        let (mut branch, mut rank) = (self.branch, self.rank);
        let mut size = sizes[branch];
        for place in &mut out[..len] {
            while rank >= size {
                sizes[branch] = size;
                rank -= size;
                branch = if branch + 1 == sizes.len() { 0 } else { branch + 1 };
                size = sizes[branch];
            }
            *place = ((branch as u32) << BRANCH_BITS) + rank;
            rank += skip;
            size -= 1;
        }
        sizes[branch] = size;
        (self.branch, self.rank) = (branch, rank);
        self.left -= len as u32;
        self.tree.take_all_in_branches(&mut out[..len]);
        len
    }
}
