//! A row that is solved as it is read.

use super::fuse::FusedRow;
use super::solver::Solver;
use super::{Openings, Pick, Score, Shape, Totals, Winner};
use crate::base::budget::Budget;
use crate::base::limits::pick::BOTH_COUNTS;
use crate::{Control, Result};

/// A row against a perfect opponent, taken one number at a time from left to right. It answers
/// every question but the line, at any point, for the numbers so far.
///
/// A number takes O(1) time on average. Past a fixed 256 kB, only the fused row is kept, at 16
/// bytes an item: a few dozen items for random numbers, however many. A row that fuses little,
/// such as a sorted one, is kept whole, within the limit on memory.
///
/// ```
/// use lastmove::pick::{RowStream, Score};
///
/// let mut row = RowStream::new(Score::Sum);
/// for value in [4, 5, 1, 3] {
///     row.push(value)?;
/// }
/// assert_eq!(row.totals()?.first, 8);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RowStream {
    score: Score,
    row: FusedRow,
    count: u64,
    total: i128,
    /// The first numbers: a short row's report also counts what a cooperative opponent allows.
    head: Vec<i64>,
    last: i64,
}

impl RowStream {
    /// An empty row, with the default [`Control`].
    pub fn new(score: Score) -> Self {
        Self::on(score, &Control::new().budget())
    }

    pub(super) fn on(score: Score, budget: &Budget) -> Self {
        Self { score, row: FusedRow::new(budget), count: 0, total: 0, head: Vec::new(), last: 0 }
    }

    /// Sets the limits and the monitor for the numbers still to come.
    #[must_use]
    pub fn control(mut self, control: Control) -> Self {
        self.row.set_budget(&control.budget());
        self
    }

    /// Adds a number at the right end.
    ///
    /// # Errors
    /// [`Error::Limit`](crate::Error::Limit) or [`Error::Interrupted`](crate::Error::Interrupted).
    /// The number is not added then.
    #[inline]
    pub fn push(&mut self, value: i64) -> Result<()> {
        let points = self.score.points(value);
        self.row.push(points)?;
        if self.count < BOTH_COUNTS.value() {
            self.head.push(value);
        }
        self.count += 1;
        self.last = value;
        self.total += i128::from(points);
        Ok(())
    }

    /// What a number is worth.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many numbers have been added.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The whole game, while the row is short enough to have been kept.
    pub(super) fn whole(&self, budget: &Budget) -> Option<Pick> {
        let values = (self.count <= BOTH_COUNTS.value()).then(|| self.head.clone())?;
        Pick::new(Shape::Row, values, self.score, Solver::default(), budget).ok()
    }

    /// The budget of one more question.
    pub(super) fn budget(&self) -> Budget {
        self.row.budget().control().budget()
    }

    /// The numbers at the left end and the right end.
    pub(super) fn ends(&self) -> [i64; 2] {
        [self.head.first().copied().unwrap_or_default(), self.last]
    }

    /// The margins of the left end and the right end.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) if the row is empty.
    pub fn openings(&self) -> Result<Openings> {
        let margins = self.row.margins().ok_or_else(|| Shape::Row.no_numbers())?;
        Ok(Openings::of_row(margins, self.count, self.total))
    }

    /// How many openings end with a margin above 0.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn winning_openings(&self) -> Result<u64> {
        Ok(self.openings()?.winning().count() as u64)
    }

    /// Both scores after the best opening.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn totals(&self) -> Result<Totals> {
        Ok(self.openings()?.totals())
    }

    /// Who wins after the best opening.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn winner(&self) -> Result<Winner> {
        Ok(self.openings()?.best().winner())
    }

    /// The best opening's margin.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn margin(&self) -> Result<i128> {
        Ok(self.openings()?.best().margin)
    }
}
