//! Comma-separated numbers and ranges.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;

use super::characters::{FIXED_SPACES, fold, is_invisible, without_label};
use super::number::number;
use crate::base::budget::Budget;
use crate::base::limits::input::LIST_LENGTH;
use crate::base::text::quoted;
use crate::{Control, Error, Int, Result};

pub(crate) const NUMBERS: &str = "the list of numbers";

/// Reads a LIST: [numbers](number) and ranges `a..b`, with commas between them and perhaps
/// brackets around them. A range includes both ends. `argument` names the list in errors.
///
/// ```
/// assert_eq!(lastmove::parse::list("LIST", "1..3, 2^3")?, [1, 2, 3, 8]);
/// # Ok::<(), lastmove::Error>(())
/// ```
///
/// # Errors
/// [`Error::Invalid`] if the text is not such a list, and [`Error::Limit`] if it is too long.
pub fn list(argument: &str, text: &str) -> Result<Vec<Int>> {
    list_on(argument, text, &Control::new().budget())
}

pub(crate) fn list_on(argument: &str, text: &str, budget: &Budget) -> Result<Vec<Int>> {
    let folded = folded(text);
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
/// use lastmove::parse::values;
///
/// assert_eq!(values("VALUE", "4 10, 5 1..2 1e3")?, [4, 10, 5, 1, 2, 1000]);
/// assert_eq!(values("VALUE", "piles = [3,2,7]")?, [3, 2, 7]);
/// assert!(values("VALUE", "1,000 2,500").is_err());
/// # Ok::<(), lastmove::Error>(())
/// ```
///
/// # Errors
/// Those of [`list`]. What could be one number or several, such as `1 000`, is invalid.
pub fn values(argument: &str, text: &str) -> Result<Vec<Int>> {
    values_on(argument, text, &Control::new().budget())
}

pub(crate) fn values_on(argument: &str, text: &str, budget: &Budget) -> Result<Vec<Int>> {
    let folded = folded(text);
    let round = folded.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let inner = unbracketed(&folded).or(round.filter(|inner| !inner.contains(['(', ')'])));
    let unwrapped = inner.unwrap_or(&folded);
    refuse_spaced_number(argument, unwrapped)?;
    let words = unwrapped.split(|c: char| c.is_whitespace() || c == ';');
    let words = words.map(|word| word.strip_suffix(',').unwrap_or(word));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    for word in &words {
        let mut groups = word.split(',');
        let is_one_number = groups.next().is_some_and(can_lead) && groups.clone().all(is_group);
        // Where spaces already separate, a comma before three digits is likely there to group.
        let grouped =
            |group| is_padded_group(group) || (is_one_number || words.len() > 1) && is_group(group);
        if inner.is_none() && groups.any(grouped) {
            return Err(ambiguous(argument, word));
        }
    }
    expand(argument, text, words.iter().flat_map(|word| word.split(',')), budget)
}

/// The text in ASCII, without a label before it or a semicolon after it.
fn folded(text: &str) -> String {
    let folded: String =
        without_label(text).chars().filter(|&c| !is_invisible(c)).map(fold).collect();
    folded.trim().trim_end_matches(';').into()
}

/// Refuses `1 000 000` and `10^18 +1`, each of which may be one number or several.
fn refuse_spaced_number(argument: &str, text: &str) -> Result<()> {
    let words = || text.split_inclusive(char::is_whitespace).filter(|word| word.trim() != "");
    // In `+4 +5` and `-4 +5` every number has a sign.
    let mut uses_signs = false;
    for (word, next) in words().zip(words().skip(1)) {
        let before = word.trim().rsplit([',', ';']).next().unwrap_or("");
        let after = next.trim().split([',', ';']).next().unwrap_or("");
        uses_signs |= before.starts_with(['+', '-']);
        let is_fixed_space = word.ends_with(FIXED_SPACES);
        let leads = can_lead(before) && !before.starts_with('0') && !word.ends_with(['\r', '\n']);
        let groups = leads && (is_padded_group(after) || is_fixed_space && is_group(after));
        if !before.is_empty() && (groups || after.starts_with('+') && !uses_signs) {
            let pair = quoted(&format!("{before} {after}"));
            let advice = "write one without spaces, or put a comma between two";
            return Err(Error::invalid(
                argument,
                format!("{pair} may be one number or two; {advice}"),
            ));
        }
    }
    Ok(())
}

/// Whether it is short enough to be the first group of a number such as `12,000`.
fn can_lead(item: &str) -> bool {
    item.trim_start_matches('-').len() <= 3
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

/// Whether it is like `050`, which nobody writes as a number of its own.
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
    let mut length = 0_u64;
    for item in items {
        let (first, last) = range(argument, item)?.into_inner();
        let count = (&last - &first + 1).to_u64().unwrap_or(u64::MAX);
        length = length.saturating_add(count);
        if length > LIST_LENGTH.value() {
            let problem = format!("{argument}: {} holds too many numbers", quoted(text));
            return Err(Error::limit(LIST_LENGTH, problem, "use a shorter range"));
        }
        budget
            .hold(NUMBERS, u128::from(count) * spilled_bytes(&first).max(spilled_bytes(&last)))?;
        ranges.push((first, count));
    }
    let mut numbers = budget.allocate(NUMBERS, length)?;
    for (first, count) in ranges {
        numbers.extend((0..count).map(|offset| &first + offset));
    }
    Ok(numbers)
}

/// The memory that a number needs beyond its place in a list.
pub(crate) fn spilled_bytes(number: &Int) -> u128 {
    Some(number.0.bit_len() as u128).filter(|&bits| bits > 128).map_or(0, |bits| bits.div_ceil(8))
}

/// Reads `a..b`, or one number as the range that holds only it, without writing it out.
///
/// # Errors
/// Those of [`number`], and [`Error::Invalid`] if the range is empty.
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
