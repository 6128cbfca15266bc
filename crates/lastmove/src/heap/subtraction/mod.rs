//! Subtraction games: a move takes one of a set of amounts.
//!
//! A table takes a mex for each heap, at one operation for each move, unless `sieve` is quicker.
//! The twin is a plain mex. `lost` finds who wins without the values.

mod amounts;
mod lost;
mod sieve;
#[cfg(test)]
mod tests;

pub(crate) use amounts::Amounts;
pub(crate) use lost::LostHeaps;

use self::sieve::Sieve;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::heap::table::values::{Lane, Values, with_values};
use crate::{Control, Result};

/// The Grundy values of the first heaps of a subtraction game. It holds exact values only, also
/// after an error.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    amounts: Amounts,
    values: Values,
    largest: u32,
    sieve: Sieve,
    isa: Isa,
}

impl Table {
    pub(crate) fn new(amounts: Amounts) -> Self {
        Self {
            amounts,
            values: Values::new(),
            largest: 0,
            sieve: Sieve::default(),
            isa: Isa::detect(),
        }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// Extends the table to the heaps below `len`.
    pub(crate) fn extend(&mut self, len: u64, budget: &Budget, meter: &mut Meter) -> Result<()> {
        if len <= self.values.len() as u64 {
            return Ok(());
        }
        self.values.reserve(len, budget)?;
        let len = len as usize;
        // The amounts are far fewer than the heaps, so their memory is not counted.
        let uncounted = Control::new().max_memory(u64::MAX).budget();
        // Steps let the choice of method follow the values, and bound what an error loses.
        while self.values.len() < len {
            let start = self.values.len();
            let end = len.min(start.saturating_add(start.clamp(1 << 12, 1 << 18)));
            let amounts = self.amounts.up_to(end as u64 - 1, &uncounted)?;
            let amounts: Vec<_> = amounts.into_iter().map(|amount| amount as usize).collect();
            meter.tick(amounts.len() as u64)?;
            // The sieve is put back only if it agrees with the table.
            let mut sieve = std::mem::take(&mut self.sieve);
            if sieve::pays(&amounts, start..end, self.largest, budget) {
                let found = sieve.values(&self.values, end, &amounts, self.isa, budget, meter)?;
                found.into_iter().try_for_each(|value| self.push(value, budget))?;
                if self.values.len() == end {
                    self.sieve = sieve;
                    continue;
                }
            }
            self.extend_by_mex(end, &amounts, budget, meter)?;
        }
        Ok(())
    }

    fn extend_by_mex(
        &mut self,
        end: usize,
        amounts: &[usize],
        budget: &Budget,
        meter: &mut Meter,
    ) -> Result<()> {
        // For each value, the last heap that had it as an option. No value passes the count of moves.
        let bound = (amounts.len() as u64).max(self.largest.into()) + 1;
        let mut seen = budget.filled("the table of options", bound, usize::MAX)?;
        let mut usable = 0;
        for heap in self.values.len()..end {
            usable += amounts[usable..].iter().take_while(|&&amount| amount <= heap).count();
            meter.tick(usable as u64 + 2)?;
            with_values!(&self.values, items => {
                for amount in &amounts[..usable] {
                    seen[items[heap - amount].widen() as usize] = heap;
                }
            });
            self.push(seen.iter().take_while(|&&last| last == heap).count() as u32, budget)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn push(&mut self, value: u32, budget: &Budget) -> Result<()> {
        self.largest = self.largest.max(value);
        self.values.push(value, budget)
    }
}
