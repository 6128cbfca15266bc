//! The memoised search, depth first and on a stack of its own.
//!
//! It costs one look-up for each move of each position that it meets. Its twin is the plain
//! recursion in `search/tests.rs`.

use super::memo::{Memo, OPEN};
use super::rules::{Moves, Rules};
use super::valuation::Valuation;
use crate::base::budget::Meter;
use crate::base::limits::search::{DEPTH, SCORE};
use crate::{Error, Result};

/// A look-up in a table that is larger than the caches.
const LOOKUP_WORK: u64 = 30;

/// A position whose leaves lie on the stack from `start` on. Those before `next` are valued.
struct Frame<P> {
    position: P,
    start: usize,
    next: usize,
    is_sample: bool,
}

/// The value of `position`, or `None` if the search meets a draw or a position that can repeat.
///
/// Whatever the result, every value that it leaves in `memo` is right.
pub(crate) fn value<V: Valuation, R: Rules>(
    rules: &mut R,
    position: &R::Position,
    memo: &mut impl Memo<R::Position>,
    meter: &mut Meter,
) -> Result<Option<i64>> {
    if let Some(known) = memo.get(position) {
        return Ok(Some(known));
    }
    let mut frames = Vec::new();
    let found = descend::<V, R>(rules, position.clone(), memo, &mut frames, meter);
    frames.iter().for_each(|unfinished| memo.forget(&unfinished.position));
    found
}

fn descend<V: Valuation, R: Rules>(
    rules: &mut R,
    mut position: R::Position,
    memo: &mut impl Memo<R::Position>,
    frames: &mut Vec<Frame<R::Position>>,
    meter: &mut Meter,
) -> Result<Option<i64>> {
    let (budget, misere) = (meter.budget().scratch(), rules.misere());
    let mut moves = Moves::new(&budget);
    let mut wants_all = false;
    'open: loop {
        let start = moves.leaves.len();
        moves.may_sample = !std::mem::take(&mut wants_all) && V::DECISIVE.is_some();
        let mut settled = match rules.moves(&position, &mut moves, meter)?.map(V::of_ending) {
            Some(None) => return Ok(None),
            Some(value) => value,
            // A move that is already known to win spares the search of all others.
            None => V::DECISIVE.and_then(|(after, value)| {
                let mut leaves = moves.leaves[start..].iter();
                leaves.any(|leaf| memo.get(&leaf.position) == Some(after)).then_some(value)
            }),
        };
        meter.tick(LOOKUP_WORK * (1 + moves.leaves.len() - start) as u64)?;
        if frames.len() as u64 >= DEPTH.value() {
            return Err(Error::limit(DEPTH, "play goes on for too many moves", ""));
        }
        budget.push(
            "the search",
            frames,
            Frame { position: position.clone(), start, next: start, is_sample: moves.is_sample },
        )?;
        while let Some(frame) = frames.last_mut() {
            while let (None, Some(leaf)) = (settled, moves.leaves.get_mut(frame.next)) {
                match memo.get(&leaf.position) {
                    None => {
                        position = leaf.position.clone();
                        memo.set(&frame.position, OPEN, R::extra_bytes(&frame.position))?;
                        continue 'open;
                    }
                    Some(OPEN) => return Ok(None),
                    Some(value) => {
                        leaf.gain = V::worth(leaf, value).ok_or_else(too_large)?;
                        settled = V::DECISIVE.filter(|it| it.0 == value).map(|it| it.1);
                        frame.next += 1;
                    }
                }
            }
            // No move of the sample wins, so the position is opened again with all its moves.
            if frame.is_sample && settled.is_none() {
                (position, wants_all) = (frame.position.clone(), true);
                memo.forget(&position);
                moves.leaves.truncate(frame.start);
                frames.pop();
                continue 'open;
            }
            let leaves = &moves.leaves[frame.start..];
            let value = settled.take().unwrap_or_else(|| V::of_moves(leaves, misere));
            memo.set(&frame.position, value, R::extra_bytes(&frame.position))?;
            moves.leaves.truncate(frame.start);
            frames.pop();
            if frames.is_empty() {
                return Ok(Some(value));
            }
        }
    }
}

#[cold]
fn too_large() -> Error {
    Error::limit(SCORE, "a margin is too large", "use smaller gains")
}
