//! The arithmetic that the search needs, in a word while its bound allows and at any size after.

use dashu_int::UBig;

pub(super) trait Number: Clone + Ord + Into<UBig> {
    /// The work of one operation.
    const WORK: u64;

    /// The number, or one above every bound if it does not fit.
    fn saturating_from(number: &UBig) -> Self;

    fn modulo(&self, divisor: u64) -> u64;

    /// `self + times × stride`, or a number above every bound.
    fn plus(&self, times: u64, stride: &Self) -> Self;
}

impl Number for u64 {
    const WORK: u64 = 12;

    fn saturating_from(number: &UBig) -> Self {
        number.try_into().unwrap_or(Self::MAX)
    }

    #[inline]
    fn modulo(&self, divisor: u64) -> u64 {
        self % divisor
    }

    #[inline]
    fn plus(&self, times: u64, stride: &Self) -> Self {
        self.saturating_add(times.saturating_mul(*stride))
    }
}

impl Number for UBig {
    const WORK: u64 = 50;

    fn saturating_from(number: &UBig) -> Self {
        number.clone()
    }

    fn modulo(&self, divisor: u64) -> u64 {
        self % divisor
    }

    fn plus(&self, times: u64, stride: &Self) -> Self {
        stride * times + self
    }
}
