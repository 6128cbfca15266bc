//! Feeds the kernel for leavers' own numbers, which plays ranks and circle in one loop.

use std::sync::Arc;

use crate::base::budget::Budget;
use crate::josephus::Holder;
use crate::josephus::frame::SmallFrame;
use crate::josephus::kernel::OwnCounts;
use crate::josephus::lengths::Lengths;
use crate::josephus::ranks::Ranks;
use crate::josephus::setup::{Counting, Setup};
use crate::{Int, Result};

pub(super) struct Own {
    kernel: OwnCounts,
    flip_every: u64,
    until_flip: u64,
}

impl Own {
    /// The kernel, if it can play this set-up.
    pub(super) fn new(
        setup: &Arc<Setup>,
        frame: SmallFrame,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let Counting::Own { numbers, holder: Holder::Leaver, .. } = &setup.counting else {
            return Ok(None);
        };
        let Lengths::Words(lengths) = &**numbers else { return Ok(None) };
        // While everyone is seated, a rank is a position.
        let (first, _) = Ranks::new(setup.clone(), frame).next(0, |rank| rank);
        let length_at = |position| lengths[frame.index(position) as usize];
        let kernel = OwnCounts::new(frame.people, first, length_at, budget)?;
        let flip_every = setup.flips().and_then(Int::to_u64).unwrap_or(u64::MAX);
        Ok(Some(Self { kernel, flip_every, until_flip: flip_every }))
    }

    pub(super) fn fill(&mut self, out: &mut [u32]) -> usize {
        let mut len = 0;
        loop {
            let room = self.until_flip.min((out.len() - len) as u64) as usize;
            let written = self.kernel.fill(&mut out[len..len + room]);
            len += written;
            self.until_flip -= written as u64;
            if self.until_flip > 0 {
                return len;
            }
            self.kernel.turn_round();
            self.until_flip = self.flip_every;
        }
    }
}
