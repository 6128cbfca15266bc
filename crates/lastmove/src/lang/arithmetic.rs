//! What each operation means, on 128-bit integers. Nothing wraps.

use dashu_int::ops::Gcd;

use crate::base::divisors::is_prime;

/// An operation on two numbers. Those of one number ignore the second. Truth is 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    BitAnd,
    BitOr,
    ShiftLeft,
    ShiftRight,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Min,
    Max,
    Gcd,
    Xor,
    Abs,
    Isqrt,
    Popcount,
    IsSquare,
    IsPrime,
    IsFibonacci,
    IsDivisorOf,
    IsPowerOf,
    IsDigitOf,
}

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Overflow,
    DivisionByZero,
    NegativeExponent,
    NegativeRoot,
    BaseBelowOne,
    TooLargeToFactor,
}

impl Fault {
    /// Completes "the move …".
    pub(crate) fn predicate(self) -> &'static str {
        match self {
            Self::Overflow => "overflows 128 bits",
            Self::DivisionByZero => "divides by zero",
            Self::NegativeExponent => "has a negative exponent or shift",
            Self::NegativeRoot => "takes the root of a negative number",
            Self::BaseBelowOne => "asks for the powers of a number below 1",
            Self::TooLargeToFactor => "needs the factors of a number of more than 64 bits",
        }
    }
}

impl Op {
    pub(crate) fn apply(self, a: i128, b: i128) -> Result<i128, Fault> {
        let exact = |result: Option<i128>| result.ok_or(Fault::Overflow);
        Ok(match self {
            Self::Add => exact(a.checked_add(b))?,
            Self::Subtract => exact(a.checked_sub(b))?,
            Self::Multiply => exact(a.checked_mul(b))?,
            Self::Divide | Self::Remainder if b == 0 => return Err(Fault::DivisionByZero),
            Self::Divide => exact(a.checked_div(b))? - i128::from(rounds_up(a, b)),
            Self::Remainder => a.wrapping_rem(b) + if rounds_up(a, b) { b } else { 0 },
            Self::Power | Self::ShiftLeft | Self::ShiftRight if b < 0 => {
                return Err(Fault::NegativeExponent);
            }
            // Past 128 only the exponent's parity matters: other bases than 0 and ±1 overflow.
            Self::Power => exact(a.checked_pow(b.min(128 + b % 2) as u32))?,
            Self::ShiftLeft if a == 0 => 0,
            Self::ShiftLeft => exact((b < 128 && (a << b) >> b == a).then(|| a << b))?,
            Self::ShiftRight => a >> b.min(127),
            Self::BitAnd => a & b,
            Self::BitOr => a | b,
            Self::Xor => a ^ b,
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Gcd => exact(gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok())?,
            Self::Abs => exact(a.checked_abs())?,
            Self::Isqrt => a.checked_isqrt().ok_or(Fault::NegativeRoot)?,
            Self::Popcount => a.unsigned_abs().count_ones().into(),
            Self::IsSquare => (a > 0 && a.isqrt().pow(2) == a).into(),
            Self::IsPrime => {
                is_prime(a.max(0).try_into().map_err(|_| Fault::TooLargeToFactor)?).into()
            }
            Self::IsFibonacci => (fibonacci().find(|&member| member >= a) == Some(a)).into(),
            Self::IsDivisorOf => (a > 0 && b > 0 && b % a == 0).into(),
            Self::IsPowerOf => (powers(b)?.find(|&member| member >= a) == Some(a)).into(),
            Self::IsDigitOf => digits(b).any(|digit| digit == a).into(),
        })
    }

    /// About the nanoseconds that it takes in a batch.
    pub(crate) fn work(self) -> u64 {
        match self {
            Self::Multiply | Self::ShiftRight => 2,
            Self::Divide | Self::Remainder => 10,
            Self::ShiftLeft | Self::Abs | Self::Popcount => 8,
            Self::Power | Self::Isqrt | Self::IsSquare | Self::IsDivisorOf => 30,
            Self::Gcd | Self::IsPrime | Self::IsFibonacci | Self::IsPowerOf | Self::IsDigitOf => {
                150
            }
            _ => 1,
        }
    }
}

/// Whether Rust's a / b, which rounds toward zero, is one more than Python's.
fn rounds_up(a: i128, b: i128) -> bool {
    (a < 0) != (b < 0) && a.wrapping_rem(b) != 0
}

pub(crate) fn gcd(a: u128, b: u128) -> u128 {
    if a == 0 { b } else { a.gcd(b) }
}

/// 1, 2, 3, 5, 8 and so on, while they fit.
pub(crate) fn fibonacci() -> impl Iterator<Item = i128> {
    let next = |&(before, last): &(i128, i128)| Some((last, last.checked_add(before)?));
    std::iter::successors(Some((1, 1)), next).map(|(_, last)| last)
}

/// The distinct powers of `base` from 1, while they fit.
pub(crate) fn powers(base: i128) -> Result<impl Iterator<Item = i128>, Fault> {
    if base < 1 {
        return Err(Fault::BaseBelowOne);
    }
    Ok(std::iter::successors(Some(1), move |&power| base.checked_mul(power).filter(|_| base > 1)))
}

/// The distinct decimal digits of `number`, ascending.
pub(crate) fn digits(number: i128) -> impl Iterator<Item = i128> {
    let (mut rest, mut present) = (number.unsigned_abs(), u16::from(number == 0));
    while rest > 0 {
        // Division of 128 bits is a slow call.
        let tenth = u64::try_from(rest).map_or_else(|_| rest / 10, |small| (small / 10).into());
        present |= 1 << (rest - 10 * tenth);
        rest = tenth;
    }
    (0..10).filter(move |digit| present >> digit & 1 == 1)
}
