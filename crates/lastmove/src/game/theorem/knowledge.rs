//! What a theorem tells the solver.

use crate::base::basis::Basis;
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::{Int, Result};

/// Positions that moves leave, and whether there may be others.
pub(crate) type Listed = (Vec<Position>, bool);

pub(crate) trait Theorem: Send + Sync {
    /// What it says, in a sentence or two.
    fn statement(&self) -> String;

    fn basis(&self) -> Basis {
        Basis::Proved
    }

    /// Whether the player to move loses, or `None` if it says nothing of this position.
    fn is_lost(&self, position: &Position, meter: &mut Meter) -> Result<Option<bool>>;

    fn grundy(&self, _position: &Position) -> Option<Int> {
        None
    }

    /// The lost positions that the moves of a won position leave. It may stop past `most`.
    fn winning_moves(&self, position: &Position, most: usize, meter: &mut Meter) -> Result<Listed>;
}

/// The parts of a position of two numbers.
pub(super) fn pair(position: &Position) -> (&Int, &Int) {
    (&position.0[0].numbers()[0], &position.0[1].numbers()[0])
}
