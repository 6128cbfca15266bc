//! Reads numbers, lists and names, so that every front end reads them alike.
//!
//! Nothing is dropped or misread in silence: what is ambiguous is an error that says what settles
//! it, and lines that were passed over are listed.

mod characters;
mod headers;
mod list;
mod names;
mod number;
mod numbers;
pub(crate) mod options;
mod sheet;

pub use list::{list, range, values};
pub(crate) use list::{list_on, values_on};
pub use names::{NameList, NameReader};
pub use number::{bound, number};
pub use numbers::{Comma, NumberReader};
