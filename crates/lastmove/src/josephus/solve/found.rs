//! The bare answer to each question, with the way in which it was found.

use super::ends::WHOLE;
use super::permutation::{Cycles, Permutation};
use super::solver::Solver;
use super::steps::Searched;
use crate::josephus::question::Way;
use crate::josephus::{Question, Seats};
use crate::output::draw::ONE_BY_ONE;
use crate::question::Detail;
use crate::{Int, Result};

/// A picture shows a list of up to this many seats whole.
pub(super) const CHARTED: usize = 5000;

pub(in crate::josephus) enum Found {
    Survivor(Int, Way),
    Nth {
        turns: Vec<Int>,
        seats: Vec<Int>,
        way: Way,
    },
    When {
        turns: Vec<Int>,
        seats: Vec<Int>,
        way: Way,
    },
    Order(List),
    Last(Int, List),
    Remaining(Int, List),
    Table(List),
    /// With one game's permutation, unless the order alone was enough.
    Repeat(Int, List, Option<Permutation>),
    Cycles(Cycles, Permutation),
    Orbit(Orbit),
    StepSaving(Int, Searched),
    StepRemoving(Vec<Int>, Searched),
}

/// A stream that is still whole, and as much of its start as is shown beside it.
pub(in crate::josephus) struct List {
    pub(in crate::josephus) seats: Seats,
    pub(in crate::josephus) head: Vec<Int>,
}

impl List {
    pub(in crate::josephus) fn whole(&self) -> Option<&[Int]> {
        (*self.seats.total() == self.head.len()).then_some(&self.head)
    }
}

pub(in crate::josephus) struct Orbit {
    pub(in crate::josephus) seat: Int,
    pub(in crate::josephus) period: Int,
    /// `None` if Floyd's method followed a formula instead.
    pub(super) permutation: Option<Permutation>,
}

impl Found {
    pub(super) fn new(solver: &Solver, question: Question, detail: Detail) -> Result<Self> {
        let list = |mut seats: Seats| {
            let shown = match detail {
                Detail { picture: true, .. } if *seats.total() <= CHARTED => CHARTED,
                Detail { picture: true, .. } => ONE_BY_ONE + 1,
                Detail { explanation: true, .. } => WHOLE,
                _ => 0,
            };
            seats.peek(shown).map(|head| List { seats, head })
        };
        match question {
            Question::Survivor => solver.survivor().map(|(seat, way)| Self::Survivor(seat, way)),
            Question::Nth(turns) => {
                solver.nth(&turns).map(|(seats, way)| Self::Nth { turns, seats, way })
            }
            Question::When(seats) => {
                solver.when(&seats).map(|(turns, way)| Self::When { turns, seats, way })
            }
            Question::Order => list(solver.order()?).map(Self::Order),
            Question::Last(count) => list(solver.last(&count)?).map(|it| Self::Last(count, it)),
            Question::Remaining(count) => {
                list(solver.remaining(&count)?).map(|it| Self::Remaining(count, it))
            }
            Question::Table => list(solver.table()?).map(Self::Table),
            Question::Repeat(games) => {
                let (seats, once) = solver.repeat(&games, detail.explanation)?;
                Ok(Self::Repeat(games, list(seats)?, once))
            }
            Question::Cycles => solver.cycles().map(|(cycles, once)| Self::Cycles(cycles, once)),
            Question::Orbit(seat) => {
                let (period, permutation) = solver.orbit(&seat)?;
                Ok(Self::Orbit(Orbit { seat, period, permutation }))
            }
            Question::StepSaving(seat) => {
                solver.step_saving(&seat).map(|it| Self::StepSaving(seat, it))
            }
            Question::StepRemoving(seats) => {
                solver.step_removing(&seats).map(|it| Self::StepRemoving(seats, it))
            }
        }
    }
}
