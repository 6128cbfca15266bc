//! Which moves are legal, whoever wins. Heaps may be of any size where the game's kind allows.

use dashu_int::IBig;

use super::cuts::cuts;
use super::each::{GO_ON, Mover, STOP, narrow, parts_of};
use super::kind::Kind;
use super::shortlist::{Room, Shortlist};
use crate::base::budget::{Budget, affordable};
use crate::base::limits::heap::{HEAPS_IN_MOVE, LISTING_WORK};
use crate::heap::theorem::{Theorem, subtracts_divisor};
use crate::heap::{Move, Moves};
use crate::{Error, Int, Result};

const TASK: &str = "listing the moves";

pub(crate) struct Legal<'a> {
    pub(crate) kind: &'a Kind,
    pub(crate) budget: &'a Budget,
}

impl Legal<'_> {
    pub(crate) fn moves(&self, heap: &Int, most: usize) -> Result<Moves> {
        let mut list = Shortlist::new(Room::new(most));
        if !self.offer_at_any_size(heap, &mut list) {
            let listing = self.budget.attempt(LISTING_WORK.value());
            let (heap, mut work, allowed) = (narrow(heap)?, 0, listing.work_left());
            let listed = self.mover().each(heap, &mut listing.open_meter(TASK), |parts| {
                work += list.offer_parts(parts);
                if work > allowed { STOP } else { GO_ON }
            });
            if affordable(listed)?.is_none() || work > allowed {
                list.mark_incomplete();
            }
        }
        let mut moves = Moves::default();
        list.append_to(&mut moves, 0, heap);
        Ok(moves)
    }

    pub(crate) fn any_move(&self, heaps: &[Int]) -> Result<Option<Move>> {
        let (mut mover, mut meter) = (self.mover(), self.budget.open_meter(TASK));
        let mut unwritten = false;
        for (index, heap) in heaps.iter().enumerate() {
            let (mut list, mut moves) = (Shortlist::new(Room::new(1)), Moves::default());
            if !self.offer_at_any_size(heap, &mut list) {
                mover.each(narrow(heap)?, &mut meter, |parts| {
                    list.offer_parts(parts);
                    if list.is_empty() { GO_ON } else { STOP }
                })?;
            }
            list.append_to(&mut moves, index, heap);
            if let Some(found) = moves.list.pop() {
                return Ok(Some(found));
            }
            unwritten |= moves.more;
        }
        let problem = "every move leaves too many heaps to write out";
        if unwritten { Err(Error::limit(HEAPS_IN_MOVE, problem, "")) } else { Ok(None) }
    }

    pub(crate) fn is_move(&self, heap: &Int, mut to: Vec<Int>) -> Result<bool> {
        to.retain(|part| *part != 0);
        match self.kind {
            _ if *heap == 0 || to.iter().any(|part| *part < 0 || part >= heap) => Ok(false),
            Kind::Solved(Theorem::Divisor) => Ok(to.len() == 1 && subtracts_divisor(heap, &to[0])),
            Kind::Endless(..) | Kind::Rule(_) | Kind::Closure(_) => {
                let (heap, wanted, mut found) = (narrow(heap)?, parts_of(&to)?, false);
                self.mover().each(heap, &mut self.budget.open_meter(TASK), |parts| {
                    found = parts == wanted;
                    if found { STOP } else { GO_ON }
                })?;
                Ok(found)
            }
            kind => Ok(cuts(kind).any(|cut| cut.allows(heap, &to))),
        }
    }

    fn mover(&self) -> Mover<'_> {
        Mover::new(self.kind, false)
    }

    /// Offers the moves, if the game's kind tells the first ones without going through all.
    fn offer_at_any_size(&self, heap: &Int, list: &mut Shortlist) -> bool {
        match self.kind {
            Kind::Solved(Theorem::Divisor) if heap.to_u64().is_none() => {
                // It cannot be factored, but the small divisors can be found by trial.
                let small = (1..=1000_u32).rev().filter(|&d| (&heap.0 % IBig::from(d)).is_zero());
                list.offer_ascending(small.map(|divisor| [heap - divisor]));
                list.mark_incomplete();
            }
            Kind::Solved(Theorem::Divisor)
            | Kind::Endless(..)
            | Kind::Rule(_)
            | Kind::Closure(_) => {
                return false;
            }
            kind => {
                cuts(kind).take_while(|it| *heap >= it.least).for_each(|it| it.offer(heap, list))
            }
        }
        true
    }
}
