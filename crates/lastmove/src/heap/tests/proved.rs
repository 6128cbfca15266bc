//! Proofs of linear rules against their tables, and claims.

use crate::Int;
use crate::heap::{Basis, Claim, Count, Heap, HeapBuilder, Method, PatternOf};

fn int(text: &str) -> Int {
    text.parse().unwrap()
}

#[test]
fn linear_rules_have_proved_patterns() {
    let half = Heap::new("n-k for k in 1..n/2").unwrap();
    let pattern = half.pattern().unwrap();
    assert_eq!((pattern.basis(), pattern.of()), (Basis::Proved, PatternOf::Outcome));
    assert_eq!(pattern.description(), "the first player loses exactly when n + 1 is a power of 2");
    assert_eq!(half.count(&Count::lost([int("1")..=int("2^70")])).unwrap(), 70);

    let powers = Heap::new("n-k for k in powers(2)").unwrap();
    let pattern = powers.pattern().unwrap();
    assert_eq!((pattern.basis(), pattern.preperiod()), (Basis::Proved, Some(0)));
    assert_eq!(pattern.block().collect::<Vec<_>>(), [0, 1, 2]);
    let sum = powers.solve([int("10^30"), int("10^20+1")]).unwrap();
    assert_eq!((sum.grundy(), sum.basis()), (Some(&int("3")), Basis::Proved));
}

#[test]
fn proofs_agree_with_tables() {
    let rules = [
        "n - 1; n / 2",
        "n / 3; n - 2 if n % 2 == 0",
        "n - k for k in powers(3); []",
        "(0, n - k) for k in 1..3 if n - k != 5; n - 9",
        "m for m in {n / 2, n - 3} if m in powers(2)",
    ];
    for (rule, misere) in rules.into_iter().flat_map(|rule| [(rule, false), (rule, true)]) {
        let by = |method| Heap::builder(rule).misere(misere).method(method).build().unwrap();
        let (proof, table) = (by(Method::Formula), by(Method::Table));
        for heap in (0..12).chain([100, 243, 1025]) {
            let heaps = if misere { vec![heap] } else { vec![heap, 7] };
            let [found, wanted] = [&proof, &table].map(|it| it.solve(heaps.clone()).unwrap());
            assert_eq!(found.basis(), Basis::Proved);
            assert_eq!(
                (found.first_wins(), found.grundy()),
                (wanted.first_wins(), wanted.grundy())
            );
            assert_eq!(found.winning_moves(), wanted.winning_moves(), "{rule} at {heap}");
        }
    }
}

#[test]
fn a_rule_that_is_wrong_far_out_is_not_proved() {
    let claim = Heap::builder("n - 1; n + 1 if n == 10^15 + 1")
        .limit(100)
        .build()
        .unwrap()
        .claim("n % 2 == 0");
    assert_eq!(claim.unwrap(), Claim::Unrefuted);
}

#[test]
fn claims_are_decided_by_a_rule_a_theorem_or_a_period() {
    let cases = [
        (Heap::builder("n-k for k in 1..n/2"), "n & (n+1) == 0"),
        (Heap::builder("n-k for k in 1..m").set("m", 3), "n % (m+1) == 0"),
        (Heap::builder("take:2,4,7"), "n == 1 or n % 3 == 0 and n != 3"),
        (Heap::builder("kayles"), "n == 0"),
        (Heap::builder("nim").misere(true), "n == 1"),
        (HeapBuilder::divisor(), "n % 2 == 1"),
    ];
    for (game, truth) in cases {
        let game = game.build().unwrap();
        assert_eq!(game.claim(truth).unwrap(), Claim::Proved, "{truth}");
        for heap in ["5", "10^12"] {
            let miss = format!("({truth}) != (n == {heap})");
            assert_eq!(game.claim(&miss).unwrap(), Claim::False(int(heap)), "{miss}");
        }
    }
    let digits = Heap::builder("n-d for d in digits(n) if d > 0").limit(500).build().unwrap();
    assert_eq!(digits.claim("n % 10 == 0").unwrap(), Claim::Unrefuted);
    assert_eq!(digits.claim("n % 10 == 0 and n < 300").unwrap(), Claim::False(int("300")));
    assert!(digits.claim("1 / n").is_err());
}
