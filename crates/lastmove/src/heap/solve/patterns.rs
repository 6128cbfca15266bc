//! Finds a game's pattern: from a theorem, from a proof on its table, or as a conjecture.

use std::sync::Arc;

use super::solver::Solver;
use super::source::{Origin, Source};
use crate::base::text::{counted, grouped, joined};
use crate::heap::conjecture::Conjecture;
use crate::heap::misere::Quotient;
use crate::heap::moves::kind::Kind;
use crate::heap::options::OF;
use crate::heap::period::least::Repeat;
use crate::heap::period::proof::Proof;
use crate::heap::table::filler::Filler;
use crate::heap::table::values::Values;
use crate::heap::theorem::Theorem;
use crate::heap::{Method, Pattern, PatternOf, octal};
use crate::{Error, Result};

/// A theorem needs no table, but its pattern is still compared with one this long.
const THEOREM_CHECK: u64 = 1000;
/// More losing heaps than this in one period are not worth naming in a line.
const NAMED_RESIDUES: usize = 12;

impl Solver {
    pub(crate) fn pattern(&self, of: Option<PatternOf>) -> Result<Pattern> {
        if self.setup.method == Method::Table {
            // That method's table seeks no proof, and a pattern is the same by every method.
            return self.by_any_method().pattern(of);
        }
        match (of, self.setup.misere) {
            (Some(PatternOf::Grundy), true) => Err(Error::invalid(
                OF,
                format!("misère play has no Grundy values; use {}", OF.with("outcome")),
            )),
            (Some(of), _) => self.pattern_in(of),
            (None, true) => self.pattern_in(PatternOf::Outcome),
            (None, false) if let Some(outcomes) = self.proved_outcomes_alone()? => Ok(outcomes),
            (None, false) => {
                let mut pattern = self.pattern_in(PatternOf::Grundy)?;
                if pattern.source.is_none() {
                    let mut outcomes = self.pattern_in(PatternOf::Outcome)?;
                    if outcomes.source.is_some() {
                        outcomes.description = format!(
                            "no period was found in the Grundy values; {}",
                            outcomes.description
                        );
                        return Ok(outcomes);
                    }
                    pattern.description = "no pattern in the Grundy values or in who wins".into();
                }
                Ok(pattern)
            }
        }
    }

    fn pattern_in(&self, of: PatternOf) -> Result<Pattern> {
        if let Some(pattern) = self.proved_pattern(of)? {
            return Ok(pattern);
        }
        let has_quotient = self.splits_in_misere(self.setup.limit.unwrap_or(u64::MAX))?;
        let quotient = if has_quotient { self.quotient_for_pattern()? } else { None };
        self.with_table(|growth| {
            let slot = usize::from(of == PatternOf::Outcome);
            if let Some(pattern) = &growth.patterns[slot] {
                return Ok(pattern.clone());
            }
            let pattern = match (&self.setup.kind, self.theorem()) {
                (&Kind::Solved(theorem), Some(source)) => self.by_theorem(theorem, source, of)?,
                _ if let Some(quotient) = quotient => self.by_quotient(quotient)?,
                _ => match growth.seek_proof()? {
                    Some(proof) => self.by_proof(proof, of)?,
                    None => self.by_conjecture(&growth.pattern_table(), of)?,
                },
            };
            Ok(growth.patterns[slot].insert(pattern).clone())
        })
    }

    fn by_theorem(&self, theorem: Theorem, source: Source, of: PatternOf) -> Result<Pattern> {
        let len = self.setup.limit.unwrap_or(u64::MAX).min(THEOREM_CHECK) + 1;
        let mut filler = Filler::new(&self.setup, &self.budget)?;
        let mut meter = self.budget.open_meter("checking the theorem");
        filler.extend(len, &self.setup, &mut meter)?;
        let agree = |&(heap, value): &(u64, u32)| source.small(heap) == Some(value.into());
        let checked = (0..).zip(filler.values().iter()).take_while(agree).last();
        let (description, repeat) = theorem.pattern(of, self.setup.misere);
        Ok(Pattern {
            of,
            description,
            reason: theorem.reason(self.setup.misere),
            checked_to: checked.map_or(0, |(heap, _)| heap),
            repeat,
            source: Some(source),
        })
    }

    fn by_quotient(&self, quotient: Quotient) -> Result<Pattern> {
        let len = quotient.checked_to().min(self.setup.limit.unwrap_or(u64::MAX)) + 1;
        let wins = |heap: usize| u32::from(quotient.wins(&[heap.into()]));
        if let Some(period) = quotient.period {
            let proof =
                Proof::new(period, len, wins, &self.budget)?.of_outcomes(0, &self.budget)?;
            return self.by_proof(proof.into(), PatternOf::Outcome);
        }
        let mut values = Values::new();
        (0..len as usize).try_for_each(|heap| values.push(wins(heap), &self.budget))?;
        self.by_conjecture(&values, PatternOf::Outcome)
    }

