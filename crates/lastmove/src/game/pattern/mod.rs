//! Patterns and claims, and the answers that a pattern gives for huge positions.
//!
//! `proof` proves the patterns of linear rules. Any other rule gets a conjecture from a `sample` of
//! small positions.

mod claim;
mod finding;
mod found;
mod huge;
mod kept;
mod sample;

pub use found::Pattern;
pub(super) use kept::Patterns;

#[cfg(test)]
mod tests;
