use super::profile::Profile;
use super::vocabulary::Test;
use super::*;
use crate::heap::rule::Rule;
use crate::heap::rule::Tabulator;
use crate::{Control, Error};

fn meter() -> Meter {
    Control::new().budget().open_meter("guessing")
}

fn table(rule: &str, len: u64) -> Values {
    let (rule, mut values) = (Rule::parse(rule, &[]).unwrap(), Values::new());
    Tabulator::new(&rule, false).extend(&mut values, len, &mut meter()).unwrap();
    values
}

fn guess(values: &Values, of_outcomes: bool) -> Option<Conjecture> {
    let find = if of_outcomes { Conjecture::of_outcomes } else { Conjecture::of_values };
    find(values, &mut meter()).unwrap()
}

fn number(text: &str) -> Int {
    text.parse().unwrap()
}

/// The description from 3,000 heaps, once it has foretold as many more.
fn described(rule: &str, of_outcomes: bool) -> String {
    let longer = table(rule, 6000);
    let Some(found) = guess(&longer.iter().take(3000).collect(), of_outcomes) else {
        return "none".into();
    };
    assert_eq!((found.fitted_to(), found.checked_to()), (1499, 2999));
    for (heap, value) in longer.iter().enumerate().filter(|(heap, _)| *heap < 70 || heap % 7 == 1) {
        let value = if of_outcomes { value.min(1) } else { value };
        assert_eq!(found.predict(&heap.into()).unwrap(), value, "{rule} at {heap}");
    }
    found.description()
}

#[test]
fn well_known_games_are_described() {
    let rules = [
        "n-d for d in divisors(n) if d<n",
        "n-d for d in divisors(n) if 1<d<n",
        "d for d in divisors(n) if d<n",
        "d for d in divisors(n) if 1<d<n",
        "n/d for d in divisors(n) if d>1 and d%2==1; n-1 if n>1",
        "[n/k]*k for k in divisors(n) if k>1",
        "n/p for p in divisors(n) if p in primes",
        "n-k for k in 1..n/2",
        "m for m in 0..n/2",
        "n/2",
        "n-k for k in {1,3,4}",
        "n-k for k in {2,4,7}",
        "n-k for k in powers(2)",
        "n-k for k in squares",
        "n-d for d in digits(n) if d>0",
        "m for m in 0..n-1; (a,n-a) for a in 1..n/2",
        "(a,n-k-a) for k in 1..2 for a in 0..(n-k)/2",
    ];
    let entry = |rule| format!("{rule}\n  {}\n  {}", described(rule, false), described(rule, true));
    insta::assert_snapshot!(rules.map(entry).join("\n"));
}

#[test]
fn a_pattern_of_values_says_who_wins_too() {
    let found = guess(&table("n-d for d in divisors(n) if d<n", 200), false).unwrap();
    assert_eq!(found.repeat(), None);
    assert_eq!(
        found.outcome_description().unwrap(),
        "for n ≥ 1, the first player loses exactly on odd n"
    );
}

#[test]
fn the_period_and_then_the_preperiod_are_the_least() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..500 {
        let (period, saltus) = (random.usize(1..9), random.u32(0..3));
        let mut items: Vec<_> =
            (0..period + random.usize(0..6)).map(|_| random.u32(0..3)).collect();
        (0..600).for_each(|_| items.push(items[items.len() - period] + saltus));
        let climbs = |p: usize, from: usize| {
            let climb = |n: usize| i64::from(items[n + p]) - i64::from(items[n]);
            (from..500).all(|n| climb(n) == climb(from)).then(|| climb(from) as u64)
        };
        let period = (1..).find(|&p| climbs(p, 20).is_some()).unwrap();
        let (preperiod, saltus) = (0..).find_map(|e| Some((e as u64, climbs(period, e)?))).unwrap();
        let found = guess(&items[..500].iter().copied().collect(), false).unwrap();
        assert_eq!(found.repeat(), Some(Repeat { period: period.into(), preperiod, saltus }));
        assert!((0..600).all(|n| found.predict(&n.into()).unwrap() == items[n]));
    }
}

