//! A game together with the budget of one question.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::kept::Kept;
use super::source::{Origin, Source};
use crate::base::budget::Budget;
use crate::heap::PatternOf;
use crate::heap::moves::kind::Kind;
use crate::heap::moves::legal::Legal;
use crate::heap::options::at_least;
use crate::heap::setup::{Method, Setup};
use crate::heap::table::filler::TASK;
use crate::heap::table::growth::{Covered, Growth};
use crate::{Int, Result};

#[derive(Clone)]
pub(crate) struct Solver {
    pub(crate) setup: Arc<Setup>,
    pub(crate) budget: Budget,
    /// What would answer quickly, to be shown if the work takes long.
    pub(super) advice: &'static str,
    pub(super) kept: Arc<Kept>,
    paid: Arc<[AtomicU64; 3]>,
}

/// What a game keeps. A question pays for each once, whether it was worked out now or earlier.
#[derive(Clone, Copy)]
pub(super) enum Stored {
    Table,
    Quotient,
    Sieve,
}

impl Solver {
    pub(crate) fn new(setup: Arc<Setup>, kept: Arc<Kept>, budget: Budget) -> Self {
        Self { setup, budget, advice: "", kept, paid: Arc::default() }
    }

    /// The same game under [`Method::Auto`], for what is shown beside an answer.
    pub(crate) fn by_any_method(&self) -> Self {
        if self.setup.method == Method::Auto {
            return self.clone();
        }
        let setup = Setup { method: Method::Auto, ..Setup::clone(&self.setup) };
        Self::new(setup.into(), Arc::default(), self.budget.clone())
    }

    /// The same game with a table of its own, for a detail that must end within `work`.
    pub(crate) fn attempt(&self, work: u64) -> Self {
        Self::new(self.setup.clone(), Arc::default(), self.budget.attempt(work))
    }

    /// Refuses a heap that the game does not have.
    pub(crate) fn check(&self, heaps: &[Int]) -> Result<()> {
        let (option, least) = (self.setup.operand(), u8::from(self.setup.from_one));
        heaps.iter().try_for_each(|heap| at_least(option, heap, least))
    }

    pub(crate) fn legal(&self) -> Legal<'_> {
        Legal { kind: &self.setup.kind, budget: &self.budget }
    }

    pub(crate) fn with_table<T>(&self, work: impl FnOnce(&mut Growth) -> Result<T>) -> Result<T> {
        let control = self.budget.control();
        let new = || Growth::new(&self.setup, control);
        self.kept.table.with(&self.budget, new, |table| {
            (table.control, table.advice) = (control.clone(), self.advice);
            work(table)
        })
    }

    /// Brings what the question has paid for `stored` up to `work`, or refuses.
    pub(super) fn pay(&self, stored: Stored, task: &'static str, work: u128) -> Result<()> {
        let paid = &self.paid[stored as usize];
        self.budget.meter(task, work.saturating_sub(paid.load(Relaxed).into()))?;
        paid.fetch_max(work as u64, Relaxed);
        Ok(())
    }

    /// The values of all heaps up to `heap`, from a table of at most `allowance` operations.
    pub(crate) fn tabulated(&self, heap: u64, allowance: u64) -> Result<Source> {
        let (covered, work) =
            self.with_table(|table| Ok((table.cover(heap, allowance)?, table.work_for(heap))))?;
        self.pay(Stored::Table, TASK, work.into())?;
        Ok(self.source(match covered {
            Covered::Period(proof) => Origin::Period(proof),
            Covered::Table(values) => Origin::Table(values),
        }))
    }

    /// The theorem for single heaps, if there is one and the method allows it.
    pub(crate) fn theorem(&self) -> Option<Source> {
        match self.setup.kind {
            _ if self.setup.method == Method::Table => None,
            Kind::Solved(theorem) if !self.setup.misere => Some(Origin::Theorem(theorem)),
            Kind::Solved(theorem) if theorem.knows_misere() => Some(Origin::MisereTheorem(theorem)),
            _ => None,
        }
        .map(|origin| self.source(origin))
    }

    pub(crate) fn source(&self, origin: Origin) -> Source {
        let is_outcome = self.setup.misere || matches!(origin, Origin::Sieve(_));
        Source { origin, of: if is_outcome { PatternOf::Outcome } else { PatternOf::Grundy } }
    }
}
