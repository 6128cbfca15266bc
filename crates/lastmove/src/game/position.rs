//! A position, as people see it and as the searches hold it.

use std::fmt;

use crate::base::limits::game::NUMBER_BITS;
use crate::base::text::{brief, joined};
use crate::{Error, Int, Result};

/// One part of a position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// A whole number.
    Number(Int),
    /// A list of them.
    List(Vec<Int>),
}

/// A position of a game. It is shown as the command line takes it: `3 5`, or `[4,2,2]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) Vec<Part>);

/// A position for the searches: each number, and for each list its length and its items. The
/// player to move comes last, if the rule reads it.
pub(crate) type State = Vec<i128>;

impl Part {
    /// The number itself, or the items of the list.
    pub fn numbers(&self) -> &[Int] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::List(items) => items,
        }
    }
}

impl Position {
    /// Its parts, in the order of the rule's head.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub(crate) fn of_numbers(numbers: impl IntoIterator<Item = Int>) -> Self {
        Self(numbers.into_iter().map(Part::Number).collect())
    }

    /// The position that `state` holds, given which parts are lists.
    pub(crate) fn of(state: &[i128], is_list: impl IntoIterator<Item = bool>) -> Self {
        let mut words = state.iter().copied();
        let part = |is_list| {
            let first = words.next()?;
            Some(match is_list {
                true => Part::List(words.by_ref().take(first as usize).map(Int::from).collect()),
                false => Part::Number(first.into()),
            })
        };
        Self(is_list.into_iter().map_while(part).collect())
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Int> {
        self.0.iter().flat_map(Part::numbers)
    }

    /// Its state without the player.
    pub(crate) fn state(&self) -> Result<State> {
        let mut state = Vec::with_capacity(self.0.len() + 1);
        for part in &self.0 {
            if let Part::List(items) = part {
                state.push(items.len() as i128);
            }
            for number in part.numbers() {
                state.push(number.to_i128().ok_or_else(|| {
                    Error::limit(
                        NUMBER_BITS,
                        format!("{} is too large to search", brief(number)),
                        "",
                    )
                })?);
            }
        }
        Ok(state)
    }

    /// As a rule writes it, and short enough for a sentence.
    pub(crate) fn brief(&self) -> String {
        const SHOWN: usize = 16;
        let part = |part: &Part| match part {
            Part::Number(number) => brief(number),
            Part::List(items) => {
                let rest = if items.len() > SHOWN { ", …" } else { "" };
                format!("[{}{rest}]", joined(items.iter().take(SHOWN).map(brief), ", "))
            }
        };
        let parts = joined(self.0.iter().map(part), ", ");
        if self.0.len() == 1 { parts } else { format!("({parts})") }
    }
}

impl<T: Into<Int>> From<T> for Part {
    fn from(number: T) -> Self {
        Self::Number(number.into())
    }
}

impl<T: Into<Int>> FromIterator<T> for Part {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(items) => write!(f, "[{}]", joined(items, ",")),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}
