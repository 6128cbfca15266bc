//! Plays the game on a stored circle, which is a tree, an array, a list or a vector.
//!
//! A turn takes O(log n) time in a tree and O(n) in an array. The twin is the literal game.

mod ahead;
mod list;
mod matrix;
mod own;

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;

use super::frame::{Frame, SmallFrame};
use super::kernel::{FixedStep, RankTree};
use super::lengths::Lengths;
use super::ranks::Ranks;
use super::seats::BLOCK;
use super::setup::{Counting, Setup, unsigned};
use super::{Method, Steps, cost};
use crate::base::budget::{Budget, Meter};
use crate::base::limits::josephus::{CIRCLE, SIEVED};
use crate::base::option::mentioning;
use crate::base::text::brief;
use crate::{Error, Int, Result};

/// Those left, by rank.
enum Circle {
    Tree(RankTree),
    Array(Vec<u32>),
    List(list::List),
    Matrix(matrix::Vector),
}

impl Circle {
    fn get(&self, rank: u32) -> u32 {
        match self {
            Self::Tree(tree) => tree.find(rank),
            Self::Array(array) => array[rank as usize],
            Self::List(list) => list.get(rank),
            Self::Matrix(vector) => vector.get(rank),
        }
    }

    /// The position at `rank` among `left`, and the work of removing it beyond a tree's.
    #[inline]
    fn take(&mut self, rank: u32, left: u32) -> (u32, u64) {
        match self {
            Self::Tree(tree) => (tree.take(rank), 0),
            Self::Array(array) => (array.remove(rank as usize), u64::from(left - rank) / 3),
            Self::List(list) => {
                let work = list::LINK * u64::from(list.distance(rank));
                (list.take(rank), work)
            }
            Self::Matrix(vector) => {
                let work = matrix::work(left.into(), vector.distance(rank).into());
                (vector.take(rank), work as u64)
            }
        }
    }
}

enum Engine {
    /// Gives whole blocks of leavers. Each costs the same, so the meter ticks once a block.
    Kernel(ahead::Kernel),
    /// Works out each rank, and removes it from the circle.
    Ranked { ranks: Ranks, circle: Circle, last_leaver: u32 },
}

/// The positions of the leavers, in order.
pub(super) struct Leavers {
    engine: Engine,
    pub(super) frame: SmallFrame,
    /// The work for one leaver from a tree.
    each: u64,
    meter: Meter,
}

impl Leavers {
    /// Sets up the circle, or refuses if it is too large or `turns` turns are too much work.
    pub(super) fn new(
        setup: &Arc<Setup>,
        budget: &Budget,
        task: &'static str,
        turns: &UBig,
    ) -> Result<Self> {
        // The meter keeps this part, so the circle counts as memory for as long as it lives.
        let budget = &budget.scratch();
        let frame = setup.stored_frame()?;
        let people = frame.people;
        let mut meter = cost::meter(budget, task, work(setup, turns), setup.advice())?;
        let circle = match setup.method {
            Method::Array => {
                let mut array = budget.allocate("the array", people.into())?;
                array.extend(0..people);
                Some(Circle::Array(array))
            }
            Method::List => Some(Circle::List(list::List::new(people, budget, &mut meter)?)),
            Method::Matrix => Some(Circle::Matrix(matrix::Vector::new(people, budget)?)),
            _ => None,
        };
        let ranks = Ranks::new(setup.clone(), frame);
        let turns = u32::try_from(turns).unwrap_or(people);
        let by_kernel = |kernel| Engine::Kernel(ahead::ahead(kernel, turns, budget));
        let engine = if let Some(circle) = circle {
            Engine::Ranked { ranks, circle, last_leaver: 0 }
        } else if let Some(step) = setup.fixed_step().and_then(|step| u64::try_from(step).ok()) {
            let mut kernel = FixedStep::new(people, step, budget)?;
            by_kernel(Box::new(move |out| kernel.fill(out)))
        } else if let Some(mut kernel) = own::Own::new(setup, frame, budget)? {
            by_kernel(Box::new(move |out| kernel.fill(out)))
        } else {
            Engine::Ranked {
                ranks,
                circle: Circle::Tree(RankTree::new(people, budget)?),
                last_leaver: 0,
            }
        };
        Ok(Self { engine, frame, each: tree_work(setup) as u64, meter })
    }

