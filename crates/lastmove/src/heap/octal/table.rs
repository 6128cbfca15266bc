//! A table of Grundy values that can be extended, and the search for its period.

use super::Game;
use crate::control::Meter;
use crate::heap::period::{self, Period};
use crate::heap::values::Values;
use crate::{Control, Result};

/// The Grundy values of the first heaps of a game.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    game: Game,
    values: Values,
    work: u64,
}

impl Table {
    /// The work after which a search for a pattern gives up, unless the user set its limit.
    pub(crate) const PATTERN_BUDGET: u64 = 20_000_000_000;

    pub(crate) fn new(game: Game) -> Self {
        Self { game, values: Values::new(), work: 0 }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn least_work(&self, len: u64) -> u128 {
        len.saturating_sub(self.values.len() as u64).into()
    }

    pub(crate) fn extend(&mut self, len: u64, control: &Control, meter: &mut Meter) -> Result<()> {
        self.extend_within(len, u64::MAX, control, meter).map(drop)
    }

    pub(crate) fn extend_within(
        &mut self,
        len: u64,
        budget: u64,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<bool> {
        self.values.reserve(len, control)?;
        let mut seen = vec![0];
        for heap in self.values.len() as u64..len {
            if self.work > budget {
                return Ok(false);
            }
            let mut work = 1;
            for [small, large] in self.game.moves(heap) {
                let option = self.values.get(small as usize) ^ self.values.get(large as usize);
                seen.resize(seen.len().max(option as usize + 2), 0);
                seen[option as usize] = heap;
                work += 2;
            }
            let value = seen.iter().position(|&stamp| stamp != heap).unwrap_or(0);
            self.values.push(value as u32, control)?;
            self.work += work;
            meter.tick(work)?;
        }
        Ok(true)
    }

    /// The least period and preperiod, if the table is long enough to prove them.
    pub(crate) fn proved_period(&self, meter: &mut Meter) -> Result<Option<Period>> {
        let Game::Octal(code) = &self.game else { return Ok(None) };
        let len = self.values.len();
        let found = period::fit(len, len.div_ceil(2), |heap| self.values.get(heap), meter)?;
        Ok(found.filter(|&period| code.proof_length(period) <= len as u64))
    }

    pub(crate) fn seek_period(
        &mut self,
        limit: u64,
        budget: u64,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<Option<Period>> {
        loop {
            let len = (self.values.len() as u64 * 5 / 4 + 64).min(limit);
            let reached = self.extend_within(len, budget, control, meter)?;
            let period = self.proved_period(meter)?;
            if period.is_some() || !reached || len == limit {
                return Ok(period);
            }
        }
    }
}
