//! Finds the heaps of value 0, then those of value 1, and so on.
//!
//! A heap with no smaller value has value v unless a move reaches a heap of value v. With those
//! heaps in a bitmap, one vector operation tries an amount on hundreds of heaps.

use std::ops::Range;

use crate::control::Meter;
use crate::cpu::Isa;
use crate::heap::values::{Lane, Values, with_values};
use crate::{Control, Result};

const WHAT: &str = "the sieve for Grundy values";

/// Heaps that are tried together: their bits fill half the vector registers.
const BLOCK: usize = 2048;
const BLOCK_BYTES: usize = BLOCK / 8;

/// The sieve makes a pass for each value. Past this many, a mex for each heap is quicker.
const PASSES: u16 = 1024;

/// Whether the sieve beats a mex for each of `heaps`, when the values so far reach `largest`.
pub(super) fn pays(amounts: &[usize], heaps: Range<usize>, largest: u32) -> bool {
    let near = amounts.partition_point(|&amount| amount < BLOCK);
    let far = amounts.len() - near;
    // Each pass also reads the old values, which a short extension does not repay.
    let repays_reading = heaps.len() as u64 * far as u64 >= 64 * heaps.start as u64;
    largest < u32::from(PASSES) * 3 / 4 && far >= near.max(32) && repays_reading
}

/// The values of the heaps from the end of `known` to `end`, or to the first heap whose value is
/// too large for the sieve. `amounts` ascend, and are below `end`.
pub(super) fn values(
    known: &Values,
    end: usize,
    amounts: &[usize],
    isa: Isa,
    control: &Control,
    meter: &mut Meter,
) -> Result<Vec<u16>> {
    let start = known.len();
    let blocks = (end - start).div_ceil(BLOCK);
    let mut found = control.filled(WHAT, (end - start) as u64, PASSES)?;
    let mut open = control.filled(WHAT, blocks as u64, [u8::MAX; BLOCK_BYTES])?;
    for spare in end - start..blocks * BLOCK {
        open.as_flattened_mut()[spare / 8] &= !(1 << (spare % 8));
    }
    let mut sieve = Sieve::new(start, blocks, amounts, control)?;
    for value in 0..PASSES {
        if open.iter().all(is_empty) {
            break;
        }
        meter.tick(end as u64 / 8)?;
        with_values!(known, items => sieve.restart(items, value.into()));
        for (index, open) in open.iter_mut().enumerate().filter(|(_, open)| !is_empty(open)) {
            let first = index * BLOCK;
            let work = isa.vectorize(
                #[inline(always)]
                || sieve.take(start + first, open, |bit| found[first + bit] = value),
            );
            meter.tick(work)?;
        }
    }
    found.truncate(found.iter().take_while(|&&value| value < PASSES).count());
    Ok(found)
}

fn is_empty(block: &[u8; BLOCK_BYTES]) -> bool {
    *block == [0; BLOCK_BYTES]
}

/// The heaps found so far that have one value.
struct Sieve<'a> {
    amounts: &'a [usize],
    /// How many of the amounts can join two heaps of one block.
    near: usize,
    /// Eight bitmaps, each one bit later than the last, so that every shift is by whole bytes.
    copies: Vec<u8>,
    copy_bytes: usize,
    /// Heap h is bit h + `padding` of the first copy. Blocks then start at whole bytes, and may
    /// read from before heap 0.
    padding: usize,
}

impl<'a> Sieve<'a> {
    fn new(start: usize, blocks: usize, amounts: &'a [usize], control: &Control) -> Result<Self> {
        let padding = BLOCK + start.next_multiple_of(8) - start;
        let copy_bytes = start.div_ceil(8) + (blocks + 1) * BLOCK_BYTES + 1;
        let copies = control.filled(WHAT, 8 * copy_bytes as u64, 0)?;
        let near = amounts.partition_point(|&amount| amount < BLOCK);
        Ok(Self { amounts, near, copies, copy_bytes, padding })
    }

    /// Starts on `value`, with the known heaps that have it.
    fn restart<T: Lane>(&mut self, items: &[T], value: u32) {
        self.copies.fill(0);
        if value > T::LARGEST {
            return;
        }
        let value = T::narrow(value);
        for (index, group) in items.chunks(16).enumerate() {
            if group.iter().fold(false, |any, &item| any | (item == value)) {
                let places = group.iter().enumerate().filter(|(_, item)| **item == value);
                places.for_each(|(place, _)| self.insert(16 * index + place));
            }
        }
    }

    #[inline(always)]
    fn insert(&mut self, heap: usize) {
        for shift in 0..8 {
            let bit = heap + self.padding + shift;
            self.copies[shift * self.copy_bytes + bit / 8] |= 1 << (bit % 8);
        }
    }

    /// Takes out of `open` the heaps of the block from `first` that have the value, and tells
    /// `found` their places. Gives the work.
    #[inline(always)]
    fn take(
        &mut self,
        first: usize,
        open: &mut [u8; BLOCK_BYTES],
        mut found: impl FnMut(usize),
    ) -> u64 {
        let usable = self.amounts.partition_point(|&amount| amount < first + BLOCK);
        let mut work = 100 + 6 * usable;
        // With room for near moves to land past the block.
        let mut reached = [0; 2 * BLOCK_BYTES];
        reached[..BLOCK_BYTES].copy_from_slice(&self.reached_from_earlier(first, usable));
        for byte in 0..BLOCK_BYTES {
            while let free @ 1.. = open[byte] & !reached[byte] {
                let place = 8 * byte + free.trailing_zeros() as usize;
                open[byte] &= !(1 << (place % 8));
                found(place);
                self.insert(first + place);
                for bit in self.amounts[..self.near].iter().map(|amount| place + amount) {
                    reached[bit / 8] |= 1 << (bit % 8);
                }
                work += 16 + self.near;
            }
        }
        work as u64
    }

    /// The heaps of the block from `first` that have a move to a heap found so far.
    #[inline(always)]
    fn reached_from_earlier(&self, first: usize, usable: usize) -> [u8; BLOCK_BYTES] {
        let mut reached = [0; BLOCK_BYTES];
        let byte = (first + self.padding) / 8;
        for amount in &self.amounts[..usable] {
            let from =
                &self.copies[amount % 8 * self.copy_bytes + byte - amount / 8..][..BLOCK_BYTES];
            reached.iter_mut().zip(from).for_each(|(reached, from)| *reached |= from);
        }
        reached
    }
}
