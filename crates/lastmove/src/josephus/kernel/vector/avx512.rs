//! The near part of tracing back, in AVX-512.
//!
//! It is [`Lanes::trace_near`](super::lanes::Lanes::trace_near) with a base for each register. The
//! eight bases are traced together in one more register. Smaller groups stay within 16 bits for
//! more laps, and that gains more than the wider registers do.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{RUN, Spacing, widen};
use crate::base::cpu::Isa;

/// How many indexes share a base.
pub(crate) const GROUP: usize = 32;

/// Proof that the processor has AVX-512.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn new(isa: Isa) -> Option<Self> {
        isa.has_avx512().then_some(Self(()))
    }

    pub(crate) fn trace_near(
        self,
        out: &mut [u32; RUN],
        first: u32,
        offsets: &[u32],
        by: &Spacing,
    ) {
        // SAFETY: `self` proves these features.
        unsafe { trace_near(out, first, offsets, by) }
    }
}

#[target_feature(enable = "avx512f,avx512bw")]
fn trace_near(out: &mut [u32; RUN], first: u32, offsets: &[u32], by: &Spacing) {
    let long = |value: u32| _mm512_set1_epi64(value.into());
    let short = |value: u32| _mm512_set1_epi16(value as i16);
    let (wide, near) = (by.wide, by.near);
    let groups = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
    let mut bases =
        _mm512_add_epi64(long(first), _mm512_mul_epu32(groups, long(by.step * GROUP as u32)));
    // SAFETY: both types are 64 bytes of plain integers.
    let apart = unsafe { transmute::<[u16; GROUP], __m512i>(by.distances()) };
    let mut distances = [apart; RUN / GROUP];
    let increments = long(near.increment.wrapping_sub(wide.increment));
    // A shift by a count that the compiler knows to be the same in all lanes is the slower form.
    let shift = std::hint::black_box(short(near.shift - 16));
    for &offset in offsets.iter().rev() {
        let sums = _mm512_add_epi32(bases, long(offset + wide.increment));
        let quotients =
            _mm512_srlv_epi64(_mm512_mul_epu32(sums, long(wide.factor)), long(wide.shift));
        let whole = _mm512_mul_epu32(quotients, long(by.step - 1));
        let rests = _mm512_sub_epi32(_mm512_add_epi32(sums, increments), whole);
        bases = _mm512_add_epi32(bases, quotients);
        for (group, distance) in (0..).zip(&mut distances) {
            let sum =
                _mm512_add_epi16(*distance, _mm512_permutexvar_epi16(short(4 * group), rests));
            let quotient = _mm512_srlv_epi16(high_product(sum, short(near.factor)), shift);
            *distance = _mm512_add_epi16(*distance, quotient);
        }
    }
    // SAFETY: each pair of types is the same number of bytes of plain integers.
    let (bases, distances) = unsafe {
        (
            transmute::<__m512i, [u64; 8]>(bases),
            transmute::<[__m512i; 8], [[u16; GROUP]; 8]>(distances),
        )
    };
    for ((out, base), distances) in out.as_chunks_mut().0.iter_mut().zip(bases).zip(&distances) {
        widen(out, base as u32, distances);
    }
}

/// `_mm512_mulhi_epu16`, which in a loop the compiler turns into 32-bit products at half the speed.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn high_product(left: __m512i, right: __m512i) -> __m512i {
    let product;
    // SAFETY: the instruction is part of AVX-512 BW, and touches only these registers.
    unsafe {
        std::arch::asm!(
            "vpmulhuw {}, {}, {}",
            lateout(zmm_reg) product, in(zmm_reg) left, in(zmm_reg) right,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}
