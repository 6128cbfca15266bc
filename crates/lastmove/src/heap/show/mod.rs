//! How answers are shown. Nothing here is needed to find one.

mod draw;
mod explain;
pub(crate) mod notation;
pub(crate) mod play;
mod report;
