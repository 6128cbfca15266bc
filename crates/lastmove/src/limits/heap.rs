//! Limits on heap games.

super::declare! {}
