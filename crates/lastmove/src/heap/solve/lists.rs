//! Answers about all heaps up to some size.

use std::ops::{Range, RangeInclusive};

use super::ladder::TABLE_SHARE;
use super::solver::Solver;
use super::source::{Origin, Source};
use crate::base::budget::{Meter, affordable};
use crate::base::limits::heap::HEAP_SIZE;
use crate::base::option::Opt;
use crate::base::text::brief;
use crate::heap::moves::kind::Kind;
use crate::heap::options::{FROM, LOSING, OF, PATTERN, TABLE};
use crate::heap::{Basis, Method, PatternOf};
use crate::{Error, Int, Result};

/// Reading one value out. A table from a theorem or a period costs no more than this.
const READ_WORK: u64 = 8;
/// A misère search settles heaps up to about this size, so a quotient need not try for long.
const SEARCHED_HEAP: u64 = 48;

/// The heaps of a list, and what is listed of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) first: u64,
    pub(crate) last: u64,
    pub(crate) of: PatternOf,
}

impl Extent {
    #[inline]
    pub(super) fn shown(self, value: u64) -> u64 {
        if self.of == PatternOf::Outcome { value.min(1) } else { value }
    }
}

impl Solver {
    pub(crate) fn table(&self, last: &Int) -> Result<Table> {
        self.table_of(self.extent(TABLE, &(0.into()..=last.clone()), PatternOf::Grundy)?)
    }

    pub(crate) fn table_of(&self, extent: Extent) -> Result<Table> {
        Ok(Table { source: self.covering(extent.last, extent.of)?, extent })
    }

    pub(crate) fn losing(&self, last: &Int) -> Result<Losing> {
        let extent = self.extent(LOSING, &(0.into()..=last.clone()), PatternOf::Outcome)?;
        self.table_of(extent).map(Table::losing)
    }

    /// Checks the heaps of a list, and pays for reading them.
    pub(crate) fn extent(
        &self,
        argument: Opt,
        heaps: &RangeInclusive<Int>,
        of: PatternOf,
    ) -> Result<Extent> {
        let (first, last) = (heaps.start(), heaps.end());
        if self.setup.misere && of == PatternOf::Grundy {
            let problem =
                format!("misère play has no Grundy values; {} shows who wins", OF.with("outcome"));
            return Err(Error::invalid(TABLE, problem));
        } else if *last < 0 {
            let problem = format!("the last heap is 0 or more, not {}", brief(last));
            return Err(Error::invalid(argument, problem));
        } else if *first < 0 || first > last {
            let problem =
                format!("the first heap is from 0 to {}, not {}", brief(last), brief(first));
            return Err(Error::invalid(FROM, problem));
        }
        let ends = first.to_u64().zip(last.to_u64().filter(|&last| last < u64::MAX));
        let (first, last) = ends.ok_or_else(|| {
            let problem = format!("{argument}: no list can go up to heap {}", brief(last));
            Error::limit(HEAP_SIZE, problem, format!("{PATTERN} describes all heaps at once"))
        })?;
        self.budget.meter("listing the heaps", u128::from(last - first) * u128::from(READ_WORK))?;
        Ok(Extent { first, last, of })
    }

    /// The Grundy values of all heaps up to `last`, or at least who wins them.
    pub(super) fn covering(&self, last: u64, of: PatternOf) -> Result<Source> {
        let table = || self.tabulated(last, self.budget.control().max_work);
        self.without_table(last, of)?.map_or_else(table, Ok)
    }

    /// The same, if something quicker than the table gives them.
    pub(super) fn without_table(&self, last: u64, of: PatternOf) -> Result<Option<Source>> {
        let all = self.budget.control().max_work;
        match self.setup.method {
            _ if self.theorem().is_some() => Ok(self.theorem()),
            Method::Formula => self.proved_period(true).map(Some),
            Method::Table => Ok(None),
            Method::Auto if self.splits_in_misere(last)? => {
                let share =
                    all / if last <= SEARCHED_HEAP { 30 * TABLE_SHARE } else { TABLE_SHARE };
                let quotient = affordable(self.quotient_to(last, share))?;
                Ok(quotient.map(|quotient| self.source(Origin::Quotient(quotient))))
            }
            Method::Auto if of == PatternOf::Grundy || !self.has_sieve() => Ok(None),
            // The table of an endless set costs more than its sieve, and proves no period.
            Method::Auto if matches!(self.setup.kind, Kind::Endless(..)) => {
                self.sieved(last, all).map(Some)
            }
            Method::Auto => affordable(self.sieved(last, all / TABLE_SHARE)),
        }
    }
}

/// The Grundy values of a range of heaps, or 1 where the first player wins and 0 elsewhere. Clones
/// share them.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) source: Source,
    pub(crate) extent: Extent,
}

impl Table {
    /// The last heap.
    pub fn last(&self) -> u64 {
        self.extent.last
    }

    /// The value of `heap`, or `None` if it is not in the table.
    pub fn get(&self, heap: u64) -> Option<u64> {
        (self.extent.first..=self.last()).contains(&heap).then(|| self.value(heap))
    }

    /// The values, from that of the first heap. The iterator does not borrow the table.
    pub fn iter(&self) -> impl Iterator<Item = u64> + Clone + Send + Sync + use<> {
        let table = self.clone();
        (self.extent.first..self.last() + 1).map(move |heap| table.value(heap))
    }

    pub(crate) fn losing(self) -> Losing {
        Losing { heaps: self.extent.first..self.last() + 1, table: self }
    }

    /// How the values are known: computed or proved, never conjectured.
    pub fn basis(&self) -> Basis {
        self.source.basis()
    }

    #[inline]
    fn value(&self, heap: u64) -> u64 {
        self.extent.shown(self.source.small(heap).expect("the source covers the table"))
    }
}

/// The heaps up to some size that the first player loses, ascending.
#[derive(Clone, Debug)]
pub struct Losing {
    pub(crate) table: Table,
    heaps: Range<u64>,
}

impl Losing {
    /// How they are known: computed or proved, never conjectured.
    pub fn basis(&self) -> Basis {
        self.table.basis()
    }

    /// The last heap that is looked at.
    pub(crate) fn last_heap(&self) -> u64 {
        self.table.last()
    }

    pub(crate) fn up_to(&self, last: u64) -> Self {
        Self { table: self.table.clone(), heaps: 0..last + 1 }
    }

    /// As `next`, but it can be interrupted in a long run of heaps that win.
    pub(crate) fn try_next(&mut self, meter: &mut Meter) -> Result<Option<u64>> {
        self.skip_won();
        for heap in &mut self.heaps {
            meter.tick(READ_WORK)?;
            if self.table.value(heap) == 0 {
                return Ok(Some(heap));
            }
        }
        Ok(None)
    }

    fn skip_won(&mut self) {
        if let Origin::Sieve(lost) = &self.table.source.origin {
            self.heaps.start = lost.first_from(self.heaps.start);
        }
    }
}

impl Iterator for Losing {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.skip_won();
        self.heaps.find(|&heap| self.table.value(heap) == 0)
    }
}
