//! Conjectures in words.

use super::cases::{Case, Cases, MOST_EXCEPTIONS};
use super::repeating::Repeating;
use super::vocabulary::{Formula, Measure, Property, Test};
use crate::base::text::{grouped, joined};
use crate::heap::period::least::Period;

/// A longer list of residues is no longer a description.
const MOST_RESIDUES: usize = 12;

pub(super) fn repeating_values(repeating: &Repeating) -> String {
    let Period { preperiod, period } = repeating.period;
    let law = match (period, repeating.saltus) {
        (1, 0) => format!("G(n) = {}", repeating.start[preperiod]),
        (_, 0) => format!("G(n + {}) = G(n)", grouped(period)),
        (_, saltus) => format!("G(n + {}) = G(n) + {}", grouped(period), grouped(saltus)),
    };
    format!("{}{law}", from(preperiod))
}

pub(super) fn repeating_outcomes(repeating: &Repeating) -> String {
    let Period { preperiod, period } = repeating.period;
    let residues = |value| (0..period).filter(move |&at| repeating.at_residue(at) == value);
    let Some(value) =
        [0, 1].into_iter().find(|&v| (1..=MOST_RESIDUES).contains(&residues(v).count()))
    else {
        return format!("{}who wins repeats with period {}", from(preperiod), grouped(period));
    };
    let verb = verb(value.into());
    let heaps = match (period, &residues(value).collect::<Vec<_>>()[..]) {
        (1, _) => return format!("{}the first player always {verb}", from(preperiod)),
        (2, [0]) => "even n".into(),
        (2, _) => "odd n".into(),
        (_, [0]) => format!("multiples of {}", grouped(period)),
        (_, residues) => format!("n ≡ {} (mod {period})", joined(residues, ", ")),
    };
    let law = format!("the first player {verb} exactly on {heaps}");
    let irregular = |&heap: &usize| repeating.start[heap] != repeating.at_residue(heap % period);
    let exceptions: Vec<_> = (1..preperiod).filter(irregular).collect();
    if exceptions.len() > MOST_EXCEPTIONS {
        return format!("{}{law}", from(preperiod));
    }
    let outcomes = exceptions.iter().map(|&heap| (heap, repeating.start[heap].into()));
    format!("{}{law}{}", from(irregular(&0).into()), other_outcomes(&outcomes.collect::<Vec<_>>()))
}

pub(super) fn values_by_cases(cases: &Cases) -> String {
    let case = |case: &Case| match &case.tests[..] {
        [] => formula(case.formula),
        tests => format!("{} if n {}", formula(case.formula), predicates(tests)),
    };
    let mut text =
        format!("{}G(n) is {}", from(1), joined(cases.cases.iter().map(case), "; otherwise "));
    if !cases.exceptions.is_empty() {
        let values = cases.exceptions.iter().map(|(heap, value)| format!("G({heap}) = {value}"));
        text += &format!(", except that {}", listed(values));
    }
    text
}

pub(super) fn outcomes_by_cases(cases: &Cases) -> String {
    let verb = verb(cases.cases[0].formula.offset);
    let law = match &cases.cases[..cases.cases.len() - 1] {
        [] => format!("always {verb}"),
        some => {
            let mut places: Vec<_> = some.iter().map(|case| heaps(&case.tests)).collect();
            // A long phrase reads best at the end.
            places.sort_by_key(String::len);
            let places = places.iter().map(|place| format!("on {place}"));
            format!("{verb} exactly {}", listed(places))
        }
    };
    format!("{}the first player {law}{}", from(1), other_outcomes(&cases.exceptions))
}

fn from(first: usize) -> String {
    if first == 0 { String::new() } else { format!("for n ≥ {}, ", grouped(first)) }
}

fn verb(value: i64) -> &'static str {
    if value == 0 { "loses" } else { "wins" }
}

/// "a, b and c".
fn listed(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn other_outcomes(exceptions: &[(usize, i64)]) -> String {
    let group = |(value, one, many)| {
        let heaps = exceptions.iter().filter(|exception| exception.1 == value);
        let (count, heaps) =
            (heaps.clone().count(), heaps.map(|exception| exception.0.to_string()));
        (count > 0).then(|| format!("{} on {}", if count == 1 { one } else { many }, listed(heaps)))
    };
    let groups = [(0, "a loss", "losses"), (1, "a win", "wins")].into_iter().filter_map(group);
    if exceptions.is_empty() { String::new() } else { format!(", except for {}", listed(groups)) }
}

fn things(measure: Measure, count: u32) -> String {
    let plural = if count == 1 { "" } else { "s" };
    match measure {
        Measure::Twos => format!("factor{plural} 2"),
        Measure::Primes => format!("prime factor{plural} (with repeats)"),
        Measure::OddPrimes => format!("odd prime factor{plural} (with repeats)"),
        Measure::DistinctPrimes => format!("distinct prime factor{plural}"),
        Measure::Bits => format!("binary digit{plural}"),
    }
}

fn formula(Formula { measure, offset }: Formula) -> String {
    let Some(measure) = measure else { return offset.to_string() };
    let count = format!("the number of {} in n", things(measure, 2));
    match offset {
        0 => count,
        1.. => format!("{offset} more than {count}"),
        _ => format!("{} less than {count}", -offset),
    }
}

/// Completes "on …".
fn heaps(tests: &[Test]) -> String {
    let [Test { property, wanted: true }] = tests else {
        return format!("each n that {}", predicates(tests));
    };
    match property {
        Property::Residue { modulus: 2, residue: 0 } => "even n".into(),
        Property::Residue { modulus: 2, .. } => "odd n".into(),
        Property::PowerOfTwo => "powers of 2".into(),
        Property::OddPowerOfTwo => "2 to an odd power".into(),
        Property::PowerOfFour => "powers of 4".into(),
        Property::Square => "squares".into(),
        Property::Exactly(Measure::Primes, 1) => "primes".into(),
        _ => format!("each n that {}", predicates(tests)),
    }
}

/// Completes "n …".
fn predicates(tests: &[Test]) -> String {
    let predicate = |&Test { property, wanted }: &Test| {
        let has = if wanted { "has" } else { "does not have" };
        let kind = match property {
            Property::Residue { modulus: 2, residue } => {
                ["even", "odd"][usize::from(residue)].into()
            }
            Property::Residue { modulus, residue: 0 } => format!("a multiple of {modulus}"),
            Property::Residue { modulus, residue } => format!("{residue} mod {modulus}"),
            Property::PowerOfTwo => "a power of 2".into(),
            Property::OddPowerOfTwo => "2 to an odd power".into(),
            Property::PowerOfFour => "a power of 4".into(),
            Property::BelowPowerOfTwo => "1 less than a power of 2".into(),
            Property::Square => "a square".into(),
            Property::Exactly(Measure::Primes, 1) => "prime".into(),
            Property::Exactly(measure, count) => {
                return format!("{has} exactly {count} {}", things(measure, count));
            }
            Property::EvenCount(measure) => {
                let parity = if wanted { "even" } else { "odd" };
                return format!("has an {parity} number of {}", things(measure, 2));
            }
        };
        format!("is {}{kind}", if wanted { "" } else { "not " })
    };
    listed(tests.iter().map(predicate))
}
