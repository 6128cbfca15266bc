//! Sets of common values, small enough for a register.

use super::mask::Mask;

/// A set of up to 64·`WORDS` common values, each by its rank among them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    pub(super) fn add(&mut self, other: Self) {
        (0..WORDS).for_each(|index| self.0[index] |= other.0[index]);
    }
}

/// Room for a set at every 16-bit key, so that looking one up needs no bounds check.
#[repr(align(64))]
struct SetBytes([u8; (1 << 16) + 64]);

/// The values with odd bits under a mask, which are half of those below a bound of at most
/// 128·`WORDS`. `WORDS` is at most 8.
pub(super) struct Commons<const WORDS: usize> {
    values: Vec<u32>,
    /// At each value's key, the set that holds just it, or nothing if it is rare.
    sets: Box<SetBytes>,
}

impl<const WORDS: usize> Commons<WORDS> {
    pub(super) fn new(mask: Mask, bound: usize) -> Self {
        let values: Vec<_> = (0..bound as u32).filter(|&value| mask.has_odd_bits(value)).collect();
        let mut sets = Box::new(SetBytes([0; _]));
        for (rank, &value) in values.iter().enumerate() {
            sets.0[usize::from(Self::key(value as u16)) + rank / 8] = 1 << (rank % 8);
        }
        Self { values, sets }
    }

    #[inline(always)]
    pub(super) fn key(value: u16) -> u16 {
        value * size_of::<Set<WORDS>>() as u16
    }

    #[inline(always)]
    pub(super) fn set_at(&self, key: u16) -> Set<WORDS> {
        let words = self.sets.0[usize::from(key)..][..8 * WORDS].as_chunks().0;
        Set(std::array::from_fn(|index| u64::from_le_bytes(words[index])))
    }

    #[inline(always)]
    pub(super) fn set_of(&self, value: u32) -> Set<WORDS> {
        self.set_at(Self::key(value as u16))
    }

    #[inline(always)]
    pub(super) fn least_outside(&self, Set(words): Set<WORDS>) -> Option<u32> {
        let index = words[..WORDS - 1].iter().take_while(|&&word| word == u64::MAX).count();
        self.values.get(64 * index + words[index].trailing_ones() as usize).copied()
    }
}
