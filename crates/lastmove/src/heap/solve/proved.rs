//! Values, counts and patterns from a proof of a linear rule.

use std::ops::Range;
use std::sync::Arc;

use super::solver::Solver;
use super::source::{Origin, Source};
use crate::base::budget::affordable;
use crate::heap::conjecture::Conjecture;
use crate::heap::period::least::Repeat;
use crate::heap::{Method, Pattern, PatternOf};
use crate::output::proof::PROVED;
use crate::proof::{self, Solution};
use crate::{Int, Result};

/// From this heap on a proof is sought before a table.
pub(super) const HUGE: u64 = 1 << 27;
/// With one number, a proof that takes longer is seldom found at all.
const PROOF_WORK: u64 = 1_000_000_000;
/// A proof needs no table, but its pattern is still compared with one this long.
const CHECKED: u64 = 1000;
/// A pattern in the Grundy values shows in a table this long.
const GLANCE: u64 = 4095;

impl Solver {
    fn proof(&self, of: PatternOf) -> Result<Option<Arc<Solution>>> {
        let (setup, has_values) = (&self.setup, of == PatternOf::Grundy);
        let kept = &setup.linear.proofs[usize::from(has_values)];
        if setup.method == Method::Table || has_values && setup.misere {
            return Ok(None);
        } else if let Some(proof) = kept.get() {
            return Ok(proof.clone());
        }
        let (budget, is_full_attempt) =
            (self.budget.attempt(PROOF_WORK), self.budget.work_left() >= 2 * PROOF_WORK);
        let proof = if has_values {
            self.proof(PatternOf::Outcome)?
                .map(|it| Solution::clone(&it).with_values(&budget))
                .transpose()?
        } else {
            let game = setup.linear.game(&setup.kind, setup.misere)?;
            game.map(|game| proof::solve(&game, &[], &budget)).transpose()?.and_then(|it| it.ok())
        };
        let proof = proof.map(Arc::new);
        // An attempt that the question's budget cut short says nothing about a later one.
        Ok(if is_full_attempt { kept.get_or_init(|| proof).clone() } else { proof })
    }

    /// A proof that gives the Grundy values of these heaps, or else who wins, if that is enough.
    pub(super) fn proved(&self, heaps: &[Int], winner_is_enough: bool) -> Result<Option<Source>> {
        let source = |proof, of| Source { origin: Origin::Automaton(proof), of };
        if let Some(proof) = self.proof(PatternOf::Grundy)? {
            let is_known =
                |all: bool, heap| proof.value(heap, &self.budget).map(|it| all && it.is_some());
            if heaps.chunks(1).try_fold(true, is_known)? {
                return Ok(Some(source(proof, PatternOf::Grundy)));
            }
        }
        let proof = if winner_is_enough { self.proof(PatternOf::Outcome)? } else { None };
        Ok(proof.map(|proof| source(proof, PatternOf::Outcome)))
    }

    /// How many heaps of these ranges have each value, if they are huge and a proof tells.
    pub(super) fn proved_counts(
        &self,
        ranges: &[Range<Int>],
        of: PatternOf,
    ) -> Result<Option<Vec<Int>>> {
        let is_huge = ranges.last().is_some_and(|range| range.end > HUGE);
        let Some(proof) = (if is_huge { self.proof(of)? } else { None }) else { return Ok(None) };
        let (known, is_complete) = proof.known_values();
        if of == PatternOf::Grundy && !is_complete {
            return Ok(None);
        }
        let mut counts = vec![Int::default(); known + 1];
        for Range { start, end } in ranges {
            counts[known] = &counts[known] + end - start;
            for value in 0..known {
                let count = proof.count(value, [start, &(end - 1)], &self.budget)?;
                (counts[value], counts[known]) = (&counts[value] + &count, &counts[known] - &count);
            }
        }
        Ok(Some(counts))
    }

    pub(crate) fn proved_pattern(&self, of: PatternOf) -> Result<Option<Pattern>> {
        let Some(proof) = self.proof(of)? else { return Ok(None) };
        let (known, is_complete) = proof.known_values();
        if of == PatternOf::Grundy && !is_complete {
            return Ok(None);
        }
        let Some(lost) = proof.describe(&[], 1, &self.budget)? else { return Ok(None) };
        let repeat = proof.period(&self.budget)?;
        let values = match repeat {
            _ if of == PatternOf::Outcome => String::new(),
            Some((start, period)) => {
                format!("the Grundy values repeat with period {period} from heap {start}; ")
            }
            None => format!("the Grundy values stay below {known}, and an automaton gives each; "),
        };
        let more = if of == PatternOf::Grundy {
            " The heaps of each further Grundy value are the lost ones of the game without those \
             of smaller values, and were proved in the same way."
        } else {
            ""
        };
        let source = Source { origin: Origin::Automaton(proof), of };
        let last = self.setup.limit.unwrap_or(u64::MAX).min(CHECKED);
        let table = self.tabulated(last, self.budget.control().max_work)?;
        let agrees = |&heap: &u64| {
            table.small(heap).map(|it| if of == PatternOf::Grundy { it } else { it.min(1) })
                == source.small(heap)
        };
        Ok(Some(Pattern {
            of,
            description: format!("{values}the first player loses {}", lost.words),
            reason: format!("{PROVED}{more}"),
            checked_to: (0..=last).take_while(agrees).last().unwrap_or(0),
            repeat: repeat.map(|(preperiod, period)| Repeat {
                period: period.into(),
                preperiod,
                saltus: 0,
            }),
            source: Some(source),
        }))
    }

    /// The proved pattern of who wins, if a long search for one in the Grundy values is hopeless.
    pub(super) fn proved_outcomes_alone(&self) -> Result<Option<Pattern>> {
        if self.proof(PatternOf::Grundy)?.is_none_or(|proof| proof.known_values().1) {
            return Ok(None);
        }
        let glance = self.attempt(PROOF_WORK);
        let Some(Source { origin: Origin::Table(values), .. }) =
            affordable(glance.tabulated(GLANCE, PROOF_WORK))?
        else {
            return Ok(None);
        };
        match Conjecture::of_values(&values, &mut self.budget.open_meter("looking for a pattern"))?
        {
            Some(_) => Ok(None),
            None => self.proved_pattern(PatternOf::Outcome),
        }
    }
}
