//! The moves of a heap below 2^64, one by one, for every kind of game.

use std::ops::ControlFlow;

use super::cuts::cuts;
use super::kind::{Closure, Flow, Kind};
use crate::base::budget::Meter;
use crate::base::divisors::divisors;
use crate::base::limits::heap::{HEAP_SIZE, POSITIONS};
use crate::base::player::Winner;
use crate::base::text::brief;
use crate::heap::options::GAME;
use crate::heap::rule;
use crate::heap::theorem::Theorem;
use crate::search::{Leaf, Moves, Part, Rules, Single, gather};
use crate::{Error, Int, Result};

const MOVE_WORK: u64 = 8;
/// Factoring a number of 40 bits. Larger ones cost more, but few are met.
const FACTOR_WORK: u64 = 5_000;

pub(crate) const GO_ON: Flow = Ok(ControlFlow::Continue(()));
pub(crate) const STOP: Flow = Ok(ControlFlow::Break(()));

/// Scratch space for listing moves. Keep one for a whole search.
pub(crate) struct Mover<'a> {
    kind: &'a Kind,
    misere: bool,
    rule: Option<rule::Mover>,
}

impl<'a> Mover<'a> {
    pub(crate) fn new(kind: &'a Kind, misere: bool) -> Self {
        Self { kind, misere, rule: None }
    }

    /// Visits each move, perhaps twice. Its parts ascend, have distinct sizes and hold no zeros.
    pub(crate) fn each(
        &mut self,
        heap: u64,
        meter: &mut Meter,
        visit: impl FnMut(&[Part]) -> Flow,
    ) -> Result<()> {
        match self.kind {
            _ if heap == 0 => Ok(()),
            Kind::Solved(Theorem::Divisor) => {
                meter.tick(FACTOR_WORK)?;
                let amounts = divisors(heap).into_iter().filter(|&amount| amount < heap);
                pairs(amounts.map(|amount| [0, heap - amount]), meter, visit)
            }
            Kind::Endless(_, rule) | Kind::Rule(rule) => {
                self.rule.get_or_insert_with(|| rule::Mover::new(rule)).moves(heap, meter, visit)
            }
            Kind::Closure(closure) => call(closure, heap, meter, visit),
            kind => {
                let fitting = cuts(kind).take_while(|cut| cut.least <= heap);
                pairs(fitting.flat_map(|cut| cut.moves(heap)), meter, visit)
            }
        }
    }
}

impl Rules for Mover<'_> {
    type Position = u64;

    fn moves(
        &mut self,
        &heap: &u64,
        moves: &mut Moves<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        self.each(heap, meter, |parts| {
            if moves.leaves.len() as u64 > 2 * POSITIONS.value() {
                return Err(Error::limit(POSITIONS, "too many positions can be reached", ""));
            }
            // Taking a whole heap leaves no copy of heap 0.
            let parts = if parts.is_empty() { &[Part { size: 0, count: 0 }] } else { parts };
            for (index, &Part { size: position, count: copies }) in parts.iter().enumerate() {
                moves.push_leaf(Leaf {
                    position,
                    gain: 0,
                    copies,
                    ends_move: index + 1 == parts.len(),
                })?;
            }
            GO_ON
        })?;
        Ok(None)
    }

    fn misere(&self) -> bool {
        self.misere
    }
}

impl Single for Mover<'_> {
    fn has_move(&mut self, heap: u64, meter: &mut Meter) -> Result<bool> {
        let mut found = false;
        self.each(heap, meter, |_| {
            found = true;
            STOP
        })?;
        Ok(found)
    }
}

fn pairs(
    moves: impl Iterator<Item = [u64; 2]>,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Part]) -> Flow,
) -> Result<()> {
    for [small, large] in moves {
        meter.tick(MOVE_WORK)?;
        let flow = pair(small, large, &mut visit);
        if flow?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Shows `visit` two heaps as parts. 0 stands for no heap.
#[inline]
pub(super) fn pair<T>(small: u64, large: u64, visit: impl FnOnce(&[Part]) -> T) -> T {
    let one = |size| Part { size, count: 1 };
    match (small, large) {
        (0, 0) => visit(&[]),
        (0, _) => visit(&[one(large)]),
        _ if small == large => visit(&[Part { size: large, count: 2 }]),
        _ => visit(&[one(small), one(large)]),
    }
}

fn call(
    closure: &Closure,
    heap: u64,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Part]) -> Flow,
) -> Result<()> {
    let (budget, mut parts) = (meter.budget().scratch(), Vec::new());
    meter.tick(4 * MOVE_WORK)?;
    closure.0(heap, &mut |sizes| {
        parts.clear();
        meter.tick(MOVE_WORK)?;
        for size in sizes {
            meter.tick(MOVE_WORK)?;
            if size >= heap {
                let problem = format!(
                    "a move from heap {heap} leaves a heap of {size}; every heap left must be smaller"
                );
                return Err(Error::invalid(GAME, problem));
            }
            budget.push("one move", &mut parts, Part { size, count: u64::from(size > 0) })?;
        }
        gather(&mut parts)?;
        visit(&parts)
    })
}

/// The heaps as a search takes them.
pub(crate) fn parts_of(heaps: &[Int]) -> Result<Vec<Part>> {
    let part = |heap| Ok(Part { size: narrow(heap)?, count: u64::from(*heap != 0) });
    let mut parts = heaps.iter().map(part).collect::<Result<_>>()?;
    gather(&mut parts).map(|()| parts)
}

/// A heap as the [`Mover`] takes it.
pub(crate) fn narrow(heap: &Int) -> Result<u64> {
    heap.to_u64().ok_or_else(|| {
        let problem = format!("the moves of heap {} cannot be worked out one by one", brief(heap));
        Error::limit(HEAP_SIZE, problem, "")
    })
}
