//! The values of a block of heaps and of a margin before it, as one bitmap for each value.

use std::cmp::Reverse;
use std::ops::Range;

use crate::heap::table::bitmap::{self, Shifts, TILE, Tile};
use crate::heap::table::values::Lane;

/// Small heaps that are tried as parts, for each value below the bound, which counts as at least
/// 128. The margin is as long.
const PARTS_PER_VALUE: usize = 32;

/// A value that occurs in the window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub(super) value: usize,
    /// How often it occurs, in 1024ths of how often the most frequent value does.
    weight: usize,
}

impl Partner {
    /// Its portion of something that the most frequent value gets `most` of.
    #[inline(always)]
    pub(super) fn portion_of(&self, most: usize) -> usize {
        (most * self.weight + 512) / 1024
    }
}

pub(super) struct Window {
    /// The bitmaps, one after another.
    bitmaps: Vec<u8>,
    /// For each value that occurs, the byte at which its bitmap reaches the block. Otherwise 0.
    block_bytes: Vec<usize>,
    /// That byte in the last bitmap, from which all shifts are measured.
    origin: usize,
    largest_part: usize,
    partners: Vec<Partner>,
    heaps: usize,
}

impl Window {
    /// The block must start past `most_taken`, and its values must be below `bound`.
    #[inline(always)]
    pub(super) fn new<T: Lane>(
        items: &[T],
        block: Range<usize>,
        most_taken: usize,
        bound: usize,
    ) -> Self {
        let largest_part = (PARTS_PER_VALUE * bound.max(128))
            .min(8 * block.len())
            .min((block.start - most_taken - 1) / 2);
        let margin = largest_part + most_taken;
        // A shift reads one byte before its tile.
        let margin_bytes = (margin / TILE + 1) * (TILE / 8);
        let row_bytes = margin_bytes + block.len().div_ceil(TILE) * (TILE / 8);

        let (mut bitmaps, mut block_bytes) = (Vec::new(), vec![0; bound]);
        let window = &items[block.start - margin..block.end];
        for (place, item) in window.iter().enumerate() {
            let byte = &mut block_bytes[item.widen() as usize];
            if *byte == 0 {
                *byte = bitmaps.len() + margin_bytes;
                bitmaps.resize(bitmaps.len() + row_bytes, 0);
            }
            bitmap::insert(&mut bitmaps, 8 * *byte + place - margin);
        }

        let mut partners = Vec::new();
        for (value, &byte) in block_bytes.iter().enumerate().filter(|(_, byte)| **byte != 0) {
            let mut count = 0;
            for offset in (0..row_bytes).step_by(TILE / 8) {
                count += Tile::read(&bitmaps, byte - margin_bytes + offset).len();
            }
            partners.push(Partner { value, weight: count as usize });
        }
        partners.sort_by_key(|partner| Reverse(partner.weight));
        let most = partners[0].weight as u64;
        partners.iter_mut().for_each(|it| it.weight = (1024 * it.weight as u64 / most) as usize);
        let origin = bitmaps.len() - row_bytes + margin_bytes;
        Self { bitmaps, block_bytes, origin, largest_part, partners, heaps: window.len() }
    }

    /// The work of making the window.
    pub(super) fn work(&self) -> u64 {
        (3 * self.heaps + self.bitmaps.len() / 4 + 8 * self.block_bytes.len()) as u64
    }

    /// Parts up to this size have their partners in the window, and are smaller than them.
    pub(super) fn largest_part(&self) -> usize {
        self.largest_part
    }

    pub(super) fn largest_value(&self) -> usize {
        self.block_bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0)
    }

    /// The values that occur, the most frequent first.
    pub(super) fn partners(&self) -> &[Partner] {
        &self.partners
    }

    /// Adds to `tiles` the block's heaps that have this value.
    #[inline(always)]
    pub(super) fn add_heaps(&self, tiles: &mut [Tile], value: usize) {
        if let byte @ 1.. = self.block_bytes[value] {
            for (index, tile) in tiles.iter_mut().enumerate() {
                tile.add(&Tile::read(&self.bitmaps, byte + index * TILE / 8));
            }
        }
    }

    /// Aims at the block's heaps that lie `distance`, at most the margin, past one with this value.
    #[inline(always)]
    pub(super) fn aim(&self, shifts: &mut Shifts, value: usize, distance: usize) {
        if let byte @ 1.. = self.block_bytes[value] {
            shifts.push(8 * (self.origin - byte) + distance);
        }
    }

    /// Takes the heaps that were aimed at out of the block's tile at `index`.
    #[inline(always)]
    pub(super) fn remove_aimed(&self, tile: &mut Tile, index: usize, shifts: &Shifts) {
        shifts.remove_from(tile, &self.bitmaps, self.origin + index * TILE / 8);
    }
}
