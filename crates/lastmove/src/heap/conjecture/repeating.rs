//! A period, perhaps with a saltus: a step that the values climb in each round.

use super::evidence;
use super::sequence::Sequence;
use crate::base::budget::Meter;
use crate::heap::period::least::{self, Period, Repeat};
use crate::{Int, Result};

#[derive(Clone, Debug)]
pub(super) struct Repeating {
    pub(super) period: Period,
    pub(super) saltus: u32,
    /// The values up to the end of the first round.
    pub(super) start: Vec<u32>,
}

impl Repeating {
    pub(super) fn find(sequence: Sequence<'_>, meter: &mut Meter) -> Result<Option<Self>> {
        // The values repeat with some saltus exactly where their differences repeat.
        let difference = |heap| sequence.at(heap + 1) - sequence.at(heap);
        let differences = sequence.fitted_len() - 1;
        let Some(period) = least::fit(differences, differences / 2, difference, meter)? else {
            return Ok(None);
        };
        let climb = |heap| sequence.at(heap + period.period) - sequence.at(heap);
        let Ok(saltus) = u32::try_from(climb(period.preperiod)) else { return Ok(None) };
        let breaks = |&heap: &usize| climb(heap) != i64::from(saltus);
        for heap in period.preperiod..sequence.len() - period.period {
            meter.tick(2)?;
            if breaks(&heap) {
                return Ok(None);
            }
        }
        if !evidence::have_stopped((0..period.preperiod).filter(breaks), sequence.len()) {
            return Ok(None);
        }
        let start = (0..period.preperiod + period.period).map(|heap| sequence.at(heap) as u32);
        Ok(Some(Self { period, saltus, start: start.collect() }))
    }

    pub(super) fn repeat(&self) -> Repeat {
        let Period { preperiod, period } = self.period;
        Repeat { period: period.into(), preperiod: preperiod as u64, saltus: self.saltus.into() }
    }

    /// The value in the first round of the heaps that leave `residue` on division by the period.
    pub(super) fn at_residue(&self, residue: usize) -> u32 {
        let Period { preperiod, period } = self.period;
        self.start[preperiod + (residue + period - preperiod % period) % period]
    }

    pub(super) fn predict(&self, heap: &Int) -> Int {
        let first = self.period.reduce(heap);
        Int((heap - first).0 / self.period.period) * self.saltus + self.start[first]
    }
}
