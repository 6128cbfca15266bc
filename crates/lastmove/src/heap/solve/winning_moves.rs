//! The moves that leave a lost position.

use std::collections::HashSet;

use super::ladder::Evidence;
use super::single_heaps::{Origin, Source, xor};
use super::solver::Solver;
use crate::base::budget::{Meter, affordable};
use crate::base::limits::heap::LISTING_WORK;
use crate::heap::moves::each::{GO_ON, Mover, STOP, narrow, parts_of};
use crate::heap::moves::kind::Kind;
use crate::heap::moves::shortlist::{Room, Shortlist};
use crate::heap::theorem::{Theorem, wins_misere_nim};
use crate::heap::{Moves, Verdict};
use crate::search::{self, Hashed, Memo, Outcome, Part, Rules, Sum, Sums};
use crate::{Int, Result};

const TASK: &str = "finding the winning moves";
const HEAP_WORK: u64 = 300;
/// Factoring a heap of 64 bits and going through its divisors.
const DIVISOR_WORK: u64 = 4_000;
/// A conjecture may have to factor the heap that it values: this, and about its fourth root.
const PREDICTION_WORK: u64 = 2_000;

pub(crate) fn moves(
    game: &Solver,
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
        Evidence::Sums(known) => searched(game, heaps, known, room),
        Evidence::Values(source) => {
            let mover = Mover::new(&game.setup.kind, game.setup.misere);
            Finder { game, source: &source, total: verdict.grundy(), mover }.moves(heaps, room)
        }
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
        let refused = affordable(find(heap, &mut list))?.is_none();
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
fn searched(game: &Solver, heaps: &[Int], mut known: Hashed<Sum>, room: Room) -> Result<Moves> {
    let (start, mut sums) =
        (parts_of(heaps)?, Sums::new(Mover::new(&game.setup.kind, game.setup.misere)));
    let mut spare = Some(game.budget.attempt(LISTING_WORK.value()).open_meter(TASK));
    let mut meter = game.budget.open_meter(TASK);
    by_place(heaps, room, |heap, list| {
        let (heap, mut moves) = (narrow(heap)?, search::Moves::new(&game.budget));
        sums.single.moves(&heap, &mut moves, &mut meter)?;
        for to in moves.each() {
            let next = Sum::new(&sums.after(&start, heap, to, &mut meter)?);
            let mut wins = known.get(&next);
            if let (None, Some(spare)) = (wins, &mut spare) {
                wins =
                    affordable(search::value::<Outcome, _>(&mut sums, &next, &mut known, spare))?
                        .flatten();
            }
            match wins {
                Some(0) => {
                    meter.tick(list.offer_parts(&Vec::from_iter(to.iter().map(Part::from))))?
                }
                Some(_) => {}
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
    game: &'a Solver,
    source: &'a Source,
    /// `None` for one heap, of which only the winner is known.
    total: Option<&'a Int>,
    mover: Mover<'a>,
}

impl Finder<'_> {
    fn moves(&mut self, heaps: &[Int], room: Room) -> Result<Moves> {
        let whole = &self.game.budget;
        let mut meter = whole.attempt(LISTING_WORK.value()).open_meter(TASK);
        let allowed = meter.budget().work_left();
        let mut moves =
            by_place(heaps, room, |heap, list| self.find(heap, list, allowed, &mut meter))?;
        let exact = !matches!(self.source.origin, Origin::Conjecture(_));
        if moves.list.is_empty() && moves.more && exact {
            // The budget went on heaps with no winning move. A heap whose value must fall has one.
            for (index, heap) in heaps.iter().enumerate() {
                if self.target(heap)? < self.source.value(heap)? {
                    let (mut list, mut meter) = (Shortlist::new(room), whole.open_meter(TASK));
                    affordable(self.find(heap, &mut list, whole.work_left(), &mut meter))?;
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
        allowed: u64,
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
            (_, Some(heap), Some(target)) => self.try_each(heap, target, list, allowed, meter)?,
            _ => list.mark_incomplete(),
        }
        Ok(())
    }

    fn try_each(
        &mut self,
        heap: u64,
        target: u64,
        list: &mut Shortlist,
        allowed: u64,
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
            if work <= allowed {
                return GO_ON;
            }
            list.mark_incomplete();
            STOP
        })?;
        meter.tick(work)
    }
}
