//! The table that clones of a game share.
//!
//! It grows by one fixed schedule and notes the work of every step. A question is judged by those
//! notes whether its steps were taken now or earlier, so no answer and no refusal depends on what
//! was asked before.

use std::sync::Arc;

use super::builder::Setup;
use super::engine::{Engine, TASK};
use super::forecast::{self, Mark};
use super::proof::Proof;
use super::source::Origin;
use super::values::{Lane, Values, with_values};
use super::{Heap, Method, Pattern, octal};
use crate::base::budget::Meter;
use crate::base::limits;
use crate::base::limits::heap::{HEAP_SIZE, PATTERN_TABLE};
use crate::base::text::grouped;
use crate::{Control, Error, Result};

/// The work after which the table ends by default, if no proof can come of it.
const CONJECTURE_BUDGET: u64 = 4_000_000_000;

pub(super) struct Growth {
    engine: Engine,
    marks: Vec<Mark>,
    work: u64,
    /// Why the table cannot grow any further.
    stop: Option<Error>,
    /// Where the table for a pattern ends, once it has got there.
    pattern_len: Option<u64>,
    /// The length at which a proof is next tried. `None` if none is sought any more.
    next_check: Option<u64>,
    proof: Option<Arc<Proof>>,
    /// A copy that answers read without the lock, if the engine cannot share its own.
    shared: Arc<Values>,
    sound: bool,
    /// The patterns found so far: in the Grundy values, and in who wins.
    pub(super) patterns: [Option<Pattern>; 2],
    /// The work of searches that a table might have spared.
    pub(super) search_work: u64,
}

impl Growth {
    pub(super) fn new(setup: &Setup, control: &Control) -> Result<Self> {
        Ok(Self {
            engine: Engine::new(setup, control)?,
            marks: Vec::new(),
            work: 0,
            stop: None,
            pattern_len: None,
            next_check: seeks_proof(setup).then_some(0),
            proof: None,
            shared: Arc::default(),
            sound: true,
            patterns: [None, None],
            search_work: 0,
        })
    }

    pub(super) fn is_sound(&self) -> bool {
        self.sound
    }

    pub(super) fn len(&self) -> u64 {
        self.engine.values().len() as u64
    }

    pub(super) fn splits_by(&self, heap: u64) -> bool {
        self.engine.splits_by(heap)
    }

    /// A table or a proved period that covers the heaps up to `heap`. It is refused once it is
    /// clear that the table takes more work than `budget`, unless a proof may still come.
    pub(super) fn cover(&mut self, game: &Heap, heap: u64, budget: u64) -> Result<Origin> {
        self.reach(game, heap, budget)?;
        if let Some(proof) = self.proof.as_ref().filter(|proof| proof.table_len <= heap) {
            return Ok(Origin::Period(proof.clone()));
        }
        if let Some(values) = self.engine.shared() {
            return Ok(Origin::Table(values));
        }
        if self.shared.len() as u64 <= heap {
            self.shared = Arc::new(self.copy(game, self.len()));
        }
        Ok(Origin::Table(self.shared.clone()))
    }

    fn reach(&mut self, game: &Heap, heap: u64, budget: u64) -> Result<()> {
        let mut judged = 0;
        while self.proof.is_none() {
            let hope_ends = if seeks_proof(&game.setup) { self.pattern_len } else { Some(0) };
            if let Some(end) = hope_ends.filter(|&end| end <= heap) {
                if heap > budget {
                    return Err(too_long(game, heap, None));
                }
                game.control.check_memory("the table", heap.into())?;
                judged = judged.max(forecast::first_telling(&self.marks, budget));
                while let Some(mark) = self.marks.get(judged).filter(|mark| mark.len <= heap) {
                    judged += 1;
                    let expected = forecast::beyond(&self.marks[..judged], heap, budget);
                    if mark.len >= end && expected.is_some() {
                        return Err(too_long(game, heap, expected));
                    }
                }
            }
            if self.len() > heap {
                break;
            }
            self.step(game, heap.saturating_add(1))?;
        }
        Ok(())
    }

    /// Grows the table until a period is proved or the table for a pattern ends.
    pub(super) fn seek_proof(&mut self, game: &Heap) -> Result<Option<Arc<Proof>>> {
        if let (Some(limit), false) = (game.setup.limit, seeks_proof(&game.setup)) {
            self.reach(game, limit, game.control.max_work)?;
        }
        while self.proof.is_none() && self.pattern_len.is_none() {
            self.step(game, u64::MAX)?;
        }
        Ok(self.proof.clone())
    }

