//! Misère quotients, against published orders and literal play.

use super::*;
use crate::heap::{Basis, HeapBuilder, PatternOf};
use crate::{Control, Error};

fn misere(text: &str) -> HeapBuilder {
    Heap::builder(text).misere(true)
}

/// From Plambeck and Siegel, "Misère quotients for impartial games", and Siegel's MisereSolver.
#[test]
fn published_orders() {
    let cases =
        [("0.77", 120, 40, 9), ("0.123", 60, 20, 5), ("0.75", 60, 8, 2), ("0.07", 24, 24, 5)];
    for (code, limit, order, losing) in cases.into_iter().chain([("0.07", 29, 176, 28)]) {
        let quotient = misere(code).limit(limit).build().unwrap().quotient().unwrap();
        assert_eq!((quotient.order(), quotient.losing().len()), (order, losing), "{code}");
    }
}

#[test]
fn nim_heaps_up_to_three_have_the_first_tame_quotient() {
    let quotient = misere("nim").limit(3).build().unwrap().quotient().unwrap();
    assert_eq!(quotient.generators(), [("a".into(), 1), ("b".into(), 2)]);
    assert_eq!(quotient.relations(), ["a^2 = 1", "b^3 = b"]);
    assert_eq!(quotient.losing(), ["a", "b^2"]);
    assert_eq!((quotient.element(3), quotient.element(4)), (Some("ab".into()), None));
    assert_eq!((quotient.basis(), quotient.checked_to()), (Basis::Computed, 3));
}

#[test]
fn seeded_quotients_agree_with_literal_play() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(13), 0);
    for _ in 0..60 {
        let code = format!("{}.{:03o}", 4 * u8::from(random.u8(..8) == 0), random.u32(1..512));
        let game = |limit| misere(&code).limit(limit).control(Control::new().max_work(4_000_000));
        let found = [200, 12].into_iter().find_map(|it| game(it).build().unwrap().quotient().ok());
        let (Some(quotient), mut literal) = (found, Literal::new(octal(&code), true)) else {
            continue;
        };
        proved += usize::from(quotient.basis() == Basis::Proved);
        for _ in 0..30 {
            let count = random.u64(1..6);
            let most = (20 / count).min(if quotient.period().is_some() { 20 } else { 12 });
            let heaps: Vec<_> = (0..count).map(|_| random.u64(..=most)).collect();
            let sum: Vec<_> = heaps.iter().map(|&heap| heap.into()).collect();
            assert_eq!(quotient.wins(&sum), literal.wins(&heaps), "{code} {heaps:?}");
        }
    }
    assert!(proved >= 15, "{proved}");
}

/// Sibert and Conway's solution.
#[test]
fn kayles_is_solved_at_any_size() {
    let game = misere("kayles").build().unwrap();
    let pattern = game.pattern().unwrap();
    assert_eq!((pattern.basis(), pattern.preperiod()), (Basis::Proved, Some(21)));
    assert!(game.losing(1000).unwrap().eq([1, 4, 9, 12, 20]));
    assert!(game.table_of(PatternOf::Outcome, 3..=5).unwrap().iter().eq([1, 0, 1]));
    assert_eq!(huge::assert_sound(&game, &["10^100", "7", "5"].map(int)).basis(), Basis::Proved);
    let closure = HeapBuilder::from_fn(octal("0.77")).misere(true).build().unwrap();
    assert!(closure.losing(100).unwrap().eq([1, 4, 9, 12, 20]));
}

#[test]
fn subtraction_games_have_sums_of_any_size() {
    for text in ["take:1,3,4", "take:2,5,7", "take:3..10^9"] {
        let game = misere(text).max_moves(20).build().unwrap();
        for offset in 0..12 {
            huge::assert_sound(&game, &[int("10^30") + offset, 200.into(), 1.into()]);
        }
    }
}

#[test]
fn a_growing_quotient_names_its_last_heap() {
    let game = misere("0.07").control(Control::new().max_work(5_000_000)).build().unwrap();
    let refusal = game.quotient().unwrap_err();
    assert!(matches!(refusal, Error::Limit { .. }));
    assert!(refusal.to_string().contains("settled is 24, with order 24"), "{refusal}");
    assert!(matches!(super::game("0.07").quotient(), Err(Error::Invalid { .. })));
}
