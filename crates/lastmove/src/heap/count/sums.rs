//! Totals the signs of all sums of K heaps, exactly or modulo any number.
//!
//! For ordered sums that is a power of the balance, in log K steps. For multisets of S sizes it is
//! one coefficient of a product of two binomial series, in about min(K, S) steps.

use std::collections::BTreeMap;

use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{Histogram, TASK};
use crate::base::budget::{Budget, Meter};
use crate::base::divisors::factors;
use crate::base::limits::heap::COUNT_BITS;
use crate::{Error, Int, Result};

/// Which sums are counted.
pub(crate) struct Sums {
    pub(crate) heaps: UBig,
    pub(crate) is_unordered: bool,
    pub(crate) modulus: Option<UBig>,
    /// What to do about a count that is too long.
    pub(crate) advice: String,
}

impl Sums {
    /// How many are won, or else lost.
    pub(crate) fn count(&self, values: &Histogram, won: bool, budget: &Budget) -> Result<Int> {
        let sizes = values.heaps().unsigned_abs();
        let (lost, all) = if self.heaps == UBig::ONE {
            (values.zeros(), sizes.into())
        } else {
            self.lost_and_all(values, &sizes, budget)?
        };
        let count = if won { all - lost } else { lost };
        Ok(Int(match &self.modulus {
            Some(modulus) => count.rem_euclid(IBig::from(modulus.clone())).into(),
            None => count,
        }))
    }

    fn lost_and_all(
        &self,
        values: &Histogram,
        sizes: &UBig,
        budget: &Budget,
    ) -> Result<(IBig, IBig)> {
        // Changing the sign of a balance changes the sign of an odd number of heaps.
        let mut weights = BTreeMap::<UBig, IBig>::new();
        for (balance, masks) in values.balances(&mut budget.open_meter(TASK))? {
            let sign = if balance < IBig::ZERO && self.heaps.bit(0) { -1 } else { 1 };
            *weights.entry(balance.unsigned_abs()).or_default() += IBig::from(masks) * sign;
        }
        // The average divides by 2^bits, which the modulus may not allow, so it grows by as much.
        let primes = self.modulus.as_ref().and_then(|it| u64::try_from(it).ok()).map(factors);
        let modulus = self.modulus.as_ref().filter(|_| !self.is_unordered || primes.is_some());
        let modulus = modulus.map(|modulus| modulus << values.bits());
        let primes = primes.into_iter().flatten().map(|it| it.0).filter(|&prime| prime > 2);
        let primes: Vec<_> = primes.chain([2]).collect();

        let work = self.work(sizes, modulus.as_ref(), primes.len())?;
        let meter = &mut budget.meter(TASK, work.saturating_mul(weights.len() as u128))?;
        let (mut total, mut all) = (IBig::ZERO, UBig::ZERO);
        for (balance, weight) in weights {
            all = if self.is_unordered {
                let step_work = (work / self.steps(sizes)) as u64;
                let series = Series::new(modulus.as_ref(), &primes, step_work, meter);
                multisets(sizes, &balance, &self.heaps, series)?
            } else {
                meter.tick(work as u64)?;
                power(&balance, &self.heaps, modulus.as_ref())
            };
            total += &all * weight;
        }
        // The last balance is the largest, which counts every sum as 1.
        Ok((total >> values.bits(), all.into()))
    }

    fn steps(&self, sizes: &UBig) -> u128 {
        u128::try_from(sizes.min(&self.heaps) + 2_u8).unwrap_or(u128::MAX)
    }

    /// The work for one balance. It refuses numbers that are too long.
    fn work(&self, sizes: &UBig, modulus: Option<&UBig>, primes: usize) -> Result<u128> {
        let (longer, steps) = ((sizes + &self.heaps).bit_len() as u128, self.steps(sizes));
        let bits = match modulus {
            Some(modulus) => modulus.bit_len().into(),
            None if self.is_unordered => UBig::from(steps) * longer,
            None => &self.heaps * (sizes - 1_u8).bit_len(),
        };
        if bits > COUNT_BITS.value().into() {
            return Err(Error::limit(
                COUNT_BITS,
                "the count is too long to work out",
                &self.advice,
            ));
        }
        let words = 1 + u128::try_from(bits).unwrap_or_default() / 64;
        let product = 50 + 8 * words * words.isqrt();
        Ok(match modulus {
            Some(_) if self.is_unordered => steps.saturating_mul(4 * product + 60 * primes as u128),
            None if self.is_unordered => steps * (200 + 8 * words * (1 + longer / 32)),
            Some(_) => 2 * product * (1 + self.heaps.bit_len() as u128),
            None => product,
        })
    }
}

