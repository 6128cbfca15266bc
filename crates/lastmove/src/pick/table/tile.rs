//! The inner loop: many rounds on a piece of a level that stays in the first-level cache.

use std::hint::select_unpredictable;

use super::lane::Lane;
use crate::base::cpu::Isa;
use crate::pick::Opponent;

/// Rounds are worked in whole groups of this many cells, so that no scalar loop finishes them.
/// The points need as many again after their end.
pub(super) const PADDING: usize = 64;

/// Scratch space for one thread.
pub(super) struct Tile<T> {
    old: Vec<T>,
    new: Vec<T>,
}

impl<T: Lane> Tile<T> {
    /// Cells that one tile yields. Two levels and two windows of points must fit 32 kB.
    pub(super) const WIDTH: usize = 6144 / size_of::<T>();
    /// Rounds in one tile. Each needs two cells more than it yields, which the next tile works out
    /// again: about 4% of the work.
    pub(super) const ROUNDS: usize = Self::WIDTH / 24;

    pub(super) fn new() -> Self {
        Self { old: Vec::new(), new: Vec::new() }
    }

    /// Fills `output` from `input`, the cells for stretches of `len` that start at `points[0]`,
    /// `points[1]` and so on. Each round makes the level two cells narrower.
    pub(super) fn run(
        &mut self,
        (opponent, isa): (Opponent, Isa),
        points: &[T],
        len: usize,
        input: &[T],
        output: &mut [T],
    ) {
        self.old.clear();
        self.old.extend_from_slice(input);
        self.old.resize(input.len() + PADDING, T::default());
        self.new.resize(self.old.len(), T::default());
        let (mut old, mut new) = (&mut self.old[..], &mut self.new[..]);
        for done in 1..=(input.len() - output.len()) / 2 {
            let cells = &mut new[..(input.len() - 2 * done).next_multiple_of(PADDING)];
            let (shorter, far) = (&*old, &points[len + 2 * done - 2..]);
            isa.vectorize(
                #[inline(always)]
                || match opponent {
                    // A constant in each arm, so that each loop is compiled for its opponent.
                    Opponent::Perfect => round(Opponent::Perfect, points, far, shorter, cells),
                    Opponent::Cooperative => {
                        round(Opponent::Cooperative, points, far, shorter, cells)
                    }
                    Opponent::Greedy => round(Opponent::Greedy, points, far, shorter, cells),
                },
            );
            std::mem::swap(&mut old, &mut new);
        }
        output.copy_from_slice(&old[..output.len()]);
    }
}

/// Stretch `i` starts with `near[i]`, `near[i + 1]` and ends with `far[i]`, `far[i + 1]`.
#[inline(always)]
fn round<T: Lane>(opponent: Opponent, near: &[T], far: &[T], shorter: &[T], cells: &mut [T]) {
    let width = cells.len();
    let (first, second) = (&near[..width], &near[1..=width]);
    let (last_but_one, last) = (&far[..width], &far[1..=width]);
    let (low, middle, high) = (&shorter[..width], &shorter[1..=width], &shorter[2..width + 2]);
    for i in 0..width {
        let ends = [first[i], second[i], last_but_one[i], last[i]];
        let [left, right] = choices(opponent, ends, [low[i], middle[i], high[i]]);
        cells[i] = left.max(right);
    }
}

/// What the first player collects from a stretch by taking its left end, and its right end.
/// `ends` are its two leftmost and two rightmost points, and `shorter` the cells of the three
/// stretches that a round can leave, from left to right.
#[inline(always)]
pub(super) fn choices<T: Lane>(opponent: Opponent, ends: [T; 4], shorter: [T; 3]) -> [T; 2] {
    let ([first, second, last_but_one, last], [low, middle, high]) = (ends, shorter);
    // Not `Opponent::reply`: the compiler packs its pairs into words, and vectorises those badly.
    let after_reply = |left: T, right: T, no_left: T, no_right: T| match opponent {
        Opponent::Perfect => no_left.min(no_right),
        Opponent::Cooperative => no_left.max(no_right),
        Opponent::Greedy => select_unpredictable(left >= right, no_left, no_right),
    };
    [
        first.plus(after_reply(second, last, high, middle)),
        last.plus(after_reply(first, last_but_one, middle, low)),
    ]
}
