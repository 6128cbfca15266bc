//! Tries many moves on a thousand heaps at once, by shifting a bitmap of heaps.

/// Heaps that are tried together: their bits stay in vector registers.
pub(crate) const TILE: usize = 1024;
pub(super) const WORDS: usize = TILE / 64;

/// Clear bytes that a bitmap needs before its first heap, as a tile may read from before it.
pub(crate) const PADDING: usize = TILE / 8 + 8;

/// A set of heaps out of [`TILE`] in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile(pub(super) [u64; WORDS]);

impl Tile {
    pub(crate) const FULL: Self = Self([u64::MAX; WORDS]);

    /// The heaps from byte `byte` of `bitmap` on.
    #[inline(always)]
    pub(crate) fn read(bitmap: &[u8], byte: usize) -> Self {
        let words = bitmap[byte..][..TILE / 8].as_chunks().0;
        Self(std::array::from_fn(|index| u64::from_le_bytes(words[index])))
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, place: usize) {
        self.0[place / 64] &= !(1 << (place % 64));
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Takes out the first heap, and gives its place.
    #[inline(always)]
    pub(crate) fn pop_first(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let place = 64 * index + self.0[index].trailing_zeros() as usize;
        self.remove(place);
        Some(place)
    }
}

#[inline(always)]
pub(crate) fn insert(bitmap: &mut [u8], bit: usize) {
    bitmap[bit / 8] |= 1 << (bit % 8);
}

/// Distances to shift by. A shift by whole bytes is just a load, so they are grouped by the bits
/// left over, and each group's union is shifted once.
#[derive(Debug, Default)]
pub(crate) struct Shifts {
    bytes_by_bits: [Vec<usize>; 8],
}

impl Shifts {
    pub(crate) fn of(distances: &[u64]) -> Self {
        let mut shifts = Self::default();
        distances.iter().for_each(|&distance| shifts.push(distance as usize));
        shifts
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, distance: usize) {
        self.bytes_by_bits[distance % 8].push(distance / 8);
    }

    /// The work of [`Shifts::remove_from`].
    pub(crate) fn work(&self) -> u64 {
        let groups = self.bytes_by_bits.iter().filter(|group| !group.is_empty());
        groups.map(|group| 16 + 5 * group.len() as u64).sum()
    }

    /// Takes out of `tile`, whose heaps start at byte `byte` of `bitmap`, all that lie one of the
    /// distances past a heap of the bitmap.
    #[inline(always)]
    pub(crate) fn remove_from(&self, tile: &mut Tile, bitmap: &[u8], byte: usize) {
        for (bits, group) in self.bytes_by_bits.iter().enumerate() {
            if group.is_empty() {
                continue;
            }
            // The shift moves bits in from the byte before.
            let (mut before, mut union) = (0, Tile::default());
            for &bytes in group {
                if let Some(from) = (byte - 1).checked_sub(bytes) {
                    let source = &bitmap[from..][..=TILE / 8];
                    before |= source[0];
                    union.add(&Tile::read(source, 1));
                }
            }
            // Keeps the compiler from leaving the vector registers for the sake of the shifts.
            let union = std::hint::black_box(union);
            let mut carry = u64::from(before) >> (8 - bits);
            for (word, reached) in tile.0.iter_mut().zip(union.0) {
                *word &= !(reached << bits | carry);
                carry = reached >> 1 >> (63 - bits);
            }
        }
    }
}