    fn by_proof(&self, mut proof: Arc<Proof>, of: PatternOf) -> Result<Pattern> {
        let mut reason = self.why_periodic(&proof);
        if of == PatternOf::Outcome && !self.setup.misere {
            proof = Arc::new(proof.of_outcomes(0, &self.budget)?);
            reason += " A heap is lost exactly if its value is 0, so who wins repeats as well.";
        }
        let (preperiod, period) = (proof.period.preperiod as u64, proof.period.period as u64);
        let subject =
            if of == PatternOf::Grundy { "the Grundy values repeat" } else { "who wins repeats" };
        let mut description = format!("{subject} with period {period} from heap {preperiod}");
        let losing = (preperiod..preperiod + period).filter(|&heap| proof.small(heap) == 0);
        let mut residues: Vec<_> = losing.take(NAMED_RESIDUES + 1).map(|it| it % period).collect();
        residues.sort_unstable();
        description += &match residues.len() {
            0 => "; from there on the first player always wins".to_owned(),
            _ if period == 1 => "; from there on the first player always loses".to_owned(),
            1..=NAMED_RESIDUES => format!(
                "; from there on the first player loses exactly when n mod {period} is {}",
                joined(residues, ", ")
            ),
            _ => String::new(),
        };
        Ok(Pattern {
            of,
            description,
            reason,
            checked_to: proof.table_len - 1,
            repeat: Some(Repeat { period: period.into(), preperiod, saltus: 0 }),
            source: Some(Source { origin: Origin::Period(proof), of }),
        })
    }

    fn why_periodic(&self, proof: &Proof) -> String {
        let (most, last) =
            (self.setup.kind.most_taken().unwrap_or(0), grouped(proof.table_len - 1));
        match &self.setup.kind {
            Kind::Octal(octal::Game::Octal(code)) if !self.setup.misere => format!(
                "A move takes at most {most}, so by the theorem of Guy and Smith a period of {} from \
                 heap {} holds for ever once it holds up to heap {}. It holds in the table, which goes \
                 up to heap {last}.",
                proof.period.period,
                proof.period.preperiod,
                grouped(code.proof_length(proof.period) - 1),
            ),
            kind if kind.splits() == Some(true) => format!(
                "The misère quotient of the heaps up to {last} was checked on every sum of them. A \
                 move takes at most {most}, and the heaps' elements repeat for long enough that by \
                 the theorem of Plambeck and Siegel they repeat for ever."
            ),
            _ => format!(
                "A move takes at most {most} and never splits a heap, so a window of the last {} \
                 decides all that follow. Floyd's cycle finding met the same window twice in the table \
                 up to heap {last}, so everything between the two repeats for ever.",
                counted(most, "value", "values"),
            ),
        }
    }

    fn by_conjecture(&self, values: &Values, of: PatternOf) -> Result<Pattern> {
        let checked_to = (values.len() as u64).saturating_sub(1);
        let mut meter = self.budget.open_meter("looking for a pattern");
        // A table that has hardly met the largest move shows the pattern of another game.
        let too_short = self.setup.kind.most_taken().is_some_and(|most| most > checked_to / 4);
        let found = match of {
            _ if too_short => None,
            PatternOf::Grundy => Conjecture::of_values(values, &mut meter)?,
            PatternOf::Outcome => Conjecture::of_outcomes(values, &mut meter)?,
        };
        let unproved = if self.setup.kind.most_taken().is_some() {
            "The table is too short to prove a period, and a higher limit makes it longer."
        } else {
            "No theorem here turns a table of this game into a proof."
        };
        let Some(conjecture) = found else {
            let subject = if of == PatternOf::Grundy { "the Grundy values" } else { "who wins" };
            let reason = format!(
                "No period and no short description fits the heaps up to {}. {unproved}",
                grouped(checked_to)
            );
            let description = format!("no pattern in {subject}");
            return Ok(Pattern { of, description, reason, checked_to, repeat: None, source: None });
        };
        let winner = conjecture.outcome_description().filter(|_| of == PatternOf::Grundy);
        Ok(Pattern {
            of,
            description: joined([conjecture.description()].into_iter().chain(winner), "; "),
            reason: format!(
                "It was fitted to the heaps up to {} and then held for all up to {}, but a larger heap \
                 may break it. {unproved}",
                grouped(conjecture.fitted_to()),
                grouped(conjecture.checked_to()),
            ),
            checked_to: conjecture.checked_to(),
            repeat: conjecture.repeat(),
            source: Some(Source { origin: Origin::Conjecture(Arc::new(conjecture)), of }),
        })
    }
}
