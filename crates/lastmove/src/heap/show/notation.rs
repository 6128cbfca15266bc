//! How a move in a heap game is written.

use crate::base::text::{brief, joined, quoted};
use crate::{Error, Int, Result, parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// `4`, or `12: 4` among several numbers. The arrow is read too.
    Amount,
    /// `7 -> 2 3`.
    Arrow,
}

/// A move as it was typed, which may yet be illegal.
pub(super) struct Typed {
    pub(super) from: Int,
    /// Ascending, without zeros.
    pub(super) to: Vec<Int>,
    /// Which heap, from 1, if the text ends as in `5 -> 1 (heap 3)`.
    pub(super) place: Option<usize>,
}

impl Notation {
    /// Reads a move as it is typed, described, or typeset on the page.
    pub(super) fn read(self, text: &str, heaps: &[Int]) -> Result<Typed> {
        let unreadable = || self.unreadable(text, heaps);
        let number = |word: &str| {
            parse::number("move", word.trim()).map_err(|error| match error {
                Error::Invalid { .. } => unreadable(),
                other => other,
            })
        };
        let heap = |word: &str| match heaps {
            [only] if word.trim().is_empty() => Ok(only.clone()),
            _ => number(word),
        };
        let (text, place) = match text.strip_suffix(')').and_then(|it| it.split_once("(heap ")) {
            Some((text, place)) => (text, Some(place.parse().map_err(|_| unreadable())?)),
            None => (text, None),
        };
        let text = text.replace('→', "->").replace('−', "-");
        let (from, mut to) = if let Some((from, to)) = text.split_once("->") {
            // The 000 of 5,000 is no heap.
            let left = |word: &str| match word.as_bytes() {
                [b'0', b'0'..=b'9', b'0'..=b'9'] => Err(unreadable()),
                _ => number(word),
            };
            (heap(from)?, heaps_in(to).map(left).collect::<Result<_>>()?)
        } else if self == Self::Arrow {
            return Err(unreadable());
        } else if let Some((difference, left)) = text.split_once('=') {
            let (from, amount) = difference.rsplit_once('-').ok_or_else(unreadable)?;
            let (from, amount, left) = (heap(from)?, number(amount)?, number(left)?);
            if &from - &amount != left {
                let [from, amount, left] = [from, amount, left].map(brief);
                return Err(Error::invalid("move", format!("{from} - {amount} is not {left}")));
            }
            (from, vec![left])
        } else {
            let (from, amount) = text.split_once([':', '：']).unwrap_or(("", &text));
            let from = heap(from)?;
            let left = &from - number(amount)?;
            (from, vec![left])
        };
        to.retain(|heap| *heap != 0);
        to.sort();
        Ok(Typed { from, to, place })
    }

    /// The move in `heaps[index]` as it is typed, and as it is described.
    pub(super) fn write(self, index: usize, to: &[Int], heaps: &[Int]) -> (String, String) {
        let from = &heaps[index];
        // A size alone means the first heap of that size.
        let is_first = !heaps[..index].contains(from);
        let place = if is_first { String::new() } else { format!(" (heap {})", index + 1) };
        match (self, to) {
            (Self::Amount, [left]) => {
                let amount = from - left;
                let difference = format!("{} - {} = {}", brief(from), brief(&amount), brief(left));
                let heap = if heaps.len() == 1 { String::new() } else { format!("{from}: ") };
                (format!("{heap}{amount}{place}"), difference + &place)
            }
            _ => {
                let text = format!("{from} -> {}{place}", leftovers(to));
                (text.clone(), text)
            }
        }
    }

    pub(super) fn instruction(self, heaps: &[Int]) -> &'static str {
        match (self, heaps.len()) {
            (Self::Amount, 1) => "the amount to subtract",
            (Self::Amount, _) => "a number and the amount to subtract from it, as in '12: 4'",
            (Self::Arrow, _) => {
                "a heap and what it becomes, as in '7 -> 5', '7 -> 2 3' or '2 -> 0'"
            }
        }
    }

    fn unreadable(self, text: &str, heaps: &[Int]) -> Error {
        let problem = format!("{} is not a move; write {}", quoted(text), self.instruction(heaps));
        Error::invalid("move", problem)
    }
}

/// The words after the arrow. `30+30` is two heaps, while `2^64+1` is arithmetic.
fn heaps_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    let heaps = words.flat_map(|word| {
        let is_split = word.bytes().all(|c| c.is_ascii_digit() || c == b'+');
        word.split(move |c| is_split && c == '+')
    });
    heaps.filter(|heap| !heap.is_empty())
}

/// What stands after the arrow.
pub(super) fn leftovers(to: &[Int]) -> String {
    if to.is_empty() { "0".into() } else { joined(to, " ") }
}
