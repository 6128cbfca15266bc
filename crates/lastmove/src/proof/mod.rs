//! Finds the lost positions of a linear rule, and proves them for numbers of any size.
//!
//! ```text
//! rule ─ trusted: its moves as automata ─ guess: a table, then an automaton ─┬─ trusted: a proof
//!                                         formula: a short condition ────────┘
//! ```
//!
//! A fault outside [`trusted`] can lose a proof, but cannot make a false one.

mod claim;
mod describe;
pub(crate) mod formula;
mod guess;
mod prover;
mod solution;
mod trusted;

pub use claim::Claim;
pub(crate) use claim::{Ruling, judge};
pub(crate) use describe::Diagram;
pub(crate) use guess::evaluate::value;
pub(crate) use guess::survey::constants;
pub(crate) use prover::{Unproved, solve};
pub(crate) use solution::{Solution, VALUES_WORK};
pub(crate) use trusted::Game;
