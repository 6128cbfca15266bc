//! Marks the splits of 64 sums at once, each sum in one byte of a vector.
//!
//! For one part, the other parts of 64 sums in a row are 64 heaps in a row, so one load and one xor
//! give the keys of all those splits. A *plane* is a vector that holds eight ranks of each sum's
//! set, and the planes stay in registers while the parts pass by.
//!
//! With AVX-512 a part costs one byte shuffle per plane: 64 splits against 64 ranks in about nine
//! cycles. With AVX2 it costs two shuffles, and then a comparison for each pair of planes. The twin
//! is [`planes`], which serves any other processor.
#![allow(unsafe_code)]

use super::keys::{Key, Keys};
use crate::base::cpu::Isa;

/// Sums that are marked together.
pub(super) const BATCH: usize = 64;

/// Ranks are marked in groups of this many, which is two planes.
pub(super) const GROUP: usize = 16;

/// A heap that is tried as a part. Its partner lies `distance` before the sum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) distance: usize,
    /// Each byte of the key four times over, since a load can broadcast 32 bits but not 8.
    low: u32,
    high: u32,
}

impl Part {
    pub(super) fn new(distance: usize, key: Key) -> Self {
        let [low, high] = [key.low, key.high].map(|byte| u32::from_le_bytes([byte; 4]));
        Self { distance, low, high }
    }

    #[inline(always)]
    pub(super) fn key(self) -> Key {
        Key { low: self.low as u8, high: self.high as u8 }
    }
}

/// One word of the sets of a batch.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) keys: &'a Keys,
    /// The batch's first sum.
    pub(super) sum: usize,
    /// The high byte of the keys that belong to this word.
    pub(super) high: u8,
    /// How many ranks matter, from the word's first on. Later ones may stay unmarked.
    pub(super) ranks: usize,
}

impl Word<'_> {
    /// The work of marking so many parts.
    pub(super) fn work(ranks: usize, parts: usize) -> u64 {
        ((parts + 12) * (1 + ranks.min(64).div_ceil(GROUP))) as u64
    }

    /// Adds to each sum's set the ranks of its splits with one of `parts`.
    pub(super) fn mark(self, sets: &mut [u64; BATCH], parts: &[Part], isa: Isa) {
        match self.ranks.div_ceil(GROUP) {
            ..=1 => self.mark_planes::<2>(sets, parts, isa),
            2 => self.mark_planes::<4>(sets, parts, isa),
            3 => self.mark_planes::<6>(sets, parts, isa),
            _ => self.mark_planes::<8>(sets, parts, isa),
        }
    }

    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "no vector code"))]
    fn mark_planes<const PLANES: usize>(self, sets: &mut [u64; BATCH], parts: &[Part], isa: Isa) {
        #[cfg(target_arch = "x86_64")]
        if isa.has_avx512() {
            // SAFETY: the token says that the processor has the features which it enables.
            return unsafe { avx512::mark::<PLANES>(self, sets, parts) };
        } else if isa.has_avx2() {
            // SAFETY: as above.
            return unsafe { avx2::mark::<PLANES>(self, sets, parts) };
        }
        add_planes(sets, &planes::<PLANES>(self, parts));
    }

    /// The low and the high bytes of a part's partners.
    #[inline(always)]
    fn partners(&self, part: &Part) -> [&[u8; BATCH]; 2] {
        let place = self.sum - self.keys.first - part.distance;
        let (low, high) =
            (&self.keys.low[place..place + BATCH], &self.keys.high[place..place + BATCH]);
        [low.try_into().expect("it is a batch long"), high.try_into().expect("it is a batch long")]
    }
}

#[inline(always)]
fn planes<const PLANES: usize>(word: Word, parts: &[Part]) -> [[u8; BATCH]; PLANES] {
    /// Half as many sums at a time would fit the registers of SSE2, but take twice as long there.
    const LANES: usize = 32;
    let mut all = [[0; BATCH]; PLANES];
    for first in (0..BATCH).step_by(LANES) {
        let mut planes = [[0; LANES]; PLANES];
        for part in parts {
            let ([low, high], key) = (word.partners(part), part.key());
            let (mut bits, mut places) = ([0_u8; LANES], [0_u8; LANES]);
            for lane in 0..LANES {
                let rank = low[first + lane] ^ key.low;
                let belongs = high[first + lane] == word.high ^ key.high;
                bits[lane] = (1 << (rank % 8)) & u8::from(belongs).wrapping_neg();
                places[lane] = rank & !7;
            }
            for (plane, place) in planes.iter_mut().zip((0..).step_by(8)) {
                for lane in 0..LANES {
                    plane[lane] |= bits[lane] & u8::from(places[lane] == place).wrapping_neg();
                }
            }
        }
        all.iter_mut().zip(planes).for_each(|(all, it)| all[first..][..LANES].copy_from_slice(&it));
    }
    all
}

