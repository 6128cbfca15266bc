//! Adds one heap to a quotient: guess its element, then mend the monoid until it is right.

use super::monoid::{Monoid, Position};
use super::moves::MoveLists;
use super::verify::{Verifier, options};
use crate::Result;
use crate::base::budget::Meter;

/// Extends `monoid`, which `verifier` has passed, by the last heap of `moves`. After an error the
/// monoid is as it was, and the verifier must be dropped.
pub(super) fn add_heap(
    monoid: &mut Monoid,
    verifier: &mut Verifier,
    moves: &MoveLists,
    meter: &mut Meter,
) -> Result<()> {
    let heap = monoid.heaps();
    let options = options(monoid, moves, heap, meter)?;
    let guess =
        if options.is_empty() { None } else { verifier.likely_element(&options, monoid, meter)? };
    monoid.push_heap(guess.unwrap_or(0))?;
    let larger = enlarged(monoid, verifier, moves, meter).inspect_err(|_| monoid.truncate(heap))?;
    if let Some(larger) = larger {
        *monoid = larger;
    }
    Ok(())
}

/// A monoid that is right, unless `monoid` already is. Each round moves the first fault later.
fn enlarged(
    monoid: &Monoid,
    verifier: &mut Verifier,
    moves: &MoveLists,
    meter: &mut Meter,
) -> Result<Option<Monoid>> {
    let mut latest = None;
    while let Some(fault) = verifier.first_fault(latest.as_ref().unwrap_or(monoid), moves, meter)? {
        let mended = mended(latest.as_ref().unwrap_or(monoid), &fault, moves, meter)?;
        *verifier = Verifier::new(&mended, meter.budget());
        latest = Some(mended);
    }
    Ok(latest)
}

/// Counts heaps until the misjudged position is parted from the earlier ones that it was taken for.
fn mended(
    monoid: &Monoid,
    fault: &Position,
    moves: &MoveLists,
    meter: &mut Meter,
) -> Result<Monoid> {
    let is_lost = |monoid: &Monoid| monoid.lost[monoid.element_of(fault) as usize];
    let mut finer = monoid.clone();
    while is_lost(&finer) == is_lost(monoid) {
        let mut earlier = finer.first_heaps(finer.element_of(fault));
        let differing = fault.iter().find(|&&heap| earlier.next() != Some(heap));
        let heap = *differing.expect("an element's first position is judged by its moves");
        drop(earlier);
        let copies = fault.iter().filter(|&&it| it == heap).count() as u32;
        finer = finer.counting(heap, cycle(copies), moves, meter)?;
    }
    finer.reduced(meter)
}

/// How far to count a heap of which a fault has this many copies, and the cycle after that. Nearly
/// every power in a quotient has period 1 or 2, so longer cycles are tried only when those fail.
fn cycle(copies: u32) -> (u32, u32) {
    let period = match copies {
        ..8 => 2,
        8..16 => 4,
        _ => 12,
    };
    (copies, period)
}
