//! The order for a small step, by arithmetic alone.
//!
//! A lap of the circle removes every `step`-th person, so whoever has index `x` after it had index
//! `x + (x + offset) / (step - 1)` before it. A leaver's position is their index in their own lap,
//! carried back through all earlier laps: `step - 1` of them on average. No circle is stored.

use super::dispatch::with_lanes;
use super::lanes::{Lanes, TRACED};
use super::reciprocal::Reciprocal;
use crate::base::cpu::Isa;

/// The positions `0..people` in leaving order, when position 0 says 1.
#[derive(Clone, Debug)]
pub(super) struct Laps {
    isa: Isa,
    step: u32,
    reciprocal: Reciprocal,
    /// For each finished lap that removed anyone, `step - 1` less the index of its first leaver.
    offsets: Vec<u32>,
    /// How many began this lap.
    len: u64,
    /// The indexes in this lap of its first leaver and of its next one.
    first: u64,
    next: u64,
    left: u32,
}

impl Laps {
    /// `step` is from 1 to 2^15, which keeps an index plus an offset within 32 bits.
    pub(super) fn new(people: u32, step: u32, isa: Isa) -> Self {
        // Step 1 empties the circle in one lap, and so never divides.
        let reciprocal = Reciprocal::new((step - 1).max(1));
        let (len, first) = (people.into(), u64::from(step) - 1);
        Self { isa, step, reciprocal, offsets: Vec::new(), len, first, next: first, left: people }
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(super) fn fill(&mut self, out: &mut [u32]) -> usize {
        let total = out.len().min(self.left as usize);
        let step = u64::from(self.step);
        let mut rest = &mut out[..total];
        while !rest.is_empty() {
            while self.next >= self.len {
                self.start_lap();
            }
            let count = (self.len - self.next).div_ceil(step).min(rest.len() as u64);
            let leavers;
            (leavers, rest) = rest.split_at_mut(count as usize);
            with_lanes!(self.isa, |lanes| self.trace_back(lanes, leavers));
            self.next += count * step;
            self.left -= count as u32;
        }
        total
    }

    fn start_lap(&mut self) {
        if self.first < self.len {
            self.offsets.push(self.step - 1 - self.first as u32);
        }
        self.next -= self.len;
        (self.first, self.len) = (self.next, self.left.into());
    }

    /// Writes the positions of this lap's next leavers.
    #[inline(always)]
    fn trace_back(&self, lanes: impl Lanes, leavers: &mut [u32]) {
        let mut next = self.next as u32;
        for leaver in leavers.iter_mut() {
            *leaver = next;
            next = next.wrapping_add(self.step);
        }
        let (blocks, rest) = leavers.as_chunks_mut();
        for block in blocks {
            lanes.trace_back(block, &self.offsets, self.reciprocal);
        }
        if !rest.is_empty() {
            let mut block = [0; TRACED];
            block[..rest.len()].copy_from_slice(rest);
            lanes.trace_back(&mut block, &self.offsets, self.reciprocal);
            rest.copy_from_slice(&block[..rest.len()]);
        }
    }
}

#[cfg(test)]
mod tests;
