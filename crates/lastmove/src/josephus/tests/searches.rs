//! The step searches against trying every step of a whole period.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use fastrand::Rng;

use super::literal::{Game, Rule};
use super::variants::random_game;
use super::{number, words};
use crate::Progress;
use crate::base::cpu::Isa;
use crate::josephus::Josephus;
use crate::josephus::search::{congruences, saving, targets::Targets};
use crate::{Control, Error, Int};

#[test]
fn every_set_and_seat_of_small_games() {
    let mut rng = Rng::with_seed(13);
    for case in 0..54 {
        let people = 1 + case % 9;
        let literal = random_game(&mut rng, people, Rule::Open);
        let game = literal.builder().build().unwrap();
        let (mut removing, mut saving) = (vec![None; 1 << people], vec![None; people]);
        // The order repeats with the least common multiple of the circle's sizes.
        let period = (1..).find(|n| (1..=people as i64).all(|size| n % size == 0)).unwrap();
        for step in 1..=period {
            let (mut gone, mut last) = (0, 0);
            for seat in (Game { rule: Rule::Step(step), ..literal.clone() }).order() {
                last = (seat - literal.seat(0)) as usize;
                gone |= 1 << last;
                removing[gone].get_or_insert(Int::from(step));
            }
            saving[last].get_or_insert(Int::from(step));
        }
        for (set, least) in removing.into_iter().enumerate().skip(1) {
            let seats =
                (0..people).filter(|index| set >> index & 1 == 1).map(|index| literal.seat(index));
            assert_eq!(game.step_removing(seats).unwrap(), least, "{literal:?} {set:b}");
        }
        for (index, least) in saving.into_iter().enumerate() {
            assert_eq!(
                game.step_saving(literal.seat(index)).unwrap(),
                least,
                "{literal:?} {index}"
            );
        }
    }
}

#[test]
fn a_few_seats_of_a_larger_circle() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..40 {
        let people = rng.usize(20..45);
        let literal = random_game(&mut rng, people, Rule::Open);
        let game = literal.builder().build().unwrap();
        let first = |step: u64| {
            let rounds = game.with_step(step).unwrap().rounds().unwrap();
            let mut seats: Vec<u64> = rounds.take(3).map(|round| round.unwrap().leaver).collect();
            seats.sort_unstable();
            seats
        };
        let seats = first(rng.u64(1..u64::MAX));
        let least = (1..).find(|&step| first(step) == seats).unwrap();
        assert_eq!(game.step_removing(seats).unwrap(), Some(least.into()), "{literal:?}");
    }
}

#[test]
fn steps_past_a_word_are_found() {
    // With these three sizes every step below their least common multiple has its own first three
    // leavers, so the least step for a set is the least of those for its six orders.
    let people = 1_000_000_007_u64;
    let game = Josephus::builder(people).build().unwrap();
    let seats = [5, 123_456_789, 987_654_321];
    let sizes = [people, people - 1, people - 2];
    let mut steps = Vec::new();
    for [a, b, c] in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let order = [seats[a], seats[b], seats[c]];
        let (mut skip, mut modulus, mut gap) = (0_u128, 1_u128, 0);
        for (turn, size) in sizes.map(u128::from).into_iter().enumerate() {
            let rank = order[turn]
                - 1
                - order[..turn].iter().filter(|&&seat| seat < order[turn]).count() as u128;
            // The modulus so far is 1, 1 and then 2 modulo the size.
            let change = (rank + 2 * size - gap - skip % size) % size;
            let times = if turn < 2 { change } else { (change + change % 2 * size) / 2 };
            (skip, modulus, gap) = (skip + times * modulus, modulus * size, rank);
        }
        assert_eq!(game.with_step(skip + 1).unwrap().nth_each(1..=3).unwrap(), order);
        steps.push(Int::from(skip + 1));
    }
    let least = steps.into_iter().min().unwrap();
    assert!(least > number("2^64"));
    assert_eq!(game.step_removing(seats).unwrap(), Some(least));
}

