//! Subtraction games: a move takes one of a set of amounts.

mod amounts;
mod sieve;
#[cfg(test)]
mod tests;

pub(crate) use amounts::Amounts;

use crate::control::Meter;
use crate::cpu::Isa;
use crate::heap::values::{Lane, Values, with_values};
use crate::{Control, Result};

/// The Grundy values of the first heaps of a subtraction game. It holds exact values only, also
/// after an error.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    amounts: Amounts,
    values: Values,
    largest: u32,
    isa: Isa,
}

impl Table {
    pub(crate) fn new(amounts: Amounts) -> Self {
        Self { amounts, values: Values::new(), largest: 0, isa: Isa::detect() }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// The number of moves from the heaps that extending to `len` adds. The sieve may need far
    /// less work than that, so a meter for it is best left open.
    pub(crate) fn work_for(&self, len: u64) -> u128 {
        let known = self.values.len() as u64;
        // Listing an endless set further could itself take long, and the count is huge by then.
        let amounts = self.amounts.up_to(len.min(1 << 26));
        let from = |first: u64| u128::from(len.saturating_sub(first.max(known)));
        from(0) + amounts.into_iter().map(from).sum::<u128>()
    }

    /// Extends the table to the heaps below `len`.
    pub(crate) fn extend(&mut self, len: u64, control: &Control, meter: &mut Meter) -> Result<()> {
        if len <= self.values.len() as u64 {
            return Ok(());
        }
        self.values.reserve(len, control)?;
        let len = len as usize;
        // Doubling lets the choice of method follow the values, and bounds what an error loses.
        while self.values.len() < len {
            let start = self.values.len();
            let end = len.min(start.saturating_mul(2).max(1 << 12));
            let amounts = self.amounts.up_to(end as u64 - 1);
            let amounts: Vec<_> = amounts.into_iter().map(|amount| amount as usize).collect();
            meter.tick(amounts.len() as u64)?;
            if sieve::pays(&amounts, start..end, self.largest) {
                let found = sieve::values(&self.values, end, &amounts, self.isa, control, meter)?;
                found.into_iter().try_for_each(|value| self.push(value.into(), control))?;
            }
            self.extend_by_mex(end, &amounts, control, meter)?;
        }
        Ok(())
    }

    fn extend_by_mex(
        &mut self,
        end: usize,
        amounts: &[usize],
        control: &Control,
        meter: &mut Meter,
    ) -> Result<()> {
        // For each value, the last heap that had it as an option. No value passes the count of moves.
        let mut seen =
            control.filled("the table of options", amounts.len() as u64 + 1, usize::MAX)?;
        let mut usable = 0;
        for heap in self.values.len()..end {
            usable += amounts[usable..].iter().take_while(|&&amount| amount <= heap).count();
            meter.tick(usable as u64 + 2)?;
            with_values!(&self.values, items => {
                for amount in &amounts[..usable] {
                    seen[items[heap - amount].widen() as usize] = heap;
                }
            });
            self.push(seen.iter().take_while(|&&last| last == heap).count() as u32, control)?;
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, value: u32, control: &Control) -> Result<()> {
        self.largest = self.largest.max(value);
        self.values.push(value, control)
    }
}
