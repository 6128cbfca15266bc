//! A table that grows as questions need it.
//!
//! It grows by one fixed schedule and notes the work of every step. A question is judged by those
//! notes whether its steps were taken now or earlier, so no answer and no refusal depends on what
//! was asked before.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::filler::{Filler, TASK};
use super::forecast::{self, Mark};
use super::values::{Lane, Values, with_values};
use crate::base::budget::Meter;
use crate::base::control::MAX_WORK;
use crate::base::limits;
use crate::base::limits::heap::{HEAP_SIZE, PATTERN_TABLE};
use crate::base::text::grouped;
use crate::heap::period::proof::Proof;
use crate::heap::setup::Setup;
use crate::heap::{Pattern, octal};
use crate::{Control, Error, Result};

/// The work after which the table ends by default, if no proof can come of it.
const CONJECTURE_BUDGET: u64 = 4_000_000_000;

/// Half a second. A longer step is taken in pieces, between which the table is saved and shown.
const PIECE_WORK: u64 = 500_000_000;

/// The values of all heaps up to some size.
pub(crate) enum Covered {
    Table(Arc<Values>),
    Period(Arc<Proof>),
}

pub(crate) struct Growth {
    setup: Arc<Setup>,
    /// The control and the advice of the question in hand.
    pub(crate) control: Control,
    pub(crate) advice: &'static str,
    filler: Filler,
    marks: Vec<Mark>,
    work: u64,
    /// The heaps that make one piece of work.
    pace: u64,
    checkpoint: Option<Checkpoint>,
    /// How many marks are of heaps that the checkpoint gave, and so tell nothing of the work.
    resumed: usize,
    /// Why the table cannot grow any further.
    stop: Option<Error>,
    /// Where the table for a pattern ends, once it has got there.
    pattern_len: Option<u64>,
    /// The length at which a proof is next tried. `None` if none is sought any more.
    next_check: Option<u64>,
    proof: Option<Arc<Proof>>,
    /// A copy that answers read without the lock, if the filler cannot share its own.
    shared: Arc<Values>,
    /// The patterns found so far: in the Grundy values, and in who wins.
    pub(crate) patterns: [Option<Pattern>; 2],
    /// The work of searches that a table might have spared.
    pub(crate) search_work: u64,
}

impl Growth {
    pub(crate) fn new(setup: &Arc<Setup>, control: &Control) -> Result<Self> {
        let checkpoint =
            setup.checkpoint.as_ref().map(|it| Checkpoint::open(it, &control.budget()));
        Ok(Self {
            setup: setup.clone(),
            control: control.clone(),
            advice: "",
            filler: Filler::new(setup, &control.budget())?,
            marks: Vec::new(),
            work: 0,
            pace: u64::MAX,
            checkpoint: checkpoint.transpose()?,
            resumed: 0,
            stop: None,
            pattern_len: None,
            next_check: setup.seeks_proof().then_some(0),
            proof: None,
            shared: Arc::default(),
            patterns: [None, None],
            search_work: 0,
        })
    }

    /// The work that the heaps below `heap` took, to within a step.
    pub(crate) fn work_for(&self, heap: u64) -> u64 {
        let steps = self.marks.partition_point(|mark| mark.len <= heap);
        self.marks[..steps].last().map_or(0, |mark| mark.work)
    }

    pub(crate) fn len(&self) -> u64 {
        self.filler.values().len() as u64
    }

    pub(crate) fn splits_by(&self, heap: u64) -> bool {
        self.filler.splits_by(heap)
    }

    /// A table or a proved period that covers the heaps up to `heap`. It is refused once it is
    /// clear that the table takes more work than `allowance`, unless a proof may still come.
    pub(crate) fn cover(&mut self, heap: u64, allowance: u64) -> Result<Covered> {
        self.saving(|table| table.reach(heap, allowance, u64::MAX))?;
        if let Some(proof) = self.proof.as_ref().filter(|proof| proof.table_len <= heap) {
            return Ok(Covered::Period(proof.clone()));
        }
        if let Some(values) = self.filler.shared() {
            return Ok(Covered::Table(values));
        }
        if self.shared.len() as u64 <= heap {
            self.shared = Arc::new(self.copy(self.len()));
        }
        Ok(Covered::Table(self.shared.clone()))
    }

