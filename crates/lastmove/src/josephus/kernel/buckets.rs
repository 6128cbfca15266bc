//! A value for each person left, in buckets of one cache line that close their own gaps.

use std::array::from_fn;

use super::cache::prefetch;
use super::node::level;
use super::vector::lanes::Lanes;
use crate::Result;
use crate::base::budget::Budget;

/// How many values a full bucket holds.
pub(super) const BUCKET: u32 = 16;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Bucket([u32; BUCKET as usize]);

/// Values by place: 16 times the bucket, plus the rank among those left in it. The owner knows how
/// many each bucket holds.
#[derive(Clone, Debug)]
pub(super) struct Buckets(Vec<Bucket>);

impl Buckets {
    pub(super) fn new(
        people: u32,
        mut value_at: impl FnMut(u32) -> u32,
        budget: &Budget,
    ) -> Result<Self> {
        let mut buckets = level(people, BUCKET.ilog2(), budget)?;
        buckets.extend((0..people.div_ceil(BUCKET)).map(|bucket| {
            Bucket(from_fn(|i| value_at((bucket * BUCKET + i as u32).min(people - 1))))
        }));
        Ok(Self(buckets))
    }

    #[inline(always)]
    pub(super) fn get(&self, place: u32) -> u32 {
        self.0[(place / BUCKET) as usize].0[(place % BUCKET) as usize]
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, lanes: impl Lanes, place: u32) -> u32 {
        let value = self.get(place);
        lanes.close_gap(&mut self.0[(place / BUCKET) as usize].0, place % BUCKET);
        value
    }

    /// Starts loading the bucket of `place`, which may be out of range.
    #[inline(always)]
    pub(super) fn prefetch(&self, place: u32) {
        prefetch(&self.0, (place / BUCKET) as usize);
    }

    /// Moves the `left` values together into full buckets, given for each bucket in turn how many
    /// values the earlier ones hold.
    pub(super) fn pack(&mut self, left: u32, starts: impl Iterator<Item = u32>) {
        // Whole buckets are copied, and the next covers the unused end of each. They go through a
        // small window because the aligned buckets cannot be written as one slice.
        const WINDOW: usize = 32;
        let mut window = [[0; BUCKET as usize]; WINDOW + 2];
        let mut written = 0;
        for (from, start) in (0..self.0.len()).zip(starts) {
            if start as usize >= (written + WINDOW) * BUCKET as usize {
                for (bucket, values) in self.0[written..].iter_mut().zip(&window[..WINDOW]) {
                    bucket.0 = *values;
                }
                window[0] = window[WINDOW];
                written += WINDOW;
            }
            let at = start as usize - written * BUCKET as usize;
            window.as_flattened_mut()[at..][..BUCKET as usize].copy_from_slice(&self.0[from].0);
        }
        self.0.truncate(left.div_ceil(BUCKET) as usize);
        for (bucket, values) in self.0[written..].iter_mut().zip(window) {
            bucket.0 = values;
        }
    }
}
