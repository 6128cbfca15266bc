//! A checked set-up.

use std::str::FromStr;
use std::sync::Arc;

use dashu_int::UBig;

use super::Method;
use super::lengths::Lengths;
use super::options::{ACROSS, HOLDER, OWN, SKIP, STEP, STEPS, ZIGZAG};
use crate::base::choices::named_choices;
use crate::base::option::Opt;
use crate::base::text::{brief, quoted};
use crate::parse::characters::is_same_name;
use crate::parse::options::NAMES;
use crate::{Error, Int, Result, parse};

/// One length per count, in place of a fixed step.
///
/// ```
/// use lastmove::josephus::Steps;
///
/// assert_eq!("primes".parse::<Steps>()?, Steps::Primes);
/// assert_eq!("2,-3".parse::<Steps>()?, Steps::list([2, -3]));
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Steps {
    /// These lengths, repeated when they run out. A negative one runs its count the other way.
    List(Vec<Int>),
    /// 1, 2, 3, 4, …
    Naturals,
    /// 2, 3, 5, 7, …
    Primes,
    /// 4, 6, 8, 9, …
    Composites,
}

impl Steps {
    /// A [`Steps::List`] from integers of any type.
    pub fn list(lengths: impl IntoIterator<Item = impl Into<Int>>) -> Self {
        Self::List(lengths.into_iter().map(Into::into).collect())
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim() {
            "naturals" => Ok(Self::Naturals),
            "primes" => Ok(Self::Primes),
            "composites" => Ok(Self::Composites),
            word if word.starts_with(char::is_alphabetic) => Err(Error::invalid(
                STEPS,
                format!(
                    "{} is not naturals, primes, composites or a list of numbers",
                    quoted(word)
                ),
            )),
            list => parse::list(STEPS.mention, list).map(Self::List),
        }
    }
}

/// Whose own number is the length of a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Holder {
    /// The last leaver's.
    #[default]
    Leaver,
    /// That of the person who says 1.
    Counter,
}

named_choices!(Holder, HOLDER: Leaver = "leaver", Counter = "counter");

/// What decides the length of each count.
#[derive(Clone, Debug)]
pub(super) enum Counting {
    /// Nothing yet: the step searches find it.
    Open,
    Step(Int),
    Steps(Arc<Steps>),
    Own {
        numbers: Arc<Lengths>,
        holder: Holder,
        first: Option<Int>,
    },
    Across,
    Zigzag {
        keep_first: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) people: Int,
    pub(super) counting: Counting,
    /// The start seat, or with `first_out` the first to leave.
    pub(super) seat: Int,
    pub(super) first_out: bool,
    pub(super) reverse: bool,
    pub(super) flip_every: Option<Int>,
    pub(super) zero_based: bool,
    pub(super) names: Option<Arc<[String]>>,
    pub(super) method: Method,
}

/// The value of a number that is known not to be negative.
pub(super) fn unsigned(number: &Int) -> &UBig {
    number.0.as_ubig().expect("checked when the game was built")
}

pub(super) fn at_least(least: u8, argument: Opt, what: &str, number: Option<&Int>) -> Result<()> {
    match number {
        Some(number) if *number < least => Err(Error::invalid(
            argument,
            format!("{what} must be at least {least}, not {}", brief(number)),
        )),
        _ => Ok(()),
    }
}

impl Setup {
    pub(super) fn people(&self) -> &UBig {
        unsigned(&self.people)
    }

    pub(super) fn first_seat(&self) -> u64 {
        u64::from(!self.zero_based)
    }

    /// After how many leavers the direction turns round, if that happens before the last count.
    pub(super) fn flips(&self) -> Option<&Int> {
        self.flip_every.as_ref().filter(|&every| every + 1 < self.people)
    }

    /// The step, if every count has the same length and direction.
    pub(super) fn fixed_step(&self) -> Option<&UBig> {
        match &self.counting {
            Counting::Step(step) if self.flips().is_none() => Some(unsigned(step)),
            _ => None,
        }
    }

