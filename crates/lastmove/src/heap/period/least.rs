//! The least period that fits the end of a table.
//!
//! Read backward, the table starts with its last few items, and a period is a later place where
//! they occur again. The two-way string search (Crochemore and Perrin, 1991) finds the first such
//! place in linear time with no memory, where a failure table would outweigh the values.
//! The twin tries every period.

use std::cmp::Ordering;

use crate::base::budget::Meter;
use crate::{Int, Result};

/// Item n + `period` equals item n, for n from `preperiod` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) preperiod: usize,
    pub(crate) period: usize,
}

/// G(n + `period`) = G(n) + `saltus` for all n from `preperiod` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) period: Int,
    pub(crate) preperiod: u64,
    pub(crate) saltus: u64,
}

impl Period {
    /// The first heap that stands at the same place in the pattern as `heap`, which is not negative.
    pub(crate) fn reduce(self, heap: &Int) -> usize {
        match (heap - self.preperiod).div_rem_euclid(&self.period.into()) {
            Some((rounds, rest)) if rounds >= 0 => self.preperiod + small(&rest),
            _ => small(heap),
        }
    }

    #[inline]
    pub(crate) fn reduce_small(self, heap: u64) -> u64 {
        let (preperiod, period) = (self.preperiod as u64, self.period as u64);
        heap.checked_sub(preperiod).map_or(heap, |past| preperiod + past % period)
    }

    /// How many heaps, from 0, must follow it to prove it for all, in an octal game whose moves
    /// take at most `most_taken` (Guy and Smith, 1956).
    ///
    /// The proof shortens the larger part of a split by one period. That part must stay a heap,
    /// so a preperiod of 0 counts as 1: otherwise 0.001 would be "proved" from 7 values.
    pub(crate) fn proof_length(self, most_taken: u64) -> u64 {
        most_taken.saturating_add(2 * (self.preperiod.max(1) as u64 + self.period as u64))
    }
}

fn small(heap: &Int) -> usize {
    heap.to_u64().and_then(|heap| heap.try_into().ok()).expect("the heap lies within a table")
}

/// The least period under which the last `window` of `len` items repeat earlier ones, with the
/// least preperiod that it allows. It is a fact about these items, and proves nothing beyond them.
///
/// If `window` is at least half of `len`, every other period that fits is a multiple of this one,
/// with the same preperiod (Fine and Wilf). Takes O(`len`) time and O(1) memory.
pub(crate) fn fit<T: Ord>(
    len: usize,
    window: usize,
    at: impl Fn(usize) -> T,
    meter: &mut Meter,
) -> Result<Option<Period>> {
    let window = window.max(1);
    if window >= len {
        return Ok(None);
    }
    let backward = |index: usize| at(len - 1 - index);
    let Some(period) = next_occurrence(len, window, &backward, meter)? else { return Ok(None) };
    let repeated = first_difference(window..len - period, period, &backward, meter)?;
    Ok(Some(Period { preperiod: len - period - repeated, period }))
}

/// The least shift above 0 at which the first `window` items occur again.
fn next_occurrence<T: Ord>(
    len: usize,
    window: usize,
    at: &impl Fn(usize) -> T,
    meter: &mut Meter,
) -> Result<Option<usize>> {
    let rising = greatest_suffix(window, at, Ordering::Greater, meter)?;
    let falling = greatest_suffix(window, at, Ordering::Less, meter)?;
    let (cut, period) = rising.max(falling);
    let periodic = first_difference(0..cut, period, at, meter)? == cut;
    let (jump, overlap) =
        if periodic { (period, window - period) } else { (cut.max(window - cut) + 1, 0) };

    // The first `known` items are known to match at `shift`.
    let (mut shift, mut known) = (1, 0);
    while shift + window <= len {
        let miss = first_difference(cut.max(known)..window, shift, at, meter)?;
        if miss < window {
            (shift, known) = (shift + miss - cut + 1, 0);
        } else if first_difference(known.min(cut)..cut, shift, at, meter)? == cut {
            return Ok(Some(shift));
        } else {
            (shift, known) = (shift + jump, overlap);
        }
    }
    Ok(None)
}

/// The start and period of the suffix of the first `len` items that comes last in a dictionary
/// where `later` says which of two items is the later letter.
fn greatest_suffix<T: Ord>(
    len: usize,
    at: &impl Fn(usize) -> T,
    later: Ordering,
    meter: &mut Meter,
) -> Result<(usize, usize)> {
    let (mut best, mut rival, mut matched, mut period) = (0, 1, 0, 1);
    while rival + matched < len {
        meter.tick(2)?;
        match at(rival + matched).cmp(&at(best + matched)) {
            Ordering::Equal if matched + 1 < period => matched += 1,
            Ordering::Equal => (rival, matched) = (rival + period, 0),
            order if order == later => (best, rival, matched, period) = (rival, rival + 1, 0, 1),
            _ => {
                (rival, matched) = (rival + matched + 1, 0);
                period = rival - best;
            }
        }
    }
    Ok((best, period))
}

/// The first index in `range` whose item differs from the one `shift` on, or the range's end.
#[inline]
fn first_difference<T: Ord>(
    range: std::ops::Range<usize>,
    shift: usize,
    at: &impl Fn(usize) -> T,
    meter: &mut Meter,
) -> Result<usize> {
    for index in range.clone() {
        meter.tick(2)?;
        if at(index) != at(index + shift) {
            return Ok(index);
        }
    }
    Ok(range.end)
}
