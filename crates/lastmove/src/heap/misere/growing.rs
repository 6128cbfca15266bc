//! A quotient that grows heap by heap, until its elements provably repeat.
//!
//! It notes the work of every heap. A question is judged by those notes, so no answer and no refusal
//! depends on what was asked before.

use std::sync::Arc;

use super::learn::add_heap;
use super::monoid::Monoid;
use super::moves::MoveLists;
use super::quotient::Quotient;
use super::verify::Verifier;
use crate::base::budget::{Budget, Meter};
use crate::base::control::MAX_WORK;
use crate::base::limits::{MEMORY, WORK};
use crate::base::text::grouped;
use crate::heap::moves::each::{GO_ON, Mover};
use crate::heap::moves::kind::Kind;
use crate::heap::period::least::{self, Period};
use crate::{Control, Error, Result};

pub(crate) const TASK: &str = "finding the misère quotient";
const HEAP_WORK: u64 = 500;
/// Keeping a move costs more than reading it, since the memory is new.
const MOVE_WORK: u64 = 100;

pub(crate) struct Growing {
    monoid: Arc<Monoid>,
    verifier: Verifier,
    moves: MoveLists,
    /// For each heap that is settled: the work so far, and the order.
    notes: Vec<(u64, usize)>,
    period: Option<Period>,
    /// Why the next heap failed, and after how much work.
    failure: Option<(Error, u64)>,
    /// Holds its memory.
    budget: Budget,
}

impl Growing {
    pub(crate) fn new(control: &Control) -> Self {
        let budget = control.budget();
        let monoid = Monoid::trivial(&budget);
        Self {
            verifier: Verifier::new(&monoid, &budget),
            monoid: monoid.into(),
            moves: MoveLists::default(),
            notes: Vec::new(),
            period: None,
            failure: None,
            budget,
        }
    }

    /// Settles the heaps up to `last`, or proves a period, and gives the work that this takes from
    /// the start. Gives `None` if that is more than `allowance`.
    pub(crate) fn reach(
        &mut self,
        kind: &Kind,
        last: u64,
        allowance: u64,
        (control, advice): (&Control, &'static str),
    ) -> Result<Option<u64>> {
        let mut running = None;
        while self.period.is_none() && self.notes.len() as u64 <= last {
            let work = self.notes.last().map_or(0, |note| note.0);
            match &self.failure {
                _ if work > allowance => return Ok(None),
                None => {
                    let (before, meter) = running.get_or_insert_with(|| {
                        let budget = control.clone().max_work(allowance - work).budget();
                        (work, budget.open_meter(TASK).advising(advice))
                    });
                    match self.add_next(kind, meter) {
                        Ok(()) => self.notes.push((*before + meter.done(), self.monoid.order())),
                        Err(error @ (Error::Interrupted | Error::External(_))) => {
                            *self = Self::new(control);
                            return Err(error);
                        }
                        Err(error) => self.failure = Some((error, *before + meter.done())),
                    }
                }
                Some((_, needed)) if allowance < *needed => return Ok(None),
                // The verifier stopped halfway, and cannot go on.
                Some((Error::Limit { limit: WORK, .. }, _)) => *self = Self::new(control),
                Some((error @ Error::Limit { limit: MEMORY, .. }, _)) => {
                    return Err(error.clone().advise(&self.progress(allowance)));
                }
                Some((error, _)) => return Err(error.clone()),
            }
        }
        let work = self.notes[last.min(self.notes.len() as u64 - 1) as usize].0;
        Ok((work <= allowance).then_some(work))
    }

    /// The refusal after [`reach`](Self::reach) has run out of `allowance`.
    pub(crate) fn unfinished(&self, allowance: u64, control: &Control) -> Error {
        let advice = format!("{}; {MAX_WORK} raises the limit", self.progress(allowance));
        Error::raised_limit(WORK, control.max_work, format!("{TASK} did not finish"), advice)
    }

    fn progress(&self, allowance: u64) -> String {
        let heap = self.notes.partition_point(|note| note.0 <= allowance).saturating_sub(1);
        let order = grouped(self.notes.get(heap).map_or(1, |note| note.1));
        format!("the last heap that it settled is {}, with order {order}", grouped(heap))
    }

    /// The quotient so far. It has its period only if the heaps up to `last` prove it.
    pub(crate) fn quotient(&self, last: u64) -> Quotient {
        let period = self.period.filter(|_| last >= self.notes.len() as u64 - 1);
        Quotient { monoid: self.monoid.clone(), period }
    }

    fn add_next(&mut self, kind: &Kind, meter: &mut Meter) -> Result<()> {
        let (heap, moves, budget) = (self.notes.len(), &mut self.moves, &self.budget);
        Mover::new(kind, true)
            .each(heap as u64, meter, |left| moves.push(left, budget).and(GO_ON))?;
        moves.end_heap(budget)?;
        meter.tick(HEAP_WORK + MOVE_WORK * moves.of(heap).len() as u64)?;
        add_heap(Arc::make_mut(&mut self.monoid), &mut self.verifier, moves, meter)?;
        // Looking for a period takes time linear in the heaps, so it is done ever more seldom.
        if heap.is_multiple_of(1 + heap.next_power_of_two() / 256) {
            self.period = self.proved_period(kind);
        }
        Ok(())
    }

    /// The periodicity theorem of Plambeck and Siegel, whose bound is that of Guy and Smith.
    fn proved_period(&self, kind: &Kind) -> Option<Period> {
        let (len, most_taken) = (self.monoid.heaps(), kind.largest_move()?);
        let element = |heap| self.monoid.times_heap(0, heap);
        let meter = &mut Control::new().budget().open_meter(TASK);
        let found = least::fit(len, len.div_ceil(2), element, meter).ok()??;
        (found.proof_length(most_taken) <= len as u64).then_some(found)
    }
}
