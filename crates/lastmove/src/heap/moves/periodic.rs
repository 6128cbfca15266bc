//! The winning moves of a heap of any size, in an octal or subtraction game whose values repeat.
//!
//! Once the smaller part of a split is past the preperiod, the splits that win repeat too. So the
//! cost is the preperiod and one period for each amount that may be taken.
//!
//! The twin goes through every move of the heap.

use super::cuts::cuts;
use super::each::pair;
use super::kind::Kind;
use super::shortlist::Shortlist;
use crate::base::budget::Meter;
use crate::heap::period::least::Period;
use crate::search::Part;
use crate::{Int, Result};

/// The work of trying one split, which is two divisions.
const SCAN_WORK: u64 = 20;

pub(crate) struct Periodic<'a, F> {
    kind: &'a Kind,
    /// The first part of a split that repeats.
    first: u64,
    period: u64,
    /// A huge heap has the moves of a stand-in that is `lift` smaller, a whole number of periods.
    /// That difference is added to the larger heap left.
    stand_in: u64,
    lift: Int,
    is_winning: F,
}

impl<'a, F: Fn(&[Part]) -> bool> Periodic<'a, F> {
    pub(crate) fn new(kind: &'a Kind, repeat: Period, heap: &Int, is_winning: F) -> Self {
        let (first, period) = (repeat.preperiod.max(1) as u64, repeat.period as u64);
        let huge = || repeat.reduce(heap) as u64 + (1 << 63) / period * period;
        let stand_in = heap.to_u64().unwrap_or_else(huge);
        Self { kind, first, period, stand_in, lift: heap - stand_in, is_winning }
    }

    pub(crate) fn offer(&self, list: &mut Shortlist, meter: &mut Meter) -> Result<()> {
        for (rest, whole, halves) in self.rests() {
            meter.tick(SCAN_WORK)?;
            if whole && self.wins(0, rest) {
                list.offer([&self.lift + rest]);
            }
            let mut last_win = 0;
            for small in 1..=halves {
                meter.tick(SCAN_WORK)?;
                if self.wins(small, rest) {
                    last_win = small;
                    if !list.offer([small.into(), &self.lift + (rest - small)]) {
                        break;
                    }
                } else if small >= self.first + self.period && last_win < self.first {
                    break;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn count(&self, meter: &mut Meter) -> Result<Int> {
        let mut count = Int::default();
        for (rest, whole, halves) in self.rests() {
            let scanned = halves.min(self.first + self.period - 1);
            meter.tick(SCAN_WORK * (1 + scanned))?;
            count = count + u8::from(whole && self.wins(0, rest));
            // A smaller part comes again in each whole period up to half the heap, and once more
            // if it lies within the broken period at the end.
            let repeating = (Int((&self.lift + rest).0 / 2) + 1 - self.first).0;
            let rounds = Int(&repeating / self.period);
            let broken_end = Int::from(repeating % self.period as i128) + self.first;
            let (mut once, mut each_round) = (0_u64, 0_u64);
            for small in (1..=scanned).filter(|&small| self.wins(small, rest)) {
                once += u64::from(small < self.first || broken_end > small);
                each_round += u64::from(small >= self.first);
            }
            count = count + once + rounds * each_round;
        }
        Ok(count)
    }

    /// For each amount: what it leaves, whether that may stay whole, and in how many ways it splits.
    fn rests(&self) -> impl Iterator<Item = (u64, bool, u64)> {
        cuts(self.kind).map_while(|cut| {
            let rest = self.stand_in.checked_sub(cut.least)?;
            Some((
                rest,
                cut.leaves[usize::from(rest > 0)],
                if cut.leaves[2] { rest / 2 } else { 0 },
            ))
        })
    }

    fn wins(&self, small: u64, rest: u64) -> bool {
        pair(small, rest - small, &self.is_winning)
    }
}
