//! Foresees the work of a long table from the work of its beginning.

/// The work that the first `len` heaps took.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(crate) len: u64,
    pub(crate) work: u64,
}

/// A table grows by a 32nd at a time, so this many steps about double it.
const DOUBLING: usize = 22;
/// A third of a second: less work than this tells little about the rest.
const ENOUGH: u64 = 300_000_000;

/// The size of the step after `len` heaps.
pub(crate) fn next_len(len: u64) -> u64 {
    len + len / 32 + 1
}

/// The first mark that is worth a forecast.
pub(crate) fn first_telling(marks: &[Mark], budget: u64) -> usize {
    marks.partition_point(|mark| mark.work < ENOUGH.min(budget / 16))
}

/// The work of a table up to `heap`, if by the last of `marks` it clearly passes `budget`.
pub(crate) fn beyond(marks: &[Mark], heap: u64, budget: u64) -> Option<u128> {
    let back = |steps: usize| {
        let mark = marks[marks.len().checked_sub(1 + steps)?];
        Some((mark.len as f64, mark.work as f64))
    };
    let (len, work) = back(0)?;
    // The work is taken to be a power of the length, from the first power to the third.
    let power = match (back(DOUBLING), back(2 * DOUBLING)) {
        (Some((half_len, half)), Some((_, quarter))) if half > quarter => {
            (((work - half) / (half - quarter)).ln() / (len / half_len).ln()).clamp(1.0, 3.0)
        }
        _ => 1.0,
    };
    let expected = work * (heap as f64 / len).powf(power);
    // An early forecast is rough, so it must be far over.
    let margin = if work < budget as f64 / 16.0 { 4.0 } else { 1.0 };
    (expected > margin * budget as f64).then(|| two_figures(expected as u128))
}

fn two_figures(number: u128) -> u128 {
    let unit = 10_u128.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(1));
    number.div_ceil(unit).saturating_mul(unit)
}
