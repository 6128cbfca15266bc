//! The vector operations of the kernels in AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{GROUP, Lanes, Spacing, TRACED};
use super::reciprocal::Reciprocal;
use crate::base::cpu::Isa;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn new(isa: Isa) -> Option<Self> {
        isa.has_avx2().then_some(Self(()))
    }
}

// A comparison gives -1 in the later lanes, so adding it moves them down. The child is the number
// of other lanes, the first aside; leaving that one out of the mask also spares a bounds check. The
// child's start is read before the store, so that the read does not wait for it.
impl Lanes for Avx2 {
    #[inline(always)]
    fn take_i8x16(self, starts: &mut [i8; 16], place: i8) -> (u32, u32) {
        // SAFETY: `self` proves AVX2, and `starts` is the 16 bytes that are read and written.
        unsafe {
            let old = _mm_loadu_si128(starts.as_ptr().cast());
            let later = _mm_cmpgt_epi8(old, _mm_set1_epi8(place));
            let child = (!_mm_movemask_epi8(later) & 0xfffe).count_ones();
            let within = place.wrapping_sub(starts[child as usize]) as u8;
            _mm_storeu_si128(starts.as_mut_ptr().cast(), _mm_add_epi8(old, later));
            (child, within.into())
        }
    }

    #[inline(always)]
    fn take_i8x32(self, starts: &mut [i8; 32], place: i8) -> (u32, u32) {
        // SAFETY: `self` proves AVX2, and `starts` is the 32 bytes that are read and written.
        unsafe {
            let old = _mm256_loadu_si256(starts.as_ptr().cast());
            let later = _mm256_cmpgt_epi8(old, _mm256_set1_epi8(place));
            let child = (!_mm256_movemask_epi8(later) & !1).count_ones();
            let within = place.wrapping_sub(starts[child as usize]) as u8;
            _mm256_storeu_si256(starts.as_mut_ptr().cast(), _mm256_add_epi8(old, later));
            (child, within.into())
        }
    }

    #[inline(always)]
    fn take_i16x16(self, starts: &mut [i16; 16], place: i16) -> (u32, u32) {
        // SAFETY: `self` proves AVX2, and `starts` is the 32 bytes that are read and written.
        unsafe {
            let old = _mm256_loadu_si256(starts.as_ptr().cast());
            let later = _mm256_cmpgt_epi16(old, _mm256_set1_epi16(place));
            let child = (!_mm256_movemask_epi8(later) & 0x5555_5554).count_ones();
            let within = place.wrapping_sub(starts[child as usize]) as u16;
            _mm256_storeu_si256(starts.as_mut_ptr().cast(), _mm256_add_epi16(old, later));
            (child, within.into())
        }
    }

    #[inline(always)]
    fn take_i32x16(self, starts: &mut [i32; 16], place: i32) -> (u32, u32) {
        // SAFETY: `self` proves AVX2, and `starts` is the 64 bytes that are read and written.
        unsafe {
            let halves = starts.as_ptr().cast::<__m256i>();
            let old = [_mm256_loadu_si256(halves), _mm256_loadu_si256(halves.add(1))];
            let low = _mm256_cmpgt_epi32(old[0], _mm256_set1_epi32(place));
            let high = _mm256_cmpgt_epi32(old[1], _mm256_set1_epi32(place));
            // Packing shuffles the lanes, but keeps the first in place, and a count ignores order.
            let later = _mm256_movemask_epi8(_mm256_packs_epi32(low, high));
            let child = (!later & 0x5555_5554).count_ones();
            let within = place.wrapping_sub(starts[child as usize]) as u32;
            let halves = starts.as_mut_ptr().cast::<__m256i>();
            _mm256_storeu_si256(halves, _mm256_add_epi32(old[0], low));
            _mm256_storeu_si256(halves.add(1), _mm256_add_epi32(old[1], high));
            (child, within)
        }
    }

