//! Ways to write a natural number in digits, the most significant first.

use std::ops::{Add, Mul};

use dashu_int::UBig;
use dashu_int::ops::DivRem;

/// The digits are those of the greedy algorithm over the weights U₀ = 1, U₁, U₂, …, so words of
/// equal length compare as their numbers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numeration {
    Base(u8),
    /// U₁ = p + 1 and Uᵢ₊₂ = p·Uᵢ₊₁ + q·Uᵢ, for 1 ≤ q ≤ p. The digit after a p is below q.
    Quadratic(u8, u8),
}

/// The digits read so far, as r·Uᵢ₊₁ + s·Uᵢ, where i digits are still to come.
pub(super) type Prefix<T> = (T, T);

impl Numeration {
    pub(crate) const BINARY: Self = Self::Base(2);
    pub(crate) const ZECKENDORF: Self = Self::Quadratic(1, 1);

    /// How many digits there are, which is also U₁.
    pub(crate) fn radix(self) -> usize {
        match self {
            Self::Base(base) => base.into(),
            Self::Quadratic(p, _) => usize::from(p) + 1,
        }
    }

    /// The same amount, with one digit fewer to come.
    pub(super) fn shift<T>(self, (r, s): Prefix<T>) -> Prefix<T>
    where
        T: Clone + From<u8> + Add<Output = T> + Mul<Output = T>,
    {
        match self {
            Self::Base(base) => (r, s * base.into()),
            Self::Quadratic(p, q) => (r.clone() * p.into() + s, r * q.into()),
        }
    }

    /// The amount if no digit is to come.
    pub(super) fn total<T>(self, (r, s): Prefix<T>) -> T
    where
        T: From<u8> + Add<Output = T> + Mul<Output = T>,
    {
        r * (self.radix() as u8).into() + s
    }

    pub(crate) fn weights(self) -> impl Iterator<Item = UBig> {
        let next = move |prefix: &Prefix<UBig>| Some(self.shift(prefix.clone()));
        std::iter::successors(Some((UBig::ZERO, UBig::ONE)), next).map(move |it| self.total(it))
    }

    /// The weights that fit 32 bits.
    pub(crate) fn small_weights(self) -> Vec<u32> {
        self.weights().map_while(|it| u32::try_from(it).ok()).collect()
    }

    /// Without leading zeros, so 0 has none.
    pub(crate) fn digits(self, number: &UBig) -> Vec<u8> {
        let weights: Vec<_> = self.weights().take_while(|weight| weight <= number).collect();
        let mut rest = number.clone();
        let digit = |weight: &UBig| {
            let digit;
            (digit, rest) = (&rest).div_rem(weight);
            u8::try_from(digit).expect("the rest is below the next weight")
        };
        weights.iter().rev().map(digit).collect()
    }

    pub(crate) fn value(self, digits: &[u8]) -> UBig {
        self.total(digits.iter().fold((UBig::ZERO, UBig::ZERO), |prefix, &digit| {
            let (r, s) = self.shift(prefix);
            (r, s + digit)
        }))
    }
}
