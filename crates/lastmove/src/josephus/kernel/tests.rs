//! Every kernel, in every instruction set, against a list of people.

use fastrand::Rng;

use super::counts::Counts;
use super::fixed::{
    LARGEST_SWEPT_STEP, SWEPT_PEOPLE_PER_STEP, TRACED_PEOPLE_PER_SQUARE, largest_traced_step,
};
use super::laps::Laps;
use super::own::{SMALLEST_PACKED, advance};
use super::sweep::Sweep;
use super::vector::dispatch::with_lanes;
use super::vector::reciprocal::Reciprocal;
use super::{FixedStep, OwnCounts, RankTree};
use crate::base::cpu::Isa;
use crate::{Control, Error, limits};

/// Sizes on both sides of a bucket, a leaf, a twig and a branch.
const EDGES: [u32; 13] = [1, 15, 16, 17, 255, 256, 257, 4095, 4096, 4097, 65535, 65536, 65537];

/// The people left, as a list cut into rows so that a million can play.
struct List(Vec<Vec<u32>>);

impl List {
    fn new(people: u32) -> Self {
        let all: Vec<u32> = (0..people).collect();
        Self(all.chunks(4 * all.len().isqrt() + 1).map(<[u32]>::to_vec).collect())
    }

    fn remove(&mut self, rank: u32) -> u32 {
        let mut rank = rank as usize;
        for row in &mut self.0 {
            if rank < row.len() {
                return row.remove(rank);
            }
            rank -= row.len();
        }
        panic!("no one has that rank");
    }
}

/// Plays a game in which `first` leaves, and then `count` gives each length from the order so far.
fn play(people: u32, first: u32, count: impl Fn(&[u32]) -> i128) -> Vec<u32> {
    let (mut list, mut order, mut rank) = (List::new(people), Vec::new(), first);
    for left in (0..people).rev() {
        order.push(list.remove(rank));
        let length = count(&order);
        let leaver = i128::from(rank) + if length > 0 { length - 1 } else { length };
        rank = leaver.rem_euclid(left.max(1).into()) as u32;
    }
    order
}

fn play_fixed(people: u32, step: u64) -> Vec<u32> {
    play(people, ((step - 1) % u64::from(people.max(1))) as u32, |_| step.into())
}

/// Collects an order in pieces of all sizes, empty ones included.
fn drain(mut fill: impl FnMut(&mut [u32]) -> usize) -> Vec<u32> {
    let (mut random, mut order, mut out) = (Rng::with_seed(41), Vec::new(), [0; 5000]);
    loop {
        let room = random.usize(..out.len()) >> random.u32(..10);
        let len = fill(&mut out[..room]);
        order.extend(&out[..len]);
        if len < room {
            assert_eq!(fill(&mut out), 0, "a short piece is the last");
            return order;
        }
    }
}

fn check_fixed(people: u32, step: u64) {
    let expected = play_fixed(people, step);
    for isa in Isa::available() {
        let mut kernel = FixedStep::with_isa(people, step, isa, &Control::new().budget()).unwrap();
        assert!(drain(|out| kernel.fill(out)) == expected, "{people} by {step}, {isa:?}");
    }
}

fn check_own(lengths: &[i64], first: u32, flip_every: usize) {
    let people = lengths.len() as u32;
    let expected = play(people, first, |order| {
        let length = i128::from(lengths[order[order.len() - 1] as usize]);
        if (order.len() / flip_every).is_multiple_of(2) { length } else { -length }
    });
    for isa in Isa::available() {
        let length_at = |position| lengths[position as usize];
        let mut kernel =
            OwnCounts::with_isa(people, first, length_at, isa, &Control::new().budget()).unwrap();
        let mut order = vec![0; lengths.len()];
        if flip_every >= order.len() {
            order = drain(|out| kernel.fill(out));
        } else {
            for piece in order.chunks_mut(flip_every) {
                assert_eq!(kernel.fill(piece), piece.len());
                kernel.turn_round();
            }
        }
        assert!(order == expected, "{people} people, first number {}, {isa:?}", lengths[0]);
    }
}

fn lengths(people: u32, mut draw: impl FnMut() -> i64) -> Vec<i64> {
    std::iter::repeat_with(&mut draw).filter(|&length| length != 0).take(people as usize).collect()
}

#[test]
fn the_list_plays_the_known_order() {
    assert_eq!(play_fixed(10, 3), [2, 5, 8, 1, 6, 0, 7, 4, 9, 3]);
}

