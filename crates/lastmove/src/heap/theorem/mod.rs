//! The games with a closed form.
//!
//! A value takes time linear in the heap's digits. The twin is the table of the same game.

mod counts;
mod lasker;
mod moves;
mod statement;

use dashu_int::ops::BitTest;

use super::named;
use crate::Int;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theorem {
    /// G(n) = n (Bouton, 1901).
    Nim,
    /// G(n) = n, except that 4k + 3 and 4k + 4 change places.
    Lasker,
    /// G(n) is the number of factors 2 in n.
    Divisor,
    /// Take from `least` to `most`: G(n) = ⌊(n mod (least + most)) / least⌋.
    Interval { least: u64, most: u64 },
}

impl Theorem {
    pub(super) fn value(self, heap: &Int) -> Int {
        match self {
            Self::Nim => heap.clone(),
            Self::Lasker => lasker::value(heap),
            Self::Divisor => heap.0.trailing_zeros().unwrap_or(0).into(),
            Self::Interval { least, most } => {
                (remainder(heap, period(least, most)) / u128::from(least)).into()
            }
        }
    }

    /// As [`value`](Self::value), for long tables. `None` if the value passes 64 bits.
    #[inline]
    pub(super) fn small(self, heap: u64) -> Option<u64> {
        match self {
            _ if heap == 0 => Some(0),
            Self::Nim => Some(heap),
            Self::Lasker => heap.checked_add_signed([-1, 0, 0, 1][(heap % 4) as usize]),
            Self::Divisor => Some(heap.trailing_zeros().into()),
            Self::Interval { least, most } => {
                Some(least.checked_add(most).map_or(heap, |period| heap % period) / least)
            }
        }
    }

    /// Whether [`wins_misere`](Self::wins_misere) applies.
    pub(super) fn knows_misere(self) -> bool {
        self != Self::Lasker
    }

    /// Whether misère sums are played like misère nim on the heaps' Grundy values (Bouton). That
    /// holds for every subtraction game, in which Ferguson's pairing matches the values 0 and 1.
    pub(super) fn is_like_nim(self) -> bool {
        matches!(self, Self::Nim | Self::Interval { .. })
    }

    /// Whether the first player wins one heap in misère play.
    pub(super) fn wins_misere(self, heap: &Int) -> bool {
        match self {
            // From 5 on an odd number moves only to even ones above 2, and those can subtract 1.
            Self::Divisor => !(*heap == 2 || (*heap >= 5 && heap.0.bit(0))),
            // The losing heaps of a subtraction game are those of value 1 (Ferguson, 1974).
            _ => self.value(heap) != 1,
        }
    }

    /// The game as a rule, to tabulate it without the theorem.
    pub(super) fn rule(self) -> String {
        match self {
            Self::Nim => named::NIM.to_owned(),
            Self::Lasker => named::LASKER.to_owned(),
            Self::Divisor => named::DIVISOR.to_owned(),
            // A loop visits its whole range, and `most` may be 10^18.
            Self::Interval { least, most } => format!("n - k for k in {least}..min({most}, n)"),
        }
    }
}

pub(super) fn subtracts_divisor(heap: &Int, left: &Int) -> bool {
    *left > 0 && left < heap && (&heap.0 % (heap - left).0).is_zero()
}

pub(super) fn period(least: u64, most: u64) -> u128 {
    u128::from(least) + u128::from(most)
}

fn remainder(heap: &Int, modulus: u128) -> u128 {
    heap.0.as_ubig().expect("heaps are not negative") % modulus
}
