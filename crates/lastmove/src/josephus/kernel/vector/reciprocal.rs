//! Division by a number that is known long before the dividends.

/// Division by multiplication: `x / divisor` is `(x + increment) * factor >> shift` for every
/// `x` below 2^bits - 1 (Robison's multiply-add method). The factor fits those bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reciprocal {
    pub(crate) increment: u32,
    pub(crate) factor: u32,
    pub(crate) shift: u32,
}

impl Reciprocal {
    /// `bits` is at most 32.
    pub(crate) fn new(divisor: u32, bits: u32) -> Self {
        let log = divisor.ilog2();
        let (shift, divisor) = (bits + log, u64::from(divisor));
        let below = ((1 << shift) - 1) / divisor;
        // Either rounding is exact if it errs by at most 2^log, and the two errors sum to less
        // than twice that.
        let round_down = (1 << shift) - below * divisor <= 1 << log;
        Self { increment: round_down.into(), factor: below as u32 + u32::from(!round_down), shift }
    }

    #[inline(always)]
    pub(crate) fn divide(self, x: u32) -> u32 {
        ((u64::from(x.wrapping_add(self.increment)) * u64::from(self.factor)) >> self.shift) as u32
    }
}
