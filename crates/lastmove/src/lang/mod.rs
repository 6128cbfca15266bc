//! The rule language, for heaps and general games alike.
//!
//! ```text
//! text ─ token ─ parser ─ resolve ─┬─ the clauses of a heap rule
//!                                  └─ general: a head and its clauses
//! ```

pub(crate) mod arithmetic;
pub(crate) mod general;
pub(crate) mod heap;
pub(crate) mod names;
pub(crate) mod options;
mod parser;
mod resolve;
pub(crate) mod settings;
pub(crate) mod syntax;
pub(crate) mod token;
