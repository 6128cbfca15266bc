//! Misère quotients (Plambeck and Siegel), which do for misère play what Grundy values do for
//! normal play.
//!
//! Two sums of heaps are the same element if no third sum, added to both, tells their winners apart.
//! The elements form a commutative monoid, and the player to move loses exactly on some of them.
//!
//! `growing` adds one heap at a time. `learn` guesses a monoid for it, and `verify` checks that
//! monoid on every sum, so an answer never rests on a guess. No bound on the cost is known: the
//! quotient of finitely many heaps may be infinite. The twin is the search of whole positions.

mod growing;
mod learn;
mod monoid;
mod moves;
mod quotient;
mod verify;

pub(crate) use growing::{Growing, TASK};
pub use quotient::Quotient;
