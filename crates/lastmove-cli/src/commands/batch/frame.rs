//! What stands around the cases of a judge's file: a count before them, or an end mark after.

use crate::failure::Failure;
use crate::template::{Span, Words};

pub struct Frame {
    pub awaits_count: bool,
    /// The count, and the line that it is on.
    pub count: Option<(u64, u64)>,
    /// The words of the end mark.
    pub until: Option<Words>,
    /// The cases so far.
    pub seen: u64,
}

impl Frame {
    pub fn new(counted: bool, until: Option<Words>) -> Self {
        Self { awaits_count: counted, count: None, until, seen: 0 }
    }

    pub fn take_count(&mut self, words: Span, line: u64) -> Result<(), Failure> {
        let message = || format!("line {line}: --counted yes expects a count here");
        let count = words.count().ok_or_else(|| Failure::bad_input(message()))?;
        (self.awaits_count, self.count) = (false, Some((count, line)));
        Ok(())
    }

    /// What is wrong with the count, once all cases are read.
    pub fn miscount(&self) -> Option<String> {
        let (said, line) = self.count.filter(|(said, _)| *said != self.seen)?;
        let follow = if self.seen == 1 { "case follows" } else { "cases follow" };
        Some(format!("line {line}: the count says {said}, but {} {follow}", self.seen))
    }
}
