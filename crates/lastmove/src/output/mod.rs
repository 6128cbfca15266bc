//! Reports, explanations, pictures and matches, knowing no family.

pub mod draw;
pub mod explain;
pub mod play;
pub(crate) mod proof;
pub mod report;
