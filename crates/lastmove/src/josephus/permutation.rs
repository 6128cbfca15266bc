//! A game as a rearrangement of the seats.

use std::collections::BTreeMap;
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::{DivRemEuclid, Gcd};

use super::seats::BLOCK;
use super::{Cycles, Josephus, Seats, cost};
use crate::base::budget::Meter;
use crate::{Control, Error, Int, Result};

/// The work of one move along a cycle, which misses the cache in a large permutation.
const MOVE: u64 = 60;

/// What a game does to a row of things, such as a deck of cards: place i receives what was in the
/// seat that leaves on turn i. Places are numbered as seats are.
///
/// ```
/// let shuffle = lastmove::Josephus::new(7, 3)?.permutation()?;
/// let scrambled = shuffle.apply(b"EXAMPLE")?;
/// assert_eq!(scrambled, b"ALXEPEM");
/// assert_eq!(shuffle.inverse()?.apply(&scrambled)?, b"EXAMPLE");
/// assert_eq!(shuffle.repeat(-1)?, shuffle.inverse()?);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Permutation {
    /// For each place, how many seats come before the one that it receives.
    sources: Arc<Vec<u32>>,
    first_seat: u64,
    control: Control,
}

impl Josephus {
    /// The [`order`](Self::order) as a permutation, held in 4n bytes.
    pub fn permutation(&self) -> Result<Permutation> {
        let frame = self.setup.stored_frame()?;
        let mut sources = self.control.allocate("the permutation", frame.people.into())?;
        let mut order = self.order()?;
        order.check_whole()?;
        let mut block = vec![0; BLOCK.min(frame.people as usize)];
        while let len @ 1.. = order.fill(&mut block)? {
            sources.extend(block[..len].iter().map(|&seat| (seat - frame.first_seat) as u32));
        }
        Ok(Permutation {
            sources: Arc::new(sources),
            first_seat: frame.first_seat,
            control: self.control.clone(),
        })
    }
}

impl Permutation {
    /// How many places there are.
    pub fn people(&self) -> u64 {
        self.sources.len() as u64
    }

    /// The seat whose thing `place` receives, or `None` if there is no such place.
    pub fn get(&self, place: u64) -> Option<u64> {
        let index = usize::try_from(place.checked_sub(self.first_seat)?).ok()?;
        self.sources.get(index).map(|&source| u64::from(source) + self.first_seat)
    }

    /// [`get`](Self::get) for every place in turn.
    pub fn seats(&self) -> Seats {
        let (sources, first_seat, mut done) = (self.sources.clone(), self.first_seat, 0);
        Seats::from_blocks(self.people().into(), 0.0, &self.control, move |seats| {
            let len = seats.len().min(sources.len() - done);
            for (seat, &source) in seats.iter_mut().zip(&sources[done..]) {
                *seat = u64::from(source) + first_seat;
            }
            done += len;
            Ok(len)
        })
    }

    /// `items`, one per seat, in leaving order.
    pub fn apply<T: Clone>(&self, items: &[T]) -> Result<Vec<T>> {
        if items.len() != self.sources.len() {
            let message =
                format!("there are {} for {} seats; give one per seat", items.len(), self.people());
            return Err(Error::invalid("items", message));
        }
        let mut arranged = self.control.allocate("the rearranged list", self.people())?;
        arranged.extend(self.sources.iter().map(|&source| items[source as usize].clone()));
        Ok(arranged)
    }

    /// The permutation that undoes this one: how to stack a deck so that it is dealt in order. O(n).
    pub fn inverse(&self) -> Result<Self> {
        let mut meter = self.meter("inverting the permutation")?;
        let mut sources = self.another()?;
        for (place, &source) in self.sources.iter().enumerate() {
            sources[source as usize] = place as u32;
            meter.tick(MOVE / 4)?;
        }
        Ok(Self { sources: Arc::new(sources), ..self.clone() })
    }

    /// This permutation applied `times` times, which may be of any size, or negative to undo it.
    /// Each cycle just turns by `times` modulo its length, so it takes O(n) time.
    pub fn repeat(&self, times: impl Into<Int>) -> Result<Self> {
        let times = times.into();
        let mut sources = self.another()?;
        // There are fewer than √(2n) different lengths, so a long `times` is divided seldom.
        let mut turns = BTreeMap::new();
        self.for_each_cycle("repeating the game", |cycle| {
            let turn = *turns.entry(cycle.len()).or_insert_with(|| {
                let (_, turn) = (&times.0).div_rem_euclid(&dashu_int::IBig::from(cycle.len()));
                usize::try_from(turn).expect("a remainder is below its divisor")
            });
            for (&place, &source) in cycle.iter().zip(cycle[turn..].iter().chain(cycle)) {
                sources[place as usize] = source;
            }
            Ok(())
        })?;
        Ok(Self { sources: Arc::new(sources), ..self.clone() })
    }

    /// The lengths of the cycles, and how many repeats restore every place. O(n).
    pub fn cycles(&self) -> Result<Cycles> {
        let mut cycle_lengths = Vec::new();
        self.for_each_cycle("finding the cycles", |cycle| {
            self.control.push("the list of cycles", &mut cycle_lengths, cycle.len() as u64)
        })?;
        cycle_lengths.sort_unstable();
        let period = cycle_lengths.chunk_by(u64::eq).fold(UBig::ONE, |period, equal| {
            let length = UBig::from(equal[0]);
            &length / (&period).gcd(&length) * period
        });
        Ok(Cycles { period: Int::from_unsigned(period), cycle_lengths })
    }

    /// The length of the cycle through the seat that has `index` seats before it.
    pub(super) fn cycle_length(&self, index: u32) -> Result<u64> {
        let mut meter = self.meter("following the seat")?;
        let (mut at, mut length) = (self.sources[index as usize], 1);
        while at != index {
            (at, length) = (self.sources[at as usize], length + 1);
            meter.tick(MOVE)?;
        }
        Ok(length)
    }

    /// Shows `visit` each cycle as indexes, each of which receives from the next.
    pub(crate) fn for_each_cycle(
        &self,
        task: &'static str,
        mut visit: impl FnMut(&[u32]) -> Result<()>,
    ) -> Result<()> {
        let mut meter = self.meter(task)?;
        let mut seen = self.control.filled("the cycles", self.people().div_ceil(64), 0_u64)?;
        let mut cycle = Vec::new();
        for first in 0..self.sources.len() {
            cycle.clear();
            let mut at = first;
            while seen[at / 64] >> (at % 64) & 1 == 0 {
                seen[at / 64] |= 1 << (at % 64);
                self.control.push("a cycle", &mut cycle, at as u32)?;
                at = self.sources[at] as usize;
                meter.tick(MOVE)?;
            }
            if !cycle.is_empty() {
                visit(&cycle)?;
            }
        }
        Ok(())
    }

    fn meter(&self, task: &'static str) -> Result<Meter> {
        cost::meter(&self.control, task, (self.people() * MOVE) as f64, "")
    }

    /// Room for a second permutation beside this one and its longest cycle.
    fn another(&self) -> Result<Vec<u32>> {
        self.control.check_memory("rearranging the permutation", 12 * u128::from(self.people()))?;
        self.control.filled("the permutation", self.people(), 0)
    }
}

impl PartialEq for Permutation {
    fn eq(&self, other: &Self) -> bool {
        (&self.sources, self.first_seat) == (&other.sources, other.first_seat)
    }
}

impl Eq for Permutation {}
