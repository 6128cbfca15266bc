//! Guesses a short condition that tells the lost positions of a table from the others.

mod condition;
mod fit;
mod tabled;
mod terms;

pub(crate) use condition::Condition;
pub(crate) use fit::{Evidence, fit};
pub(super) use tabled::of_table;
pub(crate) use terms::Vocabulary;
