use super::tile::Tile;
use super::*;
use crate::Control;
use crate::base::cpu::Isa;
use crate::pick::literal::{KINDS, sample, textbook};

fn check(points: &[i64]) {
    let budget = Control::new().budget();
    for &opponent in Opponent::ALL {
        let ring = textbook(Shape::Ring, points, opponent);
        assert_eq!(ring_margins(points, opponent, &budget).unwrap(), ring, "{points:?}");
        let row = row_margins(points, Player::First, opponent, &budget).unwrap();
        assert_eq!(row, [ring[0], ring[points.len() - 1]], "{points:?}");
    }
}

#[test]
fn the_table_equals_the_textbook_recurrence() {
    let mut random = fastrand::Rng::with_seed(9);
    for kind in 0..8 * KINDS {
        check(&sample(kind, random.usize(1..300), &mut random));
    }
}

#[test]
fn cells_are_exact_on_both_sides_of_each_width() {
    for most in [u8::MAX.into(), u16::MAX.into(), u32::MAX.into(), i64::MAX as u64] {
        for bound in [most - 1, most, most + 1] {
            for least in [i64::MIN, -1] {
                // The first player can collect the whole bound, in one number or in three.
                let third = bound / 3;
                for lowered in [&[0, 0, bound, 0][..], &[third, 0, third, 0, bound - 2 * third, 0]]
                {
                    let points = lowered.iter().map(|&up| least.checked_add_unsigned(up).unwrap());
                    let points: Vec<i64> = points.collect();
                    assert_eq!(Scale::of(&points).bound, bound.into());
                    check(&points);
                }
            }
        }
    }
}

#[test]
fn the_odd_score_stays_in_16_bits_for_131_070_numbers() {
    let bound = |len: usize| Scale::of(&[vec![0], vec![1; len - 1]].concat()).bound;
    assert_eq!([bound(131_070), bound(131_071)], [65_535, 65_536]);
}

/// A level of a few bands and enough tiles for three threads, against one cell at a time.
fn check_tiles<T: Lane>(random: &mut fastrand::Rng) {
    let (n, len) = (9 * Tile::<T>::WIDTH + 77, 2 * Tile::<T>::ROUNDS + 7);
    // Sparse enough that no stretch passes 8 bits.
    let points: Vec<i64> = (0..n).map(|_| (random.i64(0..16) - 13).max(0)).collect();
    let twice = points.repeat(2);
    for &opponent in Opponent::ALL {
        let mut expected = twice[..n + len - 1].to_vec();
        for len in (3..=len).step_by(2) {
            for at in 0..expected.len() - 2 {
                let ends = [twice[at], twice[at + 1], twice[at + len - 2], twice[at + len - 1]];
                let shorter = [expected[at], expected[at + 1], expected[at + 2]];
                let [left, right] = tile::choices(opponent, ends, shorter);
                expected[at] = left.max(right);
            }
            expected.truncate(expected.len() - 2);
        }
        for (isa, threads) in Isa::available().into_iter().zip([3, 1]) {
            for (shape, count) in [(Shape::Ring, n), (Shape::Row, n - len + 1)] {
                let (budget, scale) =
                    (Control::new().threads(threads).budget(), Scale::of(&points));
                let meter = budget.open_meter("testing");
                let mut sweep = Sweep::<T>::new(&points, shape, &scale, opponent, &budget, meter);
                let sweep = sweep.as_mut().unwrap();
                sweep.isa = isa;
                let cells = sweep.advance(&sweep.shortest(1).unwrap(), len).unwrap().cells;
                let cells = cells.iter().map(|cell| cell.widen() as i64);
                assert!(cells.eq(expected[..count].iter().copied()), "{shape} {opponent} {isa:?}");
            }
        }
    }
}

#[test]
fn tiles_bands_and_threads_change_nothing() {
    let mut random = fastrand::Rng::with_seed(10);
    check_tiles::<u8>(&mut random);
    check_tiles::<u16>(&mut random);
    check_tiles::<u32>(&mut random);
    check_tiles::<i64>(&mut random);
    check_tiles::<i128>(&mut random);
}
