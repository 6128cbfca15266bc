use std::ops::Range;
use std::sync::atomic::AtomicU64;

use super::deque::Deque;
use super::ring::Arc;
use super::*;
use crate::Control;
use crate::pick::literal::{KINDS, all_lists, sample, textbook};
use crate::pick::{Opponent, Shape};

fn expected(points: &[i64]) -> Vec<i128> {
    textbook(Shape::Ring, points, Opponent::Perfect)
}

/// The margins of some openings by halving, and by joining unless that gave up.
fn both_ways(points: &[i64], seats: Range<usize>) -> (Vec<i128>, Option<Vec<i128>>) {
    let (control, done) = (Control::new(), AtomicU64::new(0));
    let (mut halved, mut joined) = (vec![0; seats.len()], vec![0; seats.len()]);
    let arc = Arc::<i128>::new(points, seats, &control, &done).unwrap();
    halving::fill(&arc, &mut halved).unwrap();
    (halved, join::try_fill(&arc, &mut joined).unwrap().then_some(joined))
}

#[test]
fn both_ways_equal_the_recurrence_on_every_small_ring() {
    for points in (1..=7).flat_map(|len| all_lists(&[-1, 0, 1, 3], len)) {
        let expected = expected(&points);
        assert_eq!(both_ways(&points, 0..points.len()), (expected.clone(), Some(expected)));
    }
}

#[test]
fn both_ways_equal_the_recurrence_on_any_arc() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut long = 0;
    for kind in 0..100 * KINDS {
        let points = sample(kind, random.usize(1..250), &mut random);
        let expected = expected(&points);
        assert_eq!(ring_margins(&points, &Control::new()).unwrap(), expected, "{points:?}");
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
        assert_eq!(ring_margins(&points, &Control::new()).unwrap(), expected(&points));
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
                assert_eq!(ring_margins(&points, &Control::new()).unwrap(), expected(&points));
            }
        }
    }
}

#[test]
fn long_rings_equal_their_rows_on_any_number_of_threads() {
    let mut random = fastrand::Rng::with_seed(7);
    for kind in 0..KINDS {
        let mut points = sample(kind, random.usize(17_000..21_000), &mut random);
        let margins = ring_margins(&points, &Control::new().threads(1)).unwrap();
        assert_eq!(ring_margins(&points, &Control::new().threads(3)).unwrap(), margins);
        for seat in (0..points.len()).step_by(997) {
            assert_eq!(row_margins(&points, &Control::new()).unwrap()[0], margins[seat]);
            points.rotate_left(997);
        }
    }
}

#[test]
fn the_deque_follows_any_pushes_and_undos() {
    let (mut random, control) = (fastrand::Rng::with_seed(8), Control::new());
    for _ in 0..200 {
        let mut deque = Deque::<i64>::new(&[], 300, &control).unwrap();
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
                ..6 => {
                    deque.push_left(item);
                    row.insert(0, item);
                }
                _ => {
                    deque.push_right(item);
                    row.push(item);
                }
            }
            let [left, right] = row_margins(&row, &control).unwrap();
            assert_eq!(i128::from(deque.lead()), left.max(right), "{row:?}");
        }
    }
}
