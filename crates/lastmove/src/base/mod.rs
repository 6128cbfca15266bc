//! What every layer stands on: integers, errors, options, limits and the budget of a question.

pub(crate) mod basis;
pub(crate) mod budget;
pub(crate) mod choices;
pub(crate) mod control;
pub(crate) mod cpu;
pub mod cycle;
pub(crate) mod divisors;
pub(crate) mod error;
pub(crate) mod int;
pub mod limits;
pub(crate) mod option;
pub(crate) mod parallel;
pub(crate) mod player;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod text;
