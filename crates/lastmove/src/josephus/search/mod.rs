//! The searches for a step: one that saves a seat, and one that removes given seats first.

pub(super) mod congruences;
mod number;
pub(super) mod saving;
pub(super) mod targets;
