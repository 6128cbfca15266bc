//! The order when each leaver's own number is the length of the next count.
//!
//! No count can start before the last leaver's number has come from memory, so in a large circle
//! that one wait is the cost of a turn, and all else is arranged to happen during it. People are
//! packed together whenever a few have left. That keeps a rank nearly proportional to a place, so
//! the number can be requested from a guess while the descent is still under way.
//!
//! A leaver takes O(log n) time, and a person about 8 bytes. The twin is the tests' list of people.

use super::CIRCLE;
use super::buckets::{BUCKET, Buckets};
use super::cache::prefetch;
use super::counts::{Counts, TWIG_BITS};
use super::node::{BucketLeaf, LEAF_BITS, level};
use super::vector::dispatch::with_lanes;
use super::vector::lanes::Lanes;
use crate::Result;
use crate::base::budget::Budget;
use crate::base::cpu::Isa;

/// Turns between updates of the density, and checks whether to pack.
const ROUND: usize = 64;
/// People are packed when one in this many has left. Sooner costs more copying than the better
/// guesses save.
const PACK_AFTER: u32 = 6;
/// A circle this small stays in the cache, packed or not.
pub(super) const SMALLEST_PACKED: u32 = 1 << 13;
/// The fixed point of the ratio of places to people.
const SCALE_BITS: u32 = 24;

/// The positions `0..people` in leaving order, when each leaver's number gives the next count.
#[derive(Clone, Debug)]
pub(crate) struct OwnCounts {
    isa: Isa,
    counts: Counts,
    leaves: Vec<BucketLeaf>,
    positions: Buckets,
    /// Each person's offset: what their count adds to the rank of the gap they leave. The high
    /// halves are kept only if some offset needs more than 32 bits.
    low: Buckets,
    high: Option<Buckets>,
    /// How many there were when they were last packed.
    places: u32,
    left: u32,
    /// The last leaver's rank and offset.
    rank: u32,
    offset: i64,
    /// All ones while counts are turned round, since the opposite count has the offset `!offset`.
    turned: i64,
}

impl OwnCounts {
    /// Position `first` leaves first. `length_at` gives each position's number, which is not 0.
    /// A negative one counts toward lower positions.
    pub(crate) fn new(
        people: u32,
        first: u32,
        length_at: impl Fn(u32) -> i64,
        budget: &Budget,
    ) -> Result<Self> {
        Self::with_isa(people, first, length_at, Isa::detect(), budget)
    }

    pub(super) fn with_isa(
        people: u32,
        first: u32,
        length_at: impl Fn(u32) -> i64,
        isa: Isa,
        budget: &Budget,
    ) -> Result<Self> {
        // The counts take less than a byte for every 8 people.
        budget.check_memory(CIRCLE, u128::from(people) * 65 / 8)?;
        let offset_at = |position| {
            let length = length_at(position);
            length - i64::from(length > 0)
        };
        let mut narrow = true;
        let low_half = |position| {
            let offset = offset_at(position);
            narrow &= i32::try_from(offset).is_ok();
            offset as u32
        };
        let low = Buckets::new(people, low_half, budget)?;
        let high = if narrow {
            None
        } else {
            Some(Buckets::new(people, |position| (offset_at(position) >> 32) as u32, budget)?)
        };
        let mut leaves = level(people, LEAF_BITS, budget)?;
        leaves.resize(people.div_ceil(1 << LEAF_BITS) as usize, BucketLeaf::full());
        Ok(Self {
            isa,
            counts: Counts::new(people, budget)?,
            leaves,
            positions: Buckets::new(people, |position| position, budget)?,
            low,
            high,
            places: people,
            left: people,
            rank: first,
            offset: 0,
            turned: 0,
        })
    }

    /// Reverses every count from the next on. Someone must have left.
    pub(crate) fn turn_round(&mut self) {
        self.turned = !self.turned;
    }

    /// Writes the next leavers and returns how many: fewer than fit only at the end.
    pub(crate) fn fill(&mut self, out: &mut [u32]) -> usize {
        let len = out.len().min(self.left as usize);
        for round in out[..len].chunks_mut(ROUND) {
            if self.places >= SMALLEST_PACKED && self.places - self.left > self.places / PACK_AFTER
            {
                self.pack();
            }
            with_lanes!(self.isa, |lanes| self.play(lanes, round));
        }
        len
    }

