//! Counting out: the Josephus problem and its variants.
//!
//! N people sit in seats 1 to N. The start seat says 1, the next says 2, whoever says the step
//! leaves, and the next person says 1. Turns are numbered from 1. The survivor is the one who
//! would leave on turn N, and ends the order.
//!
//! ```
//! use lastmove::Josephus;
//!
//! assert_eq!(Josephus::new(41, 3)?.survivor()?, 31);
//!
//! let deal = Josephus::builder(7).step(2).first_out(1).build()?;
//! assert_eq!(deal.order()?.into_vec()?, [1, 3, 5, 7, 4, 2, 6]);
//! assert_eq!(deal.when(4)?, 5);
//! # Ok::<(), lastmove::Error>(())
//! ```

// Solvers work on *positions*, from 0 at the start seat and in the first direction; `frame` turns
// them into seats. `formula` finds one leaver without a circle. `ranks` turns any set-up into
// *ranks* among those left, which `circle` turns into positions. `solve` chooses between them and
// makes the answer, which `show` only reads.

mod builder;
mod circle;
pub(crate) mod command;
mod cost;
mod formula;
mod frame;
mod game;
mod kernel;
mod lengths;
mod options;
mod question;
mod ranks;
mod search;
mod seats;
mod setup;
mod shortcuts;
mod show;
mod solve;

pub use builder::JosephusBuilder;
pub use game::Josephus;
pub use question::{Method, Question};
pub use seats::Seats;
pub use setup::{Holder, Steps};
pub use solve::permutation::{Cycles, Permutation};
pub use solve::rounds::{Count, Round, Rounds};
pub use solve::table::SurvivorTable;

#[cfg(test)]
mod tests;
