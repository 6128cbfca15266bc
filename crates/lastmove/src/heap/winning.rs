//! The moves that leave a lost position.

use std::collections::HashSet;

use super::kind::Kind;
use super::mover::{GO_ON, Mover, STOP};
use super::outcomes::{self, Outcomes};
use super::route::Evidence;
use super::shortlist::{Room, Shortlist};
use super::source::{Origin, Source, xor};
use super::theorem::{Theorem, wins_misere_nim};
use super::{Heap, Moves, Verdict};
use crate::base::budget::Meter;
use crate::base::limits::heap::LISTING_WORK;
use crate::{Error, Int, Result};

const TASK: &str = "finding the winning moves";
const HEAP_WORK: u64 = 300;
/// Factoring a heap of 64 bits and going through its divisors.
const DIVISOR_WORK: u64 = 4_000;
/// A conjecture may have to factor the heap that it values: this, and about its fourth root.
const PREDICTION_WORK: u64 = 2_000;

pub(super) fn moves(
    game: &Heap,
    heaps: &[Int],
    verdict: &Verdict,
    evidence: Evidence,
    most: usize,
) -> Result<Moves> {
    if !verdict.first_wins {
        return Ok(Moves::default());
    }
    let room = Room::new(most);
    match evidence {
        Evidence::MisereNim => misere_nim(heaps, room),
        Evidence::Positions(search) => searched(game, heaps, *search, room),
        Evidence::Values(source) => {
            let mover = Mover::new(&game.setup.kind, &game.control);
            Finder { game, source: &source, total: verdict.grundy(), mover }.moves(heaps, room)
        }
    }
}

/// Turns the refusal of work that was optional into `None`.
pub(super) fn within_budget<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Limit { .. }) => Ok(None),
        other => other.map(Some),
    }
}

/// Goes through the heaps until the list is full or `find` is refused.
fn by_place(
    heaps: &[Int],
    mut room: Room,
    mut find: impl FnMut(&Int, &mut Shortlist) -> Result<()>,
) -> Result<Moves> {
    let (mut moves, mut barren) = (Moves::default(), HashSet::new());
    for (index, heap) in heaps.iter().enumerate() {
        if *heap == 0 || barren.contains(heap) {
            continue;
        }
        let mut list = Shortlist::new(room);
        let refused = within_budget(find(heap, &mut list))?.is_none();
        moves.more |= refused;
        if list.is_empty() {
            barren.insert(heap);
        }
        match list.append_to(&mut moves, index, heap) {
            Some(left) if !refused => room = left,
            _ => break,
        }
    }
    Ok(moves)
}

fn misere_nim(heaps: &[Int], room: Room) -> Result<Moves> {
    let total = heaps.iter().fold(Int::default(), |sum, heap| xor(&sum, heap));
    let above_one = heaps.iter().filter(|heap| **heap > 1).count();
    by_place(heaps, room, |heap, list| {
        let (others, others_above) = (xor(&total, heap), above_one - usize::from(*heap > 1));
        for left in [0.into(), 1.into(), others.clone()] {
            let above = others_above + usize::from(left > 1);
            if left < *heap && !wins_misere_nim(&xor(&others, &left), above) {
                list.offer([left]);
            }
        }
        Ok(())
    })
}

/// Looks up every move in a search that has settled the position. Those that it did not need are
/// settled now, as far as the budget goes.
fn searched(game: &Heap, heaps: &[Int], mut search: Outcomes, room: Room) -> Result<Moves> {
    let (control, start) = (&game.control, outcomes::position(heaps)?);
    let mut mover = Mover::new(&game.setup.kind, control);
    let budget = LISTING_WORK.value().min(control.max_work);
    let mut spare = Some(control.clone().max_work(budget).open_meter(TASK));
    let mut meter = control.open_meter(TASK);
    by_place(heaps, room, |heap, list| {
        let heap = heap.to_u64().expect("the search took this heap");
        for to in outcomes::moves_of(heap, &mut mover, control, &mut meter)? {
            let next = search.after(&start, heap, &to, &mut mover, &mut meter)?;
            let mut wins = search.settled(&next);
            if let (None, Some(budget)) = (wins, &mut spare) {
                wins = within_budget(search.wins(&next, &mut mover, control, budget))?;
            }
            match wins {
                Some(true) => {}
                Some(false) => meter.tick(list.offer_parts(&to))?,
                None => {
                    spare = None;
                    list.mark_incomplete();
                }
            }
        }
        Ok(())
    })
}

/// Finds the moves that bring the XOR of the heaps' values to 0.
struct Finder<'a> {
    game: &'a Heap,
    source: &'a Source,
    /// `None` for one heap, of which only the winner is known.
    total: Option<&'a Int>,
    mover: Mover<'a>,
}

impl Finder<'_> {
    fn moves(&mut self, heaps: &[Int], room: Room) -> Result<Moves> {
        let control = &self.game.control;
        let budget = LISTING_WORK.value().min(control.max_work);
        let mut meter = control.clone().max_work(budget).open_meter(TASK);
        let mut moves =
            by_place(heaps, room, |heap, list| self.find(heap, list, budget, &mut meter))?;
        let exact = !matches!(self.source.origin, Origin::Conjecture(_));
        if moves.list.is_empty() && moves.more && exact {
            // The budget went on heaps with no winning move. A heap whose value must fall has one.
            for (index, heap) in heaps.iter().enumerate() {
                if self.target(heap)? < self.source.value(heap)? {
                    let (mut list, mut meter) = (Shortlist::new(room), control.open_meter(TASK));
                    within_budget(self.find(heap, &mut list, control.max_work, &mut meter))?;
                    list.append_to(&mut moves, index, heap);
                    break;
                }
            }
        }
        Ok(moves)
    }

    /// The value that a winning move in `heap` leaves in its place.
    fn target(&self, heap: &Int) -> Result<Int> {
        self.total.map_or(Ok(Int::default()), |total| Ok(xor(total, &self.source.value(heap)?)))
    }

    fn find(
        &mut self,
        heap: &Int,
        list: &mut Shortlist,
        budget: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        let target = self.target(heap)?;
        let factors = matches!(self.game.setup.kind, Kind::Solved(Theorem::Divisor));
        meter.tick(if factors { DIVISOR_WORK } else { HEAP_WORK })?;
        match (&self.source.origin, heap.to_u64(), target.to_u64()) {
            (Origin::Theorem(theorem), ..) => theorem.moves_to(heap, &target, list),
            (Origin::MisereTheorem(theorem), ..) => theorem.misere_moves(heap, list),
            (Origin::Period(proof), _, Some(target)) => {
                proof.moves_to(&self.game.setup.kind, heap, target, list, meter)?;
            }
            (_, Some(heap), Some(target)) => self.try_each(heap, target, list, budget, meter)?,
            _ => list.mark_incomplete(),
        }
        Ok(())
    }

    fn try_each(
        &mut self,
        heap: u64,
        target: u64,
        list: &mut Shortlist,
        budget: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        let guessed = matches!(self.source.origin, Origin::Conjecture(_));
        let work_each = if guessed { PREDICTION_WORK + 2 * heap.isqrt().isqrt() } else { 0 };
        let mut work = 0;
        self.mover.each(heap, meter, |parts| {
            work += work_each;
            match self.source.after(parts) {
                Some(value) if value == target => work += list.offer_parts(parts),
                Some(_) => {}
                None => list.mark_incomplete(),
            }
            if work <= budget {
                return GO_ON;
            }
            list.mark_incomplete();
            STOP
        })?;
        meter.tick(work)
    }
}
