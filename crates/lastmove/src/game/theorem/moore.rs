//! Moore's theorem on nim from up to K heaps at a time. It is linear in the bits of the heaps.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::knowledge::{Listed, Theorem};
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::lang::general::Rule;
use crate::lang::syntax::{Expr, Value};
use crate::{Int, Result};

struct Moore {
    at_a_time: usize,
}

pub(crate) fn of(rule: &Rule) -> Option<Box<dyn Theorem>> {
    let (_, Value::Number(Expr::Number(k))) = rule.settings.iter().find(|it| it.0 == "K")? else {
        return None;
    };
    Some(Box::new(Moore { at_a_time: (*k).clamp(0, u32::MAX as i128 - 1) as usize }))
}

/// The places of the heaps' binary digits, the highest first.
fn places(position: &Position, meter: &mut Meter) -> Result<impl Iterator<Item = usize> + use<>> {
    let bits = position.numbers().map(|heap| heap.0.bit_len()).max().unwrap_or(0);
    meter.tick(3 * bits as u64 * position.numbers().count() as u64)?;
    Ok((0..bits).rev())
}

impl Theorem for Moore {
    fn statement(&self) -> String {
        format!(
            "Moore's theorem: write the heaps in binary. The player to move loses exactly when \
             the count of ones in every column is a multiple of {}.",
            self.at_a_time + 1
        )
    }

    fn is_lost(&self, position: &Position, meter: &mut Meter) -> Result<Option<bool>> {
        let ones = |place| position.numbers().filter(|heap| heap.0.bit(place)).count();
        Ok(Some(places(position, meter)?.all(|place| ones(place) % (self.at_a_time + 1) == 0)))
    }

    /// One move. A heap that has lost a high bit may take any lower bits.
    fn winning_moves(&self, position: &Position, _: usize, meter: &mut Meter) -> Result<Listed> {
        let heaps = position.numbers().map(|heap| heap.to_unsigned().unwrap_or_default());
        let (mut heaps, mut free): (Vec<UBig>, Vec<usize>) = (heaps.collect(), Vec::new());
        for place in places(position, meter)? {
            free.iter().for_each(|&at| heaps[at].clear_bit(place));
            let ones: Vec<_> = (0..heaps.len()).filter(|&at| heaps[at].bit(place)).collect();
            let excess = ones.len() % (self.at_a_time + 1);
            if let Some(filling) = free.get(..self.at_a_time + 1 - excess) {
                filling.iter().for_each(|&at| heaps[at].set_bit(place));
            } else {
                ones[..excess].iter().for_each(|&at| heaps[at].clear_bit(place));
                free.extend(&ones[..excess]);
            }
        }
        Ok((vec![Position(vec![heaps.into_iter().map(Int::from_unsigned).collect()])], true))
    }
}