#[test]
fn one_wrong_value_in_the_second_half_sinks_a_guess() {
    let patterns: [fn(u32) -> u32; 3] = [|n| n % 3, |n| n / 2, |n| n.max(1).trailing_zeros()];
    for pattern in patterns {
        assert!(guess(&(0..1000).map(pattern).collect(), false).is_some());
        for wrong in [500, 501, 998, 999] {
            let values = (0..1000).map(|n| pattern(n) + u32::from(n == wrong)).collect();
            assert!(guess(&values, false).is_none(), "{wrong}");
        }
    }
}

#[test]
fn losing_heaps_that_thin_out_are_not_taken_to_have_stopped() {
    let thinning: [&[u32]; 4] = [
        &[0, 1, 10, 100, 1000, 10_000, 100_000],
        &[0, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880],
        &[0, 3, 9, 81, 6561],
        &[0, 1, 2, 3, 5, 26, 677],
    ];
    for losing in thinning {
        for len in [200, 676, 999, 5039, 6560, 40_000, 99_999] {
            let values = (0..len).map(|n| u32::from(!losing.contains(&n))).collect();
            let found = guess(&values, true).map(|found| found.description());
            assert_eq!(found, None, "{losing:?} in {len}");
        }
    }
    let stopped = (0..40_000).map(|n| u32::from(![0, 2, 7, 20, 26, 50, 53].contains(&n))).collect();
    assert_eq!(
        guess(&stopped, true).unwrap().description(),
        "for n ≥ 54, the first player always wins"
    );
}

#[test]
fn noise_and_short_tables_have_no_pattern() {
    let mut random = fastrand::Rng::with_seed(5);
    for len in (0..16).chain([64, 100, 300, 1000, 5000].repeat(10)) {
        let values = (0..len).map(|_| random.u32(0..2)).collect();
        assert!(guess(&values, true).is_none() && guess(&values, false).is_none(), "{values:?}");
    }
}

#[test]
fn huge_heaps_are_predicted_unless_that_needs_their_factors() {
    let predict = |rule, of_outcomes, heap| {
        guess(&table(rule, 2000), of_outcomes).unwrap().predict(&number(heap))
    };
    let (proper, divide) = ("n-d for d in divisors(n) if 1<d<n", "d for d in divisors(n) if d<n");
    let (lasker, semiprime) = ("m for m in 0..n-1; (a,n-a) for a in 1..n/2", "(2^61-1)*(2^31-1)");
    for (rule, of_outcomes, heap, value) in [
        ("n-d for d in divisors(n) if d<n", false, "10^100", "100"),
        (proper, true, "2^1001", "0"),
        (proper, true, "2^1000", "1"),
        (proper, true, semiprime, "0"),
        (divide, false, "10^100*(2^61-1)", "201"),
        ("d for d in divisors(n) if 1<d<n", true, "3*(2^89-1)", "1"),
        (lasker, false, "10^100", "10^100-1"),
    ] {
        assert_eq!(predict(rule, of_outcomes, heap).unwrap(), number(value), "{rule} at {heap}");
    }
    assert!(matches!(predict(divide, false, semiprime), Err(Error::Limit { .. })));
}

#[test]
fn sieved_profiles_are_those_of_factoring() {
    for heaps in [1..2, 1..9000, 999_990..1_000_020] {
        let same = |heap: usize, profile| profile == Profile::of(&heap.into());
        assert!(Profile::all(heaps, &mut meter(), same).unwrap());
    }
}

#[test]
fn every_test_has_a_bit_and_an_exact_modulus() {
    assert!(Test::all().len() <= 128);
    for test in Test::all() {
        if let vocabulary::Property::Residue { modulus, .. } = test.property {
            assert_eq!(profile::MODULUS % modulus, 0);
        }
    }
}
