//! One exact number, perhaps written as arithmetic.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::characters::fold;
use crate::base::limits::input::{DIGITS, NESTING};
use crate::base::text::{brief, quoted};
use crate::{Error, Int, Result};

/// Reads a whole number such as `41`, `-3`, `1_000_000`, `1e18`, `2.5e6`, `10^100` or
/// `3*(2^64+1)`. `argument` names it in errors.
///
/// `^` and `**` are powers, and bind as in Python. Nothing is rounded: `1.5` is an error.
///
/// ```
/// assert_eq!(lastmove::parse::number("N", "2^10 - 2.4e1")?, 1000);
/// # Ok::<(), lastmove::Error>(())
/// ```
///
/// # Errors
/// [`Error::Invalid`] if it is not a whole number, and [`Error::Limit`] if it has too many digits
/// or is nested too deeply.
pub fn number(argument: &str, text: &str) -> Result<Int> {
    if let Ok(small) = text.parse::<i64>() {
        return Ok(small.into());
    }
    let plain = text.chars().map(fold).collect::<String>().replace("**", "^");
    let mut reader = Reader { rest: &plain, depth: 0 };
    let value = reader.sum().and_then(|value| match reader.rest.trim() {
        "" => Ok(Int(value)),
        _ => Err(Fault::Syntax),
    });
    let text = quoted(text);
    value.map_err(|fault| match fault {
        Fault::Syntax => Error::invalid(
            argument,
            format!(
                "{text} is not a number; write a whole number such as 41, 1_000, 1e18 or 2^64+1"
            ),
        ),
        Fault::Fraction => Error::invalid(argument, format!("{text} is not a whole number")),
        Fault::TooLong => {
            Error::limit(DIGITS, format!("{argument}: {text} is too large"), "use a smaller number")
        }
        Fault::TooDeep => {
            Error::limit(NESTING, format!("{argument}: {text} is nested too deeply"), "")
        }
    })
}

/// Reads an upper bound, such as that on threads or work. One past 64 bits is as good as none.
///
/// # Errors
/// [`Error::Invalid`] if it is below 1.
pub fn bound(argument: &str, value: &Int) -> Result<u64> {
    if *value < 1 {
        return Err(Error::invalid(argument, format!("must be 1 or more, not {}", brief(value))));
    }
    Ok(value.to_u64().unwrap_or(u64::MAX))
}

enum Fault {
    Syntax,
    Fraction,
    TooLong,
    TooDeep,
}

type Parsed = std::result::Result<IBig, Fault>;

/// The bits of the largest number of `DIGITS` digits, as 3.321929 is just above log2(10).
const MAX_BITS: usize = (DIGITS.value() * 3_321_929 / 1_000_000) as usize;

struct Reader<'a> {
    rest: &'a str,
    depth: u64,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, symbol: char) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Parsed {
        let mut total = self.product()?;
        loop {
            total = if self.eat('+') {
                bounded(total + self.product()?)?
            } else if self.eat('-') {
                bounded(total - self.product()?)?
            } else {
                return Ok(total);
            };
        }
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.signed()?;
        while self.eat('*') {
            product = bounded(product * self.signed()?)?;
        }
        Ok(product)
    }

    /// All recursion passes through here, so this is where depth is counted.
    fn signed(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > NESTING.value() {
            return Err(Fault::TooDeep);
        }
        let value = if self.eat('-') {
            -self.signed()?
        } else if self.eat('+') {
            self.signed()?
        } else {
            let base = self.atom()?;
            if self.eat('^') { power(base, &self.signed()?)? } else { base }
        };
        self.depth -= 1;
        Ok(value)
    }

    fn atom(&mut self) -> Parsed {
        if self.eat('(') {
            let value = self.sum()?;
            return if self.eat(')') { Ok(value) } else { Err(Fault::Syntax) };
        }
        self.rest = self.rest.trim_start();
        let mut digits = self.digits()?;
        let mut exponent = IBig::ZERO;
        let mut has_point = false;
        if let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            let decimals = self.digits()?;
            exponent -= decimals.len();
            digits += &decimals;
            has_point = true;
        }
        if let Some(rest) = self.rest.strip_prefix(['e', 'E']) {
            self.rest = rest;
            let negative = !self.eat('+') && self.eat('-');
            let written = decimal(&self.digits()?)?;
            exponent += if negative { -written } else { written };
        } else if has_point {
            // `1.000` is a thousand in half of the world, so a point needs an exponent.
            return Err(Fault::Fraction);
        }
        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Ok(IBig::ZERO);
        }
        exponent += digits.len() - significant.len();
        bounded(decimal(significant)? * power(10.into(), &exponent)?)
    }

    fn digits(&mut self) -> std::result::Result<String, Fault> {
        let after: &'a str = self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
        let written = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        if written.split('_').any(str::is_empty) {
            return Err(Fault::Syntax);
        }
        Ok(written.replace('_', ""))
    }
}

fn decimal(digits: &str) -> Parsed {
    if digits.len() as u64 > DIGITS.value() {
        return Err(Fault::TooLong);
    }
    digits.parse::<UBig>().map(IBig::from).map_err(|_| Fault::Syntax)
}

fn bounded(value: IBig) -> Parsed {
    if value.bit_len() > MAX_BITS { Err(Fault::TooLong) } else { Ok(value) }
}

fn power(base: IBig, exponent: &IBig) -> Parsed {
    let exponent = exponent.as_ubig().ok_or(Fault::Fraction)?;
    if exponent.is_zero() {
        return Ok(IBig::ONE);
    }
    if (IBig::NEG_ONE..=IBig::ONE).contains(&base) {
        return Ok(if exponent.bit(0) { base } else { base.sqr().into() });
    }
    // The result has more than (bits − 1) · exponent bits, so `9^9^9` is refused without work.
    match usize::try_from(exponent) {
        Ok(exponent) if exponent.saturating_mul(base.bit_len() - 1) <= MAX_BITS => {
            bounded(base.pow(exponent))
        }
        _ => Err(Fault::TooLong),
    }
}
