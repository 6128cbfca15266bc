//! Questions about a game that is played again and again.
//!
//! Each costs one order and O(n) more, except an orbit that follows a formula: that costs four
//! seats for each game in it.

use std::collections::VecDeque;

use dashu_int::UBig;

use super::permutation::{Cycles, Permutation};
use super::solver::{Solver, stored};
use crate::base::budget::{Meter, affordable};
use crate::josephus::formula::Formula;
use crate::josephus::formula::jump::WordGame;
use crate::josephus::frame::{Frame, SmallFrame};
use crate::josephus::options::{ORBIT, REPEAT};
use crate::josephus::setup::at_least;
use crate::josephus::{Method, Seats, circle, cost};
use crate::{Int, Result, cycle};

impl Solver {
    /// The order after `games` games, and one game's permutation if it was needed or `is_wanted`.
    pub(in crate::josephus) fn repeat(
        &self,
        games: &Int,
        is_wanted: bool,
    ) -> Result<(Seats, Option<Permutation>)> {
        at_least(0, REPEAT, "the number of games", Some(games))?;
        if *games == 1 && !is_wanted {
            return Ok((self.order()?, None));
        }
        let people = self.setup.stored_frame()?.people;
        self.budget.check_memory("repeating the game", 12 * u128::from(people))?;
        let once = self.permutation()?;
        Ok((once.repeat_on(games, &self.budget)?.seats(), Some(once)))
    }

    pub(in crate::josephus) fn cycles(&self) -> Result<(Cycles, Permutation)> {
        let once = self.permutation()?;
        Ok((once.cycles_on(&self.budget)?, once))
    }

    /// The length of the seat's cycle, and the permutation unless Floyd's method did without it.
    pub(in crate::josephus) fn orbit(&self, seat: &Int) -> Result<(Int, Option<Permutation>)> {
        self.setup.check_counting()?;
        let index = self.setup.index_of(ORBIT, seat)?;
        let by_permutation = |solver: &Self| {
            let once = solver.permutation()?;
            Ok((once.walk(stored(&index), &solver.budget, |_| ())?.into(), Some(once)))
        };
        let Some(formula) = self.setup.formula() else { return by_permutation(self) };
        // In a permutation with no pattern, a seat's cycle holds half the people on average.
        let people = self.setup.people();
        let each = self
            .word_game()
            .map_or_else(|| formula.typical_work(), |(game, _)| game.typical_work());
        let likely = 2.0 * cost::size(people) * each;
        let much_slower = likely > 1e9 + 100.0 * circle::work(&self.setup, people);
        if self.setup.method == Method::Auto
            && much_slower
            && let Some(answer) = affordable(by_permutation(&self.attempt(u64::MAX)))?
        {
            return Ok(answer);
        }
        let advice = "use fewer people: a seat's cycle usually holds a good part of them";
        cost::attempt(&self.budget, "following the seat", likely, advice, |meter| {
            Ok((self.follow(formula, index.clone(), meter)?, None))
        })
    }

    /// The seats of `seat`'s person, game after game: `seat` and up to `games` more.
    pub(super) fn path(
        &self,
        seat: &Int,
        games: usize,
        once: Option<&Permutation>,
    ) -> Result<Vec<Int>> {
        let mut seats = vec![seat.clone()];
        if let Some(once) = once {
            // The walk visits the cycle in reverse, so its last seats are the first of the path.
            let mut end = VecDeque::new();
            once.walk(stored(&self.setup.index_of(ORBIT, seat)?), &self.budget, |index| {
                end.push_front(index);
                end.truncate(games);
            })?;
            seats.extend(end.iter().map(|&index| Int::from(index) + self.setup.first_seat()));
        }
        while seats.len() <= games && (seats.len() == 1 || seats.last() != Some(seat)) {
            let turn = self.when(seats.last())?.0.remove(0);
            seats.push(turn - u8::from(self.setup.zero_based));
        }
        Ok(seats)
    }

    /// The formula in machine words, where it applies: the way for a small step.
    fn word_game(&self) -> Option<(WordGame, SmallFrame)> {
        let setup = &self.setup;
        let step =
            setup.fixed_step().filter(|_| matches!(setup.method, Method::Auto | Method::Jump))?;
        WordGame::new(setup.people(), step).zip(Frame::new(setup).small())
    }

    /// Goes round the cycle backward, from each place to the seat that it receives.
    fn follow(&self, formula: Formula, index: UBig, meter: &mut Meter) -> Result<Int> {
        let frame = Frame::new(&self.setup);
        let cycle = match self.word_game() {
            Some((game, frame)) => cycle::try_find(stored(&index), |index| {
                let (position, work) = game.position(u64::from(index) + 1);
                meter.tick(work).map(|()| Some(frame.index(position as u32)))
            }),
            _ => cycle::try_find(index, |index| {
                Ok(Some(frame.index(formula.position(&(index + 1_u8), meter)?)))
            }),
        };
        Ok(cycle?.expect("every place receives from a seat").length.into())
    }
}
