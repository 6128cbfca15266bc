//! The answer to a question as one value, with the method and the evidence that `show` reads.

use super::permutation::{Cycles, Permutation};
use super::rounds::Round;
use super::solver::Solver;
use super::steps::Searched;
use crate::josephus::question::Way;
use crate::josephus::{Method, Question, Seats};
use crate::output::draw::ONE_BY_ONE;
use crate::question::Detail;
use crate::{Int, Result};

/// Working of up to this many rows is shown whole.
pub(in crate::josephus) const WHOLE: usize = 50;
/// Longer working keeps this many rows at each end.
pub(in crate::josephus) const ENDS: usize = 8;
/// Those who remain are named once they are this few.
pub(in crate::josephus) const NAMED: usize = 16;
/// A picture shows a list of up to this many seats whole.
pub(in crate::josephus) const CHARTED: usize = 5000;
/// How many moves of a person's path are shown.
pub(in crate::josephus) const MOVES: usize = 12;

pub(in crate::josephus) struct Solved {
    pub(in crate::josephus) solver: Solver,
    pub(in crate::josephus) found: Found,
    /// For an explanation: the turns that it shows, if the game is small or was played.
    pub(in crate::josephus) rounds: Vec<Round>,
    /// For an explanation: the turn that it works out, if a formula gave one.
    pub(in crate::josephus) worked: Option<Worked>,
}

pub(in crate::josephus) enum Found {
    Survivor(Int),
    Nth {
        turns: Vec<Int>,
        seats: Vec<Int>,
    },
    When {
        turns: Vec<Int>,
        seats: Vec<Int>,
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
    pub(in crate::josephus) permutation: Option<Permutation>,
    /// For an explanation: the person's first seats, up to their return.
    pub(in crate::josephus) path: Vec<Int>,
}

pub(in crate::josephus) struct Worked {
    pub(in crate::josephus) way: Way,
    pub(in crate::josephus) turn: Int,
    pub(in crate::josephus) leaver: Int,
}

impl Solver {
    pub(in crate::josephus) fn ask(self, question: Question, detail: Detail) -> Result<Solved> {
        let list = |mut seats: Seats| {
            let shown = match detail {
                Detail { picture: true, .. } if *seats.total() <= CHARTED => CHARTED,
                Detail { picture: true, .. } => ONE_BY_ONE + 1,
                Detail { explanation: true, .. } => WHOLE,
                _ => 0,
            };
            seats.peek(shown).map(|head| List { seats, head })
        };
        let mut way = Way::Played;
        let found = match question {
            Question::Survivor => Found::Survivor(noting(&mut way, self.survivor()?)),
            Question::Nth(turns) => {
                Found::Nth { seats: noting(&mut way, self.nth(&turns)?), turns }
            }
            Question::When(seats) => {
                Found::When { turns: noting(&mut way, self.when(&seats)?), seats }
            }
            Question::Order => Found::Order(list(self.order()?)?),
            Question::Last(count) => Found::Last(count.clone(), list(self.last(&count)?)?),
            Question::Remaining(count) => {
                Found::Remaining(count.clone(), list(self.remaining(&count)?)?)
            }
            Question::Table => Found::Table(list(self.table()?)?),
            Question::Repeat(games) => {
                let (seats, once) = self.repeat(&games, detail.explanation)?;
                Found::Repeat(games, list(seats)?, once)
            }
            Question::Cycles => self.cycles().map(|(cycles, once)| Found::Cycles(cycles, once))?,
            Question::Orbit(seat) => {
                let (period, permutation) = self.orbit(&seat)?;
                let path =
                    detail.explanation.then(|| self.path(&seat, MOVES, permutation.as_ref()));
                let path = path.transpose()?.unwrap_or_default();
                Found::Orbit(Orbit { seat, period, permutation, path })
            }
            Question::StepSaving(seat) => Found::StepSaving(seat.clone(), self.step_saving(&seat)?),
            Question::StepRemoving(seats) => {
                let searched = self.step_removing(&seats)?;
                Found::StepRemoving(seats, searched)
            }
        };
        let (rounds, worked) =
            if detail.explanation { self.working(&found, way)? } else { Default::default() };
        Ok(Solved { solver: self, found, rounds, worked })
    }

    /// The evidence for who leaves when. A list is explained by its last turn.
    fn working(&self, found: &Found, mut way: Way) -> Result<(Vec<Round>, Option<Worked>)> {
        let last_turn = std::slice::from_ref(&self.setup.people);
        let (turns, leaver) = match found {
            Found::Survivor(seat) => (last_turn, Some(seat.clone())),
            Found::Nth { turns, seats } | Found::When { turns, seats } if !turns.is_empty() => {
                (&turns[..turns.len().min(ENDS)], seats.first().cloned())
            }
            Found::Order(_) | Found::Last(..) | Found::Remaining(..) => {
                let survivor = self.setup.formula().map(|_| self.survivor()).transpose()?;
                (last_turn, survivor.map(|survivor| noting(&mut way, survivor)))
            }
            _ => return Ok(Default::default()),
        };
        let worked = leaver.filter(|_| way != Way::Played);
        let worked = worked.map(|leaver| Worked { way, turn: turns[0].clone(), leaver });
        let is_small = self.setup.people <= WHOLE;
        let mut shown = Vec::new();
        if worked.is_none() || is_small && self.setup.method == Method::Auto {
            let asked: Vec<u64> = turns.iter().filter_map(Int::to_u64).collect();
            for round in self.rounds()? {
                let round = round?;
                let is_near_an_end = round.turn <= ENDS as u64 || round.remaining < NAMED as u64;
                if is_small || is_near_an_end || asked.contains(&round.turn) {
                    shown.push(round);
                }
            }
        }
        Ok((shown, worked))
    }
}

fn noting<T>(way: &mut Way, (answer, how): (T, Way)) -> T {
    *way = how;
    answer
}
