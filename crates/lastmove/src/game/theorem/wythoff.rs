//! Wythoff's theorem. It costs a few integer square roots.

use dashu_int::ops::{BitTest, SquareRoot, UnsignedAbs};

use super::knowledge::{Listed, Theorem, pair};
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::{Int, Result};

pub(crate) struct Wythoff;

/// ⌊|k|φ⌋.
fn lower(k: &Int) -> Int {
    let k = (&k.0).unsigned_abs();
    Int::from_unsigned(((k.sqr() * 5_u8).sqrt() + k) >> 1)
}

fn is_lost(a: &Int, b: &Int) -> bool {
    lower(&(a - b)) == *a.min(b)
}

impl Theorem for Wythoff {
    fn statement(&self) -> String {
        "Wythoff's theorem: the player to move loses exactly when the heaps are ⌊kφ⌋ and ⌊kφ²⌋, \
         where k is their difference and φ is the golden ratio."
            .into()
    }

    fn is_lost(&self, position: &Position, meter: &mut Meter) -> Result<Option<bool>> {
        let (a, b) = pair(position);
        meter.tick(200 + 100 * a.max(b).0.bit_len() as u64)?;
        Ok(Some(is_lost(a, b)))
    }

    fn winning_moves(&self, position: &Position, _: usize, _: &mut Meter) -> Result<Listed> {
        let (a, b) = pair(position);
        // A number is in one lost pair, whose other number is ⌊xφ⌋ + 1, or about x / φ.
        let partners = |x: &Int| [lower(x) + 1, lower(x) - x];
        let both = a.min(b) - lower(&(a - b));
        let mut left = vec![[a - &both, b - &both]];
        left.extend(partners(b).map(|other| [other, b.clone()]));
        left.extend(partners(a).map(|other| [a.clone(), other]));
        left.retain(|[x, y]| x <= a && y <= b && is_lost(x, y));
        Ok((left.into_iter().map(Position::of_numbers).collect(), false))
    }
}
