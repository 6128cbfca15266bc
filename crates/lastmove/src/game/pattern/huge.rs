//! Answers from a pattern, where a search would be slow.
//!
//! A proof may cost about as much as the search that it would spare, so small questions never wait
//! for one.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::base::basis::Basis;
use crate::base::budget::Budget;
use crate::base::limits::proof::ATTEMPT;
use crate::base::player::Winner;
use crate::game::answer::{Move, Situation, Verdict};
use crate::game::machine::Formula;
use crate::game::position::Position;
use crate::game::region::{Given, Region};
use crate::game::setup::{Method, Setup};
use crate::game::solve::solver::Solver;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;
use crate::proof::{self, Solution, VALUES_WORK};
use crate::{Int, Result};

/// What a search is taken to cost for each smaller position, and a proof to answer for one.
const SEARCH_WORK: u128 = 100;
const LOOKUP_WORK: u128 = 20_000;
/// With less work to spare, no proof is sought. A search gets this much before one is.
const QUICK: u64 = 20_000_000;
/// Most proofs that are found at all are found within this.
const FAIR: u64 = 400_000_000;
/// A part up to this may be fixed, to prove a pattern in the others.
const SMALL_PART: i128 = 200;

impl Setup {
    pub(super) fn for_proof(&self) -> proof::Game {
        proof::Game { rule: self.rule.clone(), is_misere: self.misere, is_heap: false }
    }

    pub(super) fn conditions(&self) -> &[Expr] {
        self.condition.as_ref().map_or(&[], |it| std::slice::from_ref(&it.1))
    }

    fn may_prove(&self) -> bool {
        self.function.is_none()
            && !self.rule.has_lists()
            && !self.rule.gains()
            && !self.rule.splits()
    }

    /// The numbers of a position as a proof takes them.
    fn numbers(&self, position: &Position, opener_moves: bool) -> Vec<Int> {
        let player = self.rule.reads_player.then(|| Int::from(if opener_moves { 1 } else { 2 }));
        position.numbers().cloned().chain(player).collect()
    }
}

