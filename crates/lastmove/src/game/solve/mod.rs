//! From a question to its answer.
//!
//! `solver` picks between a theorem and a search. `valuer` values states, by a `sweep` of a whole
//! box or by the shared searches, whose `tables` know a position by one of the `keys`.

mod forms;
mod keys;
mod moves;
pub(super) mod regions;
pub(super) mod solved;
pub(super) mod solver;
mod space;
mod sweep;
pub(super) mod tables;
pub(super) mod valuer;
mod walk;
