//! From a question to its answer. `ladder` picks the method.

mod claim;
pub(crate) mod counts;
pub(crate) mod kept;
pub(crate) mod ladder;
pub(crate) mod lists;
mod outcomes;
pub(crate) mod patterns;
mod proved;
pub(crate) mod solved;
pub(crate) mod solver;
pub(crate) mod source;
pub(crate) mod streaming;
pub(crate) mod winning_moves;
