//! The answer to a question as one value, which is all that `show` reads.

use super::counts::Counted;
use super::ladder::{Evidence, Need};
use super::solver::Solver;
use super::source::{Origin, Source};
use super::streaming::Streaming;
use super::winning_moves;
use crate::base::budget::affordable;
use crate::heap::named::TREBLECROSS;
use crate::heap::options::TABLE;
use crate::heap::{
    Basis, Losing, Pattern, PatternOf, Question, Quotient, Solution, Table, Verdict,
};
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
    /// A table that is still growing. It has no explanation and no picture.
    Streaming(Streaming),
    Losing(Losing),
    Pattern(Pattern),
    Count(Counted),
    MoveCount(Int, Basis),
    Quotient(Quotient),
}

/// The method that gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Theorem,
    LikeNim,
    Quotient,
    Sieve,
    Period,
    Table,
    /// Grundy values of this many heaps.
    Reachable(usize),
    /// The winners of this many positions.
    Positions(usize),
    Automaton(PatternOf),
    Conjecture(PatternOf),
}

/// A sum of heaps, solved.
pub(crate) struct Position {
    pub(crate) solution: Solution,
    pub(crate) way: Way,
    /// The values of single heaps, if the answer rests on them.
    pub(crate) values: Option<Source>,
    /// In Treblecross, whether the first player wins on empty boards of these lengths.
    pub(crate) wins_boards: Option<bool>,
}

impl Solver {
    pub(crate) fn ask(mut self, question: Question, detail: Detail) -> Result<Solved> {
        if let Question::Solve(heaps) | Question::Each(heaps) | Question::CountMoves(heaps) =
            &question
        {
            self.check(heaps)?;
        }
        if self.setup.checkpoint.is_some() {
            // A wrong file is refused even if the question needs no table.
            self.with_table(|_| Ok(()))?;
        }
        self.advice = self.quicker_way(&question);
        let is_bare = detail == Detail::BARE;
        let found = match question {
            Question::Solve(heaps) if is_bare => Found::Winner(self.judge(&heaps, Need::Winner)?.0),
            Question::Solve(heaps) => {
                let most = if detail.full || detail.picture { self.setup.max_moves } else { 1 };
                let mut position = self.position(&heaps, most)?;
                position.wins_boards = self.wins_boards(&heaps)?;
                Found::Position(heaps, position)
            }
            Question::Each(heaps) => {
                let verdicts =
                    self.each(&heaps, if is_bare { Need::Winner } else { Need::Value })?;
                Found::Each(heaps, verdicts)
            }
            Question::Table(last) => {
                return self.ask(Question::TableOf(PatternOf::Grundy, 0.into()..=last), detail);
            }
            Question::TableOf(of, heaps) => match self.extent(TABLE, &heaps, of)? {
                extent if detail.explanation || detail.picture => {
                    Found::Table(self.table_of(extent)?)
                }
                extent => self.table_or_stream(extent)?.map_or_else(Found::Streaming, Found::Table),
            },
            Question::Losing(last) => Found::Losing(self.losing(&last)?),
            Question::Pattern(of) => Found::Pattern(self.pattern(of)?),
            Question::Count(count) => Found::Count(self.count(count)?),
            Question::CountMoves(heaps) => {
                let (count, basis) = self.count_moves(&heaps)?;
                Found::MoveCount(count, basis)
            }
            Question::Quotient => Found::Quotient(self.quotient()?),
        };
        Ok(Solved { solver: self, found })
    }

    /// What to tell someone who has waited for a while.
    fn quicker_way(&self, question: &Question) -> &'static str {
        let setup = &self.setup;
        match question {
            Question::Pattern(_) | Question::Quotient => "a lower {limit} ends it sooner",
            Question::Solve(_) | Question::Each(_) | Question::CountMoves(_) => match () {
                () if setup.misere => "misère play is quick only with smaller or fewer heaps",
                () if setup.seeks_proof() => {
                    "it may find no period, and a lower {limit} gives up sooner"
                }
                () if setup.conjecture => "a lower {limit} gives a conjecture sooner",
                () => "{conjecture} answers from an unproved pattern, if {pattern} finds one",
            },
            _ if setup.checkpoint.is_none() => "{checkpoint} would keep the work for another run",
            _ => "",
        }
    }

    /// A board of n cells is heap n + 2. On fewer than three cells nobody can win.
    fn wins_boards(&self, cells: &[Int]) -> Result<Option<bool>> {
        let is_treblecross = self.setup.named().is_some_and(|game| game.name() == TREBLECROSS);
        if !is_treblecross || self.setup.misere || cells.iter().any(|cells| *cells < 3) {
            return Ok(None);
        }
        let heaps: Vec<_> = cells.iter().map(|cells| cells + 2).collect();
        let exact = affordable(self.judge(&heaps, Need::Winner))?
            .filter(|it| it.0.basis != Basis::Conjectured);
        Ok(exact.map(|judged| judged.0.first_wins))
    }

    pub(crate) fn count_moves(&self, heaps: &[Int]) -> Result<(Int, Basis)> {
        let (verdict, evidence) = self.judge(heaps, Need::Moves)?;
        Ok((winning_moves::count(self, heaps, &verdict, evidence)?, verdict.basis))
    }

    pub(crate) fn verdict(&self, heaps: &[Int]) -> Result<Verdict> {
        Ok(self.judge(heaps, Need::Value)?.0)
    }

    /// With at most `most` winning moves.
    pub(crate) fn position(&self, heaps: &[Int], most: usize) -> Result<Position> {
        let (verdict, evidence) = self.judge(heaps, Need::Moves)?;
        let (way, values) = match &evidence {
            &Evidence::LikeNim(theorem) => {
                (Way::LikeNim, Some(self.source(Origin::Theorem(theorem))))
            }
            Evidence::Sums(known) => (Way::Positions(known.len()), None),
            Evidence::Values(source) => {
                let way = match &source.origin {
                    Origin::Theorem(_) | Origin::MisereTheorem(_) => Way::Theorem,
                    Origin::Period(_) => Way::Period,
                    Origin::Automaton(_) => Way::Automaton(source.of),
                    Origin::Table(_) => Way::Table,
                    Origin::Sieve(_) => Way::Sieve,
                    Origin::Quotient(_) => Way::Quotient,
                    Origin::Search(values) => Way::Reachable(values.len() - 1),
                    Origin::Conjecture(_) => Way::Conjecture(source.of),
                };
                (way, Some(source.clone()))
            }
        };
        let moves = winning_moves::moves(self, heaps, &verdict, evidence, most)?;
        Ok(Position { solution: Solution { verdict, moves }, way, values, wins_boards: None })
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
