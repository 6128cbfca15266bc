//! Sweeps from each end of a row in turn: a closed form for every turn, in time linear in the
//! digits. Its twin is the literal row in the family's tests.
//!
//! Each sweep halves the row, and settles one more bit of the positions that outlast it. Let b be
//! n, or n − 1 if the sweeps keep the first they meet. Sweep j, from 0, meets ⌊b/2^j⌋ people, or
//! one more. From the left it spares the odd ranks, or the even ones, so bit j is 1, or 0. From the
//! right it depends on whether the row's length is odd, and bit j is that of b.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

pub(in crate::josephus) struct Sweeps {
    /// b in the header: the number of people, less `kept`.
    base: UBig,
    /// How many people a sweep passes before its first leaver: 0 or 1.
    kept: u8,
}

impl Sweeps {
    pub(in crate::josephus) fn new(people: &UBig, keep_first: bool) -> Self {
        Self { base: people - u8::from(keep_first), kept: keep_first.into() }
    }

    /// How many people this sweep meets.
    pub(in crate::josephus) fn met(&self, sweep: usize) -> UBig {
        (&self.base >> sweep) + self.kept
    }

    /// The low bits of everyone who outlasts the first `sweeps` sweeps: the lowest such position.
    pub(in crate::josephus) fn settled(&self, sweeps: usize) -> UBig {
        let every_other = |byte: u8| UBig::from_le_bytes(&vec![byte; sweeps.div_ceil(8)]);
        let mut bits = match self.kept {
            0 => every_other(0b0101_0101) | &self.base,
            _ => every_other(0b1010_1010) & &self.base,
        };
        bits.clear_high_bits(sweeps);
        bits
    }

    /// How many sweeps leave one person.
    fn count(&self) -> usize {
        self.base.bit_len() + usize::from(self.kept) - 1
    }

    /// The sweep in which `turn` falls, and how many it meets before that leaver. The survivor is
    /// the first in a sweep after the last.
    pub(in crate::josephus) fn locate(&self, turn: &UBig) -> (usize, UBig) {
        let left = self.met(0) - turn + 1_u8;
        if left.is_one() {
            return (self.count(), UBig::ZERO);
        }
        let latest = self.base.bit_len() - (&left - self.kept).bit_len();
        let sweep = latest - usize::from(self.met(latest) < left);
        (sweep, ((self.met(sweep) - left) << 1) + self.kept)
    }

    /// Turns a rank from the left into one from where the sweep starts, or back.
    fn facing(&self, sweep: usize, rank: UBig) -> UBig {
        if sweep.is_multiple_of(2) { rank } else { self.met(sweep) - 1_u8 - rank }
    }

    pub(in crate::josephus) fn position(&self, turn: &UBig) -> UBig {
        let (sweep, passed) = self.locate(turn);
        self.facing(sweep, passed) << sweep | self.settled(sweep)
    }

    pub(super) fn turn(&self, position: &UBig) -> UBig {
        let sweep =
            (position ^ self.settled(self.count())).trailing_zeros().unwrap_or(self.count());
        self.met(0) - self.met(sweep) + (self.facing(sweep, position >> sweep) >> 1) + 1_u8
    }
}

/// The survivor's position, for tables.
pub(in crate::josephus) fn survivor(people: u64, keep_first: bool) -> u64 {
    if keep_first {
        return (people - 1) & 0xaaaa_aaaa_aaaa_aaaa;
    }
    (people | 0x5555_5555_5555_5555) & ((1 << people.ilog2()) - 1)
}
