//! The period of a game without splits, by Floyd's cycle finding on a window of its values.
//!
//! If no move takes more than w, the last w values decide the next one. So as soon as one window
//! of w values occurs twice, everything after it repeats as well.
//!
//! The time is linear in the table, with no memory. The twin tries every period.

use crate::base::budget::Meter;
use crate::heap::period::least::Period;
use crate::heap::table::values::{Lane, Values, with_values};
use crate::{Result, cycle};

/// Odd, so that the oldest value in a window counts as much as the newest.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
const STEP_WORK: u64 = 3;

/// The values from `start` on. The hash only spares comparing windows that differ.
#[derive(Clone, Copy)]
struct Window<'a, T> {
    start: usize,
    hash: u64,
    values: &'a [T],
}

impl<T: Eq> PartialEq for Window<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.values == other.values
    }
}

/// The least period and preperiod, if the table is long enough for the hare.
pub(crate) fn period(values: &Values, width: u64, meter: &mut Meter) -> Result<Option<Period>> {
    match usize::try_from(width) {
        Ok(width) if width < values.len() => {
            with_values!(values, items => slide(items, width, meter))
        }
        _ => Ok(None),
    }
}

fn slide<T: Lane>(items: &[T], width: usize, meter: &mut Meter) -> Result<Option<Period>> {
    let append = |hash: u64, item: &T| hash.wrapping_mul(BASE).wrapping_add(item.widen().into());
    let oldest_weight = (0..width).fold(1_u64, |weight, _| weight.wrapping_mul(BASE));
    let values = &items[..width];
    let first = Window { start: 0, hash: values.iter().fold(0, append), values };
    let found = cycle::try_find(first, |Window { start, hash, .. }| -> Result<_> {
        meter.tick(STEP_WORK)?;
        Ok(items.get(start + width).map(|newest| {
            let oldest = oldest_weight.wrapping_mul(items[start].widen().into());
            let hash = append(hash, newest).wrapping_sub(oldest);
            Window { start: start + 1, hash, values: &items[start + 1..][..width] }
        }))
    })?;
    Ok(found.map(|cycle| Period { preperiod: cycle.start as usize, period: cycle.length as usize }))
}
