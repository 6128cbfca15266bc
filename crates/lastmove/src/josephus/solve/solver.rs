//! A game together with the budget of one question, and the choice between its two routes.

use std::sync::Arc;

use dashu_int::UBig;

use crate::base::budget::Budget;
use crate::josephus::circle::{self, Leavers};
use crate::josephus::formula::Formula;
use crate::josephus::setup::{Counting, Setup};
use crate::josephus::{Method, cost};
use crate::{Error, Int, Result, limits};

#[derive(Clone)]
pub(in crate::josephus) struct Solver {
    pub(in crate::josephus) setup: Arc<Setup>,
    pub(in crate::josephus) budget: Budget,
}

impl Solver {
    /// The game under a step that a search found. A search ignores the method, which may be unable
    /// to play that game, so this ignores it too.
    pub(super) fn with_found_step(&self, step: impl Into<Int>) -> Self {
        let (counting, method) = (Counting::Step(step.into()), Method::Auto);
        let setup = Setup { counting, method, ..Setup::clone(&self.setup) };
        Self { setup: Arc::new(setup), budget: self.budget.clone() }
    }

    /// The same rules for a smaller circle. The set-up must not be tied to its seats.
    pub(super) fn with_people(&self, people: UBig) -> Self {
        let setup = Setup { people: Int::from_unsigned(people), ..Setup::clone(&self.setup) };
        Self { setup: Arc::new(setup), budget: self.budget.clone() }
    }

    /// The same game for a detail that must end within `work`.
    pub(super) fn attempt(&self, work: u64) -> Self {
        Self { setup: self.setup.clone(), budget: self.budget.attempt(work) }
    }

    /// Refuses an answer of `count` seats that would not fit in memory.
    pub(super) fn check_room(&self, count: u128) -> Result<()> {
        let each = size_of::<Int>() as u128 + 8 * (cost::words(self.setup.people()) as u128 - 1);
        self.budget.check_memory("the answer", count.saturating_mul(each))
    }

    /// Chooses between the formula, which costs `formula_work`, and playing `turns` turns.
    pub(super) fn route(
        &self,
        task: &'static str,
        turns: &UBig,
        formula_work: impl FnOnce(Formula) -> f64,
    ) -> Result<Route<'_>> {
        let play = || {
            Leavers::new(&self.setup, &self.budget, task, turns)
                .map(|leavers| Route::Circle(Box::new(leavers)))
        };
        let Some(formula) = self.setup.formula() else { return play() };
        let work = formula_work(formula);
        if self.setup.method == Method::Auto && circle::work(&self.setup, turns) < work {
            match play() {
                // The formula needs no memory, so it may still answer.
                Err(Error::Limit { limit, .. }) if limit != limits::WORK => {}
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
