//! The moves of nim and its like, stated once: take some amount, and leave up to two heaps.

use std::iter::successors;

use super::kind::Kind;
use super::shortlist::Shortlist;
use crate::Int;
use crate::heap::octal;
use crate::heap::theorem::Theorem;

/// Take from `least` to `most` counters, or any number from `least` on.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) least: u64,
    most: Option<u64>,
    /// Whether it may leave no heap, one heap and two. Only one that takes a fixed amount splits.
    pub(super) leaves: [bool; 3],
    /// Whether the two heaps must differ.
    is_unequal: bool,
}

/// The game's cuts, by ascending `least`. The divisor game, a rule and a function have none.
pub(super) fn cuts(kind: &Kind) -> Box<dyn Iterator<Item = Cut> + '_> {
    let take = |least, most| Cut { least, most, leaves: [true, true, false], is_unequal: false };
    let split = Cut { leaves: [false, false, true], ..take(0, Some(0)) };
    match kind {
        Kind::Solved(Theorem::Nim) => Box::new([take(1, None)].into_iter()),
        Kind::Solved(Theorem::Lasker) => Box::new([split, take(1, None)].into_iter()),
        &Kind::Solved(Theorem::Interval { least, most }) => {
            Box::new([take(least, Some(most))].into_iter())
        }
        Kind::Subtraction(amounts) => Box::new(amounts.iter().map(move |&it| take(it, Some(it)))),
        Kind::Octal(octal::Game::Grundy) => {
            Box::new([Cut { is_unequal: true, ..split }].into_iter())
        }
        Kind::Octal(octal::Game::Octal(code)) => {
            Box::new((0..=code.most_taken()).map(move |it| Cut {
                leaves: [0, 1, 2].map(|heaps| code.leaves(it, heaps)),
                ..take(it as u64, Some(it as u64))
            }))
        }
        _ => Box::new(std::iter::empty()),
    }
}

impl Cut {
    /// The two heaps that each move leaves, the smaller first and 0 for none. `heap` is at least
    /// `least`.
    pub(super) fn moves(self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        let rest = heap - self.least;
        let singles = (heap.saturating_sub(self.most.unwrap_or(heap))..=rest).rev();
        let singles = singles.filter(move |&left| self.leaves[usize::from(left > 0)]);
        let halves =
            if self.leaves[2] { rest.saturating_sub(self.is_unequal.into()) / 2 } else { 0 };
        singles.map(|left| [0, left]).chain((1..=halves).map(move |small| [small, rest - small]))
    }

    /// Whether it turns `heap` into `to`, which holds no zeros.
    pub(super) fn allows(self, heap: &Int, to: &[Int]) -> bool {
        let taken = to.iter().fold(heap.clone(), |rest, left| rest - left);
        self.leaves.get(to.len()) == Some(&true)
            && taken >= self.least
            && self.most.is_none_or(|most| taken <= most)
            && !(self.is_unequal && to[0] == to[1])
    }

    /// Offers the moves of a heap of any size, as far as the list has room.
    pub(super) fn offer(self, heap: &Int, list: &mut Shortlist) {
        let from = |first: Int| successors(Some(first), |size| Some(size + 1));
        let rest = heap - self.least;
        let least_left = self.most.map_or(0.into(), |most| (heap - most).max(0.into()));
        let singles = from(least_left).take_while(|left| *left <= rest).map(|left| [left]);
        list.offer_ascending(singles.filter(|[left]| self.leaves[usize::from(*left > 0)]));
        let splits = from(1.into()).map(|small| [small.clone(), &rest - small]);
        list.offer_ascending(splits.take_while(|to| to[0] <= to[1] && self.allows(heap, to)));
    }
}
