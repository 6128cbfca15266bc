//! The survivors of all circles up to a size.
//!
//! A set-up with a formula takes O(n) time in one pass. Counts that repeat after p turns take
//! O(np), and other set-ups play every circle. The twin is the literal game.

use std::sync::Arc;

use dashu_int::UBig;

use super::solver::Solver;
use crate::josephus::formula::phases::Phases;
use crate::josephus::formula::{across, zigzag};
use crate::josephus::options::{FIRST_OUT, OWN, START, TABLE};
use crate::josephus::seats::BLOCK;
use crate::josephus::setup::{Counting, Setup};
use crate::josephus::{Method, Seats, circle, cost};
use crate::parse::options::NAMES;
use crate::{Error, Result};

const TASK: &str = "making the table";

impl Solver {
    pub(in crate::josephus) fn table(&self) -> Result<Seats> {
        let setup = &*self.setup;
        setup.check_counting()?;
        let tied_to_seats = match setup.counting {
            Counting::Own { .. } => Some(OWN),
            _ if setup.names.is_some() => Some(NAMES),
            _ if setup.seat == setup.first_seat() => None,
            _ if setup.first_out => Some(FIRST_OUT),
            _ => Some(START),
        };
        if let Some(argument) = tied_to_seats {
            let but = if [START, FIRST_OUT].contains(&argument) {
                ", except at the first seat"
            } else {
                ""
            };
            let message =
                format!("it does not go with {argument}{but}: the smaller circles lack some seats");
            return Err(Error::invalid(TABLE, message));
        }
        if setup.has_formula() && matches!(setup.method, Method::Auto | Method::Table) {
            return Ok(self.one_pass());
        }
        let people = setup.people.to_u64().filter(|&people| people <= u32::MAX.into());
        match Phases::period(setup).zip(people) {
            // A tree costs about ten times as much for each turn, over half as many.
            Some((period, people)) if setup.method == Method::Auto && period <= 4 * people => {
                self.by_phases(period, people)
            }
            _ => self.circle_by_circle(),
        }
    }

    fn by_phases(&self, period: u64, last: u64) -> Result<Seats> {
        let (setup, budget) = (self.setup.clone(), self.budget.scratch());
        let mut phases = Phases::new(&setup, period, &budget)?;
        let each = phases.work_each();
        let (mut meter, mut people) = (budget.prepaid_meter(TASK), 0);
        let write = move |seats: &mut [u64]| {
            let len = (last - people).min(seats.len() as u64) as usize;
            for seat in &mut seats[..len] {
                people += 1;
                *seat = seat_in(&setup, people, phases.grow());
                meter.tick(each)?;
            }
            Ok(len)
        };
        Ok(Seats::from_blocks(last.into(), last as f64 * each as f64, &budget, write))
    }

    fn one_pass(&self) -> Seats {
        let setup = self.setup.clone();
        // Nobody reads past 2^64 circles.
        let last = setup.people.to_u64().unwrap_or(u64::MAX);
        let step = setup.fixed_step().cloned().unwrap_or_default();
        let word_step = u64::try_from(&step).ok();
        let each = 2 + 6 * cost::words(&step) as u64;
        let work = cost::size(setup.people()) * each as f64;
        let mut meter = self.budget.prepaid_meter(TASK);
        // The classic game's survivor in the circle of `people`.
        let (mut people, mut survivor) = (0, 0);
        let write = move |seats: &mut [u64]| {
            let len = (last - people).min(seats.len().min(BLOCK) as u64);
            for seat in &mut seats[..len as usize] {
                people += 1;
                let smaller = survivor;
                survivor = match (&setup.counting, word_step) {
                    (Counting::Across, _) => across::survivor(people),
                    (&Counting::Zigzag { keep_first }, _) => zigzag::survivor(people, keep_first),
                    (_, Some(step)) if step < people => add_round(survivor, step, people),
                    (_, Some(step)) => add_round(survivor, step % people, people),
                    (_, None) => add_round(survivor, &step % people, people),
                };
                let position = if setup.first_out && people > 1 { smaller + 1 } else { survivor };
                *seat = seat_in(&setup, people, position);
            }
            meter.tick(len * each).map(|()| len as usize)
        };
        Seats::from_blocks(self.setup.people.clone(), work, &self.budget, write)
    }

    fn circle_by_circle(&self) -> Result<Seats> {
        let people = self.setup.people();
        let typical = self.with_people(people - people / 2_u8).setup;
        let each = match self.setup.formula() {
            Some(formula) => {
                formula.check_reach(people)?;
                typical.formula().map_or(0.0, |formula| formula.work(typical.people()))
            }
            None => circle::work(&typical, typical.people()),
        };
        let work = cost::size(people) * (each + 500.0);
        let advice = "use fewer people: this set-up or method plays each circle separately";
        let mut meter = cost::meter(&self.budget, TASK, work, advice)?;
        let (game, mut size) = (self.clone(), UBig::ZERO);
        let seats = std::iter::from_fn(move || {
            size += 1_u8;
            (size <= *game.setup.people()).then(|| {
                meter.tick(each as u64 + 500)?;
                // All the circles were paid for above.
                let budget = game.budget.control().budget();
                Ok(Solver { budget, ..game.with_people(size.clone()) }.survivor()?.0)
            })
        });
        Ok(Seats::from_singles(self.setup.people.clone(), 0.0, &self.budget, seats))
    }

    pub(in crate::josephus) fn survivor_table(&self) -> Result<SurvivorTable> {
        let mut table = self.table()?;
        let people = self.setup.stored_frame()?.people;
        table.check_whole()?;
        let mut survivors = self.budget.allocate("the table", people.into())?;
        let mut block = vec![0; BLOCK];
        while let len @ 1.. = table.fill(&mut block)? {
            survivors.extend(block[..len].iter().map(|&seat| seat as u32));
        }
        Ok(SurvivorTable { survivors: Arc::new(survivors) })
    }
}

/// The seat at `position` in the circle of `people`, which starts from its first seat.
#[inline]
fn seat_in(setup: &Setup, people: u64, position: u64) -> u64 {
    let index = match setup.counting {
        _ if !setup.reverse => position,
        Counting::Zigzag { .. } => people - 1 - position,
        _ if position == 0 => 0,
        _ => people - position,
    };
    index + setup.first_seat()
}

/// (`position` + `shift`) mod `people`, for both below `people`.
#[inline]
fn add_round(position: u64, shift: u64, people: u64) -> u64 {
    position.checked_sub(people - shift).unwrap_or(position.wrapping_add(shift))
}

/// The survivors of all circles up to a size, from [`Josephus::survivor_table`](crate::Josephus::survivor_table).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurvivorTable {
    survivors: Arc<Vec<u32>>,
}

impl SurvivorTable {
    /// The size of the largest circle.
    pub fn people(&self) -> u64 {
        self.survivors.len() as u64
    }

    /// The survivor's seat in a circle of `people`, or `None` outside the table.
    pub fn survivor(&self, people: u64) -> Option<u64> {
        let index = usize::try_from(people.checked_sub(1)?).ok()?;
        self.survivors.get(index).map(|&seat| seat.into())
    }
}
