//! Patterns, against the least period found by trying every one.

use super::*;
use crate::heap::{Basis, Pattern, PatternOf};

/// The least period and preperiod of a table that is many times as long as both.
fn by_trial(values: &[u64], saltus: u64) -> (u64, u64) {
    let start = |period: usize| {
        let mut heaps = 0..values.len() - period;
        heaps.rfind(|&n| values[n + period] != values[n] + saltus).map_or(0, |n| n + 1)
    };
    let period = (1..).find(|&period| start(period) < values.len() / 3).unwrap();
    (period as u64, start(period) as u64)
}

fn assert_least(pattern: &Pattern, values: &[u64], context: &str) {
    let found = (pattern.period().unwrap().to_u64().unwrap(), pattern.preperiod().unwrap());
    assert_eq!(found, by_trial(values, pattern.saltus().unwrap()), "{context}");
    assert_eq!(pattern.basis(), Basis::Proved, "{context}");
    let given = |heap: usize| pattern.value(heap).unwrap().unwrap();
    assert!(values.iter().enumerate().all(|(heap, value)| given(heap) == *value), "{context}");
}

fn assert_patterns(text: &str, moves: Moves, last: u64) {
    let mut literal = Literal::new(moves, true);
    let (game, values) = (game(text), literal.grundy(last));
    if text != "divisor" {
        assert_least(&game.pattern().unwrap(), &values, text);
    }
    let wins: Vec<_> = values.iter().map(|&value| value.min(1)).collect();
    assert_least(&game.pattern_of(PatternOf::Outcome).unwrap(), &wins, text);
    if game.setup.kind.splits() == Some(false) {
        let wins: Vec<_> = (0..=last).map(|heap| literal.wins(&[heap]).into()).collect();
        let misere = Heap::builder(text).misere(true).build().unwrap();
        assert_least(&misere.pattern().unwrap(), &wins, text);
    }
}

#[test]
fn proved_periods_are_the_least() {
    for (text, moves) in games() {
        let game = game(text);
        if game.solver().theorem().is_some() || game.setup.kind.most_taken().is_some() {
            assert_patterns(text, moves, 400);
        }
    }
}

#[test]
fn every_small_subtraction_set_gets_its_least_period() {
    for bits in 1..256_u64 {
        let amounts: Vec<_> = (1..=8).filter(|amount| bits >> (amount - 1) & 1 == 1).collect();
        assert_patterns(
            &format!("take:{}", crate::base::text::joined(&amounts, ",")),
            take(amounts),
            300,
        );
    }
}

#[test]
fn every_short_code_without_splits_gets_its_least_period() {
    for digits in 1..64 {
        let code = format!("0.{}{}{}", digits / 16, digits / 4 % 4, digits % 4);
        assert_patterns(&code, octal(&code), 150);
    }
}

#[test]
fn a_theorem_is_compared_with_a_table() {
    for text in ["nim", "lasker", "divisor", "take:2..9", "take:2^63..2^64-1"] {
        assert_eq!(game(text).pattern().unwrap().checked_to(), 1000, "{text}");
    }
    assert_eq!(game("take:2^63..2^64-1").pattern().unwrap().period(), Some(&int("3*2^63-1")));
}

#[test]
fn kayles_has_its_fourteen_exceptions() {
    // Berlekamp, Conway and Guy's table, which OEIS A002186 repeats.
    let pattern = game("kayles").pattern().unwrap();
    let heaps: Vec<_> = pattern.exceptions().map(|(heap, _)| heap).collect();
    assert_eq!(heaps, [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
    assert_eq!(pattern.block().collect::<Vec<_>>(), [7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2]);
}

#[test]
fn exceptions_in_who_wins_are_listed_in_a_sentence() {
    let game = Heap::builder("kayles").misere(true).build().unwrap();
    let report = game.report(&crate::heap::Question::Pattern(None), crate::report::Format::Text);
    let text = report.unwrap().into_string().unwrap();
    assert!(
        text.contains("break the pattern: the first player loses on 1, 4, 9, 12, 20."),
        "{text}"
    );
}

#[test]
fn nothing_is_proved_from_a_table_that_is_too_short() {
    let basis = |text: &str, limit: u64| {
        Heap::builder(text).limit(limit).build().unwrap().pattern().unwrap().basis()
    };
    // The theorem needs 2 · (71 + 12) + 2 heaps, from 0.
    assert_ne!(basis("kayles", 166), Basis::Proved);
    assert_eq!(basis("kayles", 167), Basis::Proved);
    assert_ne!(basis("0.001", 6), Basis::Proved);
    // The period 2 of the first heaps is not even a fair guess.
    assert_eq!(basis("take:1,10^9", 10_000), Basis::None);
}

const PROPER: &str = "n - d for d in divisors(n) if 1 < d < n";

#[test]
fn a_guess_is_called_a_guess() {
    let pattern = Heap::builder(PROPER).limit(20_000).build().unwrap().pattern().unwrap();
    let found = (pattern.basis(), pattern.of(), pattern.checked_to());
    assert_eq!(found, (Basis::Conjectured, PatternOf::Outcome, 20_000));
    assert!(pattern.description().contains("odd n"), "{}", pattern.description());
    let rounded =
        Heap::builder("m for m in 0..n-2").limit(2000).build().unwrap().pattern().unwrap();
    let found = (rounded.basis(), rounded.period(), rounded.saltus());
    assert_eq!(found, (Basis::Conjectured, Some(&2.into()), Some(1)));
    let officers = Heap::builder("officers").limit(2000).build().unwrap();
    assert_eq!(officers.pattern_of(PatternOf::Grundy).unwrap().basis(), Basis::None);
}

#[test]
fn a_guess_answers_only_when_asked_to() {
    let builder = Heap::builder(PROPER).limit(20_000);
    assert!(builder.clone().build().unwrap().verdict([int("2^101")]).is_err());
    // Codeforces 1537D: lost on odd n and on 2 to an odd power.
    let game = builder.conjecture(true).build().unwrap();
    for (heap, wins) in [("2^101", false), ("2^100", true), ("3^50", false), ("10^30", true)] {
        let verdict = game.verdict([int(heap)]).unwrap();
        let found = (verdict.first_wins(), verdict.basis(), verdict.grundy());
        assert_eq!(found, (wins, Basis::Conjectured, None), "{heap}");
    }
    assert_eq!(game.verdict([100]).unwrap().basis(), Basis::Computed);
    let moves = game.solve([int("2^60")]).unwrap();
    assert_eq!((listed(&moves), moves.more_moves()), (vec![(1, vec![1 << 59])], false));
    // Who wins each heap alone says nothing about their sum.
    assert!(game.verdict([int("2^100"), 4.into()]).is_err());
}
