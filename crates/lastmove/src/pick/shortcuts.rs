//! A row's score, margin and winner, by fusing it in machine words.

use super::fuse::row_lead;
use super::options::{MARGIN, VALUES, WINNER};
use crate::question::{Plain, Shortcut};

pub(super) const FOR_ROW: &[Shortcut] = &[
    Shortcut::new(&[], &[VALUES], |numbers| {
        let total: i128 = numbers[0].iter().copied().map(i128::from).sum();
        ((total + row_lead(numbers[0])?) / 2).try_into().ok().map(Plain::Number)
    }),
    Shortcut::new(&[(MARGIN, "")], &[VALUES], |numbers| {
        row_lead(numbers[0])?.try_into().ok().map(Plain::Number)
    }),
    Shortcut::new(&[(WINNER, "")], &[VALUES], |numbers| {
        Some(Plain::Word(match row_lead(numbers[0])? {
            1.. => "first",
            0 => "draw",
            _ => "second",
        }))
    }),
];
