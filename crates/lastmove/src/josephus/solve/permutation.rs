//! A game as a rearrangement of the seats.

use std::collections::BTreeMap;
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::{DivRemEuclid, Gcd};

use super::solver::Solver;
use crate::base::budget::{Budget, Meter};
use crate::josephus::seats::BLOCK;
use crate::josephus::{Seats, cost};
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

/// How the seats fall into cycles when a game is repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycles {
    /// How many games restore the seating: the least common multiple of the lengths.
    pub period: Int,
    /// The length of each cycle, ascending.
    pub cycle_lengths: Vec<u64>,
}

impl Solver {
    pub(in crate::josephus) fn permutation(&self) -> Result<Permutation> {
        let frame = self.setup.stored_frame()?;
        let mut sources = self.budget.allocate("the permutation", frame.people.into())?;
        let mut order = self.order()?;
        order.check_whole()?;
        let mut block = vec![0; BLOCK.min(frame.people as usize)];
        while let len @ 1.. = order.fill(&mut block)? {
            sources.extend(block[..len].iter().map(|&seat| (seat - frame.first_seat) as u32));
        }
        Ok(Permutation {
            sources: Arc::new(sources),
            first_seat: frame.first_seat,
            control: self.budget.control().clone(),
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
        Seats::from_blocks(self.people().into(), 0.0, &self.control.budget(), move |seats| {
            let len = seats.len().min(sources.len() - done);
            for (seat, &source) in seats.iter_mut().zip(&sources[done..]) {
                *seat = u64::from(source) + first_seat;
            }
            done += len;
            Ok(len)
        })
    }

    /// `items`, one per seat, in leaving order.
    ///
    /// # Errors
    /// `Invalid` unless there is one item per seat, and `Limit` if the copy does not fit in memory.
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
    ///
    /// # Errors
    /// `Limit` past the limit on work or memory, and `Interrupted`.
    pub fn inverse(&self) -> Result<Self> {
        let budget = &self.control.budget();
        let mut meter = self.meter("inverting the permutation", budget)?;
        let mut sources = budget.filled("the permutation", self.people(), 0)?;
        for (place, &source) in self.sources.iter().enumerate() {
            sources[source as usize] = place as u32;
            meter.tick(MOVE / 4)?;
        }
        Ok(Self { sources: Arc::new(sources), ..self.clone() })
    }

    /// This permutation applied `times` times, which may be of any size, or negative to undo it.
    /// Each cycle just turns by `times` modulo its length, so it takes O(n) time.
    ///
    /// # Errors
    /// As [`inverse`](Self::inverse).
    pub fn repeat(&self, times: impl Into<Int>) -> Result<Self> {
        self.repeat_on(&times.into(), &self.control.budget())
    }

    pub(super) fn repeat_on(&self, times: &Int, budget: &Budget) -> Result<Self> {
        let mut sources = budget.filled("the permutation", self.people(), 0)?;
        // There are fewer than √(2n) different lengths, so a long `times` is divided seldom.
        let mut turns = BTreeMap::new();
        self.for_each_cycle("repeating the game", budget, |cycle| {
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
    ///
    /// # Errors
    /// As [`inverse`](Self::inverse).
    pub fn cycles(&self) -> Result<Cycles> {
        self.cycles_on(&self.control.budget())
    }

    pub(super) fn cycles_on(&self, budget: &Budget) -> Result<Cycles> {
        let mut cycle_lengths = Vec::new();
        self.for_each_cycle("finding the cycles", budget, |cycle| {
            budget.push("the list of cycles", &mut cycle_lengths, cycle.len() as u64)
        })?;
        cycle_lengths.sort_unstable();
        let period = cycle_lengths.chunk_by(u64::eq).fold(UBig::ONE, |period, equal| {
            let length = UBig::from(equal[0]);
            &length / (&period).gcd(&length) * period
        });
        Ok(Cycles { period: Int::from_unsigned(period), cycle_lengths })
    }

    /// Shows `visit` the cycle from `index` on, each receiving from the next, and gives its length.
    pub(super) fn walk(
        &self,
        index: u32,
        budget: &Budget,
        mut visit: impl FnMut(u32),
    ) -> Result<u64> {
        let mut meter = budget.open_meter("following the seat");
        let (mut at, mut length) = (index, 0);
        while length == 0 || at != index {
            visit(at);
            (at, length) = (self.sources[at as usize], length + 1);
            meter.tick(MOVE)?;
        }
        Ok(length)
    }

    /// Shows `visit` each cycle as indexes, each of which receives from the next.
    pub(super) fn for_each_cycle(
        &self,
        task: &'static str,
        budget: &Budget,
        mut visit: impl FnMut(&[u32]) -> Result<()>,
    ) -> Result<()> {
        let budget = &budget.scratch();
        let mut meter = self.meter(task, budget)?;
        let mut seen = budget.filled("the cycles", self.people().div_ceil(64), 0_u64)?;
        let mut cycle = Vec::new();
        for first in 0..self.sources.len() {
            cycle.clear();
            let mut at = first;
            while seen[at / 64] >> (at % 64) & 1 == 0 {
                seen[at / 64] |= 1 << (at % 64);
                if cycle.len() == cycle.capacity() {
                    // Growing by half could ask for more than any cycle needs.
                    let room = (2 * cycle.len() as u64 + 16).min(self.people());
                    budget.reserve_exact("a cycle", &mut cycle, room)?;
                }
                cycle.push(at as u32);
                at = self.sources[at] as usize;
                meter.tick(MOVE)?;
            }
            if !cycle.is_empty() {
                visit(&cycle)?;
            }
        }
        Ok(())
    }

    fn meter(&self, task: &'static str, budget: &Budget) -> Result<Meter> {
        cost::meter(budget, task, (self.people() * MOVE) as f64, "")
    }
}

impl PartialEq for Permutation {
    fn eq(&self, other: &Self) -> bool {
        (&self.sources, self.first_seat) == (&other.sources, other.first_seat)
    }
}

impl Eq for Permutation {}
