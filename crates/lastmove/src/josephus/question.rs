//! What can be asked, and the ways to answer.

use super::options::METHOD;
use crate::Int;
use crate::base::choices::named_choices;

/// A question about a game, for reports, explanations and pictures. Each has a typed method of
/// the same name on [`Josephus`](super::Josephus).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Who is left at the end.
    #[default]
    Survivor,
    /// All seats in leaving order.
    Order,
    /// Who leaves on these turns.
    Nth(Vec<Int>),
    /// The last so many, in leaving order.
    Last(Int),
    /// The last so many, by seat.
    Remaining(Int),
    /// The turns on which these seats leave.
    When(Vec<Int>),
    /// The survivor of each circle of 1 to N people.
    Table,
    /// The order after so many games, when the leavers sit down again in leaving order.
    Repeat(Int),
    /// How many such games restore the seating.
    Cycles,
    /// How many such games first bring this seat's person back to it.
    Orbit(Int),
    /// The least step that makes this seat the survivor.
    StepSaving(Int),
    /// The least step that removes these seats before any other.
    StepRemoving(Vec<Int>),
}

/// How to find the leavers. Every method gives the same answer, or refuses.
///
/// Costs are for n people and step m. The step searches have an algorithm of their own, which
/// this choice does not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// [`Jump`](Self::Jump) or [`Tree`](Self::Tree), whichever costs less for the question.
    #[default]
    Auto,
    /// The recurrence J(n) = (J(n − 1) + m) mod n as recursion: O(n) time and stack for one
    /// seat, so its depth is limited. For a fixed step.
    Recursive,
    /// The same recurrence from the bottom up: O(n) time for one seat, or for the survivors of
    /// all smaller circles too. For a fixed step. [`SurvivorTable`](super::SurvivorTable) keeps
    /// them.
    Table,
    /// Deletion from an array by index: O(n²) time and 4n bytes for the order.
    Array,
    /// A circular linked list: O(n · min(m, n)) time and 4n bytes for the order.
    List,
    /// Each round as a cyclic-shift matrix, raised to the step by repeated squaring and applied
    /// to the vector of people: O(n² log min(m, n)) time and 16n bytes. The circle shrinks, so no
    /// single matrix to the power n − 1 gives the survivor. This method is for study.
    Matrix,
    /// A formula that passes a whole lap at once: O(min(n, m log n)) operations for one seat, no
    /// circle in memory, and numbers of any size. For a fixed step, `across` and `zigzag`.
    Jump,
    /// A bitmap of those left under a tree of counts: O(n log n) time and about n/5 bytes for
    /// the order.
    Tree,
}

named_choices!(Method, METHOD:
    Auto = "auto", Recursive = "recursive", Table = "table" | "dp", Array = "array", List = "list",
    Matrix = "matrix", Jump = "jump", Tree = "tree",
);

/// How a turn or a seat was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// By playing on a stored circle.
    Played,
    Recursion,
    Recurrence,
    Jumps,
    Across,
    Zigzag,
}
