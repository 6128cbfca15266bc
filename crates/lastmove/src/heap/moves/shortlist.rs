//! Keeps the first few of a heap's moves, in whatever order they are found.

use std::collections::BTreeSet;

use dashu_int::ops::BitTest;

use crate::Int;
use crate::base::limits::heap::HEAPS_IN_MOVE;
use crate::heap::{Move, Moves};
use crate::search::Part;

/// How long a list of moves may still grow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    moves: usize,
    /// A thousand moves of heaps with a million digits would fill a gigabyte.
    words: usize,
}

impl Room {
    /// About four million digits.
    const SPARE_WORDS: usize = 200_000;
    /// No list is longer, whatever was asked for: it would pass the default limit on memory.
    const MOST_MOVES: usize = 10_000_000;

    pub(crate) fn new(moves: usize) -> Self {
        let moves = moves.min(Self::MOST_MOVES);
        Self { moves, words: Self::SPARE_WORDS + 4 * moves }
    }
}

/// The moves of one heap that come first in order and fit a [`Room`].
#[derive(Debug)]
pub(crate) struct Shortlist {
    room: Room,
    moves: BTreeSet<Vec<Int>>,
    words: usize,
    overflowed: bool,
    incomplete: bool,
}

impl Shortlist {
    pub(crate) fn new(room: Room) -> Self {
        Self { room, moves: BTreeSet::new(), words: 0, overflowed: false, incomplete: false }
    }

    /// Takes a move whose heaps ascend. Returns whether later ones can still get in.
    pub(crate) fn offer(&mut self, to: impl IntoIterator<Item = Int>) -> bool {
        let to: Vec<_> = to.into_iter().filter(|heap| *heap != 0).collect();
        let is_last = self.moves.last().is_none_or(|last| *last < to);
        let weight = words(&to);
        self.words += if self.moves.insert(to) { weight } else { 0 };
        let mut dropped = false;
        // One move is kept however long it is, so that a won position has one to show.
        while self.moves.len() > self.room.moves
            || (self.words > self.room.words && self.moves.len() > 1)
        {
            self.words -= self.moves.pop_last().map_or(0, |last| words(&last));
            dropped = true;
        }
        self.overflowed |= dropped;
        !(dropped && is_last)
    }

    /// Takes moves that come in order, until there is no room for more.
    pub(crate) fn offer_ascending<T: IntoIterator<Item = Int>>(
        &mut self,
        mut moves: impl Iterator<Item = T>,
    ) {
        moves.all(|to| self.offer(to));
    }

    /// Takes a move from the mover, and returns the work of it.
    pub(crate) fn offer_parts(&mut self, parts: &[Part]) -> u64 {
        let heaps = parts.iter().fold(0, |sum, part| part.count.saturating_add(sum));
        if heaps > HEAPS_IN_MOVE.value() {
            self.mark_incomplete();
            return 1;
        }
        let copies = |part: &Part| std::iter::repeat_n(part.size.into(), part.count as usize);
        self.offer(parts.iter().flat_map(copies));
        200 + 20 * heaps
    }

    /// Notes that some moves were not looked at.
    pub(crate) fn mark_incomplete(&mut self) {
        self.incomplete = true;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// How many moves were offered, unless some were dropped or not looked at.
    pub(crate) fn count(&self) -> Option<usize> {
        (!self.overflowed && !self.incomplete).then_some(self.moves.len())
    }

    /// Adds the moves to `moves`, as those of `heap` at `index`. Returns the room that is left, or
    /// `None` if a move found none.
    pub(crate) fn append_to(self, moves: &mut Moves, index: usize, heap: &Int) -> Option<Room> {
        let Room { moves: count, words } = self.room;
        let left = words.checked_sub(self.words).filter(|_| !self.overflowed);
        let left = left.map(|words| Room { moves: count - self.moves.len(), words });
        moves.more |= self.incomplete || left.is_none();
        let placed = |to| Move { heap: index + 1, from: heap.clone(), to };
        moves.list.extend(self.moves.into_iter().map(placed));
        left
    }
}

fn words(to: &[Int]) -> usize {
    to.iter().map(|heap| 1 + heap.0.bit_len() / 64).sum()
}
