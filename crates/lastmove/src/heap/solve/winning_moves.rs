//! The moves that leave a lost position: a list of the first ones, or how many there are.

use hashbrown::{HashMap, HashSet};

use super::ladder::Evidence;
use super::solver::Solver;
use super::source::{Origin, Source, xor, xor_of};
use crate::base::budget::{Meter, affordable};
use crate::base::limits::heap::LISTING_WORK;
use crate::base::text::brief;
use crate::heap::moves::each::{GO_ON, Mover, STOP, narrow, parts_of};
use crate::heap::moves::kind::Kind;
use crate::heap::moves::periodic::Periodic;
use crate::heap::moves::shortlist::{Room, Shortlist};
use crate::heap::theorem::Theorem;
use crate::heap::{Moves, Verdict};
use crate::search::{self, Hashed, Memo, Outcome, Part, Rules, Sum, Sums};
use crate::{Error, Int, Result};

const TASK: &str = "finding the winning moves";
const HEAP_WORK: u64 = 300;
/// Factoring a heap of 64 bits and going through its divisors.
const DIVISOR_WORK: u64 = 4_000;
/// A conjecture may have to factor the heap that it values: this, and about its fourth root.
const PREDICTION_WORK: u64 = 2_000;

/// The first `most` winning moves.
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
    let (room, spare) =
        (Room::new(most), game.budget.attempt(LISTING_WORK.value()).open_meter(TASK));
    match finder(game, heaps, verdict, evidence, spare)? {
        Finder::Search(mut search) => by_place(heaps, room, |heap, list| search.find(heap, list)),
        Finder::Values(mut values) => values.moves(heaps, room),
    }
}

/// How many winning moves there are.
pub(crate) fn count(
    game: &Solver,
    heaps: &[Int],
    verdict: &Verdict,
    evidence: Evidence,
) -> Result<Int> {
    let mut total = Int::default();
    if !verdict.first_wins {
        return Ok(total);
    }
    let mut finder = finder(game, heaps, verdict, evidence, game.budget.open_meter(TASK))?;
    let mut counts = HashMap::new();
    for heap in heaps.iter().filter(|heap| **heap != 0) {
        if !counts.contains_key(heap) {
            let count = match &mut finder {
                Finder::Search(search) => count_by_listing(heap, |list| search.find(heap, list))?,
                Finder::Values(values) => values.count(heap)?,
            };
            counts.insert(heap, count);
        }
        total = total + &counts[heap];
    }
    Ok(total)
}

fn count_by_listing(heap: &Int, find: impl FnOnce(&mut Shortlist) -> Result<()>) -> Result<Int> {
    let mut list = Shortlist::new(Room::new(usize::MAX));
    find(&mut list)?;
    list.count().map(Int::from).ok_or_else(|| {
        let problem = format!("not all the winning moves of heap {} can be found", brief(heap));
        Error::limit(LISTING_WORK, problem, "use smaller heaps")
    })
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

enum Finder<'a> {
    Search(BySearch<'a>),
    Values(ByValues<'a>),
}

fn finder<'a>(
    game: &'a Solver,
    heaps: &'a [Int],
    verdict: &Verdict,
    evidence: Evidence,
    meter: Meter,
) -> Result<Finder<'a>> {
    let mover = Mover::new(&game.setup.kind, game.setup.misere);
    let (source, sum) = match evidence {
        Evidence::Sums(known) => {
            let (start, sums, spare) = (parts_of(heaps)?, Sums::new(mover), Some(meter));
            let meter = game.budget.open_meter(TASK);
            return Ok(Finder::Search(BySearch { start, sums, known, spare, meter }));
        }
        Evidence::LikeNim(theorem) => {
            let values = || heaps.iter().map(|heap| theorem.value(heap));
            let total = xor_of(values());
            let above_one = values().filter(|value| *value > 1).count();
            (game.source(Origin::Theorem(theorem)), Whole::LikeNim { total, above_one })
        }
        Evidence::Values(source) => {
            let sum = match &source.origin {
                Origin::Quotient(quotient) => Whole::Others(quotient.others(heaps)),
                _ => verdict.grundy.clone().map_or(Whole::OneHeap, Whole::Xor),
            };
            (source, sum)
        }
    };
    Ok(Finder::Values(ByValues { game, source, sum, mover, meter }))
}

/// Looks up every move in a search that has settled the position. Those that it did not need are
/// settled now, as far as `spare` goes.
struct BySearch<'a> {
    start: Vec<Part>,
    sums: Sums<Mover<'a>>,
    known: Hashed<Sum>,
    spare: Option<Meter>,
    meter: Meter,
}

impl BySearch<'_> {
    fn find(&mut self, heap: &Int, list: &mut Shortlist) -> Result<()> {
        let Self { start, sums, known, spare, meter } = self;
        let (heap, mut moves) = (narrow(heap)?, search::Moves::new(meter.budget()));
        sums.single.moves(&heap, &mut moves, meter)?;
        for to in moves.each() {
            let next = Sum::new(&sums.after(start, heap, to, meter)?);
            let mut wins = known.get(&next);
            if let (None, Some(spare)) = (wins, &mut *spare) {
                wins =
                    affordable(search::value::<Outcome, _>(sums, &next, known, spare))?.flatten();
            }
            match wins {
                Some(0) => {
                    meter.tick(list.offer_parts(&Vec::from_iter(to.iter().map(Part::from))))?
                }
                Some(_) => {}
                None => {
                    *spare = None;
                    list.mark_incomplete();
                }
            }
        }
        Ok(())
    }
}