#[test]
fn every_kernel_on_all_small_circles() {
    let budget = Control::new().budget();
    for (people, step) in (0..=70).flat_map(|people| (1..=75).map(move |step| (people, step))) {
        check_fixed(people, step.into());
        let expected = play_fixed(people, step.into());
        for isa in Isa::available() {
            let mut laps = Laps::new(people, step, isa);
            assert_eq!(drain(|out| laps.fill(out)), expected, "{people} by {step}");
            let mut sweep = Sweep::new(people, step, isa, &budget).unwrap();
            assert_eq!(drain(|out| sweep.fill(out)), expected, "{people} by {step}");
        }
    }
}

#[test]
fn both_sides_of_each_choice_of_kernel() {
    let portable = largest_traced_step(Isa::PORTABLE);
    let steps = [1, 2, 3, 8, portable, portable + 1].into_iter();
    let traced = steps.map(|step| (TRACED_PEOPLE_PER_SQUARE * step * step, step));
    let swept = [100, LARGEST_SWEPT_STEP, LARGEST_SWEPT_STEP + 1]
        .map(|step| (SWEPT_PEOPLE_PER_STEP * step, step));
    for (people, step) in traced.chain(swept) {
        check_fixed(people as u32 - 1, step);
        check_fixed(people as u32, step);
    }
    let best = largest_traced_step(Isa::detect());
    check_fixed((TRACED_PEOPLE_PER_SQUARE * best * best) as u32, best);
}

#[test]
fn both_sides_of_each_size_of_node_and_step() {
    for people in EDGES {
        let n = u64::from(people);
        for step in [2, 50, n, n + 1, n + 2, u32::MAX.into(), (1 << 32) + 1, u64::MAX] {
            check_fixed(people, step);
        }
    }
}

#[test]
fn random_steps() {
    let mut random = Rng::with_seed(41);
    for _ in 0..200 {
        let step = random.u64(..) >> (63 - random.u32(..64) / random.u32(1..6));
        check_fixed(random.u32(1..100_000) >> random.u32(..8), step.max(1));
    }
}

#[test]
fn ranks_one_at_a_time_and_together() {
    let mut random = Rng::with_seed(41);
    for people in EDGES.into_iter().chain([(1 << 20) + 1]) {
        // The first and last ranks come often, so that whole nodes empty early.
        let mut draw = |left| [0, left - 1, random.u32(..left)][random.usize(..3)];
        let ranks: Vec<u32> = (1..=people).rev().map(&mut draw).collect();
        let mut list = List::new(people);
        let expected: Vec<u32> = ranks.iter().map(|&rank| list.remove(rank)).collect();
        for isa in Isa::available() {
            let mut tree = RankTree::with_isa(people, isa, &Control::new().budget()).unwrap();
            let mut order = ranks.clone();
            for piece in order.chunks_mut(5000) {
                let (singly, together) = piece.split_at_mut(piece.len() / 5);
                for rank in singly {
                    let found = tree.find(*rank);
                    *rank = tree.take(*rank);
                    assert_eq!(found, *rank);
                }
                tree.take_all(together);
            }
            assert!(order == expected, "{people} people, {isa:?}");
        }
    }
}

#[test]
fn trunks_of_every_height() {
    let mut random = Rng::with_seed(41);
    for people in [20, 24, 28].into_iter().flat_map(|bits| [1 << bits, (1 << bits) + 1]) {
        check_trunk(people, &mut random);
    }
    check_trunk(u32::MAX, &mut random);
}

