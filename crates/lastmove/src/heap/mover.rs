//! The moves of a heap below 2^64, one by one, for every kind of game.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::divisors::divisors;
use super::kind::Kind;
use super::rule::{self, Part};
use super::theorem::Theorem;
use crate::base::budget::Meter;
use crate::base::limits::heap::HEAP_SIZE;
use crate::base::text::brief;
use crate::{Control, Error, Int, Result};

/// Whether to go on to the next move.
pub(super) type Flow = Result<ControlFlow<()>>;
pub(super) const GO_ON: Flow = Ok(ControlFlow::Continue(()));
pub(super) const STOP: Flow = Ok(ControlFlow::Break(()));

const MOVE_WORK: u64 = 8;
/// Factoring a number of 40 bits. Larger ones cost more, but few are met.
const FACTOR_WORK: u64 = 5_000;

type Visit<'a> = dyn FnMut(&mut dyn Iterator<Item = u64>) -> Flow + 'a;
type EachMove = dyn Fn(u64, &mut Visit<'_>) -> Result<()> + Send + Sync;

/// A caller's function from a heap to its moves.
#[derive(Clone)]
pub(super) struct Closure(Arc<EachMove>);

impl Closure {
    pub(super) fn new<M>(moves: impl Fn(u64) -> Result<M> + Send + Sync + 'static) -> Self
    where
        M: IntoIterator<Item: IntoIterator<Item = u64>>,
    {
        Self(Arc::new(move |heap, visit| {
            for to in moves(heap)? {
                if visit(&mut to.into_iter())?.is_break() {
                    break;
                }
            }
            Ok(())
        }))
    }
}

impl fmt::Debug for Closure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Closure").finish_non_exhaustive()
    }
}

/// Scratch space for listing moves. Keep one for a whole search.
pub(super) struct Mover<'a> {
    kind: &'a Kind,
    control: &'a Control,
    rule: Option<rule::Mover>,
}

impl<'a> Mover<'a> {
    pub(super) fn new(kind: &'a Kind, control: &'a Control) -> Self {
        Self { kind, control, rule: None }
    }

    /// Visits each move, perhaps twice. Its parts ascend, have distinct sizes and hold no zeros.
    pub(super) fn each(
        &mut self,
        heap: u64,
        meter: &mut Meter,
        visit: impl FnMut(&[Part]) -> Flow,
    ) -> Result<()> {
        if heap == 0 {
            return Ok(());
        }
        let less = |amount: u64| [0, heap - amount];
        match self.kind {
            Kind::Solved(Theorem::Nim) => pairs((1..=heap).map(less), meter, visit),
            Kind::Solved(Theorem::Lasker) => {
                let splits = (1..=heap / 2).map(|part| [part, heap - part]);
                pairs((1..=heap).map(less).chain(splits), meter, visit)
            }
            Kind::Solved(Theorem::Divisor) => {
                meter.tick(FACTOR_WORK)?;
                pairs(divisors(heap).into_iter().filter(|&d| d < heap).map(less), meter, visit)
            }
            &Kind::Solved(Theorem::Interval { least, most }) => {
                pairs((least..=most.min(heap)).map(less), meter, visit)
            }
            Kind::Subtraction(amounts) => {
                let fitting = amounts.iter().copied().take_while(|&amount| amount <= heap);
                pairs(fitting.map(less), meter, visit)
            }
            Kind::Octal(game) => pairs(game.moves(heap), meter, visit),
            Kind::Endless(_, rule) | Kind::Rule(rule) => {
                self.rule.get_or_insert_with(|| rule.mover(self.control)).moves(heap, meter, visit)
            }
            Kind::Closure(closure) => call(closure, heap, self.control, meter, visit),
        }
    }

    pub(super) fn has_move(&mut self, heap: u64, meter: &mut Meter) -> Result<bool> {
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
    let one = |size| Part { size, count: 1 };
    for [small, large] in moves {
        meter.tick(MOVE_WORK)?;
        let flow = match (small, large) {
            (0, 0) => visit(&[]),
            (0, _) => visit(&[one(large)]),
            _ if small == large => visit(&[Part { size: large, count: 2 }]),
            _ => visit(&[one(small), one(large)]),
        };
        if flow?.is_break() {
            break;
        }
    }
    Ok(())
}

fn call(
    closure: &Closure,
    heap: u64,
    control: &Control,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Part]) -> Flow,
) -> Result<()> {
    let mut parts = Vec::new();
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
                return Err(Error::invalid("GAME", problem));
            }
            control.push("one move", &mut parts, Part { size, count: 1 })?;
        }
        gather(&mut parts)?;
        visit(&parts)
    })
}

/// Sorts heaps, counts equal ones together and drops the empty.
pub(super) fn gather(parts: &mut Vec<Part>) -> Result<()> {
    parts.retain(|part| part.size > 0 && part.count > 0);
    parts.sort_unstable_by_key(|part| part.size);
    let mut overflow = false;
    parts.dedup_by(|next, kept| {
        if next.size == kept.size {
            overflow |= kept.count.checked_add(next.count).is_none();
            kept.count = kept.count.saturating_add(next.count);
        }
        next.size == kept.size
    });
    if overflow {
        return Err(Error::limit(HEAP_SIZE, "a position holds too many equal heaps", ""));
    }
    Ok(())
}

/// A heap as the [`Mover`] takes it.
pub(super) fn narrow(heap: &Int) -> Result<u64> {
    heap.to_u64().ok_or_else(|| {
        let problem = format!("the moves of heap {} cannot be worked out one by one", brief(heap));
        Error::limit(HEAP_SIZE, problem, "")
    })
}
