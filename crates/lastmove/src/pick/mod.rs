//! Picking games on rings and rows.
