//! Division by a number that is known long before the dividends.

/// Division by multiplication: `x / divisor` is `(x + increment) * factor >> shift` for every
/// `x` below 2^32 - 1 (Robison, "N-Bit Unsigned Division Via N-Bit Multiply-Add").
#[derive(Clone, Copy, Debug)]
pub(super) struct Reciprocal {
    pub(super) increment: u32,
    pub(super) factor: u32,
    pub(super) shift: u32,
}

impl Reciprocal {
    pub(super) fn new(divisor: u32) -> Self {
        let log = divisor.ilog2();
        if divisor.is_power_of_two() {
            return Self { increment: 0, factor: 1, shift: log };
        }
        let (shift, divisor) = (32 + log, u64::from(divisor));
        let (below, shortfall) = ((1 << shift) / divisor, (1 << shift) % divisor);
        // Either rounding is exact if it errs by at most 2^log, and the two errors sum to less
        // than twice that.
        let round_down = shortfall <= 1 << log;
        Self { increment: round_down.into(), factor: below as u32 + u32::from(!round_down), shift }
    }

    #[inline(always)]
    pub(super) fn divide(self, x: u32) -> u32 {
        ((u64::from(x.wrapping_add(self.increment)) * u64::from(self.factor)) >> self.shift) as u32
    }
}