#[inline(always)]
fn add_planes<const PLANES: usize>(sets: &mut [u64; BATCH], planes: &[[u8; BATCH]; PLANES]) {
    // Keeps the compiler from taking the planes apart while they are still being marked.
    let planes = std::hint::black_box(planes);
    for (lane, set) in sets.iter_mut().enumerate() {
        (0..PLANES).for_each(|plane| *set |= u64::from(planes[plane][lane]) << (8 * plane));
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{BATCH, GROUP, Part, Word, add_planes};

    const LANES: usize = 32;

    #[target_feature(enable = "avx2")]
    pub(super) fn mark<const PLANES: usize>(word: Word, sets: &mut [u64; BATCH], parts: &[Part]) {
        // SAFETY: both types are 32 bytes, and any bytes are valid in each.
        let vector = |bytes: [u8; LANES]| unsafe { transmute::<[u8; LANES], __m256i>(bytes) };
        // SAFETY: as above.
        let bytes = |vector: __m256i| unsafe { transmute::<__m256i, [u8; LANES]>(vector) };
        // For each plane of a group, the bit there of each of the group's ranks.
        let bits = 0x8040_2010_0804_0201_u64 as i64;
        let bits = [_mm256_setr_epi64x(bits, 0, bits, 0), _mm256_setr_epi64x(0, bits, 0, bits)];
        let (wanted, in_group) = (_mm256_set1_epi8(word.high as i8), _mm256_set1_epi8(15));
        let mut all = [[0; BATCH]; PLANES];
        for half in 0..BATCH / LANES {
            let mut planes = [_mm256_setzero_si256(); PLANES];
            for part in parts {
                let [low, high] = word.partners(part);
                let (low, high) =
                    (vector(low.as_chunks().0[half]), vector(high.as_chunks().0[half]));
                let ranks = _mm256_xor_si256(low, _mm256_set1_epi32(part.low as i32));
                let high = _mm256_xor_si256(high, _mm256_set1_epi32(part.high as i32));
                // A group is known by minus its last rank, and a split of another word gets 0.
                let groups = _mm256_or_si256(ranks, in_group);
                let groups = _mm256_sign_epi8(groups, _mm256_cmpeq_epi8(high, wanted));
                let marked =
                    [_mm256_shuffle_epi8(bits[0], ranks), _mm256_shuffle_epi8(bits[1], ranks)];
                for plane in 0..PLANES {
                    let last = _mm256_set1_epi8(-((plane / 2 * GROUP + GROUP - 1) as i8));
                    let own = _mm256_and_si256(marked[plane % 2], _mm256_cmpeq_epi8(groups, last));
                    planes[plane] = _mm256_or_si256(planes[plane], own);
                }
            }
            for (all, plane) in all.iter_mut().zip(planes) {
                all.as_chunks_mut().0[half] = bytes(plane);
            }
        }
        add_planes(sets, &all);
    }
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{BATCH, Part, Word, add_planes};

    /// For each plane, the bit there of each rank.
    const BITS: [[u8; 64]; 8] = {
        let (mut bits, mut rank) = ([[0; 64]; 8], 0);
        while rank < 64 {
            bits[rank / 8][rank] = 1 << (rank % 8);
            rank += 1;
        }
        bits
    };

    #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi")]
    pub(super) fn mark<const PLANES: usize>(word: Word, sets: &mut [u64; BATCH], parts: &[Part]) {
        // SAFETY: both types are 64 bytes, and any bytes are valid in each.
        let vector = |bytes: &[u8; 64]| unsafe { transmute::<[u8; 64], __m512i>(*bytes) };
        // SAFETY: as above.
        let bytes = |vector: __m512i| unsafe { transmute::<__m512i, [u8; 64]>(vector) };
        let wanted = _mm512_set1_epi8(word.high as i8);
        let mut planes = [_mm512_setzero_si512(); PLANES];
        for part in parts {
            let [low, high] = word.partners(part);
            let ranks = _mm512_xor_si512(vector(low), _mm512_set1_epi32(part.low as i32));
            let wanted = _mm512_xor_si512(wanted, _mm512_set1_epi32(part.high as i32));
            let belong = _mm512_cmpeq_epi8_mask(vector(high), wanted);
            for plane in 0..PLANES {
                let bits = _mm512_maskz_permutexvar_epi8(belong, ranks, vector(&BITS[plane]));
                planes[plane] = _mm512_or_si512(planes[plane], bits);
            }
        }
        add_planes(sets, &planes.map(bytes));
    }
}
