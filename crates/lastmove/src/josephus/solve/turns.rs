//! Questions about single turns and seats.

use dashu_int::UBig;

use super::solver::{Route, Solver, stored};
use crate::josephus::circle::Leavers;
use crate::josephus::cost;
use crate::josephus::formula::Formula;
use crate::josephus::frame::Frame;
use crate::josephus::options::{NTH, WHEN};
use crate::josephus::question::Way;
use crate::{Int, Result};

impl Solver {
    pub(in crate::josephus) fn survivor(&self) -> Result<(Int, Way)> {
        let turn = std::slice::from_ref(self.setup.people());
        let (mut seats, way) = self.leavers_of(turn, "finding the survivor")?;
        Ok((seats.remove(0), way))
    }

    pub(in crate::josephus) fn nth(
        &self,
        turns: impl IntoIterator<Item: Into<Int>>,
    ) -> Result<(Vec<Int>, Way)> {
        let turns = self.gather(turns, |turn| self.setup.up_to_people(NTH, "a turn", turn))?;
        self.leavers_of(&turns, "finding who leaves")
    }

    pub(in crate::josephus) fn when(
        &self,
        seats: impl IntoIterator<Item: Into<Int>>,
    ) -> Result<(Vec<Int>, Way)> {
        const TASK: &str = "finding when a seat leaves";
        let frame = Frame::new(&self.setup);
        let locate = |seat: &Int| Ok(frame.position(&self.setup.index_of(WHEN, seat)?));
        let positions = self.gather(seats, locate)?;
        let likely = |formula: Formula| formula.typical_work() * positions.len() as f64;
        match self.route(TASK, self.setup.people(), likely)? {
            Route::Formula(formula, work) => {
                cost::attempt(&self.budget, TASK, work, formula.advice(), |meter| {
                    let turn = |position| formula.turn(position, meter).map(Int::from_unsigned);
                    Ok((positions.iter().map(turn).collect::<Result<_>>()?, formula.way()))
                })
            }
            Route::Circle(leavers) => Ok((self.watch_for(&positions, *leavers)?, Way::Played)),
        }
    }

    fn gather(
        &self,
        numbers: impl IntoIterator<Item = impl Into<Int>>,
        check: impl Fn(&Int) -> Result<UBig>,
    ) -> Result<Vec<UBig>> {
        self.setup.check_counting()?;
        let mut checked = Vec::new();
        for number in numbers {
            self.budget.push("the list", &mut checked, check(&number.into())?)?;
        }
        Ok(checked)
    }

    fn leavers_of(&self, turns: &[UBig], task: &'static str) -> Result<(Vec<Int>, Way)> {
        let Some(latest) = turns.iter().max() else { return Ok((Vec::new(), Way::Played)) };
        let work = |formula: Formula| turns.iter().map(|turn| formula.work(turn)).sum();
        let mut leavers = match self.route(task, latest, work)? {
            Route::Formula(formula, work) => {
                formula.check_reach(latest)?;
                self.check_room(turns.len() as u128)?;
                let meter = &mut cost::meter(&self.budget, task, work, formula.advice())?;
                let frame = Frame::new(&self.setup);
                let seat = |turn| Ok(frame.seat(formula.position(turn, meter)?));
                return Ok((turns.iter().map(seat).collect::<Result<_>>()?, formula.way()));
            }
            Route::Circle(leavers) => leavers,
        };
        let wanted = sorted(turns);
        let mut seats = self.budget.filled("the answer", turns.len() as u64, Int::default())?;
        let (frame, mut wanted, mut played) = (leavers.frame, wanted.iter().peekable(), 0);
        leavers.play(stored(latest), |block| {
            let end = played + block.len() as u32;
            while let Some(&(turn, place)) = wanted.next_if(|(turn, _)| *turn <= end) {
                seats[place] = frame.seat(block[(turn - played - 1) as usize]).into();
            }
            played = end;
            true
        })?;
        Ok((seats, Way::Played))
    }

    fn watch_for(&self, positions: &[UBig], mut leavers: Leavers) -> Result<Vec<Int>> {
        let wanted = sorted(positions);
        let people = leavers.frame.people;
        // Most leavers are not asked for. One bit per stretch of the circle says so from the cache.
        let shift = (people / 64 / (wanted.len() as u32).max(1)).max(1).ilog2();
        let stretches = u64::from(people >> shift) + 1;
        let mut asked = self.budget.filled("the list", stretches.div_ceil(64), 0_u64)?;
        for (position, _) in &wanted {
            asked[(position >> shift) as usize / 64] |= 1 << ((position >> shift) % 64);
        }
        let mut turns = self.budget.filled("the answer", wanted.len() as u64, Int::default())?;
        let (mut turn, mut missing) = (0_u32, wanted.len());
        leavers.play(people, |block| {
            for &leaver in block {
                turn += 1;
                if asked[(leaver >> shift) as usize / 64] >> ((leaver >> shift) % 64) & 1 == 1 {
                    let from = wanted.partition_point(|&(position, _)| position < leaver);
                    for &(_, place) in wanted[from..].iter().take_while(|(at, _)| *at == leaver) {
                        turns[place] = turn.into();
                        missing -= 1;
                    }
                }
            }
            missing > 0
        })?;
        Ok(turns)
    }
}

/// The numbers in ascending order, each with its place in the list.
fn sorted(numbers: &[UBig]) -> Vec<(u32, usize)> {
    let mut sorted: Vec<_> = numbers.iter().map(stored).zip(0..).collect();
    sorted.sort_unstable();
    sorted
}
