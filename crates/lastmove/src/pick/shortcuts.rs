//! A row's score, margin and winner, by fusing it in machine words.

use super::Winner;
use super::fuse::row_lead;
use super::openings::total;
use super::options::{MARGIN, VALUES, WINNER};
use crate::question::{Plain, Shortcut};

pub(super) const FOR_ROW: &[Shortcut] = &[
    Shortcut::new(&[], &[VALUES], |numbers| {
        ((total(numbers[0]) + row_lead(numbers[0])?) / 2).try_into().ok().map(Plain::Number)
    }),
    Shortcut::new(&[(MARGIN, "")], &[VALUES], |numbers| {
        row_lead(numbers[0])?.try_into().ok().map(Plain::Number)
    }),
    Shortcut::new(&[(WINNER, "")], &[VALUES], |numbers| {
        Some(Plain::Word(Winner::of_margin(row_lead(numbers[0])?).name()))
    }),
];
