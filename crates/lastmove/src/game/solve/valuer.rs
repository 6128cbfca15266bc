//! Values states by a sweep or a search, and keeps the tables from question to question.

use super::forms;
use super::space::{Mover, Space};
use super::sweep::{Plan, Sweep};
use super::tables::Tables;
use crate::base::budget::{Budget, Meter, affordable};
use crate::base::player::Winner;
use crate::game::options::METHOD;
use crate::game::position::State;
use crate::game::setup::{Method, Setup};
use crate::{Error, Result};

pub(crate) struct Valuer {
    tables: Tables<Space>,
    plan: Option<Plan>,
    /// The last sweep for who wins, and the last for Grundy values.
    sweeps: [Option<Sweep>; 2],
    /// Whether the rule shows that play ends.
    pub(super) is_known_to_end: bool,
    budget: Budget,
}

impl Valuer {
    pub(crate) fn new(setup: &Setup, budget: &Budget) -> Self {
        let is_wanted = |plan: &Plan| match setup.method {
            Method::Auto => plan.has_lines(),
            method => method == Method::Table,
        };
        let space = Space::new(setup, budget);
        let bound = space.keys.bound();
        Self {
            tables: Tables::new(space, bound, budget),
            plan: Plan::new(setup).filter(is_wanted),
            sweeps: [None, None],
            is_known_to_end: setup.function.is_none() && forms::shrinks(&setup.rule),
            budget: budget.clone(),
        }
    }

    /// Large tables would leave the next question too little memory.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.budget.memory_left() >= self.budget.control().max_memory / 4 * 3
    }

    pub(super) fn mover(&mut self) -> &mut Mover {
        &mut self.tables.rules().mover
    }

    pub(super) fn swept(&self) -> impl Iterator<Item = &Sweep> {
        self.sweeps.iter().flatten()
    }

    /// Gets ready for questions on states up to `top`, by a sweep where that is the quicker way.
    pub(super) fn prepare(
        &mut self,
        setup: &Setup,
        top: &[i128],
        of_grundy: bool,
        meter: &mut Meter,
    ) -> Result<()> {
        self.tables.rules().keys.expect(top);
        let has = |it: &Sweep| {
            if of_grundy { it.grundy(top).is_some() } else { it.winner(top).is_some() }
        };
        if self.swept().any(has) {
            return Ok(());
        }
        let mut swept = None;
        if let (Some(plan), Some(sizes)) = (&mut self.plan, Sweep::around(top)) {
            self.sweeps[usize::from(of_grundy)] = None;
            let run = plan.run(sizes, of_grundy, meter);
            swept = if setup.method == Method::Table { run? } else { affordable(run)?.flatten() };
        }
        if swept.is_none() && setup.method == Method::Table {
            let problem = "table needs a rule on numbers, without gain, split, player or draw, \
                whose moves make no part larger; search takes any rule";
            return Err(Error::invalid(METHOD, problem));
        }
        self.sweeps[usize::from(of_grundy)] = swept.or(self.sweeps[usize::from(of_grundy)].take());
        Ok(())
    }

    /// What a sweep up to `top` costs, if one may be made.
    pub(crate) fn sweep_cost(&self, top: &[i128], of_grundy: bool) -> Option<u128> {
        let (plan, sizes) = self.plan.as_ref().zip(Sweep::around(top))?;
        Some(plan.cost(&sizes, of_grundy).saturating_mul(if plan.is_all_lines() { 1 } else { 64 }))
    }

    /// Who wins, or `None` if that takes [`settle`](Self::settle).
    pub(super) fn winner(
        &mut self,
        setup: &Setup,
        state: &[i128],
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        if let Some(winner) = self.swept().find_map(|sweep| sweep.winner(state)) {
            return Ok(Some(winner));
        }
        self.search(setup, &[state], |tables, keys| tables.winner(keys[0], meter))
    }

    /// Finds who wins each state within reach of `starts`, where positions repeat.
    pub(super) fn settle(
        &mut self,
        setup: &Setup,
        starts: &[State],
        meter: &mut Meter,
    ) -> Result<()> {
        self.search(setup, starts, |tables, keys| tables.settle(keys.into(), meter))
    }

    /// Who wins a settled state, and in how many moves.
    pub(super) fn settled(
        &mut self,
        setup: &Setup,
        state: &[i128],
    ) -> Result<Option<(Winner, u32)>> {
        self.search(setup, &[state], |tables, keys| Ok(tables.settled(keys[0])))
    }

    /// `None` if positions can repeat, as for the two below.
    pub(super) fn grundy(
        &mut self,
        setup: &Setup,
        state: &[i128],
        meter: &mut Meter,
    ) -> Result<Option<i64>> {
        if let Some(value) = self.swept().find_map(|sweep| sweep.grundy(state)) {
            return Ok(Some(value));
        }
        self.search(setup, &[state], |tables, keys| tables.grundy(keys[0], meter))
    }

    pub(super) fn margin(
        &mut self,
        setup: &Setup,
        state: &[i128],
        meter: &mut Meter,
    ) -> Result<Option<i64>> {
        self.search(setup, &[state], |tables, keys| tables.margin(keys[0], meter))
    }

    pub(super) fn winner_of_sum(
        &mut self,
        setup: &Setup,
        sum: &[State],
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        self.search(setup, sum, |tables, keys| tables.winner_of_sum(keys, meter))
    }

    pub(super) fn sums_searched(&self) -> usize {
        self.tables.sums_searched()
    }

    /// Runs `ask` on the keys of these states, and again whenever the keys are outgrown.
    fn search<T>(
        &mut self,
        setup: &Setup,
        states: &[impl AsRef<[i128]>],
        mut ask: impl FnMut(&mut Tables<Space>, &[u64]) -> Result<T>,
    ) -> Result<T> {
        loop {
            let space = self.tables.rules();
            space.state.clear();
            let found = match states {
                [only] => {
                    space.keys.key(only.as_ref()).and_then(|key| ask(&mut self.tables, &[key]))
                }
                _ => {
                    let keys: Result<Vec<_>> =
                        states.iter().map(|it| space.keys.key(it.as_ref())).collect();
                    keys.and_then(|keys| ask(&mut self.tables, &keys))
                }
            };
            let (Err(error), space) = (found.as_ref(), self.tables.rules()) else { return found };
            let Some(keys) = space.keys.renewed(&self.budget) else {
                if space.state.is_empty() || setup.function.is_some() {
                    return found;
                }
                let reached = setup.position(&space.state).brief();
                return Err(error.clone().advise(&format!("the search had reached {reached}")));
            };
            let (bound, mut space) = (keys.bound(), Space::new(setup, &self.budget));
            space.keys = keys;
            self.tables = Tables::new(space, bound, &self.budget);
        }
    }
}
