//! Sets a picking game up, and checks the set-up.

use super::options::VALUES;
use super::solver::{Solver, check_held};
use super::{Method, Opponent, Pick, Score, Shape};
use crate::base::text::{brief, grouped};
use crate::{Control, Error, Int, Result};

pub(super) const HOLDING: &str = "holding the numbers";

/// The set-up of a [`Pick`]. [`Pick::ring`], [`Pick::row`] and [`Pick::builder`] start one.
#[derive(Clone, Debug)]
#[must_use]
pub struct PickBuilder {
    shape: Shape,
    values: Result<Vec<i64>>,
    score: Score,
    solver: Solver,
    control: Control,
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
}

impl PickBuilder {
    fn new(shape: Shape, values: impl IntoIterator<Item = impl Into<Int>>) -> Self {
        let score = shape.usual_score();
        let values = collect(values.into_iter());
        Self { shape, values, score, solver: Solver::default(), control: Control::new() }
    }

    /// What a number is worth. The default is [`Score::Odd`] in a ring and [`Score::Sum`] in a row.
    pub fn score(mut self, score: Score) -> Self {
        self.score = score;
        self
    }

    /// How the second player plays. The default is [`Opponent::Perfect`].
    pub fn opponent(mut self, opponent: Opponent) -> Self {
        self.solver.opponent = opponent;
        self
    }

    /// How answers are found. The default is [`Method::Auto`].
    pub fn method(mut self, method: Method) -> Self {
        self.solver.method = method;
        self
    }

    /// The limits, threads and monitor for every question.
    pub fn control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// Adds a number after those so far, for a reader that hands them over one at a time.
    ///
    /// # Errors
    /// [`Error::Limit`] as soon as there are too many for the set-up so far, so that an endless
    /// input is not read for ever. The number is not added then.
    #[inline]
    pub fn push(&mut self, value: i64) -> Result<()> {
        let values = self.values.as_mut().map_err(|error| error.clone())?;
        self.solver.check_size(values.len() + 1)?;
        self.control.push(HOLDING, values, value)
    }

    /// Checks the set-up. Nothing is solved yet.
    ///
    /// # Errors
    /// [`Error::Invalid`] if there is no number, a number does not fit 64 bits, or
    /// [`Method::Fuse`] meets an opponent who is not perfect. [`Error::Limit`] if there are too
    /// many numbers to hold.
    pub fn build(self) -> Result<Pick> {
        let (values, budget) = (self.values?, self.control.budget());
        budget.hold(HOLDING, size_of_val(&*values) as u128)?;
        Pick::new(self.shape, values, self.score, self.solver, &budget)
    }
}

fn collect(values: impl Iterator<Item = impl Into<Int>>) -> Result<Vec<i64>> {
    // The caller's own limit on memory comes later in the set-up.
    let control = Control::new();
    let expected = values.size_hint().0 as u64;
    check_held(expected)?;
    let mut held = control.allocate(HOLDING, expected)?;
    for value in values {
        let (value, seat) = (value.into(), held.len() as u64 + 1);
        check_held(seat)?;
        let value = value.to_i64().ok_or_else(|| too_wide(&value, seat))?;
        control.push(HOLDING, &mut held, value)?;
    }
    Ok(held)
}

fn too_wide(value: &Int, seat: u64) -> Error {
    let (value, seat) = (brief(value), grouped(seat));
    let message = format!("{value} in seat {seat} is not a 64-bit integer, from -2^63 to 2^63-1");
    Error::invalid(VALUES, message)
}
