//! Octal codes, such as 0.77 for Kayles.

use std::fmt;
use std::sync::Arc;

use crate::base::text::quoted;
use crate::heap::options::GAME;
use crate::heap::period::least::Period;
use crate::{Error, Result};

/// Digit k says what taking k counters may leave: it is the sum of 1 for no heap, 2 for one heap
/// and 4 for two heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    /// From the digit before the point, with no trailing zero after it.
    pub(super) digits: Arc<[u8]>,
}

impl Code {
    /// Whether `text` is meant as a code, though it may be a wrong one.
    pub(crate) fn looks_like(text: &str) -> bool {
        let numeric = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        text.trim().split_once('.').is_some_and(|(before, after)| numeric(before) && numeric(after))
    }

    /// Reads `0.77`, `.137` or `4.7`.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let refuse = |problem: &str| {
            Error::invalid(GAME, format!("{} is not an octal code: {problem}", quoted(text)))
        };
        let (before, after) = text.trim().split_once('.').unwrap_or_default();
        if before.is_empty() && after.is_empty() {
            return Err(refuse("write a point and digits from 0 to 7, as in 0.77"));
        }
        let mut digits = match before {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => return Err(refuse("only 0 or 4 may stand before the point")),
        };
        for digit in after.trim_end_matches('0').chars() {
            let digit = digit.to_digit(8).ok_or_else(|| refuse("its digits go from 0 to 7"))?;
            digits.push(digit as u8);
        }
        Ok(Self { digits: digits.into() })
    }

    pub(crate) fn most_taken(&self) -> usize {
        self.digits.len() - 1
    }

    /// Whether taking `amount` may leave exactly `heaps` heaps.
    pub(crate) fn leaves(&self, amount: usize, heaps: usize) -> bool {
        heaps <= 2 && self.digits.get(amount).is_some_and(|digit| digit >> heaps & 1 == 1)
    }

    pub(crate) fn splits(&self) -> bool {
        self.digits.iter().any(|digit| digit & 4 != 0)
    }

    /// How many heaps, from 0, must follow `period` to prove it for all.
    pub(crate) fn proof_length(&self, period: Period) -> u64 {
        period.proof_length(self.most_taken() as u64)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.digits[0])?;
        match &self.digits[1..] {
            [] => f.write_str("0"),
            digits => digits.iter().try_for_each(|digit| write!(f, "{digit}")),
        }
    }
}
