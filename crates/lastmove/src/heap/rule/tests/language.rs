//! What rules mean, on cases worked out from the definitions or published.

use crate::heap::rule::{Mover, Tabulator};
use std::ops::ControlFlow;

use super::{mex, moves, moves_by, parse, rule, table};
use crate::base::divisors::factors;
use crate::heap::table::values::Values;
use crate::{Control, Error};

/// The moves of heap `n`, as in "3 | 1 2".
fn listed(text: &str, n: u64) -> String {
    let heaps = |parts: Vec<(u64, u64)>| {
        let sizes = parts.into_iter().flat_map(|(size, count)| vec![size; count as usize]);
        crate::base::text::joined(sizes, " ")
    };
    crate::base::text::joined(moves(&rule(text), n).unwrap().into_iter().map(heaps), " | ")
}

#[test]
fn the_rules_of_the_manual_have_their_moves() {
    for (text, n, expected) in [
        ("n - d for d in divisors(n) if d < n", 12, "6 | 8 | 9 | 10 | 11"),
        ("n - k for k in {1, 3, 4}", 3, " | 2"),
        ("(a, n - a) for a in 1..n-1 if 2*a < n", 6, "1 5 | 2 4"),
        ("n / d for d in divisors(n) if d > 1 and d % 2 == 1; n - 1 if n > 1", 18, "2 | 6 | 17"),
        ("[n / k] * k for k in divisors(n) if k > 1", 4, "1 1 1 1 | 2 2"),
        (
            "[a + i for i in 0..k-1] for k in 2..n for a in 1..n/k if k*a + k*(k-1)/2 == n",
            15,
            "1 2 3 4 5 | 4 5 6 | 7 8",
        ),
        ("k - 1 for k in squares", 9, " | 3 | 8"),
        ("k - 1 for k in primes", 7, "1 | 2 | 4 | 6"),
        ("[k - 1 for k in fibs]", 8, "1 2 4 7"),
        ("[k for k in {2, n - 3, 1..2}]", 5, "1 2"),
        ("n - d for d in digits(n) if d", 707, "700"),
        ("(n + 1, -1); 2 * [1] + [3]", 5, "1 1 3"),
        ("1 if n + 1 in primes", 6, "1"),
        ("1 if n > 9 else 2 if n < 9; 3 if n > 9 else 4 if n > 9", 5, "2"),
        ("n / 2 if n % 2 == 0 else n - 1 if n > 1 else 0", 7, "6"),
    ] {
        assert_eq!(listed(text, n), expected, "{text}");
    }
}

#[test]
fn arithmetic_is_that_of_python() {
    for (text, value) in [
        ("-7 / 2", -4),
        ("7 // -2", -4),
        ("-7 % 3", 2),
        ("7 % -3", -2),
        ("-2^2", -4),
        ("2**3**2", 512),
        ("2^--3*2", 16),
        ("10 - 2 - 3", 5),
        ("1 + 1 << 2 | 1 & 3", 9),
        ("3 > 2 > 1", 1),
        ("(3 > 2) > 1", 0),
        ("1 > 2 > 1 / 0", 0),
        ("not 1 == 2", 1),
        ("0 or 5 and 7", 7),
        ("3 in 1 + 1..2 * 2", 1),
        ("1_000 − 2.5e1 × 2", 950),
    ] {
        assert_eq!(listed(&format!("1000 + ({text})"), 9999), (1000 + value).to_string(), "{text}");
    }
}

#[test]
fn tables_match_the_encyclopedia_of_integer_sequences() {
    for (source, text, values) in [
        ("A002186", "(a,n-k-a) for k in 1..2 for a in 0..n-k", "012314321426412714321467412854"),
        ("A002187", "0 if n==1; n-2; (a,n-3-a) for a in 0..n-3", "011203110332240522330113021104"),
        ("A002188", "(a,n-a) for a in 1..n-1 if 2*a<n", "000102102102132132430430430412"),
        ("A007814", "n-d for d in divisors(n) if d<n", "001020103010201040102010301020"),
        ("A014586", "n-k for k in squares", "010120101201012010120101232345"),
        ("A014588", "n-k for k in fibs", "012301234501230123450123012345"),
    ] {
        assert_eq!(
            crate::base::text::joined(table(&rule(text), 30).unwrap(), ""),
            values,
            "{source}"
        );
    }
}

