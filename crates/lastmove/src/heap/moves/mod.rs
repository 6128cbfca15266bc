//! The moves of a heap, whoever wins.

pub(crate) mod cuts;
pub(crate) mod each;
pub(crate) mod kind;
pub(crate) mod legal;
pub(crate) mod periodic;
pub(crate) mod shortlist;
