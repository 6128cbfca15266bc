//! Questions about the order of leaving, or its end.

use dashu_int::UBig;

use super::solver::{Route, Solver, stored};
use crate::josephus::circle::Leavers;
use crate::josephus::formula::Formula;
use crate::josephus::frame::Frame;
use crate::josephus::options::{LAST, REMAINING};
use crate::josephus::seats::BLOCK;
use crate::josephus::{Seats, cost};
use crate::{Int, Result};

impl Solver {
    pub(in crate::josephus) fn order(&self) -> Result<Seats> {
        self.ending(self.setup.people(), "finding the order")
    }

    pub(in crate::josephus) fn last(&self, count: &Int) -> Result<Seats> {
        let count = self.setup.up_to_people(LAST, "the number of people", count)?;
        self.ending(&count, "finding the last to leave")
    }

    pub(in crate::josephus) fn remaining(&self, count: &Int) -> Result<Seats> {
        const TASK: &str = "finding who remains";
        let count = self.setup.up_to_people(REMAINING, "the number of people", count)?;
        let gone = self.setup.people() - &count;
        match self.route(TASK, &gone, |formula| self.ending_work(formula, &count))? {
            Route::Formula(formula, work) => {
                formula.check_reach(self.setup.people())?;
                cost::meter(&self.budget, TASK, work, formula.advice())?;
                self.check_room(u128::try_from(&count).unwrap_or(u128::MAX))?;
                let mut seats = self.by_formula(&count, 0.0, TASK).into_vec()?;
                seats.sort_unstable();
                Ok(Seats::from_vec(seats, &self.budget))
            }
            Route::Circle(leavers) => self.not_yet_gone(*leavers, stored(&gone)),
        }
    }

    fn ending(&self, count: &UBig, task: &'static str) -> Result<Seats> {
        let people = self.setup.people();
        match self.route(task, people, |formula| self.ending_work(formula, count))? {
            Route::Formula(formula, work) => {
                formula.check_reach(people)?;
                let first = formula.work(&(people - count + 1_u8));
                cost::check(&self.budget, task, first, formula.advice())?;
                Ok(self.by_formula(count, work, task))
            }
            Route::Circle(mut leavers) => {
                leavers.play(stored(&(people - count)), |_| true)?;
                let mut positions = vec![0; BLOCK.min(stored(count) as usize)];
                let write = move |seats: &mut [u64]| {
                    let room = seats.len().min(positions.len());
                    let len = leavers.fill(&mut positions[..room])?;
                    leavers.frame.write_seats(&positions[..len], seats);
                    Ok(len)
                };
                Ok(Seats::from_blocks(Int::from_unsigned(count.clone()), 0.0, &self.budget, write))
            }
        }
    }

    /// A turn's cost grows with ln(n/left), whose mean is its value at about a third of `count`.
    fn ending_work(&self, formula: Formula, count: &UBig) -> f64 {
        cost::size(count) * formula.work(&(self.setup.people() - count / 3_u8))
    }

    /// The last `count` turns, each found when it is read.
    fn by_formula(&self, count: &UBig, work: f64, task: &'static str) -> Seats {
        let (setup, frame) = (self.setup.clone(), Frame::new(&self.setup));
        // The limit on work holds for each seat alone, so that the start of any order can be read.
        let alone = self.budget.control().budget();
        let mut turn = self.setup.people() - count;
        // One meter spans the seats, so that a monitor hears of many cheap ones too.
        let mut meter = self.budget.prepaid_meter(task);
        let seats = std::iter::from_fn(move || {
            let formula = setup.formula().filter(|_| turn < *setup.people())?;
            turn += 1_u8;
            let allowed = cost::check(&alone, task, formula.work(&turn), formula.advice());
            Some(
                allowed.and_then(|()| formula.position(&turn, &mut meter)).map(|at| frame.seat(at)),
            )
        });
        Seats::from_singles(Int::from_unsigned(count.clone()), work, &self.budget, seats)
    }

    fn not_yet_gone(&self, mut leavers: Leavers, gone: u32) -> Result<Seats> {
        let frame = leavers.frame;
        let words = u64::from(frame.people).div_ceil(64);
        let mut left = self.budget.filled("the list of those who remain", words, u64::MAX)?;
        left[words as usize - 1] >>= words * 64 - u64::from(frame.people);
        leavers.play(gone, |block| {
            for index in block.iter().map(|&position| frame.index(position)) {
                left[index as usize / 64] &= !(1 << (index % 64));
            }
            true
        })?;
        let mut word = 0;
        let write = move |seats: &mut [u64]| {
            let mut len = 0;
            while let (Some(bits), Some(seat)) = (left.get_mut(word), seats.get_mut(len)) {
                if *bits == 0 {
                    word += 1;
                    continue;
                }
                *seat = word as u64 * 64 + u64::from(bits.trailing_zeros()) + frame.first_seat;
                *bits &= *bits - 1;
                len += 1;
            }
            Ok(len)
        };
        Ok(Seats::from_blocks((frame.people - gone).into(), 0.0, &self.budget, write))
    }
}
