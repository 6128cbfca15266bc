//! Guesses from ever larger tables, until a guess is proved or the work is spent.

use hashbrown::HashMap;

use super::formula::{self, Condition};
use super::guess::footing::Footing;
use super::guess::learn::learn;
use super::guess::survey::{LARGEST_BASE, Survey, constants};
use super::guess::table::{Table, sizes};
use super::guess::words::Members;
use super::solution::Solution;
use super::trusted::{Arena, Attempt, Automaton, Game, Logic, Numeration, Obstacle, Proof};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::limits::proof::ATTEMPT;
use crate::lang::syntax::Expr;

/// The most rows in a table.
const LARGEST_TABLE: u64 = 1 << 22;
/// Smaller tables get only the cheapest guess.
const FAIR_TABLE: u64 = 10_000;
/// A wrong guess can make huge automata, so each check gets this fraction of the work.
const CHECK_SHARE: u64 = 3;
/// The most work on finding where a wrong formula fails.
const FAR_WORK: u64 = 100_000_000;

/// Why there is no proof.
#[derive(Clone, Debug)]
pub(crate) struct Unproved {
    /// A clause about the rule: "it is not linear".
    pub(crate) reason: String,
    /// Whether every guess that fits a small table has been refuted, so that none is worth making.
    pub(crate) is_exhausted: bool,
    /// A condition that fits the largest table, and whose check did not finish.
    pub(crate) guess: Option<Condition>,
}

/// The lost positions, at least among those that meet `conditions`.
///
/// # Errors
/// Only if the user stops it. Reaching a limit is a reason for having no proof.
pub(crate) fn solve(
    game: &Game,
    conditions: &[Expr],
    budget: &Budget,
) -> Result<std::result::Result<Solution, Unproved>> {
    match Prover::new(game, conditions, None, budget) {
        Ok(prover) => prover.solve(),
        Err(obstacle) => {
            Ok(Err(Unproved { reason: obstacle.reason()?, is_exhausted: false, guess: None }))
        }
    }
}

pub(super) struct Prover {
    pub(super) footing: Footing,
    /// The game in the numeration that tables are made in.
    pub(super) home: Arena,
    /// The game in other numerations, or `None` where it has no automata.
    others: HashMap<Numeration, Option<Arena>>,
    pub(super) budget: Budget,
    /// The last formula that was tried, and whether it is known to be wrong.
    tried: Option<(Condition, bool)>,
    side: u32,
}

impl Prover {
    /// `wish` is the numeration to work in, unless the rule needs another.
    pub(super) fn new(
        game: &Game,
        conditions: &[Expr],
        wish: Option<Numeration>,
        budget: &Budget,
    ) -> Attempt<Self> {
        let budget = budget.attempt(ATTEMPT.value());
        let needs =
            Survey::of(&game.rule).needs.or(wish).or(conditions.iter().find_map(Survey::needs_of));
        let mut logic = Logic::new(needs.unwrap_or(Numeration::BINARY), &budget);
        let (footing, home) = Footing::find(game, conditions, &mut logic)?;
        Ok(Self { footing, home, others: HashMap::new(), budget, tried: None, side: 0 })
    }

    pub(super) fn solve(mut self) -> Result<std::result::Result<Solution, Unproved>> {
        let reason = match self.search() {
            Ok((proof, formula)) => return Ok(Ok(Solution::new(self.footing, proof, formula))),
            Err(obstacle) => obstacle.reason()?,
        };
        let is_exhausted = self.side > 0;
        let reason = match (self.side, &self.tried) {
            (0, _) => reason,
            (side, Some((formula, true))) => format!(
                "{} fits small positions but is wrong for some larger ones, and no other guess from \
                 the numbers below {side} holds",
                formula.text
            ),
            (side, _) => format!("no guess from the numbers below {side} could be proved"),
        };
        let guess = self.tried.filter(|it| !it.1).map(|it| it.0);
        Ok(Err(Unproved { reason, is_exhausted, guess }))
    }

