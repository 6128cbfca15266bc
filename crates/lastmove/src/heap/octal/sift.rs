//! Marks the values of many splits of one sum, when most of them have been seen already.
//!
//! The values seen so far fit in a few vector registers as a set of bits. With AVX-512, 32 splits
//! are looked up there in about six cycles, and only those that may be new are marked. The set is
//! brought up to date between runs of splits. The twin is [`mark_each`], at one or two cycles a split.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

/// The least length of a row of flags.
pub(super) const SHORTEST_ROW: usize = 1024;

/// Sets the flag of each value among the splits of `sum` whose smaller part is in `parts`. The
/// row's length is a power of two above all values, and at least [`SHORTEST_ROW`].
pub(super) fn mark<T: Lane>(
    row: &mut [bool],
    items: &[T],
    sum: usize,
    parts: Range<usize>,
    isa: Isa,
) {
    if parts.is_empty() {
        return;
    }
    let (small, large) = (&items[parts.clone()], &items[sum + 1 - parts.end..=sum - parts.start]);
    #[cfg(target_arch = "x86_64")]
    if isa.has_avx512() && parts.len() >= avx512::FEWEST {
        // SAFETY: the token says that the processor has the features which it enables.
        return unsafe { avx512::mark(row, small, large) };
    }
    isa.vectorize(
        #[inline(always)]
        || mark_each(row, small, large),
    );
}

/// Pairs `small` from its start with `large` from its end.
#[inline(always)]
fn mark_each<T: Lane>(row: &mut [bool], small: &[T], large: &[T]) {
    const RUN: usize = 64;
    let ((rising, small), (large, falling)) = (small.as_chunks::<RUN>(), large.as_rchunks::<RUN>());
    for (small, large) in rising.iter().zip(falling.iter().rev()) {
        let values: [T; RUN] = std::array::from_fn(|at| small[at] ^ large[RUN - 1 - at]);
        // Keeps the xors in vector code, and loads eight values before their flags are stored.
        for &group in std::hint::black_box(&values).as_chunks::<8>().0 {
            set_flags(row, &group);
        }
    }
    for (&small, &large) in small.iter().zip(large.iter().rev()) {
        set_flags(row, &[small ^ large]);
    }
}

/// The row's length is a power of two above all values.
#[inline(always)]
pub(super) fn set_flags<T: Lane>(row: &mut [bool], values: &[T]) {
    // The mask changes no value, and saves checking the bounds.
    let last = row.len().checked_sub(1).expect("a row is not empty");
    values.iter().for_each(|value| row[value.widen() as usize & last] = true);
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Lane, mark_each, set_flags};

    const LANES: usize = 32;
    /// So many splits are marked outright, since nearly all of the first are new.
    pub(super) const FEWEST: usize = 256;
    const LONGEST_RUN: usize = 2048;

    #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,popcnt")]
    pub(super) fn mark<T: Lane>(row: &mut [bool], small: &[T], large: &[T]) {
        match row.len() {
            1024 => sift::<T, 1>(row, small, large),
            2048 => sift::<T, 2>(row, small, large),
            4096 => sift::<T, 4>(row, small, large),
            _ => mark_each(row, small, large),
        }
    }

    /// A page is the bits of 1,024 values, which one shuffle looks up.
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,popcnt")]
    fn sift<T: Lane, const PAGES: usize>(row: &mut [bool], small: &[T], large: &[T]) {
        // SAFETY: both types are 64 bytes, and any bytes are valid in each.
        let vector = |words: [u16; LANES]| unsafe { transmute::<[u16; LANES], __m512i>(words) };
        // The two parts are most alike in the middle, where their splits vary most.
        let outright = FEWEST - LANES + small.len() % LANES;
        let (small, large) = (small.split_at(small.len() - outright), large.split_at(outright));
        mark_each(row, small.1, large.0);
        let (mut small, mut large) =
            (small.0.as_chunks::<LANES>().0, large.1.as_chunks::<LANES>().0);
        let (mut new, mut run) = ([0_u16; LONGEST_RUN + LANES], FEWEST / LANES);
        while !small.is_empty() {
            let mut seen = [[0_u64; 16]; PAGES];
            for (bits, flags) in seen.as_flattened_mut().iter_mut().zip(row.as_chunks().0) {
                // SAFETY: both types are 64 bytes, and any bytes are a valid vector.
                let flags = unsafe { transmute::<[bool; 64], __m512i>(*flags) };
                *bits = _mm512_test_epi8_mask(flags, flags);
            }
            // SAFETY: both types are 128 bytes, and any bytes are valid in each.
            let seen = seen.map(|page| unsafe { transmute::<[u64; 16], [__m512i; 2]>(page) });
            let (len, mut count) = (run.min(small.len()), 0);
            for (small, large) in small.iter().rev().zip(&large[..len]) {
                let pair = |lane: usize| (small[LANES - 1 - lane] ^ large[lane]).widen() as u16;
                let values = vector(std::array::from_fn(pair));
                let places = _mm512_srli_epi16::<4>(values);
                let mut words = _mm512_permutex2var_epi16(seen[0][0], places, seen[0][1]);
                for (page, [low, high]) in (1..).zip(&seen[1..]) {
                    let is_there = _mm512_cmpge_epu16_mask(values, _mm512_set1_epi16(1024 * page));
                    let there = _mm512_permutex2var_epi16(*low, places, *high);
                    words = _mm512_mask_blend_epi16(is_there, words, there);
                }
                let bits = _mm512_shrdv_epi16(words, words, values);
                let is_new = _mm512_testn_epi16_mask(bits, _mm512_set1_epi16(1));
                let packed = _mm512_maskz_compress_epi16(is_new, values);
                // SAFETY: both types are 64 bytes, and any bytes are valid in each.
                let packed = unsafe { transmute::<__m512i, [u16; LANES]>(packed) };
                new[count..count + LANES].copy_from_slice(&packed);
                count += is_new.count_ones() as usize;
            }
            set_flags(row, &new[..count]);
            (small, large) = (&small[..small.len() - len], &large[len..]);
            run = (run + run / 2).min(LONGEST_RUN / LANES);
        }
    }
}
