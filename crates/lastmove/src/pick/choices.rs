//! The named choices of a picking game.

use super::options::{METHOD, OPPONENT, SCORE, VALUES};
use crate::Error;
use crate::base::choices::named_choices;

/// How the numbers lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A circle: open anywhere, then take a number that touches one already taken.
    Ring,
    /// A line: take either end.
    Row,
}
named_choices!(Shape, "shape": Ring = "ring", Row = "row");

impl Shape {
    pub(super) const fn usual_score(self) -> Score {
        match self {
            Self::Ring => Score::Odd,
            Self::Row => Score::Sum,
        }
    }

    pub(super) fn no_numbers(self) -> Error {
        Error::invalid(VALUES, format!("a {self} needs at least one number"))
    }
}

/// What a number is worth to the player who takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// One point if it is odd. The default for a ring.
    Odd,
    /// Its value. The default for a row.
    Sum,
}
named_choices!(Score, SCORE: Odd = "odd", Sum = "sum");

impl Score {
    /// The points for taking `value`.
    pub const fn points(self, value: i64) -> i64 {
        match self {
            Self::Odd => value & 1,
            Self::Sum => value,
        }
    }
}

/// How the second player plays. The first player knows it, and makes the margin as large as it
/// can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Makes the margin as small as it can be.
    #[default]
    Perfect,
    /// Makes the replies that suit the first player best: "is there any chance to win?"
    Cooperative,
    /// Takes the end worth more points, and on a tie the left end. In a ring that is the seat
    /// that follows the taken arc.
    Greedy,
}
named_choices!(Opponent, OPPONENT:
    Perfect = "perfect", Cooperative = "cooperative", Greedy = "greedy");

/// How answers are found. Every method gives the same margins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// [`Fuse`](Self::Fuse) against a perfect opponent, otherwise [`Table`](Self::Table).
    #[default]
    Auto,
    /// The interval recurrence, vectorised and on all cores: O(n²) time and O(n) memory, for up
    /// to 1,000,000 numbers.
    Table,
    /// Fuses each peak with its two neighbours until greedy play is best. O(n) time for a row and
    /// O(n log² n) for all openings of a ring, in O(n) memory. For a perfect opponent only.
    Fuse,
}
named_choices!(Method, METHOD: Auto = "auto", Table = "table" | "dp", Fuse = "fuse");

/// What to report or explain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// For a ring, how many openings win; for a row, the first player's score.
    #[default]
    Summary,
    /// Both scores after the best opening.
    Totals,
    /// Who wins.
    Winner,
    /// The best opening's margin.
    Margin,
    /// Each opening's margin.
    Openings,
    /// The seats taken in one best game.
    Line,
}

/// An end of the numbers that remain. As a number, it indexes a `[left, right]` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Left,
    Right,
}

impl End {
    pub(crate) const fn left_if(left: bool) -> Self {
        if left { Self::Left } else { Self::Right }
    }
}

impl Opponent {
    /// The end that this opponent takes, given each end's points and how well the first player
    /// does once it is gone. Ties go left.
    #[inline(always)]
    pub(crate) fn reply<P: Ord, M: Ord>(self, points: [P; 2], outcomes: [M; 2]) -> End {
        End::left_if(match self {
            Self::Perfect => outcomes[0] <= outcomes[1],
            Self::Cooperative => outcomes[0] >= outcomes[1],
            Self::Greedy => points[0] >= points[1],
        })
    }
}
