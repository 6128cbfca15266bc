//! An exact solver for counting-out and take-away games.
//!
//! Every answer is exact, or the call returns an [`Error`] that says why not.

pub mod cycle;
pub mod draw;
pub mod explain;
pub mod heap;
pub mod josephus;
pub mod limits;
pub mod parse;
pub mod pick;
pub mod play;
pub mod report;

mod control;
mod cpu;
mod error;
mod int;
mod memory;
mod parallel;
#[cfg(test)]
mod testing;
mod text;

pub use control::{Control, Monitor, Progress};
pub use error::{Error, Result};
pub use heap::Heap;
pub use int::Int;
pub use josephus::Josephus;
pub use pick::Pick;
