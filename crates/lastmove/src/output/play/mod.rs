//! A game against the solver, with no input or output of its own.
//!
//! A [`Match`] holds the position, reads your moves from text, replies, and tells afterwards where
//! the game was lost. `lastmove play` and the browser page are loops around it.
//!
//! ```
//! use lastmove::heap::HeapBuilder;
//! use lastmove::play::{Match, Outcome, Player};
//!
//! let mut game = Match::divisor(&HeapBuilder::divisor().build()?, [4], Player::First)?;
//! assert_eq!(game.hint()?.best().to_string(), "1");
//! assert!(game.play("3").is_err());
//! game.play("2")?;
//! assert_eq!(game.reply()?.description(), "2 - 1 = 1");
//!
//! let ending = game.ending()?.expect("1 has no move");
//! assert_eq!(ending.outcome(), Outcome::Lose);
//! assert_eq!(ending.mistakes()[0].number(), 1);
//! # Ok::<(), lastmove::Error>(())
//! ```

mod answers;
pub(crate) mod board;
mod game;

pub use answers::{Ending, Hint, LegalMoves, Mistake, Move, Outcome, Side};
pub use game::Match;

pub use crate::base::player::Player;
