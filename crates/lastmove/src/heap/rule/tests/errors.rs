//! What bad rules are told.

use super::fuzz::survives;
use super::{moves, parse, rule, table};
use crate::Error;
use crate::base::limits::rule::*;

/// The text under the caret, the message and the help.
fn parts(error: Error) -> (String, String, String) {
    let Error::Rule { text, span, message, help, .. } = error else { panic!("{error}") };
    (text[span].into(), message, help.unwrap_or_default())
}

#[test]
fn a_misspelt_name_gets_a_caret_and_a_suggestion() {
    let error = parse("n - d for d in divisor(n)", &[]).unwrap_err();
    insta::assert_snapshot!(error, @"
    unknown name 'divisor'
      |
    1 | n - d for d in divisor(n)
      |                ^^^^^^^
      |
      = help: did you mean 'divisors'?
    ");
}

#[test]
fn each_mistake_is_pointed_at_with_its_mend() {
    for (text, place, advice) in [
        ("", "", "expected a number"),
        ("n -", "", "found the end"),
        ("(a, n - a for a in 1..n", "for", "whole move"),
        ("(n - 1", "", "',' or ')'"),
        ("n - k fro k in 1..3", "fro", "'for'"),
        ("n - k for k in sqares", "sqares", "'squares'"),
        ("n - k for k in range(1, 4)", "range", "a..b"),
        ("n - k for k in 1..=3", "=", "already includes"),
        ("n - k for k in 1...3", ".", "1..5"),
        ("n - k for k in [1, 3]", "[1, 3]", "{1, 3}"),
        ("n - k for k in 3", "3", "expected a set"),
        ("n - k for k in L..3", "L", "--set L=VALUE"),
        ("N - 1", "N", "'n'"),
        ("n - 2k for k in 1..3", "k", "2*k"),
        ("n - {1, 3}", "{1, 3}", "for k in"),
        ("0..n-1", "0..n-1", "m for m in"),
        ("a, n - a for a in 1..n", ",", "(a, b)"),
        ("n - 1 if n % 2 = 0", "=", "'=='"),
        ("n - 1 if n > 1 && n < 5", "&&", "'and'"),
        ("n - 1 if n mod 2", "mod", "%"),
        ("n - 1 if 1 < n in primes", "in", "'and'"),
        ("n - 1 for n in 1..3", "n", "already in use"),
        ("n - k for k in squares(n)", "squares(n)", "no brackets"),
        ("min(n)", "min(n)", "two numbers or more"),
        ("n(n - 1)", "n", "n*(…)"),
        ("n * 0.5", "0.5", "not a whole number"),
        ("n - 1e39", "1e39", "too large"),
        ("n - 1 # one", "#", "no meaning"),
        ("[1] * 2 * 2", "[1] * 2 * 2", "[a] * (j*k)"),
    ] {
        let (at, message, help) = parts(parse(text, &[]).unwrap_err());
        assert_eq!(at, place, "{text}");
        assert!(message.contains(advice) || help.contains(advice), "{text}: {message}; {help}");
    }
}

#[test]
fn faults_in_play_name_the_first_heap_and_the_move() {
    for (text, place, expected) in [
        ("n - k for k in 0..2", "n - k", "at n = 1, k = 0, the move 'n - k' leaves a heap of 1"),
        (
            "n - 1; (1, 2*n - 300)",
            "(1, 2*n - 300)",
            "at n = 300, the move '(1, 2*n - 300)' leaves a heap of 300",
        ),
        (
            "0 / (n - 9); 0 / (n - 5)",
            "0 / (n - 5)",
            "at n = 5, the move '0 / (n - 5)' divides by zero",
        ),
        ("2^n % n", "2^n", "at n = 127, the move '2^n % n' overflows 128 bits"),
        ("0 if 2^(3 - n)", "2^(3 - n)", "at n = 4, the move '0' has a negative exponent or shift"),
        (
            "[0 % i for i in n-1..n]",
            "0 % i",
            "at n = 1, i = 0, the move '[0 % i for i in n-1..n]' divides by zero",
        ),
        (
            "0 for k in powers(3 - n)",
            "powers(3 - n)",
            "at n = 3, the move '0' asks for the powers of a number below 1",
        ),
    ] {
        let (at, message, _) = parts(table(&rule(text), 1000).unwrap_err());
        assert_eq!((&*at, &*message), (place, expected));
    }
}

#[test]
fn bad_settings_name_their_flag() {
    for (settings, expected) in [
        (&[("L", "1"), ("L", "2")][..], "'L' is set twice"),
        (&[("L", "1"), ("R", "2")], "the rule does not use 'R'"),
        (&[("n", "1")], "'n' already has a meaning"),
        (&[("for", "1")], "'for' is not a name"),
        (&[("L", "n")], "'L' cannot be 'n'"),
        (&[("L", "1/0")], "'L' cannot be '1/0'"),
        (&[("L", "2^127")], "below 2^127"),
        (&[("L", "")], "'L' cannot be ''"),
    ] {
        let message = parse("n - L", settings).unwrap_err().to_string();
        assert!(message.starts_with("--set: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn each_limit_refuses_what_passes_it() {
    let long_set = "1,".repeat(1_000_001);
    for (limit, refusal) in [
        (RULE_LENGTH, parse(&"n-1;".repeat(2501), &[]).err()),
        (SETTING_LENGTH, parse("n - L", &[("L", &long_set)]).err()),
        (RULE_NESTING, parse(&format!("n{}", "-1".repeat(65)), &[]).err()),
        (RULE_NESTING, parse(&format!("0{}", " if n".repeat(65)), &[]).err()),
        (LOOP_LENGTH, table(&rule("0 for k in 1..1e30 for j in {}"), 2).err()),
        (MOVE_LENGTH, moves(&rule("[1 for i in 1..n]"), 1_000_001).err()),
        (FACTORED_BITS, moves(&rule("0 for d in divisors(n + 1)"), u64::MAX).err()),
        (FACTORED_BITS, table(&rule("0 if n^20 in primes"), 20).err()),
    ] {
        assert!(
            matches!(refusal, Some(Error::Limit { limit: hit, .. }) if hit == limit),
            "{limit:?}"
        );
    }
    assert!(moves(&rule("[1 for i in 1..n]"), 1_000_000).is_ok());
}

#[test]
fn the_deepest_rules_fit_a_small_stack() {
    let nest = |depth: usize| {
        let wrappers = [
            ("(", ")"),
            ("[", "]"),
            ("{", "}"),
            ("-", ""),
            ("not ", ""),
            ("1^", ""),
            ("abs(", ")"),
            ("1 if n else ", ""),
            ("[1 for k in ", "]"),
            ("0<", ""),
            ("1 in {", "}"),
            ("", " if n"),
        ];
        let texts = wrappers.map(|(open, close)| open.repeat(depth) + "n" + &close.repeat(depth));
        texts.iter().filter(|text| survives(text, &[])).count()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    let read = thread.spawn(move || [30, 60, 700].map(nest)).unwrap().join().unwrap();
    assert_eq!(read, [9, 8, 0]);
}
