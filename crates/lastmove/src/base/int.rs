//! Integers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::str::FromStr;

use dashu_int::ops::DivRemEuclid;
use dashu_int::{IBig, UBig};

use crate::{Error, Result};

/// An exact integer of any size. Values of up to 128 bits need no allocation.
///
/// It converts from, and compares with, every primitive integer, and parses from the
/// expressions of [`parse::number`](crate::parse::number).
///
/// ```
/// use lastmove::Int;
///
/// let n: Int = "2^64+1".parse()?;
/// assert_eq!(n.to_string(), "18446744073709551617");
/// assert_eq!(n.to_u64(), None);
/// assert_eq!(n - Int::from(2), u64::MAX);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Int(pub(crate) IBig);

impl Int {
    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The value, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        i64::try_from(&self.0).ok()
    }

    /// The value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        i128::try_from(&self.0).ok()
    }

    /// The quotient and the remainder from 0 to |`divisor`| − 1, or `None` if `divisor` is 0.
    pub fn div_rem_euclid(&self, divisor: &Int) -> Option<(Int, Int)> {
        (!divisor.0.is_zero()).then(|| {
            let (quotient, remainder) = (&self.0).div_rem_euclid(&divisor.0);
            (Self(quotient), Self::from_unsigned(remainder))
        })
    }

    /// Reads two's complement bytes, the least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(IBig::from_le_bytes(bytes))
    }

    /// Two's complement bytes, the least significant first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }

    // Not `From` impls: those would put the dependency's types in the public interface.
    pub(crate) fn from_unsigned(value: UBig) -> Self {
        Self(value.into())
    }

    pub(crate) fn to_unsigned(&self) -> Option<UBig> {
        self.0.as_ubig().cloned()
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Int {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        crate::parse::number("number", text)
    }
}

impl From<&Int> for Int {
    fn from(value: &Int) -> Self {
        value.clone()
    }
}

impl Neg for Int {
    type Output = Int;

    fn neg(self) -> Int {
        Self(-self.0)
    }
}

macro_rules! primitives {
    ($($primitive:ty)*) => {$(
        impl From<$primitive> for Int {
            fn from(value: $primitive) -> Self {
                Self(value.into())
            }
        }

        impl PartialEq<$primitive> for Int {
            fn eq(&self, other: &$primitive) -> bool {
                self.0 == IBig::from(*other)
            }
        }

        impl PartialOrd<$primitive> for Int {
            fn partial_cmp(&self, other: &$primitive) -> Option<Ordering> {
                Some(self.0.cmp(&IBig::from(*other)))
            }
        }
    )*};
}
primitives!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Int>> $operator<T> for Int {
            type Output = Int;

            fn $method(self, other: T) -> Int {
                Int(self.0.$method(other.into().0))
            }
        }

        impl<T: Into<Int>> $operator<T> for &Int {
            type Output = Int;

            fn $method(self, other: T) -> Int {
                Int((&self.0).$method(other.into().0))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul);
