//! A sum of positions as one position, so that it can be searched without Grundy values.
//!
//! That is exact in misère play. In normal play it often settles a position from which too many
//! others can be reached to value them all.
//!
//! A move costs a sort of the sum's different positions. The twin is literal play.

use hashbrown::HashMap;

use super::rules::{Leaf, Moves, Rules};
use crate::base::budget::Meter;
use crate::base::limits::search::COPIES;
use crate::base::player::Winner;
use crate::{Error, Result};

/// The work of building a sum and looking it up, and that of each different position in it.
const SUM_WORK: u64 = 200;
const PART_WORK: u64 = 20;

/// `count` copies of one position, such as heaps of one `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part {
    pub(crate) size: u64,
    pub(crate) count: u64,
}

impl From<&Leaf<u64>> for Part {
    fn from(leaf: &Leaf<u64>) -> Self {
        Self { size: leaf.position, count: leaf.copies }
    }
}

/// Sorts the parts and counts equal ones together.
pub(crate) fn gather(parts: &mut Vec<Part>) -> Result<()> {
    parts.retain(|part| part.count > 0);
    parts.sort_unstable_by_key(|part| part.size);
    let mut overflow = false;
    parts.dedup_by(|next, kept| {
        if next.size == kept.size {
            overflow |= kept.count.checked_add(next.count).is_none();
            kept.count = kept.count.saturating_add(next.count);
        }
        next.size == kept.size
    });
    if overflow {
        return Err(Error::limit(COPIES, "a sum holds too many equal positions", ""));
    }
    Ok(())
}

/// Gathered parts in a few bytes: their sizes and counts, seven bits at a time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sum(Box<[u8]>);

impl Sum {
    pub(crate) fn new(parts: &[Part]) -> Self {
        let mut bytes = Vec::with_capacity(2 * parts.len());
        for mut number in parts.iter().flat_map(|part| [part.size, part.count]) {
            while number >= 0x80 {
                bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        Self(bytes.into())
    }

    pub(crate) fn parts(&self) -> Vec<Part> {
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |high, low| high << 7 | u64::from(low & 0x7f));
        let mut numbers = self.0.split_inclusive(|byte| *byte < 0x80).map(number);
        std::iter::from_fn(|| Some(Part { size: numbers.next()?, count: numbers.next()? }))
            .collect()
    }
}

/// The rules of sums, in which a move changes one position. `R` states no results of its own.
pub(crate) struct Sums<R> {
    pub(crate) single: R,
    /// Whether a position has a move. One that has none makes no difference to a sum.
    alive: HashMap<u64, bool>,
}

/// Rules that can tell whether a position has a move sooner than they list them all.
pub(crate) trait Single: Rules<Position = u64> {
    fn has_move(&mut self, position: u64, meter: &mut Meter) -> Result<bool> {
        let mut moves = Moves::new(meter.budget());
        self.moves(&position, &mut moves, meter).map(|_| !moves.leaves.is_empty())
    }
}

impl<R: Single> Sums<R> {
    pub(crate) fn new(single: R) -> Self {
        Self { single, alive: HashMap::new() }
    }

    /// `parts` with one `position` replaced by `to`, less the positions that make no difference.
    pub(crate) fn after(
        &mut self,
        parts: &[Part],
        position: u64,
        to: &[Leaf<u64>],
        meter: &mut Meter,
    ) -> Result<Vec<Part>> {
        let rest =
            |&Part { size, count }| Part { size, count: count - u64::from(size == position) };
        let left = to.iter().map(Part::from);
        let mut next: Vec<_> = parts.iter().map(rest).chain(left).collect();
        meter.tick(SUM_WORK + PART_WORK * next.len() as u64)?;
        gather(&mut next)?;
        if !matches!(next[..], [Part { count: 1, .. }]) {
            for part in &mut next {
                if !self.is_alive(part.size, meter)? {
                    part.count = 0;
                } else if !self.single.misere() {
                    part.count %= 2;
                }
            }
            next.retain(|part| part.count > 0);
        }
        Ok(next)
    }

    fn is_alive(&mut self, position: u64, meter: &mut Meter) -> Result<bool> {
        if let Some(&alive) = self.alive.get(&position) {
            return Ok(alive);
        }
        let alive = self.single.has_move(position, meter)?;
        self.alive.insert(position, alive);
        Ok(alive)
    }
}

impl<R: Single> Rules for Sums<R> {
    type Position = Sum;

    fn moves(
        &mut self,
        sum: &Sum,
        moves: &mut Moves<Sum>,
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        let (parts, budget, mut options) = (sum.parts(), meter.budget().scratch(), Vec::new());
        let mut own = Moves::new(&budget);
        for part in &parts {
            own.leaves.clear();
            self.single.moves(&part.size, &mut own, meter)?;
            // In normal play a move to two equal positions wins, by copying the opponent's moves.
            // The empty sum is lost too, so it stands for them.
            let is_halved =
                |to: &[Leaf<u64>]| matches!(to, [a, b] if Part::from(a) == Part::from(b));
            if parts.len() == 1 && part.count == 1 && !self.misere() && own.each().any(is_halved) {
                return moves.push(Sum::new(&[]), 0).map(|()| None);
            }
            for to in own.each() {
                let next = self.after(&parts, part.size, to, meter)?;
                let weight =
                    |sum: u64, it: &Part| it.size.saturating_mul(it.count).saturating_add(sum);
                budget.push(
                    "the search",
                    &mut options,
                    (next.iter().fold(0, weight), Sum::new(&next)),
                )?;
            }
        }
        // Small sums are settled soonest, and one that is lost ends the search here.
        options.sort_unstable();
        options.dedup();
        options.into_iter().try_for_each(|(_, sum)| moves.push(sum, 0)).map(|()| None)
    }

    fn misere(&self) -> bool {
        self.single.misere()
    }

    fn extra_bytes(sum: &Sum) -> usize {
        // The allocator adds about 16 bytes.
        16 + sum.0.len()
    }
}
