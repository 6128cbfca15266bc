//! Gathers a set-up, and refuses one that has no meaning.

use std::sync::Arc;

use super::lengths::Lengths;
use super::options::*;
use super::setup::{Counting, Setup, at_least};
use super::{Holder, Josephus, Method, Steps};
use crate::base::option::{Opt, mentioning};
use crate::base::text::{brief, counted};
use crate::parse::options::NAMES;
use crate::{Control, Error, Int, Result};

/// The set-up of a game, with one method per flag of the command. [`Josephus::builder`] and
/// [`Josephus::named`] make one, and [`build`](Self::build) checks it.
///
/// ```
/// use lastmove::Josephus;
///
/// let game = Josephus::builder(8).step(3).flip_every(1).build()?;
/// assert_eq!(game.order()?.into_vec()?, [3, 8, 4, 7, 5, 6, 1, 2]);
/// assert!(Josephus::builder(8).step(3).across(true).build().is_err());
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct JosephusBuilder {
    people: Int,
    names: Option<Arc<[String]>>,
    step: Option<Int>,
    skip: Option<Int>,
    steps: Option<Steps>,
    own: Option<Lengths>,
    holder: Option<Holder>,
    across: bool,
    zigzag: bool,
    keep_first: bool,
    start: Option<Int>,
    start_name: Option<String>,
    first_out: Option<Int>,
    reverse: bool,
    flip_every: Option<Int>,
    zero_based: bool,
    method: Method,
    control: Control,
}

impl Josephus {
    /// The classic game: seat 1 says 1, and whoever says `step` leaves.
    ///
    /// # Errors
    /// `Invalid` if either number is below 1.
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
}

impl JosephusBuilder {
    fn new(people: Int, names: Option<Arc<[String]>>) -> Self {
        Self {
            people,
            names,
            step: None,
            skip: None,
            steps: None,
            own: None,
            holder: None,
            across: false,
            zigzag: false,
            keep_first: false,
            start: None,
            start_name: None,
            first_out: None,
            reverse: false,
            flip_every: None,
            zero_based: false,
            method: Method::Auto,
            control: Control::new(),
        }
    }

    /// Whoever says this number leaves. With [`own`](Self::own), it is the first count's length.
    /// Leave it out for the step searches.
    pub fn step(self, step: impl Into<Int>) -> Self {
        Self { step: Some(step.into()), ..self }
    }

    /// In place of the step: each count passes over this many people, so the step is one more.
    pub fn skip(self, people: impl Into<Int>) -> Self {
        Self { skip: Some(people.into()), ..self }
    }

    /// In place of the step: one length per count.
    pub fn steps(self, steps: Steps) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// One number per seat. The leaver's number is the next count's length, and a negative one
    /// runs that count the other way. The first count is the step, or there is
    /// [`first_out`](Self::first_out).
    pub fn own(self, numbers: impl IntoIterator<Item = impl Into<Int>>) -> Self {
        Self { own: Some(Lengths::new(numbers.into_iter().map(Into::into))), ..self }
    }

    /// Whose [`own`](Self::own) number is a count's length. [`Holder::Counter`] needs positive
    /// numbers and no step.
    pub fn holder(self, holder: Holder) -> Self {
        Self { holder: Some(holder), ..self }
    }

    /// In place of the step: seats take turns from the start seat, and with k people left each
    /// removes the one ⌊k/2⌋ places on.
    pub fn across(self, across: bool) -> Self {
        Self { across, ..self }
    }

    /// In place of the step: the people stand in a row, and sweeps from the left, then the right,
    /// and so on, each remove the 1st, 3rd, 5th… until one is left.
    pub fn zigzag(self, zigzag: bool) -> Self {
        Self { zigzag, ..self }
    }

