//! How answers are shown. Nothing here is needed to find one.

mod draw;
mod explain;
mod report;
mod wording;

use super::solve::solved::Solved;
use super::{Josephus, Question};
use crate::Result;
use crate::output::draw::Picture;
use crate::output::explain::Explanation;
use crate::output::report::{Format, Report};
use crate::question::{Answer, Detail, unasked};

/// An answer, with a note on how its names were read.
pub(super) struct Noted {
    pub(super) solved: Solved,
    pub(super) note: Option<String>,
}

impl Solved {
    fn explain(&self) -> Result<Explanation> {
        let working = self.working.as_ref().ok_or_else(|| unasked("explanation"))?;
        Ok(explain::explain(&self.setup, &self.found, working))
    }

    fn draw(&self) -> Result<Picture> {
        let scene = self.scene.as_ref().ok_or_else(|| unasked("picture"))?;
        Ok(draw::draw(&self.setup, &self.found, scene))
    }
}

impl Answer for Noted {
    fn explain(&self) -> Result<Explanation> {
        self.solved.explain()
    }

    fn draw(&self) -> Result<Picture> {
        self.solved.draw()
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        let report = report::report(self.solved, format)?;
        Ok(self.note.iter().fold(report, |report, note| report.with_note(note)))
    }
}

impl Josephus {
    /// The answer to `question`, ready to be written. With names, text and plain give names in
    /// place of seats, and JSON and CSV give both.
    ///
    /// A list that could not be written to its end within the limit on work is refused here.
    ///
    /// # Errors
    /// Those of the method that answers the question.
    ///
    /// ```
    /// use lastmove::josephus::{Josephus, Question};
    /// use lastmove::report::Format;
    ///
    /// let report = Josephus::new(41, 3)?.report(&Question::Last(2.into()), Format::Plain)?;
    /// assert_eq!(report.into_string()?, "16 31\n");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        report::report(self.solver().ask(question.clone(), Detail::of(format))?, format)
    }

    /// The reasoning behind the answer to `question`: the game round by round, or the working of
    /// the chosen method. Long working keeps only its ends. It costs about as much as the answer.
    ///
    /// # Errors
    /// Those of the method that answers the question.
    ///
    /// ```
    /// use lastmove::josephus::{Josephus, Question};
    ///
    /// let explanation = Josephus::new(41, 3)?.explain(&Question::Survivor)?;
    /// assert_eq!(explanation.conclusion(), "Seat 31 survives.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        self.solver().ask(question.clone(), Detail::EXPLANATION)?.explain()
    }

    /// A picture of the answer.
    ///
    /// | Question | Picture |
    /// |---|---|
    /// | About one game | The circle with each seat's turn, the survivor and the seats asked about. Of more than 200 people, only those seats and the first and last leavers |
    /// | A step search | The same, played with the step found |
    /// | `Table` | The survivor against the number of people |
    /// | `Repeat`, `Cycles`, `Orbit` | Where each seat's person goes |
    ///
    /// # Errors
    /// Those of the method that answers the question.
    pub fn draw(&self, question: &Question) -> Result<Picture> {
        self.solver().ask(question.clone(), Detail::PICTURE)?.draw()
    }
}
