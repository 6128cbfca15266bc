//! The searches that any game can use, over the trait [`Rules`].

mod graph;
mod memo;
mod rules;
mod sum;
mod valuation;
mod walk;

pub(crate) use graph::Graph;
pub(crate) use memo::{Dense, Hashed, Memo};
pub(crate) use rules::{Leaf, Moves, Rules};
pub(crate) use sum::{Part, Single, Sum, Sums, gather};
pub(crate) use valuation::{Grundy, Margin, Outcome, mex};
pub(crate) use walk::value;

#[cfg(test)]
mod tests;
