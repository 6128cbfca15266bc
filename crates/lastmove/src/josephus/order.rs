//! Questions about the order of leaving, or its end.

use dashu_int::UBig;

use super::circle::{self, Leavers};
use super::formula::Formula;
use super::frame::Frame;
use super::seats::BLOCK;
use super::turns::{Route, stored};
use super::{Josephus, Seats, cost};
use crate::{Int, Result};

impl Josephus {
    /// All seats in leaving order, the survivor last, as a stream.
    ///
    /// It takes O(n log n) time and about n/5 bytes, for up to 2^32 − 1 people. A larger circle,
    /// or one past the limit on memory, still streams by the one-seat formula if the set-up has
    /// one; the limit on work then holds for each seat alone.
    ///
    /// ```
    /// use lastmove::Josephus;
    ///
    /// assert_eq!(Josephus::new(10, 3)?.order()?.into_vec()?, [3, 6, 9, 2, 7, 1, 8, 5, 10, 4]);
    /// let first = Josephus::new(10_u128.pow(30), 7)?.order()?.take(3);
    /// assert_eq!(first.collect::<Result<Vec<_>, _>>()?, [7, 14, 21]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn order(&self) -> Result<Seats> {
        self.ending(self.setup.people(), "finding the order")
    }

    /// The last `count` to leave, in leaving order. It costs `count` times the
    /// [`survivor`](Self::survivor), or the [`order`](Self::order) if that is less.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(41, 3)?.last(2)?.into_vec()?, [16, 31]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn last(&self, count: impl Into<Int>) -> Result<Seats> {
        let count = self.setup.up_to_people("--last", "the number of people", &count.into())?;
        self.ending(&count, "finding the last to leave")
    }

    /// The last `count` to leave, by seat: where to stand. It costs as much as
    /// [`last`](Self::last), and holds those seats or one bit per person.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(10, 3)?.remaining(3)?.into_vec()?, [4, 5, 10]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn remaining(&self, count: impl Into<Int>) -> Result<Seats> {
        const TASK: &str = "finding who remains";
        let count =
            self.setup.up_to_people("--remaining", "the number of people", &count.into())?;
        let gone = self.setup.people() - &count;
        match self.route(TASK, &gone, |formula| self.ending_work(formula, &count))? {
            Route::Formula(formula, work) => {
                formula.check_reach(self.setup.people())?;
                cost::meter(&self.control, TASK, work, formula.advice())?;
                self.check_room(u128::try_from(&count).unwrap_or(u128::MAX))?;
                let mut seats = self.by_formula(&count, work, TASK).into_vec()?;
                seats.sort_unstable();
                let total = Int::from_unsigned(count);
                Ok(Seats::from_singles(total, 0.0, &self.control, seats.into_iter().map(Ok)))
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
                cost::meter(&self.control, task, first, formula.advice())?;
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
                let (total, work) =
                    (Int::from_unsigned(count.clone()), circle::work(&self.setup, people));
                Ok(Seats::from_blocks(total, work, &self.control, write))
            }
        }
    }

    /// A turn's cost grows with ln(n/left), whose mean is its value at about a third of `count`.
    fn ending_work(&self, formula: Formula, count: &UBig) -> f64 {
        cost::size(count) * formula.work(&(self.setup.people() - count / 3_u8))
    }

    /// The last `count` turns, each found when it is read.
    fn by_formula(&self, count: &UBig, work: f64, task: &'static str) -> Seats {
        let (game, frame) = (self.clone(), Frame::new(&self.setup));
        let mut turn = self.setup.people() - count;
        // One meter spans the seats, so that a monitor hears of many cheap ones too.
        let mut meter = self.control.clone().max_work(u64::MAX).open_meter(task);
        let seats = std::iter::from_fn(move || {
            let formula = game.setup.formula().filter(|_| turn < *game.setup.people())?;
            turn += 1_u8;
            let allowed = cost::meter(&game.control, task, formula.work(&turn), formula.advice());
            Some(allowed.and_then(|_| formula.position(&turn, &mut meter)).map(|at| frame.seat(at)))
        });
        Seats::from_singles(Int::from_unsigned(count.clone()), work, &self.control, seats)
    }

    fn not_yet_gone(&self, mut leavers: Leavers, gone: u32) -> Result<Seats> {
        let frame = leavers.frame;
        let words = u64::from(frame.people).div_ceil(64);
        let mut left = self.control.filled("the list of those who remain", words, u64::MAX)?;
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
        Ok(Seats::from_blocks((frame.people - gone).into(), 0.0, &self.control, write))
    }
}
