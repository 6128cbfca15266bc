//! Each removes the person across the circle: a closed form for every turn.
//!
//! Watch the far side. From position ⌊n/2⌋ on, two of every three people leave. Number the visits
//! from 0: visit x is spared when x mod 3 is c, which is 1 for odd n and 2 for even, and that
//! person's next visit is n + (x − c)/3. So d = 3n − c − 2x is divided by 3 from each visit to the
//! same person's next, and they leave when it no longer can be.
//!
//! A turn costs a few long multiplications. The twin is the literal game.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

const THREE: UBig = UBig::from_word(3);

/// c in the header: which visit of every three is spared.
fn spared(people: &UBig) -> u8 {
    if people.bit(0) { 1 } else { 2 }
}

pub(crate) fn position(people: &UBig, turn: &UBig) -> UBig {
    let (spared, earlier) = (spared(people), turn - 1_u8);
    let visit = (&earlier >> 1) * 3_u8 + if earlier.bit(0) { 3 - spared } else { 0 };
    let top = people * 3_u8 - spared;
    let mut distance = &top - (visit << 1);
    // A first visit is one below n, that is with d above n − c.
    let floor = people - spared;
    if distance <= floor {
        distance *= THREE.pow((floor / &distance).ilog(&THREE) + 1);
    }
    (((top - distance) >> 1) + (people >> 1)) % people
}

pub(super) fn turn(people: &UBig, position: &UBig) -> UBig {
    let visit = (position + people - (people >> 1)) % people;
    let top = people * 3_u8 - spared(people);
    let mut distance = &top - (visit << 1);
    distance.remove(&THREE);
    let visit = (top - distance) >> 1;
    (&visit / 3_u8) * 2_u8 + if visit % 3_u8 == 0 { 1_u8 } else { 2 }
}

/// The survivor's position, for tables.
pub(crate) fn survivor(people: u64) -> u64 {
    let Some(exponent) = (people - 1).checked_ilog(3) else { return 0 };
    let power = 3_u64.pow(exponent);
    let past = people - power;
    past + past.saturating_sub(power) - 1
}
