//! Random rules against the twin, and mangled rules against panics and hangs.

use crate::heap::rule::{Mover, Tabulator};
use fastrand::Rng;

use super::random::Maker;
use super::shapes::check_shape;
use super::twin::{Stop, Twin};
use super::{mex, moves_by, parse, rounds, rule};
use crate::heap::table::values::Values;
use crate::{Control, Error};

/// Compares moves, both tables and the first heap at fault. Returns how many heaps agreed.
fn compare(twin: &Twin, len: u64, random: &mut Rng) -> u64 {
    let (text, control) = (twin.to_string(), Control::new().max_work(50_000_000));
    let rule = rule(&text);
    let mut mover = Mover::new(&rule);
    let mut agreed_moves = |n| {
        let expected = twin.moves(n);
        if expected != Err(Stop::Unknown) {
            let found = moves_by(&mut mover, n, &control).map_err(|_| Stop::Error);
            assert_eq!(found, expected, "{text} at {n}");
        }
        expected
    };
    for bits in [31, 32, 63, 64] {
        let _ = agreed_moves((u64::MAX >> (64 - bits)).saturating_add(random.u64(..2)));
    }

    let (mut values, mut wins, mut faulty) = (Vec::new(), Vec::new(), false);
    for n in 0..len {
        let moves = match agreed_moves(n) {
            Ok(moves) => moves,
            Err(stop) => {
                faulty = stop == Stop::Error;
                break;
            }
        };
        let split = moves.iter().any(|parts| parts.iter().map(|part| part.1).sum::<u64>() > 1);
        assert!(rule.splits() || !split, "{text} at {n}");
        let mut after = moves.iter().map(|parts| wins[parts.first().map_or(0, |p| p.0 as usize)]);
        wins.push(u32::from(moves.is_empty() || after.any(|win| win == 0)));
        values.push(mex(&moves, &values));
    }
    let known = values.len() as u64;
    let (mut tabulator, mut found) = (Tabulator::new(&rule, false), Values::new());
    let meter = &mut Control::new().budget().open_meter("tabulating");
    if !rule.splits() {
        Tabulator::new(&rule, true).extend(&mut found, known, meter).unwrap();
        assert_eq!(found, wins.into_iter().collect(), "misère {text}");
        found = Values::new();
    }
    tabulator.extend(&mut found, random.u64(..=known), meter).unwrap();
    let result = tabulator.extend(&mut found, known + u64::from(faulty), meter);
    assert_eq!(found, values.into_iter().collect(), "{text}");
    match result {
        Ok(()) => assert!(!faulty, "{text}"),
        Err(error) => assert!(error.to_string().contains(&format!("at n = {known},")), "{error}"),
    }
    check_shape(&rule);
    known
}

#[test]
fn random_rules_agree_with_the_twin() {
    let mut whole_games = 0;
    for seed in 0..rounds(1500) {
        let random = &mut Rng::with_seed(seed);
        let len = if seed % 50 == 0 { 600 } else { 20 };
        whole_games += u64::from(compare(&Maker::rule(random), len, random) == len);
    }
    assert!(whole_games > rounds(1500) / 3, "only {whole_games} rules were games");
}

const PIECES: &[&str] = &[
    "(", ")", "[", "]", "{", "}", ",", ";", "..", " for ", " in ", " if ", " else ", " not ", "-",
    "*", "^", "<", "=", "n", "S", "L", "0", "1e38", "2^127", "9^9^9", "1_", "1.5e1", "_", "\n",
    "\t", "\r", "\0", "\x1b[2J", "\u{85}", "\u{202e}", "\u{a0}", "é", "刘", "−", "≤", "primes",
    "min(",
];

fn mangle(text: &str, random: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.u8(1..4) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..8));
        let (place, new) = match random.u8(..6) {
            0 => (start..end, Vec::new()),
            1 => (start..end, vec![random.u8(..)]),
            2 => (start..start, bytes[start..end].repeat(random.usize(1..100))),
            3 => (start..bytes.len(), Vec::new()),
            _ => (start..start, PIECES[random.usize(..PIECES.len())].into()),
        };
        bytes.splice(place, new);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Whatever the text, there is an answer or a message that is safe to print.
pub(super) fn survives(text: &str, settings: &[(&str, &str)]) -> bool {
    let control = Control::new().max_work(300_000);
    let check = |error: Error| {
        if let Error::Rule { text, span, .. } = &error {
            assert!(text.get(span.clone()).is_some(), "{text:?} {span:?}");
        }
        let message = error.to_string();
        let steers = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert!(!message.contains(steers), "{text:?} gives {message:?}");
    };
    let Ok(rule) = parse(text, settings).map_err(check) else { return false };
    let meter = &mut control.budget().open_meter("tabulating");
    let _ = Tabulator::new(&rule, false).extend(&mut Values::new(), 30, meter).map_err(check);
    let _ = moves_by(&mut Mover::new(&rule), u64::MAX, &control).map_err(check);
    true
}

#[test]
fn mangled_rules_and_settings_never_panic() {
    let mut accepted = 0;
    for seed in 0..rounds(10_000) {
        let random = &mut Rng::with_seed(seed);
        accepted += u64::from(if seed % 8 == 0 {
            let value = mangle(["{2,3,5..9}", "10^18", "1,3", "[4]"][random.usize(..4)], random);
            survives(["n-k for k in S", "n-S"][random.usize(..2)], &[("S", &value)])
        } else {
            survives(&mangle(&Maker::rule(random).to_string(), random), &[])
        });
    }
    assert!(accepted > rounds(10_000) / 50, "only {accepted} rules were read");
}
