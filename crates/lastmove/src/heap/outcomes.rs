//! Who wins a whole position, by a memoised search that stops at the first winning move.
//!
//! It needs no Grundy values, so it is exact for misère sums. In normal play it often settles a
//! heap from which too many others can be reached to value them all.

use std::collections::HashMap;

use super::mover::{GO_ON, Mover, gather, narrow};
use super::reachable::check_room;
use super::rule::Part;
use crate::base::budget::Meter;
use crate::{Control, Int, Result};

/// Building a position and looking it up, and then each different heap in it.
const POSITION_WORK: u64 = 200;
const PART_WORK: u64 = 20;
const POSITION_BYTES: u64 = 100;

/// A position in a few bytes: its sizes and counts, seven bits at a time.
type Key = Box<[u8]>;

pub(super) struct Outcomes {
    misere: bool,
    known: HashMap<Key, bool>,
    /// The bytes of those keys.
    key_bytes: u64,
    /// Whether a heap has a move. One that has none makes no difference to a position.
    alive: HashMap<u64, bool>,
}

/// A position, and those of its options that are still open, the smallest last.
struct Frame {
    key: Key,
    open: Vec<Key>,
}

impl Outcomes {
    pub(super) fn new(misere: bool) -> Self {
        Self { misere, known: HashMap::new(), key_bytes: 0, alive: HashMap::new() }
    }

    /// How many positions are settled.
    pub(super) fn len(&self) -> usize {
        self.known.len()
    }

    pub(super) fn settled(&self, position: &[Part]) -> Option<bool> {
        self.known.get(&encode(position)).copied()
    }

    /// Whether the first player wins. After an error, what was settled stays right.
    pub(super) fn wins(
        &mut self,
        position: &[Part],
        mover: &mut Mover<'_>,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<bool> {
        let mut frames = vec![Frame { key: Key::default(), open: vec![encode(position)] }];
        let mut waiting = 1;
        loop {
            let depth = frames.len();
            let frame = &mut frames[depth - 1];
            let wins = match frame.open.last().map(|next| (next, self.known.get(next))) {
                Some((_, Some(&wins))) if depth == 1 => return Ok(wins),
                Some((_, Some(true))) => {
                    frame.open.pop();
                    waiting -= 1;
                    continue;
                }
                Some((_, Some(false))) => true,
                None => false,
                Some((next, None)) => {
                    let key = next.clone();
                    match self.options(&decode(&key), waiting, mover, control, meter)? {
                        Some(open) => {
                            waiting += open.len();
                            frames.push(Frame { key, open });
                        }
                        None => self.settle(key, true),
                    }
                    continue;
                }
            };
            if let Some(Frame { key, open }) = frames.pop() {
                waiting -= open.len();
                self.settle(key, wins);
            }
        }
    }

    /// Settles the position after every move.
    pub(super) fn settle_options(
        &mut self,
        position: &[Part],
        mover: &mut Mover<'_>,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<()> {
        for part in position {
            for to in moves_of(part.size, mover, control, meter)? {
                let next = self.after(position, part.size, &to, mover, meter)?;
                self.wins(&next, mover, control, meter)?;
            }
        }
        Ok(())
    }

    fn settle(&mut self, key: Key, wins: bool) {
        self.key_bytes += key.len() as u64;
        self.known.insert(key, wins);
    }

    /// The options that are not settled yet, or `None` if the position is already known to be won.
    fn options(
        &mut self,
        position: &[Part],
        waiting: usize,
        mover: &mut Mover<'_>,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Key>>> {
        let (mut open, mut stuck) = (Vec::new(), true);
        let mut bytes = POSITION_BYTES + self.key_bytes / (self.known.len() as u64 + 1);
        for part in position {
            for to in moves_of(part.size, mover, control, meter)? {
                stuck = false;
                let next = self.after(position, part.size, &to, mover, meter)?;
                let key = encode(&next);
                match self.known.get(&key) {
                    Some(false) => return Ok(None),
                    Some(true) => {}
                    None => {
                        bytes = bytes.max(POSITION_BYTES + key.len() as u64);
                        open.push((counters(&next), key));
                        check_room(self.known.len() + waiting + open.len(), bytes, control)?;
                    }
                }
            }
        }
        // Small positions are settled soonest, and one that is lost ends the search here.
        open.sort_unstable_by(|left, right| right.cmp(left));
        open.dedup();
        Ok((!(stuck && self.misere)).then(|| open.into_iter().map(|(_, key)| key).collect()))
    }

    /// `position` with one `heap` replaced by `to`, less the heaps that make no difference.
    pub(super) fn after(
        &mut self,
        position: &[Part],
        heap: u64,
        to: &[Part],
        mover: &mut Mover<'_>,
        meter: &mut Meter,
    ) -> Result<Vec<Part>> {
        let rest = |&Part { size, count }| Part { size, count: count - u64::from(size == heap) };
        let mut next: Vec<_> = position.iter().map(rest).chain(to.iter().copied()).collect();
        meter.tick(POSITION_WORK + PART_WORK * next.len() as u64)?;
        gather(&mut next)?;
        if !matches!(next[..], [Part { count: 1, .. }]) {
            for part in &mut next {
                if !self.is_alive(part.size, mover, meter)? {
                    part.count = 0;
                } else if !self.misere {
                    part.count %= 2;
                }
            }
            next.retain(|part| part.count > 0);
        }
        Ok(next)
    }

    fn is_alive(&mut self, heap: u64, mover: &mut Mover<'_>, meter: &mut Meter) -> Result<bool> {
        if let Some(&alive) = self.alive.get(&heap) {
            return Ok(alive);
        }
        let alive = mover.has_move(heap, meter)?;
        self.alive.insert(heap, alive);
        Ok(alive)
    }
}

pub(super) fn position(heaps: &[Int]) -> Result<Vec<Part>> {
    let parts = heaps.iter().map(|heap| Ok(Part { size: narrow(heap)?, count: 1 }));
    let mut position = parts.collect::<Result<_>>()?;
    gather(&mut position)?;
    Ok(position)
}

/// All moves of a heap, held at once.
pub(super) fn moves_of(
    heap: u64,
    mover: &mut Mover<'_>,
    control: &Control,
    meter: &mut Meter,
) -> Result<Vec<Vec<Part>>> {
    const COPY_WORK: u64 = 40;
    let (mut moves, mut held) = (Vec::new(), 0);
    // The mover holds the meter, so the copies are counted on another.
    let mut copying = meter.clone();
    mover.each(heap, meter, |parts| {
        moves.push(parts.to_vec());
        held += parts.len().div_ceil(4).max(1);
        copying.tick(COPY_WORK)?;
        check_room(held, POSITION_BYTES, control)?;
        GO_ON
    })?;
    meter.tick(COPY_WORK * moves.len() as u64)?;
    Ok(moves)
}

fn counters(position: &[Part]) -> u64 {
    position.iter().fold(0, |sum, part| part.size.saturating_mul(part.count).saturating_add(sum))
}

fn encode(position: &[Part]) -> Key {
    let mut bytes = Vec::with_capacity(2 * position.len());
    for mut number in position.iter().flat_map(|part| [part.size, part.count]) {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes.into()
}

fn decode(key: &[u8]) -> Vec<Part> {
    let mut numbers = key
        .split_inclusive(|byte| *byte < 0x80)
        .map(|bytes| bytes.iter().rev().fold(0, |high, byte| high << 7 | u64::from(byte & 0x7f)));
    std::iter::from_fn(|| Some(Part { size: numbers.next()?, count: numbers.next()? })).collect()
}