    /// Does a piece of the work of [`cover`](Self::cover), and says whether none is left.
    pub(crate) fn approach(&mut self, heap: u64) -> Result<bool> {
        let reached =
            self.reach(heap, self.control.max_work, self.work.saturating_add(PIECE_WORK / 2));
        if reached.is_err() { self.saving(|_| reached) } else { reached }
    }

    /// The values from `heap` on that are known by now, with 0 for a heap that loses.
    pub(crate) fn known_from(&self, heap: u64) -> impl Iterator<Item = u64> {
        let (values, losing) = (self.filler.values(), self.filler.losing_value(&self.setup));
        let shown =
            move |value: u32| if losing == 0 { value.into() } else { (value != losing).into() };
        (heap..self.len()).map(move |heap| shown(values.get(heap as usize)))
    }

    /// Saves what `work` adds to the table, also if it fails.
    fn saving<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = work(self);
        self.checkpoint.as_mut().map_or(Ok(()), |it| it.save(self.filler.values())).and(result)
    }

    /// Says whether it got there before the work came to `pause`.
    fn reach(&mut self, heap: u64, allowance: u64, pause: u64) -> Result<bool> {
        let mut judged = 0;
        while self.proof.is_none() {
            // Once no proof can come, a table that is too long is refused from its forecast.
            let proof_ends = if self.setup.seeks_proof() { self.pattern_len } else { Some(0) };
            if let Some(end) = proof_ends.filter(|&end| end <= heap) {
                if heap > allowance {
                    return Err(too_long(&self.control, heap, None));
                }
                self.control.budget().check_memory("the table", heap.into())?;
                let marks = &self.marks[self.resumed..];
                judged = judged.max(forecast::first_telling(marks, allowance));
                while let Some(mark) = marks.get(judged).filter(|mark| mark.len <= heap) {
                    judged += 1;
                    let expected = forecast::beyond(&marks[..judged], heap, allowance);
                    if mark.len >= end && expected.is_some() {
                        return Err(too_long(&self.control, heap, expected));
                    }
                }
            }
            if self.len() > heap {
                break;
            } else if self.work > pause {
                return Ok(false);
            }
            self.step(heap.saturating_add(1))?;
        }
        Ok(true)
    }

    /// Grows the table until a period is proved or the table for a pattern ends.
    pub(crate) fn seek_proof(&mut self) -> Result<Option<Arc<Proof>>> {
        self.saving(|table| {
            if let (Some(limit), false) = (table.setup.limit, table.setup.seeks_proof()) {
                table.reach(limit, table.control.max_work, u64::MAX)?;
            }
            while table.proof.is_none() && table.pattern_len.is_none() {
                table.step(u64::MAX)?;
            }
            Ok(table.proof.clone())
        })
    }

    /// The table for a pattern, after [`seek_proof`](Self::seek_proof) has found no proof.
    pub(crate) fn pattern_table(&self) -> Values {
        self.copy(self.pattern_len.unwrap_or(0))
    }

    /// The first `len` values, with 0 for a heap that loses.
    fn copy(&self, len: u64) -> Values {
        let mut copy = self.filler.values().clone();
        let losing = self.filler.losing_value(&self.setup);
        with_values!(&mut copy, items => {
            items.truncate(len as usize);
            if losing != 0 {
                items.iter_mut().for_each(|it| *it = (it.widen() != losing).into());
            }
        });
        copy
    }

    /// Takes the next step of the schedule, or a piece of it, or as much as `needed` heaps take.
    fn step(&mut self, needed: u64) -> Result<()> {
        if let Some(error) = &self.stop {
            return Err(error.clone());
        }
        let mut meter = self.control.budget().open_meter(TASK).advising(self.advice);
        let stepped = meter.tick(self.work).and_then(|()| self.advance(needed, &mut meter));
        self.work = meter.done();
        match stepped {
            Ok(()) => {}
            // The heaps that were finished stay, and the next step goes on from them.
            Err(error @ (Error::Interrupted | Error::External(_))) => return Err(error),
            // The error matters only to a question that needs a later heap, whose next step fails.
            Err(error) => {
                if matches!(error, Error::Limit { .. }) && self.setup.limit.is_none() {
                    self.pattern_len = self.pattern_len.or(Some(self.len()));
                }
                self.stop = Some(error);
            }
        }
        let due = self.checkpoint.as_mut().filter(|checkpoint| checkpoint.is_due());
        due.map_or(Ok(()), |checkpoint| checkpoint.save(self.filler.values()))
    }

    fn advance(&mut self, needed: u64, meter: &mut Meter) -> Result<()> {
        let setup = &*self.setup.clone();
        let pattern_end = setup.limit.unwrap_or(PATTERN_TABLE.value()) + 1;
        let mut len = forecast::next_len(self.marks.last().map_or(0, |mark| mark.len));
        if self.pattern_len.is_none() {
            len = len.min(pattern_end);
        }
        if self.resume(len, meter)? {
            // The cost of a heap is not known yet, so the first piece is short.
            (self.resumed, self.pace) = (self.marks.len(), 1);
        } else {
            self.fill_piece(
                if self.filler.stops_anywhere() { len.min(needed) } else { len },
                meter,
            )?;
        }
        if self.len() < len {
            return Ok(());
        }
        let allowance = match setup.limit {
            Some(_) => u64::MAX,
            None if setup.seeks_proof() => octal::Table::PATTERN_BUDGET,
            None => CONJECTURE_BUDGET,
        };
        let ends = self.pattern_len.is_none() && (len == pattern_end || meter.done() >= allowance);
        if self.next_check.is_some_and(|next| len >= next || ends) {
            self.proof = self.prove(meter)?.map(Arc::new);
            self.next_check = (!ends).then_some(len + len / 4);
        }
        if ends {
            self.pattern_len = Some(len);
        }
        self.marks.push(Mark { len, work: meter.done() });
        Ok(())
    }

    /// Takes heaps from the checkpoint, and says whether it had all those below `len`.
    fn resume(&mut self, len: u64, meter: &Meter) -> Result<bool> {
        let missing = self.len()..len;
        let Some(checkpoint) = &mut self.checkpoint else { return Ok(false) };
        let mut taken = false;
        for _ in missing {
            let Some(value) = checkpoint.next_value() else { return Ok(false) };
            self.filler.adopt(value, meter.budget())?;
            taken = true;
        }
        Ok(taken)
    }

    fn fill_piece(&mut self, len: u64, meter: &mut Meter) -> Result<()> {
        let (start, before) = (self.len(), meter.done());
        let end = len.min(start.saturating_add(self.pace.max(self.filler.least_piece())));
        self.filler.extend(end, &self.setup, meter)?;
        self.pace =
            end.saturating_sub(start).saturating_mul(PIECE_WORK) / (meter.done() - before).max(1);
        Ok(())
    }

    fn prove(&self, meter: &mut Meter) -> Result<Option<Proof>> {
        let Some(period) = self.filler.proved_period(&self.setup.kind, meter)? else {
            return Ok(None);
        };
        let values = self.filler.values();
        let proof = Proof::new(period, self.len(), |heap| values.get(heap), meter.budget())?;
        match self.filler.losing_value(&self.setup) {
            0 => Ok(Some(proof)),
            losing => proof.of_outcomes(losing.into(), meter.budget()).map(Some),
        }
    }
}

fn too_long(control: &Control, heap: u64, expected: Option<u128>) -> Error {
    if heap == u64::MAX {
        return Error::limit(HEAP_SIZE, "no table or search reaches so large a heap", "");
    }
    let problem = match expected {
        Some(work) => {
            format!("a table up to heap {} takes about {} operations", grouped(heap), grouped(work))
        }
        None => "a table cannot reach so large a heap".to_owned(),
    };
    let advice = if expected.is_some() { format!("{MAX_WORK} raises it") } else { String::new() };
    Error::raised_limit(limits::WORK, control.max_work, problem, advice)
}
