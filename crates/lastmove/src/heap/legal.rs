//! Which moves are legal, whoever wins. Heaps may be of any size where the game's kind allows.

use std::iter::successors;

use dashu_int::IBig;

use super::kind::Kind;
use super::mover::{GO_ON, Mover, STOP, gather, narrow};
use super::rule::Part;
use super::shortlist::{Room, Shortlist};
use super::theorem::Theorem;
use super::winning::within_budget;
use super::{Heap, Move, Moves, octal};
use crate::base::limits::heap::{HEAPS_IN_MOVE, LISTING_WORK};
use crate::{Error, Int, Result};

const TASK: &str = "listing the moves";

pub(super) fn moves(game: &Heap, heap: &Int, most: usize) -> Result<Moves> {
    let mut list = Shortlist::new(Room::new(most));
    if !offer_by_kind(&game.setup.kind, heap, &mut list) {
        let (heap, mut work) = (narrow(heap)?, 0);
        let budget = LISTING_WORK.value().min(game.control.max_work);
        let mut meter = game.control.clone().max_work(budget).open_meter(TASK);
        let listed = Mover::new(&game.setup.kind, &game.control).each(heap, &mut meter, |parts| {
            work += list.offer_parts(parts);
            if work > budget { STOP } else { GO_ON }
        });
        if within_budget(listed)?.is_none() || work > budget {
            list.mark_incomplete();
        }
    }
    let mut moves = Moves::default();
    list.append_to(&mut moves, 0, heap);
    Ok(moves)
}

pub(super) fn any_move(game: &Heap, heaps: &[Int]) -> Result<Option<Move>> {
    let mut mover = Mover::new(&game.setup.kind, &game.control);
    let mut meter = game.control.open_meter(TASK);
    let mut unwritten = false;
    for (index, heap) in heaps.iter().enumerate() {
        let (mut list, mut moves) = (Shortlist::new(Room::new(1)), Moves::default());
        if !offer_by_kind(&game.setup.kind, heap, &mut list) {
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
    if unwritten {
        return Err(Error::limit(
            HEAPS_IN_MOVE,
            "every move leaves too many heaps to write out",
            "",
        ));
    }
    Ok(None)
}

pub(super) fn is_move(game: &Heap, heap: &Int, mut to: Vec<Int>) -> Result<bool> {
    to.retain(|part| *part != 0);
    to.sort_unstable();
    if *heap == 0 || to.iter().any(|part| *part < 0 || part >= heap) {
        return Ok(false);
    }
    match &game.setup.kind {
        Kind::Solved(theorem) => Ok(theorem.allows(heap, &to)),
        Kind::Octal(game) => Ok(game.allows(heap, &to)),
        Kind::Subtraction(amounts) => {
            let taken = (heap - to.first().cloned().unwrap_or_default()).to_u64();
            Ok(to.len() < 2 && taken.is_some_and(|taken| amounts.binary_search(&taken).is_ok()))
        }
        kind @ (Kind::Endless(..) | Kind::Rule(_) | Kind::Closure(_)) => {
            let heap = narrow(heap)?;
            let parts = to.iter().map(|size| Ok(Part { size: narrow(size)?, count: 1 }));
            let mut wanted = parts.collect::<Result<Vec<_>>>()?;
            gather(&mut wanted)?;
            let (mut meter, mut found) = (game.control.open_meter(TASK), false);
            Mover::new(kind, &game.control).each(heap, &mut meter, |parts| {
                found = parts == wanted;
                if found { STOP } else { GO_ON }
            })?;
            Ok(found)
        }
    }
}

/// Offers the moves in order, if the game's kind tells them without going through all.
fn offer_by_kind(kind: &Kind, heap: &Int, list: &mut Shortlist) -> bool {
    let from = |first: Int| successors(Some(first), |size| Some(size + 1));
    let singles = |first: Int, last: Int| {
        from(first.max(0.into())).take_while(move |size| *size <= last).map(|size| [size])
    };
    let splits = |rest: Int| {
        let splits = from(1.into()).map(move |small| [small.clone(), &rest - small]);
        splits.take_while(|[small, large]| small <= large)
    };
    match kind {
        Kind::Solved(Theorem::Nim) => list.offer_ascending(singles(0.into(), heap - 1)),
        Kind::Solved(Theorem::Lasker) => {
            list.offer_ascending(singles(0.into(), heap - 1));
            list.offer_ascending(splits(heap.clone()));
        }
        &Kind::Solved(Theorem::Interval { least, most }) => {
            list.offer_ascending(singles(heap - most, heap - least));
        }
        Kind::Solved(Theorem::Divisor) if heap.to_u64().is_none() => {
            // It cannot be factored, but the small divisors can be found by trial.
            let small = (1..=1000_u32).rev().filter(|&d| (&heap.0 % IBig::from(d)).is_zero());
            list.offer_ascending(small.map(|divisor| [heap - divisor]));
            list.mark_incomplete();
        }
        Kind::Subtraction(amounts) => {
            let fitting = amounts.iter().rev().filter(|&&amount| *heap >= amount);
            list.offer_ascending(fitting.map(|&amount| [heap - amount]));
        }
        Kind::Octal(octal::Game::Grundy) => {
            list.offer_ascending(splits(heap.clone()).filter(|[small, large]| small != large));
        }
        Kind::Octal(octal::Game::Octal(code)) => {
            for amount in (0..=code.most_taken()).take_while(|&amount| *heap >= amount) {
                let rest = heap - amount;
                if code.leaves(amount, 2) {
                    list.offer_ascending(splits(rest.clone()));
                }
                if code.leaves(amount, usize::from(rest > 0)) {
                    list.offer([rest]);
                }
            }
        }
        _ => return false,
    }
    true
}
