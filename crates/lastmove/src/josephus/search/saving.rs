//! The least step that saves a position, by trying each in turn: O(n²) time on average.
//!
//! A small step jumps to its survivor. Larger ones run the recurrence side by side in vector lanes,
//! since neighbouring steps share one division for each circle size. The twin is the jump alone.

use dashu_int::UBig;

use crate::Result;
use crate::base::budget::Meter;
use crate::base::cpu::Isa;
use crate::josephus::cost;
use crate::josephus::formula::jump;

/// How many steps are tried together.
const LANES: u32 = 128;
/// The work of one circle size for all of them.
const SIZE_WORK: u64 = 16;
/// Lanes pay for circles of these sizes. In a larger one a sum could pass 32 bits.
const IN_LANES: std::ops::Range<u32> = 8 * LANES..1 << 31;

fn in_lanes(people: &UBig) -> Option<u32> {
    u32::try_from(people).ok().filter(|people| IN_LANES.contains(people))
}

/// About one step in n saves a given position.
pub(crate) fn likely_work(people: &UBig) -> f64 {
    let each = in_lanes(people).map_or(1.0, |_| SIZE_WORK as f64 / f64::from(LANES));
    each * cost::size(people).powi(2)
}

/// Tries the steps after `cleared`, and keeps that at the last one that has failed.
pub(crate) fn least_step(
    people: &UBig,
    survivor: &UBig,
    cleared: &mut UBig,
    meter: &mut Meter,
) -> Result<UBig> {
    let (small, isa) = (in_lanes(people), Isa::detect());
    loop {
        let step = &*cleared + 1_u8;
        let Some((people, first)) = small
            .zip(u64::try_from(&step).ok())
            .filter(|&(people, step)| step > u64::from(people / 256))
        else {
            if jump::position(people, &step, people, meter)? == *survivor {
                return Ok(step);
            }
            *cleared = step;
            meter.tick(100)?;
            continue;
        };
        let survivors = survivors(isa, people, first, meter)?;
        match survivors.iter().position(|&position| UBig::from(position) == *survivor) {
            Some(lane) => return Ok(step + lane),
            None => *cleared += LANES,
        }
    }
}

/// The survivor's position under each step from `first` on. There are at least `LANES` people.
pub(crate) fn survivors(
    isa: Isa,
    people: u32,
    first: u64,
    meter: &mut Meter,
) -> Result<[u32; LANES as usize]> {
    let mut positions = [0; LANES as usize];
    isa.vectorize_wide(
        #[inline(always)]
        || {
            for size in 2..people + 1 {
                let shift = (first % u64::from(size)) as u32;
                let wrap = |sum: u32| sum.min(sum.wrapping_sub(size));
                let lanes = positions.iter_mut().zip(0..LANES);
                if size < LANES {
                    lanes
                        .for_each(|(position, lane)| *position = (*position + shift + lane) % size);
                } else {
                    lanes.for_each(|(position, lane)| {
                        *position = wrap(*position + wrap(shift + lane))
                    });
                }
                meter.tick(SIZE_WORK)?;
            }
            Ok(positions)
        },
    )
}
