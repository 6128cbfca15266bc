//! Heap rules: their shapes, and their moves as code over columns of numbers.
//!
//! ```text
//! clauses ─┬─ shape
//!          └─ compile ─ pipeline ─ stream ─ mover, tabulator
//! ```

mod compile;
mod compiled;
mod context;
mod endless;
mod lane;
mod members;
mod mover;
mod pipeline;
mod shape;
mod stream;
mod tabulator;
#[cfg(test)]
mod tests;

pub(crate) use compiled::Rule;
pub(crate) use endless::Endless;
pub(crate) use mover::Mover;
pub(crate) use shape::Shape;
pub(crate) use tabulator::Tabulator;