/// Too many to list, so the test lists those who have left.
fn check_trunk(people: u32, random: &mut Rng) {
    let (mut gone, mut ranks, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for left in (people - 999..=people).rev() {
        let rank = [0, left - 1, left / 2, random.u32(..left)][random.usize(..4)];
        let position = gone.iter().fold(rank, |at, &other| at + u32::from(other <= at));
        let in_leaf = gone.iter().filter(|other| (position & !0xff..position).contains(other));
        expected.push(position - in_leaf.count() as u32);
        ranks.push(rank);
        gone.insert(gone.partition_point(|&other| other < position), position);
    }
    for isa in Isa::available() {
        let mut counts = Counts::new(people, &Control::new().budget()).unwrap();
        let mut places = ranks.clone();
        let (together, singly) = places.split_at_mut(500);
        with_lanes!(isa, |lanes| {
            counts.take_from_trunk(lanes, together);
            counts.take_from_branches(lanes, together);
            for place in singly {
                let found = counts.find(*place);
                *place = counts.take(lanes, *place);
                assert_eq!(found, *place);
            }
        });
        assert_eq!(places, expected, "{people} people, {isa:?}");
        for &position in &gone {
            let below = gone.partition_point(|&other| other < position & !0xff);
            assert_eq!(counts.gone_before_leaf(position), below as u32);
        }
    }
}

#[test]
fn own_numbers_in_small_circles() {
    let mut random = Rng::with_seed(41);
    for people in 1..=100 {
        for flip_every in [1, 2, 3, 7, usize::MAX] {
            let lengths = lengths(people, || random.i64(-30..=30));
            check_own(&lengths, random.u32(..people), flip_every);
        }
    }
}

#[test]
fn own_numbers_through_many_packings() {
    let mut random = Rng::with_seed(41);
    for people in EDGES.into_iter().chain([SMALLEST_PACKED - 1, SMALLEST_PACKED]) {
        // Short counts empty one end of the circle first, which spoils every guess.
        for range in [1..=1, -1..=-1, 1..=5, -1_000_000_000..=1_000_000_000, i64::MIN..=i64::MAX] {
            let lengths = lengths(people, || random.i64(range.clone()));
            check_own(&lengths, random.u32(..people), [1000, usize::MAX][random.usize(..2)]);
        }
    }
    check_own(&lengths((1 << 20) + 1, || random.i64(1..=1_000_000_000)), 0, usize::MAX);
}

#[test]
fn own_numbers_on_both_sides_of_each_width() {
    let edge = 1 << 31;
    for length in [edge - 1, edge, edge + 1, -edge, -edge - 1, 2 * edge, i64::MAX, i64::MIN] {
        for flip_every in [3, usize::MAX] {
            check_own(&[length; 50], 7, flip_every);
            check_own(&[3, 1, 4, 1, 5, length, 9, 2, 6], 5, flip_every);
        }
    }
}

#[test]
fn advancing_is_the_remainder() {
    let mut random = Rng::with_seed(41);
    let edges = [1, 2, 3, (1 << 30) - 1, 1 << 30, (1 << 30) + 1, u32::MAX];
    let sizes: Vec<u32> = (0..5000).map(|_| random.u32(..) >> random.u32(..32) | 1).collect();
    for left in sizes.into_iter().chain(edges) {
        let n = i64::from(left);
        let whole_laps = i64::from(i32::MAX) / n * n;
        for rank in [0, left - 1, left, random.u32(..left)] {
            for middle in [0, whole_laps, -whole_laps, 1 << 31, -(1 << 31), random.i64(..) / 2] {
                for offset in middle - 1..=middle + 1 {
                    let expected = (i64::from(rank) + offset).rem_euclid(n) as u32;
                    assert_eq!(advance(rank, offset, left), expected, "{rank} + {offset} of {n}");
                }
            }
        }
    }
}

#[test]
fn a_hundred_million_fit_in_thirty_megabytes() {
    for step in [2, 1000, 1_000_000_000] {
        let budget = Control::new().max_memory(30_000_000).budget();
        let mut out = [0];
        FixedStep::new(100_000_000, step, &budget).unwrap().fill(&mut out);
        assert_eq!(u64::from(out[0]), (step - 1) % 100_000_000);
    }
}

#[test]
fn all_tables_count_toward_the_limit_on_memory() {
    let refused = |error| matches!(error, Error::Limit { limit: limits::MEMORY, .. });
    assert!(
        RankTree::new(1_000_000, &Control::new().max_memory(255_000).budget()).is_err_and(refused)
    );
    let own = |length, bytes| {
        OwnCounts::new(1000, 0, |_| length, &Control::new().max_memory(bytes).budget())
    };
    assert!(own(1, 8000).is_err_and(refused));
    assert!(own(1, 9000).is_ok());
    assert!(own(i64::MAX, 9000).is_err_and(refused));
}

#[test]
fn quotients_are_exact_where_errors_are_largest() {
    for divisor in 1..=1 << 15 {
        let reciprocal = Reciprocal::new(divisor, 32);
        let last = (u32::MAX - 1) / divisor * divisor;
        for x in [0, divisor - 1, divisor, last - divisor, last - 1, last, u32::MAX - 1] {
            assert_eq!(reciprocal.divide(x), x / divisor, "{x} / {divisor}");
        }
    }
}

#[test]
fn every_quotient_of_sixteen_bits_is_exact() {
    for divisor in 1..512 {
        let reciprocal = Reciprocal::new(divisor, 16);
        assert!(reciprocal.factor < 1 << 16);
        assert!((0..0xffff).all(|x| reciprocal.divide(x) == x / divisor), "by {divisor}");
    }
}
