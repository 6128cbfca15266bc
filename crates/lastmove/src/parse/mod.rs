//! Reads numbers, lists and names, so that every front end reads them alike.
//!
//! What is ambiguous is an error that says what settles it, and skipped lines are reported.

pub(crate) mod characters;
pub(crate) mod list;
pub(crate) mod names;
mod number;
pub(crate) mod numbers;
pub(crate) mod options;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod whole;

pub use list::{list, range, values};
pub(crate) use list::{list_on, values_on};
pub use names::{NameList, NameReader};
pub use number::{bound, number};
pub use numbers::{Comma, NumberReader};
