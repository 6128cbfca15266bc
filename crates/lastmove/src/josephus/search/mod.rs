//! Backward questions: the least step that brings an outcome about.

mod congruences;
mod number;
mod targets;

use dashu_int::UBig;

use self::targets::Targets;
use super::formula::jump;
use super::frame::Frame;
use super::setup::Counting;
use super::{Josephus, cost};
use crate::base::limits::josephus::SEARCHED;
use crate::base::text::{brief, grouped};
use crate::{Error, Int, Result};

const TASK: &str = "the search for a step";

impl Josephus {
    /// The least step that makes `seat` the survivor, or `None` if it is proved that none does.
    /// The game must have no step.
    ///
    /// About one step in n saves a given seat, so steps are tried in turn, in O(n²) time on
    /// average and constant memory. A search that passes the limit on work says how far it got.
    ///
    /// ```
    /// let game = lastmove::Josephus::builder(17).first_out(1).build()?;
    /// assert_eq!(game.step_saving(13)?, Some(7.into()));
    /// assert_eq!(game.step_saving(1)?, None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn step_saving(&self, seat: impl Into<Int>) -> Result<Option<Int>> {
        const ARGUMENT: &str = "--step-saving";
        self.check_open(ARGUMENT)?;
        let index = self.setup.index_of(ARGUMENT, &seat.into())?;
        let (people, position) = (self.setup.people(), Frame::new(&self.setup).position(&index));
        if self.setup.flips().is_some() {
            let people = self.searched_people()?;
            return self.remove_first(Targets::all_but(word(&position), people));
        }
        match self.setup.first_out {
            _ if people.is_one() => Ok(Some(1.into())),
            true if position.is_zero() => Ok(None),
            true => self.try_steps(&(people - 1_u8), &(position - 1_u8)).map(Some),
            false => self.try_steps(people, &position).map(Some),
        }
    }

    /// The least step that removes `seats`, in any order, before any other seat, or `None` if it
    /// is proved that none does. The game must have no step.
    ///
    /// Each removal fixes the step modulo the number of people then left. The search runs over
    /// these congruences, so it finds steps far too large to reach by trying each. Its time is
    /// still exponential in the number of seats; past the limit on work it says how far it got.
    ///
    /// ```
    /// use lastmove::Josephus;
    ///
    /// assert_eq!(Josephus::builder(26).build()?.step_removing(14..=26)?, Some(2_504_881.into()));
    /// assert_eq!(Josephus::builder(9).build()?.step_removing([3, 4, 6, 7])?, None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn step_removing(
        &self,
        seats: impl IntoIterator<Item = impl Into<Int>>,
    ) -> Result<Option<Int>> {
        const ARGUMENT: &str = "--step-removing";
        self.check_open(ARGUMENT)?;
        self.searched_people()?;
        let (frame, mut positions) = (Frame::new(&self.setup), Vec::new());
        for seat in seats {
            let position = frame.position(&self.setup.index_of(ARGUMENT, &seat.into())?);
            self.control.push("the list", &mut positions, word(&position))?;
        }
        if positions.is_empty() {
            return Err(Error::invalid(ARGUMENT, "needs at least one seat"));
        }
        self.remove_first(Targets::new(positions))
    }

    fn check_open(&self, argument: &str) -> Result<()> {
        let given = match self.setup.counting {
            Counting::Open => return Ok(()),
            Counting::Step(_) => "STEP or --skip",
            Counting::Steps(_) => "--steps",
            Counting::Own { .. } => "--own",
            Counting::Across => "--across",
            Counting::Zigzag => "--zigzag",
        };
        Err(Error::invalid(
            argument,
            format!("does not go with {given}: it searches for a fixed step"),
        ))
    }

    fn searched_people(&self) -> Result<u64> {
        self.setup.people.to_u64().filter(|&people| people <= SEARCHED.value()).ok_or_else(|| {
            let problem =
                format!("{} people are too many for this search", brief(&self.setup.people));
            Error::limit(SEARCHED, problem, "use a smaller N")
        })
    }

    fn try_steps(&self, people: &UBig, survivor: &UBig) -> Result<Int> {
        let mut step = UBig::ONE;
        let likely = cost::size(people).powi(2);
        let found = cost::attempt(&self.control, TASK, likely, "use a smaller N", |meter| {
            while jump::position(people, &step, people, meter)? != *survivor {
                step += 1_u8;
                meter.tick(100)?;
            }
            Ok(())
        });
        match found {
            Ok(()) => Ok(Int::from_unsigned(step)),
            Err(error) => Err(error.advise(&how_far(&step))),
        }
    }

    fn remove_first(&self, mut targets: Targets) -> Result<Option<Int>> {
        let mut people = self.searched_people()?;
        if self.setup.first_out {
            let Some(run) = targets.run_of(0) else { return Ok(None) };
            targets.remove(run);
            people -= 1;
        }
        let game = congruences::Game {
            people,
            gone: self.setup.first_out.into(),
            flip_every: self.setup.flips().and_then(Int::to_u64).unwrap_or(u64::MAX),
        };
        let step = congruences::least_step(game, &targets, &mut self.control.open_meter(TASK))?;
        Ok(step.map(Int::from_unsigned))
    }
}

/// What an unfinished search has shown.
fn how_far(first_untried: &UBig) -> String {
    format!("no step below {} works, and larger ones are undecided", grouped(first_untried))
}

fn word(position: &UBig) -> u64 {
    u64::try_from(position).expect("the people in a search are limited")
}
