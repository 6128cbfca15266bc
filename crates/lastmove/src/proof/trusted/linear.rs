//! Linear forms in the numbers of the tracks.

use super::automaton::Track;
use super::obstacle::{Attempt, Obstacle};

/// The states of a comparison grow with its factors, so none near this could be built anyway.
const LARGEST_FACTOR: u128 = 1 << 40;

#[derive(Clone, Debug, Default)]
pub(crate) struct Linear {
    /// By ascending track. No factor is 0.
    pub(super) factors: Vec<(Track, i64)>,
    pub(super) constant: i128,
}

impl Linear {
    pub(super) fn number(constant: i128) -> Self {
        Self { factors: Vec::new(), constant }
    }

    pub(super) fn track(track: Track) -> Self {
        Self { factors: vec![(track, 1)], constant: 0 }
    }

    /// An integer by a natural number u: u itself, or −1 − u, which has the opposite bits.
    pub(super) fn signed(track: Track, is_negative: bool) -> Self {
        match is_negative {
            true => Self { factors: vec![(track, -1)], constant: -1 },
            false => Self::track(track),
        }
    }

    pub(super) fn as_number(&self) -> Option<i128> {
        self.factors.is_empty().then_some(self.constant)
    }

    pub(super) fn minus(&self, other: &Self) -> Attempt<Self> {
        self.plus(-1, other)
    }

    /// This plus `times` times `other`.
    pub(super) fn plus(&self, times: i128, other: &Self) -> Attempt<Self> {
        let too_large = || Obstacle::Unfit("a constant is too large".into());
        let add = |a: i128, b: i128| a.checked_add(b.checked_mul(times)?);
        let mut factors = self.factors.clone();
        for &(track, factor) in &other.factors {
            let at = factors.binary_search_by_key(&track, |it| it.0).unwrap_or_else(|at| {
                factors.insert(at, (track, 0));
                at
            });
            let sum = add(factors[at].1.into(), factor.into());
            let sum = sum.filter(|sum| sum.unsigned_abs() <= LARGEST_FACTOR);
            factors[at].1 = sum.ok_or_else(too_large)? as i64;
        }
        factors.retain(|&(_, factor)| factor != 0);
        Ok(Self { factors, constant: add(self.constant, other.constant).ok_or_else(too_large)? })
    }
}
