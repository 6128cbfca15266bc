//! Turns ranks among those left into seats.
//!
//! Kernels know nothing of set-ups: people are at positions `0..people`, and a rank is the number
//! of people left at lower positions. `docs/order-kernels.md` explains how they work.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod buckets;
mod cache;
mod counts;
mod dispatch;
mod fixed;
mod lanes;
mod laps;
mod node;
mod own;
mod ranks;
mod reciprocal;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use fixed::FixedStep;
pub(crate) use own::OwnCounts;
pub(crate) use tree::RankTree;

/// What a refusal for want of memory calls a kernel's tables.
const CIRCLE: &str = "the circle";
