//! Tells a contest's count line from a first value, without holding the list.

use super::lexer::Place;
use crate::base::text::{brief, counted};
use crate::parse::options::COUNTED;
use crate::{Int, Result};

/// Passes values on to `each`, and keeps back a count.
pub(super) struct CountLine<F> {
    each: F,
    counted: Option<bool>,
    /// The first numbers, until the third shows what the first is.
    held: Vec<(Int, Place)>,
    first: Option<(Int, Place)>,
    /// How many numbers came after the first.
    rest: u64,
    last_line: u64,
    is_single_column: bool,
}

impl<F: FnMut(Int, Place) -> Result<()>> CountLine<F> {
    pub(super) fn new(counted: Option<bool>, each: F) -> Self {
        Self {
            each,
            counted,
            held: Vec::new(),
            first: None,
            rest: 0,
            last_line: 0,
            is_single_column: counted.is_none(),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, value: Int, place: Place) -> Result<()> {
        let shares_line = std::mem::replace(&mut self.last_line, place.line) == place.line;
        if shares_line && std::mem::take(&mut self.is_single_column) && self.rest > 1 {
            let message = format!(
                "lone numbers come before this line of several, as in a file of many tests; \
                give one game, or say {} if all are its values",
                COUNTED.with("no")
            );
            return Err(place.fault(message));
        }
        if self.first.is_none() {
            self.first = Some((value.clone(), place));
            if self.counted == Some(true) {
                return Ok(());
            }
        } else {
            self.rest += 1;
        }
        if self.counted.is_some() {
            return (self.each)(value, place);
        }
        self.held.push((value, place));
        match self.held.as_slice() {
            [first, second, third] => {
                self.release(first.1.line < second.1.line && second.1.line == third.1.line)
            }
            _ => Ok(()),
        }
    }

    fn release(&mut self, counted: bool) -> Result<()> {
        self.counted = Some(counted);
        self.held
            .drain(..)
            .skip(usize::from(counted))
            .try_for_each(|(value, place)| (self.each)(value, place))
    }

    pub(super) fn finish(mut self) -> Result<()> {
        let Some((first, place)) = self.first.take() else { return Ok(()) };
        let matches = first == self.rest;
        if self.counted.is_none() {
            return self.release(self.rest == 1 && matches && self.is_single_column);
        }
        let (first, rest) = (brief(first), counted(self.rest, "number follows", "numbers follow"));
        let (yes, no) = (COUNTED.with("yes"), COUNTED.with("no"));
        if self.counted == Some(true) && !matches {
            return Err(place
                .fault(format!("the count says {first}, but {rest}; {no} takes it as a value")));
        }
        if self.is_single_column && matches {
            return Err(place.fault(format!(
                "{first} may be a count or a value, since {rest}; {yes} or {no} settles it"
            )));
        }
        Ok(())
    }
}
