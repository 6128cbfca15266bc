//! How many heaps have each Grundy value, and the Walsh–Hadamard transform of those counts.
//!
//! The counts are kept as steps, so nim's 10^14 different values are one entry. The transform costs
//! about 2^r for each bit, where r is the rank of the steps' higher bits: at most the number of
//! steps, and at most the bits of the largest value.

use std::collections::BTreeMap;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::TASK;
use crate::base::budget::Meter;
use crate::{Int, Result};

const NUMBER_WORK: u64 = 30;

/// Each entry adds its weight to the count of every value below its key.
#[derive(Debug, Default)]
pub(crate) struct Histogram(BTreeMap<UBig, IBig>);

impl Histogram {
    /// Adds `heaps`, which may be negative, to the count of every value below `end`.
    pub(crate) fn add_below(&mut self, end: &Int, heaps: Int) {
        *self.0.entry(end.to_unsigned().expect("values are not negative")).or_default() += heaps.0;
    }

    pub(crate) fn add(&mut self, value: &Int, heaps: Int) {
        self.add_below(&(value + 1), heaps.clone());
        self.add_below(value, -heaps);
    }

    /// How many heaps have the value 0.
    pub(super) fn zeros(&self) -> IBig {
        self.0.range(UBig::ONE..).map(|step| step.1).sum()
    }

    pub(super) fn heaps(&self) -> IBig {
        self.0.iter().map(|(end, weight)| end * weight).sum()
    }

    /// The bits of a mask.
    pub(super) fn bits(&self) -> usize {
        self.0.last_key_value().map_or(1, |step| step.0.bit_len())
    }

    /// How many masks have each balance.
    pub(super) fn balances(&self, meter: &mut Meter) -> Result<BTreeMap<IBig, UBig>> {
        let mut balances = BTreeMap::from([(self.heaps(), UBig::ONE)]);
        let words = 1 + (self.bits() + self.heaps().bit_len()) as u64 / 64;
        // Under a mask whose lowest bit is `bit`, the signs cancel in each whole block of twice
        // that bit. What is left of a step is its last block, signed by the higher bits.
        for bit in 0..self.bits() {
            meter.tick((10 * NUMBER_WORK + 8 * words) * self.0.len() as u64)?;
            let (block, mut blocks) = (UBig::ONE << (bit + 1), BTreeMap::<UBig, IBig>::new());
            for (end, weight) in &self.0 {
                let rest = end & (&block - 1_u8);
                *blocks.entry(end >> (bit + 1)).or_default() += (&block - &rest).min(rest) * weight;
            }
            blocks.retain(|_, weight| !weight.is_zero());
            let transformed = transform(blocks, words, meter)?;
            let masks = (UBig::ONE << (self.bits() - bit - 1)) / transformed.len();
            for balance in transformed {
                if !balances.contains_key(&balance) {
                    meter.budget().hold(TASK, (96 + 16 * words).into())?;
                }
                *balances.entry(balance).or_default() += &masks;
            }
        }
        Ok(balances)
    }
}

/// The transform of these weights within the space that their keys span. Over all masks, each of
/// its entries is as frequent as any other.
fn transform(weights: BTreeMap<UBig, IBig>, words: u64, meter: &mut Meter) -> Result<Vec<IBig>> {
    let (mut basis, mut table) = (Vec::<UBig>::new(), vec![IBig::ZERO]);
    for (mut key, weight) in weights {
        let mut place = 0;
        for (index, vector) in basis.iter().enumerate() {
            if key.bit(vector.bit_len() - 1) {
                (key, place) = (key ^ vector, place | 1 << index);
            }
        }
        if !key.is_zero() {
            place |= table.len();
            basis.push(key);
            meter.budget().check_memory(TASK, table.len() as u128 * u128::from(64 + 16 * words))?;
            table.resize(2 * table.len(), IBig::ZERO);
        }
        table[place] = weight;
    }
    for half in (0..basis.len()).map(|index| 1 << index) {
        meter.tick((2 * NUMBER_WORK + words) * table.len() as u64)?;
        for (low, high) in table.chunks_mut(2 * half).map(|both| both.split_at_mut(half)) {
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (&*low + &*high, &*low - &*high);
            }
        }
    }
    Ok(table)
}
