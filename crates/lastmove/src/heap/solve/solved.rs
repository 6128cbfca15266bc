//! The answer to a question as one value, which is all that `show` reads.

use super::ladder::{Evidence, Need};
use super::single_heaps::{Origin, Source};
use super::solver::Solver;
use super::winning_moves;
use crate::heap::{Losing, Pattern, PatternOf, Question, Solution, Table, Verdict};
use crate::question::Detail;
use crate::{Int, Result};

pub(crate) struct Solved {
    pub(crate) solver: Solver,
    pub(crate) found: Found,
}

pub(crate) enum Found {
    /// Who wins a sum, with nothing more.
    Winner(Verdict),
    Position(Vec<Int>, Position),
    Each(Vec<Int>, Vec<Verdict>),
    Table(Table),
    Losing(Losing),
    Pattern(Pattern),
}

/// The method that gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Theorem,
    MisereNim,
    Period,
    Table,
    /// Grundy values of this many heaps.
    Reachable(usize),
    /// The winners of this many positions.
    Positions(usize),
    Conjecture(PatternOf),
}

/// A sum of heaps, solved.
pub(crate) struct Position {
    pub(crate) solution: Solution,
    pub(crate) way: Way,
    /// The Grundy values of single heaps, if the answer rests on them.
    pub(crate) values: Option<Source>,
}

impl Solver {
    pub(crate) fn ask(self, question: Question, detail: Detail) -> Result<Solved> {
        if let Question::Solve(heaps) | Question::Each(heaps) = &question {
            self.check(heaps)?;
        }
        let is_bare = detail == Detail::BARE;
        let found = match question {
            Question::Solve(heaps) if is_bare => Found::Winner(self.judge(&heaps, Need::Winner)?.0),
            Question::Solve(heaps) => {
                let most = if detail.full || detail.picture { self.setup.max_moves } else { 1 };
                let position = self.position(&heaps, most)?;
                Found::Position(heaps, position)
            }
            Question::Each(heaps) => {
                let verdicts =
                    self.each(&heaps, if is_bare { Need::Winner } else { Need::Value })?;
                Found::Each(heaps, verdicts)
            }
            Question::Table(last) => Found::Table(self.table(&last)?),
            Question::Losing(last) => Found::Losing(self.losing(&last)?),
            Question::Pattern(of) => Found::Pattern(self.pattern(of)?),
        };
        Ok(Solved { solver: self, found })
    }

    pub(crate) fn verdict(&self, heaps: &[Int]) -> Result<Verdict> {
        Ok(self.judge(heaps, Need::Value)?.0)
    }

    /// With at most `most` winning moves.
    pub(crate) fn position(&self, heaps: &[Int], most: usize) -> Result<Position> {
        let (verdict, evidence) = self.judge(heaps, Need::Moves)?;
        let (way, values) = match &evidence {
            Evidence::MisereNim => (Way::MisereNim, None),
            Evidence::Sums(known) => (Way::Positions(known.len()), None),
            Evidence::Values(source) => {
                let way = match &source.origin {
                    Origin::Theorem(_) | Origin::MisereTheorem(_) => Way::Theorem,
                    Origin::Period(_) => Way::Period,
                    Origin::Table(_) => Way::Table,
                    Origin::Search(values) => Way::Reachable(values.len() - 1),
                    Origin::Conjecture(_) => Way::Conjecture(source.of),
                };
                (way, (source.of == PatternOf::Grundy).then(|| source.clone()))
            }
        };
        let moves = winning_moves::moves(self, heaps, &verdict, evidence, most)?;
        Ok(Position { solution: Solution { verdict, moves }, way, values })
    }

    pub(crate) fn each(&self, heaps: &[Int], need: Need) -> Result<Vec<Verdict>> {
        const HEAP_WORK: u64 = 200;
        let mut verdicts = self.budget.allocate("the answers", heaps.len() as u64)?;
        for heap in heaps.chunks(1) {
            self.budget.open_meter("answering for each heap").tick(HEAP_WORK)?;
            verdicts.push(self.judge(heap, need)?.0);
        }
        Ok(verdicts)
    }
}
