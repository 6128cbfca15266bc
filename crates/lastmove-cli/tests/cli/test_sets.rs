//! A default test set must pass the right solution, and reject each plausible wrong one.

use std::collections::HashSet;
use std::fs;

use crate::run::stdout;

type Solution<'a> = (&'a str, &'a dyn Fn(&[i64]) -> String);

/// Each saved test as its numbers and its answer.
fn saved(flags: &str) -> Vec<(Vec<i64>, String)> {
    let folder = tempfile::tempdir().unwrap();
    stdout(&format!("check {flags} --save '{}'", folder.path().display()), "");
    let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
    let test = |number| {
        let input = read(format!("{number:02}.in"));
        let numbers = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        (numbers, read(format!("{number:02}.out")).trim().to_owned())
    };
    (1..=20).map(test).collect()
}

fn judge(flags: &str, right: &dyn Fn(&[i64]) -> String, wrong: &[Solution]) {
    for seed in 1..=3 {
        let tests = saved(&format!("{flags} --seed {seed}"));
        let passes =
            |solve: &dyn Fn(&[i64]) -> String| tests.iter().all(|test| solve(&test.0) == test.1);
        assert!(passes(right), "{flags}, seed {seed}: the right solution fails");
        for (name, solve) in wrong {
            assert!(!passes(solve), "{flags}, seed {seed}: '{name}' passes");
        }
    }
}

fn xor(heaps: &[i64]) -> i64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

const NIM: &str = "--template 'heap nim {v}' --for n=1..1000 --for 'v=[1..10^18]*n'";
const ROW: &str = "--for n=1..60 --for 'v=[-10^9..10^9]*n'";

#[test]
fn answers_are_balanced_and_the_largest_cases_are_random() {
    let tests = saved(NIM);
    let is_large_and_random = |heaps: &[i64]| heaps.iter().collect::<HashSet<_>>().len() > 990;
    for answer in ["true", "false"] {
        let those = || tests.iter().filter(|test| test.1 == answer);
        assert!((8..=12).contains(&those().count()), "{answer}");
        assert!(those().filter(|test| is_large_and_random(&test.0)).count() >= 2, "{answer}");
    }
    assert!(tests.iter().filter(|test| test.0.len() <= 3).count() <= 6);
    let tests = saved(&format!("--template 'row {{v}} --winner' {ROW}"));
    assert!(
        tests
            .iter()
            .filter(|test| test.0[0] == 60 && test.0.iter().collect::<HashSet<_>>().len() > 50)
            .count()
            >= 2
    );
    for answer in ["first", "second", "draw"] {
        assert!(tests.iter().filter(|test| test.1 == answer).count() >= 4, "{answer}");
    }
}

#[test]
fn wrong_nim_solutions_are_rejected() {
    let pairs_up = |heaps: &[i64]| {
        let mut sorted = heaps.to_vec();
        sorted.sort_unstable();
        sorted.chunks(2).all(|pair| pair.first() == pair.get(1))
    };
    judge(
        NIM,
        &|input| (xor(&input[1..]) != 0).to_string(),
        &[
            ("second wins only if the heaps pair up", &|input| {
                (!pairs_up(&input[1..])).to_string()
            }),
            ("the parity of the total", &|input| (xor(&input[1..]) % 2 == 1).to_string()),
            ("the parity of the count", &|input| (input[0] % 2 == 1).to_string()),
            ("the count is a heap too", &|input| (xor(input) != 0).to_string()),
            ("large cases are won", &|input| (input[0] > 100 || xor(&input[1..]) != 0).to_string()),
            ("heaps of 32 bits", &|input| {
                (input[1..].iter().fold(0, |sum, &heap| sum ^ heap.min(i32::MAX.into())) != 0)
                    .to_string()
            }),
        ],
    );
    let all_ones = |input: &[i64]| input[1..].iter().all(|&heap| heap == 1);
    judge(
        &NIM.replace("{v}'", "{v} --misere'"),
        &|input| ((xor(&input[1..]) != 0) != all_ones(input)).to_string(),
        &[
            ("normal play", &|input| (xor(&input[1..]) != 0).to_string()),
            ("normal play turned round", &|input| (xor(&input[1..]) == 0).to_string()),
            ("ones always lose", &|input| (xor(&input[1..]) != 0 && !all_ones(input)).to_string()),
            ("only a single one is special", &|input| {
                (xor(&input[1..]) != 0 && input != [1, 1]).to_string()
            }),
        ],
    );
}

#[test]
fn wrong_solutions_to_one_heap_are_rejected() {
    judge(
        "--template 'heap take:1..{k} {n}' --for n=1..10^9 --for k=1..1000",
        &|input| (input[0] % (input[1] + 1) != 0).to_string(),
        &[
            ("modulo k", &|input| (input[0] % input[1] != 0).to_string()),
            ("large heaps are won", &|input| {
                (input[0] > 10_000 || input[1] > 50 || input[0] % (input[1] + 1) != 0).to_string()
            }),
        ],
    );
    judge(
        "--template 'divisor {n}' --for n=1..1000",
        &|input| (input[0] % 2 == 0).to_string(),
        &[
            ("primes lose", &|input| (2..input[0]).any(|d| input[0] % d == 0).to_string()),
            ("1 wins", &|input| (input[0] % 2 == 0 || input[0] == 1).to_string()),
        ],
    );
}

