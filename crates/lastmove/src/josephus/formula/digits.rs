//! Jumps without division. Written in the base that a jump divides by, the quotient is the
//! countdown less its last digit, so a jump adds each digit to the one below it.
//!
//! A jump costs an addition for each digit. The twin is one division for each jump.

use std::hint::select_unpredictable;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRemAssign};

use crate::Result;
use crate::base::budget::Meter;

/// Under this step, changing base costs more than the few jumps that it would serve.
pub(super) const LEAST_STEP: u64 = 256;
/// Two digits and a carry must fit a word.
const MOST_STEP: u64 = 1 << 62;
/// A jump touches every digit, so past this many it pays to batch jumps instead.
const MOST_DIGITS: usize = 64;
/// The most jumps between two ticks of the meter.
const RUN: u64 = 1 << 18;

/// The step as a word, if this is the fastest way to jump from `countdown`.
pub(super) fn suited(countdown: &UBig, step: &UBig) -> Option<u64> {
    let step = u64::try_from(step).ok().filter(|step| (LEAST_STEP..=MOST_STEP).contains(step))?;
    (countdown.bit_len() <= MOST_DIGITS * step.ilog2() as usize).then_some(step)
}

pub(super) fn work_each(countdown: &UBig, step: u64) -> f64 {
    1.3 * countdown.bit_len().div_ceil(step.ilog2() as usize) as f64
}

/// The countdown up to `jumps` jumps earlier.
pub(super) fn earlier(countdown: &UBig, step: u64, jumps: u64, meter: &mut Meter) -> Result<UBig> {
    let base = step - 1;
    let jumps = jumps.min(base).min(RUN);
    let mut digits = to_digits(countdown, base);
    // So few jumps cannot triple e + m − 1. Give a top digit that might overflow one above it.
    if digits.last().is_none_or(|&top| top + 2 > base / 3) {
        digits.push(0);
    }
    meter.tick((jumps + 100) * digits.len() as u64 * 4 / 3)?;
    // With a length that the compiler knows, the digits stay in registers.
    match digits.as_mut_slice() {
        [a, b, c] => [*a, *b, *c] = add_shifted([*a, *b, *c], base, jumps),
        [a, b, c, d] => [*a, *b, *c, *d] = add_shifted([*a, *b, *c, *d], base, jumps),
        [a, b, c, d, e] => [*a, *b, *c, *d, *e] = add_shifted([*a, *b, *c, *d, *e], base, jumps),
        digits => _ = add_shifted(digits, base, jumps),
    }
    Ok(from_digits(&digits, base))
}

#[inline(never)]
fn add_shifted<D: AsMut<[u64]>>(mut number: D, base: u64, jumps: u64) -> D {
    let digits = number.as_mut();
    let top = digits.len() - 1;
    for _ in 0..jumps {
        let mut carry = 1;
        for place in 0..top {
            let sum = digits[place] + digits[place + 1] + carry;
            let (reduced, fits) = sum.overflowing_sub(base);
            digits[place] = select_unpredictable(fits, sum, reduced);
            carry = u64::from(!fits);
        }
        digits[top] += carry;
    }
    number
}

/// The countdown some jumps later, or where its speaker leaves. It falls by half at most.
pub(super) fn later(countdown: &UBig, step: u64, meter: &mut Meter) -> Result<UBig> {
    let mut digits = to_digits(countdown, step);
    let (top, mut jumps) = (digits.len() - 1, 0);
    while digits[0] != 0 && jumps < (step / 2).min(RUN) {
        let mut borrow = 1;
        for place in 0..top {
            let (difference, short) = digits[place].overflowing_sub(digits[place + 1] + borrow);
            digits[place] = select_unpredictable(short, difference.wrapping_add(step), difference);
            borrow = u64::from(short);
        }
        digits[top] -= borrow;
        jumps += 1;
    }
    meter.tick((jumps + 100) * digits.len() as u64 * 4 / 3)?;
    Ok(from_digits(&digits, step))
}

/// The least significant first.
fn to_digits(number: &UBig, base: u64) -> Vec<u64> {
    let mut rest = number.clone();
    std::iter::from_fn(|| (!rest.is_zero()).then(|| rest.div_rem_assign(base))).collect()
}

fn from_digits(digits: &[u64], base: u64) -> UBig {
    digits.iter().rev().fold(UBig::ZERO, |number, &digit| number * base + digit)
}