    /// The step, or with own numbers the first count's length.
    pub(super) fn step(&self) -> Option<&Int> {
        match &self.counting {
            Counting::Step(step) => Some(step),
            Counting::Own { first, .. } => first.as_ref(),
            _ => None,
        }
    }

    pub(super) fn across(&self) -> bool {
        matches!(self.counting, Counting::Across)
    }

    pub(super) fn zigzag(&self) -> bool {
        matches!(self.counting, Counting::Zigzag { .. })
    }

    pub(super) fn keep_first(&self) -> bool {
        matches!(self.counting, Counting::Zigzag { keep_first: true })
    }

    pub(super) fn first_out(&self) -> Option<&Int> {
        self.first_out.then_some(&self.seat)
    }

    pub(super) fn own(&self, seat: impl Into<Int>) -> Option<Int> {
        match &self.counting {
            Counting::Own { numbers, .. } => Some(numbers.number(self.index(&seat.into())?)),
            _ => None,
        }
    }

    pub(super) fn name(&self, seat: impl Into<Int>) -> Option<&str> {
        Some(&self.names.as_ref()?[self.index(&seat.into())?])
    }

    /// How many seats come before `seat`, if there is such a seat and a list could hold it.
    pub(super) fn index(&self, seat: &Int) -> Option<usize> {
        let index = seat.to_u64()?.checked_sub(self.first_seat())?;
        usize::try_from(index).ok().filter(|&index| self.people > index)
    }

    /// Refuses a game that still lacks its step.
    pub(super) fn check_counting(&self) -> Result<()> {
        let Counting::Open = self.counting else { return Ok(()) };
        let others = format!("{SKIP}, {STEPS}, {OWN}, {ACROSS} and {ZIGZAG}");
        Err(Error::invalid(
            STEP,
            format!("it is missing; give a step of 1 or more, or one of {others}"),
        ))
    }

    /// How many seats come before `seat`.
    pub(super) fn index_of(&self, argument: Opt, seat: &Int) -> Result<UBig> {
        let first = self.first_seat();
        (seat - first).to_unsigned().filter(|index| index < self.people()).ok_or_else(|| {
            let (seat, last) = (brief(seat), brief(&self.people + first - 1));
            Error::invalid(
                argument,
                format!("there is no seat {seat}; seats run from {first} to {last}"),
            )
        })
    }

    /// Checks that a turn, or a number of people, is from 1 to N.
    pub(super) fn up_to_people(&self, argument: Opt, what: &str, number: &Int) -> Result<UBig> {
        if *number >= 1 && *number <= self.people {
            return Ok(unsigned(number).clone());
        }
        let (number, people) = (brief(number), brief(&self.people));
        Err(Error::invalid(argument, format!("{what} must be from 1 to {people}, not {number}")))
    }

    /// The seat of the only person called `name`.
    pub(super) fn seat_of(&self, argument: Opt, name: &str) -> Result<Int> {
        let Some(names) = &self.names else {
            return Err(Error::invalid(
                argument,
                format!("it needs {NAMES}; without names, give a seat"),
            ));
        };
        let seats = (self.first_seat()..).zip(names.iter());
        let mut seats = seats.filter(|(_, other)| is_same_name(other, name)).map(|(seat, _)| seat);
        let (first, second, shown) = (seats.next(), seats.next(), quoted(name));
        let message = match (first, second) {
            (Some(seat), None) => return Ok(seat.into()),
            (Some(first), Some(second)) => {
                format!("seats {first} and {second} share the name {shown}; give the seat instead")
            }
            _ => match crate::base::text::closest(name, names.iter().map(String::as_str)) {
                Some(near) => format!("nobody is called {shown}; did you mean {}?", quoted(near)),
                None => format!("nobody is called {shown}"),
            },
        };
        Err(Error::invalid(argument, message))
    }
}
