//! An answer as a report, an explanation and a picture, and a match against the solver.

mod draw;
mod explain;
pub(super) mod grid;
mod pattern;
mod play;
pub(super) mod report;
mod wording;

use super::handle::Game;
use super::position::Part;
use super::solve::solved::{Found, OfPosition, Question, Solved};
use crate::Result;
use crate::output::draw::Picture;
use crate::output::explain::Explanation;
use crate::output::report::{Format, Report};
use crate::question::{Answer, Detail};

impl Answer for Solved {
    fn explain(&self) -> Result<Explanation> {
        Ok(pattern::explain(self).unwrap_or_else(|| explain::explain(self)))
    }

    fn draw(&self) -> Result<Picture> {
        pattern::draw(self).unwrap_or_else(|| draw::draw(self))
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        Ok(report::report(*self, format))
    }

    fn refutes(&self) -> bool {
        matches!(&self.found, Found::Claim(tested) if tested.is_false())
    }
}

impl Game {
    /// Why the position is won or lost: its moves, and a small table with its recurrence.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn explain(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<Explanation> {
        self.answer(solve(position), Detail::EXPLANATION)?.explain()
    }

    /// The position's moves, and for up to two numbers a grid of small positions.
    ///
    /// # Errors
    /// As [any question](Game).
    pub fn draw(&self, position: impl IntoIterator<Item: Into<Part>>) -> Result<Picture> {
        self.answer(solve(position), Detail::PICTURE)?.draw()
    }
}

fn solve(position: impl IntoIterator<Item: Into<Part>>) -> Question {
    Question::Position(position.into_iter().map(Into::into).collect(), OfPosition::Solve)
}