#[test]
fn a_found_step_does_its_job() {
    let game = Josephus::builder(700).start(5).build().unwrap();
    let step = game.step_saving(333).unwrap().unwrap().to_u64().unwrap();
    let survivors = (1..=step).map(|step| words(game.with_step(step).unwrap().order())[699]);
    assert_eq!(survivors.take_while(|&seat| seat != 333).count() as u64, step - 1);
    assert_eq!(game.step_removing([6, 5, 6]).unwrap(), Some(1.into()));
}

#[test]
fn an_unfinished_search_says_how_far_it_got() {
    let game = Josephus::builder(60).control(Control::new().max_work(1_000_000)).build().unwrap();
    let far = Josephus::builder(number("10^18"))
        .control(Control::new().max_work(1_000_000))
        .build()
        .unwrap();
    for refused in [game.step_removing(31..=60), far.step_saving(12345)] {
        let Err(Error::Limit { message, .. }) = refused else { panic!("{refused:?}") };
        assert!(message.contains("no step below") && message.contains("undecided"), "{message}");
    }
}

#[test]
fn a_hopeless_search_is_refused_after_a_moment() {
    let most_work = Arc::new(AtomicU64::new(0));
    let seen = most_work.clone();
    let control = Control::new().monitor(move |progress: &Progress| {
        seen.fetch_max(progress.done, Relaxed);
        ControlFlow::Continue(())
    });
    let game = Josephus::builder(200).control(control).build().unwrap();
    let message = game.step_removing(101..=200).unwrap_err().to_string();
    assert!(
        message.contains("is likely to take") && message.contains("no step below"),
        "{message}"
    );
    assert!(most_work.load(Relaxed) <= 200_000_000);
    // A search that only looks hopeless still ends.
    assert_eq!(game.step_removing((1..=100).map(|half| 2 * half)).unwrap(), Some(2.into()));
}

#[test]
fn the_likely_work_of_a_search_is_near_its_true_work() {
    for (people, first) in [(20, 10), (24, 12), (26, 13), (28, 14), (60, 55), (1000, 995), (30, 5)]
    {
        let (targets, budget) = (Targets::new((first..people).collect()), Control::new().budget());
        let (game, mut meter) = (
            congruences::Game { people, gone: 0, flip_every: u64::MAX },
            budget.open_meter("testing"),
        );
        congruences::least_step(game, &targets, &mut Default::default(), &mut meter).unwrap();
        let ratio = congruences::likely_work(people, people - first) / meter.done() as f64;
        assert!((0.1..10.0).contains(&ratio), "{people} people: {ratio}");
    }
}

#[test]
fn steps_tried_together_have_the_survivors_of_the_jump() {
    let mut meter = Control::new().budget().open_meter("testing");
    for (people, first) in [(128, 1), (129, 100), (1500, 1400), (1500, u64::MAX - 200)] {
        let survivor = |step| Josephus::new(people, step).unwrap().survivor().unwrap() - 1;
        let expected: Vec<Int> = (first..first + 128).map(survivor).collect();
        for isa in Isa::available() {
            assert_eq!(expected, saving::survivors(isa, people, first, &mut meter).unwrap());
        }
    }
}

#[test]
fn a_saving_step_in_a_large_circle_is_the_least() {
    let game = Josephus::builder(1100).build().unwrap();
    let survivors: Vec<Int> =
        (1..=300).map(|step| game.with_step(step).unwrap().survivor().unwrap()).collect();
    for seat in [1, 4, 5, 6, 132, 133, 300].map(|step| &survivors[step - 1]) {
        let least = survivors.iter().position(|survivor| survivor == seat).unwrap() + 1;
        assert_eq!(game.step_saving(seat).unwrap(), Some(least.into()));
    }
}
