//! An exact solver for counting-out and take-away games.
//!
//! Every answer is exact, or the call returns an [`Error`] that says why not.
//!
//! | Game | Family | Module |
//! |---|---|---|
//! | [`Josephus`] | Counting out: who leaves a circle, and when | [`josephus`] |
//! | [`Heap`] | Take-away games, the divisor game among them | [`heap`] |
//! | [`Pick`] | Taking numbers from a ring or a row | [`pick`] |
//! | [`Game`] | Any game that a rule can state | [`game`] |
//!
//! ```
//! use lastmove::{Heap, Int, Josephus, Pick};
//!
//! assert_eq!(Josephus::new(41, 3)?.survivor()?, 31);
//! assert!(Heap::new("kayles")?.first_wins(["10^100".parse::<Int>()?])?);
//! assert_eq!(Pick::ring([4, 10, 5, 2, 9, 8, 1, 7]).build()?.winning_openings()?, 5);
//! # Ok::<(), lastmove::Error>(())
//! ```
//!
//! A game has a method for each question, and can also [`report`], [`explain`] and [`draw`] one.
//! A [`Control`] sets its [`limits`] and threads, hears of its progress, and can stop it.
//!
//! The `threads` feature is on by default. Without it the crate builds for WebAssembly.

pub mod game;
pub mod heap;
pub mod josephus;
pub mod parse;
pub mod pick;
#[doc(hidden)]
pub mod question;

mod api;
mod base;
mod lang;
mod output;
mod proof;
mod search;

#[doc(hidden)]
pub use api::commands::COMMANDS;
pub use base::control::{Control, Monitor, Progress};
pub use base::error::{Error, Result};
pub use base::int::Int;
pub use base::{cycle, limits};
pub use game::Game;
pub use heap::Heap;
pub use josephus::Josephus;
pub use output::{draw, explain, play, report};
pub use pick::Pick;
