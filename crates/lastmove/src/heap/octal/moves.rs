//! A game's moves sorted by what they leave, and the vector search among its splits.

use std::ops::Range;

use super::Game;
use crate::base::cpu::Isa;
use crate::heap::table::values::Lane;

/// The amounts that may be taken, each list ascending.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub(super) leaving_none: Vec<usize>,
    pub(super) leaving_one: Vec<usize>,
    pub(super) leaving_two: Vec<usize>,
    pub(super) most_taken: usize,
    equal_parts: bool,
}

impl Moves {
    pub(super) fn of(game: &Game) -> Self {
        let most_taken = game.most_taken();
        let leaving = |heaps| (0..=most_taken).filter(|&it| game.leaves(it, heaps)).collect();
        Self {
            leaving_none: leaving(0),
            leaving_one: leaving(1),
            leaving_two: leaving(2),
            most_taken,
            equal_parts: *game != Game::Grundy,
        }
    }

    /// The numbers of counters that a move from `heap` may leave to be split.
    pub(super) fn sums(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.leaving_two.iter().map_while(move |&amount| heap.checked_sub(amount))
    }

    /// The smaller parts of the splits of `sum` counters are `1..parts_end(sum)`.
    pub(super) fn parts_end(&self, sum: usize) -> usize {
        sum.saturating_sub(usize::from(!self.equal_parts)) / 2 + 1
    }

    /// Whether `part`, which is not 0, may be either part of a split of `sum` counters.
    #[inline]
    pub(super) fn is_part(&self, part: usize, sum: usize) -> bool {
        part < sum && (self.equal_parts || part != sum - part)
    }
}

/// Splits that are tested between two branches.
const GROUP: usize = 64;

/// Whether some split of `sum` with its smaller part in `parts` has the value `wanted`. Adds the
/// search's cost to `work`, counted alike for every instruction set.
pub(super) fn has_split<T: Lane>(
    isa: Isa,
    items: &[T],
    sum: usize,
    parts: Range<usize>,
    wanted: T,
    work: &mut u64,
) -> bool {
    if parts.len() < GROUP {
        *work += 8 + parts.len() as u64;
        return parts.into_iter().any(|part| items[part] ^ items[sum - part] == wanted);
    }
    let small = &items[parts.clone()];
    let large = &items[sum + 1 - parts.end..=sum - parts.start];
    let found = isa.vectorize_wide(
        #[inline(always)]
        || first_group_with(small, large, wanted),
    );
    *work += 16 + (found.unwrap_or(parts.len() / GROUP) * 3 * size_of::<T>()) as u64;
    found.is_some()
}

/// Pairs `small` from its start with `large` from its end.
#[inline(always)]
fn first_group_with<T: Lane>(small: &[T], large: &[T], wanted: T) -> Option<usize> {
    let (rising, falling) = (small.as_chunks().0, large.as_rchunks().1);
    for (index, (small, large)) in rising.iter().zip(falling.iter().rev()).enumerate() {
        if group_has(small, large, wanted) {
            return Some(index);
        }
    }
    // The last group overlaps the one before it.
    group_has(small.last_chunk()?, large.first_chunk()?, wanted).then_some(rising.len())
}

#[inline(always)]
fn group_has<T: Lane>(small: &[T; GROUP], large: &[T; GROUP], wanted: T) -> bool {
    let mut found = false;
    for index in 0..GROUP {
        found |= small[index] ^ large[GROUP - 1 - index] == wanted;
    }
    found
}

/// The index of the first `false`, or the length.
pub(super) fn first_unmarked(flags: &[bool]) -> usize {
    let skipped = 16 * flags.as_chunks().0.iter().take_while(|&&it| it == [true; 16]).count();
    skipped + flags[skipped..].iter().take_while(|&&flag| flag).count()
}
