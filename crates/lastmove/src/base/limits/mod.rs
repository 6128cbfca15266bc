//! Every stated limit, declared once. Checks, messages and the manual share these values.

pub(crate) mod game;
pub(crate) mod heap;
pub(crate) mod input;
pub(crate) mod josephus;
pub(crate) mod pick;
pub(crate) mod proof;
pub(crate) mod rule;
pub(crate) mod search;

mod limit;

mod general {
    super::limit::declare! {
        /// Simple operations for one question, about a nanosecond each. They are counted, not
        /// timed, so every machine refuses the same questions. `--max-work` changes it.
        pub WORK: "work" = 300_000_000_000;
        /// Bytes of tables for one question. `--max-memory` changes it.
        pub MEMORY: "memory" = 4_000_000_000;
    }
}
pub use general::{MEMORY, WORK};
pub use input::{CASE_LENGTH, EXTRA_OUTPUT, FILE_SIZE, GRID_CELLS};
pub use limit::Limit;

/// All limits, the general ones first.
pub fn all() -> impl Iterator<Item = Limit> {
    let groups = [
        general::ALL,
        input::ALL,
        josephus::ALL,
        heap::ALL,
        rule::ALL,
        search::ALL,
        pick::ALL,
        game::ALL,
        proof::ALL,
    ];
    groups.into_iter().flatten().copied()
}
