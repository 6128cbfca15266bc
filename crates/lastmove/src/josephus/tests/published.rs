//! Values that others have published.

use super::{number, small, words};
use crate::josephus::{Holder, Josephus, JosephusBuilder, Steps};

fn order(builder: JosephusBuilder) -> Vec<u64> {
    words(builder.build().unwrap().order())
}

fn game(people: u64, step: u64) -> Josephus {
    Josephus::new(people, step).unwrap()
}

#[test]
fn cses_josephus_problems() {
    assert_eq!(words(game(7, 2).order()), [2, 4, 6, 1, 5, 3, 7]);
    assert_eq!(words(game(7, 3).order()), [3, 6, 2, 7, 5, 1, 4]);
    assert_eq!(game(1337, 2).nth(1313).unwrap(), 1107);
}

#[test]
fn rosetta_code() {
    let last_three = |people, step| {
        words(
            Josephus::builder(number(people)).step(step).zero_based(true).build().unwrap().last(3),
        )
    };
    assert_eq!(last_three("23482", 3343), [13317, 1087, 1335]);
    assert_eq!(
        last_three("9876543210987654321", 12031),
        [6892710366467541051, 1946357796579138992, 3554846299321782413]
    );
}

#[test]
fn mathworld() {
    assert_eq!(words(game(41, 3).last(6)), [2, 22, 4, 35, 16, 31]);
    assert_eq!(small(game(4, 2).when_each(1..=4)), [4, 1, 3, 2]);
}

#[test]
fn the_puzzle_of_fifteen_and_fifteen() {
    assert_eq!(
        words(game(30, 9).remaining(15)),
        [1, 2, 3, 4, 10, 11, 13, 14, 15, 17, 20, 21, 25, 28, 29]
    );
}

#[test]
fn oeis_a006257_a054995_a032434_and_a182459() {
    for (people, step, survivor) in
        [(41, 2, 19), (47, 3, 2), (10, 10, 8), (226477527238, 3, 226477527238_u64)]
    {
        assert_eq!(game(people, step).survivor().unwrap(), survivor);
    }
}

#[test]
fn oeis_a051732() {
    let deal = Josephus::builder(40).step(2).first_out(1).build().unwrap();
    assert_eq!(deal.cycles().unwrap().period, 374);
}

#[test]
fn oeis_a343780_and_poj_1012() {
    for (half, step) in [(1, 2), (3, 5), (4, 30), (13, 2504881), (20, 11605393800_u64)] {
        let game = Josephus::builder(2 * half).build().unwrap();
        assert_eq!(game.step_removing(half + 1..=2 * half).unwrap(), Some(step.into()));
    }
}

#[test]
fn leetcode_390_and_950() {
    assert_eq!(Josephus::builder(9).zigzag(true).build().unwrap().survivor().unwrap(), 6);
    // LeetCode 3782.
    for (people, survivor) in [(8, 3), (5, 1)] {
        let row = Josephus::builder(people).zigzag(true).keep_first(true);
        assert_eq!(row.build().unwrap().survivor().unwrap(), survivor);
    }
    let deck = Josephus::builder(7).step(2).first_out(1).build().unwrap();
    assert_eq!(small(deck.when_each(1..=7)), [1, 6, 2, 5, 3, 7, 4]);
}

#[test]
fn uva_151_and_10015() {
    let regions = Josephus::builder(17).first_out(1);
    assert_eq!(
        order(regions.clone().step(5)),
        [1, 6, 11, 16, 5, 12, 2, 9, 17, 10, 4, 15, 14, 3, 8, 13, 7]
    );
    assert_eq!(regions.build().unwrap().step_saving(13).unwrap(), Some(7.into()));
    assert_eq!(order(Josephus::builder(6).steps(Steps::Primes))[5], 4);
}

#[test]
fn nthu_10480() {
    assert_eq!(order(Josephus::builder(8).step(3).flip_every(1)), [3, 8, 4, 7, 5, 6, 1, 2]);
}

#[test]
fn advent_of_code_2016_day_19() {
    assert_eq!(order(Josephus::builder(5).across(true)), [3, 5, 1, 4, 2]);
}

#[test]
fn course_passwords_boj_2346_and_icpc_ecna_2019_musical_chairs() {
    assert_eq!(
        order(Josephus::builder(7).step(20).own([3, 1, 7, 2, 4, 8, 4])),
        [6, 1, 4, 7, 2, 3, 5]
    );
    assert_eq!(order(Josephus::builder(5).first_out(1).own([3, 2, 1, -3, -1])), [1, 4, 5, 3, 2]);
    assert_eq!(order(Josephus::builder(4).own([8, 2, 4, 2]).holder(Holder::Counter)), [4, 2, 1, 3]);
}

#[test]
fn code_jam_2008_mousetrap() {
    let deck = Josephus::builder(15).steps(Steps::Naturals).build().unwrap();
    assert_eq!(small(deck.when_each([3, 4, 7, 10])), [2, 8, 13, 4]);
}
