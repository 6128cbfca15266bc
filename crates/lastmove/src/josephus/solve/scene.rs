//! What a picture shows beside the answer itself.

use std::sync::Arc;

use super::found::{CHARTED, Found, List, Orbit};
use super::solver::Solver;
use crate::base::budget::affordable;
use crate::josephus::Seats;
use crate::josephus::setup::Setup;
use crate::output::draw::{ONE_BY_ONE, sample};
use crate::{Int, Result};

/// Leavers shown at each end of a long order.
pub(in crate::josephus) const FEW: usize = 8;
/// How many circles a chart of survivors shows.
pub(in crate::josephus) const POINTS: u64 = 100_000;
/// A table too long to hold is streamed once more for the picture, up to here.
const MOST_READ: u64 = 100_000_000;
/// The work that each detail may take when it was not the question.
const DETAIL_WORK: u64 = 500_000_000;

/// Each question fills the parts that it needs and can afford.
#[derive(Default)]
pub(in crate::josephus) struct Scene {
    /// The set-up with the step that a search found.
    pub(in crate::josephus) with_step: Option<Arc<Setup>>,
    /// The order of one game. It is there if each person can be drawn.
    pub(in crate::josephus) order: Option<Vec<Int>>,
    pub(in crate::josephus) first: Option<Vec<Int>>,
    pub(in crate::josephus) last: Option<Vec<Int>>,
    /// Sizes of circles and their survivors: a sample, and then the largest circle that was read.
    pub(in crate::josephus) survivors: Vec<[u64; 2]>,
}

impl Scene {
    pub(super) fn new(solver: &Solver, found: &Found) -> Result<Self> {
        let is_few = solver.setup.people <= ONE_BY_ONE;
        let order = match found {
            Found::Order(list) => return Self::played(solver, list.whole()),
            Found::Table(list) => return Self::charted(solver, list),
            Found::StepSaving(_, found) | Found::StepRemoving(_, found) => {
                let Some(step) = &found.step else { return Ok(Self::default()) };
                let solver = solver.with_found_step(step);
                return Ok(Self {
                    with_step: Some(solver.setup.clone()),
                    ..Self::played(&solver, None)?
                });
            }
            Found::Cycles(_, once) | Found::Orbit(Orbit { permutation: Some(once), .. })
                if is_few =>
            {
                Some(once.seats())
            }
            Found::Orbit(_) if is_few => Some(solver.order()?),
            Found::Cycles(..) | Found::Orbit(_) | Found::Repeat(..) => None,
            _ => return Self::played(solver, None),
        };
        Ok(Self { order: order.map(Seats::into_vec).transpose()?, ..Self::default() })
    }

    fn played(solver: &Solver, known: Option<&[Int]>) -> Result<Self> {
        let (people, quick) = (&solver.setup.people, || solver.attempt(DETAIL_WORK));
        let order = match known {
            Some(order) => Some(order.to_vec()),
            None if *people <= ONE_BY_ONE => Some(solver.order()?.into_vec()?),
            None if *people <= CHARTED => affordable(quick().order().and_then(Seats::into_vec))?,
            None => None,
        };
        let few =
            |seats: Result<Seats>| affordable(seats.and_then(|seats| seats.take(FEW).collect()));
        let (first, last) = match &order {
            Some(order) => (
                order.first_chunk::<FEW>().map(Vec::from),
                order.last_chunk::<FEW>().map(Vec::from),
            ),
            None => (few(quick().order())?, few(quick().last(&FEW.into()))?),
        };
        Ok(Self { order, first, last, ..Self::default() })
    }

    fn charted(solver: &Solver, list: &List) -> Result<Self> {
        let last = solver.setup.people.to_u64().unwrap_or(u64::MAX).min(MOST_READ);
        let mut table = match list.whole() {
            Some(all) => Seats::from_vec(all.to_vec(), &solver.budget),
            None => solver.with_people(last.into()).table()?,
        };
        table.check_whole()?;
        let mut wanted = sample(last, POINTS).chain([last - 1]).peekable();
        let (mut survivors, mut block, mut read) = (Vec::new(), [0; 1024], 0);
        while let len @ 1.. = table.fill(&mut block[..(last - read).min(1024) as usize])? as u64 {
            while let Some(index) = wanted.next_if(|&index| index < read + len) {
                survivors.push([index + 1, block[(index - read) as usize]]);
            }
            read += len;
        }
        Ok(Self { survivors, ..Self::default() })
    }
}
