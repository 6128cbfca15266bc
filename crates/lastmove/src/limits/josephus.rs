//! Limits on counting out.

super::declare! {}
