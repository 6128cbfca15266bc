//! How many heaps have each value in the games with a closed form, at any size.

use dashu_int::ops::BitTest;

use super::{Theorem, period};
use crate::Int;

impl Theorem {
    /// The Grundy values of the heaps below `end`. A pair (v, c) adds c heaps to every value below v.
    pub(in crate::heap) fn values_below(self, end: &Int) -> Vec<(Int, Int)> {
        let one_value = |value: Int, heaps: Int| [(&value + 1, heaps.clone()), (value, -heaps)];
        match self {
            // The last heap has changed places with the one after it.
            Self::Lasker if *end > 0 && end.0.trailing_zeros() >= Some(2) => {
                [(end - 1, 1.into())].into_iter().chain(one_value(end.clone(), 1.into())).collect()
            }
            Self::Nim | Self::Lasker => vec![(end.clone(), 1.into())],
            Self::Divisor if *end == 0 => Vec::new(),
            Self::Divisor => {
                let last = (end - 1).0;
                let with_twos = |twos: usize| Int((&last >> twos) - (&last >> (twos + 1)));
                let all = (0..last.bit_len()).flat_map(|it| one_value(it.into(), with_twos(it)));
                all.chain([(1.into(), 1.into())]).collect()
            }
            Self::Interval { least, most } => {
                let divided = |a: &Int, b: Int| a.div_rem_euclid(&b).expect("amounts are positive");
                let (rounds, rest) = divided(end, period(least, most).into());
                let start_of_period = |(heaps, times): (Int, Int)| {
                    let (full, more) = divided(&heaps, least.into());
                    [(full.clone(), &times * least)]
                        .into_iter()
                        .chain(one_value(full, more * times))
                };
                let pieces = [(period(least, most).into(), rounds), (rest, 1.into())];
                pieces.into_iter().flat_map(start_of_period).collect()
            }
        }
    }

    /// The work and the bytes of [`values_below`](Self::values_below).
    pub(in crate::heap) fn cost_of_values_below(self, end: &Int) -> (u64, u128) {
        let bits = end.0.bit_len() as u64;
        let steps = if self == Self::Divisor { 2 * bits } else { 6 };
        (steps * (200 + bits / 16), u128::from(steps * (128 + bits / 4)))
    }

    /// How many heaps below `end` the first player loses in misère play.
    pub(in crate::heap) fn misere_losses_below(self, end: &Int) -> Int {
        if self == Self::Divisor {
            return (Int(&end.0 >> 1) - 2).max(0.into()) + u8::from(*end > 2);
        }
        let of_value_1 = self.values_below(end).into_iter().filter(|step| step.0 > 1);
        of_value_1.fold(Int::default(), |sum, step| sum + step.1)
    }
}
