//! Sweeps from each end of a row in turn: a closed form for every turn.
//!
//! Sweep j, from 0, meets ⌊n/2^j⌋ people and settles bit j of the positions that outlast it. From
//! the left it spares the odd ranks, so the bit is 1. From the right it spares the ranks of the
//! same parity as the row's length, so the bit is that of n.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// The low bits of everyone who outlasts the first `sweeps` sweeps.
fn settled(people: &UBig, sweeps: usize) -> UBig {
    let mut bits = UBig::from_le_bytes(&vec![0b0101_0101; sweeps.div_ceil(8)]) | people;
    bits.clear_high_bits(sweeps);
    bits
}

pub(crate) fn position(people: &UBig, turn: &UBig) -> UBig {
    let left = people - turn + 1_u8;
    let mut sweep = people.bit_len() - left.bit_len();
    if people >> sweep < left {
        sweep -= 1;
    }
    let met = people >> sweep;
    let from_start = (&met - left) << 1;
    let rank = if sweep.is_multiple_of(2) { from_start } else { met - 1_u8 - from_start };
    rank << sweep | settled(people, sweep)
}

pub(super) fn turn(people: &UBig, position: &UBig) -> UBig {
    let sweeps = people.bit_len() - 1;
    let sweep = (position ^ settled(people, sweeps)).trailing_zeros().unwrap_or(sweeps);
    let (met, rank) = (people >> sweep, position >> sweep);
    let from_start = if sweep.is_multiple_of(2) { rank } else { &met - 1_u8 - rank };
    people - met + (from_start >> 1) + 1_u8
}

/// The survivor's position, for tables.
pub(crate) fn survivor(people: u64) -> u64 {
    (people | 0x5555_5555_5555_5555) & ((1 << people.ilog2()) - 1)
}