    fn search(&mut self) -> Attempt<(Proof, Option<Condition>)> {
        let home = self.home.numeration();
        let mut logic = Logic::new(home, &self.budget);
        let sizes = sizes(self.home.positions(), LARGEST_TABLE, &mut logic)?;
        for (place, &(length, rows)) in sizes.iter().enumerate() {
            let scratch = self.budget.scratch();
            let mut logic = Logic::new(home, &scratch);
            let table = Table::solve(&self.footing.ground, &self.home, length, &mut logic)?;
            self.side = table.side;
            let is_fair = rows >= FAIR_TABLE || place + 1 == sizes.len();
            let others = if is_fair { self.numerations(&table) } else { Vec::new() };
            for numeration in [home].into_iter().chain(others) {
                let meter = &mut Logic::new(numeration, &scratch.scratch()).meter;
                if let Some(guess) = learn(&table, numeration, meter)?
                    && let Some(Some(proof)) = self.check(numeration, |_| Ok(guess))?
                {
                    return Ok((proof, None));
                }
            }
            if is_fair && let Some(found) = self.by_formula(&table, &mut logic)? {
                return Ok(found);
            }
        }
        Obstacle::unfit("it has too many parts for a table")
    }

    fn by_formula(
        &mut self,
        table: &Table,
        logic: &mut Logic,
    ) -> Attempt<Option<(Proof, Option<Condition>)>> {
        let game = self.footing.ground.game().clone();
        if game.rule.reads_player {
            return Ok(None);
        }
        let Some(formula) = formula::of_table(&game.rule, table, None, &mut logic.meter)? else {
            self.tried = None;
            return Ok(None);
        };
        if self.tried.as_ref().is_some_and(|it| it.0.text == formula.text) {
            return Ok(None);
        }
        let expr = game.rule.expression(&formula.text)?;
        let numeration = Survey::needs_of(&expr).unwrap_or(logic.numeration);
        let translated = |logic: &mut Logic| game.positions(logic, std::slice::from_ref(&expr));
        match self.check(numeration, translated)? {
            Some(Some(proof)) => return Ok(Some((proof, Some(formula)))),
            verdict => self.tried = Some((formula, verdict.is_some())),
        }
        let logic = &mut Logic::new(self.home.numeration(), &self.budget.attempt(FAR_WORK));
        let is_far = translated(logic).and_then(|guess| self.fails_only_far(&guess, logic));
        match Obstacle::optional(is_far)? {
            Some(true) => Obstacle::unfit("it changes beyond every table"),
            _ => Ok(None),
        }
    }

    /// Whether a guess is wrong, but so far out that no table could show it.
    fn fails_only_far(&self, guess: &Automaton, logic: &mut Logic) -> Attempt<bool> {
        let length = logic.numeration.small_weights().len();
        let faults = self.home.faults(guess, logic)?;
        Ok(!faults.is_empty() && Members::new(&faults, length, &mut logic.meter)?.len() == 0)
    }

    /// Other digits in which the table is long enough, and cheap enough, to learn from.
    fn numerations(&self, table: &Table) -> Vec<Numeration> {
        let named = constants(&self.footing.ground.game().rule);
        let is_named = |base: u8| named.iter().any(|&it| (it - i128::from(base)).abs() <= 1);
        let is_sparse = table.lost_rows().count() < 1 << 14;
        let is_power = |base: u8| [4, 8, 9, 16].contains(&base);
        let bases = (2..=LARGEST_BASE).filter(|&it| !is_power(it) && (is_sparse || is_named(it)));
        let quadratics = (1..=6).flat_map(|p| (1..=p).map(move |q| Numeration::Quadratic(p, q)));
        let mut all = vec![Numeration::ZECKENDORF];
        all.extend(bases.map(Numeration::Base).chain(quadratics.skip(1).filter(|_| is_sparse)));
        all.retain(|&it| it != self.home.numeration() && it.small_weights()[3] <= table.side);
        all
    }

    /// The proof of a guess if it is right, or `None` if the check did not finish.
    fn check(
        &mut self,
        numeration: Numeration,
        guess: impl FnOnce(&mut Logic) -> Attempt<Automaton>,
    ) -> Result<Option<Option<Proof>>> {
        let mut logic = Logic::new(numeration, &self.budget.attempt(ATTEMPT.value() / CHECK_SHARE));
        if numeration != self.home.numeration() && !self.others.contains_key(&numeration) {
            self.others
                .insert(numeration, Obstacle::optional(self.footing.ground.arena(&mut logic))?);
        }
        let Some(arena) = self.others.get(&numeration).map_or(Some(&self.home), Option::as_ref)
        else {
            return Ok(None);
        };
        Obstacle::optional(guess(&mut logic).and_then(|guess| arena.prove(&guess, &mut logic)))
    }
}
