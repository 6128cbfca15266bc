//! Estimates of work, in the meter's units. Floating point chooses a route or refuses a question
//! here; it never enters an answer.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::base::budget::Meter;
use crate::{Control, Error, Result, limits};

/// The nearest float, which is infinite from 2^1024.
pub(super) fn size(number: &UBig) -> f64 {
    u64::try_from(number).map_or_else(|_| number.to_f64().value(), |word| word as f64)
}

/// The natural logarithm, for a number of any size.
pub(super) fn ln(number: &UBig) -> f64 {
    let dropped = number.bit_len().saturating_sub(64);
    size(&(number >> dropped)).ln() + dropped as f64 * std::f64::consts::LN_2
}

/// How many 64-bit words the number fills.
pub(super) fn words(number: &UBig) -> f64 {
    number.bit_len().div_ceil(64).max(1) as f64
}

/// Starts a task of known cost, or refuses it at once with `advice`.
pub(super) fn meter(
    control: &Control,
    task: &'static str,
    work: f64,
    advice: &str,
) -> Result<Meter> {
    if work <= control.max_work as f64 {
        return control.meter(task, u128::from((work as u64).min(control.max_work)));
    }
    Err(refusal(control, &format!("{task} takes"), work, advice))
}

fn refusal(control: &Control, subject: &str, work: f64, advice: &str) -> Error {
    let amount = match work {
        ..1e6 => format!("about {}", crate::base::text::grouped(work.ceil() as u64)),
        ..1e300 => format!("about {work:.1e}"),
        _ => "more than 1e300".to_owned(),
    };
    let problem = format!("{subject} {amount} operations");
    let advice = match advice {
        "" => "--max-work raises it".to_owned(),
        _ if work > u64::MAX as f64 => advice.to_owned(),
        _ => format!("--max-work raises it; {advice}"),
    };
    Error::raised_limit(limits::WORK, control.max_work, problem, advice)
}

/// Runs a task that may end at any moment, but is likely to cost `likely`. If that is far past the
/// limit, the task gets a moment to be lucky and is then refused, not left to run for minutes.
pub(super) fn attempt<T>(
    control: &Control,
    task: &'static str,
    likely: f64,
    advice: &str,
    run: impl FnOnce(&mut Meter) -> Result<T>,
) -> Result<T> {
    const MOMENT: u64 = 200_000_000;
    if likely <= 2.0 * control.max_work as f64 {
        return run(&mut control.open_meter(task));
    }
    let brief = control.clone().max_work(control.max_work.min(MOMENT));
    run(&mut brief.open_meter(task)).map_err(|error| match error {
        Error::Limit { limit: limits::WORK, .. } => {
            refusal(control, &format!("{task} is likely to take"), likely, advice)
        }
        other => other,
    })
}
