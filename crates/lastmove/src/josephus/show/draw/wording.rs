//! The set-up in words, for titles.

use super::first_seat;
use crate::base::text::joined;
use crate::josephus::{Holder, Steps};
use crate::output::draw::kit::short;
use crate::{Int, Josephus};

pub(super) fn people(game: &Josephus) -> String {
    format!(
        "{} {}",
        short(game.people(), 15),
        if *game.people() == 1 { "person" } else { "people" }
    )
}

/// "41 people, step 3".
pub(super) fn subject(game: &Josephus) -> String {
    format!("{}, {}", people(game), counting(game))
}

pub(super) fn counting(game: &Josephus) -> String {
    const LISTED: usize = 5;
    match (game.steps(), game.step()) {
        _ if game.zigzag() => "zigzag".into(),
        _ if game.across() => "across the circle".into(),
        _ if game.holder().is_some() => "own numbers".into(),
        (Some(Steps::List(lengths)), _) => {
            let more = if lengths.len() > LISTED { ", …" } else { "" };
            format!(
                "steps {}{more}",
                joined(lengths.iter().take(LISTED).map(|it| short(it, 6)), ", ")
            )
        }
        (Some(Steps::Naturals), _) => "steps 1, 2, 3, …".into(),
        (Some(Steps::Primes), _) => "prime steps".into(),
        (Some(Steps::Composites), _) => "composite steps".into(),
        (None, Some(step)) => format!("step {}", short(step, 15)),
        (None, None) => "any step".into(),
    }
}

/// The convention.
pub(super) fn rules(game: &Josephus) -> String {
    if game.zigzag() {
        let (first, then) = if game.reverse() { ("right", "left") } else { ("left", "right") };
        return format!(
            "Sweeps from the {first}, then the {then}, and so on, each remove the 1st, 3rd, 5th… of the row."
        );
    }
    let seat = short(origin(game), 15);
    let opening = match game.first_out() {
        Some(_) => format!("Seat {seat} leaves first, without a count."),
        None if game.across() => format!("Seat {seat} has the first turn."),
        None => format!("Seat {seat} says the first 1."),
    };
    let leaving = match (game.holder(), game.step()) {
        _ if game.across() => "Each in turn removes the person across the circle.".into(),
        (Some(Holder::Leaver), _) => {
            "A leaver's own number is the length of the next count.".into()
        }
        (Some(Holder::Counter), _) => {
            "The own number of whoever says 1 is the length of the count.".into()
        }
        (None, Some(step)) => {
            format!("Whoever says {} leaves, and the next person says 1.", short(step, 15))
        }
        (None, None) => "Whoever ends a count leaves, and the next person says 1.".into(),
    };
    let way = if game.reverse() { " Play starts toward lower seats." } else { "" };
    let flips = game.flip_every().map(|every| match short(every, 15).as_str() {
        "1" => " The direction turns round after every leaver.".into(),
        count => format!(" The direction turns round after every {count} leavers."),
    });
    format!("{opening} {leaving}{way}{}", flips.unwrap_or_default())
}

/// The seat at which play begins.
pub(super) fn origin(game: &Josephus) -> Int {
    game.start().or(game.first_out()).cloned().unwrap_or_else(|| first_seat(game).into())
}
