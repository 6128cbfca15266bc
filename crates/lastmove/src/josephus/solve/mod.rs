//! Answers each question on one budget, by a formula or on a stored circle.

pub(super) mod ends;
pub(super) mod found;
mod order;
pub(super) mod permutation;
mod repeat;
pub(super) mod rounds;
pub(super) mod scene;
pub(super) mod solved;
pub(super) mod solver;
pub(super) mod steps;
pub(super) mod table;
mod turns;
pub(super) mod working;
