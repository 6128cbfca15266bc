//! The one-seat formulas on both sides of each threshold and integer width.

use dashu_int::UBig;
use fastrand::Rng;

use super::literal::{Game, Rule};
use super::{number, small, words};
use crate::josephus::{Josephus, Method};
use crate::{Control, Int};

/// The formula of Concrete Mathematics, one division per jump: the number said by the leaver is
/// renumbered until it falls in the first lap.
fn plain_jumping(people: &Int, step: &Int, turn: &Int) -> Int {
    let [people, step, turn] = [people, step, turn].map(|n| n.to_unsigned().unwrap());
    let (mut said, skip) = (turn * &step - UBig::ONE, step - UBig::ONE);
    while said >= people {
        said -= &people;
        said += &said / &skip;
    }
    Int::from_unsigned(said) + 1
}

fn check(people: &Int, step: &Int, turn: &Int) {
    let game = Josephus::builder(people).step(step).method(Method::Jump).build().unwrap();
    let seat = plain_jumping(people, step, turn);
    assert_eq!(game.nth(turn).unwrap(), seat, "{people} {step} {turn}");
    assert_eq!(game.when(seat).unwrap(), *turn, "{people} {step} {turn}");
}

fn part(people: &Int, divisor: impl Into<Int>) -> Int {
    people.div_rem_euclid(&divisor.into()).unwrap().0
}

#[test]
fn jumps_equal_literal_play_around_the_switch_to_the_recurrence() {
    for step in [254, 255, 256, 257, 258, 300] {
        for people in [3 * step - 1, 3 * step, 3 * step + 1, 3 * step + 2, 7 * step] {
            let literal = Game::new(people, Rule::Step(step as i64));
            let (game, order) =
                (literal.builder().method(Method::Jump).build().unwrap(), literal.order());
            assert_eq!(words(game.order()), order);
            assert!(small(game.when_each(order)).into_iter().eq(1..=people as u64));
        }
    }
}

#[test]
fn jumps_equal_plain_jumping_across_integer_widths() {
    for step in [2, 3, 4, 7, 100, 255, 256, 257, 1000].map(Int::from) {
        for edge in ["2^32", "2^63", "2^64", "2^128"].map(number) {
            for people in [&edge - 1, edge.clone(), part(&edge, &step), part(&edge, &step) + 1] {
                for turn in [1.into(), part(&people, 2), &people - 800, &people - 1, people.clone()]
                {
                    check(&people, &step, &turn);
                }
            }
        }
    }
}

#[test]
fn long_countdowns_are_batched_rightly() {
    for (people, step) in
        [("10^1000", 7), ("3^2000", 3), ("2^3000-1", 4), ("10^170", 256), ("10^200", 300)]
    {
        let people = number(people);
        for turn in [part(&people, 3), &people - number("10^50"), people.clone()] {
            check(&people, &step.into(), &turn);
        }
    }
}

#[test]
fn steps_of_every_width_make_their_first_laps() {
    let mut rng = Rng::with_seed(7);
    for bits in [9, 16, 31, 32, 33, 61, 62, 63, 64, 65, 128, 200] {
        for step in [-1, 0, 1, 2].map(|offset| number(&format!("2^{bits}")) + offset) {
            for size in ["5", "10^6", "10^25", "7^300", "7^5000"] {
                let people = &step * number(size) + rng.u64(..);
                // Such a turn comes after about this many laps.
                let laps = rng.u32(1..200);
                check(&people, &step, &(part(&people, &step) * laps).min(people.clone()));
            }
        }
    }
}

