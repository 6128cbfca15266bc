//! Who wins at nim and at the divisor game, by their theorems and without holding the heaps.

use super::options::{GAME, HEAPS, NUMBERS};
use crate::base::budget::Budget;
use crate::base::text::brief;
use crate::parse::options::{FILE, FOR_NUMBERS};
use crate::question::{Detail, Field, Fields, Shortcut};
use crate::{Int, Result};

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

/// One heap that stands for a file of nim heaps, if all that is asked is who wins.
pub(super) fn nim_sum_of_file(
    fields: &Fields,
    detail: Detail,
    budget: &Budget,
) -> Result<Option<Int>> {
    let is_nim = matches!(fields.get(GAME), Some(Field::Text(game)) if game == "nim");
    let is_all = fields.iter().all(|(option, _)| option == GAME || FOR_NUMBERS.contains(&option));
    if !(is_nim && is_all && fields.has(FILE) && detail == Detail::BARE) {
        return Ok(None);
    }
    let (mut small, mut large) = (0, Int::default());
    fields.read_numbers(budget, |heap, place| {
        match heap.to_u64() {
            Some(heap) => small ^= heap,
            None if heap > 0 => large.0 ^= heap.0,
            None => return Err(place.fault(format!("a size cannot be negative, as {} is", brief(heap)))),
        }
        Ok(())
    })?;
    Ok(Some(Int(large.0 ^ Int::from(small).0)))
}
