//! Sets a picking game up, and checks the set-up.

use super::solver::Solver;
use super::{Method, Opponent, Pick, Score, Shape};
use crate::base::limits::pick::HELD;
use crate::base::text::{brief, grouped};
use crate::{Control, Error, Int, Result};

/// The set-up of a [`Pick`]. [`Pick::ring`], [`Pick::row`] and [`Pick::builder`] start one.
#[derive(Clone, Debug)]
#[must_use]
pub struct PickBuilder {
    shape: Shape,
    values: Result<Vec<i64>>,
    score: Score,
    solver: Solver,
}

impl PickBuilder {
    pub(super) fn new(shape: Shape, values: impl IntoIterator<Item = impl Into<Int>>) -> Self {
        let score = match shape {
            Shape::Ring => Score::Odd,
            Shape::Row => Score::Sum,
        };
        Self { shape, values: collect(values.into_iter()), score, solver: Solver::default() }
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
        self.solver.control = control;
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
        check_held(values.len() as u64 + 1)?;
        self.solver.check_size(values.len() + 1)?;
        self.solver.control.push("holding the numbers", values, value)
    }

    /// Checks the set-up. Nothing is solved yet.
    ///
    /// # Errors
    /// [`Error::Invalid`] if there is no number, a number does not fit 64 bits, or
    /// [`Method::Fuse`] meets an opponent who is not perfect. [`Error::Limit`] if there are too
    /// many numbers to hold.
    pub fn build(self) -> Result<Pick> {
        let Self { shape, values, score, solver } = self;
        let values = values?;
        if values.is_empty() {
            return Err(no_numbers(shape));
        }
        if solver.method == Method::Fuse && solver.opponent != Opponent::Perfect {
            let message = format!(
                "fuse is for a perfect opponent only; a {} one takes table or auto",
                solver.opponent
            );
            return Err(Error::invalid("--method", message));
        }
        solver.control.check_memory("holding the numbers", 8 * values.len() as u128)?;
        Pick::new(shape, values, score, solver)
    }
}

pub(super) fn no_numbers(shape: Shape) -> Error {
    Error::invalid("VALUE", format!("a {shape} needs at least one number"))
}

fn collect(values: impl Iterator<Item = impl Into<Int>>) -> Result<Vec<i64>> {
    // The caller's own limit on memory comes later in the set-up.
    let (control, what) = (Control::new(), "holding the numbers");
    let expected = values.size_hint().0 as u64;
    check_held(expected)?;
    let mut held = control.allocate(what, expected)?;
    for value in values {
        let (value, seat) = (value.into(), held.len() as u64 + 1);
        check_held(seat)?;
        let value = value.to_i64().ok_or_else(|| too_wide(&value, seat))?;
        control.push(what, &mut held, value)?;
    }
    Ok(held)
}

#[inline]
fn check_held(count: u64) -> Result<()> {
    if count <= HELD.value() {
        return Ok(());
    }
    let advice = "a row under perfect play can be streamed, for every question but --line";
    Err(Error::limit(HELD, "there are too many numbers to hold", advice))
}

fn too_wide(value: &Int, seat: u64) -> Error {
    let (value, seat) = (brief(value), grouped(seat));
    let message = format!("{value} in seat {seat} is not a 64-bit integer, from -2^63 to 2^63-1");
    Error::invalid("VALUE", message)
}
