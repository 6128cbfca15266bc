//! Every stated limit, declared once. Checks, messages and the manual share these values.

pub(crate) mod heap;
pub(crate) mod input;
pub(crate) mod josephus;
pub(crate) mod pick;
pub(crate) mod rule;

/// A bound on size, memory or work. Past it a call returns [`Error::Limit`](crate::Error::Limit).
///
/// A later release may raise a limit's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limit(&'static Declaration);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Declaration {
    name: &'static str,
    value: u64,
    meaning: &'static str,
}

impl Limit {
    /// What is limited, in a few words.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The largest amount allowed by default.
    pub const fn value(self) -> u64 {
        self.0.value
    }

    /// What the limit counts, and where it applies.
    pub const fn meaning(self) -> &'static str {
        self.0.meaning.trim_ascii()
    }
}

/// Declares limits and lists them in `ALL`. A limit's doc comment is its meaning in the manual.
macro_rules! declare {
    ($($(#[doc = $meaning:literal])+ $visibility:vis $constant:ident: $name:literal = $value:expr;)*) => {
        $(
            $(#[doc = $meaning])+
            $visibility const $constant: $crate::base::limits::Limit =
                $crate::base::limits::Limit(&$crate::base::limits::Declaration {
                    name: $name,
                    value: $value,
                    meaning: concat!($($meaning),+),
                });
        )*
        pub(super) const ALL: &[$crate::base::limits::Limit] = &[$($constant),*];
    };
}
use declare;

mod general {
    super::declare! {
        /// Simple operations for one question, about a nanosecond each. They are counted, not
        /// timed, so every machine refuses the same questions. `--max-work` changes it.
        pub WORK: "work" = 300_000_000_000;
        /// Bytes of tables for one question. `--max-memory` changes it.
        pub MEMORY: "memory" = 4_000_000_000;
    }
}
pub use general::{MEMORY, WORK};
pub use input::{CASE_LENGTH, EXTRA_OUTPUT, FILE_SIZE, GRID_CELLS};

/// All limits, the general ones first.
pub fn all() -> impl Iterator<Item = Limit> {
    let groups = [general::ALL, input::ALL, josephus::ALL, heap::ALL, rule::ALL, pick::ALL];
    groups.into_iter().flatten().copied()
}
