//! Limits on the rule language.

super::declare! {}
