//! What is known of a game for positions of any size.
//!
//! The twin of each theorem is the search of its rule, in `game/tests/theorems.rs`.

pub(super) mod chomp;
pub(super) mod euclid;
pub(super) mod fibonacci;
mod knowledge;
pub(super) mod moore;
pub(super) mod staircase;
pub(super) mod wythoff;

pub(super) use knowledge::Theorem;
