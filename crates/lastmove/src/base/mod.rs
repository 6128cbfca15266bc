//! What every layer stands on: integers, errors, options, limits and the budget of a question.

pub(crate) mod control;
pub(crate) mod cpu;
pub mod cycle;
pub(crate) mod error;
pub(crate) mod int;
pub mod limits;
mod memory;
pub(crate) mod parallel;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
