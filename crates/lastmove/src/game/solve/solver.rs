//! The ladder that decides a position: a theorem, margins, Grundy values, or who wins.

use std::sync::Arc;

use super::valuer::Valuer;
use super::walk::Walk;
use crate::base::basis::Basis;
use crate::base::budget::{Budget, Meter, affordable};
use crate::base::limits::WORK;
use crate::base::player::Winner;
use crate::game::answer::{Situation, Verdict, brief};
use crate::game::options::{GRUNDY, MARGIN, METHOD, RULE, VALUES};
use crate::game::position::{Position, State};
use crate::game::setup::{Method, Setup};
use crate::{Error, Int, Result};

const TASK: &str = "the search";
/// A sweep that costs less is made without trying a search first.
const QUICK_SWEEP: u128 = 10_000_000;

/// One question's view of a game.
pub(crate) struct Solver<'a> {
    pub(crate) setup: &'a Arc<Setup>,
    pub(crate) valuer: &'a mut Valuer,
    pub(crate) meter: Meter,
    /// The region that is being walked. If positions repeat, all of it is settled at once.
    pub(super) walking: Option<crate::game::region::Region>,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(setup: &'a Arc<Setup>, valuer: &'a mut Valuer, budget: &Budget) -> Self {
        Self { setup, valuer, meter: budget.open_meter(TASK), walking: None }
    }

    /// What `attempt` gives within `work`, or `None` if it passes any limit.
    pub(crate) fn within<T>(
        &mut self,
        work: u64,
        attempt: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let part = self.meter.budget().attempt(work).open_meter(TASK);
        let whole = std::mem::replace(&mut self.meter, part);
        let found = attempt(self);
        self.meter = whole;
        affordable(found)
    }

    pub(crate) fn verdict(&mut self, at: &Situation) -> Result<Verdict> {
        let setup = self.setup;
        if let (Some(theorem), [only]) = (&setup.theorem, &at.sum[..])
            && let Some(is_lost) = theorem.is_lost(only, &mut self.meter)?
        {
            let winner = if is_lost { Winner::Second } else { Winner::First };
            let grundy = theorem.grundy(only).or_else(|| is_lost.then(Int::default));
            return Ok(Verdict { winner, grundy, margin: None, basis: theorem.basis() });
        }
        match self.verdict_by_pattern(at)? {
            Some(verdict) => Ok(verdict),
            None => self.searched(at),
        }
    }

    /// The verdict without a pattern for the whole position.
    pub(crate) fn searched(&mut self, at: &Situation) -> Result<Verdict> {
        let setup = self.setup;
        if at.sum.len() > 1 || setup.rule.splits() {
            return self.verdict_of_sum(at);
        }
        let state = self.state(&at.sum[0], at.opener_moves)?;
        if setup.rule.gains() {
            self.valuer.prepare(setup, &state, false, &mut self.meter)?;
            let margin = self.margin_of(&state)?;
            return Ok(Verdict {
                margin: Some(margin),
                ..Verdict::computed(Winner::of_margin(margin.into()))
            });
        }
        // Play may reach far less than the box that a sweep values.
        let known = self.valuer.swept().find_map(|sweep| sweep.winner(&state));
        if let Some(cost) = self.valuer.sweep_cost(&state, false).filter(|&it| it > QUICK_SWEEP)
            && (known, setup.method) == (None, Method::Auto)
            && let Some(winner) =
                self.within((cost / 64).min(1 << 27) as u64, |it| it.winner_of(&state))?
        {
            return Ok(Verdict::computed(winner));
        }
        self.valuer.prepare(setup, &state, false, &mut self.meter)?;
        self.winner_of(&state).map(Verdict::computed)
    }

    /// The state to search from, if a search is allowed.
    pub(super) fn state(&self, position: &Position, opener_moves: bool) -> Result<State> {
        if self.setup.method == Method::Formula {
            let problem = format!("no formula is known for this at {}; use auto", position.brief());
            return Err(Error::invalid(METHOD, problem));
        }
        self.setup.state(position, opener_moves)
    }

    /// Who wins one state of a rule without `gain` or `split`.
    pub(super) fn winner_of(&mut self, state: &[i128]) -> Result<Winner> {
        let setup = self.setup;
        if let Some(winner) = self.valuer.winner(setup, state, &mut self.meter)? {
            return Ok(winner);
        }
        let (mut starts, scratch) = (vec![state.to_vec()], self.meter.budget().scratch());
        if let Some(region) = &self.walking {
            let mut walk = Walk::new(setup, region)?;
            while walk.next_kept(&mut self.meter)? {
                scratch.hold(TASK, 48 + size_of_val(&walk.state[..]) as u128)?;
                starts.push(walk.state.clone());
            }
        }
        self.valuer.settle(setup, &starts, &mut self.meter)?;
        Ok(self.valuer.settled(setup, state)?.expect("the state was a start").0)
    }

    pub(super) fn margin_of(&mut self, state: &[i128]) -> Result<i64> {
        let margin = self.valuer.margin(self.setup, state, &mut self.meter)?;
        margin.ok_or_else(|| self.repeats(state, "a game with 'gain' must end"))
    }

    pub(crate) fn grundy_of(&mut self, state: &[i128]) -> Result<i64> {
        let grundy = self.valuer.grundy(self.setup, state, &mut self.meter)?;
        grundy.ok_or_else(|| self.repeats(state, "Grundy values, sums and splits need play to end"))
    }

    fn repeats(&self, state: &[i128], need: &str) -> Error {
        let from = match self.setup.function {
            None => format!(" from {}", self.setup.position(state).brief()),
            Some(_) => String::new(),
        };
        Error::invalid(RULE, format!("positions can repeat{from}, and {need}"))
    }

    pub(crate) fn margin(&mut self, at: &Situation) -> Result<i64> {
        if !self.setup.rule.gains() {
            return Err(Error::invalid(MARGIN, "the rule has no 'gain', so there are no scores"));
        }
        Ok(self.verdict(at)?.margin.unwrap_or_default())
    }

    pub(crate) fn grundy(&mut self, sum: &[Position]) -> Result<(Int, Basis)> {
        let setup = self.setup;
        if let Some(reason) = setup.why_no_grundy() {
            return Err(Error::invalid(
                GRUNDY,
                format!("there are no Grundy values, since {reason}"),
            ));
        }
        let (mut xor, mut states, mut basis) = (Int::default(), Vec::new(), Basis::Computed);
        for position in sum {
            match setup.theorem.as_ref().and_then(|it| Some((it.grundy(position)?, it.basis()))) {
                Some((value, known)) => (xor.0, basis) = (xor.0 ^ value.0, known),
                None => match self.proved_value(position)? {
                    Some(value) => (xor.0, basis) = (xor.0 ^ value, Basis::Proved),
                    None => states.push(self.state(position, true)?),
                },
            }
        }
        let larger =
            |top: State, state: &State| top.iter().zip(state).map(|(a, b)| *a.max(b)).collect();
        if let Some(first) = states.first() {
            let top = if setup.rule.has_lists() {
                first.clone()
            } else {
                states.iter().fold(first.clone(), larger)
            };
            self.valuer.prepare(setup, &top, true, &mut self.meter)?;
            basis = if basis == Basis::Proved { Basis::Computed } else { basis };
        }
        for state in &states {
            xor.0 ^= self.grundy_of(state)?;
        }
        Ok((xor, basis))
    }

    fn verdict_of_sum(&mut self, at: &Situation) -> Result<Verdict> {
        let setup = self.setup;
        let by_grundy = |solver: &mut Self| {
            let (grundy, basis) = solver.grundy(&at.sum)?;
            let winner = if grundy == 0 { Winner::Second } else { Winner::First };
            Ok(Verdict { winner, grundy: Some(grundy), margin: None, basis })
        };
        let by_search = |solver: &mut Self| {
            let states =
                at.sum.iter().map(|it| solver.state(it, true)).collect::<Result<Vec<_>>>()?;
            let winner = solver.valuer.winner_of_sum(setup, &states, &mut solver.meter)?;
            winner
                .map(Verdict::computed)
                .ok_or_else(|| solver.repeats(&states[0], "sums and splits need play to end"))
        };
        match setup.why_no_grundy() {
            None => {}
            Some(Setup::MISERE_PLAY) => return by_search(self),
            Some(reason) => {
                let (option, what) = match at.sum.len() {
                    1 => (RULE, "'split'".into()),
                    _ => (VALUES, format!("the sum {}", brief(&at.sum))),
                };
                let problem =
                    format!("{what} needs Grundy values, and there are none, since {reason}");
                return Err(Error::invalid(option, problem));
            }
        }
        // A split into equal halves can settle a position that has far too many others below it.
        const SHALLOW: usize = 1000;
        let mut work = 1 << 26;
        let may_search =
            setup.rule.splits() && self.valuer.is_known_to_end && setup.method != Method::Table;
        while may_search && self.valuer.sums_searched() < SHALLOW && work < WORK.value() / 16 {
            if let Some(verdict) = self.within(work / 8, by_grundy)? {
                return Ok(verdict);
            }
            if let Some(verdict) = self.within(work, by_search)? {
                return Ok(verdict);
            }
            work *= 6;
        }
        by_grundy(self)
    }
}
