//! What a search needs to know of a game.

use std::hash::Hash;

use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::player::Winner;

pub(crate) trait Rules {
    type Position: Clone + Eq + Hash;

    /// Adds the moves of `position` to `moves`. If the game ends there with a stated result, it
    /// returns that instead, with the player to move as the first.
    fn moves(
        &mut self,
        position: &Self::Position,
        moves: &mut Moves<Self::Position>,
        meter: &mut Meter,
    ) -> Result<Option<Winner>>;

    /// Whether the player who cannot move wins.
    fn misere(&self) -> bool;

    /// The bytes that a position holds outside itself.
    fn extra_bytes(_position: &Self::Position) -> usize {
        0
    }
}

/// One position that a move leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leaf<P> {
    pub(crate) position: P,
    /// What the move scores. A search replaces it by what the move is worth.
    pub(crate) gain: i64,
    pub(crate) copies: u64,
    /// False if the same move leaves the next leaf too.
    pub(crate) ends_move: bool,
}

/// The moves of the positions that a search is working on, as one stack.
#[derive(Debug)]
pub(crate) struct Moves<P> {
    pub(crate) leaves: Vec<Leaf<P>>,
    /// Whether one winning move is all that is wanted. The rules may then add only a sample of
    /// very many moves, and must then set `is_sample`.
    pub(crate) may_sample: bool,
    pub(crate) is_sample: bool,
    budget: Budget,
}

impl<P> Moves<P> {
    pub(crate) fn new(budget: &Budget) -> Self {
        Self { leaves: Vec::new(), may_sample: false, is_sample: false, budget: budget.scratch() }
    }

    /// A move that leaves one position.
    #[inline]
    pub(crate) fn push(&mut self, position: P, gain: i64) -> Result<()> {
        self.push_leaf(Leaf { position, gain, copies: 1, ends_move: true })
    }

    #[inline]
    pub(crate) fn push_leaf(&mut self, leaf: Leaf<P>) -> Result<()> {
        self.budget.push("the search", &mut self.leaves, leaf)
    }

    /// The leaves of each move.
    pub(crate) fn each(&self) -> impl Iterator<Item = &[Leaf<P>]> {
        self.leaves.split_inclusive(|leaf| leaf.ends_move)
    }
}
