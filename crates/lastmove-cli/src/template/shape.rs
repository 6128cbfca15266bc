//! `--input`: the shape of one case. `batch` reads cases in it, and `check` writes them.

use lastmove::parse;

use super::text::{Text, unescape};
use super::values::Values;
use super::variable::{is_name, substitute};
use crate::failure::{Failure, Result};

/// `{n}`, or `{v*n}` with its count.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub count: Option<String>,
}

pub type Shape = Text<Slot>;

pub fn parse_shape(text: &str) -> Result<Shape> {
    Text::parse(&unescape(text), |inside| {
        let (name, count) = inside
            .split_once('*')
            .map_or((inside, None), |(name, count)| (name.trim(), Some(count.trim().to_owned())));
        Ok(is_name(name).then(|| Slot { name: name.into(), count }))
    })
}

/// How many words a slot has.
#[derive(Clone, Debug)]
pub enum Count {
    Fixed(u64),
    /// The value of the variable at this place.
    Variable(usize),
    /// Arithmetic, and the variables that it uses, with their places.
    Worked(String, Vec<(String, usize)>),
}

impl Count {
    /// Reads a slot's count, which may use the variables with these names.
    pub fn new(slot: &Slot, names: &[String]) -> Result<Self> {
        let Some(text) = &slot.count else { return Ok(Self::Fixed(1)) };
        if let Some(place) = names.iter().position(|name| name == text) {
            return Ok(Self::Variable(place));
        }
        let is_used = |(name, _): &(String, usize)| substitute(text, &[(name, "1")]) != *text;
        let used: Vec<_> = names.iter().cloned().zip(0..).filter(is_used).collect();
        let trial: Vec<_> = used.iter().map(|(name, _)| (name.as_str(), "2")).collect();
        match parse::number("--input", &substitute(text, &trial)).map(|count| count.to_u64()) {
            Ok(Some(count)) if used.is_empty() => Ok(Self::Fixed(count)),
            Ok(_) if !used.is_empty() => Ok(Self::Worked(text.clone(), used)),
            _ => {
                let message = format!(
                    "the count in {{{}*{text}}} must be a number from 0, an earlier variable, or \
                     arithmetic such as (2*n)",
                    slot.name
                );
                Err(Failure::invalid("--input", message))
            }
        }
    }

    /// The count in this case, or `None` if it is no whole number from 0.
    #[inline]
    pub fn of(&self, values: Values) -> Option<u64> {
        match self {
            Self::Fixed(count) => Some(*count),
            Self::Variable(place) => values.variable(*place).count(),
            Self::Worked(text, used) => {
                let words: Vec<_> =
                    used.iter().map(|(_, place)| values.variable(*place).joined(" ")).collect();
                let known: Vec<_> =
                    used.iter().zip(&words).map(|(used, word)| (&*used.0, &**word)).collect();
                parse::number("--input", &substitute(text, &known)).ok()?.to_u64()
            }
        }
    }
}
