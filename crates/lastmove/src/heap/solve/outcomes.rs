//! Who wins, found without Grundy values: from a misère quotient, or from a sieve of lost heaps.

use std::sync::Arc;

use super::solver::{Solver, Stored};
use super::source::{Origin, Source};
use crate::base::budget::affordable;
use crate::base::limits::heap::PATTERN_TABLE;
use crate::heap::Method;
use crate::heap::misere::{self, Growing, Quotient};
use crate::heap::moves::kind::Kind;
use crate::heap::options::{MISERE, QUOTIENT};
use crate::heap::subtraction::LostHeaps;
use crate::{Error, Result};

const SIEVING: &str = "sieving the lost heaps";
/// The work after which a quotient that is asked for ends, unless the user set its last heap.
const QUOTIENT_BUDGET: u64 = 10_000_000_000;
/// A function that splits heaps mostly does so by this size.
const FIRST_SPLIT: u64 = 16;

impl Solver {
    /// A quotient that covers the heaps up to `last`, found within `allowance`.
    pub(super) fn quotient_to(&self, last: u64, allowance: u64) -> Result<Quotient> {
        let control = self.budget.control();
        let new = || Ok(Growing::new(control));
        self.kept.quotient.with(&self.budget, new, |growing| {
            let work = growing.reach(&self.setup.kind, last, allowance, (control, self.advice))?;
            let work = work.ok_or_else(|| growing.unfinished(allowance, control))?;
            self.pay(Stored::Quotient, misere::TASK, work.into())?;
            Ok(growing.quotient(last))
        })
    }

    /// A quotient that has a period or reaches the limit for a pattern, if one is soon found.
    pub(super) fn quotient_for_pattern(&self) -> Result<Option<Quotient>> {
        let allowance = (self.budget.control().max_work / 4).min(QUOTIENT_BUDGET / 3);
        affordable(self.quotient_to(self.setup.limit.unwrap_or(PATTERN_TABLE.value()), allowance))
    }

    /// The quotient of the heaps up to the limit. It starts afresh, since the one that is kept may
    /// already hold larger heaps.
    pub(crate) fn quotient(&self) -> Result<Quotient> {
        if !self.setup.misere {
            return Err(Error::invalid(QUOTIENT, format!("it goes only with {MISERE}")));
        }
        let (control, limit) = (self.budget.control(), self.setup.limit);
        let (all, mut growing) = (self.budget.work_left(), Growing::new(control));
        let allowance = if limit.is_some() { all } else { all.min(QUOTIENT_BUDGET) };
        let last = limit.unwrap_or(PATTERN_TABLE.value());
        match growing.reach(&self.setup.kind, last, allowance, (control, self.advice))? {
            None if allowance == all => Err(growing.unfinished(all, control)),
            _ => Ok(growing.quotient(last)),
        }
    }

    /// Whether even one heap up to `last` soon becomes a misère sum.
    pub(super) fn splits_in_misere(&self, last: u64) -> Result<bool> {
        let last = last.min(FIRST_SPLIT);
        match self.setup.kind.splits() {
            _ if !self.setup.misere => Ok(false),
            Some(splits) => Ok(splits),
            None => match self.tabulated(last, self.budget.control().max_work) {
                Err(error @ (Error::Interrupted | Error::External(_))) => Err(error),
                _ => self.with_table(|table| Ok(table.splits_by(last))),
            },
        }
    }

    /// Whether the sieve serves this game. It does not with a checkpoint, which holds a table, nor
    /// with small amounts, whose table soon proves a period.
    pub(super) fn has_sieve(&self) -> bool {
        let is_wide = match &self.setup.kind {
            Kind::Subtraction(amounts) => amounts.last() > Some(&4096),
            kind => matches!(kind, Kind::Endless(..)),
        };
        is_wide && self.setup.method == Method::Auto && self.setup.checkpoint.is_none()
    }

    /// Who wins each heap up to `last`, if that takes at most `allowance`.
    pub(super) fn sieved(&self, last: u64, allowance: u64) -> Result<Source> {
        // Listing all the primes would delay a refusal that the first ones already show.
        const FIRST_AMOUNTS: u64 = 10_000_000;
        let (len, budget) = (LostHeaps::len_for(last), &self.budget.scratch());
        let check =
            |work| self.budget.control().clone().max_work(allowance).budget().meter(SIEVING, work);
        let amounts = self.setup.kind.amounts().expect("only subtraction games have a sieve");
        let amounts_below = |end: u64| amounts.up_to(end - 1, budget);
        let new = || Ok(Default::default());
        self.kept.sieve.with(budget, new, |(lost, costs)| {
            if !costs.contains_key(&len) {
                check(LostHeaps::work(&amounts_below(len.min(FIRST_AMOUNTS))?, len))?;
                costs.insert(len, LostHeaps::work(&amounts_below(len)?, len));
            }
            check(costs[&len])?;
            self.pay(Stored::Sieve, SIEVING, costs[&len])?;
            if lost.len() < len {
                let meter = &mut budget.prepaid_meter(SIEVING).advising(self.advice);
                let amounts = amounts_below(len)?;
                Arc::make_mut(lost).extend(len, &amounts, self.setup.misere, budget, meter)?;
            }
            Ok(self.source(Origin::Sieve(lost.clone())))
        })
    }
}
