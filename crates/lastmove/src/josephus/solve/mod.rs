//! Answers each question on one budget, by a formula or on a stored circle.

mod order;
pub(super) mod permutation;
mod repeat;
pub(super) mod rounds;
pub(super) mod solved;
pub(super) mod solver;
pub(super) mod steps;
pub(super) mod table;
mod turns;
