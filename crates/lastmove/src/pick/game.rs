//! A whole picking game and its questions.

use std::sync::{Arc, OnceLock};

use super::solver::Solver;
use super::{
    Method, Openings, Opponent, PickBuilder, Player, Position, Score, Shape, Totals, Winner,
};
use crate::{Control, Int, Result};

/// A ring or row of numbers, with its score and opponent. See the [module](super) for the rules.
///
/// | Opponent | Row | Ring, all openings | Size |
/// |---|---|---|---|
/// | perfect | O(n) | O(n log² n) | 200,000,000 numbers, memory allowing |
/// | cooperative, greedy | O(n²) | O(n²) | 1,000,000 numbers |
///
/// Memory is O(n) throughout. The openings are worked out once, and clones share them. A question
/// fails only with [`Error::Limit`](crate::Error::Limit) or
/// [`Error::Interrupted`](crate::Error::Interrupted).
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
    openings: Arc<OnceLock<Openings>>,
}

impl Pick {
    /// Starts the set-up of a ring, with `values` in seat order. Each must fit an `i64`.
    pub fn ring(values: impl IntoIterator<Item = impl Into<Int>>) -> PickBuilder {
        Self::builder(Shape::Ring, values)
    }

    /// Starts the set-up of a row, with `values` from left to right. Each must fit an `i64`.
    pub fn row(values: impl IntoIterator<Item = impl Into<Int>>) -> PickBuilder {
        Self::builder(Shape::Row, values)
    }

    /// [`ring`](Self::ring) or [`row`](Self::row), chosen at run time.
    pub fn builder(shape: Shape, values: impl IntoIterator<Item = impl Into<Int>>) -> PickBuilder {
        PickBuilder::new(shape, values)
    }

    pub(super) fn new(
        shape: Shape,
        values: Vec<i64>,
        score: Score,
        solver: Solver,
    ) -> Result<Self> {
        let values = Arc::new(values);
        let points = if score == Score::Sum {
            Arc::clone(&values)
        } else {
            let mut points = solver.control.allocate("the points", values.len() as u64)?;
            points.extend(values.iter().map(|&value| score.points(value)));
            Arc::new(points)
        };
        Ok(Self { shape, score, values, points, solver, openings: Arc::default() })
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
    pub(crate) fn points(&self) -> &[i64] {
        &self.points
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
        &self.solver.control
    }

    /// The same game under another [`Control`]. What is already worked out is shared.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        Self { solver: Solver { control, ..self.solver }, ..self.clone() }
    }

    /// The same numbers against `opponent`. If that is another one, the method is [`Method::Auto`].
    #[must_use]
    pub fn with_opponent(&self, opponent: Opponent) -> Self {
        if opponent == self.opponent() {
            return self.clone();
        }
        let solver = Solver { opponent, method: Method::Auto, control: self.control().clone() };
        Self { solver, openings: Arc::default(), ..self.clone() }
    }

    /// Whether answers come from fusing, and not from the interval table.
    pub(crate) fn fuses(&self) -> bool {
        self.solver.fuses()
    }

    /// What the `len` seats from index `start` add to the margin, by the interval table, if the
    /// player to move takes their left end, and if their right end.
    pub(crate) fn stretch_margins(&self, start: usize, len: usize) -> Result<[i128; 2]> {
        let points: Vec<i64> = self.points.iter().copied().cycle().skip(start).take(len).collect();
        let mover = Player::after(self.points.len() - len);
        super::table::row_margins(&points, mover, self.opponent(), self.control())
    }

    /// Each opening's margin: every seat of a ring, or the two ends of a row.
    pub fn openings(&self) -> Result<Openings> {
        if let Some(known) = self.openings.get() {
            return Ok(known.clone());
        }
        let points = self.points();
        let total = points.iter().map(|&points| i128::from(points)).sum();
        let openings = match self.shape {
            Shape::Ring => Openings::of_ring(self.solver.ring_margins(points)?, total),
            Shape::Row => {
                let margins = self.solver.row_margins(points, Player::First)?;
                Openings::of_row(margins, points.len() as u64, total)
            }
        };
        Ok(self.openings.get_or_init(|| openings).clone())
    }

    /// How many openings end with a margin above 0.
    pub fn winning_openings(&self) -> Result<u64> {
        Ok(self.openings()?.winning().count() as u64)
    }

    /// Both scores after the best opening.
    pub fn totals(&self) -> Result<Totals> {
        Ok(self.openings()?.totals())
    }

    /// Who wins after the best opening.
    pub fn winner(&self) -> Result<Winner> {
        Ok(self.openings()?.best().winner())
    }

    /// The best opening's margin.
    pub fn margin(&self) -> Result<i128> {
        Ok(self.openings()?.best().margin)
    }

    /// The seats taken, in order, in one best game: each move is among the
    /// [best moves](Position::best_moves) of its position.
    ///
    /// It takes O(n) more time against a perfect opponent and O(n²) otherwise, in O(n) memory.
    pub fn line(&self) -> Result<Vec<u64>> {
        self.start().line()
    }

    /// The position before the opening.
    pub fn start(&self) -> Position {
        Position::new(self.clone())
    }

    /// The position after these seats have been taken, in this order.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) for the first move that is not legal.
    pub fn position(&self, taken: impl IntoIterator<Item = impl Into<Int>>) -> Result<Position> {
        let mut position = self.start();
        taken.into_iter().try_for_each(|seat| position.play(seat))?;
        Ok(position)
    }
}
