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
#[derive(Debug)]
pub(crate) struct Dense<const BITS: u64> {
    /// 0 is unknown, 1 is open, and the codes above are the values 0, 1, −1, 2, −2 and so on.
    words: Vec<u32>,
    len: u64,
    rest: Hashed<u64>,
}

impl<const BITS: u64> Dense<BITS> {
    const MASK: u64 = (1 << BITS) - 1;

    pub(crate) fn new(len: u64, most_others: Limit, budget: &Budget) -> Result<Self> {
        let (words, rest) = ((len * BITS).div_ceil(32), Hashed::new(most_others, budget));
        rest.budget.hold("the table", u128::from(words) * 4)?;
        // Zeroed memory costs nothing until it is touched, which suits a search that meets little.
        Ok(Self { words: vec![0; words as usize], len, rest })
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
