//! Turns ranks among those left into seats.
//!
//! Kernels know nothing of set-ups: people are at positions `0..people`, and a rank is the number
//! of people left at lower positions. `docs/order-kernels.md` explains how they work.

mod buckets;
mod cache;
mod counts;
mod fixed;
mod laps;
mod node;
mod own;
mod ranks;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;
mod vector;

pub(crate) use fixed::FixedStep;
pub(crate) use own::OwnCounts;
pub(crate) use tree::RankTree;

/// What a refusal for want of memory calls a kernel's tables.
const CIRCLE: &str = "the circle";
