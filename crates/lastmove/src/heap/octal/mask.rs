//! Choosing the mask that sorts Grundy values into rare and common.
//!
//! With values below B, one Walsh–Hadamard transform scores every mask in B log B steps. The twin
//! counts the rare heaps under each mask.

use super::moves::Moves;

/// A value is common at a heap if it has an odd number of `bits`, and rare otherwise; the heap's
/// parity may count as one more bit.
///
/// Two common heaps, or two rare ones, always make a split whose value is rare. So every common
/// option of a heap comes from a split with a rare part, or from a move that does not split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mask {
    pub(super) bits: u32,
    /// Heaps of this parity have the two classes swapped.
    pub(super) swapped: Option<usize>,
}

impl Mask {
    #[inline]
    pub(super) fn is_common(self, value: u32, heap: usize) -> bool {
        self.has_odd_bits(value) != (self.swapped == Some(heap % 2))
    }

    /// Whether `value` is common at the heaps whose classes are not swapped.
    #[inline]
    pub(super) fn has_odd_bits(self, value: u32) -> bool {
        (value & self.bits).count_ones() % 2 == 1
    }

    /// Whether a value changes its class between two heaps that are `amount` apart.
    pub(super) fn changes_class(self, amount: usize) -> bool {
        self.swapped.is_some() && amount % 2 == 1
    }

    /// The value's place among those of its class. It is the value without the mask's lowest bit,
    /// which the other bits and the class decide.
    #[inline(always)]
    pub(super) fn rank(self, value: u16) -> u16 {
        let below = self.lowest_bit().wrapping_sub(1);
        value & below | value >> 1 & !below
    }

    /// The common or the rare value at `heap` that has this rank.
    #[inline]
    pub(super) fn value(self, rank: u16, is_common: bool, heap: usize) -> u32 {
        let below = self.lowest_bit().wrapping_sub(1);
        let value = u32::from(rank & below | (rank & !below) << 1);
        if self.is_common(value, heap) == is_common {
            value
        } else {
            value | u32::from(self.lowest_bit())
        }
    }

    #[inline(always)]
    fn lowest_bit(self) -> u16 {
        (self.bits & self.bits.wrapping_neg()) as u16
    }

    /// The mask with the fewest rare heaps, and their number. `counts[value]` holds how many even
    /// and odd heaps have that value, and its length is a power of two.
    pub(super) fn choose(counts: &[[u64; 2]], moves: &Moves) -> (Self, u64) {
        let heaps: u64 = counts.iter().flatten().sum();
        let mut best = (Self { bits: 0, swapped: None }, heaps);
        for swapped in [None].into_iter().chain(swappable_parity(moves).map(Some)) {
            let sign = |parity| if swapped == Some(parity) { -1 } else { 1 };
            let signed = |&[even, odd]: &[u64; 2]| sign(0) * even as i64 + sign(1) * odd as i64;
            let mut surplus: Vec<_> = counts.iter().map(signed).collect();
            walsh_transform(&mut surplus);
            // Each entry is now the number of rare heaps less the number of common ones.
            for (bits, surplus) in (0..).zip(surplus).skip(1) {
                let rare = heaps.saturating_add_signed(surplus) / 2;
                if rare < best.1 {
                    best = (Self { bits, swapped }, rare);
                }
            }
        }
        best
    }
}

/// The parts' parities fix the heap's only if all splitting moves take amounts of one parity. The
/// classes may then be swapped at heaps of the other parity, as 0.127 and 0.104 need.
pub(super) fn swappable_parity(moves: &Moves) -> Option<usize> {
    let parity = moves.leaving_two.first()? % 2;
    moves.leaving_two.iter().all(|amount| amount % 2 == parity).then_some(1 - parity)
}

/// Replaces entry m by the sum of all entries v, negated where v & m has an odd number of bits.
fn walsh_transform(entries: &mut [i64]) {
    for level in 0..entries.len().ilog2() {
        for block in entries.chunks_exact_mut(2 << level) {
            let (low, high) = block.split_at_mut(1 << level);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
}
