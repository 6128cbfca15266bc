//! Limits on rings and rows.

super::declare! {}
