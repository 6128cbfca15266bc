//! Divisors: by factoring for one number, and from a segmented sieve for a run of them.
//!
//! Factoring takes about n^(1/4) steps, and the sieve O(log n) for each number. The twin of
//! factoring is trial division, and the sieve is tested against factoring.

use crate::Result;
use crate::base::budget::Meter;

/// The primes of `n` with their exponents, ascending. 0 and 1 have none.
pub(crate) fn factors(n: u64) -> Vec<(u64, u32)> {
    if n < 2 {
        return Vec::new();
    }
    let found = machine_factor::factorize(n);
    let mut factors: Vec<_> =
        (0..found.len).map(|at| (found.factors[at], u32::from(found.powers[at]))).collect();
    factors.sort_unstable();
    factors
}

pub(crate) fn is_prime(n: u64) -> bool {
    machine_prime::is_prime(n)
}

/// The divisors of `n`, ascending: at most 184,320 of them. 0 is given none.
pub(crate) fn divisors(n: u64) -> Vec<u64> {
    if n == 0 {
        return Vec::new();
    }
    let mut divisors = vec![1];
    for (prime, exponent) in factors(n) {
        let coprime = divisors.len();
        for at in 0..coprime * exponent as usize {
            divisors.push(divisors[at] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// The work of factoring `n`. Pollard's rho takes about n^(1/4) steps at worst.
pub(crate) fn factoring_work(n: u64) -> u64 {
    400 + 8 * n.isqrt().isqrt()
}

/// The divisors of each number of one segment, in about 100 kB to 6 MB.
#[derive(Clone, Debug, Default)]
pub(crate) struct DivisorSieve {
    first: u64,
    /// Where each number's divisors start in `divisors`, and where the last one's end.
    starts: Vec<u32>,
    divisors: Vec<u32>,
    /// Each number's next free places, from the front and from the back.
    free: Vec<(u32, u32)>,
    /// For each small divisor, its cofactor in its first multiple that is still to come.
    cofactors: Vec<u32>,
}

impl DivisorSieve {
    /// Segments start below this, so that their numbers fit 32 bits.
    pub(crate) const END: u64 = (1 << 32) - (1 << 17);

    /// The divisors of `n`, ascending, if it is in the segment.
    #[inline]
    pub(crate) fn get(&self, n: u64) -> Option<&[u32]> {
        let at = usize::try_from(n.checked_sub(self.first)?).ok()?;
        let &[start, end, ..] = self.starts.get(at..)? else { return None };
        Some(&self.divisors[start as usize..end as usize])
    }

    /// Moves to the segment that starts at `first`, from 1 and below [`Self::END`].
    pub(crate) fn sieve_from(&mut self, first: u64, meter: &mut Meter) -> Result<()> {
        // Each segment visits every d up to the root, so a shorter one would do little else.
        let len = first.isqrt().max(first.min(2048)) as usize;
        let root = (first + len as u64 - 1).isqrt() as u32;
        meter.tick(len as u64 * 3 * u64::from(first.ilog2() + 1))?;
        self.first = first;
        let first = first as u32;
        self.cofactors.clear();
        self.cofactors.extend((1..=root).map(|d| first.div_ceil(d).max(d)));

        // Divisors come in pairs d ≤ q. One pass counts them, and another places them.
        self.starts.clear();
        self.starts.resize(len + 1, 0);
        let counts = &mut self.starts[1..];
        for (d, &q) in (1..).zip(&self.cofactors) {
            let mut at = (d * q - first) as usize;
            if q == d {
                counts[at] = counts[at].wrapping_sub(1);
            }
            while let Some(count) = counts.get_mut(at) {
                *count = count.wrapping_add(2);
                at += d as usize;
            }
        }
        let mut total = 0;
        self.free.clear();
        self.free.extend(counts.iter_mut().map(|count| {
            let start = total;
            total += *count;
            *count = total;
            (start, total - 1)
        }));
        self.divisors.resize(total as usize, 0);
        let (divisors, free) = (&mut self.divisors[..], &mut self.free[..]);
        for (d, &least) in (1..).zip(&self.cofactors) {
            let (mut at, mut q) = ((d * least - first) as usize, least);
            while let Some((front, back)) = free.get_mut(at) {
                divisors[*front as usize] = d;
                divisors[*back as usize] = q;
                (*front, *back) = (*front + 1, back.wrapping_sub(1));
                (at, q) = (at + d as usize, q + 1);
            }
        }
        Ok(())
    }
}
