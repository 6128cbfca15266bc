//! All that a description may know about a heap's size.

use std::ops::Range;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, SquareRootRem};

use crate::Result;
use crate::base::budget::Meter;
use crate::base::divisors::{factors, is_prime};

/// Every modulus of the vocabulary divides this.
pub(super) const MODULUS: u8 = 60;

/// The facts about one number, which is 1 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Profile {
    pub(super) residue: u8,
    pub(super) twos: u32,
    pub(super) bits: u32,
    pub(super) all_ones: bool,
    pub(super) square: bool,
    /// Prime factors, with repeats.
    pub(super) primes: u32,
    pub(super) distinct_primes: u32,
    /// If not, the two counts are only lower bounds.
    pub(super) factored: bool,
}

impl Profile {
    pub(super) fn of(n: &UBig) -> Self {
        let (mut rest, mut exponents) = (n.clone(), Vec::new());
        // Huge heaps are mostly typed as powers of small numbers.
        for prime in (2..1000).filter(|&prime| is_prime(prime)) {
            if rest.bit_len() <= 64 {
                break;
            }
            exponents.extend(rest.remove(&prime.into()).filter(|&e| e > 0).map(|e| e as u32));
        }
        let rest = u64::try_from(&rest).ok();
        match rest {
            Some(rest) => exponents.extend(factors(rest).iter().map(|factor| factor.1)),
            None => exponents.push(1),
        }
        Self {
            residue: n % MODULUS,
            twos: n.trailing_zeros().unwrap_or(0) as u32,
            bits: n.bit_len() as u32,
            all_ones: n.count_ones() == n.bit_len(),
            square: n.sqrt_rem().1.is_zero(),
            primes: exponents.iter().sum(),
            distinct_primes: exponents.len() as u32,
            factored: rest.is_some(),
        }
    }

    /// Whether `holds` for each of `heaps`, in order, and its profile from a segmented sieve.
    pub(super) fn all(
        heaps: Range<usize>,
        meter: &mut Meter,
        mut holds: impl FnMut(usize, Self) -> bool,
    ) -> Result<bool> {
        const SEGMENT: usize = 1 << 13;
        let small_primes: Vec<_> =
            (2..=heaps.end.isqrt()).filter(|&prime| is_prime(prime as u64)).collect();
        let mut root = heaps.start.isqrt();
        for first in heaps.clone().step_by(SEGMENT) {
            let len = SEGMENT.min(heaps.end - first);
            meter.tick(50 * len as u64)?;
            // The part of each number that the small primes make up, and the two counts.
            let mut found = vec![(1_usize, 0_u8, 0_u8); len];
            for &prime in &small_primes {
                let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
                for power in powers.take_while(|&power| power < first + len) {
                    for part in
                        found.iter_mut().skip((power - first % power) % power).step_by(power)
                    {
                        *part = (part.0 * prime, part.1 + 1, part.2 + u8::from(power == prime));
                    }
                }
            }
            for (n, (product, primes, distinct)) in (first..).zip(found) {
                root += usize::from(root * root < n);
                let large_prime = u32::from(product < n);
                let profile = Self {
                    residue: (n % usize::from(MODULUS)) as u8,
                    twos: n.trailing_zeros(),
                    bits: n.ilog2() + 1,
                    all_ones: n & (n + 1) == 0,
                    square: root * root == n,
                    primes: u32::from(primes) + large_prime,
                    distinct_primes: u32::from(distinct) + large_prime,
                    factored: true,
                };
                if !holds(n, profile) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
