//! Lasker's nim: take any amount, or split a heap in two.

use std::iter::successors;

use dashu_int::IBig;

use crate::Int;
use crate::heap::moves::shortlist::Shortlist;

/// A heap of value 4q + r has 4q + `OFFSET[r]` counters, heap 0 aside.
const OFFSET: [i8; 4] = [-1, 1, 2, 4];

fn modulo_4(number: &Int) -> usize {
    (&number.0 & 3_u8).into()
}

/// It exchanges 4k + 3 with 4k + 4 and keeps the rest, so it is its own inverse.
pub(super) fn value(heap: &Int) -> Int {
    if *heap == 0 { Int::default() } else { heap + [-1, 0, 0, 1][modulo_4(heap)] }
}

/// Offers the moves from `heap` that leave the value `target`.
pub(super) fn moves_to(heap: &Int, target: &Int, list: &mut Shortlist) {
    let whole = value(target);
    if whole < *heap {
        list.offer([whole]);
    }
    let differing = &target.0 >> 2;
    for (common, offset) in split_families(heap, target) {
        let subsets = successors(Some(IBig::ZERO), |subset| {
            Some((subset - &differing) & &differing).filter(|next: &IBig| !next.is_zero())
        });
        let parts = subsets.map(|subset| Int(((&common | subset) << 2) + offset));
        let splits = parts.filter(|part| *part > 0).map(|part| [part.clone(), heap - part]);
        list.offer_ascending(splits.take_while(|[small, large]| small <= large));
    }
}

pub(super) fn count_moves_to(heap: &Int, target: &Int) -> Int {
    let free_bits = (&target.0 >> 2_usize).as_ubig().map_or(0, |bits| bits.count_ones());
    let ordered = IBig::from(split_families(heap, target).count()) << free_bits;
    // An equal split is its own mirror image, and the families take −1 for a heap of value 0.
    let equal = u8::from(*target == 0 && modulo_4(heap).is_multiple_of(2));
    let unreal = u8::from(value(&(heap + 1)) == *target);
    Int((ordered + equal) >> 1) - unreal + u8::from(value(target) < *heap)
}

/// Write the values of a split's parts as 4a + r and 4b + s. For each r, the target fixes s and
/// a XOR b, and the heap fixes a + b. Then a AND b is half their difference, and a is that plus
/// any subset of the bits of a XOR b. This gives a AND b and the offset, for each r that fits.
fn split_families(heap: &Int, target: &Int) -> impl Iterator<Item = (IBig, i8)> {
    let (differing, low_bits) = (&target.0 >> 2, modulo_4(target));
    OFFSET.into_iter().enumerate().filter_map(move |(r, offset)| {
        let four_sums = &heap.0 - offset - OFFSET[r ^ low_bits];
        let eight_commons = &four_sums - (&differing << 2);
        let common: IBig = &eight_commons >> 3;
        let is_whole = common >= IBig::ZERO && &common << 3 == eight_commons;
        (is_whole && (&common & &differing).is_zero()).then_some((common, offset))
    })
}
