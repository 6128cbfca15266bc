//! Octal games and Grundy's game, by the rare-value method. `docs/octal-games.md` says why it is
//! exact.
//!
//! [`Table`] takes each heap by one of two routes. Where rare heaps still turn up, `single` works
//! out one heap at a time. Elsewhere `stretch` has `guess` run ahead and `confirm` follow. Both
//! rest on the `census` of the values so far, from which `mask` chooses what counts as rare.

mod census;
mod code;
mod commons;
mod confirm;
mod game;
mod guess;
mod mask;
mod moves;
mod single;
mod stretch;
mod table;
#[cfg(test)]
mod tests;
mod window;

pub(crate) use code::Code;
pub(crate) use game::Game;
pub(crate) use table::Table;
