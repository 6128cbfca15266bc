//! Finds the first position that a monoid misjudges, among the endlessly many of its heaps.
//!
//! A monoid is right if no move joins two lost positions, and every won position that is not empty
//! has a move to a lost one. The first condition takes one look at each element for each move.
//!
//! For the second, call an element z a *gap* of the position X if X + z counts as won, but no move
//! within X wins it. X is misjudged if the identity is a gap. Positions are visited in order, and
//! one is dropped, with all its sums, if an earlier one of the same element has all its gaps. There
//! are finitely many sets of gaps, so this ends; the cost depends on how many are met.

use hashbrown::HashMap;

use super::monoid::{Element, Monoid, Position};
use super::moves::MoveLists;
use crate::Result;
use crate::base::budget::{Budget, Meter};

const WHAT: &str = "checking a misère quotient";

/// A position that was not dropped.
#[derive(Debug)]
struct Kept {
    element: Element,
    /// The kept position that it is without its largest heap.
    rest: usize,
    /// For each different heap, ascending: its place in `Verifier::heaps`, and the element of the
    /// position without it.
    without: Box<[(u32, Element)]>,
}

/// A heap that some kept position holds.
#[derive(Debug)]
struct Held {
    heap: usize,
    /// The elements that its moves leave.
    options: Vec<Element>,
    /// For each element, once it is needed: the gaps that this heap's moves leave in their sum.
    gaps: Vec<Box<[u64]>>,
}

/// The check of one monoid, which goes on as heaps are added to it.
#[derive(Debug)]
pub(super) struct Verifier {
    /// How many heaps have passed.
    passed: usize,
    /// The element of a heap that has passed, by the elements that its moves leave. A later heap
    /// that agrees in both is right wherever the earlier one is.
    by_options: HashMap<Vec<Element>, Element>,
    heaps: Vec<Held>,
    kept: Vec<Kept>,
    /// For each element, the gaps of its kept positions, one set after another.
    gaps: Vec<Vec<u64>>,
    /// For each element, once it is needed: the elements that make a lost sum with it.
    losing_partners: Vec<Box<[u64]>>,
    words: usize,
    budget: Budget,
}

impl Verifier {
    pub(super) fn new(monoid: &Monoid, budget: &Budget) -> Self {
        Self {
            passed: 0,
            by_options: HashMap::new(),
            heaps: Vec::new(),
            kept: vec![Kept { element: 0, rest: 0, without: Box::default() }],
            gaps: vec![Vec::new(); monoid.order()],
            losing_partners: vec![Box::default(); monoid.order()],
            words: monoid.order().div_ceil(64),
            budget: budget.scratch(),
        }
    }

    /// Checks the heaps that are new. After a fault or an error it must not be used again.
    pub(super) fn first_fault(
        &mut self,
        monoid: &Monoid,
        moves: &MoveLists,
        meter: &mut Meter,
    ) -> Result<Option<Position>> {
        let heaps = std::mem::replace(&mut self.passed, monoid.heaps())..monoid.heaps();
        let (mut first, mut pending) = (None::<Position>, Vec::new());
        for heap in heaps.filter(|&heap| moves.of(heap).len() > 0) {
            let options = options(monoid, moves, heap, meter)?;
            let element = monoid.times_heap(0, heap);
            if self.by_options.insert(options.clone(), element) == Some(element) {
                continue;
            }
            self.budget.hold(WHAT, 64 + 8 * options.len() as u128)?;
            first = first.into_iter().chain(lost_to_lost(monoid, heap, &options, meter)?).min();
            self.budget.push(WHAT, &mut pending, Held { heap, options, gaps: Vec::new() })?;
        }
        for held in pending {
            if let Some(fault) = self.add_heap(held, first.as_ref(), monoid, meter)? {
                return Ok(Some(fault));
            }
        }
        Ok(first)
    }

    /// An element that the next heap may be, if its moves leave `options`: the one that is lost in
    /// the same sums, as far as the first position of each element tells.
    pub(super) fn likely_element(
        &mut self,
        options: &[Element],
        monoid: &Monoid,
        meter: &mut Meter,
    ) -> Result<Option<Element>> {
        if let Some(&element) = self.by_options.get(options) {
            return Ok(Some(element));
        }
        let mut won = vec![0; self.words];
        for &option in options {
            let partners = self.partners(option, monoid, meter)?;
            won.iter_mut().zip(partners).for_each(|(won, partner)| *won |= partner);
        }
        // It is lost in no sum that one of its moves wins, and in as many others as can be.
        let mut best = None;
        for element in 0..monoid.order() as Element {
            let partners = self.partners(element, monoid, meter)?;
            if partners.iter().zip(&won).all(|(partner, won)| partner & won == 0) {
                let has = |z: usize| partners[z / 64] >> (z % 64) & 1 == 1;
                let sums: Vec<_> = (0..monoid.order()).map(has).collect();
                meter.tick(2 * sums.len() as u64)?;
                best = best.max(Some((sums, element)));
            }
        }
        Ok(best.map(|(_, element)| element))
    }

