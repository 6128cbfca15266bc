//! Proves or refutes a user's own description of the lost positions.

use super::guess::footing::linear_parts;
use super::guess::survey::Survey;
use super::prover::Prover;
use super::solution::Solution;
use super::trusted::{Attempt, Automaton, Game, Logic, Obstacle};
use crate::base::budget::Budget;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;
use crate::{Int, Result};

/// The verdict on a claim that exactly the positions which meet some condition are lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim<Position> {
    /// It holds for every position.
    Proved,
    /// It holds for the positions that were tested, and may fail at others.
    Unrefuted,
    /// It fails at this position, whose numbers have the least sum found.
    False(Position),
}

impl<Position> Claim<Position> {
    /// The verdict as the command prints it: `proved`, `unrefuted` or `false`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Proved => "proved",
            Self::Unrefuted => "unrefuted",
            Self::False(_) => "false",
        }
    }
}

#[derive(Debug)]
pub(crate) enum Ruling {
    Proved(Box<Solution>),
    /// The parts of a position at which the claim is wrong, and whether that position is lost.
    False(Vec<Int>, bool),
    /// Why there is neither, as a clause.
    Open(String),
}

/// Whether, among the positions that meet `conditions`, exactly those that meet `claim` are lost.
///
/// # Errors
/// Only if the user stops it.
pub(crate) fn judge(
    game: &Game,
    conditions: &[Expr],
    claim: &Expr,
    budget: &Budget,
) -> Result<Ruling> {
    attempt(game, conditions, claim, budget).or_else(|it| it.reason().map(Ruling::Open))
}

fn attempt(game: &Game, conditions: &[Expr], claim: &Expr, budget: &Budget) -> Attempt<Ruling> {
    let prover = Prover::new(game, conditions, Survey::needs_of(claim), budget)?;
    let logic = &mut Logic::new(prover.home.numeration(), &prover.budget);
    let (parts, claim) = (game.rule.parts.len(), std::slice::from_ref(claim));
    let claimed = game.positions(logic, claim).map_err(|it| it.about("the claim"))?;
    if !game.rule.reads_player {
        if let Some(proof) = prover.home.prove(&claimed, logic)? {
            return Ok(Ruling::Proved(Solution::new(prover.footing, proof, None).into()));
        }
        let faults = prover.home.faults(&claimed, logic)?;
        let wrong = prover.footing.ground.first_faults(faults, logic)?;
        let wanted = game.positions(logic, conditions).map_err(|it| it.about("the condition"))?;
        let wrong = logic.and(&wrong, &wanted)?;
        if !wrong.is_empty() {
            return refuted(&wrong, &claimed, logic);
        }
    }
    // The claim says nothing of some positions that moves lead to, so the game has to be solved.
    let solution = prover.solve()?.map_err(|it| Obstacle::Unfit(it.reason))?;
    let logic = &mut solution.logic(logic.meter.budget());
    let linear = linear_parts(game, conditions, logic)?;
    let [positions, lost] = solution.view(&linear, parts, logic)?;
    let claimed = game.positions(logic, claim).map_err(|it| it.about("the claim"))?;
    let claimed = logic.exists(&claimed, |track| !positions.tracks().contains(&track))?;
    let claimed = logic.and(&claimed, &positions)?;
    let wrong = logic.differ(&claimed, &lost)?;
    if wrong.is_empty() {
        return Ok(Ruling::Proved(solution.into()));
    }
    game.positions(logic, conditions).map_err(|it| it.about("the condition"))?;
    refuted(&wrong, &claimed, logic)
}

/// The member of `wrong` with the least sum.
fn refuted(wrong: &Automaton, claimed: &Automaton, logic: &mut Logic) -> Attempt<Ruling> {
    let add = |sum, part| Expr::apply(Op::Add, sum, Expr::Variable(part), &(0..0));
    let least = logic.lowest(wrong, &(0..wrong.tracks().len()).fold(Expr::Number(0), add))?;
    let position = logic.members(&least, &[], 1)?.swap_remove(0);
    let is_lost = !logic.contains(claimed, &position)?;
    Ok(Ruling::False(position.into_iter().map(Int::from_unsigned).collect(), is_lost))
}
