use crate::heap::octal::mask::*;
use crate::heap::octal::moves::Moves;
use crate::heap::octal::{Code, Game};

#[test]
fn the_chosen_mask_is_the_best_and_like_parts_make_rare_splits() {
    let mut random = fastrand::Rng::with_seed(41);
    for code in ["0.6", "0.127", "0.04", "4.04", "0.77"].repeat(40) {
        let moves = Moves::of(&Game::Octal(Code::parse(code).unwrap()));
        let counts: Vec<_> = (0..16).map(|_| [random.u64(..9), random.u64(..9)]).collect();
        let cells = || (0..16).flat_map(|value| [(value, 0), (value, 1)]);
        let rare_under = |mask: Mask| -> u64 {
            let rare = cells().filter(|&(value, heap)| !mask.is_common(value, heap));
            rare.map(|(value, heap)| counts[value as usize][heap]).sum()
        };
        let (mask, rare) = Mask::choose(&counts, &moves);
        assert_eq!(rare, rare_under(mask));
        for swapped in [None, swappable_parity(&moves)] {
            assert!((1..16).all(|bits| rare_under(Mask { bits, swapped }) >= rare));
        }
        for ((x, a), (y, b)) in cells().flat_map(|one| cells().map(move |two| (one, two))) {
            let unlike = mask.is_common(x, a) != mask.is_common(y, b);
            assert!(moves.leaving_two.iter().all(|k| mask.is_common(x ^ y, a + b + k) == unlike));
        }
    }
}

#[test]
fn ranks_number_the_values_of_each_class_in_order() {
    for (bits, swapped) in (1..64).flat_map(|bits| [(bits, None), (bits, Some(0))]) {
        let mask = Mask { bits, swapped };
        for (heap, is_common) in [(6, true), (6, false), (7, true), (7, false)] {
            let class = (0..64).filter(|&value| mask.is_common(value, heap) == is_common);
            for (rank, value) in (0..).zip(class) {
                assert_eq!(mask.rank(value as u16), rank);
                assert_eq!(mask.value(rank, is_common, heap), value);
            }
        }
    }
}
