//! The evidence that an explanation shows.

use super::ends::{ENDS, Ends, WHOLE};
use super::found::{Found, Orbit};
use super::permutation::Permutation;
use super::rounds::Round;
use super::solver::Solver;
use super::steps::{Search, Searched};
use crate::base::budget::affordable;
use crate::josephus::Method;
use crate::josephus::question::Way;
use crate::{Int, Result};

/// Those who remain are named once they are this few.
pub(in crate::josephus) const NAMED: usize = 16;
/// How many moves of a person's path are shown.
pub(in crate::josephus) const MOVES: usize = 12;

/// Each question fills the parts that it needs.
#[derive(Default)]
pub(in crate::josephus) struct Working {
    /// Every turn of a small game. Of a large one that was played, the ends and those asked about.
    pub(in crate::josephus) rounds: Vec<Round>,
    /// The last [`NAMED`] to leave in those rounds.
    pub(in crate::josephus) last: Vec<u64>,
    /// The turn to work out, if a formula gave one.
    pub(in crate::josephus) worked: Option<Worked>,
    /// Each cycle's length, and its first seats.
    pub(in crate::josephus) cycles: Ends<(u64, Vec<Int>)>,
    /// One person's first seats, up to their return.
    pub(in crate::josephus) path: Vec<Int>,
    /// Each step that was tried, and its survivor.
    pub(in crate::josephus) trials: Ends<(u64, Int)>,
    /// The first leavers under the step that was found.
    pub(in crate::josephus) leavers: Vec<Int>,
}

pub(in crate::josephus) struct Worked {
    pub(in crate::josephus) way: Way,
    pub(in crate::josephus) turn: Int,
    pub(in crate::josephus) leaver: Int,
}

impl Working {
    pub(super) fn new(solver: &Solver, found: &Found) -> Result<Self> {
        let (mut working, last_turn) =
            (Self::default(), std::slice::from_ref(&solver.setup.people));
        match found {
            Found::Survivor(seat, way) => {
                working.follow(solver, last_turn, Some((seat.clone(), *way)))?
            }
            Found::Nth { turns, seats, way } | Found::When { turns, seats, way }
                if !turns.is_empty() =>
            {
                working.follow(
                    solver,
                    &turns[..turns.len().min(ENDS)],
                    Some((seats[0].clone(), *way)),
                )?;
            }
            // A list is explained by its last turn.
            Found::Order(_) | Found::Last(..) | Found::Remaining(..) => {
                let survivor = solver.setup.formula().map(|_| solver.survivor()).transpose()?;
                working.follow(solver, last_turn, survivor)?;
            }
            Found::Repeat(.., Some(once)) | Found::Cycles(_, once) => {
                working.list_cycles(solver, once)?
            }
            Found::Orbit(Orbit { seat, permutation, .. }) => {
                working.path = solver.path(seat, MOVES, permutation.as_ref())?;
            }
            Found::StepSaving(_, Searched { step: Some(step), by: Search::EachStep }) => {
                let steps = 1..=step.to_u64().unwrap_or(0);
                let trial = |step| Ok((step, solver.with_found_step(step).survivor()?.0));
                working.trials = Ends::of(steps.clone(), steps.rev()).try_map(trial)?;
            }
            Found::StepRemoving(seats, Searched { step: Some(step), .. }) => {
                let turns = seats.iter().collect::<std::collections::BTreeSet<_>>().len();
                // The search holds no circle, so it can answer a game too large to play.
                let played = solver.with_found_step(step).nth(1..=turns.min(WHOLE + 1));
                working.leavers = affordable(played)?.map(|it| it.0).unwrap_or_default();
            }
            _ => {}
        }
        Ok(working)
    }

    /// Who leaves on `turns`, of which the first may have been `found` already.
    fn follow(&mut self, solver: &Solver, turns: &[Int], found: Option<(Int, Way)>) -> Result<()> {
        let by_formula = found.filter(|(_, way)| *way != Way::Played);
        self.worked =
            by_formula.map(|(leaver, way)| Worked { way, turn: turns[0].clone(), leaver });
        let is_small = solver.setup.people <= WHOLE;
        if self.worked.is_some() && !(is_small && solver.setup.method == Method::Auto) {
            return Ok(());
        }
        let asked: Vec<u64> = turns.iter().filter_map(Int::to_u64).collect();
        for round in solver.rounds()? {
            let round = round?;
            self.last.extend((round.remaining < NAMED as u64).then_some(round.leaver));
            let is_near_an_end = round.turn <= ENDS as u64 || round.remaining < ENDS as u64;
            if is_small || is_near_an_end || asked.contains(&round.turn) {
                self.rounds.push(round);
            }
        }
        Ok(())
    }

    fn list_cycles(&mut self, solver: &Solver, once: &Permutation) -> Result<()> {
        once.for_each_cycle("finding the cycles", &solver.budget, |cycle| {
            // Each place receives from the next, so people travel the cycle backward.
            let indexes = cycle[..1].iter().chain(cycle.iter().rev()).take(MOVES + 1);
            let seats = indexes.map(|&index| Int::from(index) + solver.setup.first_seat());
            self.cycles.push((cycle.len() as u64, seats.collect()));
            Ok(())
        })
    }
}
