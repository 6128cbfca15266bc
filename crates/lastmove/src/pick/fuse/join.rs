//! The simple way to all openings of a ring: keep what follows the opening and what precedes it
//! as two valleys, and join them for each opening. It costs their length each time.

use super::sector::{BATCH, PUSH_BATCH, Sector};
use super::{Sum, valley};
use crate::Result;

/// The longest valley worth joining. Random numbers fuse to a few dozen items at most.
pub(super) const SHORT: usize = 64;

/// A short valley whose pushes can be taken back.
#[derive(Clone, Copy)]
struct Stack<T> {
    items: [T; SHORT],
    len: usize,
}

/// What one push changed: the length, and the one slot that it wrote.
struct Undo<T> {
    len: usize,
    overwritten: T,
}

impl<T: Sum> Stack<T> {
    fn new() -> Self {
        Self { items: [T::default(); SHORT], len: 0 }
    }

    /// `None` if the valley would no longer be short.
    #[inline(always)]
    fn push(&mut self, item: T) -> Option<Undo<T>> {
        let (kept, item) = valley::absorb(&self.items[..self.len], item);
        let overwritten = std::mem::replace(self.items.get_mut(kept)?, item);
        Some(Undo { len: std::mem::replace(&mut self.len, kept + 1), overwritten })
    }

    #[inline(always)]
    fn undo(&mut self, undo: Undo<T>) {
        self.items[self.len - 1] = undo.overwritten;
        self.len = undo.len;
    }
}

/// Writes each opening's margin, or gives up with `false` on meeting a long valley.
pub(super) fn try_fill<T: Sum>(sector: &Sector<T>, margins: &mut [i128]) -> Result<bool> {
    // Both stacks have their top at the opening, so `after` holds its part of the row backward.
    let (mut after, mut before) = (Stack::<T>::new(), Stack::new());
    if !sector.outside.iter().rev().all(|&item| after.push(item).is_some()) {
        return Ok(false);
    }
    let scratch = sector.budget.scratch();
    let mut log = scratch.allocate("the record of fusions", margins.len() as u64)?;
    for (index, &points) in sector.points.iter().rev().enumerate() {
        let Some(undo) = after.push(points.into()) else { return Ok(false) };
        log.push(undo);
        if index % PUSH_BATCH == PUSH_BATCH - 1 {
            sector.report(0)?;
        }
    }
    let mut row = [T::default(); 2 * SHORT];
    let batches = sector.points.chunks(BATCH).zip(margins.chunks_mut(BATCH));
    for (points, margins) in batches {
        for (&points, margin) in points.iter().zip(margins) {
            after.undo(log.pop().expect("one record for each seat"));
            let mut len = after.len;
            for (slot, &item) in row.iter_mut().zip(after.items[..len].iter().rev()) {
                *slot = item;
            }
            for &item in &before.items[..before.len] {
                let (kept, item) = valley::absorb(&row[..len], item);
                (row[kept], len) = (item, kept + 1);
            }
            *margin = (T::from(points) - valley::lead(len, |index| row[index])).into();
            if before.push(points.into()).is_none() {
                return Ok(false);
            }
        }
        sector.report(points.len())?;
    }
    Ok(true)
}
