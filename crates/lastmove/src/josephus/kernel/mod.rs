//! Turns ranks among those left into seats.

mod fixed;
mod tree;

pub(crate) use fixed::FixedStep;
pub(crate) use tree::RankTree;
