//! A period that has been proved, and the moves of heaps beyond its table.

use crate::base::budget::{Budget, Meter};
use crate::heap::moves::kind::Kind;
use crate::heap::moves::shortlist::Shortlist;
use crate::heap::octal::{self, Code};
use crate::heap::period::least::{self as period, Period};
use crate::heap::table::values::Values;
use crate::{Int, Result};

#[derive(Debug)]
pub(crate) struct Proof {
    pub(crate) period: Period,
    /// The preperiod and one period.
    values: Values,
    /// How many heaps the table held when the period was proved.
    pub(crate) table_len: u64,
}

impl Proof {
    pub(crate) fn new(
        period: Period,
        table_len: u64,
        value: impl Fn(usize) -> u32,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut values, len) = (Values::new(), period.preperiod + period.period);
        values.reserve(len as u64, budget)?;
        (0..len).try_for_each(|heap| values.push(value(heap), budget))?;
        Ok(Self { period, values, table_len })
    }

    /// The period of who wins, where the value `losing` marks the heaps that lose. It divides this
    /// period, and may start sooner.
    pub(crate) fn of_outcomes(&self, losing: u64, budget: &Budget) -> Result<Self> {
        let wins = |heap: usize| u32::from(self.small(heap as u64) != losing);
        let Period { preperiod, period } = self.period;
        let mut meter = budget.open_meter("finding the period of who wins");
        let least = period::fit(preperiod + 2 * period, period, wins, &mut meter)?;
        Self::new(least.unwrap_or(self.period), self.table_len, wins, budget)
    }

    pub(crate) fn value(&self, heap: &Int) -> u64 {
        self.values.get(self.period.reduce(heap)).into()
    }

    #[inline]
    pub(crate) fn small(&self, heap: u64) -> u64 {
        let (preperiod, period) = (self.period.preperiod as u64, self.period.period as u64);
        let place = heap.checked_sub(preperiod).map_or(heap, |past| preperiod + past % period);
        self.values.get(place as usize).into()
    }

    /// Offers the moves from `heap` that leave the value `target`.
    pub(crate) fn moves_to(
        &self,
        kind: &Kind,
        heap: &Int,
        target: u64,
        list: &mut Shortlist,
        meter: &mut Meter,
    ) -> Result<()> {
        // A huge heap has the moves of a stand-in a whole number of periods below it, with the
        // difference added to the larger heap left.
        let period = self.period.period as u64;
        let stand_in = heap
            .to_u64()
            .unwrap_or_else(|| self.period.reduce(heap) as u64 + (1 << 63) / period * period);
        let lift = heap - stand_in;
        match kind {
            Kind::Octal(octal::Game::Octal(code)) => {
                self.octal_moves(code, stand_in, &lift, target, list, meter)
            }
            Kind::Subtraction(amounts) => {
                let left = amounts.iter().rev().filter_map(|&amount| stand_in.checked_sub(amount));
                let fitting = left.filter(|&left| self.small(left) == target);
                list.offer_ascending(fitting.map(|left| [&lift + left]));
                meter.tick(SCAN_WORK * amounts.len() as u64)
            }
            _ => unreachable!("no other kind of game has a period proved"),
        }
    }

    fn octal_moves(
        &self,
        code: &Code,
        heap: u64,
        lift: &Int,
        target: u64,
        list: &mut Shortlist,
        meter: &mut Meter,
    ) -> Result<()> {
        let (first, period) = (self.period.preperiod.max(1) as u64, self.period.period as u64);
        for amount in (0..=code.most_taken()).take_while(|&amount| amount as u64 <= heap) {
            let rest = heap - amount as u64;
            if code.leaves(amount, usize::from(rest > 0)) && self.small(rest) == target {
                list.offer([lift + rest]);
            }
            if !code.leaves(amount, 2) {
                continue;
            }
            // Once the smaller part is past the preperiod, the splits that fit repeat too.
            let mut last_fit = 0;
            for small in 1..=rest / 2 {
                meter.tick(SCAN_WORK)?;
                if self.small(small) ^ self.small(rest - small) == target {
                    last_fit = small;
                    if !list.offer([small.into(), lift + (rest - small)]) {
                        break;
                    }
                } else if small >= first + period && last_fit < first {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Two divisions.
const SCAN_WORK: u64 = 20;
