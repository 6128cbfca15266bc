//! The recurrence p ← (p + m) mod k, from one circle size to the next.
//!
//! While ⌊m/k⌋ stays the same, m mod k changes by just that quotient from one k to the next. So
//! one division serves a whole run of circles, and each costs an addition and a selection.
//!
//! A seat takes O(n) time. The twin is the literal game.

use std::hint::select_unpredictable;

use dashu_int::UBig;

use crate::Result;
use crate::base::budget::Meter;
use crate::josephus::cost;

/// The longest run between two ticks of the meter.
const RUN: u64 = 1 << 20;
/// The work of the divisions that start a run.
const DIVIDING: u64 = 20;

/// The work for one circle size, near `people`.
pub(super) fn work_each(people: &UBig, step: &UBig) -> f64 {
    match (u64::try_from(people), u64::try_from(step)) {
        (Ok(people), Ok(step)) => {
            let (people, step) = (people as f64, step as f64);
            1.0 + DIVIDING as f64 * (2.0 * step.sqrt() / people).min(1.0)
        }
        _ => {
            let (people, step) = (cost::words(people), cost::words(step));
            80.0 + 6.0 * people * (1.0 + (step - people).max(0.0))
        }
    }
}

/// Who leaves on `turn`: the first to leave a circle of those then left, followed back to the
/// full circle.
pub(super) fn position(people: &UBig, step: &UBig, turn: &UBig, meter: &mut Meter) -> Result<UBig> {
    let mut circle = people - turn + 1_u8;
    let mut position = (step - 1_u8) % &circle;
    if let [Ok(people), Ok(step), Ok(circle), Ok(position)] =
        [people, step, &circle, &position].map(u64::try_from)
    {
        return grow(people, step, circle, position, meter).map(UBig::from);
    }
    let work = work_each(people, step) as u64;
    while circle < *people {
        circle += 1_u8;
        position = (position + step) % &circle;
        meter.tick(work)?;
    }
    Ok(position)
}

fn grow(
    people: u64,
    step: u64,
    mut circle: u64,
    mut position: u64,
    meter: &mut Meter,
) -> Result<u64> {
    while circle < people {
        let next = circle + 1;
        let (laps, mut forward) = (step / next, step % next);
        let more = if forward < laps { 0 } else { forward.checked_div(laps).unwrap_or(RUN) };
        let run = (more + 1).min(RUN).min(people - circle);
        // Going `back` is the same move as going `forward`; the one that does not wrap is taken.
        let mut back = next - forward;
        for _ in 0..run {
            let (behind, wraps) = position.overflowing_sub(back);
            position = select_unpredictable(wraps, position.wrapping_add(forward), behind);
            forward = forward.wrapping_sub(laps);
            back = back.wrapping_add(laps + 1);
        }
        circle += run;
        meter.tick(run + DIVIDING)?;
    }
    Ok(position)
}

/// When `position` leaves. Each turn renumbers from the next to say 1, which makes the leaver the
/// last of the circle.
pub(super) fn turn(people: &UBig, step: &UBig, position: &UBig, meter: &mut Meter) -> Result<UBig> {
    if let [Ok(people), Ok(step), Ok(position)] = [people, step, position].map(u64::try_from) {
        return shrink(people, step, position, meter).map(|left| (people - left).into());
    }
    let work = work_each(people, step) as u64;
    let (mut circle, mut position) = (people.clone(), position.clone());
    loop {
        position = (position + &circle - step % &circle) % &circle;
        circle -= 1_u8;
        if position == circle {
            return Ok(people - circle);
        }
        meter.tick(work)?;
    }
}

/// How many are left once `position` has gone.
fn shrink(mut circle: u64, step: u64, mut position: u64, meter: &mut Meter) -> Result<u64> {
    loop {
        let (laps, mut back) = (step / circle, step % circle);
        let room = circle - back - 1;
        let run = if room <= laps { 1 } else { (room / (laps + 1) + 1).min(RUN) };
        for _ in 0..run {
            let (behind, wraps) = position.overflowing_sub(back);
            position = select_unpredictable(wraps, position.wrapping_add(circle - back), behind);
            circle -= 1;
            if position == circle {
                return Ok(circle);
            }
            back = back.wrapping_add(laps);
        }
        meter.tick(2 * run + DIVIDING)?;
    }
}
