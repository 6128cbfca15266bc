//! Guesses: why play ends, which digits suit a game, and the automaton of its lost positions.

pub(super) mod evaluate;
pub(super) mod footing;
pub(super) mod learn;
pub(super) mod survey;
pub(super) mod table;
pub(super) mod words;
