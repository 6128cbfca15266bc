//! The two players, and who of them wins.

use std::cmp::Ordering;

use super::choices::named_choices;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who opens.
    First,
    /// The opponent.
    Second,
}
named_choices!(Player, "player": First = "first", Second = "second");

impl Player {
    /// Who moves once `moves` moves have been made.
    pub(crate) const fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// What this player's gain adds to the margin.
    pub(crate) const fn signed(self, gain: i128) -> i128 {
        match self {
            Self::First => gain,
            Self::Second => -gain,
        }
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The margin is above 0.
    First,
    /// The margin is below 0.
    Second,
    /// The scores are equal.
    Draw,
}
named_choices!(Winner, "winner": First = "first", Second = "second", Draw = "draw");

impl Winner {
    /// The same result, with the players' names exchanged.
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::Draw => Self::Draw,
        }
    }

    /// Who wins a game that ends with this margin.
    pub fn of_margin(margin: i128) -> Self {
        match margin.cmp(&0) {
            Ordering::Greater => Self::First,
            Ordering::Less => Self::Second,
            Ordering::Equal => Self::Draw,
        }
    }
}
