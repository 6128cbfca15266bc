//! Known slips, each as the answer that a program with that slip would give.

use lastmove::{Int, parse};

use super::oracle::Oracle;
use crate::template::Words;

pub struct Slip {
    pub hint: &'static str,
    /// The plain answer with the slip, or `None` if the slip says nothing about this question.
    pub answer: fn(Words, &mut Oracle) -> Option<String>,
}

const FROM_ZERO: &str = "it numbers seats from 0, where the question numbers them from 1";

pub const SLIPS: &[Slip] = &[
    Slip { hint: FROM_ZERO, answer: |words, oracle| shifted(words, oracle, false) },
    Slip { hint: FROM_ZERO, answer: |words, oracle| ask(words.with("--zero-based", None), oracle) },
    Slip {
        hint: "it numbers seats from 1, where the question numbers them from 0",
        answer: |words, oracle| shifted(words, oracle, true),
    },
    Slip {
        hint: "its step is off by one: it counts one person too many",
        answer: |words, oracle| with_step_moved(words, oracle, 1),
    },
    Slip {
        hint: "its step is off by one: it counts one person too few",
        answer: |words, oracle| with_step_moved(words, oracle, -1),
    },
    Slip {
        hint: "it ignores the start seat, and always counts from the first",
        answer: |words, oracle| ask(words.without("--start")?, oracle),
    },
    Slip {
        hint: "its opponent is cooperative, not perfect: both players maximise the first one's score",
        answer: |words, oracle| ask(words.with("--opponent", Some("cooperative")), oracle),
    },
    Slip {
        hint: "its opponent is greedy, not perfect: it always takes the end worth more",
        answer: |words, oracle| ask(words.with("--opponent", Some("greedy")), oracle),
    },
    Slip { hint: "it counts a draw as a win", answer: draw_wins },
    Slip {
        hint: "it solves normal play, but the question is misère: who cannot move wins",
        answer: |words, oracle| ask(words.without("--misere")?, oracle),
    },
];

fn ask(words: Words, oracle: &mut Oracle) -> Option<String> {
    oracle.plain(&words.into_vec()).ok()
}

/// The right seats in the other numbering.
fn shifted(words: Words, oracle: &mut Oracle, zero_based: bool) -> Option<String> {
    let gives_seats = ["--when", "--cycles", "--orbit", "--step-saving", "--step-removing"]
        .iter()
        .all(|flag| !words.has(flag));
    if !(words.command == "josephus" && gives_seats || words.has("--line"))
        || words.has("--zero-based") != zero_based
    {
        return None;
    }
    let shift = |seat: &str| {
        Some((seat.parse::<Int>().ok()? + if zero_based { 1 } else { -1 }).to_string())
    };
    Some(ask(words, oracle)?.split_whitespace().map(shift).collect::<Option<Vec<_>>>()?.join(" "))
}

fn with_step_moved(mut words: Words, oracle: &mut Oracle, change: i32) -> Option<String> {
    if words.command != "josephus" {
        return None;
    }
    let flagged = |flag| words.value(flag).map(|value| (flag, value));
    let (flag, written) = flagged("--step")
        .or(flagged("--skip"))
        .or(words.positionals.get(1).map(|step| ("", step.as_str())))?;
    let mut step = parse::number("STEP", written).ok()? + change + i32::from(flag == "--skip");
    if step == 0 {
        // Code takes the step modulo the circle's size, where 0 acts as n! does.
        let people =
            words.positionals.first()?.parse::<u32>().ok().filter(|&people| people <= 1000)?;
        step = (1..=people).fold(Int::from(1), |product, factor| product * factor);
    }
    words.positionals.truncate(1);
    words.flags.retain(|(name, _)| name != "--skip");
    ask(words.with("--step", Some(&step.to_string())), oracle)
}

fn draw_wins(words: Words, oracle: &mut Oracle) -> Option<String> {
    if words.has("--winner") {
        return Some(ask(words, oracle)?.replace("draw", "first"));
    }
    // With any other question this one is refused.
    let margins = (words.command == "ring" && !words.has("--openings"))
        .then(|| ask(words.with("--openings", None), oracle))??;
    Some(margins.split(' ').filter(|margin| !margin.starts_with('-')).count().to_string())
}
