//! Estimates of work, in the meter's units. Floating point chooses a route or refuses a question
//! here; it never enters an answer.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::base::budget::{Budget, Meter};
use crate::base::control::MAX_WORK;
use crate::base::option::mentioning;
use crate::base::text::grouped;
use crate::{Error, Result, limits};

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

/// The advice for a method that was chosen by hand.
pub(super) const TRY_AUTO: &str = "set {method} to auto, which picks the cheapest method";

/// Refuses a task that would pass the limit. In `advice`, `{method}` mentions that option.
pub(super) fn check(budget: &Budget, task: &str, work: f64, advice: &str) -> Result<()> {
    if work <= budget.work_left() as f64 {
        return Ok(());
    }
    Err(refusal(budget, &format!("{task} takes"), work, advice))
}

/// Pays for a task of known cost and starts it, or refuses it at once.
pub(super) fn meter(
    budget: &Budget,
    task: &'static str,
    work: f64,
    advice: &'static str,
) -> Result<Meter> {
    check(budget, task, work, advice)?;
    Ok(budget.meter(task, (work as u64).min(budget.work_left()).into())?.advising(advice))
}

fn refusal(budget: &Budget, subject: &str, work: f64, advice: &str) -> Error {
    let most = budget.control().max_work;
    let amount = match work {
        ..1e6 => format!("about {}", grouped(work.ceil() as u64)),
        ..1e300 => format!("about {work:.1e}"),
        _ => "more than 1e300".to_owned(),
    };
    let more = if work <= most as f64 { "more " } else { "" };
    let advice = match mentioning(advice) {
        advice if advice.is_empty() => format!("{MAX_WORK} raises it"),
        advice if work > u64::MAX as f64 => advice,
        advice => format!("{MAX_WORK} raises it; {advice}"),
    };
    Error::raised_limit(limits::WORK, most, format!("{subject} {amount} {more}operations"), advice)
}

/// Runs a task that usually costs `likely`, but can end much sooner. If `likely` is far past the
/// limit, the task gets only a short trial before it is refused, and does not run for minutes.
pub(super) fn attempt<T>(
    budget: &Budget,
    task: &'static str,
    likely: f64,
    advice: &'static str,
    run: impl FnOnce(&mut Meter) -> Result<T>,
) -> Result<T> {
    const TRIAL_WORK: u64 = 200_000_000;
    if likely <= 2.0 * budget.work_left() as f64 {
        return run(&mut budget.open_meter(task).advising(advice));
    }
    // A raised limit lengthens the trial in proportion.
    let trial = TRIAL_WORK.max(budget.work_left() / (limits::WORK.value() / TRIAL_WORK));
    run(&mut budget.attempt(trial).open_meter(task).advising(advice)).map_err(|error| match error {
        Error::Limit { limit: limits::WORK, .. } => {
            refusal(budget, &format!("{task} is likely to take"), likely, advice)
        }
        other => other,
    })
}
