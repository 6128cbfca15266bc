//! Heap games: a move replaces one heap by smaller ones.
//!
//! A [`Heap`] is one such game. It is given by a [name](NamedGame), by the amounts one may take,
//! by an octal code, by a one-line rule or by a closure, and it answers who wins a sum of heaps,
//! by which moves, and how that is known.
//!
//! ```
//! use lastmove::heap::{Basis, Heap};
//!
//! let kayles = Heap::new("kayles")?;
//! let solution = kayles.solve([7, 5])?;
//! assert!(solution.first_wins());
//! assert_eq!(solution.winning_moves()[0].to_string(), "7 -> 5");
//!
//! let pattern = kayles.pattern()?;
//! assert_eq!((pattern.basis(), pattern.preperiod()), (Basis::Proved, Some(71)));
//! # Ok::<(), lastmove::Error>(())
//! ```

mod answer;
mod builder;
pub(crate) mod command;
mod conjecture;
mod count;
mod game;
mod linear;
mod misere;
mod moves;
mod named;
mod octal;
mod options;
mod pattern;
mod period;
mod question;
mod rule;
mod setup;
mod shortcuts;
mod show;
mod solve;
mod subtraction;
mod table;
mod theorem;

pub use crate::proof::Claim;
pub use answer::{Basis, Move, Moves, Solution, Verdict};
pub use builder::{HeapBuilder, divisor_game};
pub use game::Heap;
pub use misere::Quotient;
pub use named::NamedGame;
pub use pattern::Pattern;
pub use question::{Count, PatternOf, Question};
pub use setup::Method;
pub use solve::lists::{Losing, Table};

#[cfg(test)]
mod tests;
