//! A run of cases on its way from the reader to a worker.

use crate::failure::{Failure, Result};
use crate::template::{Span, Values, Words};

/// Past this many words a run takes no further case.
const MOST_WORDS: usize = 1 << 16;

pub trait CaseSource: Send {
    /// Adds cases until `cases` is full, and says whether more may follow. It waits for input only
    /// while `cases` is empty, so that no answer is held up by a question not yet sent.
    fn fill(&mut self, cases: &mut Cases) -> Result<bool>;
}

/// A source with the name of its file, for its errors.
impl<S: CaseSource> CaseSource for (String, S) {
    fn fill(&mut self, cases: &mut Cases) -> Result<bool> {
        self.1.fill(cases).map_err(|why| why.within(&self.0))
    }
}

#[derive(Default)]
pub struct Cases {
    pub words: Words,
    /// Where the first case starts, and then where each variable of each case ends.
    bounds: Vec<usize>,
    /// How many variables a case has.
    stride: usize,
    /// Each case's line in the input, or its place in a sweep.
    lines: Vec<u64>,
    unreadable: Vec<(usize, Failure)>,
    most: usize,
}

impl Cases {
    /// Empties it, to take up to `most` cases of so many variables.
    pub fn reset(&mut self, stride: usize, most: usize) {
        self.words.truncate(0);
        self.bounds.clear();
        self.bounds.push(0);
        self.lines.clear();
        self.unreadable.clear();
        (self.stride, self.most) = (stride, most);
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= self.most || self.words.len() >= MOST_WORDS
    }

    /// The variables so far of the case that is being added.
    #[inline]
    pub fn open_case(&self) -> Values<'_> {
        Values { words: &self.words, bounds: &self.bounds[self.len() * self.stride..] }
    }

    /// The words added since the last variable ended.
    #[inline]
    pub fn open_variable(&self) -> Span<'_> {
        self.words.span(self.bounds[self.bounds.len() - 1]..self.words.len())
    }

    #[inline]
    pub fn end_variable(&mut self) {
        self.bounds.push(self.words.len());
    }

    #[inline]
    pub fn end_case(&mut self, line: u64) {
        self.lines.push(line);
    }

    pub fn drop_open_variable(&mut self) {
        self.words.truncate(self.bounds[self.bounds.len() - 1]);
    }

    pub fn drop_open_case(&mut self) {
        self.bounds.truncate(self.len() * self.stride + 1);
        self.drop_open_variable();
    }

    /// Marks the case that is being added as one that gets this error for its answer.
    pub fn spoil(&mut self, why: Failure) {
        self.unreadable.push((self.len(), why));
    }

    pub fn line(&self, index: usize) -> u64 {
        self.lines[index]
    }

    #[inline]
    pub fn values(&self, index: usize) -> Values<'_> {
        let start = index * self.stride;
        Values { words: &self.words, bounds: &self.bounds[start..=start + self.stride] }
    }

    #[inline]
    pub fn fault(&self, index: usize) -> Option<&Failure> {
        let found = self.unreadable.binary_search_by_key(&index, |fault| fault.0);
        found.ok().map(|place| &self.unreadable[place].1)
    }
}