/// What is known of the whole sum.
enum Whole<'a> {
    /// It is one heap, of which only the winner is known.
    OneHeap,
    /// The XOR of the Grundy values.
    Xor(Int),
    /// That XOR in misère play, and how many of the values are above 1.
    LikeNim { total: Int, above_one: usize },
    /// For each heap, the other heaps' element in the misère quotient.
    Others(HashMap<&'a Int, u32>),
}

/// Finds the moves from the values of single heaps.
struct ByValues<'a> {
    game: &'a Solver,
    source: Source,
    sum: Whole<'a>,
    mover: Mover<'a>,
    meter: Meter,
}

impl ByValues<'_> {
    fn moves(&mut self, heaps: &[Int], room: Room) -> Result<Moves> {
        let mut moves = by_place(heaps, room, |heap, list| self.find(heap, list))?;
        let exact = !matches!(self.source.origin, Origin::Conjecture(_) | Origin::Quotient(_));
        if moves.list.is_empty() && moves.more && exact {
            // The budget went on heaps with no winning move. A heap whose value must fall has one.
            for (index, heap) in heaps.iter().enumerate() {
                if self.target(heap)? < self.source.value(heap)? {
                    let mut list = Shortlist::new(room);
                    self.meter = self.game.budget.open_meter(TASK);
                    affordable(self.find(heap, &mut list))?;
                    list.append_to(&mut moves, index, heap);
                    break;
                }
            }
        }
        Ok(moves)
    }

    /// The value that a winning move in `heap` leaves in its place, or with a quotient the element
    /// that it is added to.
    fn target(&self, heap: &Int) -> Result<Int> {
        Ok(match &self.sum {
            Whole::OneHeap => Int::default(),
            Whole::Xor(total) => xor(total, &self.source.value(heap)?),
            Whole::LikeNim { total, above_one } => {
                let own = self.source.value(heap)?;
                let is_endgame = *above_one == usize::from(own > 1);
                xor(&xor(total, &own), &u8::from(is_endgame).into())
            }
            Whole::Others(elements) => elements[heap].into(),
        })
    }

    fn count(&mut self, heap: &Int) -> Result<Int> {
        self.meter.tick(HEAP_WORK)?;
        let (source, target) = (&self.source, self.target(heap)?);
        let counted = match (&source.origin, source.period().zip(target.to_u64())) {
            (Origin::Theorem(theorem), _) => theorem.count_moves_to(heap, &target),
            (Origin::MisereTheorem(theorem), _) => theorem.count_moves_to(heap, &1.into()),
            (_, Some((period, target))) => {
                let wins = |parts: &[Part]| source.is_winning(parts, target) == Some(true);
                Some(
                    Periodic::new(&self.game.setup.kind, period, heap, wins)
                        .count(&mut self.meter)?,
                )
            }
            _ => None,
        };
        counted.map_or_else(|| count_by_listing(heap, |list| self.find(heap, list)), Ok)
    }

    fn find(&mut self, heap: &Int, list: &mut Shortlist) -> Result<()> {
        let (source, kind, target) = (&self.source, &self.game.setup.kind, self.target(heap)?);
        let factors = matches!(kind, Kind::Solved(Theorem::Divisor));
        self.meter.tick(if factors { DIVISOR_WORK } else { HEAP_WORK })?;
        match (&source.origin, source.period(), heap.to_u64(), target.to_u64()) {
            (Origin::Theorem(theorem), ..) => theorem.moves_to(heap, &target, list),
            (Origin::MisereTheorem(theorem), ..) => theorem.misere_moves(heap, list),
            (Origin::Automaton(proof), .., Some(target)) => {
                // One move comes first, in case the whole list is too much work.
                let (heap, budget) = (std::slice::from_ref(heap), self.meter.budget());
                for room in [1, self.game.setup.max_moves.saturating_add(1)] {
                    let (left, more) = proof.moves_to(heap, target, room, budget)?;
                    list.offer_ascending(left.into_iter());
                    if !more {
                        return Ok(());
                    }
                }
                list.mark_incomplete();
            }
            (_, Some(period), _, Some(target)) => {
                let wins = |parts: &[Part]| source.is_winning(parts, target) == Some(true);
                Periodic::new(kind, period, heap, wins).offer(list, &mut self.meter)?;
            }
            (_, _, Some(heap), Some(target)) => self.try_each(heap, target, list)?,
            _ => list.mark_incomplete(),
        }
        Ok(())
    }

    fn try_each(&mut self, heap: u64, target: u64, list: &mut Shortlist) -> Result<()> {
        let guessed = matches!(self.source.origin, Origin::Conjecture(_));
        let work_each = if guessed { PREDICTION_WORK + 2 * heap.isqrt().isqrt() } else { 0 };
        let (mut work, allowed) = (0, self.meter.budget().work_left());
        self.mover.each(heap, &mut self.meter, |parts| {
            work += work_each;
            match self.source.is_winning(parts, target) {
                Some(true) => work += list.offer_parts(parts),
                Some(false) => {}
                None => list.mark_incomplete(),
            }
            if work <= allowed {
                return GO_ON;
            }
            list.mark_incomplete();
            STOP
        })?;
        self.meter.tick(work)
    }
}
