//! Octal games and Grundy's game.

mod code;
mod game;
mod table;

pub(crate) use code::Code;
pub(crate) use game::Game;
pub(crate) use table::Table;
