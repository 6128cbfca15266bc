//! A game, with a method for each question.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::answer::Solution;
use super::pattern::Pattern;
use super::position::{Part, Position};
use super::region::Region;
use super::setup::Setup;
use super::solve::regions::Table;
use super::solve::solved::{Found, OfPosition, OfRegion, Question, Solved, totals};
use super::solve::solver::Solver;
use super::solve::valuer::Valuer;
use crate::base::budget::Budget;
use crate::base::player::Winner;
use crate::proof::Claim;
use crate::question::Detail;
use crate::{Control, Int, Result};

/// A game that a rule states. It keeps its tables from question to question, and clones share them.
///
/// A position is given as its parts, in the order of the rule's head. Defaults fill the rest, and
/// more parts make a sum. A region is written as on the command line: `"0..20 0..20"`.
///
/// Each question fails with [`Error::Invalid`](crate::Error::Invalid) if the position does not fit
/// the head or the question does not fit the game, with [`Error::Rule`](crate::Error::Rule) if the
/// rule fails at a position in play, and with [`Error::Limit`](crate::Error::Limit) past a limit.
#[derive(Clone)]
pub struct Game {
    pub(super) setup: Arc<Setup>,
    pub(super) control: Control,
    kept: Arc<Mutex<Option<Valuer>>>,
}

impl Game {
    pub(super) fn of(setup: Setup, control: Control) -> Self {
        Self { setup: Arc::new(setup), control, kept: Arc::default() }
    }

    /// The same game, with tables of its own, under another control.
    pub(super) fn with_control(&self, control: Control) -> Self {
        Self { setup: self.setup.clone(), control, kept: Arc::default() }
    }

    /// Runs `ask` with the kept tables. No lock is held meanwhile, so a question that comes from
    /// another thread, or from the game's own function, makes tables of its own.
    pub(super) fn solving<T>(
        &self,
        budget: &Budget,
        ask: impl FnOnce(&mut Solver<'_>) -> Result<T>,
    ) -> Result<T> {
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = kept().take();
        let mut valuer = earlier.unwrap_or_else(|| Valuer::new(&self.setup, budget));
        let found = ask(&mut Solver::new(&self.setup, &mut valuer, budget));
        if valuer.is_worth_keeping() {
            *kept() = Some(valuer);
        }
        found
    }

    pub(super) fn answer(&self, question: Question, detail: Detail) -> Result<Solved> {
        self.solving(&self.control.budget(), |solver| solver.ask(question, detail))
    }

    fn about(
        &self,
        parts: impl IntoIterator<Item: Into<Part>>,
        asked: OfPosition,
    ) -> Result<(Solution, Vec<(super::answer::Situation, i64)>)> {
        let question = Question::Position(parts.into_iter().map(Into::into).collect(), asked);
        match self.answer(question, Detail::FULL)?.found {
            Found::Position { solution, line, .. } => Ok((solution, line)),
            _ => unreachable!("it was asked about a position"),
        }
    }

    fn across(&self, region: &str, asked: OfRegion) -> Result<Found> {
        Ok(self.answer(Question::Region(Region::parse(region)?, asked), Detail::BARE)?.found)
    }

    fn number(&self, region: &str, asked: OfRegion) -> Result<Int> {
        let Found::Number(_, number) = self.across(region, asked)? else {
            unreachable!("it was asked for")
        };
        Ok(number)
    }

    /// Who wins under best play. Endless play is a draw.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn winner(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<Winner> {
        Ok(self.about(position, OfPosition::Winner)?.0.winner())
    }

    /// Who wins, by which moves, and how that is known.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn solve(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<Solution> {
        Ok(self.about(position, OfPosition::Solve)?.0)
    }

    /// The Grundy value.
    ///
    /// # Errors
    /// As [any question](Game). A game without Grundy values is refused with the reason.
    pub fn grundy(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<Int> {
        Ok(self.about(position, OfPosition::Grundy)?.0.verdict.grundy.unwrap_or_default())
    }

    /// The first player's score less the second's.
    ///
    /// # Errors
    /// As [any question](Game). The rule must have `gain`.
    pub fn margin(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<i64> {
        Ok(self.about(position, OfPosition::Margin)?.0.margin().unwrap_or_default())
    }

    /// The first and the second player's score in the game that [`line`](Self::line) gives.
    ///
    /// # Errors
    /// As [any question](Game). The rule must have `gain`.
    pub fn totals(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<[i128; 2]> {
        Ok(totals(&self.about(position, OfPosition::Totals)?.1))
    }

    /// One best game, as the positions in play at the start and after each move. An endless game
    /// stops where they first come again.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn line(
        &self,
        position: impl IntoIterator<Item: Into<Part>>,
    ) -> Result<Vec<Vec<Position>>> {
        Ok(self.about(position, OfPosition::Line)?.1.into_iter().map(|it| it.0.sum).collect())
    }

    /// A value for each position of the region, in ascending order: margins, or Grundy values where
    /// the game has them, or else 1 for a win, 0 for a draw and −1 for a loss. A position that
    /// [`only`](super::GameBuilder::only) leaves out has none.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn table(&self, region: &str) -> Result<Vec<Option<i64>>> {
        let Found::Table(table) = self.across(region, OfRegion::Table(None))? else {
            unreachable!("it was asked for")
        };
        Ok(table.values.into_iter().map(|it| (it != Table::ABSENT).then_some(it)).collect())
    }

    /// The positions of the region that the player to move loses, in ascending order.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn losing(&self, region: &str) -> Result<impl Iterator<Item = Position> + Send + use<>> {
        let Found::Losing(positions) = self.across(region, OfRegion::Losing)? else {
            unreachable!("it was asked for")
        };
        Ok(positions)
    }

    /// How many positions of the region the player to move loses.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn count_lost(&self, region: &str) -> Result<Int> {
        self.number(region, OfRegion::Count(Winner::Second, None))
    }

    /// How many positions of the region the player to move wins.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn count_won(&self, region: &str) -> Result<Int> {
        self.number(region, OfRegion::Count(Winner::First, None))
    }

    /// The sum of an expression over the region's lost positions.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn sum_lost(&self, expression: &str, region: &str) -> Result<Int> {
        self.number(region, OfRegion::SumLost(expression.into(), None))
    }

    /// Which positions the player to move loses, and how that is known.
    ///
    /// # Errors
    /// As [any question](Game). Finding no pattern is not an error.
    ///
    /// ```
    /// use lastmove::game::{Basis, Game};
    ///
    /// let pattern = Game::new("(a, b) -> (x, b) for x in 0..a-1; (a, x) for x in 0..b-1")?.pattern()?;
    /// assert_eq!((pattern.basis(), pattern.formula()), (Basis::Proved, Some("a == b")));
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn pattern(&self) -> Result<Pattern> {
        self.solving(&self.control.budget(), |solver| solver.pattern())
    }

    /// Proves or refutes that exactly the positions which meet `condition` are lost.
    ///
    /// # Errors
    /// As [any question](Game), and [`Error::Rule`](crate::Error::Rule) for a mistake in the
    /// condition.
    pub fn claim(&self, condition: &str) -> Result<Claim<Position>> {
        Ok(self.solving(&self.control.budget(), |solver| solver.claim(condition, None))?.claim)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("rule", &self.setup.rule.text).finish_non_exhaustive()
    }
}