#[test]
fn general_games_get_large_lost_positions() {
    for (flags, large) in [
        ("'game wythoff {a} {b}' --for a=0..10^9 --for b=0..10^9", 2),
        ("'game fibonacci-nim {n}' --for n=2..2^31", 1),
        ("'game staircase [{v}]' --for n=1..50 --for 'v=[0..10^9]*n'", 20),
        ("'game moore [{v}]' --for n=1..30 --for 'v=[0..10^9]*n'", 15),
    ] {
        let tests = saved(&format!("--template {flags}"));
        let lost = || tests.iter().filter(|test| test.1 == "false");
        assert!((7..=13).contains(&lost().count()), "{flags}: {tests:?}");
        let distinct = |numbers: &[i64]| {
            numbers.iter().filter(|&&it| it > 10_000_000).collect::<HashSet<_>>().len()
        };
        assert!(lost().any(|test| distinct(&test.0) >= large), "{flags}: {tests:?}");
    }
}

#[test]
fn wrong_solutions_to_wythoffs_game_are_rejected() {
    let wins = |input: &[i64], golden: &dyn Fn(i128) -> i128| {
        let (least, gap) = (input[0].min(input[1]), input[0].abs_diff(input[1]));
        (golden(gap.into()) != least.into()).to_string()
    };
    let exact = |gap: i128| (gap + (5 * gap * gap).isqrt()) / 2;
    judge(
        "--template 'game wythoff {a} {b}' --for a=0..10^18 --for b=0..10^18",
        &|input| wins(input, &exact),
        &[
            ("floating point", &|input| {
                wins(input, &|gap| (gap as f64 * 1.618_033_988_749_895) as i128)
            }),
            ("rounding up", &|input| wins(input, &|gap| exact(gap) + i128::from(gap > 0))),
            ("nim", &|input| (input[0] != input[1]).to_string()),
        ],
    );
}

#[test]
fn wrong_josephus_solutions_are_rejected() {
    let from_zero =
        |people: i64, step: i64| (1..=people).fold(0, |seat, size| (seat + step) % size);
    let started = |input: &[i64]| from_zero(input[0], input[1]) + input[2];
    judge(
        "--template 'josephus {n} {m} --start {s}' --for n=1..2000 --for m=1..10^12 --for s=1..n",
        &|input| ((started(input) - 1) % input[0] + 1).to_string(),
        &[
            ("seats from 0", &|input| ((started(input) - 1) % input[0]).to_string()),
            ("the start is ignored", &|input| (from_zero(input[0], input[1]) + 1).to_string()),
            ("the last seat is 0", &|input| (started(input) % input[0]).to_string()),
            ("the step is reduced once", &|input| {
                ((from_zero(input[0], input[1] % input[0]) + input[2] - 1) % input[0] + 1)
                    .to_string()
            }),
            ("a step of 32 bits", &|input| {
                ((from_zero(input[0], input[1] & 0xffff_ffff) + input[2] - 1) % input[0] + 1)
                    .to_string()
            }),
        ],
    );
}

/// The margin of whoever takes first from the ends of a row.
fn margin(row: &[i64]) -> i64 {
    let mut best = vec![0; row.len() + 1];
    for len in 1..=row.len() {
        for left in 0..=row.len() - len {
            best[left] = (row[left] - best[left + 1]).max(row[left + len - 1] - best[left]);
        }
    }
    best[0]
}

fn greedy_margin(row: &[i64]) -> i64 {
    match row {
        [first, .., last] if last > first => last - greedy_margin(&row[..row.len() - 1]),
        [first, rest @ ..] => first - greedy_margin(rest),
        [] => 0,
    }
}

#[test]
fn wrong_ring_and_row_solutions_are_rejected() {
    let winner =
        |margin: i64| ["second", "draw", "first"][(margin.signum() + 1) as usize].to_owned();
    judge(
        &format!("--template 'row {{v}} --winner' {ROW}"),
        &|input| winner(margin(&input[1..])),
        &[
            ("both are greedy", &|input| winner(greedy_margin(&input[1..]))),
            ("a draw is a win", &|input| winner(2 * margin(&input[1..]) + 1)),
            ("an even row is won", &|input| {
                winner(if input[0] % 2 == 0 { 1 } else { margin(&input[1..]) })
            }),
            ("long rows have no draws", &|input| {
                winner(2 * margin(&input[1..]) + i64::from(input[0] > 20))
            }),
        ],
    );
    let openings = |input: &[i64], rest: &dyn Fn(&[i64]) -> i64, least: i64| {
        let odd: Vec<_> = input[1..].iter().map(|value| value % 2).collect();
        let after = |seat: usize| rest(&[&odd[seat + 1..], &odd[..seat]].concat());
        (0..odd.len()).filter(|&seat| odd[seat] - after(seat) >= least).count().to_string()
    };
    judge(
        "--template 'ring {v}' --for n=1..40 --for 'v=[1..1000]*n'",
        &|input| openings(input, &margin, 1),
        &[
            ("a draw is a win", &|input| openings(input, &margin, 0)),
            ("both are greedy", &|input| openings(input, &greedy_margin, 1)),
            ("only odd numbers open", &|input| {
                input[1..].iter().filter(|&value| value % 2 == 1).count().to_string()
            }),
        ],
    );
}