    #[inline(always)]
    fn close_gap(self, items: &mut [u32; 16], index: u32) {
        // SAFETY: `self` proves AVX2, and eight items from item 0, 1 or 8 lie inside `items`.
        unsafe {
            let items = items.as_mut_ptr();
            let [low, low_moved, high] = [items, items.add(1), items.add(8)];
            let low = _mm256_loadu_si256(low.cast());
            let low_moved = _mm256_loadu_si256(low_moved.cast());
            let high = _mm256_loadu_si256(high.cast());
            let next = _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7);
            let high_moved = _mm256_permutevar8x32_epi32(high, next);
            let index = _mm256_set1_epi32(index as i32);
            let stays = _mm256_cmpgt_epi32(index, _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
            _mm256_storeu_si256(items.cast(), _mm256_blendv_epi8(low_moved, low, stays));
            let stays = _mm256_cmpgt_epi32(index, _mm256_setr_epi32(8, 9, 10, 11, 12, 13, 14, 15));
            _mm256_storeu_si256(items.add(8).cast(), _mm256_blendv_epi8(high_moved, high, stays));
        }
    }

    #[inline(always)]
    fn trace_back(self, indexes: &mut [u32; TRACED], offsets: &[u32], by: Reciprocal) {
        // SAFETY: `self` proves AVX2, and each load and store is of one chunk of 32 bytes.
        unsafe {
            let (factor, shift) = (_mm256_set1_epi32(by.factor as i32), by.shift.into());
            let shift = _mm256_set1_epi64x(shift);
            let (chunks, _) = indexes.as_chunks_mut::<8>();
            // The multiplication reads every second lane, so even and odd ones travel apart.
            let mut lanes = [[_mm256_setzero_si256(); 2]; TRACED / 8];
            for (pair, chunk) in lanes.iter_mut().zip(&*chunks) {
                let both = _mm256_loadu_si256(chunk.as_ptr().cast());
                *pair = [both, _mm256_srli_epi64::<32>(both)];
            }
            for &offset in offsets.iter().rev() {
                let offset = _mm256_set1_epi32((offset + by.increment) as i32);
                for index in lanes.as_flattened_mut() {
                    let product = _mm256_mul_epu32(_mm256_add_epi32(*index, offset), factor);
                    *index = _mm256_add_epi32(*index, _mm256_srlv_epi64(product, shift));
                }
            }
            for ([even, odd], chunk) in lanes.into_iter().zip(chunks) {
                let both = _mm256_blend_epi32::<0xaa>(even, _mm256_slli_epi64::<32>(odd));
                _mm256_storeu_si256(chunk.as_mut_ptr().cast(), both);
            }
        }
    }

    #[inline(always)]
    fn trace_near(self, mut base: u32, offsets: &[u32], by: &Spacing) -> (u32, [u16; GROUP]) {
        // SAFETY: `self` proves AVX2, and both arrays are the same 256 bytes of plain integers.
        unsafe {
            let mut distances = transmute::<[u16; GROUP], [__m256i; GROUP / 16]>(by.distances());
            let factor = _mm256_set1_epi16(by.near.factor as i16);
            // A second product is quicker than a shift by a variable count.
            let shift = _mm256_set1_epi16((1 << (32 - by.near.shift)) as i16);
            for &offset in offsets.iter().rev() {
                let rest = _mm256_set1_epi16(by.carry(&mut base, offset) as i16);
                for distance in &mut distances {
                    let product = high_product(_mm256_add_epi16(*distance, rest), factor);
                    *distance = _mm256_add_epi16(*distance, high_product(product, shift));
                }
            }
            (base, transmute::<[__m256i; GROUP / 16], [u16; GROUP]>(distances))
        }
    }
}

/// `_mm256_mulhi_epu16`, which in a loop the compiler turns into 32-bit products at half the speed.
#[inline]
#[target_feature(enable = "avx2")]
fn high_product(left: __m256i, right: __m256i) -> __m256i {
    let product;
    // SAFETY: the instruction is part of AVX2, and touches only these registers.
    unsafe {
        std::arch::asm!(
            "vpmulhuw {}, {}, {}",
            lateout(ymm_reg) product, in(ymm_reg) left, in(ymm_reg) right,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}
