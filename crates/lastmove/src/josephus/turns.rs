//! Questions about single turns and seats.

use dashu_int::UBig;

use super::circle::{self, Leavers};
use super::formula::Formula;
use super::frame::Frame;
use super::{Josephus, Method, cost};
use crate::{Error, Int, Result};

impl Josephus {
    /// The seat that is left at the end.
    ///
    /// For n people and a fixed step m it takes O(min(n, m log n)) operations and no circle in
    /// memory, and both may be of any size. Step 2, `across` and `zigzag` have closed forms. Other
    /// set-ups, and any whose direction flips, play the game as [`order`](Self::order) does.
    ///
    /// ```
    /// use lastmove::{Int, Josephus};
    ///
    /// assert_eq!(Josephus::new(41, 3)?.survivor()?, 31);
    /// let people: Int = "2^1000 + 20".parse()?;
    /// assert_eq!(Josephus::new(people, 2)?.survivor()?, 41);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn survivor(&self) -> Result<Int> {
        let turn = std::slice::from_ref(self.setup.people());
        Ok(self.leavers_of(turn, "finding the survivor")?.remove(0))
    }

    /// The seat that leaves on `turn`, from 1 to N. It costs no more than the
    /// [`survivor`](Self::survivor).
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(7, 2)?.nth(3)?, 6);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn nth(&self, turn: impl Into<Int>) -> Result<Int> {
        Ok(self.nth_each([turn])?.remove(0))
    }

    /// [`nth`](Self::nth) for each of `turns`. Where it is cheaper, one game serves them all.
    pub fn nth_each(&self, turns: impl IntoIterator<Item = impl Into<Int>>) -> Result<Vec<Int>> {
        let turns = self.gather(turns, |turn| self.setup.up_to_people("--nth", "a turn", turn))?;
        self.leavers_of(&turns, "finding who leaves")
    }

    /// The turn on which `seat` leaves: N for the survivor. It costs about as much as
    /// [`nth`](Self::nth) does for that turn.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(41, 3)?.when(16)?, 40);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn when(&self, seat: impl Into<Int>) -> Result<Int> {
        Ok(self.when_each([seat])?.remove(0))
    }

    /// [`when`](Self::when) for each of `seats`. Where it is cheaper, one game serves them all.
    pub fn when_each(&self, seats: impl IntoIterator<Item = impl Into<Int>>) -> Result<Vec<Int>> {
        const TASK: &str = "finding when a seat leaves";
        let frame = Frame::new(&self.setup);
        let locate = |seat: &Int| Ok(frame.position(&self.setup.index_of("--when", seat)?));
        let positions = self.gather(seats, locate)?;
        let likely = |formula: Formula| formula.typical_work() * positions.len() as f64;
        match self.route(TASK, self.setup.people(), likely)? {
            Route::Formula(formula, work) => {
                cost::attempt(&self.control, TASK, work, formula.advice(), |meter| {
                    let turn = |position| formula.turn(position, meter).map(Int::from_unsigned);
                    positions.iter().map(turn).collect()
                })
            }
            Route::Circle(leavers) => self.watch_for(&positions, *leavers),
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
            self.control.push("the list", &mut checked, check(&number.into())?)?;
        }
        Ok(checked)
    }

    fn leavers_of(&self, turns: &[UBig], task: &'static str) -> Result<Vec<Int>> {
        let Some(latest) = turns.iter().max() else { return Ok(Vec::new()) };
        let work = |formula: Formula| turns.iter().map(|turn| formula.work(turn)).sum();
        let mut leavers = match self.route(task, latest, work)? {
            Route::Formula(formula, work) => {
                formula.check_reach(latest)?;
                self.check_room(turns.len() as u128)?;
                let meter = &mut cost::meter(&self.control, task, work, formula.advice())?;
                let frame = Frame::new(&self.setup);
                let seat = |turn| Ok(frame.seat(formula.position(turn, meter)?));
                return turns.iter().map(seat).collect();
            }
            Route::Circle(leavers) => leavers,
        };
        let wanted = sorted(turns);
        let mut seats = self.control.filled("the answer", turns.len() as u64, Int::default())?;
        let (frame, mut wanted, mut played) = (leavers.frame, wanted.iter().peekable(), 0);
        leavers.play(stored(latest), |block| {
            let end = played + block.len() as u32;
            while let Some(&(turn, place)) = wanted.next_if(|(turn, _)| *turn <= end) {
                seats[place] = frame.seat(block[(turn - played - 1) as usize]).into();
            }
            played = end;
            true
        })?;
        Ok(seats)
    }

    fn watch_for(&self, positions: &[UBig], mut leavers: Leavers) -> Result<Vec<Int>> {
        let wanted = sorted(positions);
        let people = leavers.frame.people;
        // Most leavers are not asked for. One bit per stretch of the circle says so from the cache.
        let shift = (people / 64 / (wanted.len() as u32).max(1)).max(1).ilog2();
        let stretches = u64::from(people >> shift) + 1;
        let mut asked = self.control.filled("the list", stretches.div_ceil(64), 0_u64)?;
        for (position, _) in &wanted {
            asked[(position >> shift) as usize / 64] |= 1 << ((position >> shift) % 64);
        }
        let mut turns = self.control.filled("the answer", wanted.len() as u64, Int::default())?;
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

    /// Refuses an answer of `count` seats that would not fit in memory.
    pub(super) fn check_room(&self, count: u128) -> Result<()> {
        let each = size_of::<Int>() as u128 + 8 * (cost::words(self.setup.people()) as u128 - 1);
        self.control.check_memory("the answer", count.saturating_mul(each))
    }

    /// Chooses between the formula, which costs `formula_work`, and playing `turns` turns.
    pub(super) fn route(
        &self,
        task: &'static str,
        turns: &UBig,
        formula_work: impl FnOnce(Formula) -> f64,
    ) -> Result<Route<'_>> {
        let play =
            || Leavers::new(self, task, turns).map(|leavers| Route::Circle(Box::new(leavers)));
        let Some(formula) = self.setup.formula() else { return play() };
        let work = formula_work(formula);
        if self.setup.method == Method::Auto && circle::work(&self.setup, turns) < work {
            match play() {
                // The formula needs no memory, so it may still answer.
                Err(Error::Limit { limit, .. }) if limit != crate::base::limits::WORK => {}
                played => return played,
            }
        }
        Ok(Route::Formula(formula, work))
    }
}

pub(super) enum Route<'a> {
    /// With an estimate of its work, which has not been checked against the limit.
    Formula(Formula<'a>, f64),
    Circle(Box<Leavers>),
}

/// A turn, position or count in a circle that has been stored.
pub(super) fn stored(number: &UBig) -> u32 {
    u32::try_from(number).expect("a stored circle has under 2^32 people")
}

/// The numbers in ascending order, each with its place in the list.
fn sorted(numbers: &[UBig]) -> Vec<(u32, usize)> {
    let mut sorted: Vec<_> = numbers.iter().map(stored).zip(0..).collect();
    sorted.sort_unstable();
    sorted
}
