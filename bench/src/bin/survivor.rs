//! One seat, beside the loops that people write for it; and the search for a step.

use std::hint::black_box;

use lastmove::josephus::Steps;
use lastmove::{Int, Josephus};
use lastmove_bench::{best_time, compare, heading, wanted};

/// The recurrence, in the 32-bit arithmetic that divides fastest.
fn textbook(people: u32, step: u32) -> Int {
    ((1..=people).fold(0, |at, size| (at + step) % size) + 1).into()
}

/// The recurrence, passing at once over all sizes at which it does not wrap. It stays in 64 bits
/// with one division per jump, which beats the usual formula's 128-bit division.
fn plain_jumping(people: u64, step: u64) -> Int {
    let mut size = people.min(step);
    let mut at = (1..=size).fold(0, |at, size| (at + step) % size);
    while size < people {
        let sizes = ((size - at - 1) / (step - 1) + 1).min(people - size);
        size += sizes;
        at += sizes * step;
        if at >= size {
            at -= size;
        }
    }
    (at + 1).into()
}

/// The usual formula on big integers: one division per jump.
fn big_jumping(people: &Int, step: u64) -> Int {
    let (skip, first_lap) = (Int::from(step - 1), people * (step - 1));
    let mut countdown = Int::from(0);
    while countdown < first_lap {
        countdown = countdown.div_rem_euclid(&skip).unwrap().0 + 1 + countdown;
    }
    people * step - countdown
}

/// Tries each step, and drops it at the first wrong leaver.
fn each_step(half: u64) -> Option<Int> {
    let works = |skip: &u64| {
        let mut sizes = (half + 1..=2 * half).rev();
        sizes.try_fold(0, |gap, size| Some((gap + skip) % size).filter(|&at| at >= half)).is_some()
    };
    (0..).find(works).map(|skip| (skip + 1).into())
}

/// Runs the textbook loop for each step.
fn each_step_saving(people: u32, seat: u32) -> Option<Int> {
    (1..).find(|&step| textbook(people, step) == seat).map(Int::from)
}

/// Follows each circle's game back from its last turn, with the steps in turn.
fn each_circle(people: u32, steps: &[u32]) -> Vec<Int> {
    let survivor = |people: u32| {
        let step = |size: u32| steps[(people - size) as usize % steps.len()];
        Int::from((2..=people).fold(0, |at, size| (at + step(size)) % size) + 1)
    };
    (1..=people).map(survivor).collect()
}

fn survivor(people: impl Into<Int>, step: u64) -> Int {
    Josephus::new(people, step).unwrap().survivor().unwrap()
}

fn second_half_first(half: u64) -> Option<Int> {
    Josephus::builder(2 * half).build().unwrap().step_removing(half + 1..=2 * half).unwrap()
}

fn main() {
    heading("One seat, and the search for a step");
    let billion = black_box(1_000_000_000);
    compare(
        "Survivor, n = step = 10^9, against the textbook loop",
        3.0,
        || textbook(billion, billion),
        || survivor(billion, billion.into()),
    );
    let (people, step) = black_box((10_u64.pow(18), 1_000_000));
    compare(
        "Survivor, n = 10^18, step 10^6, against plain jumping",
        2.0,
        || plain_jumping(people, step),
        || survivor(people, step),
    );
    let people: Int = "10^10000".parse().unwrap();
    compare(
        "Survivor, n = 10^10000, step 7, against plain jumping on big integers",
        1.0,
        || big_jumping(&people, black_box(7)),
        || survivor(&people, 7),
    );
    compare(
        "Least step that removes seats 17 to 32 of 32, against trying each",
        1.0,
        || each_step(black_box(16)),
        || second_half_first(16),
    );
    compare(
        "Least step that saves seat 1 of 20,000, against the textbook loop for each",
        1.0,
        || each_step_saving(black_box(20_000), 1),
        || Josephus::builder(20_000).build().unwrap().step_saving(1).unwrap(),
    );
    let game = Josephus::builder(20_000).steps(Steps::list([2, 7, 3])).build().unwrap();
    compare(
        "Table to 20,000 under steps 2, 7, 3, against the loop for each circle",
        1.0,
        || each_circle(20_000, black_box(&[2, 7, 3])),
        || game.table().unwrap().into_vec().unwrap(),
    );

    println!("\n| Work with no baseline that finishes | lastmove |\n|---|--:|");
    let huge: Int = "10^100000".parse().unwrap();
    alone("Survivor, n = 10^100000, step 7", || survivor(&huge, 7));
    alone("Least step that removes seats 21 to 40 of 40", || second_half_first(20));
}

fn alone<R>(work: &str, run: impl FnMut() -> R) {
    if wanted(work) {
        println!("| {work} | {:.2?} |", best_time(run).0);
    }
}
