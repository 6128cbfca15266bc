//! How an answer is known.

use super::choices::named_choices;

/// How an answer is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Basis {
    /// Worked out exhaustively, by a table or a search.
    Computed,
    /// By a theorem whose condition was checked.
    Proved,
    /// By a pattern that fits all values seen, and may fail beyond them.
    Conjectured,
    /// No pattern was found. Only a pattern has this basis.
    None,
}
named_choices!(Basis, "basis":
    Computed = "computed", Proved = "proved", Conjectured = "conjectured", None = "none");
