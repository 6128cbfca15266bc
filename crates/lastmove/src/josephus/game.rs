//! The game and its set-up. Its questions stand beside their algorithms.

use std::sync::Arc;

use super::frame::Frame;
use super::setup::{Counting, Setup, unsigned};
use super::{Holder, JosephusBuilder, Method, Steps};
use crate::{Control, Int, Result};

/// A counting-out game: who sits where, and how the counts run.
///
/// The [module](super) states the convention. A question returns
/// [`Error::Invalid`](crate::Error::Invalid) for a seat or turn that does not exist, and
/// [`Error::Limit`](crate::Error::Limit) if it would cost more than the [`Control`] allows.
///
/// ```
/// use lastmove::Josephus;
///
/// let game = Josephus::named(["Ann", "Bo", "Cy", "Di"]).step(3).start_name("Bo").build()?;
/// assert_eq!(game.name(game.survivor()?), Some("Bo"));
/// assert_eq!(game.when(game.seat_of("Di")?)?, 1);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Josephus {
    pub(super) setup: Arc<Setup>,
    pub(crate) control: Control,
}

impl Josephus {
    /// The classic game: seat 1 says 1, and whoever says `step` leaves.
    pub fn new(people: impl Into<Int>, step: impl Into<Int>) -> Result<Self> {
        Self::builder(people).step(step).build()
    }

    /// Starts the set-up of a game for this many people.
    pub fn builder(people: impl Into<Int>) -> JosephusBuilder {
        JosephusBuilder::new(people.into(), None)
    }

    /// Starts the set-up of a game for these people, in seat order. Names may repeat.
    pub fn named(names: impl IntoIterator<Item = impl Into<String>>) -> JosephusBuilder {
        let names: Arc<[String]> = names.into_iter().map(Into::into).collect();
        JosephusBuilder::new(names.len().into(), Some(names))
    }

    /// The same game under other limits, or with another monitor.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        Self { setup: self.setup.clone(), control }
    }

    /// The same game with this step in place of what gave the counts their lengths: a way to play
    /// what a step search found.
    pub fn with_step(&self, step: impl Into<Int>) -> Result<Self> {
        let counting = Self::new(1, step)?.setup.counting.clone();
        let setup = Setup { counting, ..Setup::clone(&self.setup) };
        setup.check_method()?;
        Ok(Self { setup: Arc::new(setup), control: self.control.clone() })
    }

    /// How many people there are.
    pub fn people(&self) -> &Int {
        &self.setup.people
    }

    /// The step, or with own numbers the first count's length, if there is one.
    pub fn step(&self) -> Option<&Int> {
        match &self.setup.counting {
            Counting::Step(step) => Some(step),
            Counting::Own { first, .. } => first.as_ref(),
            _ => None,
        }
    }

    /// The lengths that stand in place of a step.
    pub fn steps(&self) -> Option<&Steps> {
        match &self.setup.counting {
            Counting::Steps(steps) => Some(steps),
            _ => None,
        }
    }

    /// The own number of `seat`, if there are own numbers and such a seat.
    pub fn own(&self, seat: impl Into<Int>) -> Option<Int> {
        match &self.setup.counting {
            Counting::Own { numbers, .. } => Some(numbers.number(self.index(seat.into())?)),
            _ => None,
        }
    }

    /// Whose own number is a count's length, if there are own numbers.
    pub fn holder(&self) -> Option<Holder> {
        match self.setup.counting {
            Counting::Own { holder, .. } => Some(holder),
            _ => None,
        }
    }

    /// Whether each removes the person across the circle.
    pub fn across(&self) -> bool {
        matches!(self.setup.counting, Counting::Across)
    }

    /// Whether the people stand in a row that is swept from each end in turn.
    pub fn zigzag(&self) -> bool {
        matches!(self.setup.counting, Counting::Zigzag)
    }

    /// The seat that says the first 1: `None` for a zigzag, or if a seat is first out.
    pub fn start(&self) -> Option<&Int> {
        (!self.setup.first_out && !self.zigzag()).then_some(&self.setup.seat)
    }

    /// The seat that leaves on turn 1 without a count.
    pub fn first_out(&self) -> Option<&Int> {
        self.setup.first_out.then_some(&self.setup.seat)
    }

    /// Whether the game begins toward lower seats.
    pub fn reverse(&self) -> bool {
        self.setup.reverse
    }

    /// After how many leavers the direction turns round.
    pub fn flip_every(&self) -> Option<&Int> {
        self.setup.flip_every.as_ref()
    }

    /// Whether seats run from 0.
    pub fn zero_based(&self) -> bool {
        self.setup.zero_based
    }

    /// The method asked for.
    pub fn method(&self) -> Method {
        self.setup.method
    }

    /// The people's names in seat order, if they have names.
    pub fn names(&self) -> Option<&[String]> {
        self.setup.names.as_deref()
    }

    /// The name at `seat`, if there are names and such a seat.
    pub fn name(&self, seat: impl Into<Int>) -> Option<&str> {
        Some(&self.names()?[self.index(seat.into())?])
    }

    /// The seat of the person called `name`. A name that two people share is refused.
    pub fn seat_of(&self, name: &str) -> Result<Int> {
        self.setup.seat_of("--when-name", name)
    }

    /// Whether single turns and seats are answered without a circle.
    pub(crate) fn has_formula(&self) -> bool {
        self.setup.has_formula()
    }

    /// The step, if every count has the same length and direction.
    pub(crate) fn fixed_step(&self) -> Option<&Int> {
        self.setup.fixed_step().and(self.step())
    }

    /// The seat at a position, as the solvers number them.
    pub(crate) fn seat_at(&self, position: &Int) -> Int {
        Frame::new(&self.setup).seat(unsigned(position).clone())
    }

    /// The inverse of [`seat_at`](Self::seat_at).
    pub(crate) fn position_of(&self, seat: &Int) -> Int {
        let index = unsigned(seat) - self.setup.first_seat();
        Int::from_unsigned(Frame::new(&self.setup).position(&index))
    }

    fn index(&self, seat: Int) -> Option<usize> {
        let index = seat.to_u64()?.checked_sub(self.setup.first_seat())?;
        usize::try_from(index).ok().filter(|&index| self.setup.people > index)
    }
}
