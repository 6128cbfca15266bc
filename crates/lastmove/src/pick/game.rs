//! A whole picking game and its questions.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::openings::total;
use super::options::METHOD;
use super::solver::Solver;
use super::{Method, Openings, Opponent, Player, Score, Shape, Totals, Winner};
use crate::base::budget::Budget;
use crate::{Control, Error, Result};

/// A ring or row of numbers, with its score and opponent. See the [module](super) for the rules.
///
/// | Opponent | Row | Ring, all openings | Size |
/// |---|---|---|---|
/// | perfect | O(n) | O(n log² n) | 200,000,000 numbers, memory allowing |
/// | cooperative, greedy | O(n²) | O(n²) | 1,000,000 numbers |
///
/// Memory is O(n) throughout. The openings are worked out once, and clones share them.
///
/// ```
/// use lastmove::pick::{Opponent, Pick, Score};
///
/// let cake = Pick::ring([2, 8, 1, 10, 9]).score(Score::Sum).opponent(Opponent::Greedy).build()?;
/// let totals = cake.totals()?;
/// assert_eq!((totals.first, totals.second), (18, 12));
/// assert_eq!(cake.line()?.len(), 5);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pick {
    shape: Shape,
    score: Score,
    values: Arc<Vec<i64>>,
    points: Arc<Vec<i64>>,
    pub(super) solver: Solver,
    control: Control,
    openings: Arc<OnceLock<Openings>>,
}

impl Pick {
    pub(super) fn new(
        shape: Shape,
        values: Vec<i64>,
        score: Score,
        solver: Solver,
        budget: &Budget,
    ) -> Result<Self> {
        if values.is_empty() {
            return Err(shape.no_numbers());
        }
        if solver.method == Method::Fuse && solver.opponent != Opponent::Perfect {
            let message = format!(
                "fuse works only against a perfect opponent; for a {} one, use table or auto",
                solver.opponent
            );
            return Err(Error::invalid(METHOD, message));
        }
        let values = Arc::new(values);
        let points = if score == Score::Sum {
            Arc::clone(&values)
        } else {
            let mut points = budget.allocate("the points", values.len() as u64)?;
            points.extend(values.iter().map(|&value| score.points(value)));
            Arc::new(points)
        };
        let control = budget.control().clone();
        Ok(Self { shape, score, values, points, solver, control, openings: Arc::default() })
    }

    /// Ring or row.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The numbers, in seat order. There is at least one.
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// What each seat's number is worth.
    pub(super) fn points(&self) -> &[i64] {
        &self.points
    }

    /// The points of `len` seats from index `start`. They are copied only if they wrap round a ring.
    pub(super) fn stretch(
        &self,
        start: usize,
        len: usize,
        budget: &Budget,
    ) -> Result<Cow<'_, [i64]>> {
        if let Some(unbroken) = self.points.get(start..start + len) {
            return Ok(Cow::Borrowed(unbroken));
        }
        let mut row = budget.allocate("the row of numbers", len as u64)?;
        row.extend(self.points[start..].iter().chain(self.points()).take(len));
        Ok(Cow::Owned(row))
    }

    /// What a number is worth.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How the second player plays.
    pub fn opponent(&self) -> Opponent {
        self.solver.opponent
    }

    /// The method that was asked for.
    pub fn method(&self) -> Method {
        self.solver.method
    }

    /// The limits, threads and monitor.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// The budget of one more question.
    pub(super) fn budget(&self) -> Budget {
        self.control.budget()
    }

    /// The same game under another [`Control`]. What is already worked out is shared.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        Self { control, ..self.clone() }
    }

    /// The same numbers against `opponent`. If that is another one, the method is [`Method::Auto`].
    #[must_use]
    pub fn with_opponent(&self, opponent: Opponent) -> Self {
        if opponent == self.opponent() {
            return self.clone();
        }
        let solver = Solver { opponent, method: Method::Auto };
        Self { solver, openings: Arc::default(), ..self.clone() }
    }

    /// Each opening's margin: every seat of a ring, or the two ends of a row.
    ///
    /// # Errors
    /// [`Error::Limit`] past the limit on size, work or memory, and [`Error::Interrupted`].
    pub fn openings(&self) -> Result<Openings> {
        self.openings_on(&self.budget())
    }

    pub(super) fn openings_on(&self, budget: &Budget) -> Result<Openings> {
        if let Some(known) = self.openings.get() {
            return Ok(known.clone());
        }
        let points = self.points();
        let total = total(points);
        let openings = match self.shape {
            Shape::Ring => Openings::of_ring(self.solver.ring_margins(points, budget)?, total),
            Shape::Row => {
                let margins = self.solver.row_margins(points, Player::First, budget)?;
                Openings::of_row(margins, points.len() as u64, total)
            }
        };
        Ok(self.openings.get_or_init(|| openings).clone())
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
