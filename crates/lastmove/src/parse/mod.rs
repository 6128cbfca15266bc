//! Reads numbers and lists, so that every front end reads them alike.

mod list;
mod number;

pub use list::{list, range};
pub use number::number;
