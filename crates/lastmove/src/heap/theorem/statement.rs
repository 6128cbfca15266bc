//! What each theorem says, and why it holds, in words.

use super::{Theorem, period};
use crate::heap::PatternOf;
use crate::heap::period::least::Repeat;

impl Theorem {
    /// The pattern in words, and its least period if it has one.
    pub(in crate::heap) fn pattern(self, of: PatternOf, misere: bool) -> (String, Option<Repeat>) {
        let repeat = |period: u128, preperiod, saltus| {
            Some(Repeat { period: period.into(), preperiod, saltus })
        };
        let (losing, outcomes) = match (self, misere) {
            (Self::Nim | Self::Lasker, false) => ("only on 0".to_owned(), repeat(1, 1, 0)),
            (Self::Nim | Self::Lasker, true) => ("only on 1".to_owned(), repeat(1, 2, 0)),
            (Self::Divisor, false) => ("exactly on odd n, and on 0".to_owned(), repeat(2, 1, 0)),
            (Self::Divisor, true) => {
                ("exactly on 2 and on odd n from 5".to_owned(), repeat(2, 4, 0))
            }
            (Self::Interval { least, most }, _) => {
                let (period, first) = (period(least, most), if misere { least.into() } else { 0 });
                let residues = match least {
                    1 => first.to_string(),
                    _ => format!("from {first} to {}", first + u128::from(least) - 1),
                };
                (format!("exactly when n mod {period} is {residues}"), repeat(period, 0, 0))
            }
        };
        let losing = format!("the first player loses {losing}");
        if of == PatternOf::Outcome {
            return (losing, outcomes);
        }
        let (formula, repeat) = match self {
            Self::Nim => ("G(n) = n".to_owned(), repeat(1, 0, 1)),
            Self::Lasker => (
                "G(n) = n, except that 4k + 3 and 4k + 4 change places".to_owned(),
                repeat(4, 1, 4),
            ),
            Self::Divisor => ("G(n) is the number of factors 2 in n".to_owned(), None),
            Self::Interval { least: 1, most } => {
                (format!("G(n) = n mod {}", period(1, most)), outcomes)
            }
            Self::Interval { least, most } => (
                format!("G(n) = (n mod {}) / {least}, rounded down", period(least, most)),
                outcomes,
            ),
        };
        (format!("{formula}; {losing}"), repeat)
    }

    /// The proof in brief.
    pub(in crate::heap) fn reason(self, misere: bool) -> String {
        match (self, misere) {
            (Self::Nim, false) => "A heap of n can become every smaller heap and no other, so by \
                induction the least value that no move reaches is n."
                .to_owned(),
            (Self::Nim, true) => "Whoever faces a single counter must take it and loses, and from \
                any larger heap one can leave a single counter."
                .to_owned(),
            (Self::Lasker, _) => "Taking counters reaches the value of every smaller heap. A split \
                of 4k + 3 into 1 and 4k + 2 also reaches the value 4k + 3, so that heap gets 4k + 4 \
                and leaves 4k + 3 to the next. The last two bits show that no split keeps a heap's \
                own value."
                .to_owned(),
            (Self::Divisor, false) => "Every divisor of an odd number is odd, so every move from \
                an odd number leaves an even one. From an even number, subtracting 1 leaves an odd \
                one. So a player who starts on an even number can always hand back an odd one, and \
                the opponent ends on 1, which has no move. Likewise, if n has g factors 2, \
                subtracting 2^t leaves t of them for each t below g, and no move leaves exactly g: \
                the Grundy value is g."
                .to_owned(),
            (Self::Divisor, true) => "From 2 the only move leaves 1, where the opponent cannot move \
                and wins; 3 and 4 can move to 2. An odd number from 5 on has only odd divisors, so \
                it moves only to even numbers above 2, and an even number from 6 on moves to an odd \
                one by subtracting 1."
                .to_owned(),
            (Self::Interval { least, most }, _) => {
                let period = period(least, most);
                let ending = if misere {
                    format!("The heaps below {least} have no move and are won, so the next {least} are lost.")
                } else {
                    format!(
                        "Within one period, a heap reaches every earlier run of {least} and never \
                         the place of its own run, so the runs have the values 0, 1, 2 and so on."
                    )
                };
                format!(
                    "Whatever amount from {least} to {most} one player takes, the other can make it \
                     up to {period}, so the game repeats with that period. {ending}"
                )
            }
        }
    }
}
