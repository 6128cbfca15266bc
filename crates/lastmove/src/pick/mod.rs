//! Picking games: two players take numbers in turn until none is left.
//!
//! In a **ring** the first player opens anywhere, and every later number must touch one already
//! taken. In a **row** a player takes either end. Seats are numbered from 1. A *margin* is always
//! the first player's final score less the second's, and a draw is no win.
//!
//! [`Pick`] answers for a whole game, [`Position`] for one under way, and [`RowStream`] for a row
//! too long to hold. Numbers are any 64-bit integers; scores and margins are `i128`, which they
//! cannot overflow.
//!
//! ```
//! use lastmove::pick::{Opponent, Pick};
//!
//! let ring = Pick::ring([4, 10, 5, 2, 9, 8, 1, 7]).build()?;
//! assert_eq!(ring.winning_openings()?, 5);
//! assert_eq!(ring.with_opponent(Opponent::Cooperative).winning_openings()?, 8);
//!
//! let row = Pick::row([1, 5, 233, 7]).build()?;
//! assert_eq!(row.totals()?.first, 234);
//! # Ok::<(), lastmove::Error>(())
//! ```

mod builder;
mod choices;
pub(crate) mod command;
mod fuse;
mod game;
#[cfg(test)]
pub(crate) mod literal;
mod openings;
mod options;
mod position;
mod shortcuts;
mod show;
mod solved;
mod solver;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod working;

pub use crate::base::player::{Player, Winner};
pub use builder::PickBuilder;
use choices::End;
pub use choices::{Method, Opponent, Question, Score, Shape};
pub use game::Pick;
pub use openings::{Move, Openings, Totals};
pub use position::Position;
pub use stream::RowStream;
