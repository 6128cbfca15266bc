//! Where a search keeps the values that it has found.

use std::hash::Hash;

use hashbrown::HashMap;

use crate::base::budget::Budget;
use crate::base::limits::Limit;
use crate::{Error, Result};

/// Marks a position whose search is under way. No value is this.
pub(super) const OPEN: i64 = i64::MIN;

pub(crate) trait Memo<P> {
    fn get(&self, position: &P) -> Option<i64>;

    /// Stores a value. The position holds `extra_bytes` outside itself.
    fn set(&mut self, position: &P, value: i64, extra_bytes: usize) -> Result<()>;

    fn forget(&mut self, position: &P);
}

/// A hash table.
#[derive(Debug)]
pub(crate) struct Hashed<P> {
    values: HashMap<P, i64>,
    most: Limit,
    budget: Budget,
}

impl<P> Hashed<P> {
    /// It holds at most as many positions as `most` allows.
    pub(crate) fn new(most: Limit, budget: &Budget) -> Self {
        Self { values: HashMap::new(), most, budget: budget.scratch() }
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn into_values(self) -> HashMap<P, i64> {
        self.values
    }
}

impl<P: Clone + Eq + Hash> Memo<P> for Hashed<P> {
    #[inline]
    fn get(&self, position: &P) -> Option<i64> {
        self.values.get(position).copied()
    }

    fn set(&mut self, position: &P, value: i64, extra_bytes: usize) -> Result<()> {
        if let Some(known) = self.values.get_mut(position) {
            *known = value;
            return Ok(());
        }
        if self.values.len() as u64 >= self.most.value() {
            return Err(Error::limit(self.most, "too many positions can be reached", ""));
        }
        if self.values.len() == self.values.capacity() {
            // The table doubles, and holds both halves while it moves.
            let bytes = self.values.allocation_size() as u64;
            self.budget.hold("the search", (2 * bytes).into())?;
            self.budget.release(bytes);
        }
        if extra_bytes > 0 {
            self.budget.hold("the search", extra_bytes as u128)?;
        }
        self.values.insert(position.clone(), value);
        Ok(())
    }

    fn forget(&mut self, position: &P) {
        self.values.remove(position);
    }
}

/// `BITS` bits for each position below some bound. Other positions, and values that do not fit, go
/// into a hash table. Two bits hold who wins, and 32 hold most margins and Grundy values.
///
/// A large array is made only once the search has met enough positions to be worth it.
#[derive(Debug)]
pub(crate) struct Dense<const BITS: u64> {
    /// 0 is unknown, 1 is open, and the codes above are the values 0, 1, −1, 2, −2 and so on.
    words: Vec<u32>,
    /// The positions that `words` holds, which are none or `bound`.
    len: u64,
    bound: u64,
    /// How many positions the hash table holds when the array is made.
    pub(super) worth_it: u64,
    rest: Hashed<u64>,
}

impl<const BITS: u64> Dense<BITS> {
    const MASK: u64 = (1 << BITS) - 1;

    pub(crate) fn new(bound: u64, most_others: Limit, budget: &Budget) -> Self {
        // Zeroed memory costs nothing until it is touched, which suits a search that meets little.
        const SMALL: u64 = if cfg!(target_family = "wasm") { 1 << 22 } else { 1 << 28 };
        const BYTES_PER_HASHED: u64 = 64;
        let bytes = bound.saturating_mul(BITS) / 8;
        let worth_it = if bytes <= SMALL { 0 } else { bytes / BYTES_PER_HASHED };
        Self { words: Vec::new(), len: 0, bound, worth_it, rest: Hashed::new(most_others, budget) }
    }

    #[cold]
    fn make_array(&mut self) -> Result<()> {
        let words = self.bound.saturating_mul(BITS).div_ceil(32);
        self.worth_it = u64::MAX;
        if words * 4 > (self.rest.budget.memory_left() / 4 * 3).min(isize::MAX as u64) {
            return Ok(());
        }
        self.rest.budget.hold("the table", u128::from(words) * 4)?;
        (self.words, self.len) = (vec![0; words as usize], self.bound);
        let hashed = std::mem::take(&mut self.rest.values);
        self.rest.budget.release(hashed.allocation_size() as u64);
        hashed.into_iter().try_for_each(|(position, value)| self.set(&position, value, 0))
    }

    #[inline]
    fn write(&mut self, position: u64, code: u64) {
        let (word, shift) =
            (&mut self.words[(position * BITS / 32) as usize], position * BITS % 32);
        *word = (u64::from(*word) & !(Self::MASK << shift) | code << shift) as u32;
    }
}

impl<const BITS: u64> Memo<u64> for Dense<BITS> {
    #[inline]
    fn get(&self, &position: &u64) -> Option<i64> {
        if position >= self.len {
            return self.rest.get(&position);
        }
        let word = u64::from(self.words[(position * BITS / 32) as usize]);
        match word >> (position * BITS % 32) & Self::MASK {
            0 if self.rest.values.is_empty() || BITS == 2 => None,
            0 => self.rest.get(&position),
            1 => Some(OPEN),
            code => Some(if code % 2 == 1 { code as i64 / 2 } else { 1 - code as i64 / 2 }),
        }
    }

    #[inline]
    fn set(&mut self, &position: &u64, value: i64, _: usize) -> Result<()> {
        let size = value.unsigned_abs().min(1 << 40);
        let code = if value == OPEN { 1 } else { 2 * size + if value > 0 { 1 } else { 2 } };
        if position < self.len {
            self.write(position, if code <= Self::MASK { code } else { 0 });
            if code <= Self::MASK {
                return Ok(());
            }
        } else if self.rest.len() as u64 >= self.worth_it {
            self.make_array()?;
            return self.set(&position, value, 0);
        }
        self.rest.set(&position, value, 0)
    }

    fn forget(&mut self, &position: &u64) {
        if position < self.len {
            self.write(position, 0);
        }
        self.rest.forget(&position);
    }
}
