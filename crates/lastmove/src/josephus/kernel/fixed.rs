//! The order for one fixed step.

use super::RankTree;
use crate::{Control, Result};

/// The positions `0..people` in leaving order, when position 0 says 1.
#[derive(Clone, Debug)]
pub(crate) struct FixedStep {
    tree: RankTree,
    skip: u64,
    left: u64,
    rank: u64,
}

impl FixedStep {
    /// `step` is at least 1.
    pub(crate) fn new(people: u32, step: u64, control: &Control) -> Result<Self> {
        let tree = RankTree::new(people, control)?;
        Ok(Self { tree, skip: step - 1, left: people.into(), rank: 0 })
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(crate) fn fill(&mut self, out: &mut [u32]) -> usize {
        let len = out.len().min(self.left as usize);
        for rank in &mut out[..len] {
            self.rank = (self.rank + self.skip % self.left) % self.left;
            self.left -= 1;
            *rank = self.rank as u32;
        }
        self.tree.take_all(&mut out[..len]);
        len
    }
}