    /// Writes the next positions and returns how many: fewer than fit only at the end.
    pub(super) fn fill(&mut self, out: &mut [u32]) -> Result<usize> {
        let (ranks, circle, last_leaver) = match &mut self.engine {
            Engine::Kernel(kernel) => {
                let len = kernel(out);
                return self.meter.tick(self.each * len as u64).map(|()| len);
            }
            Engine::Ranked { ranks, circle, last_leaver } => (ranks, circle, last_leaver),
        };
        let len = out.len().min(ranks.left() as usize);
        let out = &mut out[..len];
        match circle {
            Circle::Tree(tree) if !ranks.need_people() => {
                out.fill_with(|| ranks.next(0, |_| 0).0);
                tree.take_all(out);
                self.meter.tick(self.each * len as u64)?;
            }
            _ => {
                for position in out {
                    let left = ranks.left();
                    let (rank, _) = ranks.next(*last_leaver, |rank| circle.get(rank));
                    let (leaver, work) = circle.take(rank, left);
                    (*position, *last_leaver) = (leaver, leaver);
                    self.meter.tick(self.each + work)?;
                }
            }
        }
        Ok(len)
    }

    /// Plays up to `turns` turns, showing `visit` their positions a block at a time, until it
    /// returns false.
    pub(super) fn play(&mut self, turns: u32, mut visit: impl FnMut(&[u32]) -> bool) -> Result<()> {
        let mut left = turns as usize;
        let mut block = vec![0; left.min(BLOCK)];
        while left > 0 {
            let len = self.fill(&mut block[..left.min(BLOCK)])?;
            left -= len;
            if len == 0 || !visit(&block[..len]) {
                break;
            }
        }
        Ok(())
    }
}

/// An estimate for setting up the circle and playing `turns` turns.
pub(super) fn work(setup: &Setup, turns: &UBig) -> f64 {
    let (people, turns) = (cost::size(setup.people()), cost::size(turns));
    let left = (people - turns / 2.0).max(people / 2.0);
    let distance = (left / 2.0).min(setup.fixed_step().map_or(f64::INFINITY, cost::size));
    let (start, each) = match setup.method {
        Method::Array => (1.0, left / 6.0),
        Method::List => (4.0 * list::LINK as f64, distance * list::LINK as f64),
        Method::Matrix => (1.0, matrix::work(left, distance)),
        _ => (0.1, 0.0),
    };
    500.0 + people * start + turns * (each + tree_work(setup))
}

/// The work for one leaver from a tree, with the reduction of a long length to the circle's size.
pub(super) fn tree_work(setup: &Setup) -> f64 {
    let long = |lengths: &[Int]| {
        let words = lengths.iter().map(|length| cost::words(&(&length.0).unsigned_abs()) - 1.0);
        8.0 * words.sum::<f64>() / lengths.len() as f64
    };
    match &setup.counting {
        Counting::Step(step) if setup.flips().is_none() => 12.0 + 8.0 * cost::words(unsigned(step)),
        Counting::Step(step) => 40.0 + 8.0 * cost::words(unsigned(step)),
        Counting::Steps(steps) => match &**steps {
            Steps::List(lengths) => 50.0 + long(lengths),
            _ => 70.0,
        },
        Counting::Own { numbers, .. } => match &**numbers {
            Lengths::Words(_) => 150.0,
            Lengths::Big(lengths) => 150.0 + long(lengths),
        },
        _ => 40.0,
    }
}

impl Setup {
    /// The frame of a circle that is small enough to store.
    pub(super) fn stored_frame(&self) -> Result<SmallFrame> {
        // Without a step, `auto` cannot tell whether a circle is needed at all.
        if self.method == Method::Auto {
            self.check_counting()?;
        }
        let limit = match &self.counting {
            Counting::Steps(steps) if matches!(**steps, Steps::Primes | Steps::Composites) => {
                SIEVED
            }
            _ => CIRCLE,
        };
        let Some(frame) = Frame::new(self).small().filter(|_| self.people <= limit.value()) else {
            let problem =
                format!("this needs a circle of {} people in memory", brief(&self.people));
            return Err(Error::limit(limit, problem, mentioning(self.advice())));
        };
        self.check_counting().map(|()| frame)
    }

    /// What would work where the circle does not.
    fn advice(&self) -> &'static str {
        match (self.method, self.has_formula()) {
            (Method::Auto, true) => {
                "use fewer people, or ask for a few turns or seats, which need no circle"
            }
            (Method::Auto | Method::Tree, false) => {
                "use fewer people: only a fixed step, {across} and {zigzag}, without {flip-every}, \
                 are answered at any size"
            }
            _ => cost::TRY_AUTO,
        }
    }
}
