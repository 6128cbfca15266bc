//! The answer to a question as one value, which `show` reads.

use super::options::LINE;
use super::working::Working;
use super::{Openings, Opponent, Pick, Question, RowStream, Score, Shape};
use crate::base::budget::{Budget, affordable};
use crate::base::limits::pick::BOTH_COUNTS;
use crate::question::Detail;
use crate::{Error, Result};

/// The two readings of "has a chance to win", whose openings a summary counts unasked.
pub(super) const COUNTED: [Opponent; 2] = [Opponent::Perfect, Opponent::Cooperative];
/// The work that a picture's best game may take when it was not the question.
const LINE_WORK: u64 = 2_000_000_000;

pub(super) struct Solved {
    pub(super) question: Question,
    pub(super) shape: Shape,
    pub(super) score: Score,
    pub(super) opponent: Opponent,
    pub(super) seats: u64,
    pub(super) numbers: Numbers,
    pub(super) openings: Openings,
    /// How many openings win against each of [`COUNTED`], unless finding out costs too much.
    pub(super) counts: [Option<usize>; 2],
    /// One best game, if it is the question or a picture can afford it.
    pub(super) line: Option<Vec<u64>>,
    /// For an explanation.
    pub(super) working: Option<Working>,
}

#[derive(Clone)]
pub(super) enum Numbers {
    All(Pick),
    Ends([i64; 2]),
}

impl Numbers {
    /// The number in a seat that can open, or in any seat if all are held.
    pub(super) fn at(&self, seat: u64) -> i64 {
        match self {
            Self::All(game) => game.values()[seat as usize - 1],
            Self::Ends(ends) => ends[usize::from(seat > 1)],
        }
    }
}

impl Solved {
    pub(super) fn whole(
        game: Pick,
        question: &Question,
        detail: Detail,
        budget: &Budget,
    ) -> Result<Self> {
        // First, since a line that is too much work is refused before the openings are found.
        let mut line =
            (*question == Question::Line).then(|| game.start().line_on(budget)).transpose()?;
        let openings = game.openings_on(budget)?;
        let working =
            detail.explanation.then(|| Working::new(&game, &openings, budget)).transpose()?;
        if detail.picture && line.is_none() {
            line = affordable(game.start().line_on(&budget.attempt(LINE_WORK)))?;
        }
        let solved = Self {
            question: question.clone(),
            shape: game.shape(),
            score: game.score(),
            opponent: game.opponent(),
            seats: game.values().len() as u64,
            numbers: Numbers::All(game),
            openings,
            counts: [None; 2],
            line,
            working,
        };
        solved.with_counts(detail, budget)
    }

    pub(super) fn streamed(
        row: &RowStream,
        question: &Question,
        detail: Detail,
        budget: &Budget,
    ) -> Result<Self> {
        if *question == Question::Line {
            return Err(Error::invalid(
                LINE,
                "it needs every number, and a stream does not keep them",
            ));
        }
        let solved = Self {
            question: question.clone(),
            shape: Shape::Row,
            score: row.score(),
            opponent: Opponent::Perfect,
            seats: row.count(),
            numbers: row.whole(budget).map_or(Numbers::Ends(row.ends()), Numbers::All),
            openings: row.openings()?,
            counts: [None; 2],
            line: None,
            working: None,
        };
        solved.with_counts(detail, budget)
    }

    fn with_counts(mut self, detail: Detail, budget: &Budget) -> Result<Self> {
        if !detail.full || !matches!(self.question, Question::Summary | Question::Totals) {
            return Ok(self);
        }
        for (count, opponent) in self.counts.iter_mut().zip(COUNTED) {
            let is_quick = opponent == Opponent::Perfect || self.seats <= BOTH_COUNTS.value();
            let openings = match &self.numbers {
                _ if opponent == self.opponent => Some(self.openings.clone()),
                // This count is an extra, so passing a limit here does not fail the question.
                Numbers::All(game) if is_quick => {
                    affordable(game.with_opponent(opponent).openings_on(&budget.scratch()))?
                }
                _ => None,
            };
            *count = openings.map(|openings| openings.winning().count());
        }
        Ok(self)
    }
}
