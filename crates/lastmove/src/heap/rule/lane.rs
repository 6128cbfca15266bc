//! The two widths of number that compiled rules run on, and operations on whole columns of them.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::lang::arithmetic::Op;

/// `i128` defines the language. `i64` is faster, and gives way to it on any fault.
pub(super) trait Lane:
    Copy
    + Ord
    + Debug
    + From<u32>
    + From<bool>
    + Into<i128>
    + TryFrom<i128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const ZERO: Self;
    /// Keeps the low bits, for a value that is known to fit.
    fn truncate(value: i128) -> Self;
    /// Whether it is from 0 to `end` − 1, in one comparison. `end` is not negative.
    fn is_below(self, end: Self) -> bool;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn overflowing_mul(self, other: Self) -> (Self, bool);
    fn shift_right(self, bits: Self) -> Self;
}

macro_rules! lanes {
    ($($lane:ident)*) => {$(
        impl Lane for $lane {
            const ZERO: Self = 0;

            #[inline(always)]
            fn truncate(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn is_below(self, end: Self) -> bool {
                self.cast_unsigned() < end.cast_unsigned()
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn overflowing_mul(self, other: Self) -> (Self, bool) {
                self.overflowing_mul(other)
            }

            #[inline(always)]
            fn shift_right(self, bits: Self) -> Self {
                self >> bits.clamp(0, Self::from(Self::BITS - 1))
            }
        }
    )*};
}
lanes!(i64 i128);

/// Applies `op` to each row. Returns whether some row may have no result, or none that fits.
#[inline(always)]
pub(super) fn apply<L: Lane>(op: Op, left: &[L], right: &[L], out: &mut [L]) -> bool {
    let exact = |a: L, b: L| match op.apply(a.into(), b.into()).map(L::try_from) {
        Ok(Ok(value)) => (value, L::ZERO),
        _ => (L::ZERO, L::truncate(-1)),
    };
    // Division of 32 bits is several times faster than of 64 or 128.
    let small = |a: L, b: L| {
        Some((u32::try_from(a.into()).ok()?, u32::try_from(b.into()).ok().filter(|&b| b > 0)?))
    };
    macro_rules! rows {
        (|$a:ident, $b:ident| $result:expr) => {
            rows!(checked | $a, $b | (L::from($result), L::ZERO))
        };
        // The second value is negative on a fault: a sign bit vectorises, where a branch does not.
        (checked |$a:ident, $b:ident| $result:expr) => {{
            let mut faults = L::ZERO;
            for ((out, &$a), &$b) in out.iter_mut().zip(left).zip(right) {
                let (value, fault) = $result;
                (*out, faults) = (value, faults | fault);
            }
            faults < L::ZERO
        }};
    }
    match op {
        Op::Add => rows!(
            checked | a,
            b | {
                let sum = a.wrapping_add(b);
                (sum, (a ^ sum) & (b ^ sum))
            }
        ),
        Op::Subtract => rows!(
            checked | a,
            b | {
                let difference = a.wrapping_sub(b);
                (difference, (a ^ b) & (a ^ difference))
            }
        ),
        Op::Multiply => rows!(
            checked | a,
            b | {
                let (product, overflowed) = a.overflowing_mul(b);
                (product, L::ZERO.wrapping_sub(overflowed.into()))
            }
        ),
        Op::Divide => rows!(
            checked | a,
            b | match small(a, b) {
                Some((a, b)) => (L::from(a / b), L::ZERO),
                None => exact(a, b),
            }
        ),
        Op::Remainder => rows!(
            checked | a,
            b | match small(a, b) {
                Some((a, b)) => (L::from(a % b), L::ZERO),
                None => exact(a, b),
            }
        ),
        Op::ShiftRight => rows!(checked | a, b | (a.shift_right(b), b)),
        Op::BitAnd => rows!(|a, b| a & b),
        Op::BitOr => rows!(|a, b| a | b),
        Op::Xor => rows!(|a, b| a ^ b),
        Op::Less => rows!(|a, b| a < b),
        Op::AtMost => rows!(|a, b| a <= b),
        Op::Greater => rows!(|a, b| a > b),
        Op::AtLeast => rows!(|a, b| a >= b),
        Op::Equal => rows!(|a, b| a == b),
        Op::Unequal => rows!(|a, b| a != b),
        Op::Min => rows!(|a, b| a.min(b)),
        Op::Max => rows!(|a, b| a.max(b)),
        _ => rows!(checked | a, b | exact(a, b)),
    }
}
