//! The game, turn by turn.

use std::fmt;
use std::iter::FusedIterator;

use super::solver::Solver;
use crate::base::budget::Meter;
use crate::josephus::circle;
use crate::josephus::frame::SmallFrame;
use crate::josephus::kernel::RankTree;
use crate::josephus::ranks::Ranks;
use crate::{Int, Result};

/// One turn of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The turn, from 1.
    pub turn: u64,
    /// The count that picks the leaver. The first out and the survivor have none.
    pub count: Option<Count>,
    /// The seat that leaves: on turn N, the survivor.
    pub leaver: u64,
    /// How many people are left after this turn.
    pub remaining: u64,
}

/// One count. `across` and `zigzag` are told as counts too: the person who acts, or the next one
/// that the sweep meets, says 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The seat that says 1.
    pub counter: u64,
    /// The number that the leaver says, which is at least 1.
    pub length: Int,
    /// Whether the count runs toward lower seats.
    pub reverse: bool,
}

/// The turns of a game, from [`Josephus::rounds`](crate::Josephus::rounds). It ends after its first error.
pub struct Rounds {
    ranks: Ranks,
    tree: RankTree,
    frame: SmallFrame,
    first_out: bool,
    last_leaver: u32,
    work_each: u64,
    /// `None` after an error.
    meter: Option<Meter>,
}

impl Solver {
    pub(in crate::josephus) fn rounds(&self) -> Result<Rounds> {
        let frame = self.setup.stored_frame()?;
        let budget = self.budget.scratch();
        Ok(Rounds {
            ranks: Ranks::new(self.setup.clone(), frame),
            tree: RankTree::new(frame.people, &budget)?,
            frame,
            first_out: self.setup.first_out,
            last_leaver: 0,
            work_each: 60 + circle::tree_work(&self.setup) as u64,
            meter: Some(budget.open_meter("playing the game turn by turn")),
        })
    }
}

impl Iterator for Rounds {
    type Item = Result<Round>;

    fn next(&mut self) -> Option<Result<Round>> {
        let remaining = u64::from(self.ranks.left().checked_sub(1)?);
        if let Err(error) = self.meter.as_mut()?.tick(self.work_each) {
            self.meter = None;
            return Some(Err(error));
        }
        let turn = u64::from(self.frame.people) - remaining;
        let (rank, count) = self.ranks.next(self.last_leaver, |rank| self.tree.find(rank));
        let count = count.filter(|_| turn > 1 || !self.first_out).map(|count| Count {
            counter: self.frame.seat(self.tree.find(count.counter)),
            length: count.length.size(),
            reverse: count.backward != self.frame.reverse,
        });
        self.last_leaver = self.tree.take(rank);
        Some(Ok(Round { turn, count, leaver: self.frame.seat(self.last_leaver), remaining }))
    }
}

impl FusedIterator for Rounds {}

impl fmt::Debug for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rounds").field("left", &self.ranks.left()).finish_non_exhaustive()
    }
}