#[test]
fn runs_of_the_recurrence_equal_the_textbook_loop() {
    let steps = [1_000_003, 2_500_000, 999_999_999_989, u64::MAX - 1, u64::MAX];
    for (people, step) in [2_500_000_u64, 70_000].into_iter().flat_map(|n| steps.map(|m| (n, m))) {
        let survivor = (1..=people).fold(0, |at, size| (at + step % size) % size) + 1;
        for method in [Method::Table, Method::Jump] {
            let game = Josephus::builder(people).step(step).method(method).build().unwrap();
            assert_eq!(game.survivor().unwrap(), survivor);
            assert_eq!(game.when(survivor).unwrap(), people);
        }
    }
    for people in [u64::MAX - 1, u64::MAX].map(Int::from).into_iter().chain([number("2^64+1")]) {
        for step in ["2^63+5", "2^64-1", "2^64", "3^50"].map(number) {
            let game =
                |method| Josephus::builder(&people).step(&step).method(method).build().unwrap();
            let seat = game(Method::Recursive).nth(500).unwrap();
            assert_eq!(game(Method::Table).nth(500).unwrap(), seat);
            assert_eq!(game(Method::Auto).when(&seat).unwrap(), 500);
        }
    }
}

#[test]
fn first_out_and_reverse_keep_any_size() {
    let people = number("10^60");
    let classic = Josephus::new(&people - 1, 5).unwrap().survivor().unwrap();
    let game = Josephus::builder(&people).step(5).first_out(1);
    assert_eq!(game.clone().build().unwrap().survivor().unwrap(), &classic + 1);
    assert_eq!(game.reverse(true).build().unwrap().survivor().unwrap(), people - classic + 1);
}

#[test]
fn across_and_zigzag_follow_their_recurrences_at_any_size() {
    let power = number("3^200");
    let across = |people: Int| Josephus::builder(people).across(true).build().unwrap();
    assert_eq!(across(power.clone()).survivor().unwrap(), power);
    assert_eq!(across(&power + 17).survivor().unwrap(), 17);
    assert_eq!(across(&power * 2 + 17).survivor().unwrap(), &power + 34);
    let zigzag = |people: &Int| Josephus::builder(people).zigzag(true).build().unwrap();
    let half = part(&power, 2);
    let mirrored = &half + 1 - zigzag(&half).survivor().unwrap();
    assert_eq!(zigzag(&power).survivor().unwrap(), mirrored * 2);
    let keeping =
        |people: &Int| Josephus::builder(people).zigzag(true).keep_first(true).build().unwrap();
    let mirrored = &half + 2 - keeping(&(&half + 1)).survivor().unwrap();
    assert_eq!(keeping(&power).survivor().unwrap(), mirrored * 2 - 1);
    for game in [across(&power + 5), zigzag(&power), keeping(&(&power + 5))] {
        for turn in [1.into(), half.clone(), &power - 1000, power.clone()] {
            assert_eq!(game.when(game.nth(&turn).unwrap()).unwrap(), turn);
        }
    }
}

#[test]
fn an_order_too_large_for_memory_streams_by_the_formula() {
    let game = Josephus::new(100_000, 9).unwrap();
    let cramped = game.with_control(Control::new().max_memory(1000));
    assert!(
        cramped.order().unwrap().map(Result::unwrap).eq(game.order().unwrap().map(Result::unwrap))
    );
    assert_eq!(
        cramped.orbit(5).unwrap(),
        Josephus::builder(100_000).step(9).method(Method::Tree).build().unwrap().orbit(5).unwrap()
    );
    let mut huge = Josephus::new(1_u64 << 32, 5).unwrap().order().unwrap();
    let mut block = [0; 3];
    assert_eq!((huge.fill(&mut block).unwrap(), block), (3, [5, 10, 15]));
}

#[test]
fn a_second_thread_changes_no_order() {
    const PEOPLE: u64 = 9 << 15;
    let own = Josephus::builder(PEOPLE + 1).step(5).own((0..=PEOPLE).map(|at| at * at % 1009 + 1));
    for builder in
        [Josephus::builder(PEOPLE).step(7), Josephus::builder(PEOPLE + 77).step(5000), own]
    {
        let order = |threads| {
            builder.clone().control(crate::Control::new().threads(threads)).build().unwrap().order()
        };
        assert!(words(order(2)) == words(order(1)));
        // Dropping an unread stream ends its thread, or this would never return.
        drop(order(2));
    }
}