#[test]
fn long_tables_cross_segments_of_the_sieve_and_widths_of_value() {
    let twos = table(&rule("n - d for d in divisors(n) if d < n"), 50_000).unwrap();
    let primes = table(&rule("d for d in divisors(n) if d < n"), 50_000).unwrap();
    for n in 1..50_000_usize {
        assert_eq!(twos[n], n.trailing_zeros());
        assert_eq!(primes[n], factors(n as u64).iter().map(|factor| factor.1).sum::<u32>());
    }
    assert!(table(&rule("m for m in 0..n-1"), 700).unwrap().into_iter().eq(0..700));
}

#[test]
fn tables_agree_with_the_moves_across_batches_and_lane_widths() {
    for text in [
        "n - p for p in primes",
        "n - d for d in divisors(n - 1); n / d for d in divisors(3 * n) if d > 1",
        "n - 1 - n^7 % 5; n - 7",
        "n - 1 - (n + 2^63 - 600) % 3",
        "n - 1 - (k + n) % 4 for k in 2^63 - 2..2^63 + 1",
        "n - 2 if n == 300 or 7 / (n - 300); n - 5",
        "[i for i in k..n-1] for k in {1, n - 2}",
    ] {
        let (rule, control, mut values) = (rule(text), Control::new(), Vec::new());
        let mut mover = Mover::new(&rule);
        for n in 0..if text.contains("primes") { 1800 } else { 700 } {
            values.push(mex(&moves_by(&mut mover, n, &control).unwrap(), &values));
        }
        assert_eq!(table(&rule, values.len() as u64).unwrap(), values, "{text}");
    }
}

#[test]
fn huge_heaps_have_their_moves_listed_lazily() {
    let split = moves(&rule("[n / k] * k for k in divisors(n) if k > 1"), u64::MAX).unwrap();
    assert_eq!((split.len(), split.first()), (127, Some(&vec![(1, u64::MAX)])));
    let control = Control::new().max_work(1_000_000);
    for (set, first) in [("1..n", 1), ("squares", 1), ("primes", 2)] {
        let mut sizes = Vec::new();
        let mut mover = Mover::new(&rule(&format!("n - k for k in {set}")));
        let listed = mover.moves(u64::MAX, &mut control.budget().open_meter("listing"), |parts| {
            sizes.push(parts[0].size);
            Ok(ControlFlow::Break(()))
        });
        assert_eq!((listed.ok(), sizes), (Some(()), vec![u64::MAX - first]));
    }
}

#[test]
fn a_table_goes_on_after_a_refusal() {
    let rule = rule("n - k for k in 1..n/2; n / 3");
    let (control, mut values) = (Control::new().max_work(20_000), Values::new());
    let (mut tabulator, mut refusals) = (Tabulator::new(&rule, false), 0);
    while let Err(error) =
        tabulator.extend(&mut values, 500, &mut control.budget().open_meter("a table"))
    {
        assert!(matches!(error, Error::Limit { .. }) && refusals < 500);
        refusals += 1;
    }
    assert!(refusals > 3 && values.iter().eq(table(&rule, 500).unwrap()));
}

#[test]
fn settings_are_numbers_or_sets() {
    for set in ["{2,3}", "2, 3", "[3,2,2]", "2..3", " {1+1..3} "] {
        let rule = parse("n - k * M for k in S", &[("S", set), ("M", "1e1")]).unwrap();
        assert_eq!(Vec::from_iter(moves(&rule, 31).unwrap()), [[(1, 1)], [(11, 1)]], "{set}");
    }
}

#[test]
fn a_rule_knows_whether_it_splits() {
    for (text, splits) in
        [("n / 2", false), ("(0, n / 2); ()", false), ("(1, n / 2)", true), ("[n / 2] * 2", true)]
    {
        assert_eq!(rule(text).splits(), splits, "{text}");
    }
}
