//! Runs a rule on one position at a time.
//!
//! The rule is compiled to closures over 128-bit integers. Its twin is the literal evaluator in
//! `game/tests/literal.rs`.

mod bounds;
mod code;
mod compile;
mod env;
mod lists;
mod loops;
mod numbers;
mod running;
mod sets;

pub(super) use running::{Formula, Left, Machine};
