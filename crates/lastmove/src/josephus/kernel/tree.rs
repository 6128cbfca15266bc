//! Who is left, by rank.

use crate::{Control, Result};

/// The positions `0..people`, from which any can be removed by its rank among those left.
#[derive(Clone, Debug)]
pub(crate) struct RankTree {
    counts: Vec<u32>,
}

impl RankTree {
    pub(crate) fn new(people: u32, control: &Control) -> Result<Self> {
        let mut counts = control.filled("the circle", u64::from(people) + 1, 0)?;
        for (i, count) in counts.iter_mut().enumerate() {
            *count = (i & i.wrapping_neg()) as u32;
        }
        Ok(Self { counts })
    }

    /// Removes the one with `rank` others before them, and returns their position.
    pub(crate) fn take(&mut self, mut rank: u32) -> u32 {
        let mut at = 0;
        for level in (0..=self.counts.len().ilog2()).rev() {
            match self.counts.get_mut(at + (1 << level)) {
                Some(count) if *count <= rank => {
                    rank -= *count;
                    at += 1 << level;
                }
                Some(count) => *count -= 1,
                None => {}
            }
        }
        at as u32
    }

    /// Replaces each rank in turn by what [`take`](Self::take) gives for it.
    pub(crate) fn take_all(&mut self, ranks: &mut [u32]) {
        for rank in ranks {
            *rank = self.take(*rank);
        }
    }
}
