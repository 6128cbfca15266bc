//! Plays any set-up as a stream of ranks: how many of those left come before each leaver.
//!
//! A rank takes O(1) operations. The twin is the literal game.

use std::sync::Arc;

use super::frame::SmallFrame;
use super::lengths::{Length, Sieve};
use super::setup::{Counting, Setup};
use super::{Holder, Steps};

/// One count, by ranks before its leaver goes.
pub(super) struct RankedCount {
    /// Who says 1.
    pub(super) counter: u32,
    pub(super) length: Length,
    /// Whether it runs toward lower positions.
    pub(super) backward: bool,
}

pub(super) struct Ranks {
    setup: Arc<Setup>,
    frame: SmallFrame,
    left: u32,
    /// A count starts from the ranks `before..after`, which it leaves out: forward at `after`,
    /// backward at `before - 1`. They are empty, or in `across` hold the last to act.
    before: u32,
    after: u32,
    flip_every: u32,
    /// Turns until the direction flips. In a zigzag, until the sweep ends.
    until_flip: u32,
    flipped: bool,
    /// How many of the steps have been used.
    cursor: usize,
    sieve: Option<Box<Sieve>>,
}

impl Ranks {
    pub(super) fn new(setup: Arc<Setup>, frame: SmallFrame) -> Self {
        let left = frame.people;
        let flip_every = setup.flips().and_then(|every| every.to_u64()).map_or(left, |n| n as u32);
        let zigzag = setup.zigzag();
        Self {
            frame,
            left,
            // Whichever way the first count runs, position 0 says 1.
            before: 1,
            after: 0,
            flip_every,
            until_flip: if zigzag { 0 } else { flip_every },
            flipped: zigzag,
            cursor: 0,
            sieve: None,
            setup,
        }
    }

    pub(super) fn left(&self) -> u32 {
        self.left
    }

    /// Whether a rank depends on who sits where, so that ranks cannot be made ahead of the circle.
    pub(super) fn need_people(&self) -> bool {
        matches!(self.setup.counting, Counting::Own { .. })
    }

    /// The next leaver's rank, and the count if there is one. Someone must be left.
    ///
    /// `last_leaver` is a position, and `position_of` gives the position at a rank. They are used
    /// only if [`need_people`](Self::need_people).
    #[inline(always)]
    pub(super) fn next(
        &mut self,
        last_leaver: u32,
        position_of: impl FnOnce(u32) -> u32,
    ) -> (u32, Option<RankedCount>) {
        let left = self.left;
        // Under a fixed step the frame has already turned the first out into a count.
        let first_out =
            left == self.frame.people && self.setup.first_out && self.setup.fixed_step().is_none();
        let count = (left > 1 && !first_out).then(|| self.count(last_leaver, position_of));
        let rank = count.as_ref().map_or(0, |count| {
            let reach = count.length.reach(left);
            let (rank, wrapped) =
                count.counter.overflowing_sub(if count.backward { reach } else { left - reach });
            rank.wrapping_add(if wrapped { left } else { 0 })
        });
        (self.before, self.after) = match &count {
            Some(count) if matches!(self.setup.counting, Counting::Across) => {
                let actor = count.counter - u32::from(rank < count.counter);
                (actor, actor + 1)
            }
            _ => (rank, rank),
        };
        self.left -= 1;
        self.until_flip = self.until_flip.saturating_sub(1);
        (rank, count)
    }

    #[inline(always)]
    fn count(&mut self, last_leaver: u32, position_of: impl FnOnce(u32) -> u32) -> RankedCount {
        let (left, turning) = (self.left, self.until_flip == 0);
        if turning {
            self.flipped = !self.flipped;
            self.until_flip = self.flip_every;
            if let Counting::Zigzag { keep_first } = self.setup.counting {
                let leavers = (left - u32::from(keep_first)).div_ceil(2);
                (self.before, self.after, self.until_flip) = (0, 0, leavers);
            }
        }
        let counter = |backward| match backward {
            true => self.before.checked_sub(1).unwrap_or(left - 1),
            false if self.after == left => 0,
            false => self.after,
        };
        let length = match &self.setup.counting {
            Counting::Step(step) => Length::of(step),
            Counting::Own { first: Some(step), .. } if left == self.frame.people => {
                Length::of(step)
            }
            Counting::Own { numbers, holder, .. } => {
                let position = match holder {
                    Holder::Leaver => last_leaver,
                    Holder::Counter => position_of(counter(self.flipped)),
                };
                numbers.length(self.frame.index(position) as usize)
            }
            Counting::Steps(steps) => next_step(steps, &mut self.cursor, &mut self.sieve),
            Counting::Across => Length::Word(i64::from(left / 2) + 1),
            Counting::Zigzag { keep_first } => {
                Length::Word(if turning && !keep_first { 1 } else { 2 })
            }
            Counting::Open => unreachable!("every question checks that there is a step"),
        };
        let backward = self.flipped != length.is_negative();
        RankedCount { counter: counter(backward), length, backward }
    }
}

#[inline(always)]
fn next_step(steps: &Steps, cursor: &mut usize, sieve: &mut Option<Box<Sieve>>) -> Length {
    *cursor += 1;
    let new_sieve = || Box::new(Sieve::new());
    match steps {
        Steps::List(lengths) => {
            if *cursor > lengths.len() {
                *cursor = 1;
            }
            Length::of(&lengths[*cursor - 1])
        }
        Steps::Naturals => Length::Word(*cursor as i64),
        Steps::Primes => Length::Word(sieve.get_or_insert_with(new_sieve).next_prime()),
        Steps::Composites => Length::Word(sieve.get_or_insert_with(new_sieve).next_composite()),
    }
}
