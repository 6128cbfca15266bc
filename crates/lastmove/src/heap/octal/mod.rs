//! Octal games and Grundy's game, by the rare-value method. `docs/octal-games.md` says why it is
//! exact.
//!
//! [`Table`] takes each heap by one of three routes. Where rare heaps have stopped turning up,
//! `stretch` has `guess` run ahead and `confirm` follow, and both mark splits in `planes` of `keys`.
//! Where many values are all frequent, `dense` has `sift` go through every split. Otherwise `single`
//! works out one heap. All rest on the `census` of the values so far, from which `mask` chooses
//! what counts as rare.

mod census;
mod code;
mod confirm;
mod dense;
mod game;
mod guess;
mod keys;
mod mask;
mod moves;
mod planes;
mod repeat;
mod sift;
mod single;
mod stretch;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use code::Code;
pub(crate) use game::Game;
pub(crate) use table::Table;
