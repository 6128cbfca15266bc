//! The game played by its rules, and inputs that try the fast methods, for tests.

use std::collections::HashMap;

use super::{Opponent, Shape};

/// Exhaustive play over the set of taken seats, for up to 64 of them. It knows nothing of
/// intervals or fusion.
pub(crate) struct Literal {
    shape: Shape,
    points: Vec<i64>,
    opponent: Opponent,
    known: HashMap<u64, i128>,
}

impl Literal {
    pub(crate) fn new(shape: Shape, points: &[i64], opponent: Opponent) -> Self {
        Self { shape, points: points.to_vec(), opponent, known: HashMap::new() }
    }

    /// The indexes that may be taken, ascending.
    pub(crate) fn legal(&self, taken: u64) -> Vec<usize> {
        let n = self.points.len();
        let gone = |index: usize| taken >> (index % n) & 1 == 1;
        let allowed = |&index: &usize| match self.shape {
            Shape::Ring => taken == 0 || gone(index + 1) || gone(index + n - 1),
            Shape::Row => (0..index).all(gone) || (index + 1..n).all(gone),
        };
        (0..n).filter(|&index| !gone(index)).filter(allowed).collect()
    }

    /// What the rest of the game adds to the margin if `index` is taken next.
    pub(crate) fn after(&mut self, taken: u64, index: usize) -> i128 {
        let sign = if taken.count_ones().is_multiple_of(2) { 1 } else { -1 };
        sign * i128::from(self.points[index]) + self.rest(taken | 1 << index)
    }

    /// The indexes that the player to move may choose, ascending.
    pub(crate) fn best(&mut self, taken: u64) -> Vec<usize> {
        let (n, legal) = (self.points.len(), self.legal(taken));
        let second = taken.count_ones() % 2 == 1;
        let mut wish = |index: usize| match self.opponent {
            Opponent::Perfect if second => (-self.after(taken, index), false),
            Opponent::Greedy if second => {
                let follows_taken = taken >> ((index + n - 1) % n) & 1 == 1;
                let left =
                    if self.shape == Shape::Ring { follows_taken } else { index == legal[0] };
                (self.points[index].into(), left)
            }
            _ => (self.after(taken, index), false),
        };
        let wishes: Vec<_> = legal.iter().map(|&index| wish(index)).collect();
        let most = wishes.iter().max();
        legal.iter().zip(&wishes).filter(|pair| Some(pair.1) == most).map(|pair| *pair.0).collect()
    }

    /// What the rest of the game adds to the margin.
    pub(crate) fn rest(&mut self, taken: u64) -> i128 {
        if let Some(&known) = self.known.get(&taken) {
            return known;
        }
        let rest = self.best(taken).first().map_or(0, |&index| self.after(taken, index));
        self.known.insert(taken, rest);
        rest
    }

    pub(crate) fn openings(&mut self) -> Vec<i128> {
        self.legal(0).into_iter().map(|index| self.after(0, index)).collect()
    }
}

/// Each opening's margin by the textbook recurrence on margins, for sizes past [`Literal`].
pub(crate) fn textbook(shape: Shape, points: &[i64], opponent: Opponent) -> Vec<i128> {
    let n = points.len();
    let twice: Vec<i128> = points.iter().chain(points).map(|&points| points.into()).collect();
    let mut rest = vec![0; n + 1];
    for len in 1..n {
        for start in 0..n {
            let (left, right) = (twice[start], twice[start + len - 1]);
            let (no_left, no_right) = (rest[start + 1], rest[start]);
            rest[start] = match opponent {
                _ if (n - len).is_multiple_of(2) => (no_left + left).max(no_right + right),
                Opponent::Perfect => (no_left - left).min(no_right - right),
                Opponent::Cooperative => (no_left - left).max(no_right - right),
                Opponent::Greedy if left >= right => no_left - left,
                Opponent::Greedy => no_right - right,
            };
        }
        rest[n] = rest[0];
    }
    let opens = |&seat: &usize| shape == Shape::Ring || seat == 0 || seat == n - 1;
    (0..n).filter(opens).map(|seat| twice[seat] + rest[seat + 1]).collect()
}

/// Every list of `len` items of `alphabet`.
pub(crate) fn all_lists(alphabet: &[i64], len: u32) -> impl Iterator<Item = Vec<i64>> {
    let base = alphabet.len();
    let digit = move |code: usize, place| alphabet[code / base.pow(place) % base];
    (0..base.pow(len)).map(move |code| (0..len).map(|place| digit(code, place)).collect())
}

/// How many kinds of list [`sample`] makes.
pub(crate) const KINDS: usize = 12;

/// A list of `len` numbers of one kind, turned by a random amount half of the time.
pub(crate) fn sample(kind: usize, len: usize, random: &mut fastrand::Rng) -> Vec<i64> {
    let (n, tooth, noise) = (len as i64, random.i64(2..=2 + len as i64 / 3), random.i64(1..12));
    let value = |at: i64| match kind % KINDS {
        0 => random.i64(0..2),
        1 => random.i64(-3..=3),
        2 => random.i64(-1_000_000..1_000_000),
        3 => random.i64(..),
        4 => [i64::MIN, i64::MIN + 1, -1, 0, i64::MAX - 1, i64::MAX][random.usize(..6)],
        // Sorted, both ways.
        5 => 5 * at + random.i64(0..5),
        6 => -at * at,
        // A valley, a near-valley and a mountain.
        7 => (4 * at - 2 * n + 1).abs(),
        8 => 4 * (2 * at - n).abs() + random.i64(0..noise),
        9 => -8 * (2 * at - n).abs() + random.i64(0..noise),
        // Saw-teeth, and a run of valleys.
        10 => at % tooth * 7 + random.i64(0..noise),
        _ => (at % (2 * tooth) - tooth).abs() * 9 + random.i64(0..noise),
    };
    let mut values: Vec<i64> = (0..n).map(value).collect();
    if random.bool() {
        values.rotate_left(random.usize(..len));
    }
    values
}
