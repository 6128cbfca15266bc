//! Looks names up, and tells numbers, sets, lists and lists of lists apart.

mod lists;
mod scope;
mod values;

pub(super) use scope::Scope;
