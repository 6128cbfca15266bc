//! How answers are shown. Nothing here is needed to find one.

mod draw;
mod explain;
mod play;
mod report;
