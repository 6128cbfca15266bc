//! Comma-separated numbers and ranges.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;

use super::characters::fold;
use super::number;
use crate::base::budget::Budget;
use crate::base::limits::input::LIST_LENGTH;
use crate::base::text::quoted;
use crate::{Control, Error, Int, Result};

/// Reads a LIST: [numbers](number) and ranges `a..b`, with commas between them and perhaps
/// brackets around them. A range includes both ends. `argument` names the list in errors.
///
/// ```
/// assert_eq!(lastmove::parse::list("--nth", "1..3, 2^3")?, [1, 2, 3, 8]);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn list(argument: &str, text: &str) -> Result<Vec<Int>> {
    list_on(argument, text, &Control::new().budget())
}

pub(crate) fn list_on(argument: &str, text: &str, budget: &Budget) -> Result<Vec<Int>> {
    let folded: String = text.chars().map(fold).collect();
    let items: Vec<_> = unbracketed(&folded).unwrap_or(&folded).split(',').collect();
    if unbracketed(&folded).is_none() && items.iter().skip(1).any(|item| is_padded_group(item)) {
        return Err(ambiguous(argument, text));
    }
    expand(argument, text, items, budget)
}

/// Reads numbers that were typed or pasted in one go: as a [`list`], but spaces and semicolons
/// separate too, so there are none inside a number. No text at all is no numbers.
///
/// ```
/// assert_eq!(lastmove::parse::values("VALUE", "4 10, 5 1..2 1e3")?, [4, 10, 5, 1, 2, 1000]);
/// assert!(lastmove::parse::values("VALUE", "1,000 2,500").is_err());
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn values(argument: &str, text: &str) -> Result<Vec<Int>> {
    values_on(argument, text, &Control::new().budget())
}

pub(crate) fn values_on(argument: &str, text: &str, budget: &Budget) -> Result<Vec<Int>> {
    let folded: String = text.chars().map(fold).collect();
    let round = folded.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let inner = unbracketed(&folded).or(round.filter(|inner| !inner.contains(['(', ')'])));
    let words = inner.unwrap_or(&folded).split(|c: char| c.is_whitespace() || c == ';');
    let words: Vec<_> = words.map(|word| word.strip_suffix(',').unwrap_or(word)).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    for word in &words {
        let mut groups = word.split(',');
        let can_lead = groups.next().is_some_and(|lead| lead.trim_start_matches('-').len() <= 3);
        let is_one_number = can_lead && groups.clone().all(is_group);
        // Where spaces already separate, a comma before three digits is likely there to group.
        let grouped =
            |group| is_padded_group(group) || (is_one_number || words.len() > 1) && is_group(group);
        if inner.is_none() && groups.any(grouped) {
            return Err(ambiguous(argument, word));
        }
    }
    expand(argument, text, words.iter().flat_map(|word| word.split(',')), budget)
}

fn unbracketed(text: &str) -> Option<&str> {
    let brackets = [('[', ']'), ('{', '}')];
    brackets
        .into_iter()
        .find_map(|(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close))
}

fn is_group(item: &str) -> bool {
    item.len() == 3 && item.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_padded_group(item: &str) -> bool {
    is_group(item) && item.starts_with('0')
}

fn ambiguous(argument: &str, text: &str) -> Error {
    let advice = "write thousands as 1000 or 1_000, or put a list in [brackets]";
    Error::invalid(argument, format!("the commas in {} are ambiguous; {advice}", quoted(text)))
}

fn expand<'a>(
    argument: &str,
    text: &str,
    items: impl IntoIterator<Item = &'a str>,
    budget: &Budget,
) -> Result<Vec<Int>> {
    let mut ranges = Vec::new();
    let (mut length, mut bytes) = (0_u64, 0_u128);
    for item in items {
        let (first, last) = range(argument, item)?.into_inner();
        let count = (&last - &first + 1).to_u64().unwrap_or(u64::MAX);
        length = length.saturating_add(count);
        if length > LIST_LENGTH.value() {
            let problem = format!("{argument}: {} holds too many numbers", quoted(text));
            return Err(Error::limit(LIST_LENGTH, problem, "use a shorter range"));
        }
        bytes += u128::from(count) * (first.0.bit_len().max(last.0.bit_len()) / 8) as u128;
        budget.check_memory(argument, bytes)?;
        ranges.push((first, count));
    }
    budget.hold(argument, bytes)?;
    let mut numbers = budget.allocate(argument, length)?;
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
    fn pasted_values_are_read_as_meant() {
        for text in
            ["4 100 -5", "[4,100,-5]", "(4, 100, −5)", "４，１００，－５", "4;100;-5;", "4,100,-5"]
        {
            assert_eq!(values("V", text).unwrap(), [4, 100, -5], "{text}");
        }
        assert_eq!(values("V", "(1+2)*(3+4)").unwrap(), [21]);
        for text in ["1,000", "1,500", "1,500 7", "1,,2", "[1 2", "1 - 2"] {
            assert!(values("V", text).is_err(), "{text}");
        }
    }

    #[test]
    fn nothing_is_dropped_in_silence() {
        for text in ["", "1,,2", "1,", "3..1", "1..2..3", "1...3", "[1,2", "1,000"] {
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
