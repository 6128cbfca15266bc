//! What a picture points out, and the short words of its title.

use std::collections::{HashMap, HashSet};

use crate::Int;
use crate::base::text::joined;
use crate::josephus::Steps;
use crate::josephus::setup::{Counting, Setup};
use crate::output::draw::ONE_BY_ONE;
use crate::output::draw::kit::{fitted, short};

pub(super) const ASKED: &str = "asked about";

/// What a picture of one game points out.
#[derive(Default)]
pub(super) struct Focus<'a> {
    pub(super) title: String,
    /// In a large circle, only the first few.
    pub(super) seats: Vec<Int>,
    pub(super) meaning: &'static str,
    /// The turns of those seats, where the question is about turns.
    pub(super) turns: HashMap<&'a Int, &'a Int>,
    pub(super) survivor: Option<&'a Int>,
}

impl Focus<'_> {
    /// Points out `seats`, of which it keeps one more than can be drawn.
    pub(super) fn new(title: String, seats: &[Int], meaning: &'static str) -> Self {
        let mut seen = HashSet::new();
        let distinct = seats.iter().filter(|&seat| seen.insert(seat));
        let seats = distinct.take(ONE_BY_ONE + 1).cloned().collect();
        Self { title, seats, meaning, ..Self::default() }
    }
}

/// The number of people, if each can be drawn.
pub(super) fn few_people(game: &Setup) -> Option<usize> {
    game.people.to_u64().filter(|&count| count <= ONE_BY_ONE as u64).map(|count| count as usize)
}

/// A seat's place from 0, in a circle that is held whole.
pub(super) fn index(game: &Setup, seat: &Int) -> usize {
    game.index(seat).expect("the circle is small")
}

/// The name, or else the seat.
pub(super) fn person(game: &Setup, seat: &Int) -> String {
    game.name(seat)
        .map_or_else(|| format!("seat {}", short(seat, 15)), |name| fitted(name, 1.0, 18.0))
}

pub(super) fn people(game: &Setup) -> String {
    format!("{} {}", short(&game.people, 15), if game.people == 1 { "person" } else { "people" })
}

/// "41 people, step 3".
pub(super) fn subject(game: &Setup) -> String {
    format!("{}, {}", people(game), counting(game))
}

pub(super) fn counting(game: &Setup) -> String {
    const LISTED: usize = 5;
    match &game.counting {
        Counting::Zigzag { .. } => "zigzag".into(),
        Counting::Across => "across the circle".into(),
        Counting::Own { .. } => "own numbers".into(),
        Counting::Step(step) => format!("step {}", short(step, 15)),
        Counting::Open => "any step".into(),
        Counting::Steps(steps) => match &**steps {
            Steps::List(lengths) => {
                let first = joined(lengths.iter().take(LISTED).map(|it| short(it, 6)), ", ");
                format!("steps {first}{}", if lengths.len() > LISTED { ", …" } else { "" })
            }
            Steps::Naturals => "steps 1, 2, 3, …".into(),
            Steps::Primes => "prime steps".into(),
            Steps::Composites => "composite steps".into(),
        },
    }
}
