//! The survivor, or one leaver, for a fixed step in machine words.

use super::formula::jump::WordGame;
use super::options::{NTH, PEOPLE, STEP};
use crate::question::{Plain, Shortcut};

pub(super) const ALL: &[Shortcut] = &[
    Shortcut::new(&[], &[PEOPLE, STEP], |numbers| match *numbers {
        [&[people], &[step]] => leaver(people, step, people),
        _ => None,
    }),
    Shortcut::new(&[], &[PEOPLE, STEP, NTH], |numbers| match *numbers {
        [&[people], &[step], &[turn]] => leaver(people, step, turn),
        _ => None,
    }),
];

#[inline]
fn leaver(people: i64, step: i64, turn: i64) -> Option<Plain> {
    if step < 1 || !(1..=people).contains(&turn) {
        return None;
    }
    let game = WordGame::from_words(people.unsigned_abs(), step.unsigned_abs())?;
    Some(Plain::Number(i64::try_from(game.position(turn.unsigned_abs()).0 + 1).ok()?))
}
