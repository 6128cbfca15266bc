//! The one way from a front end to an answer.
//!
//! A front end picks a [`Command`], fills [`Fields`] for the options that it declares, and asks a
//! [`Solver`]. The [`Answer`] is worked out once, and then shown in any form.
//!
//! This module serves the front ends that are released with this crate. It is hidden from the
//! documentation, and may change in any release.

mod family;
mod fields;
mod input;
mod shortcut;
mod solver;

pub(crate) use crate::parse::whole::whole;
pub use family::{Answer, Command, Detail, Family};
pub(crate) use family::{Facts, no_picture, unasked};
pub use fields::{Field, Fields, Files, Function, ReadText};
pub use shortcut::{Condense, Plain, Shortcut};
pub use solver::{LIMITS, Solver};

pub use crate::base::budget::Budget;
pub use crate::base::option::{FLAGS, Kind, Mention, Opt, Role, Spelling};
pub use crate::output::play::board::SECOND;
pub use crate::output::report::value::Value;
pub use crate::parse::names::{Preview, PreviewRow};
pub use crate::parse::table::RowUse;

/// What a front end's [`Files`] need to turn a saved file into text.
pub mod saved {
    pub use crate::parse::options::{COLUMN, ENCODING, SHEET};
    pub use crate::parse::table::TOTAL_CELL;
}
