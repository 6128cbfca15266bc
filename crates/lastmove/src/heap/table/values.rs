//! A table of Grundy values in as few bytes as they need.

use std::fmt::Debug;
use std::ops::BitXor;

use crate::Result;
use crate::base::budget::Budget;

const WHAT: &str = "the table of Grundy values";

/// An integer type that [`Values`] stores.
pub(crate) trait Lane:
    Copy + Debug + Default + Ord + BitXor<Output = Self> + Send + Sync + 'static
{
    const LARGEST: u32;

    fn widen(self) -> u32;

    /// `value` must be at most [`Self::LARGEST`].
    fn narrow(value: u32) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),+) => {$(
        impl Lane for $lane {
            const LARGEST: u32 = <$lane>::MAX as u32;

            #[inline(always)]
            fn widen(self) -> u32 {
                self.into()
            }

            #[inline(always)]
            fn narrow(value: u32) -> Self {
                debug_assert!(value <= Self::LARGEST);
                value as Self
            }
        }
    )+};
}
lanes!(u8, u16, u32);

/// The Grundy values of heaps 0, 1, 2, …. The table widens when a value does not fit.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// Compiles an expression once for each width, so that a hot loop does not ask at every step:
/// `with_values!(&values, items => items.len())`.
macro_rules! with_values {
    ($values:expr, $items:ident => $body:expr) => {
        match $values {
            $crate::heap::table::values::Values::U8($items) => $body,
            $crate::heap::table::values::Values::U16($items) => $body,
            $crate::heap::table::values::Values::U32($items) => $body,
        }
    };
}
pub(crate) use with_values;

impl Values {
    pub(crate) const fn new() -> Self {
        Self::U8(Vec::new())
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        with_values!(self, items => items.len())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of a heap that is in the table.
    #[inline]
    pub(crate) fn get(&self, heap: usize) -> u32 {
        with_values!(self, items => items[heap].widen())
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|heap| self.get(heap))
    }

    /// Makes room for `len` values in all, at the present width.
    pub(crate) fn reserve(&mut self, len: u64, budget: &Budget) -> Result<()> {
        with_values!(self, items => budget.reserve_exact(WHAT, items, len))
    }

    /// Adds the next heap's value. A refusal leaves the values as they were.
    #[inline]
    pub(crate) fn push(&mut self, value: u32, budget: &Budget) -> Result<()> {
        self.widen_for(value, budget)?;
        with_values!(self, items => budget.push(WHAT, items, Lane::narrow(value)))
    }

    /// Makes the table wide enough for `value`, and keeps the room that was reserved.
    #[inline]
    pub(crate) fn widen_for(&mut self, value: u32, budget: &Budget) -> Result<()> {
        match self {
            Self::U8(items) if value > u16::LARGEST => *self = Self::U32(widened(items, budget)?),
            Self::U8(items) if value > u8::LARGEST => *self = Self::U16(widened(items, budget)?),
            Self::U16(items) if value > u16::LARGEST => *self = Self::U32(widened(items, budget)?),
            _ => {}
        }
        Ok(())
    }
}

#[cold]
fn widened<Narrow: Lane, Wide: Lane>(items: &Vec<Narrow>, budget: &Budget) -> Result<Vec<Wide>> {
    let mut wide = budget.allocate(WHAT, items.capacity() as u64)?;
    wide.extend(items.iter().map(|item| Wide::narrow(item.widen())));
    Ok(wide)
}

impl Default for Values {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

#[cfg(test)]
impl FromIterator<u32> for Values {
    fn from_iter<I: IntoIterator<Item = u32>>(items: I) -> Self {
        let (mut values, budget) = (Self::new(), crate::Control::new().budget());
        items.into_iter().for_each(|item| values.push(item, &budget).unwrap());
        values
    }
}