    /// With [`zigzag`](Self::zigzag): each sweep removes the 2nd, 4th, 6th… instead.
    ///
    /// ```
    /// let row = lastmove::Josephus::builder(8).zigzag(true).keep_first(true).build()?;
    /// assert_eq!(row.order()?.into_vec()?, [2, 4, 6, 8, 5, 1, 7, 3]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn keep_first(self, keep_first: bool) -> Self {
        Self { keep_first, ..self }
    }

    /// This seat says the first 1. By default the first seat does.
    pub fn start(self, seat: impl Into<Int>) -> Self {
        Self { start: Some(seat.into()), ..self }
    }

    /// As [`start`](Self::start), by a name that only one person has.
    pub fn start_name(self, name: impl Into<String>) -> Self {
        Self { start_name: Some(name.into()), ..self }
    }

    /// In place of [`start`](Self::start): this seat leaves on turn 1 without a count.
    pub fn first_out(self, seat: impl Into<Int>) -> Self {
        Self { first_out: Some(seat.into()), ..self }
    }

    /// Counts toward lower seats. The start seat still says the first 1. A zigzag starts from
    /// the right.
    pub fn reverse(self, reverse: bool) -> Self {
        Self { reverse, ..self }
    }

    /// The direction turns round after every so many leavers, the first out included.
    pub fn flip_every(self, leavers: impl Into<Int>) -> Self {
        Self { flip_every: Some(leavers.into()), ..self }
    }

    /// Seats, given and returned, run from 0. Turns still run from 1.
    pub fn zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// How to find the leavers.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Limits, progress and cancellation for every question.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Checks the set-up. Nothing is solved yet.
    ///
    /// # Errors
    /// [`Error::Invalid`], which names the argument at fault.
    pub fn build(mut self) -> Result<Josephus> {
        if self.names.as_ref().is_some_and(|names| names.is_empty()) {
            return Err(Error::invalid(NAMES, "there are no names; give at least one"));
        }
        at_least(1, PEOPLE, "the number of people", Some(&self.people))?;
        at_least(1, STEP, "the step", self.step.as_ref())?;
        at_least(0, SKIP, "the number passed over", self.skip.as_ref())?;
        at_least(1, FLIP_EVERY, "the number of leavers", self.flip_every.as_ref())?;
        self.check_conflicts()?;
        let mut setup = Setup {
            counting: self.take_counting()?,
            people: self.people,
            seat: u8::from(!self.zero_based).into(),
            first_out: self.first_out.is_some(),
            reverse: self.reverse,
            flip_every: self.flip_every,
            zero_based: self.zero_based,
            names: self.names,
            method: self.method,
        };
        for (argument, seat) in [(START, self.start), (FIRST_OUT, self.first_out)] {
            if let Some(seat) = seat {
                setup.index_of(argument, &seat)?;
                setup.seat = seat;
            }
        }
        if let Some(name) = &self.start_name {
            setup.seat = setup.seat_of(START_NAME, name)?;
        }
        setup.check_method()?;
        Ok(Josephus { setup: Arc::new(setup), control: self.control })
    }

    fn check_conflicts(&self) -> Result<()> {
        let (step, skip) = ((STEP, self.step.is_some()), (SKIP, self.skip.is_some()));
        let (steps, own) = ((STEPS, self.steps.is_some()), (OWN, self.own.is_some()));
        let (across, zigzag) = ((ACROSS, self.across), (ZIGZAG, self.zigzag));
        let both_count = "each says who leaves next, so give one";
        at_most_one(&[step, skip, steps, across, zigzag], both_count)?;
        at_most_one(&[own, steps, across, zigzag], both_count)?;
        let starts = [
            (START, self.start.is_some()),
            (START_NAME, self.start_name.is_some()),
            (FIRST_OUT, self.first_out.is_some()),
        ];
        at_most_one(&starts, "each says where the game begins, so give one")?;
        for start in starts {
            at_most_one(
                &[zigzag, start],
                "a sweep begins at an end (the right one with {reverse})",
            )?;
        }
        let flip = (FLIP_EVERY, self.flip_every.is_some());
        at_most_one(&[zigzag, flip], "a sweep turns round at the end of the row")?;
        if self.keep_first && !self.zigzag {
            return Err(Error::invalid(KEEP_FIRST, format!("it works only with {ZIGZAG}")));
        }
        if self.holder.is_some() && self.own.is_none() {
            return Err(Error::invalid(HOLDER, format!("it works only with {OWN}")));
        }
        Ok(())
    }

    fn take_counting(&mut self) -> Result<Counting> {
        let step = self.step.take().or(self.skip.take().map(|skip| skip + 1));
        if let Some(numbers) = self.own.take() {
            return self.own_counting(numbers, step);
        }
        if let Some(Steps::List(lengths)) = &self.steps
            && (lengths.is_empty() || lengths.iter().any(|length| *length == 0))
        {
            let message =
                "give one or more lengths other than 0; a negative one counts the other way";
            return Err(Error::invalid(STEPS, message));
        }
        Ok(match (step, self.steps.take()) {
            (Some(step), _) => Counting::Step(step),
            (_, Some(steps)) => Counting::Steps(Arc::new(steps)),
            _ if self.across => Counting::Across,
            _ if self.zigzag => Counting::Zigzag { keep_first: self.keep_first },
            _ => Counting::Open,
        })
    }

    fn own_counting(&self, numbers: Lengths, first: Option<Int>) -> Result<Counting> {
        let holder = self.holder.unwrap_or_default();
        let refuse = |message: &str| Err(Error::invalid(OWN, message));
        if self.people != numbers.len() {
            let given = counted(numbers.len(), "number", "numbers");
            let seats = counted(&self.people, "seat", "seats");
            return refuse(&format!("it has {given} for {seats}; give one per seat"));
        }
        if let Some(index) = numbers.first_fault(holder == Holder::Leaver) {
            let (seat, number) = (index + usize::from(!self.zero_based), numbers.number(index));
            let allowed = match holder {
                Holder::Leaver => "a number must be 1 or more, or negative to count the other way",
                Holder::Counter => "when the counter gives the length, a number must be 1 or more",
            };
            return refuse(&format!("seat {seat} holds {}; {allowed}", brief(number)));
        }
        let counter = || HOLDER.with(Holder::Counter);
        match (holder, first.is_some(), self.first_out.is_some()) {
            (Holder::Leaver, false, false) => refuse(&format!(
                "the first count has no length; add {STEP}, {FIRST_OUT} or {}",
                counter()
            )),
            (Holder::Leaver, true, true) => refuse(&format!(
                "it takes {STEP} or {FIRST_OUT}, but not both: once someone has left, the leavers' \
                 numbers give every length"
            )),
            (Holder::Counter, true, _) => refuse(&format!(
                "with {} it takes no {STEP}: the person who says 1 gives every length",
                counter()
            )),
            _ => Ok(Counting::Own { numbers: Arc::new(numbers), holder, first }),
        }
    }
}

fn at_most_one(arguments: &[(Opt, bool)], reason: &str) -> Result<()> {
    let mut given = arguments.iter().filter(|(_, given)| *given);
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => Err(Error::invalid(
            *second,
            format!("it does not go with {first}: {}", mentioning(reason)),
        )),
        _ => Ok(()),
    }
}
