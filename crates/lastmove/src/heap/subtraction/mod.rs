//! Subtraction games: a move takes one of a set of amounts.

mod amounts;

pub(crate) use amounts::Amounts;

use crate::control::Meter;
use crate::heap::values::Values;
use crate::{Control, Result};

/// The Grundy values of the first heaps of a subtraction game.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    amounts: Amounts,
    values: Values,
}

impl Table {
    pub(crate) fn new(amounts: Amounts) -> Self {
        Self { amounts, values: Values::new() }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    pub(crate) fn work_for(&self, len: u64) -> u128 {
        let heaps = u128::from(len.saturating_sub(self.values.len() as u64));
        heaps * (1 + self.amounts.up_to(len.min(1 << 32)).len() as u128)
    }

    pub(crate) fn extend(&mut self, len: u64, control: &Control, meter: &mut Meter) -> Result<()> {
        self.values.reserve(len, control)?;
        let amounts = self.amounts.up_to(len);
        let mut seen = vec![usize::MAX; amounts.len() + 1];
        for heap in self.values.len()..len as usize {
            meter.tick(amounts.len() as u64 + 1)?;
            for &amount in amounts.iter().take_while(|&&amount| amount as usize <= heap) {
                seen[self.values.get(heap - amount as usize) as usize] = heap;
            }
            let value = seen.iter().take_while(|&&stamp| stamp == heap).count();
            self.values.push(value as u32, control)?;
        }
        Ok(())
    }
}
