//! Answers about all heaps up to some size.

use std::ops::RangeInclusive;

use super::single_heaps::Source;
use super::solver::Solver;
use crate::base::budget::Meter;
use crate::base::limits::heap::HEAP_SIZE;
use crate::base::option::Opt;
use crate::base::text::brief;
use crate::heap::options::{LOSING, PATTERN, TABLE};
use crate::heap::{Basis, Method};
use crate::{Error, Int, Result};

/// Reading one value out. A table from a theorem or a period costs no more than this.
const READ_WORK: u64 = 8;

impl Solver {
    pub(crate) fn table(&self, last: &Int) -> Result<Table> {
        if self.setup.misere {
            let problem =
                format!("misère play has no Grundy values; {LOSING} lists the heaps that lose");
            return Err(Error::invalid(TABLE, problem));
        }
        self.all_heaps(TABLE, last)
    }

    pub(crate) fn losing(&self, last: &Int) -> Result<Losing> {
        self.all_heaps(LOSING, last).map(|table| Losing { heaps: 0..=table.last, table })
    }

    fn all_heaps(&self, argument: Opt, last: &Int) -> Result<Table> {
        if *last < 0 {
            let problem = format!("the last heap is 0 or more, not {}", brief(last));
            return Err(Error::invalid(argument, problem));
        }
        let last = last.to_u64().ok_or_else(|| {
            let problem = format!("{argument}: no list can go up to heap {}", brief(last));
            Error::limit(HEAP_SIZE, problem, format!("{PATTERN} describes all heaps at once"))
        })?;
        self.budget.meter("listing the heaps", u128::from(last) * u128::from(READ_WORK))?;
        let source = match self.theorem() {
            Some(source) => source,
            None if self.setup.method == Method::Formula => self.proved_period(true)?,
            None => self.tabulated(last, self.budget.control().max_work)?,
        };
        Ok(Table { source, last })
    }
}

/// The Grundy values of the heaps from 0 to some size. Clones share them.
#[derive(Clone, Debug)]
pub struct Table {
    source: Source,
    last: u64,
}

impl Table {
    /// The last heap.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// The Grundy value of `heap`, or `None` past the last one.
    pub fn get(&self, heap: u64) -> Option<u64> {
        (heap <= self.last).then(|| self.value(heap))
    }

    /// The values, from that of heap 0. The iterator does not borrow the table.
    pub fn iter(&self) -> impl Iterator<Item = u64> + Clone + Send + Sync + use<> {
        let table = self.clone();
        (0..self.last + 1).map(move |heap| table.value(heap))
    }

    /// How the values are known: computed or proved, never conjectured.
    pub fn basis(&self) -> Basis {
        self.source.basis()
    }

    #[inline]
    fn value(&self, heap: u64) -> u64 {
        self.source.small(heap).expect("the source covers the table")
    }
}

/// The heaps up to some size that the first player loses, ascending.
#[derive(Clone, Debug)]
pub struct Losing {
    table: Table,
    heaps: RangeInclusive<u64>,
}

impl Losing {
    /// How they are known: computed or proved, never conjectured.
    pub fn basis(&self) -> Basis {
        self.table.basis()
    }

    /// The last heap that is looked at.
    pub(crate) fn last_heap(&self) -> u64 {
        self.table.last
    }

    pub(crate) fn up_to(&self, last: u64) -> Self {
        Self { table: self.table.clone(), heaps: 0..=last }
    }

    /// As `next`, but it can be interrupted in a long run of heaps that win.
    pub(crate) fn try_next(&mut self, meter: &mut Meter) -> Result<Option<u64>> {
        for heap in &mut self.heaps {
            meter.tick(READ_WORK)?;
            if self.table.value(heap) == 0 {
                return Ok(Some(heap));
            }
        }
        Ok(None)
    }
}

impl Iterator for Losing {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.heaps.find(|&heap| self.table.value(heap) == 0)
    }
}
