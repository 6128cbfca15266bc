//! How answers are shown. Nothing here is needed to find one.

mod draw;
mod explain;
mod play;
mod report;
#[cfg(test)]
mod tests;
mod text;
mod words;

use super::solved::{Numbers, Solved};
use super::{Pick, Question, RowStream};
use crate::Result;
use crate::output::draw::Picture;
use crate::output::explain::Explanation;
use crate::output::report::{Format, Report};
use crate::question::{Answer, Detail, unasked};

impl Answer for Solved {
    fn explain(&self) -> Result<Explanation> {
        match (&self.numbers, &self.working) {
            (Numbers::All(game), Some(working)) => Ok(explain::explain(self, game, working)),
            _ => Err(unasked("explanation")),
        }
    }

    fn draw(&self) -> Result<Picture> {
        match &self.numbers {
            Numbers::All(game) => Ok(draw::draw(self, game)),
            Numbers::Ends(_) => Err(unasked("picture")),
        }
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        Ok(self.into_report(format))
    }
}

impl Pick {
    /// The answer to `question`, as the `ring` and `row` commands print it.
    ///
    /// For up to 20,000 numbers, the summary in text and JSON also counts the openings that win
    /// if the opponent may err, which takes quadratic time.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    ///
    /// ```
    /// use lastmove::pick::{Pick, Question};
    /// use lastmove::report::Format;
    ///
    /// let row = Pick::row([1, 5, 233, 7]).build()?;
    /// assert_eq!(row.report(&Question::Totals, Format::Plain)?.into_string()?, "234 12\n");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        Ok(self.solve(question, Detail::of(format))?.into_report(format))
    }

    /// The reasoning behind the answer to `question`: the recurrence with one cell worked out,
    /// and then its whole table for up to 12 numbers, or the fusions under perfect play.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    ///
    /// ```
    /// use lastmove::pick::{Pick, Question};
    ///
    /// let explanation = Pick::ring([1, 2, 3, 4]).build()?.explain(&Question::Summary)?;
    /// assert_eq!(explanation.conclusion(), "2 of 4 openings win against perfect play.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        self.solve(question, Detail::EXPLANATION)?.explain()
    }

    /// A picture of the ring or row: which openings win, draw and lose, and who takes what in a
    /// best game. More than 200 numbers are summarised in charts. The question sets the title.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn draw(&self, question: &Question) -> Result<Picture> {
        self.solve(question, Detail::PICTURE)?.draw()
    }

    fn solve(&self, question: &Question, detail: Detail) -> Result<Solved> {
        Solved::whole(self.clone(), question, detail, &self.budget())
    }
}

impl RowStream {
    /// What [`Pick::report`] gives for the same row.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) for an empty row, and for [`Question::Line`],
    /// which needs every number.
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        Ok(Solved::streamed(self, question, Detail::of(format), &self.budget())?
            .into_report(format))
    }
}
