//! Grundy values of only those heaps that can be reached, with a stack of our own.

use std::collections::HashMap;

use super::engine::mex;
use super::mover::{GO_ON, Mover};
use crate::base::budget::Meter;
use crate::base::limits::heap::POSITIONS;
use crate::{Control, Error, Result};

/// A look-up in a hash table that is larger than the caches.
const LOOKUP_WORK: u64 = 40;
/// An entry of that table while it is being moved to a larger one.
const HEAP_BYTES: u64 = 56;

/// A heap whose moves lie on the stack from `start` on. Those before `next` are valued.
struct Frame {
    heap: u64,
    start: usize,
    next: usize,
}

/// The values of `heaps` and of every heap that they can become.
pub(super) fn values(
    heaps: &[u64],
    mover: &mut Mover<'_>,
    control: &Control,
    meter: &mut Meter,
) -> Result<HashMap<u64, u64>> {
    let mut known = HashMap::from([(0, 0)]);
    // The heaps that a move leaves, then 0. Each is replaced by its value plus 1 once that is known.
    let mut stack: Vec<u64> = Vec::new();
    let (mut frames, mut options) = (Vec::<Frame>::new(), Vec::new());
    let mut roots = heaps.iter().copied();
    loop {
        let wanted = match frames.last() {
            None => roots.find(|heap| !known.contains_key(heap)),
            Some(frame) => stack.get(frame.next).copied(),
        };
        match (wanted, frames.last_mut()) {
            (None, None) => return Ok(known),
            (None, Some(&mut Frame { heap, start, .. })) => {
                let moves = stack[start..].split_inclusive(|&entry| entry == 0);
                options.clear();
                options.extend(
                    moves.map(|to| to.iter().fold(0, |sum, it| sum ^ it.saturating_sub(1))),
                );
                known.insert(heap, mex(&options));
                stack.truncate(start);
                frames.pop();
            }
            (Some(0), Some(frame)) => frame.next += 1,
            (Some(heap), frame) => {
                meter.tick(LOOKUP_WORK)?;
                if let (Some(value), Some(frame)) = (known.get(&heap), frame) {
                    stack[frame.next] = value + 1;
                    frame.next += 1;
                    continue;
                }
                let (start, settled) = (stack.len(), known.len() + frames.len());
                frames.push(Frame { heap, start, next: start });
                mover.each(heap, meter, |parts| {
                    // Equal heaps cancel in pairs.
                    stack.extend(parts.iter().filter(|it| it.count % 2 == 1).map(|it| it.size));
                    stack.push(0);
                    check_room(settled + stack.len() / 2, HEAP_BYTES, control)?;
                    GO_ON
                })?;
                meter.tick((stack.len() - start) as u64 * 4)?;
            }
        }
    }
}

/// Refuses a search that holds too many positions of about `bytes` each.
#[inline]
pub(super) fn check_room(positions: usize, bytes: u64, control: &Control) -> Result<()> {
    if positions as u64 > POSITIONS.value() {
        return Err(Error::limit(POSITIONS, "too many positions can be reached", ""));
    }
    control.check_memory("the search", positions as u128 * u128::from(bytes))
}
