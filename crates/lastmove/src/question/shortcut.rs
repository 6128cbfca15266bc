//! The plain answers to the commonest contest questions, straight from machine words.
//!
//! Setting a game up costs about a microsecond, and these answers a few nanoseconds, so a judge's
//! file of a million cases would spend its time on nothing else. The general path is their twin.

use super::fields::{Field, Fields};
use crate::base::option::Opt;

/// A way to answer one question, for any numbers that fit a word.
#[derive(Debug)]
pub struct Shortcut {
    /// The options that must be given, each with its text. A switch's text is empty.
    pub(crate) fixed: &'static [(Opt, &'static str)],
    /// The options whose numbers `answer` takes, in order. No other option may be given.
    pub numbers: &'static [Opt],
    /// The answer, or `None` to leave this case, and any error in it, to the general path.
    pub answer: fn(&[&[i64]]) -> Option<Plain>,
    /// Shrinks a long list while it is read, so that it is never held whole.
    pub condense: Option<Condense>,
}

/// One number that can replace all of these without changing the answer, if there is one.
pub type Condense = fn(&[i64]) -> Option<i64>;

/// A plain answer of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    /// A number.
    Number(i64),
    /// A word, such as `true`.
    Word(&'static str),
}

impl From<bool> for Plain {
    fn from(truth: bool) -> Self {
        Self::Word(if truth { "true" } else { "false" })
    }
}

impl Shortcut {
    pub(crate) const fn new(
        fixed: &'static [(Opt, &'static str)],
        numbers: &'static [Opt],
        answer: fn(&[&[i64]]) -> Option<Plain>,
    ) -> Self {
        Self { fixed, numbers, answer, condense: None }
    }

    /// Whether it serves questions with these fields, whatever values the `open` options get.
    pub fn serves(&self, fields: &Fields, open: &[Opt]) -> bool {
        let is_set = |&(option, text): &(Opt, &str)| match fields.get(option) {
            Some(Field::Text(given)) => given == text,
            given => given == Some(&Field::Switch(true)),
        };
        self.fixed.iter().all(is_set)
            && self.numbers.iter().all(|option| fields.has(*option) || open.contains(option))
            && fields.iter().count() + open.len() == self.fixed.len() + self.numbers.len()
    }
}
