//! Who wins at nim and at the divisor game, by their theorems in machine words.

use super::options::{GAME, HEAPS, NUMBERS};
use crate::question::Shortcut;

pub(super) const FOR_HEAP: &[Shortcut] = &[Shortcut {
    condense: Some(nim_sum),
    ..Shortcut::new(&[(GAME, "nim")], &[HEAPS], |numbers| Some((nim_sum(numbers[0])? != 0).into()))
}];

/// A number's Grundy value is how often 2 divides it.
pub(super) const FOR_DIVISOR: &[Shortcut] = &[Shortcut::new(&[], &[NUMBERS], |numbers| {
    let add = |sum, &number: &i64| (number >= 1).then(|| sum ^ number.trailing_zeros());
    Some((numbers[0].iter().try_fold(0, add)? != 0).into())
})];

fn nim_sum(heaps: &[i64]) -> Option<i64> {
    let (sum, signs) = heaps.iter().fold((0, 0), |(sum, signs), heap| (sum ^ heap, signs | heap));
    (signs >= 0).then_some(sum)
}
