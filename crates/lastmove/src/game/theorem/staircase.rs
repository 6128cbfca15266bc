//! Staircase nim is nim on every second stair. It is linear in the stairs.

use super::knowledge::{Listed, Theorem};
use crate::base::budget::Meter;
use crate::game::position::{Part, Position};
use crate::{Int, Result};

/// Numbers in all the positions of one list of moves.
const LISTED_NUMBERS: usize = 1 << 21;

pub(crate) struct Staircase;

fn nim_sum(position: &Position) -> Int {
    Int(position.numbers().skip(1).step_by(2).fold(0.into(), |sum, stair| sum ^ &stair.0))
}

impl Theorem for Staircase {
    fn statement(&self) -> String {
        "The Grundy value is the xor of the 2nd, 4th, 6th… stairs. Counters that are moved onto \
         one of those can be moved off it again, so they play as the heaps of nim."
            .into()
    }

    fn is_lost(&self, position: &Position, _: &mut Meter) -> Result<Option<bool>> {
        Ok(Some(nim_sum(position) == 0))
    }

    fn grundy(&self, position: &Position) -> Option<Int> {
        Some(nim_sum(position))
    }

    fn winning_moves(&self, position: &Position, most: usize, _: &mut Meter) -> Result<Listed> {
        let (stairs, sum) = (position.0[0].numbers(), nim_sum(position));
        let mut moves = (1..stairs.len()).step_by(2).filter_map(|at| {
            let excess = &stairs[at] - Int(&stairs[at].0 ^ &sum.0);
            let (from, amount) = if excess > 0 { (at, excess) } else { (at + 1, -excess) };
            (*stairs.get(from)? >= amount).then_some((from, amount))
        });
        let play = |(from, amount): (usize, Int)| {
            let mut left = stairs.to_vec();
            (left[from - 1], left[from]) = (&left[from - 1] + &amount, &left[from] - &amount);
            Position(vec![Part::List(left)])
        };
        let room = most.min(LISTED_NUMBERS / stairs.len().max(1) + 1);
        Ok((moves.by_ref().take(room).map(play).collect(), moves.next().is_some()))
    }
}
