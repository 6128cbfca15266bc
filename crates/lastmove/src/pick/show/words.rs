//! Wording that the reports and explanations of rings and rows share.

use std::fmt::Display;

use crate::base::text::{grouped, joined};
use crate::pick::{Move, Opponent, Score, Totals, Winner};

/// "against perfect play".
pub(super) fn against(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Perfect => "against perfect play",
        Opponent::Cooperative => "if the opponent may err",
        Opponent::Greedy => "against a greedy opponent",
    }
}

/// "one point per odd number".
pub(super) fn scoring(score: Score) -> &'static str {
    match score {
        Score::Odd => "one point per odd number",
        Score::Sum => "the sum of the numbers taken",
    }
}

/// "5 of 8 openings win against perfect play".
pub(super) fn winning(count: usize, openings: usize, opponent: Opponent) -> String {
    let noun = if openings == 1 { "opening" } else { "openings" };
    let verb = match opponent {
        Opponent::Cooperative => "can win",
        _ if count == 1 || openings == 1 => "wins",
        _ => "win",
    };
    format!("{} of {} {noun} {verb} {}", grouped(count), grouped(openings), against(opponent))
}

/// "The first player scores 3 and the second 1".
pub(super) fn scores(totals: Totals) -> String {
    format!("The first player scores {} and the second {}", totals.first, totals.second)
}

/// "The first player wins by 2".
pub(super) fn result(margin: i128) -> String {
    match Winner::of_margin(margin) {
        Winner::Draw => "The game is a draw".into(),
        winner => format!("The {winner} player wins by {}", margin.abs()),
    }
}

/// An opening's result for the player who makes it.
pub(super) fn outcome(opening: Move) -> &'static str {
    match opening.winner() {
        Winner::First => "win",
        Winner::Second => "loss",
        Winner::Draw => "draw",
    }
}

/// The items or, if they are many, the first and the last of them.
pub(super) fn shortened(items: &[impl Display], separator: &str) -> String {
    const SHOWN: usize = 20;
    if items.len() <= SHOWN {
        return joined(items, separator);
    }
    let (start, end) = (&items[..SHOWN / 2], &items[items.len() - SHOWN / 4..]);
    [joined(start, separator), "…".into(), joined(end, separator)].join(separator)
}

/// A number as it stands after a plus or minus sign.
pub(super) fn operand(number: impl Into<i128>) -> String {
    let number = number.into();
    if number < 0 { format!("({number})") } else { number.to_string() }
}