impl Solver<'_> {
    fn budget(&self) -> &Budget {
        self.meter.budget()
    }

    /// The work that a pattern is worth at this position, unless that is too little.
    fn allowance(&self, position: &Position, of_grundy: bool) -> Option<u64> {
        let size = |number: &Int| number.to_i128().map_or(u128::MAX, |it| it.unsigned_abs() + 1);
        let search = position.numbers().map(size).fold(SEARCH_WORK, u128::saturating_mul);
        let cost = match self.setup.method {
            Method::Table | Method::Search => return None,
            Method::Formula => u128::MAX,
            _ if search < QUICK.into() => return None,
            _ => {
                let state = self.setup.state(position, true).ok();
                state
                    .and_then(|it| self.valuer.sweep_cost(&it, of_grundy))
                    .map_or(search, |it| it / 4)
            }
        };
        Some(cost.min(ATTEMPT.value().into()) as u64).filter(|&work| work >= QUICK)
    }

    /// A proof that was found earlier and covers the position, with the work for its values.
    fn kept_proof(&self, numbers: &[Int]) -> Result<Option<(Arc<Solution>, u64)>> {
        let proofs = self.setup.patterns.lock().proofs.clone();
        for kept in proofs {
            if kept.0.is_lost(numbers, self.budget())?.is_some() {
                return Ok(Some(kept));
            }
        }
        Ok(None)
    }

    fn may_attempt(&self, work: u64) -> bool {
        let work = work.min(self.budget().work_left());
        self.setup.may_prove() && work / 2 > self.setup.patterns.lock().failed_with
    }

    /// A proof for all positions, or else for those whose small parts are like these `numbers`.
    fn prove(&self, numbers: &[Int], work: u64) -> Result<Option<Arc<Solution>>> {
        if !self.may_attempt(work) {
            return Ok(None);
        }
        let (setup, work) = (self.setup, work.min(self.budget().work_left()));
        let (game, mut narrow) = (setup.for_proof(), setup.conditions().to_vec());
        for (part, number) in numbers.iter().enumerate().take(setup.rule.parts.len()) {
            let bound = |op, value| {
                Expr::Compare(vec![op], vec![Expr::Variable(part), Expr::Number(value)])
            };
            let small = number.to_i128().filter(|&it| it <= SMALL_PART);
            narrow.extend(
                small.into_iter().flat_map(|it| [bound(Op::AtMost, it), bound(Op::AtLeast, it)]),
            );
        }
        let mut attempts = vec![(setup.conditions(), work)];
        if narrow.len() > setup.conditions().len() {
            attempts.insert(0, (&narrow[..], work / 4));
            // Each position that needs a proof of its own makes one for all worth more work.
            let before = &mut setup.patterns.lock().narrowed_after;
            let for_all = (work / 4).min(FAIR.max(4 * *before));
            if for_all > *before {
                attempts.insert(0, (setup.conditions(), for_all));
                *before = for_all;
            }
        }
        for (conditions, work) in attempts {
            if let Ok(solution) = proof::solve(&game, conditions, &self.budget().attempt(work))? {
                let solution = setup.patterns.keep(solution, 0);
                if numbers.is_empty() || solution.is_lost(numbers, self.budget())?.is_some() {
                    return Ok(Some(solution));
                }
                break;
            }
        }
        setup.patterns.lock().failed_with = work;
        Ok(None)
    }

    /// The verdict on one large position, or `None` if it is left to a long search.
    pub(crate) fn verdict_by_pattern(&mut self, at: &Situation) -> Result<Option<Verdict>> {
        let (setup, [only]) = (self.setup, &at.sum[..]) else { return Ok(None) };
        let Some(work) = self.allowance(only, false) else { return Ok(None) };
        let numbers = setup.numbers(only, at.opener_moves);
        let mut solution =
            if setup.may_prove() { self.kept_proof(&numbers)?.map(|it| it.0) } else { None };
        let may_guess =
            setup.conjecture && setup.function.is_none() && setup.method == Method::Auto;
        let is_guessed = setup.patterns.lock().pattern.is_some();
        if solution.is_none() && (self.may_attempt(work) || may_guess && !is_guessed) {
            if setup.method == Method::Auto
                && let Some(verdict) = self.within(QUICK, |it| it.searched(at))?
            {
                return Ok(Some(verdict));
            }
            solution = self.prove(&numbers, work)?;
        }
        let (is_lost, basis) = match solution {
            Some(solution) => (solution.is_lost(&numbers, self.budget())?, Basis::Proved),
            None if may_guess && at.opener_moves | !setup.rule.reads_player => {
                (self.guessed(only)?, Basis::Conjectured)
            }
            None => return Ok(None),
        };
        Ok(is_lost.map(|is_lost| Verdict {
            winner: if is_lost { Winner::Second } else { Winner::First },
            grundy: (is_lost && setup.why_no_grundy().is_none()).then(Int::default),
            margin: None,
            basis,
        }))
    }

    /// Whether the conjectured formula holds. It says nothing outside the positions in question.
    fn guessed(&mut self, position: &Position) -> Result<Option<bool>> {
        let (setup, pattern) = (self.setup, self.pattern()?);
        let Some(text) = pattern.formula().filter(|_| pattern.answers) else { return Ok(None) };
        let state = setup.state(position, true)?;
        if let Some((text, tree)) = &setup.condition
            && Formula::new(&setup.rule, tree, text).value(&state, &mut self.meter)? == 0
        {
            return Ok(None);
        }
        let mut formula = Formula::new(&setup.rule, &setup.rule.expression(text)?, text);
        Ok(Some(formula.value(&state, &mut self.meter)? != 0))
    }

    /// The Grundy value of a large position, if a proof gives it.
    pub(crate) fn proved_value(&mut self, position: &Position) -> Result<Option<u64>> {
        let Some(work) = self.allowance(position, true).filter(|_| self.setup.may_prove()) else {
            return Ok(None);
        };
        let numbers = self.setup.numbers(position, true);
        let mut kept = self.kept_proof(&numbers)?;
        if kept.is_none() && self.may_attempt(work) {
            let search = |it: &mut Self| it.grundy_of(&position.state()?);
            if self.setup.method == Method::Auto && self.within(QUICK, search)?.is_some() {
                return Ok(None);
            }
            kept = self.prove(&numbers, work)?.map(|solution| (solution, 0));
        }
        let Some((solution, allowed)) = kept else { return Ok(None) };
        match solution.value(&numbers, self.budget())? {
            None => self.valued((solution, allowed), work)?.value(&numbers, self.budget()),
            value => Ok(value),
        }
    }

    /// The same proof with its small Grundy values, unless about as much work was spent on them.
    fn valued(
        &self,
        (solution, allowed): (Arc<Solution>, u64),
        work: u64,
    ) -> Result<Arc<Solution>> {
        let work = work.min(VALUES_WORK).min(self.budget().work_left());
        if work / 2 <= allowed {
            return Ok(solution);
        }
        let valued = Solution::clone(&solution).with_values(&self.budget().attempt(work))?;
        Ok(self.setup.patterns.keep(valued, work))
    }

    /// Adds the winning moves that a proof gives, and says whether there may be others.
    pub(crate) fn proved_moves(
        &mut self,
        at: &Situation,
        now: &Verdict,
        most: usize,
        best: &mut BTreeSet<Move>,
    ) -> Result<Option<bool>> {
        if now.basis != Basis::Proved && at.sum.len() == 1 || !self.setup.may_prove() {
            return Ok(None);
        }
        let mut more = false;
        for (index, position) in at.sum.iter().enumerate() {
            let numbers = self.setup.numbers(position, at.opener_moves);
            let Some(kept) = self.kept_proof(&numbers)? else { return Ok(None) };
            let solution = if at.sum.len() > 1 { self.valued(kept, VALUES_WORK)? } else { kept.0 };
            let total = now.grundy.as_ref().and_then(Int::to_u64);
            let target = match (at.sum.len(), total.zip(solution.value(&numbers, self.budget())?)) {
                (1, _) => 0,
                (_, Some((total, own))) => total ^ own,
                _ => return Ok(None),
            };
            // One move comes first, in case the whole list is too much work.
            for room in [1, most.saturating_add(1)] {
                let (left, is_cut) = solution.moves_to(&numbers, target, room, self.budget())?;
                let made = |to| Move { index, to: vec![Position::of_numbers(to)], gain: 0 };
                best.extend(left.into_iter().map(made));
                more |= is_cut && room > 1;
                if !is_cut || best.len() > most {
                    break;
                }
            }
            if best.len() > most {
                return Ok(Some(true));
            }
        }
        Ok(Some(more))
    }

    /// Whether a region has so few positions for the size of its numbers that a pattern is quicker.
    pub(crate) fn is_walked_by_pattern(&mut self, region: &Region, top: &[i128]) -> Result<bool> {
        let work = self.allowance(&self.setup.position(top), false).map_or(0, u128::from);
        let is_sparse = region.volume().saturating_mul(LOOKUP_WORK) < work;
        Ok(is_sparse && (self.setup.may_prove() || self.setup.conjecture))
    }

    /// How many positions of a large region `winner` wins, or the sum of `term` over them.
    pub(crate) fn proved_tally(
        &mut self,
        region: &Region,
        winner: Winner,
        term: Option<&str>,
    ) -> Result<Option<Int>> {
        let work = self.allowance(&region.corner(|axis| axis.end()), false);
        let Some(work) = work.filter(|_| self.setup.may_prove()) else { return Ok(None) };
        let proofs = self.setup.patterns.lock().proofs.clone();
        for (solution, _) in proofs {
            if let Some(sum) = self.tally(&solution, region, winner, term)? {
                return Ok(Some(sum));
            }
        }
        self.prove(&[], work)?.map_or(Ok(None), |it| self.tally(&it, region, winner, term))
    }

    fn tally(
        &mut self,
        solution: &Solution,
        region: &Region,
        winner: Winner,
        term: Option<&str>,
    ) -> Result<Option<Int>> {
        let (setup, budget) = (self.setup, self.budget());
        let expr = term.map_or(Ok(Expr::Number(1)), |text| setup.rule.expression(text))?;
        let ends: Vec<_> =
            region.axes().map(|axis| [axis.start().clone(), axis.end().clone()]).collect();
        let sum =
            solution.tally(&ends, setup.conditions(), (winner == Winner::Second, &expr), budget)?;
        let (Some(mut sum), Some(others)) = (sum, solution.without_defaults(ends.len(), budget)?)
        else {
            return Ok(None);
        };
        // A start may have a negative default, as n = 0 has for `most=n-1`. A search decides those.
        for parts in others {
            if region.axes().zip(&parts).all(|(axis, part)| axis.contains(part)) {
                let one =
                    Region(parts.into_iter().map(|it| Given::Number(it.clone()..=it)).collect());
                sum = sum
                    + match term {
                        Some(term) => self.sum_lost(&one, term)?.0,
                        None => self.count(&one, winner)?.0,
                    };
            }
        }
        Ok(Some(sum))
    }
}
