//! One number for each position, so that a table can be an array.
//!
//! A state inside a box has its place in that box as its key. Any other state is packed into bytes
//! and gets the next free key. The box is learned: when many states fall outside it, the search
//! starts again with one that holds them, at least twice as large.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::base::budget::Budget;
use crate::base::limits::game::STORED;
use crate::game::position::State;
use crate::{Error, Result};

/// Fewer positions are not worth starting again for.
const FIRST_REVIEW: usize = if cfg!(test) { 16 } else { 1 << 12 };

pub(super) struct Keys {
    /// How many values each word of a state has in the box.
    sizes: Vec<u64>,
    volume: u64,
    /// The largest that each word has been, at a start and anywhere. `None` if no box fits.
    extent: Option<Vec<(i128, i128)>>,
    bytes: Vec<u8>,
    /// Where each packed state starts, and the last one ends.
    starts: Vec<usize>,
    places: HashTable<u32>,
    hasher: DefaultHashBuilder,
    packed: Vec<u8>,
    next_review: usize,
    /// A better box. The search that was stopped for it starts again with [`Self::renewed`].
    better: Option<Vec<u64>>,
    budget: Budget,
}

impl Keys {
    pub(super) fn new(budget: &Budget) -> Self {
        Self {
            sizes: Vec::new(),
            volume: 0,
            extent: Some(Vec::new()),
            bytes: Vec::new(),
            starts: vec![0],
            places: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            packed: Vec::new(),
            next_review: FIRST_REVIEW,
            better: None,
            budget: budget.scratch(),
        }
    }

    /// The keys below this are those of the box, or else the first that are given out.
    pub(super) fn bound(&self) -> u64 {
        self.volume.max(1 << 20)
    }

    /// New keys, if these have stopped a search because they were outgrown.
    pub(super) fn renewed(&mut self, budget: &Budget) -> Option<Self> {
        let sizes = self.better.take()?;
        let (volume, extent) = (sizes.iter().product(), self.extent.take());
        Some(Self { sizes, volume, extent, ..Self::new(budget) })
    }

    /// Notes a state that a search starts from. Words that never pass it need no room to grow.
    pub(super) fn expect(&mut self, start: &[i128]) {
        self.observe(start);
        for ((at_start, _), &word) in self.extent.iter_mut().flatten().zip(start) {
            *at_start = word.max(*at_start);
        }
    }

    fn observe(&mut self, state: &[i128]) {
        self.extent.take_if(|extent| !extent.is_empty() && extent.len() != state.len());
        if let Some(extent) = &mut self.extent {
            extent.resize(state.len(), (0, 0));
            extent.iter_mut().zip(state).for_each(|((_, most), &word)| *most = word.max(*most));
        }
    }

    #[inline]
    pub(super) fn key(&mut self, state: &[i128]) -> Result<u64> {
        let (mut key, mut is_inside) = (0_u64, state.len() == self.sizes.len());
        for (&word, &size) in state.iter().zip(&self.sizes) {
            is_inside &= (word as u128) < size.into();
            key = key.wrapping_mul(size).wrapping_add(word as u64);
        }
        if is_inside { Ok(key) } else { self.outside(state) }
    }

    #[inline]
    pub(super) fn state(&self, mut key: u64, state: &mut State) {
        state.clear();
        if let Some(place) = key.checked_sub(self.volume) {
            let bytes = &self.bytes[self.starts[place as usize]..self.starts[place as usize + 1]];
            let word = |bytes: &[u8]| {
                bytes.iter().rfold(0_u128, |high, low| high << 7 | u128::from(low & 0x7f)) as i128
            };
            return state.extend(bytes.split_inclusive(|byte| *byte < 0x80).map(word));
        }
        state.resize(self.sizes.len(), 0);
        for (word, size) in state.iter_mut().zip(&self.sizes).skip(1).rev() {
            (*word, key) = ((key % size).into(), key / size);
        }
        state[0] = key.into();
    }

    #[inline(never)]
    fn outside(&mut self, state: &[i128]) -> Result<u64> {
        const WHAT: &str = "the search";
        let Self { bytes, starts, places, hasher, packed, budget, .. } = self;
        packed.clear();
        for mut word in state.iter().map(|&word| word as u128) {
            while word >= 0x80 {
                packed.push(word as u8 | 0x80);
                word >>= 7;
            }
            packed.push(word as u8);
        }
        let (hash, place) = (hasher.hash_one(&packed[..]), places.len());
        let stored = |&place: &u32| &bytes[starts[place as usize]..starts[place as usize + 1]];
        if let Some(&place) = places.find(hash, |place| stored(place) == &packed[..]) {
            return Ok(self.volume + u64::from(place));
        }
        if place as u64 >= STORED.value() {
            return Err(Error::limit(STORED, "too many positions can be reached", ""));
        }
        if place == places.capacity() {
            budget.hold(WHAT, places.allocation_size() as u128)?;
            places.reserve(1, |place| hasher.hash_one(stored(place)));
        }
        if bytes.len() + packed.len() > bytes.capacity() {
            let len = (bytes.len() + packed.len()) as u64;
            budget.reserve_exact(WHAT, bytes, len + len / 2)?;
        }
        budget.push(WHAT, starts, bytes.len() + packed.len())?;
        bytes.extend_from_slice(packed);
        places.insert_unique(hash, place as u32, |_| unreachable!("room was reserved"));
        self.observe(state);
        if place >= self.next_review {
            self.next_review *= 2;
            self.better = self.larger_box();
            if self.better.is_some() {
                return Err(Error::Interrupted);
            }
        }
        Ok(self.volume + place as u64)
    }

    fn larger_box(&self) -> Option<Vec<u64>> {
        let size = |(at, &(at_start, most)): (usize, &(i128, i128))| {
            let (old, needed) =
                (self.sizes.get(at).map_or(0, |&it| it), u64::try_from(most + 1).ok()?);
            match needed {
                _ if needed <= old => Some(old),
                _ if most == at_start => Some(needed.max(2 * old)),
                _ => needed.max(4 * old).checked_next_power_of_two(),
            }
        };
        let extent = self.extent.as_ref().filter(|it| it.iter().all(|word| word.1 < 1 << 62))?;
        let sizes: Vec<u64> = extent.iter().enumerate().map(size).collect::<Option<_>>()?;
        let volume = sizes.iter().try_fold(1_u64, |volume, &size| volume.checked_mul(size))?;
        (volume < 1 << 61 && sizes != self.sizes).then_some(sizes)
    }
}
