//! A long answer, worked out as it is read.

use std::fmt;
use std::iter::FusedIterator;

use super::cost;
use super::options::PEOPLE;
use crate::base::budget::Budget;
use crate::{Error, Int, Result};

/// Enough for the kernels to reach full speed, and small enough to stay in the first cache.
pub(super) const BLOCK: usize = 2048;

type WriteBlock = dyn FnMut(&mut [u64]) -> Result<usize> + Send + Sync;

enum Source {
    /// Writes some seats and says how many: 0 only at the end.
    Blocks(Box<WriteBlock>),
    Singles(Box<dyn Iterator<Item = Result<Int>> + Send + Sync>),
    Ended,
}

/// A stream of seats: an order, a part of one, or a table of survivors.
///
/// As an iterator it gives seats of any size, and ends after its first error, such as an
/// interruption. [`fill`](Self::fill) is the fast way to read millions.
///
/// ```
/// let mut order = lastmove::Josephus::new(1_000_000, 3)?.order()?;
/// assert_eq!(order.next().transpose()?, Some(3.into()));
/// let mut block = [0; 4];
/// assert_eq!(order.fill(&mut block)?, 4);
/// assert_eq!(block, [6, 9, 12, 15]);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub struct Seats {
    source: Source,
    /// Seats that `next` has fetched, and how many of them it has given out.
    buffer: Vec<u64>,
    given: usize,
    total: Int,
    work: f64,
    budget: Budget,
}

impl Seats {
    /// `work` is the part of reading to the end that the budget has not paid for yet.
    pub(super) fn from_blocks(
        total: Int,
        work: f64,
        budget: &Budget,
        write: impl FnMut(&mut [u64]) -> Result<usize> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Source::Blocks(Box::new(write)), total, work, budget)
    }

    pub(super) fn from_singles(
        total: Int,
        work: f64,
        budget: &Budget,
        seats: impl Iterator<Item = Result<Int>> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Source::Singles(Box::new(seats)), total, work, budget)
    }

    pub(super) fn from_vec(seats: Vec<Int>, budget: &Budget) -> Self {
        Self::from_singles(seats.len().into(), 0.0, budget, seats.into_iter().map(Ok))
    }

    fn new(source: Source, total: Int, work: f64, budget: &Budget) -> Self {
        Self { source, buffer: Vec::new(), given: 0, total, work, budget: budget.clone() }
    }

    /// The next `count` seats, which stay in the stream.
    pub(super) fn peek(&mut self, count: usize) -> Result<Vec<Int>> {
        let head = self.by_ref().take(count).collect::<Result<Vec<_>>>()?;
        if let Some(words) = head.iter().map(Int::to_u64).collect::<Option<Vec<_>>>() {
            self.buffer.splice(..std::mem::take(&mut self.given), words);
        } else {
            let again = head.clone().into_iter().map(Ok);
            self.source =
                Source::Singles(match std::mem::replace(&mut self.source, Source::Ended) {
                    Source::Singles(rest) => Box::new(again.chain(rest)),
                    _ => Box::new(again),
                });
        }
        Ok(head)
    }

    /// How many seats the stream has in all, read or not.
    pub fn total(&self) -> &Int {
        &self.total
    }

    /// Checks that the stream can be read to its end. Reading only its start needs no such check.
    ///
    /// # Errors
    /// `Limit` if that would pass the limit on work.
    pub fn check_whole(&self) -> Result<()> {
        let advice =
            "ask for single turns or seats with {nth}, {last} or {when}, or use fewer people";
        cost::check(&self.budget, "listing all these seats", self.work, advice)
    }

    /// Writes the next seats and returns how many: fewer than fit only at the end.
    ///
    /// # Errors
    /// `Invalid` for a seat of 2^64 or more, which only the iterator gives; `Limit`; `Interrupted`.
    pub fn fill(&mut self, out: &mut [u64]) -> Result<usize> {
        let fetched = &self.buffer[self.given..];
        let mut len = fetched.len().min(out.len());
        out[..len].copy_from_slice(&fetched[..len]);
        self.given += len;
        while len < out.len() {
            match self.source.write(&mut out[len..])? {
                0 => break,
                written => len += written,
            }
        }
        Ok(len)
    }

    /// All seats that are still to come.
    ///
    /// # Errors
    /// `Limit` if they pass the limit on work or memory, and `Interrupted`.
    pub fn into_vec(self) -> Result<Vec<Int>> {
        self.check_whole()?;
        let total = self.total.to_u64().unwrap_or(u64::MAX);
        let mut seats = self.budget.allocate("the list of seats", total)?;
        for seat in self {
            seats.push(seat?);
        }
        Ok(seats)
    }

    #[cold]
    fn next_from_source(&mut self) -> Option<Result<Int>> {
        if let Source::Singles(seats) = &mut self.source {
            let seat = seats.next();
            if !matches!(seat, Some(Ok(_))) {
                self.source = Source::Ended;
            }
            return seat;
        }
        // Blocks start small, so that a slow method gives its first seats soon.
        self.buffer.resize((2 * self.buffer.len()).clamp(16, BLOCK), 0);
        let written = self.source.write(&mut self.buffer);
        self.buffer.truncate(*written.as_ref().unwrap_or(&0));
        self.given = self.buffer.len().min(1);
        written.map(|_| self.buffer.first().map(|&seat| seat.into())).transpose()
    }
}

impl Source {
    fn write(&mut self, out: &mut [u64]) -> Result<usize> {
        let written = match self {
            Self::Blocks(write) => write(out),
            Self::Singles(seats) => seats.next().map_or(Ok(0), |seat| {
                let message = "a seat passes 64 bits; read these seats with the iterator";
                out[0] = seat?.to_u64().ok_or_else(|| Error::invalid(PEOPLE, message))?;
                Ok(1)
            }),
            Self::Ended => Ok(0),
        };
        if !matches!(written, Ok(1..)) {
            *self = Self::Ended;
        }
        written
    }
}

impl Iterator for Seats {
    type Item = Result<Int>;

    #[inline]
    fn next(&mut self) -> Option<Result<Int>> {
        let Some(&seat) = self.buffer.get(self.given) else { return self.next_from_source() };
        self.given += 1;
        Some(Ok(seat.into()))
    }
}

impl FusedIterator for Seats {}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seats").field("total", &self.total).finish_non_exhaustive()
    }
}
