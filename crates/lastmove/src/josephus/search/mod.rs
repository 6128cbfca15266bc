//! The search over congruences for a step that removes given seats first.

pub(super) mod congruences;
pub(super) mod number;
pub(super) mod targets;