    /// Visits the positions whose largest heap is this one. Gives the first without a winning move,
    /// or `bound` if that comes sooner.
    fn add_heap(
        &mut self,
        mut held: Held,
        bound: Option<&Position>,
        monoid: &Monoid,
        meter: &mut Meter,
    ) -> Result<Option<Position>> {
        let (heap, place, before) = (held.heap, self.heaps.len() as u32, self.kept.len());
        held.gaps = vec![Box::default(); monoid.order()];
        self.heaps.push(held);
        let (mut gaps, mut without, mut next) = (vec![0; self.words], Vec::new(), 0);
        while let Some(rest) = self.kept.get(next) {
            if bound.is_some_and(|it| it[0] <= heap && *it <= self.position(heap, next)) {
                return Ok(bound.cloned());
            }
            let element = monoid.times_heap(rest.element, heap);
            without.clear();
            without.extend(rest.without.iter().map(|&(at, it)| (at, monoid.times_heap(it, heap))));
            without.extend((next < before).then_some((place, rest.element)));
            gaps.fill(u64::MAX);
            for &(place, others) in &without {
                let left = self.gaps_left(place as usize, others, monoid, meter)?;
                gaps.iter_mut().zip(left).for_each(|(gap, left)| *gap &= left);
            }
            if gaps[0] & 1 == 1 {
                return Ok(Some(self.position(heap, next)));
            }
            let earlier = &mut self.gaps[element as usize];
            let mut work = 60 + without.len() * (16 + self.words);
            let is_covered = gaps.iter().all(|&gap| gap == 0)
                || earlier.chunks_exact(self.words).rev().any(|earlier| {
                    work += 12;
                    gaps.iter().zip(earlier).all(|(gap, earlier)| gap & !earlier == 0)
                });
            meter.tick(work as u64)?;
            if !is_covered {
                self.budget.hold(WHAT, (96 + 16 * self.words + 8 * without.len()) as u128)?;
                earlier.extend(&gaps);
                self.kept.push(Kept { element, rest: next, without: without[..].into() });
            } else if next == 0 {
                // The heap alone is dropped, and so are all its sums.
                self.heaps.pop();
                return Ok(None);
            }
            next += 1;
        }
        self.budget.hold(WHAT, 16 * monoid.order() as u128)?;
        Ok(None)
    }

    /// `heap` with the heaps of a kept position.
    fn position(&self, heap: usize, mut kept: usize) -> Position {
        let mut heaps = vec![heap];
        while let Some(&(place, _)) = self.kept[kept].without.last() {
            heaps.push(self.heaps[place as usize].heap);
            kept = self.kept[kept].rest;
        }
        heaps
    }

    /// The elements z for which the heap at `place` + `others` + z counts as won, though no move in
    /// that heap wins it.
    fn gaps_left(
        &mut self,
        place: usize,
        others: Element,
        monoid: &Monoid,
        meter: &mut Meter,
    ) -> Result<&[u64]> {
        if self.heaps[place].gaps[others as usize].is_empty() {
            let whole = monoid.times_heap(others, self.heaps[place].heap);
            let mut gaps: Box<[_]> =
                self.partners(whole, monoid, meter)?.iter().map(|it| !it).collect();
            gaps[self.words - 1] &= u64::MAX >> (64 * self.words - monoid.order());
            for index in 0..self.heaps[place].options.len() {
                let after = monoid.times(others, self.heaps[place].options[index]);
                let partners = self.partners(after, monoid, meter)?;
                gaps.iter_mut().zip(partners).for_each(|(gap, partner)| *gap &= !partner);
            }
            self.budget.hold(WHAT, 8 * self.words as u128)?;
            self.heaps[place].gaps[others as usize] = gaps;
        }
        Ok(&self.heaps[place].gaps[others as usize])
    }

    fn partners(&mut self, element: Element, monoid: &Monoid, meter: &mut Meter) -> Result<&[u64]> {
        let partners = &mut self.losing_partners[element as usize];
        meter.tick(12 + self.words as u64 / 2)?;
        if partners.is_empty() {
            self.budget.hold(WHAT, 8 * self.words as u128)?;
            meter.tick(3 * monoid.order() as u64)?;
            let bit = |word, &sum: &Element| word << 1 | u64::from(monoid.lost[sum as usize]);
            let sums = monoid.multiples(element);
            *partners = sums.chunks(64).map(|sums| sums.iter().rfold(0, bit)).collect();
        }
        Ok(partners)
    }
}

/// The different elements that the moves of `heap` leave.
pub(super) fn options(
    monoid: &Monoid,
    moves: &MoveLists,
    heap: usize,
    meter: &mut Meter,
) -> Result<Vec<Element>> {
    meter.tick(30 * moves.of(heap).len() as u64)?;
    let mut options: Vec<_> = moves.of(heap).map(|to| monoid.times_parts(0, to)).collect();
    options.sort_unstable();
    options.dedup();
    options.shrink_to_fit();
    Ok(options)
}

/// The first lost position from which a move in `heap` leaves a lost one.
fn lost_to_lost(
    monoid: &Monoid,
    heap: usize,
    options: &[Element],
    meter: &mut Meter,
) -> Result<Option<Position>> {
    let is_lost = |element: Element| monoid.lost[element as usize];
    meter.tick(2 * monoid.order() as u64)?;
    for others in (0..monoid.order() as Element).filter(|&it| is_lost(monoid.times_heap(it, heap)))
    {
        meter.tick(12 * options.len() as u64)?;
        if options.iter().any(|&option| is_lost(monoid.times(others, option))) {
            let mut position: Position = monoid.first_heaps(others).chain([heap]).collect();
            position.sort_unstable_by(|a, b| b.cmp(a));
            return Ok(Some(position));
        }
    }
    Ok(None)
}
