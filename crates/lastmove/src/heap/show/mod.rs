//! How answers are shown. Nothing here is needed to find one.

pub(super) mod claim;
mod draw;
mod explain;
mod notation;
mod play;
mod quotient;
mod report;

use super::solve::solved::Solved;
use super::{Heap, Question};
use crate::Result;
use crate::output::draw::Picture;
use crate::output::explain::Explanation;
use crate::output::report::{Format, Report};
use crate::question::{Answer, Detail};

impl Answer for Solved {
    fn explain(&self) -> Result<Explanation> {
        explain::explain(self)
    }

    fn draw(&self) -> Result<Picture> {
        draw::draw(self)
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        report::report(*self, format)
    }
}

impl Heap {
    /// Answers a question in one of the command's formats.
    ///
    /// # Errors
    /// Those of the method that answers the question.
    ///
    /// ```
    /// use lastmove::{Heap, heap::Question, report::Format};
    ///
    /// let report = Heap::new("kayles")?.report(&Question::Table(5.into()), Format::Plain)?;
    /// assert_eq!(report.into_string()?, "0 1 2 3 1 4\n");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        report::report(self.solver().ask(question.clone(), Detail::of(format))?, format)
    }

    /// The reasoning behind the answer to a question, shortened for large input.
    ///
    /// # Errors
    /// Those of the method that answers the question.
    ///
    /// ```
    /// use lastmove::{Heap, heap::Question};
    ///
    /// let explanation = Heap::new("nim")?.explain(&Question::Solve(vec![3.into(), 5.into()]))?;
    /// assert_eq!(explanation.conclusion(), "The first player wins, by 5 -> 3.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        self.solver().ask(question.clone(), Detail::EXPLANATION)?.explain()
    }

    /// A picture of the answer.
    ///
    /// | Question | Picture |
    /// |---|---|
    /// | `Solve` | The heaps, and the graph of every position within reach, or if that is large the moves |
    /// | `Each` | Who wins each heap |
    /// | `Table`, `Losing`, `Pattern` | The values or outcomes by heap, with the preperiod and period marked |
    ///
    /// # Errors
    /// Those of the method that answers the question, and `Invalid` if it has no picture.
    pub fn draw(&self, question: &Question) -> Result<Picture> {
        self.solver().ask(question.clone(), Detail::PICTURE)?.draw()
    }
}
