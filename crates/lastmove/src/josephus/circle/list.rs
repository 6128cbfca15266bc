//! A circular linked list, whose links are indexes.
//!
//! A turn takes O(min(m, n)) time. The twin is the literal game.

use crate::base::budget::{Budget, Meter};
use crate::{Result, cycle};

/// The work of following one link.
pub(super) const LINK: u64 = 3;

pub(super) struct List {
    next: Vec<u32>,
    /// Unlinking needs the node before the leaver. The walk always holds that node, so step 1 is
    /// not a special case.
    behind: u32,
    /// The rank of the node after `behind`.
    rank: u32,
    len: u32,
}

impl List {
    pub(super) fn new(people: u32, budget: &Budget, meter: &mut Meter) -> Result<Self> {
        let mut next = budget.allocate("the linked list", people.into())?;
        next.extend((1..people).chain([0]));
        let list = Self { next, behind: people - 1, rank: 0, len: people };
        assert!(list.is_one_ring(meter)?, "the links must close into one ring");
        Ok(list)
    }

    /// Whether the links lead through everyone left and back, by Floyd's tortoise and hare.
    fn is_one_ring(&self, meter: &mut Meter) -> Result<bool> {
        let follow = |node: u32| meter.tick(LINK).map(|()| self.next.get(node as usize).copied());
        let ring = cycle::try_find(self.behind, follow)?;
        Ok(ring.is_some_and(|ring| ring.start == 0 && ring.length == u64::from(self.len)))
    }

    pub(super) fn distance(&self, rank: u32) -> u32 {
        if rank >= self.rank { rank - self.rank } else { self.len - self.rank + rank }
    }

    fn node_behind(&self, rank: u32) -> u32 {
        (0..self.distance(rank)).fold(self.behind, |node, _| self.next[node as usize])
    }

    pub(super) fn get(&self, rank: u32) -> u32 {
        self.next[self.node_behind(rank) as usize]
    }

    pub(super) fn take(&mut self, rank: u32) -> u32 {
        self.behind = self.node_behind(rank);
        let leaver = self.next[self.behind as usize];
        self.next[self.behind as usize] = self.next[leaver as usize];
        self.len -= 1;
        self.rank = if rank == self.len { 0 } else { rank };
        leaver
    }
}

#[cfg(test)]
mod tests;
