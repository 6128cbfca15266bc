//! A recognised shape must have exactly the rule's own moves.

use crate::heap::rule::Mover;
use std::collections::BTreeSet;

use fastrand::Rng;

use super::twin::Move;
use super::{moves_by, parse, rounds, rule};
use crate::Control;
use crate::heap::rule::{Endless, Rule, Shape};

fn moves_of(shape: &Shape, n: u64) -> BTreeSet<Move> {
    let take = |amounts: &mut dyn Iterator<Item = u64>| -> Vec<[u64; 2]> {
        amounts.filter_map(|amount| Some([0, n.checked_sub(amount)?])).collect()
    };
    let halves = |rest: u64| (0..=rest / 2).map(move |small| [small, rest - small]);
    let splits = halves(n).skip(1);
    let pairs: Vec<[u64; 2]> = match shape {
        Shape::Subtraction(amounts) => take(&mut amounts.iter().copied()),
        Shape::Interval(first, last) => take(&mut (*first..=n.min(*last))),
        Shape::Nim => take(&mut (1..=n)),
        Shape::Lasker => splits.chain(take(&mut (1..=n))).collect(),
        Shape::Divisor => take(&mut (1..n).filter(|&d| n.is_multiple_of(d))),
        Shape::Grundy => splits.filter(|[a, b]| a != b).collect(),
        Shape::Endless(set) => {
            take(&mut set.up_to(n, &Control::new().budget()).unwrap().into_iter())
        }
        Shape::Octal(digits) => (0..=n)
            .zip(digits)
            .flat_map(|(taken, &digit)| {
                let heaps = |pair: &[u64; 2]| pair.iter().filter(|&&size| size > 0).count();
                halves(n - taken).filter(move |pair| digit >> heaps(pair) & 1 == 1)
            })
            .collect(),
        Shape::General => unreachable!("a general rule has no moves but its own"),
    };
    let parts = |pair: [u64; 2]| match pair {
        [0, 0] => vec![],
        [0, only] => vec![(only, 1)],
        [a, b] if a == b => vec![(a, 2)],
        [a, b] => vec![(a, 1), (b, 1)],
    };
    pairs.into_iter().map(parts).collect()
}

pub(super) fn check_shape(rule: &Rule) {
    match rule.shape() {
        Shape::General => return,
        Shape::Subtraction(amounts) => {
            assert!(amounts[0] > 0 && amounts.is_sorted_by(|a, b| a < b), "{rule:?}");
            assert!(amounts.windows(2).any(|pair| pair[1] > pair[0] + 1), "{rule:?}");
        }
        Shape::Interval(first, last) => assert!((1..=*last).contains(first), "{rule:?}"),
        Shape::Octal(digits) => assert!(digits[0] & 3 == 0 && digits.last() > Some(&0), "{rule:?}"),
        _ => {}
    }
    let control = Control::new();
    let mut mover = Mover::new(rule);
    for n in (0..20).chain([60, 61]) {
        let own = moves_by(&mut mover, n, &control).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(own, moves_of(rule.shape(), n), "{rule:?} as {:?} at {n}", rule.shape());
    }
}

#[test]
fn well_known_games_are_recognised_however_they_are_spelt() {
    let octal = |digits: &[u8]| Shape::Octal(digits.into());
    for (shape, spellings) in [
        (
            Shape::Subtraction(vec![1, 3, 4]),
            &[
                "n - k for k in {1, 3, 4}",
                "-x+n for x in{4,3,1,2^2}",
                "n-1; n-3; n-4;",
                "n-1; n-k for k in 3..4 if k <= n",
                "n-k for k in {0, 1, 3..4, 9} if 0 < k < 9",
                "[n-1]; (0, m) for m in n-4..n-3",
            ][..],
        ),
        (
            Shape::Interval(1, 3),
            &[
                "n-k for k in 1..3",
                "n-k for k in {1,2,3}",
                "n-k for k in 1..min(3, n)",
                "n-k-1 for k in 0..2",
                "m for m in n-3..n-1 if m >= 0",
            ],
        ),
        (Shape::Interval(1, 1), &["n-1", "n-1 if n > 0", "0 if n == 1; n-1 if n > 1"]),
        (Shape::Nim, &["m for m in 0..n-1", "n-k for k in 1..n", "m for m in 0..n if m < n"]),
        (Shape::Lasker, &["m for m in 0..n-1; (a, n-a) for a in 1..n/2"]),
        (
            Shape::Divisor,
            &[
                "n - d for d in divisors(n) if d < n",
                "n-x for x in divisors(n) if n != x",
                "n-x for x in divisors(n) if x <= n/2",
            ],
        ),
        (
            Shape::Grundy,
            &[
                "(a, n - a) for a in 1..n-1 if 2*a < n",
                "(a, n-a) for a in 1..n-1 if a != n-a",
                "[n-b, b] for b in 1..(n-1)/2",
            ],
        ),
        (Shape::Endless(Endless::Squares), &["n-k for k in squares"]),
        (Shape::Endless(Endless::Primes), &["n-p for p in primes if p <= n"]),
        (Shape::Endless(Endless::Fibs), &["n-f for f in fibs"]),
        (Shape::Endless(Endless::Powers(3)), &["n-k for k in powers(3)"]),
        (
            octal(&[0, 7, 7]),
            &[
                "(a,n-k-a) for k in 1..2 for a in 0..n-k",
                "(a, n-1-a) for a in 0..n; (a, n-2-a) for a in 0..(n-2)/2",
            ],
        ),
        (octal(&[0, 1, 3, 7]), &["0 if n==1; n-2; (a,n-3-a) for a in 0..n-3"]),
        (octal(&[0, 6]), &["(a,n-1-a) for a in 1..n-1"]),
        (octal(&[0, 2]), &["n-1 if n > 1"]),
        (octal(&[4, 3]), &["n-1; (a, n-a) for a in 1..n-1"]),
        (
            Shape::General,
            &[
                "n-k for k in 0..3",
                "n-k for k in 2..n",
                "n-k for k in 1..n/2",
                "n-k for k in {1,3} if n != 7",
                "n-k for k in squares if k > 1",
                "n-d for d in divisors(n)",
                "n-d for d in divisors(n) if 1 < d < n",
                // The benchmark of the general path relies on this one.
                "n - d for d in divisors(n) if not d == n",
                "(a, n-a) for a in 0..n-1",
                "n-1 + 0*(1/(n-9))",
            ],
        ),
    ] {
        for text in spellings {
            let rule = rule(text);
            assert_eq!(*rule.shape(), shape, "{text}");
            check_shape(&rule);
        }
    }
}

