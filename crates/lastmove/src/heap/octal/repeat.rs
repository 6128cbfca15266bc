//! The least period under which a table repeats its second half, by vector comparisons.
//!
//! Each period is first tried on a few values around the place where the last one failed, which
//! rules out nearly all in a cycle each. A table that defeats this is left to the twin,
//! [`least::fit`], which always takes linear time but several times as long.

use crate::Result;
use crate::base::budget::Meter;
use crate::heap::period::least::{self, Period};
use crate::heap::table::values::Lane;

/// Values that a period is first tried on.
const SAMPLE: usize = 16;

/// Values that are compared between two branches.
const RUN: usize = 64;

pub(super) fn of_second_half<T: Lane>(items: &[T], meter: &mut Meter) -> Result<Option<Period>> {
    let (len, half) = (items.len(), items.len() / 2);
    let twin = |meter: &mut Meter| least::fit(len, len - half, |heap| items[heap], meter);
    if half < RUN {
        return twin(meter);
    }
    let sample_at = |place: usize| &items[place..place + SAMPLE];
    let (mut place, mut wasted) = (len - SAMPLE, 0);
    for period in 1..=half {
        meter.tick(1)?;
        if sample_at(place) != sample_at(place - period) {
            continue;
        }
        let preperiod = preperiod(items, period);
        let work = RUN / 2 + (len - preperiod - period) / 16;
        meter.tick(work as u64)?;
        if preperiod + period <= half {
            return Ok(Some(Period { preperiod, period }));
        }
        wasted += work;
        if wasted > len {
            return twin(meter);
        }
        // The two values that differ are a period apart. If the table repeats from the first on,
        // that one is the odd one out.
        let is_long = preperiod > half && len - preperiod > 2 * period;
        let odd = preperiod - 1 + if is_long { 0 } else { period };
        place = (odd - SAMPLE / 2).clamp(half, len - SAMPLE);
    }
    Ok(None)
}

/// The first heap from which each value comes again `period` later, as far as the table goes.
fn preperiod<T: Lane>(items: &[T], period: usize) -> usize {
    let (early, late) = (&items[..items.len() - period], &items[period..]);
    let runs =
        early.as_rchunks::<RUN>().1.iter().rev().zip(late.as_rchunks::<RUN>().1.iter().rev());
    let end = early.len() - RUN * runs.take_while(|(early, late)| early == late).count();
    (0..end).rfind(|&heap| early[heap] != late[heap]).map_or(0, |heap| heap + 1)
}
