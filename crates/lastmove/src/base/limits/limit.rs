//! What a limit is, and how one is declared.

/// A bound on size, memory or work. Past it a call returns [`Error::Limit`](crate::Error::Limit).
///
/// A later release may raise a limit's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limit(pub(super) &'static Declaration);

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Declaration {
    pub(super) name: &'static str,
    pub(super) value: u64,
    pub(super) meaning: &'static str,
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
            $visibility const $constant: $crate::base::limits::limit::Limit =
                $crate::base::limits::limit::Limit(&$crate::base::limits::limit::Declaration {
                    name: $name,
                    value: $value,
                    meaning: concat!($($meaning),+),
                });
        )*
        pub(super) const ALL: &[$crate::base::limits::limit::Limit] = &[$($constant),*];
    };
}
pub(super) use declare;
