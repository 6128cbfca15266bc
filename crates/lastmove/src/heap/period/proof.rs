//! A period that has been proved.

use crate::base::budget::Budget;
use crate::heap::period::least::{self, Period};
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
        let least = least::fit(preperiod + 2 * period, period, wins, &mut meter)?;
        Self::new(least.unwrap_or(self.period), self.table_len, wins, budget)
    }

    pub(crate) fn value(&self, heap: &Int) -> u64 {
        self.values.get(self.period.reduce(heap)).into()
    }

    #[inline]
    pub(crate) fn small(&self, heap: u64) -> u64 {
        self.values.get(self.period.reduce_small(heap) as usize).into()
    }
}
