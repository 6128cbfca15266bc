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

pub(in crate::josephus) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The x below `modulus` with x × `number` ≡ 1. The two have no common factor.
pub(super) fn inverse(number: u64, modulus: u64) -> u64 {
    let (mut a, mut b, mut x, mut y) = (i128::from(number), i128::from(modulus), 1, 0);
    while b != 0 {
        (a, b, x, y) = (b, a % b, y, x - a / b * y);
    }
    x.rem_euclid(modulus.into()) as u64
}
