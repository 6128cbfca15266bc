//! Moves to a given value in the games with a closed form, without trying every move.

use std::iter::successors;
use std::ops::RangeInclusive;

use dashu_int::IBig;

use super::{Theorem, lasker, period, remainder, subtracts_divisor};
use crate::Int;
use crate::base::divisors::divisors;
use crate::heap::moves::shortlist::Shortlist;

impl Theorem {
    /// Offers the moves from `heap` that leave the Grundy value `target`. There is at least one if
    /// `target` is below the heap's own value.
    pub(in crate::heap) fn moves_to(self, heap: &Int, target: &Int, list: &mut Shortlist) {
        match self {
            Self::Nim if target < heap => drop(list.offer([target.clone()])),
            Self::Nim => {}
            Self::Lasker => lasker::moves_to(heap, target, list),
            Self::Divisor => divisor(heap, target, list),
            Self::Interval { least, most } => {
                for (first, last) in runs(least, most, heap, target).map(|it| it.into_inner()) {
                    let heaps = successors(Some(first), |left| Some(left + 1));
                    list.offer_ascending(heaps.take_while(|left| *left <= last).map(|left| [left]));
                }
            }
        }
    }

    /// How many such moves there are, in the games where they may be too many to go through.
    pub(in crate::heap) fn count_moves_to(self, heap: &Int, target: &Int) -> Option<Int> {
        match self {
            Self::Nim | Self::Divisor => None,
            Self::Lasker => Some(lasker::count_moves_to(heap, target)),
            Self::Interval { least, most } => {
                let lengths = runs(least, most, heap, target).map(|it| it.end() - it.start() + 1);
                lengths.into_iter().map(|it| it.max(0.into())).reduce(|sum, it| sum + it)
            }
        }
    }

    /// Offers the winning moves of one heap that the first player wins in misère play.
    pub(in crate::heap) fn misere_moves(self, heap: &Int, list: &mut Shortlist) {
        match (self, heap.to_u64()) {
            (Self::Divisor, Some(..=6)) => {
                let losing = [2, 5].map(Int::from).into_iter();
                list.offer_ascending(
                    losing.filter(|to| subtracts_divisor(heap, to)).map(|to| [to]),
                );
            }
            (Self::Divisor, _) => divisor(heap, &0.into(), list),
            _ => self.moves_to(heap, &1.into(), list),
        }
    }
}

/// With n = 2^g · m and m odd, subtracting 2^t times a divisor of m leaves the value t if t < g,
/// and some value above g if t = g.
fn divisor(heap: &Int, target: &Int, list: &mut Shortlist) {
    let Some(twos) = heap.0.trailing_zeros() else { return };
    let shift = target.to_u64().map_or(twos, |target| target.min(twos as u64) as usize);
    let odd_divisors = u64::try_from(&heap.0 >> twos).map_or_else(
        |_| {
            list.mark_incomplete();
            vec![1]
        },
        divisors,
    );
    let left = odd_divisors.into_iter().rev().map(|odd| heap - Int(IBig::from(odd) << shift));
    let fitting = left.filter(|left| *left > 0 && Theorem::Divisor.value(left) == *target);
    list.offer_ascending(fitting.map(|left| [left]));
}

/// The heaps of one value form one run in each period, and the moves span two periods at most.
fn runs(least: u64, most: u64, heap: &Int, target: &Int) -> [RangeInclusive<Int>; 2] {
    let period = period(least, most);
    let this_round = heap - remainder(heap, period);
    [&this_round - period, this_round].map(|round| {
        let run = &round + target * least;
        let first = (heap - most).max(run.clone()).max(0.into());
        first..=(heap - least).min(run + least - 1).min(round + period - 1)
    })
}
