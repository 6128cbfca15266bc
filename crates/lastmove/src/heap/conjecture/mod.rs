//! Guesses the pattern of a table. Nothing here proves anything.
//!
//! A guess is fitted on the first half of the table, and must then hold on all of the second.
//! The time is nearly linear in the table. The tests compare each guess with a longer table.

mod cases;
mod evidence;
mod profile;
mod repeating;
mod sequence;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wording;

use self::cases::Cases;
use self::repeating::Repeating;
use self::sequence::Sequence;
use crate::base::budget::Meter;
use crate::heap::period::least::Repeat;
use crate::heap::table::values::Values;
use crate::{Int, Result};

/// A pattern that fits every heap of a table.
#[derive(Clone, Debug)]
pub(crate) struct Conjecture {
    pattern: Pattern,
    of_outcomes: bool,
    len: usize,
    outcome_description: Option<String>,
}

#[derive(Clone, Debug)]
enum Pattern {
    Repeating(Repeating),
    Cases(Cases),
}

impl Conjecture {
    /// A pattern in Grundy values.
    pub(crate) fn of_values(values: &Values, meter: &mut Meter) -> Result<Option<Self>> {
        let Some(found) = Self::find(Sequence { values, of_outcomes: false }, meter)? else {
            return Ok(None);
        };
        let outcome_description = Self::of_outcomes(values, meter)?.map(|of| of.description());
        Ok(Some(Self { outcome_description, ..found }))
    }

    /// A pattern in who wins, where the first player loses the heaps of value 0.
    pub(crate) fn of_outcomes(values: &Values, meter: &mut Meter) -> Result<Option<Self>> {
        Self::find(Sequence { values, of_outcomes: true }, meter)
    }

    fn find(sequence: Sequence<'_>, meter: &mut Meter) -> Result<Option<Self>> {
        if sequence.len() < evidence::SHORTEST_TABLE {
            return Ok(None);
        }
        let pattern = match Repeating::find(sequence, meter)? {
            Some(repeating) => Some(Pattern::Repeating(repeating)),
            None => Cases::find(sequence, meter)?.map(Pattern::Cases),
        };
        let (of_outcomes, len) = (sequence.of_outcomes, sequence.len());
        Ok(pattern.map(|pattern| Self { pattern, of_outcomes, len, outcome_description: None }))
    }

    /// The pattern in words, with no capital and no full stop.
    pub(crate) fn description(&self) -> String {
        match (&self.pattern, self.of_outcomes) {
            (Pattern::Repeating(repeating), false) => wording::repeating_values(repeating),
            (Pattern::Repeating(repeating), true) => wording::repeating_outcomes(repeating),
            (Pattern::Cases(cases), false) => wording::values_by_cases(cases),
            (Pattern::Cases(cases), true) => wording::outcomes_by_cases(cases),
        }
    }

    /// For a pattern in Grundy values: who wins, if that has a pattern too.
    pub(crate) fn outcome_description(&self) -> Option<String> {
        self.outcome_description.clone()
    }

    /// The least period and then the least preperiod, if the pattern is periodic.
    pub(crate) fn repeat(&self) -> Option<Repeat> {
        match &self.pattern {
            Pattern::Repeating(repeating) => Some(repeating.repeat()),
            Pattern::Cases(_) => None,
        }
    }

    /// The last heap that the guess was made from.
    pub(crate) fn fitted_to(&self) -> u64 {
        self.len as u64 / 2 - 1
    }

    /// The last heap that confirms it.
    pub(crate) fn checked_to(&self) -> u64 {
        self.len as u64 - 1
    }

    /// The Grundy value of a heap that is not negative; for outcomes, 1 if the first player wins
    /// and else 0. Refused if that needs the factors of a number of more than 64 bits.
    pub(crate) fn predict(&self, heap: &Int) -> Result<Int> {
        match &self.pattern {
            Pattern::Repeating(repeating) => Ok(repeating.predict(heap)),
            Pattern::Cases(cases) => cases.predict(heap),
        }
    }
}
