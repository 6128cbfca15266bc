//! Everything that a `proved` rests on. Nothing here guesses, and nothing here trusts a guess.
//!
//! A set of tuples of natural numbers is an [`Automaton`] over their digits. Such sets are closed
//! under `and`, `or`, `not` and "there is", so a sentence of linear arithmetic is decided by
//! building its automaton. A [`Proof`] can only be made in [`theorem`], from that sentence.

mod automaton;
mod graph;
mod linear;
mod logic;
mod members;
mod numeration;
mod obstacle;
#[cfg(test)]
mod tests;
mod theorem;
mod translate;

pub(crate) use automaton::{Automaton, State};
pub(crate) use graph::{Game, Graph, before};
pub(crate) use logic::Logic;
pub(crate) use numeration::Numeration;
pub(crate) use obstacle::{Attempt, Obstacle};
pub(crate) use theorem::{Arena, Ground, Proof};
pub(crate) use translate::surd;
