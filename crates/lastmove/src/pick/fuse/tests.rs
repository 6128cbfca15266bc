use std::ops::Range;

use super::deque::Deque;
use super::sector::{Sector, Shared};
use super::*;
use crate::Control;
use crate::pick::literal::{KINDS, all_lists, sample, textbook};
use crate::pick::{Opponent, Shape};

fn expected(points: &[i64]) -> Vec<i128> {
    textbook(Shape::Ring, points, Opponent::Perfect)
}

/// The margins of some openings by halving, and by joining unless that gave up.
fn both_ways(points: &[i64], seats: Range<usize>) -> (Vec<i128>, Option<Vec<i128>>) {
    let (budget, shared) = (Control::new().budget(), Shared::default());
    let (mut halved, mut joined) = (vec![0; seats.len()], vec![0; seats.len()]);
    let sector = Sector::<i128>::new(points, seats, &budget, &shared).unwrap();
    halving::fill(&sector, &mut halved).unwrap();
    (halved, join::try_fill(&sector, &mut joined).unwrap().then_some(joined))
}

#[test]
fn both_ways_equal_the_recurrence_on_every_small_ring() {
    for points in (1..=7).flat_map(|len| all_lists(&[-1, 0, 1, 3], len)) {
        let expected = expected(&points);
        assert_eq!(both_ways(&points, 0..points.len()), (expected.clone(), Some(expected)));
    }
}

#[test]
fn both_ways_equal_the_recurrence_on_any_sector() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut long = 0;
    for kind in 0..100 * KINDS {
        let points = sample(kind, random.usize(1..250), &mut random);
        let expected = expected(&points);
        assert_eq!(
            ring_margins(&points, &Control::new().budget()).unwrap(),
            expected,
            "{points:?}"
        );
        let start = random.usize(..points.len());
        let seats = start..random.usize(start + 1..=points.len());
        let (halved, joined) = both_ways(&points, seats.clone());
        assert_eq!(halved, expected[seats], "{points:?}");
        long += usize::from(joined.is_none());
        assert!(joined.is_none_or(|joined| joined == halved), "{points:?}");
    }
    assert!(long > 100, "only {long} rings had a long valley");
}

#[test]
fn the_join_gives_up_just_past_a_short_valley() {
    for (len, joins) in [(join::SHORT, true), (join::SHORT + 1, false)] {
        let points: Vec<i64> = (0..len as i64).map(|at| at * at).collect();
        assert_eq!(both_ways(&points, 0..len).1.is_some(), joins);
        assert_eq!(ring_margins(&points, &Control::new().budget()).unwrap(), expected(&points));
    }
}

#[test]
fn sums_are_exact_on_both_sides_of_64_bits() {
    let mut random = fastrand::Rng::with_seed(6);
    for size in [(1_u64 << 62) - 1, 1 << 62, (1 << 63) - 1, 1 << 63, u64::MAX] {
        for len in [2, 3, 7, 200, 201] {
            let share = (size / len) as i64;
            let zigzag = (0..len).map(|at| if at % 2 == 0 { share } else { -share }).collect();
            let signed = (0..len).map(|_| if random.bool() { share } else { -share }).collect();
            let sorted = (0..len as i64).map(|at| at - share).collect();
            for points in [zigzag, signed, sorted] as [Vec<i64>; 3] {
                assert_eq!(
                    ring_margins(&points, &Control::new().budget()).unwrap(),
                    expected(&points)
                );
            }
        }
    }
}

#[test]
fn long_rings_equal_their_rows_on_any_number_of_threads() {
    let mut random = fastrand::Rng::with_seed(7);
    for kind in 0..KINDS {
        let mut points = sample(kind, random.usize(17_000..21_000), &mut random);
        let margins = ring_margins(&points, &Control::new().threads(1).budget()).unwrap();
        assert_eq!(ring_margins(&points, &Control::new().threads(3).budget()).unwrap(), margins);
        for seat in (0..points.len()).step_by(997) {
            assert_eq!(row_margins(&points, &Control::new().budget()).unwrap()[0], margins[seat]);
            points.rotate_left(997);
        }
    }
}

#[test]
fn the_deque_follows_any_pushes_and_undos() {
    let (mut random, budget) = (fastrand::Rng::with_seed(8), Control::new().budget());
    for _ in 0..200 {
        let mut deque = Deque::<i64>::new(&[], 300, &budget).unwrap();
        let (mut row, mut saved) = (Vec::new(), Vec::new());
        let noise = random.i64(1..40);
        for _ in 0..300 {
            // Mostly higher than what is there, so that both slopes grow long and interleave.
            let item = 3 * row.len() as i64 + random.i64(0..noise);
            match random.u8(..10) {
                0 => saved.push((deque.mark(), row.clone())),
                1 if let Some((mark, earlier)) = saved.pop() => {
                    deque.undo_to(mark);
                    row = earlier;
                }
                1..6 => {
                    deque.push_left(item);
                    row.insert(0, item);
                }
                _ => {
                    deque.push_right(item);
                    row.push(item);
                }
            }
            let [left, right] = row_margins(&row, &budget).unwrap();
            assert_eq!(i128::from(deque.lead()), left.max(right), "{row:?}");
        }
    }
}

#[test]
fn more_threads_never_turn_an_answer_into_a_refusal() {
    let points: Vec<i64> = (0..20_000).collect();
    let under = |bytes, threads| {
        ring_margins(&points, &Control::new().max_memory(bytes).threads(threads).budget())
    };
    assert!(under(2_000_000, 1).is_err());
    for bytes in [3_000_000, 7_000_000] {
        assert_eq!(under(bytes, 16).unwrap(), under(bytes, 1).unwrap());
    }
}

/// The pushes that `docs/ring-algorithm.md` works through.
#[test]
fn the_worked_example_holds() {
    let mut deque = Deque::<i64>::new(&[], 8, &Control::new().budget()).unwrap();
    [5, 1, 4, 7, 10, 12].into_iter().for_each(|item| deque.push_left(item));
    assert_eq!(deque.heights(), [1, 11, -1, 8, -4, 5, 0]);
    let mark = deque.mark();
    deque.push_left(3);
    assert_eq!((deque.heights(), deque.lead()), (vec![2, -4, 5, 0], 2));
    deque.undo_to(mark);
    deque.push_right(9);
    assert_eq!((deque.heights(), deque.lead()), (vec![1, 11, -1, 8, -4, 5, 0, 9], 6));
    deque.push_right(11);
    assert_eq!(deque.lead(), 7);
}

/// The bound that makes the method O(n log² n), counted and not timed.
#[test]
fn no_shape_takes_more_runs_than_pushes() {
    let (mut random, budget) = (fastrand::Rng::with_seed(11), Control::new().budget());
    for kind in 0..3 * KINDS {
        let points = sample(kind, 1 << 12, &mut random);
        let mut deque = Deque::<i128>::new(&[], points.len(), &budget).unwrap();
        halving::solve(&mut deque, &points, &mut vec![0; points.len()]);
        assert!(deque.runs_walked <= 12 << 12, "kind {kind}: {}", deque.runs_walked);
    }
}
