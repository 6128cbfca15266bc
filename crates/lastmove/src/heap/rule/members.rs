//! Hands out the members of a `for`'s set, a batch at a time, so that no set is written out whole.

use super::compile::{Column, Generator};
use super::context::Context;
use super::endless::Endless;
use super::lane::Lane;
use crate::Result;
use crate::base::divisors::{DivisorSieve, divisors, factoring_work};
use crate::lang::arithmetic::{Fault, digits, fibonacci, powers};
use crate::lang::syntax::{Family, N, Run, merge};

/// The place reached in one set, and what is worth keeping for the next.
#[derive(Debug, Default)]
pub(super) struct Members {
    /// The set, unless the generator, the sieve or `primes` has it.
    runs: Vec<Run>,
    /// The next run or member.
    at: usize,
    /// How much of that run is used.
    used: i128,
    /// Where an endless set stops, or whose divisors the sieve gives.
    number: u64,
    sieve: DivisorSieve,
    sieved: bool,
    /// How many numbers in a row were each just above the last one.
    streak: u32,
    primes: Vec<u64>,
    primes_to: u64,
}

impl Members {
    /// Starts on the set of one row, whose columns `read` gives.
    #[inline(always)]
    pub(super) fn open(
        &mut self,
        generator: &Generator,
        read: impl Fn(Column) -> i128,
        context: &mut Context<'_>,
    ) -> Result<std::result::Result<(), Fault>> {
        (self.at, self.used) = (0, 0);
        self.runs.clear();
        match *generator {
            Generator::Fixed(_) => {}
            Generator::Listed(ref ends) => {
                self.runs.extend(ends.iter().map(|&(first, last)| (read(first), read(last))));
                if !matches!(self.runs[..], [(first, last)] if first <= last) {
                    context.meter.tick(10 * ends.len() as u64)?;
                    merge(&mut self.runs);
                }
            }
            Generator::Named(Family::Divisors, of) => {
                let Ok(number) = u64::try_from(read(of).max(0)) else {
                    return Ok(Err(Fault::TooLargeToFactor));
                };
                self.sieved = self.sieve.get(number).is_some();
                if !self.sieved {
                    self.find_divisors(number, context)?;
                }
                self.number = number;
            }
            Generator::Named(Family::Squares | Family::Primes, _) => self.number = read(N) as u64,
            Generator::Named(family, argument) => {
                let (n, argument, alone) = (read(N), read(argument), |member| (member, member));
                match (family, powers(argument)) {
                    (Family::Powers, Err(fault)) => return Ok(Err(fault)),
                    (Family::Powers, Ok(all)) => {
                        self.runs.extend(all.take_while(|&power| power <= n).map(alone));
                    }
                    (Family::Digits, _) => self.runs.extend(digits(argument).map(alone)),
                    _ => self.runs.extend(fibonacci().take_while(|&fib| fib <= n).map(alone)),
                }
                context.meter.tick(30 + 4 * self.runs.len() as u64)?;
            }
        }
        Ok(Ok(()))
    }

    /// Sieves if the numbers are coming in order, as they do for a table, and else factors.
    fn find_divisors(&mut self, number: u64, context: &mut Context<'_>) -> Result<()> {
        // A segment costs as much as factoring a few hundred numbers.
        const CONVINCING: u32 = 256;
        self.streak = match number.checked_sub(self.number) {
            Some(0) => self.streak,
            Some(1..=8) => self.streak.saturating_add(1),
            _ => 0,
        };
        if self.streak >= CONVINCING && number < DivisorSieve::END {
            self.sieved = true;
            return self.sieve.sieve_from(number, context.meter);
        }
        self.runs.extend(divisors(number).into_iter().map(|d| (i128::from(d), i128::from(d))));
        context.meter.tick(factoring_work(number) + 20 * self.runs.len() as u64)
    }

    /// Writes the next members, and returns how many: fewer than `out` holds only at the set's end.
    /// `None` means that a member does not fit the lane.
    #[inline(always)]
    pub(super) fn fill<L: Lane>(
        &mut self,
        generator: &Generator,
        out: &mut [L],
        context: &mut Context<'_>,
    ) -> Result<Option<usize>> {
        let count = match generator {
            Generator::Named(Family::Divisors, _) if self.sieved => {
                let all = self.sieve.get(self.number).unwrap_or_default();
                write(out, all[self.at..].iter().map(|&divisor| L::from(divisor)))
            }
            Generator::Named(Family::Squares, _) => {
                let roots = self.used as u64 + 1..self.number.isqrt() + 1;
                let count = write(out, roots.map(|root| L::truncate((root * root).into())));
                self.used += count as i128;
                return Ok(Some(count));
            }
            Generator::Named(Family::Primes, _) => {
                while self.primes.len() < self.at + out.len() && self.primes_to < self.number {
                    self.primes_to = 2 * self.primes_to + 1000;
                    context.meter.tick(self.primes_to)?;
                    self.primes = Endless::Primes.up_to(self.primes_to, context.budget)?;
                }
                let primes = self.primes[self.at..].iter().take_while(|&&p| p <= self.number);
                write(out, primes.map(|&prime| L::truncate(prime.into())))
            }
            Generator::Fixed(runs) => {
                return Ok(from_runs(runs, &mut self.at, &mut self.used, out));
            }
            _ => return Ok(from_runs(&self.runs, &mut self.at, &mut self.used, out)),
        };
        self.at += count;
        Ok(Some(count))
    }
}

#[inline(always)]
fn write<L>(out: &mut [L], members: impl Iterator<Item = L>) -> usize {
    let mut count = 0;
    for (out, member) in out.iter_mut().zip(members) {
        *out = member;
        count += 1;
    }
    count
}

#[inline(always)]
fn from_runs<L: Lane>(
    runs: &[Run],
    at: &mut usize,
    used: &mut i128,
    out: &mut [L],
) -> Option<usize> {
    let mut filled = 0;
    while filled < out.len()
        && let Some(&(first, last)) = runs.get(*at)
    {
        let (next, room) = (first + *used, out.len() - filled);
        let count = last.abs_diff(next).min(room as u128 - 1) as usize + 1;
        let reached = next + (count - 1) as i128;
        let (mut member, _) = (L::try_from(next).ok()?, L::try_from(reached).ok()?);
        for out in &mut out[filled..filled + count] {
            *out = member;
            member = member.wrapping_add(L::from(1_u32));
        }
        filled += count;
        (*at, *used) = if reached == last { (*at + 1, 0) } else { (*at, *used + count as i128) };
    }
    Some(filled)
}
