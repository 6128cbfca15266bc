//! The search over congruences for a step that removes given seats first.

pub(super) mod congruences;
mod number;
pub(super) mod saving;
pub(super) mod targets;
