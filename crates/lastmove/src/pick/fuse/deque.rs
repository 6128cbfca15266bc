//! A valley that grows at both ends in O(log n) time, with undo, and gives its lead.
//!
//! It stores *posts*, one on each side of every item, such that an item is the sum of its two
//! posts. Fusing three items then only drops the two posts between them, and a sum of neighbours
//! with alternating signs needs only the outer posts.

use super::Sum;
use crate::Result;
use crate::base::budget::Budget;

#[derive(Clone, Copy, Default)]
struct Post<T> {
    height: T,
    /// Which push set it. Nothing between two posts changes while both remain, so their two stamps
    /// identify that stretch of the valley.
    stamp: u64,
}

/// The lead in a stretch of the valley.
#[derive(Clone, Copy, Default)]
struct Known<T> {
    stamps: [u64; 2],
    lead: T,
}

/// Items taken one after another from one end, from the post `from` to the post `to`.
#[derive(Clone, Copy)]
struct Run {
    from: usize,
    to: usize,
    /// The post at the other end.
    facing: usize,
}

/// A state to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    left: usize,
    right: usize,
    pushes: usize,
}

pub(super) struct Deque<T> {
    posts: Vec<Post<T>>,
    /// The outermost posts. They are the same one when there is no item.
    left: usize,
    right: usize,
    /// For each push in force, the one slot that it wrote and what was there.
    log: Vec<(usize, Post<T>)>,
    last_stamp: u64,
    /// For each post, the last stretch in which play started from it.
    known: Vec<Known<T>>,
    runs: Vec<Run>,
    #[cfg(test)]
    pub(super) runs_walked: usize,
}

impl<T: Sum> Deque<T> {
    /// Holds `valley`, with room for `room` pushes in force at once.
    pub(super) fn new(valley: &[T], room: usize, budget: &Budget) -> Result<Self> {
        let (what, items) = ("the fused ring", (valley.len() + room) as u64);
        let slots = items + room as u64 + 1;
        let bytes = u128::from(slots) * (size_of::<Post<T>>() + size_of::<Known<T>>()) as u128
            + room as u128 * size_of::<(usize, Post<T>)>() as u128
            + u128::from(items) * size_of::<Run>() as u128;
        budget.check_memory(what, bytes)?;
        let mut posts = budget.filled(what, slots, Post::default())?;
        for (index, &item) in valley.iter().enumerate() {
            let height = item - posts[room + index].height;
            posts[room + index + 1] = Post { height, stamp: index as u64 + 1 };
        }
        Ok(Self {
            posts,
            left: room,
            right: room + valley.len(),
            log: budget.allocate(what, room as u64)?,
            last_stamp: valley.len() as u64,
            known: budget.filled(what, slots, Known::default())?,
            runs: budget.allocate(what, items)?,
            #[cfg(test)]
            runs_walked: 0,
        })
    }

    #[inline(always)]
    pub(super) fn push_left(&mut self, item: T) {
        let height = item - self.height(self.left);
        // The item after post `at` is a peak if it is no less than the new item and the next one.
        // Both tests, once false, stay false further in.
        let fusions = leading((self.right - self.left) / 2, |fusions| {
            let at = self.left + 2 * fusions;
            self.height(at + 1) >= height && self.height(at) >= self.height(at + 2)
        });
        self.left = self.left + 2 * fusions - 1;
        self.set(self.left, height);
    }

    #[inline(always)]
    pub(super) fn push_right(&mut self, item: T) {
        let height = item - self.height(self.right);
        let fusions = leading((self.right - self.left) / 2, |fusions| {
            let at = self.right - 2 * fusions;
            self.height(at - 1) >= height && self.height(at) >= self.height(at - 2)
        });
        self.right = self.right + 1 - 2 * fusions;
        self.set(self.right, height);
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { left: self.left, right: self.right, pushes: self.log.len() }
    }

    #[inline(always)]
    pub(super) fn undo_to(&mut self, mark: Mark) {
        for &(slot, post) in self.log[mark.pushes..].iter().rev() {
            self.posts[slot] = post;
        }
        self.log.truncate(mark.pushes);
        (self.left, self.right) = (mark.left, mark.right);
    }

    /// The lead of the player to move. Greedy play is followed run by run until it reaches a
    /// stretch whose lead is known; a push or its undoing leaves only O(1) stretches unknown.
    pub(super) fn lead(&mut self) -> T {
        let (mut left, mut right) = (self.left, self.right);
        let mut lead = loop {
            if left == right {
                break T::default();
            }
            let (at_left, at_right) = (self.item(left), self.item(right - 1));
            let (from, facing) = if at_left >= at_right { (left, right) } else { (right, left) };
            if self.known[from].stamps == self.stamps(from, facing) {
                break self.known[from].lead;
            }
            let between = (right - left).saturating_sub(2);
            let to = if from == left {
                left += 1 + leading(between, |more| self.item(left + 1 + more) >= at_right);
                left
            } else {
                right -= 1 + leading(between, |more| self.item(right - 2 - more) > at_left);
                right
            };
            self.runs.push(Run { from, to, facing });
        };
        #[cfg(test)]
        {
            self.runs_walked += self.runs.len();
        }
        while let Some(Run { from, to, facing }) = self.runs.pop() {
            let (start, rest) = (self.height(from), lead - self.height(to));
            lead = if from.abs_diff(to).is_multiple_of(2) { start + rest } else { start - rest };
            self.known[from] = Known { stamps: self.stamps(from, facing), lead };
        }
        lead
    }

    #[cfg(test)]
    pub(super) fn heights(&self) -> Vec<T> {
        (self.left..=self.right).map(|post| self.height(post)).collect()
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, height: T) {
        self.last_stamp += 1;
        let old = std::mem::replace(&mut self.posts[slot], Post { height, stamp: self.last_stamp });
        self.log.push((slot, old));
    }

    #[inline(always)]
    fn height(&self, post: usize) -> T {
        self.posts[post].height
    }

    /// The item to the right of `post`.
    #[inline(always)]
    fn item(&self, post: usize) -> T {
        self.height(post) + self.height(post + 1)
    }

    #[inline(always)]
    fn stamps(&self, from: usize, facing: usize) -> [u64; 2] {
        [self.posts[from].stamp, self.posts[facing].stamp]
    }
}

/// How many of `0..count` pass a test that holds up to some point and never after it. Doubling
/// first makes a small answer cheap, and most are small.
#[inline(always)]
fn leading(count: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut probe) = (0, 0);
    while probe < count && holds(probe) {
        (low, probe) = (probe + 1, 2 * probe + 1);
    }
    let mut high = probe.min(count);
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
