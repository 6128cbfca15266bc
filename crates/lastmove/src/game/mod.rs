//! Any game that a rule can state, or that your own type can.
//!
//! A [`Game`] is given by a rule or by a name. Its positions are numbers and lists of numbers.
//!
//! ```
//! use lastmove::game::{Game, Winner};
//!
//! let wythoff = Game::new("wythoff")?;
//! assert_eq!(wythoff.winner([4, 7])?, Winner::Second);
//! assert_eq!(wythoff.solve([5, 8])?.best_moves()[0].to_string(), "4 7");
//!
//! let rule = "(i=0) -> i+k gain sum(v[i:i+k]) for k in 1..3 if i+k <= len(v)";
//! let row = Game::builder(rule).set("v", "[1,2,3,7]").build()?;
//! assert_eq!(row.margin([0])?, -1);
//! # Ok::<(), lastmove::Error>(())
//! ```
//!
//! For positions of any other type, implement [`Rules`] and ask a [`Search`].

mod answer;
mod builder;
pub(crate) mod command;
mod handle;
mod machine;
mod named;
mod options;
mod own;
mod pattern;
mod position;
mod region;
mod setup;
mod show;
mod solve;
mod theorem;

pub use crate::base::basis::Basis;
pub use crate::base::player::Winner;
pub use crate::proof::Claim;
pub use answer::{Move, Solution};
pub use builder::GameBuilder;
pub use handle::Game;
pub use own::{Moves, Rules, Search};
pub use pattern::Pattern;
pub use position::{Part, Position};

#[cfg(test)]
mod tests;