fn power(base: &UBig, exponent: &UBig, modulus: Option<&UBig>) -> UBig {
    match modulus {
        Some(modulus) => {
            ConstDivisor::new(modulus.clone()).reduce(base.clone()).pow(exponent).residue()
        }
        None if *base <= UBig::ONE => base.clone(),
        None => base.pow(exponent.try_into().expect("the count's length was checked")),
    }
}

/// The coefficient of x^K in (1 + x)^balance / (1 − x²)^p, where p sizes have the sign +1. It is
/// the sum of C(balance, i) · C(p + j − 1, j) over i + 2j = K.
fn multisets(sizes: &UBig, balance: &UBig, heaps: &UBig, mut series: Series) -> Result<UBig> {
    let positive: UBig = (sizes + balance) >> 1;
    let (mut i, mut j): (UBig, UBig) = (heaps.bit(0).into(), heaps >> 1);
    if i > *balance {
        return Ok(UBig::ZERO);
    }
    if !i.is_zero() {
        series.scale(balance.clone(), UBig::ONE)?;
    }
    let (top, mut chosen) = (&positive + &j - 1_u8, UBig::ZERO);
    while chosen < j && &chosen + 1_u8 < positive {
        series.scale(&top - &chosen, &chosen + 1_u8)?;
        chosen += 1_u8;
    }
    series.add_term();
    while !j.is_zero() && &i + 2_u8 <= *balance {
        let over = (balance - &i) * (balance - &i - 1_u8) * &j;
        series.scale(over, (&i + 1_u8) * (&i + 2_u8) * (&positive + &j - 1_u8))?;
        series.add_term();
        (i, j) = (i + 2_u8, j - 1_u8);
    }
    Ok(series.total())
}

/// A sum of whole numbers, each of which is the one before times a fraction.
///
/// Under a modulus, its primes are counted apart from the term, and what is left of the divisors
/// is inverted once at the end.
struct Series<'a> {
    term: UBig,
    sum: UBig,
    divisor: UBig,
    modulus: Option<&'a UBig>,
    exponents: Vec<(u64, usize)>,
    step_work: u64,
    meter: &'a mut Meter,
}

impl<'a> Series<'a> {
    fn new(
        modulus: Option<&'a UBig>,
        primes: &[u64],
        step_work: u64,
        meter: &'a mut Meter,
    ) -> Self {
        let exponents = primes.iter().filter(|_| modulus.is_some()).map(|&it| (it, 0)).collect();
        Self {
            term: UBig::ONE,
            sum: UBig::ZERO,
            divisor: UBig::ONE,
            modulus,
            exponents,
            step_work,
            meter,
        }
    }

    fn scale(&mut self, mut over: UBig, mut under: UBig) -> Result<()> {
        for (prime, exponent) in &mut self.exponents {
            *exponent += divide_out(&mut over, *prime);
            *exponent -= divide_out(&mut under, *prime);
        }
        self.term *= over;
        if let Some(modulus) = self.modulus {
            self.term %= modulus;
            self.sum = &self.sum * &under % modulus;
            self.divisor = &self.divisor * under % modulus;
        } else {
            self.term /= under;
        }
        self.meter.tick(self.step_work)
    }

    fn add_term(&mut self) {
        let powers =
            self.exponents.iter().map(|&(prime, exponent)| UBig::from(prime).pow(exponent));
        self.sum += powers.fold(self.term.clone(), |term, power| term * power);
    }

    fn total(self) -> UBig {
        let Some(modulus) = self.modulus else { return self.sum };
        let ring = ConstDivisor::new(modulus.clone());
        let inverse =
            ring.reduce(self.divisor).inv().expect("the modulus's primes were divided out");
        (ring.reduce(self.sum) * inverse).residue()
    }
}

/// Divides a positive number by `prime` as often as it can, and says how often.
fn divide_out(number: &mut UBig, prime: u64) -> usize {
    let mut times = 0;
    while &*number % prime == 0 {
        *number /= prime;
        times += 1;
    }
    times
}
