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
mod bitmap;
mod builder;
pub(crate) mod command;
mod conjecture;
mod divisors;
mod engine;
mod floyd;
mod forecast;
mod game;
mod growth;
mod kind;
mod legal;
mod mover;
mod named;
mod octal;
mod options;
mod outcomes;
mod pattern;
mod period;
mod plan;
mod proof;
mod question;
mod reachable;
mod route;
mod rule;
mod seek;
mod shortlist;
pub(crate) mod show;
mod source;
mod subtraction;
mod table;
mod theorem;
mod values;
mod winning;
mod working;

pub use answer::{Basis, Move, Moves, Solution, Verdict};
pub use builder::{HeapBuilder, Method};
pub use game::{Heap, divisor_game};
pub use named::NamedGame;
pub use pattern::{Pattern, PatternOf};
pub use question::Question;
pub use table::{Losing, Table};
pub(crate) use working::{Way, Working};

#[cfg(test)]
mod tests;
