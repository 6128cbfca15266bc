//! The order for a small step, by arithmetic alone.
//!
//! A lap of the circle removes every `step`-th person, so whoever has index `x` after it had index
//! `x + (x + offset) / (step - 1)` before it. A leaver's position is their index in their own lap,
//! carried back through all earlier laps: `step - 1` of them on average. No circle is stored.
//!
//! Neighbouring leavers start a step apart and drift apart slowly. While a group of them spans less
//! than 2^16, only the first is traced in full, and the others as distances in 16-bit lanes. The
//! twin is the list of people in the kernels' tests.

#[cfg(target_arch = "x86_64")]
use super::vector::avx512::{self, Avx512};
use super::vector::dispatch::with_lanes;
use super::vector::lanes::{GROUP, Lanes, RUN, Spacing, TRACED, widen};
use super::vector::reciprocal::Reciprocal;
use crate::base::cpu::Isa;

/// The positions `0..people` in leaving order, when position 0 says 1.
#[derive(Clone, Debug)]
pub(super) struct Laps {
    isa: Isa,
    spacing: Spacing,
    /// Through how many laps a group's distances fit 16 bits.
    near_laps: usize,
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
    /// `step` is from 1 to 512, which keeps a group's first distances within 16 bits.
    pub(super) fn new(people: u32, step: u32, isa: Isa) -> Self {
        // Step 1 empties the circle in one lap, and so never divides.
        let divisor = (step - 1).max(1);
        let [wide, near] = [32, 16].map(|bits| Reciprocal::new(divisor, bits));
        let group = match isa {
            #[cfg(target_arch = "x86_64")]
            _ if isa.has_avx512() => avx512::GROUP,
            _ => GROUP,
        };
        let grow = |span: &u32| Some(span + span.div_ceil(divisor));
        let spans = std::iter::successors(Some((group as u32 - 1) * step), grow).skip(1);
        // AVX2's shift is a product, which cannot be by 1.
        let near_laps = spans.take_while(|span| step > 2 && span + step < 1 << 16).count();
        let (len, first, spacing) =
            (people.into(), u64::from(step) - 1, Spacing { step, wide, near });
        Self { isa, spacing, near_laps, offsets: Vec::new(), len, first, next: first, left: people }
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(super) fn fill(&mut self, out: &mut [u32]) -> usize {
        let total = out.len().min(self.left as usize);
        let step = u64::from(self.spacing.step);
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
            self.offsets.push(self.spacing.step - 1 - self.first as u32);
        }
        self.next -= self.len;
        (self.first, self.len) = (self.next, self.left.into());
    }

    /// Writes the positions of this lap's next leavers.
    #[inline(always)]
    fn trace_back(&self, lanes: impl Lanes, leavers: &mut [u32]) {
        let (far, near) = self.offsets.split_at(self.offsets.len().saturating_sub(self.near_laps));
        let (mut first, mut run) = (self.next as u32, [0; RUN]);
        for leavers in leavers.chunks_mut(RUN) {
            self.trace_near(lanes, &mut run, first, near);
            if !far.is_empty() {
                for block in run[..leavers.len().next_multiple_of(TRACED)].as_chunks_mut().0 {
                    lanes.trace_back(block, far, self.spacing.wide);
                }
            }
            leavers.copy_from_slice(&run[..leavers.len()]);
            first = first.wrapping_add(RUN as u32 * self.spacing.step);
        }
    }

    #[inline(always)]
    fn trace_near(&self, lanes: impl Lanes, run: &mut [u32; RUN], first: u32, offsets: &[u32]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(wider) = Avx512::new(self.isa) {
            return wider.trace_near(run, first, offsets, &self.spacing);
        }
        for (index, group) in (0..).zip(run.as_chunks_mut().0) {
            let first = first.wrapping_add(index * GROUP as u32 * self.spacing.step);
            let (base, distances) = lanes.trace_near(first, offsets, &self.spacing);
            widen(group, base, &distances);
        }
    }
}

#[cfg(test)]
mod tests;
