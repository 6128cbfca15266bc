//! Backward questions: the least step that brings an outcome about.

use dashu_int::UBig;

use super::solver::Solver;
use crate::base::limits::josephus::SEARCHED;
use crate::base::option::Opt;
use crate::base::text::brief;
use crate::josephus::cost;
use crate::josephus::frame::Frame;
use crate::josephus::options::{ACROSS, OWN, STEP, STEP_REMOVING, STEP_SAVING, STEPS, ZIGZAG};
use crate::josephus::search::congruences::{self, Progress};
use crate::josephus::search::saving;
use crate::josephus::search::targets::Targets;
use crate::josephus::setup::Counting;
use crate::{Error, Int, Result};

/// The end of a search for a step.
pub(in crate::josephus) struct Searched {
    /// `None` if it is proved that there is no step.
    pub(in crate::josephus) step: Option<Int>,
    pub(in crate::josephus) by: Search,
}

pub(in crate::josephus) enum Search {
    /// No search was needed: the seat that is first out already spoils the goal.
    Needless,
    EachStep,
    Congruences,
}

const TASK: &str = "the search for a step";

impl Solver {
    pub(in crate::josephus) fn step_saving(&self, seat: &Int) -> Result<Searched> {
        self.check_open(STEP_SAVING)?;
        let index = self.setup.index_of(STEP_SAVING, seat)?;
        let (people, position) = (self.setup.people(), Frame::new(&self.setup).position(&index));
        if self.setup.flips().is_some() {
            let people = self.searched_people()?;
            return self.remove_first(Targets::all_but(word(&position), people));
        }
        let step = match self.setup.first_out {
            _ if people.is_one() => 1.into(),
            true if position.is_zero() => return Ok(Searched { step: None, by: Search::Needless }),
            true => self.try_steps(&(people - 1_u8), &(position - 1_u8))?,
            false => self.try_steps(people, &position)?,
        };
        Ok(Searched { step: Some(step), by: Search::EachStep })
    }

    pub(in crate::josephus) fn step_removing(
        &self,
        seats: impl IntoIterator<Item = impl Into<Int>>,
    ) -> Result<Searched> {
        self.check_open(STEP_REMOVING)?;
        self.searched_people()?;
        let (frame, mut positions) = (Frame::new(&self.setup), Vec::new());
        for seat in seats {
            let position = frame.position(&self.setup.index_of(STEP_REMOVING, &seat.into())?);
            self.budget.push("the list", &mut positions, word(&position))?;
        }
        if positions.is_empty() {
            return Err(Error::invalid(STEP_REMOVING, "it needs at least one seat"));
        }
        self.remove_first(Targets::new(positions))
    }

    fn check_open(&self, argument: Opt) -> Result<()> {
        let given = match self.setup.counting {
            Counting::Open => return Ok(()),
            Counting::Step(_) => STEP,
            Counting::Steps(_) => STEPS,
            Counting::Own { .. } => OWN,
            Counting::Across => ACROSS,
            Counting::Zigzag { .. } => ZIGZAG,
        };
        Err(Error::invalid(
            argument,
            format!("it searches for a fixed step, so it does not go with {given}"),
        ))
    }

    fn searched_people(&self) -> Result<u64> {
        self.setup.people.to_u64().filter(|&people| people <= SEARCHED.value()).ok_or_else(|| {
            let problem =
                format!("{} people are too many for this search", brief(&self.setup.people));
            Error::limit(SEARCHED, problem, "use fewer people")
        })
    }

    fn try_steps(&self, people: &UBig, survivor: &UBig) -> Result<Int> {
        let (likely, mut progress) = (saving::likely_work(people), Progress::default());
        let search =
            |meter: &mut _| saving::least_step(people, survivor, &mut progress.cleared, meter);
        let step = cost::attempt(&self.budget, TASK, likely, "use fewer people", search);
        step.map(Int::from_unsigned).map_err(|error| error.advise(&progress.advice()))
    }

    fn remove_first(&self, mut targets: Targets) -> Result<Searched> {
        let mut people = self.searched_people()?;
        if self.setup.first_out {
            let Some(run) = targets.run_of(0) else {
                return Ok(Searched { step: None, by: Search::Needless });
            };
            targets.remove(run);
            people -= 1;
        }
        let game = congruences::Game {
            people,
            gone: self.setup.first_out.into(),
            flip_every: self.setup.flips().and_then(Int::to_u64).unwrap_or(u64::MAX),
        };
        let (likely, mut progress) =
            (congruences::likely_work(people, targets.count()), Progress::default());
        let search = |meter: &mut _| congruences::least_step(game, &targets, &mut progress, meter);
        let step = cost::attempt(&self.budget, TASK, likely, "use fewer people or seats", search);
        let step = step.map_err(|error| error.advise(&progress.advice()))?;
        Ok(Searched { step: step.map(Int::from_unsigned), by: Search::Congruences })
    }
}

fn word(position: &UBig) -> u64 {
    u64::try_from(position).expect("the people in a search are limited")
}
