//! Each round as a power of a cyclic-shift matrix.
//!
//! With k people left, the k × k matrix S moves the first of them to the back. S to the power of
//! the step brings the leaver to the back, where they are dropped. The next round has a smaller S,
//! so no one matrix describes the whole game.
//!
//! A turn takes O(n log min(m, n)) time. The twin is the literal game.

use crate::Result;
use crate::base::budget::Budget;

/// A permutation matrix, held sparsely: row i has its only 1 in column `self.0[i]`.
struct Matrix(Vec<u32>);

impl Matrix {
    fn shift(size: u32) -> Self {
        Self((1..size).chain([0]).collect())
    }

    fn apply(&self, vector: &[u32]) -> Vec<u32> {
        self.0.iter().map(|&column| vector[column as usize]).collect()
    }

    fn times(&self, other: &Self) -> Self {
        Self(self.apply(&other.0))
    }

    /// By repeated squaring. `exponent` is at least 1.
    fn power(&self, exponent: u32) -> Self {
        (0..exponent.ilog2()).rev().fold(Self(self.0.clone()), |power, bit| {
            let square = power.times(&power);
            drop(power);
            if exponent >> bit & 1 == 1 { square.times(self) } else { square }
        })
    }
}

/// The people left, from the one after the last gap.
pub(super) struct Vector {
    people: Vec<u32>,
    /// The rank of `people[0]`.
    front: u32,
}

impl Vector {
    pub(super) fn new(people: u32, budget: &Budget) -> Result<Self> {
        // The vector, the shift, its power so far, and their product. Reserving all that once
        // also finds out whether the system has it.
        budget.allocate::<[u32; 4]>("a round's matrices", people.into())?;
        Ok(Self { people: (0..people).collect(), front: 0 })
    }

    pub(super) fn distance(&self, rank: u32) -> u32 {
        let len = self.people.len() as u32;
        if rank >= self.front { rank - self.front } else { len - self.front + rank }
    }

    pub(super) fn get(&self, rank: u32) -> u32 {
        self.people[self.distance(rank) as usize]
    }

    pub(super) fn take(&mut self, rank: u32) -> u32 {
        let len = self.people.len() as u32;
        // S^k is the identity, so the exponent is the step less its whole laps.
        self.people = Matrix::shift(len).power(self.distance(rank) + 1).apply(&self.people);
        self.front = if rank + 1 == len { 0 } else { rank };
        self.people.pop().expect("a rank belongs to someone")
    }
}

/// The work of a round that passes `distance` of `people`.
pub(super) fn work(people: f64, distance: f64) -> f64 {
    (people + 30.0) * (3.0 + 1.5 * (distance + 1.0).log2())
}
