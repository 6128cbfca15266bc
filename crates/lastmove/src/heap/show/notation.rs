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

impl Notation {
    /// The heap that `text` moves in, and the heaps it leaves: ascending, without zeros.
    pub(super) fn read(self, text: &str, heaps: &[Int]) -> Result<(Int, Vec<Int>)> {
        let number = |word: &str| {
            parse::number("move", word.trim()).map_err(|error| match error {
                Error::Invalid { .. } => self.unreadable(text, heaps),
                other => other,
            })
        };
        let heap = |word: &str| match heaps {
            [only] if word.trim().is_empty() => Ok(only.clone()),
            _ => number(word),
        };
        if let Some((from, to)) = text.split_once("->").or_else(|| text.split_once('→')) {
            let words = to.split(|c: char| c == ',' || c.is_whitespace());
            let mut to =
                words.filter(|word| !word.is_empty()).map(number).collect::<Result<Vec<_>>>()?;
            to.retain(|heap| *heap != 0);
            to.sort();
            return Ok((heap(from)?, to));
        }
        if self == Self::Arrow {
            return Err(self.unreadable(text, heaps));
        }
        let (from, amount) = text.split_once([':', '：']).unwrap_or(("", text));
        let from = heap(from)?;
        let left = &from - number(amount)?;
        Ok((from, [left].into_iter().filter(|left| *left != 0).collect()))
    }

    /// The move as it is typed, and as it is described.
    pub(super) fn write(self, from: &Int, to: &[Int], heaps: &[Int]) -> (String, String) {
        match (self, to) {
            (Self::Amount, [left]) => {
                let amount = from - left;
                let description = format!("{} - {} = {}", brief(from), brief(&amount), brief(left));
                let heap = if heaps.len() == 1 { String::new() } else { format!("{from}: ") };
                (format!("{heap}{amount}"), description)
            }
            _ => {
                let text = format!("{from} -> {}", leftovers(to));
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

/// What stands after the arrow.
pub(super) fn leftovers(to: &[Int]) -> String {
    if to.is_empty() { "0".into() } else { joined(to, " ") }
}
