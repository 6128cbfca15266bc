//! Wording that the reports and explanations of rings and rows share.

use crate::base::text::grouped;
use crate::pick::{Move, Opponent, Score, Totals, Winner};

/// "against perfect play".
pub(crate) fn against(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Perfect => "against perfect play",
        Opponent::Cooperative => "if the opponent may err",
        Opponent::Greedy => "against a greedy opponent",
    }
}

/// "one point per odd number".
pub(crate) fn scoring(score: Score) -> &'static str {
    match score {
        Score::Odd => "one point per odd number",
        Score::Sum => "the sum of the numbers taken",
    }
}

/// "5 of 8 openings win against perfect play".
pub(crate) fn winning(count: usize, openings: usize, opponent: Opponent) -> String {
    let noun = if openings == 1 { "opening" } else { "openings" };
    let verb = match opponent {
        Opponent::Cooperative => "can win",
        _ if count == 1 || openings == 1 => "wins",
        _ => "win",
    };
    format!("{} of {} {noun} {verb} {}", grouped(count), grouped(openings), against(opponent))
}

/// "The first player scores 3 and the second 1".
pub(crate) fn scores(totals: Totals) -> String {
    format!("The first player scores {} and the second {}", totals.first, totals.second)
}

/// "The first player wins by 2".
pub(crate) fn result(margin: i128) -> String {
    match Winner::of_margin(margin) {
        Winner::Draw => "The game is a draw".into(),
        winner => format!("The {winner} player wins by {}", margin.abs()),
    }
}

/// An opening's result for the player who makes it.
pub(crate) fn outcome(opening: Move) -> &'static str {
    match opening.winner() {
        Winner::First => "win",
        Winner::Second => "loss",
        Winner::Draw => "draw",
    }
}
