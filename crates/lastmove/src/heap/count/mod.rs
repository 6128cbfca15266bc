//! Counts the sums of K heaps whose Grundy values have XOR 0, without going through them.
//!
//! For a mask s, give a heap the sign −1 if its value shares an odd number of bits with s. The
//! product of a sum's signs, averaged over all masks, is 1 if its XOR is 0 and else 0. The total of
//! that product over all sums depends only on the *balance* of s: the sum of the heaps' signs.
//!
//! `histogram` finds how many masks have each balance, and `sums` totals the products for one
//! balance. The twin goes through every sum.

mod histogram;
mod sums;

pub(crate) use histogram::Histogram;
pub(crate) use sums::Sums;

const TASK: &str = "counting the sums";
