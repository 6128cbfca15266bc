//! The cases that the `--for` variables allow, and the ways to choose among them.

mod domain;
mod draw;
mod random;

pub use domain::{Case, Place, Space, is_list, length, size};
pub use draw::{Intent, all_cases, draw, smallest_cases};
pub use random::Random;

#[cfg(test)]
mod tests;
