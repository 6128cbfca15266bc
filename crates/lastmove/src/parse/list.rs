//! Comma-separated numbers and ranges.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;

use super::number;
use crate::limits::input::LIST_LENGTH;
use crate::text::quoted;
use crate::{Control, Error, Int, Result};

/// Reads a LIST: [numbers](number) and ranges `a..b`, with commas between them and perhaps
/// brackets around them. A range includes both ends. `argument` names the list in errors.
///
/// ```
/// assert_eq!(lastmove::parse::list("--nth", "1..3, 2^3")?, [1, 2, 3, 8]);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn list(argument: &str, text: &str) -> Result<Vec<Int>> {
    let inner = [('[', ']'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close));
    let control = Control::new();
    let mut ranges = Vec::new();
    let (mut length, mut bytes) = (0_u64, 0_u128);
    for item in inner.unwrap_or(text).split(',') {
        let (first, last) = range(argument, item)?.into_inner();
        let count = (&last - &first + 1).to_u64().unwrap_or(u64::MAX);
        length = length.saturating_add(count);
        if length > LIST_LENGTH.value() {
            let problem = format!("{argument}: {} holds too many numbers", quoted(text));
            return Err(Error::limit(LIST_LENGTH, problem, "use a shorter range"));
        }
        bytes += u128::from(count) * (first.0.bit_len().max(last.0.bit_len()) / 8) as u128;
        control.check_memory(argument, bytes)?;
        ranges.push((first, count));
    }
    let mut numbers = control.with_capacity(argument, length)?;
    for (first, count) in ranges {
        numbers.extend((0..count).map(|offset| &first + offset));
    }
    Ok(numbers)
}

/// Reads `a..b`, or one number as the range that holds only it, without writing it out.
pub fn range(argument: &str, text: &str) -> Result<RangeInclusive<Int>> {
    let Some((first, last)) = text.split_once("..") else {
        return number(argument, text).map(|only| only.clone()..=only);
    };
    let range = number(argument, first)?..=number(argument, last)?;
    if range.is_empty() {
        let problem = format!("the range {} is empty; write its smaller end first", quoted(text));
        return Err(Error::invalid(argument, problem));
    }
    Ok(range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends() {
        assert_eq!(list("L", "[3, -1..1, 7..7]").unwrap(), [3, -1, 0, 1, 7]);
    }

    #[test]
    fn nothing_is_dropped_in_silence() {
        for text in ["", "1,,2", "1,", "3..1", "1..2..3", "1...3", "[1,2"] {
            assert!(matches!(list("L", text), Err(Error::Invalid { .. })), "{text}");
        }
    }

    #[test]
    fn long_ranges_are_refused_before_they_are_written_out() {
        for text in ["1..1e30", "1..2e7,1", "1e99999..1e99999+1e7"] {
            assert!(matches!(list("L", text), Err(Error::Limit { .. })), "{text}");
        }
    }
}