#[test]
fn long_runs_are_not_written_out() {
    let rule = parse("n-k for k in L..R", &[("L", "3"), ("R", "10^18")]).unwrap();
    assert_eq!(*rule.shape(), Shape::Interval(3, 10_u64.pow(18)));
    let rule = parse("n-k for k in S", &[("S", "1, 3..1e18")]).unwrap();
    assert_eq!(*rule.shape(), Shape::General);
}

/// Rules that differ from recognised ones by a sign, a bound or a condition.
fn near_miss(random: &mut Rng) -> String {
    let mut pick = |choices: &str| {
        let choices: Vec<_> = choices.split('|').collect();
        choices[random.usize(..choices.len())].to_string()
    };
    let amounts = pick(
        "1..2|0..2|1..1|0..0|2..4|1..n|0..n|1..n-1|1..n+1|2..1|{1,3}|{0,2,5}|{-1,1}|squares|primes|fibs|\
         powers(2)|powers(1)|divisors(n)|divisors(n+1)|digits(n)|1..n/2|1..min(n,3)|n-2..n-1|0..n-1",
    );
    let first = pick("0|0|1|1|2|-1");
    let last = pick("n|n-1|n-2|n-3|n-k|n-k-1|n/2|(n-1)/2|(n-k)/2|(n-k-1)/2|n/3|3|2*n");
    let taken = pick("0|0|1|2");
    let (the_move, variables) = match &*pick("0|1|1|2|2|3|3") {
        "0" => (pick("0|()|n-1|n-2|n-3|1|n|(n-1,0)|(1,n-2)"), "n|n|1"),
        "1" => {
            let rest = pick("n-k|n-k|n-k|k|n-k-1|n-2*k|k-1|n+k|(k,k)");
            (format!("{rest} for k in {amounts}"), "n|k|k|2*k|n-k|n/2")
        }
        "2" => {
            let last = last.replace('k', &taken);
            (format!("(a, n-{taken}-a) for a in {first}..{last}"), "n|a|2*a|n-a|n-1-a|n/2|n-1")
        }
        _ => {
            let heaps = pick("(a, n-k-a)|(n-k-a, a)|(a, n-k-a)|(a+1, n-k-a-1)|(a, n-k)|(a, k)");
            (format!("{heaps} for k in {amounts} for a in {first}..{last}"), "n|k|a|n-k-a|2*a|n-k")
        }
    };
    let sides = format!("{variables}|{variables}|0|1|2|3");
    let conditions = pick("0|0|1|1|1|2").parse().unwrap();
    (0..conditions).fold(the_move, |text, _: u8| {
        format!("{text} if {} {} {}", pick(&sides), pick("<|<=|>|>=|==|!="), pick(&sides))
    })
}

#[test]
fn near_misses_are_recognised_rightly_or_not_at_all() {
    let mut seen = std::collections::HashSet::new();
    for seed in 0..rounds(30_000) {
        let random = &mut Rng::with_seed(seed);
        let clauses: Vec<_> = (0..1 + seed % 3 / 2).map(|_| near_miss(random)).collect();
        let rule = rule(&clauses.join("; "));
        check_shape(&rule);
        seen.insert(std::mem::discriminant(rule.shape()));
    }
    assert!(seen.len() >= 8, "only {} shapes came up", seen.len());
}