    /// The table for a pattern, after [`seek_proof`](Self::seek_proof) has found no proof.
    pub(super) fn pattern_table(&self, game: &Heap) -> Values {
        self.copy(game, self.pattern_len.unwrap_or(0))
    }

    /// The first `len` values, with 0 for a heap that loses.
    fn copy(&self, game: &Heap, len: u64) -> Values {
        let mut copy = self.engine.values().clone();
        let losing = self.engine.losing_value(&game.setup);
        with_values!(&mut copy, items => {
            items.truncate(len as usize);
            if losing != 0 {
                items.iter_mut().for_each(|it| *it = (it.widen() != losing).into());
            }
        });
        copy
    }

    /// Takes the next step of the schedule, or as much of it as `needed` heaps take.
    fn step(&mut self, game: &Heap, needed: u64) -> Result<()> {
        if let Some(error) = &self.stop {
            return Err(error.clone());
        }
        let mut meter = game.control.open_meter(TASK);
        let stepped = meter.tick(self.work).and_then(|()| self.advance(game, needed, &mut meter));
        self.work = meter.done();
        match stepped {
            Ok(()) => {}
            Err(error @ (Error::Interrupted | Error::External(_))) => {
                self.sound = false;
                return Err(error);
            }
            // It only counts for a question that needs a later heap: the next step reports it.
            Err(error) => {
                if matches!(error, Error::Limit { .. }) && game.setup.limit.is_none() {
                    self.pattern_len = self.pattern_len.or(Some(self.len()));
                }
                self.stop = Some(error);
            }
        }
        Ok(())
    }

    fn advance(&mut self, game: &Heap, needed: u64, meter: &mut Meter) -> Result<()> {
        let (setup, control) = (&*game.setup, &game.control);
        let pattern_end = setup.limit.unwrap_or(PATTERN_TABLE.value()) + 1;
        let mut len = forecast::next_len(self.marks.last().map_or(0, |mark| mark.len));
        if self.pattern_len.is_none() {
            len = len.min(pattern_end);
        }
        if needed < len && self.engine.stops_anywhere() {
            return self.engine.extend(needed, setup, control, meter);
        }
        self.engine.extend(len, setup, control, meter)?;
        let budget = match setup.limit {
            Some(_) => u64::MAX,
            None if seeks_proof(setup) => octal::Table::PATTERN_BUDGET,
            None => CONJECTURE_BUDGET,
        };
        let ends = self.pattern_len.is_none() && (len == pattern_end || meter.done() >= budget);
        if self.next_check.is_some_and(|next| len >= next || ends) {
            self.proof = self.prove(game, meter)?.map(Arc::new);
            self.next_check = (!ends).then_some(len + len / 4);
        }
        if ends {
            self.pattern_len = Some(len);
        }
        self.marks.push(Mark { len, work: meter.done() });
        Ok(())
    }

    fn prove(&self, game: &Heap, meter: &mut Meter) -> Result<Option<Proof>> {
        let Some(period) = self.engine.proved_period(&game.setup.kind, meter)? else {
            return Ok(None);
        };
        let values = self.engine.values();
        let proof = Proof::new(period, self.len(), |heap| values.get(heap), &game.control)?;
        match self.engine.losing_value(&game.setup) {
            0 => Ok(Some(proof)),
            losing => proof.of_outcomes(losing.into(), &game.control).map(Some),
        }
    }
}

/// Whether this game's table can prove a period, and is allowed to.
pub(super) fn seeks_proof(setup: &Setup) -> bool {
    setup.method != Method::Table
        && setup.kind.most_taken().is_some()
        && !(setup.misere && setup.kind.splits() == Some(true))
}

fn too_long(game: &Heap, heap: u64, expected: Option<u128>) -> Error {
    if heap == u64::MAX {
        return Error::limit(HEAP_SIZE, "no table or search reaches so large a heap", "");
    }
    let problem = match expected {
        Some(work) => {
            format!("a table up to heap {} takes about {} operations", grouped(heap), grouped(work))
        }
        None => "a table cannot reach so large a heap".to_owned(),
    };
    let advice = if expected.is_some() { "--max-work raises it" } else { "" };
    Error::raised_limit(limits::WORK, game.control.max_work, problem, advice)
}
