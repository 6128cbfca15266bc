//! The bars of Chomp whose winner is known: two rows, an L, and a rectangle.

use super::knowledge::{Listed, Theorem};
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::{Int, Result};

pub(crate) struct Chomp;

/// The rows that are not empty, if the list is a bar.
fn rows(position: &Position) -> Option<&[Int]> {
    let all = position.0[0].numbers();
    all.is_sorted_by(|a, b| a >= b).then(|| &all[..all.partition_point(|row| *row > 0)])
}

impl Theorem for Chomp {
    fn statement(&self) -> String {
        "Two rows are lost exactly when the first is one longer, and an L when its arms are equal. \
         Any other rectangle is won: if eating the last square lost, its answer would win at once."
            .into()
    }

    fn is_lost(&self, position: &Position, _: &mut Meter) -> Result<Option<bool>> {
        Ok(rows(position).and_then(|rows| match rows {
            [] => Some(true),
            [first] => Some(*first == 1),
            [first, second] => Some(*first == second + 1),
            [first, second, ..] if *second == 1 => Some(*first == rows.len()),
            [first, .., last] => (first == last).then_some(false),
        }))
    }

    fn winning_moves(&self, position: &Position, _: usize, _: &mut Meter) -> Result<Listed> {
        let (rows, one) = (rows(position).unwrap_or_default(), Int::from(1));
        let ell = |arm: usize| [vec![arm.into()], vec![one.clone(); arm - 1]].concat();
        let (left, may_be_more) = match rows {
            [_] => (vec![one], false),
            [first, second] if first == second => (vec![first.clone(), first - 1], false),
            [_, second] => (vec![second + 1, second.clone()], false),
            [first, second, ..] if *second == 1 => {
                (ell(first.to_u64().map_or(rows.len(), |it| rows.len().min(it as usize))), false)
            }
            [first, ..] if *first == rows.len() => (ell(rows.len()), true),
            _ => return Ok((Vec::new(), true)),
        };
        let padded = left.into_iter().chain(std::iter::repeat(0.into()));
        Ok((vec![Position(vec![padded.take(position.numbers().count()).collect()])], may_be_more))
    }
}