    #[inline(always)]
    fn play(&mut self, lanes: impl Lanes, out: &mut [u32]) {
        // A leaver's position is read this many turns late, when it has had time to arrive.
        const LAG: usize = 3;
        let scale = (u64::from(self.places) << SCALE_BITS) / u64::from(self.left);
        let (mut rank, mut offset, mut left) = (self.rank, self.offset, self.left);
        for turn in 0..out.len() {
            rank = advance(rank, offset ^ self.turned, left);
            left -= 1;
            self.prefetch_number(rank, scale);
            if let Some(&last) = out.get(turn.wrapping_sub(1)) {
                self.positions.prefetch(last);
                self.remove_number(lanes, last);
            }
            let place = self.counts.take(lanes, rank);
            let place = self.leaves[(place >> LEAF_BITS) as usize].take(lanes, place);
            out[turn] = place;
            if let Some(earlier) = out.get_mut(turn.wrapping_sub(LAG)) {
                *earlier = self.positions.remove(lanes, *earlier);
            }
            let low = self.low.get(place);
            offset = match &self.high {
                None => (low as i32).into(),
                Some(high) => i64::from(high.get(place) as i32) << 32 | i64::from(low),
            };
        }
        (self.rank, self.offset, self.left) = (rank, offset, left);
        if let Some(&last) = out.last() {
            self.remove_number(lanes, last);
        }
        let unread = out.len().saturating_sub(LAG);
        for place in &mut out[unread..] {
            *place = self.positions.remove(lanes, *place);
        }
    }

    /// Guesses the place of this rank, and starts loading what the descent will want there. A bad
    /// guess only costs time.
    #[inline(always)]
    fn prefetch_number(&self, rank: u32, scale: u64) {
        const TWIG: u64 = 1 << TWIG_BITS;
        let rough = (u64::from(rank) * scale) >> SCALE_BITS;
        // Seldom the right line, but near enough to start the walk of the page tables.
        self.low.prefetch(rough as u32);
        // The nearest start of a twig has a known rank, and leaves only a short way to estimate.
        let mark = ((rough + TWIG / 2).min(u64::from(self.places) - 1) & !(TWIG - 1)) as u32;
        let beyond =
            i64::from(rank) - i64::from(mark) + i64::from(self.counts.gone_before_twig(mark));
        let guess = mark.wrapping_add(((beyond * scale as i64) >> SCALE_BITS) as u32);
        let near = [guess, guess.wrapping_sub(BUCKET), guess.wrapping_add(BUCKET)];
        near.iter().for_each(|&place| self.low.prefetch(place));
        prefetch(&self.leaves, (guess >> LEAF_BITS) as usize);
        self.counts.prefetch_twig(guess);
        if let Some(high) = &self.high {
            near.iter().for_each(|&place| high.prefetch(place));
        }
    }

    #[inline(always)]
    fn remove_number(&mut self, lanes: impl Lanes, place: u32) {
        self.low.remove(lanes, place);
        if let Some(high) = &mut self.high {
            high.remove(lanes, place);
        }
    }

    /// Closes the gaps between buckets, so that each place is a rank again.
    fn pack(&mut self) {
        let firsts = (0..self.places).step_by(1 << LEAF_BITS);
        let starts = self.leaves.iter().zip(firsts).flat_map(|(leaf, first)| {
            let before = first - self.counts.gone_before_leaf(first);
            leaf.starts().map(|start| before + u32::from(start))
        });
        for column in [&mut self.positions, &mut self.low].into_iter().chain(&mut self.high) {
            column.pack(self.left, starts.clone());
        }
        self.places = self.left;
        self.counts.refill(self.left);
        self.leaves.truncate(self.left.div_ceil(1 << LEAF_BITS) as usize);
        self.leaves.fill(BucketLeaf::full());
    }
}

/// `rank + offset` modulo `left`, for a `rank` of at most `left`.
///
/// The only division needs neither of the others, so it is done while the offset is on its way.
#[inline(always)]
pub(super) fn advance(rank: u32, offset: i64, left: u32) -> u32 {
    if i32::try_from(offset).is_err() || left > 1 << 30 {
        let left = i64::from(left);
        let sum = i64::from(rank) + offset.rem_euclid(left);
        return if sum >= left { sum - left } else { sum } as u32;
    }
    // With 2^64 as one lap, a person is `share` wide, at most 1 too little. The sum is below 2^32
    // either way and half a share is about 2^33 or more, so the error cannot carry the middle of
    // one person's share into another's.
    let share = u64::MAX / u64::from(left);
    let gap = share.wrapping_mul(rank.into()).wrapping_add(share / 2);
    let lap = gap.wrapping_add(share.wrapping_mul(offset as u64));
    ((u128::from(lap) * u128::from(left)) >> 64) as u32
}
