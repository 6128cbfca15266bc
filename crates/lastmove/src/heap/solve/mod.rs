//! From a question to its answer. `ladder` picks the method.

pub(crate) mod ladder;
pub(crate) mod lists;
pub(crate) mod patterns;
pub(crate) mod single_heaps;
pub(crate) mod solved;
pub(crate) mod solver;
pub(crate) mod winning_moves;
