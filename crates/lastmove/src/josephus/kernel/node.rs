//! The nodes of the tree of those left.
//!
//! A descent carries one number, the *place*: the first position under the node, plus the rank
//! among those left under it. At the root that is the rank, and below a leaf the position. A node
//! stores the place at which each child starts, cut to the width of its lanes and with the top
//! bit flipped, so that signed comparisons order them.

use std::array::from_fn;

use super::CIRCLE;
use super::cache::prefer_huge_pages;
use super::vector::lanes::{Lanes, Search};
use crate::Result;
use crate::base::budget::Budget;

/// A leaf covers `2^LEAF_BITS` positions.
pub(super) const LEAF_BITS: u32 = 8;

/// Room for the nodes of `2^bits` positions each that cover `people`.
pub(super) fn level<T>(people: u32, bits: u32, budget: &Budget) -> Result<Vec<T>> {
    let mut nodes = budget.allocate(CIRCLE, u64::from(people).div_ceil(1 << bits))?;
    prefer_huge_pages(&mut nodes);
    Ok(nodes)
}

/// 256 positions in one cache line: 32 bytes with a bit for each person left, and their starts.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(super) struct Leaf {
    starts: [i8; 32],
    left: [u8; 32],
}

impl Leaf {
    pub(super) fn full() -> Self {
        Self { starts: from_fn(|child| (child * 8) as i8 ^ i8::MIN), left: [u8::MAX; 32] }
    }

    /// The position of the person at `place`.
    pub(super) fn find(&self, place: u32) -> u32 {
        let (child, within) = self.starts.search(place as i8 ^ i8::MIN);
        let bit = NTH_BIT[usize::from(self.left[child as usize])][within as usize];
        (place & !0xff) + child * 8 + u32::from(bit)
    }

    /// Removes the person at `place`, and returns their position.
    #[inline(always)]
    pub(super) fn take(&mut self, lanes: impl Lanes, place: u32) -> u32 {
        let (child, within) = lanes.take_i8x32(&mut self.starts, place as i8 ^ i8::MIN);
        let left = &mut self.left[child as usize];
        let bit = u32::from(NTH_BIT[usize::from(*left)][within as usize % 8]);
        *left ^= (1_u32 << bit) as u8;
        (place & !0xff) + child * 8 + bit
    }
}

/// `NTH_BIT[byte][n]` is the index of the set bit that has `n` set bits below it. A table, because
/// `pdep` is microcoded and slow on AMD processors before Zen 3.
static NTH_BIT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut n) = (byte, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            (rest, n) = (rest & (rest - 1), n + 1);
        }
        byte += 1;
    }
    table
};

/// A leaf over 16 [buckets](super::buckets), which close their own gaps and so need no bits.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub(super) struct BucketLeaf([i8; 16]);

impl BucketLeaf {
    pub(super) fn full() -> Self {
        Self(from_fn(|child| (child * 16) as i8 ^ i8::MIN))
    }

    /// Counts out the person at `place`, and returns their place in their bucket.
    #[inline(always)]
    pub(super) fn take(&mut self, lanes: impl Lanes, place: u32) -> u32 {
        let (child, within) = lanes.take_i8x16(&mut self.0, place as i8 ^ i8::MIN);
        (place & !0xff) + child * 16 + within
    }

    /// For each bucket, how many are left in the earlier ones.
    pub(super) fn starts(&self) -> [u8; 16] {
        self.0.map(|start| (start ^ i8::MIN) as u8)
    }
}

/// 16 children over `2^BITS` positions, for `BITS` up to 16.
#[derive(Clone, Debug)]
#[repr(align(32))]
pub(super) struct Narrow<const BITS: u32>([i16; 16]);

impl<const BITS: u32> Narrow<BITS> {
    pub(super) fn full(index: u32) -> Self {
        Self(from_fn(|child| ((index * 16 + child as u32) << (BITS - 4)) as i16 ^ i16::MIN))
    }

    /// The place one level down of the person at `place`.
    pub(super) fn find(&self, place: u32) -> u32 {
        step_down(place, BITS - 4, self.0.search(place as i16 ^ i16::MIN))
    }

    /// Counts out the person at `place`, and returns their place one level down.
    #[inline(always)]
    pub(super) fn take(&mut self, lanes: impl Lanes, place: u32) -> u32 {
        step_down(place, BITS - 4, lanes.take_i16x16(&mut self.0, place as i16 ^ i16::MIN))
    }

    /// How many have left from the children before the one over `position`.
    #[inline(always)]
    pub(super) fn gone_before(&self, position: u32) -> u32 {
        let child = position >> (BITS - 4);
        let start = self.0[child as usize % 16] ^ i16::MIN;
        ((child << (BITS - 4)) as u16 - start as u16).into()
    }
}

/// 16 children of `2^child_bits` positions each.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(super) struct Wide([i32; 16]);

impl Wide {
    pub(super) fn full(index: u32, child_bits: u32) -> Self {
        Self(from_fn(|child| ((index * 16 + child as u32) << child_bits) as i32 ^ i32::MIN))
    }

    /// The place one level down of the person at `place`.
    pub(super) fn find(&self, place: u32, child_bits: u32) -> u32 {
        step_down(place, child_bits, self.0.search(place as i32 ^ i32::MIN))
    }

    /// Counts out the person at `place`, and returns their place one level down.
    #[inline(always)]
    pub(super) fn take(&mut self, lanes: impl Lanes, place: u32, child_bits: u32) -> u32 {
        step_down(place, child_bits, lanes.take_i32x16(&mut self.0, place as i32 ^ i32::MIN))
    }

    /// How many have left from the children before the one over `position`.
    #[inline(always)]
    pub(super) fn gone_before(&self, position: u32, child_bits: u32) -> u32 {
        let child = position >> child_bits;
        (child << child_bits) - (self.0[child as usize % 16] ^ i32::MIN) as u32
    }
}

/// The place that is `within` into this `child` of the 16-way node over `place`.
#[inline(always)]
fn step_down(place: u32, child_bits: u32, (child, within): (u32, u32)) -> u32 {
    (place & (!15 << child_bits)) + (child << child_bits) + within
}
