//! Plausible wrong solutions from tutorials. Each must differ from our answer on the
//! counter-example that `docs/conventions.md` gives.

use super::words;
use crate::josephus::{Josephus, Method};

fn recurrence(people: u64, shift: u64) -> u64 {
    (1..=people).fold(0, |at, size| (at + shift) % size) + 1
}

fn by_every_method(game: crate::josephus::JosephusBuilder) -> impl Iterator<Item = Josephus> {
    Method::ALL.iter().map(move |&method| game.clone().method(method).build().unwrap())
}

#[test]
fn the_recurrence_shifts_by_the_step_not_one_less() {
    assert_eq!(recurrence(10, 3 - 1), 5);
    for game in by_every_method(Josephus::builder(10).step(3)) {
        assert_eq!(game.survivor().unwrap(), 4);
    }
    assert_eq!(Josephus::builder(10).skip(2).build().unwrap().survivor().unwrap(), 4);
}

#[test]
fn the_start_seat_matters() {
    assert_eq!(recurrence(10, 3), 4);
    for game in by_every_method(Josephus::builder(10).step(3).start(4)) {
        assert_eq!(game.survivor().unwrap(), 7);
    }
}

#[test]
fn the_survivors_of_smaller_circles_are_not_the_order() {
    let mistaken: Vec<u64> = (1..=10).map(|people| recurrence(people, 3)).collect();
    for game in by_every_method(Josephus::builder(10).step(3)) {
        assert_eq!(words(game.table()), mistaken);
        assert_eq!(words(game.order()), [3, 6, 9, 2, 7, 1, 8, 5, 10, 4]);
    }
}

#[test]
fn a_linked_list_must_work_at_step_1() {
    // Walks step − 2 links to the node before the leaver, which at step 1 lies behind the start.
    let mistaken = |step: usize| {
        let (mut next, mut at) = ([1, 2, 3, 4, 0], 0);
        while next[at] != at {
            at = (2..step).fold(at, |at, _| next[at]);
            next[at] = next[next[at]];
            at = next[at];
        }
        at + 1
    };
    assert_eq!(Josephus::new(5, 3).unwrap().survivor().unwrap(), mistaken(3));
    assert_eq!(mistaken(1), 3);
    for game in by_every_method(Josephus::builder(5).step(1)) {
        assert_eq!(words(game.order()), [1, 2, 3, 4, 5]);
    }
}
