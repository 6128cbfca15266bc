//! Prints eight numbers of up to eight digits at a time, in AVX-512. Its twin is `digits`.
//!
//! Each number is split into halves, quarters and digits by multiplication. Then one instruction
//! drops the leading zeros of four numbers and closes the gaps.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use crate::base::cpu::Isa;

/// Appends numbers from the start of the list, with `separator` before each, and returns how many.
/// It stops before any eight that it cannot print.
pub(super) fn append(isa: Isa, bytes: &mut Vec<u8>, numbers: &[u64], separator: u8) -> usize {
    // SAFETY: `has_avx512` proves these features.
    if isa.has_avx512() { unsafe { append_eights(bytes, numbers, separator) } } else { 0 }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
fn append_eights(bytes: &mut Vec<u8>, numbers: &[u64], separator: u8) -> usize {
    // A number takes at most 9 bytes, and a store reaches 64 bytes past the last one.
    bytes.reserve(9 * numbers.len() + 64);
    let (start, mut len, mut done) = (bytes.as_mut_ptr(), bytes.len(), 0);
    for eight in numbers.as_chunks::<8>().0 {
        // SAFETY: `eight` is the 64 bytes that are read.
        let eight = unsafe { _mm512_loadu_si512(eight.as_ptr().cast()) };
        if _mm512_cmpge_epu64_mask(eight, _mm512_set1_epi64(100_000_000)) != 0 {
            break;
        }
        let (digits, separators) = (digits(eight), _mm512_set1_epi8((separator ^ b'0') as i8));
        for half in [0, 4] {
            // Each number gets 16 bytes: separators, and then its digits.
            let places = _mm512_setr_epi64(8, half, 8, half + 1, 8, half + 2, 8, half + 3);
            let slots = _mm512_permutex2var_epi64(digits, places, separators);
            // The last digit stays even if it is 0. Negating sets every bit above the lowest.
            let shown = _mm512_mask_test_epi8_mask(0xff00_ff00_ff00_ff00, slots, slots)
                | 0x8000_8000_8000_8000;
            let kept = shown | (!shown + 0x0001_0001_0001_0001) | 0x0001_0001_0001_0001;
            let text = _mm512_maskz_compress_epi8(
                kept,
                _mm512_xor_si512(slots, _mm512_set1_epi8(b'0' as i8)),
            );
            // SAFETY: the room reserved above covers this store.
            unsafe { _mm512_storeu_si512(start.add(len).cast(), text) };
            len += kept.count_ones() as usize;
        }
        done += 8;
    }
    // SAFETY: the stores have written every byte up to `len`.
    unsafe { bytes.set_len(len) };
    done
}

/// The eight digits of each number, as values, the first in the lowest byte.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn digits(numbers: __m512i) -> __m512i {
    // Each factor and shift divides exactly in the range that it meets, as the tests check.
    let high = _mm512_srli_epi64::<40>(_mm512_mul_epu32(numbers, _mm512_set1_epi64(109_951_163)));
    let low = _mm512_sub_epi64(numbers, _mm512_mul_epu32(high, _mm512_set1_epi64(10_000)));
    let fours = _mm512_or_si512(high, _mm512_slli_epi64::<32>(low));
    let high = _mm512_srli_epi32::<19>(_mm512_madd_epi16(fours, _mm512_set1_epi32(5243)));
    let low = _mm512_sub_epi16(fours, _mm512_mullo_epi16(high, _mm512_set1_epi16(100)));
    let twos = _mm512_or_si512(high, _mm512_slli_epi32::<16>(low));
    let high = _mm512_srli_epi16::<10>(_mm512_mullo_epi16(twos, _mm512_set1_epi16(103)));
    let low = _mm512_sub_epi16(twos, _mm512_mullo_epi16(high, _mm512_set1_epi16(10)));
    _mm512_or_si512(high, _mm512_slli_epi16::<8>(low))
}
