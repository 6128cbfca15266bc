//! Finds the pattern of a game: by a proof, from its theorem, or as a conjecture.

use super::found::Pattern;
use super::sample::Sample;
use crate::base::basis::Basis;
use crate::base::budget::affordable;
use crate::base::limits::proof::ATTEMPT;
use crate::base::text::printable;
use crate::game::machine::Formula;
use crate::game::options::PATTERN;
use crate::game::position::Position;
use crate::game::region::{Given, Region};
use crate::game::solve::regions::{Of, Table};
use crate::game::solve::solver::Solver;
use crate::output::proof::PROVED;
use crate::proof::formula::{Condition, Evidence, Vocabulary, fit};
use crate::proof::{self, Solution, Unproved};
use crate::{Error, Int, Result};

/// The positions that a conjecture is drawn from, and the work on them.
const ROWS: usize = 12_000;
const WORK: u64 = 1_000_000_000;
/// Fewer positions, or a longer formula, would fit by chance.
const FEWEST_ROWS: usize = 200;
const LONGEST_CONJECTURE: usize = 160;

impl Solver<'_> {
    pub(crate) fn pattern(&mut self) -> Result<Pattern> {
        let setup = self.setup;
        if setup.function.is_some() {
            return Err(Error::invalid(PATTERN, "it needs a rule, whose head names the parts"));
        } else if let Some(pattern) = setup.patterns.lock().pattern.clone() {
            return Ok(pattern);
        }
        let has_room = self.meter.budget().work_left() >= ATTEMPT.value();
        let pattern =
            match proof::solve(&setup.for_proof(), setup.conditions(), self.meter.budget())? {
                Ok(solution) => self.proved(&setup.patterns.keep(solution, 0))?,
                Err(unproved) => self.unproved(unproved)?,
            };
        if has_room {
            setup.patterns.lock().pattern = Some(pattern.clone());
        }
        Ok(pattern)
    }

    /// The pattern that large positions have been answered from, if any.
    pub(crate) fn pattern_in_use(&mut self) -> Result<Option<Pattern>> {
        let latest = self.setup.patterns.lock().proofs.first().cloned();
        match latest {
            Some((solution, _)) => affordable(self.proved(&solution)),
            None => Ok(self.setup.patterns.lock().pattern.clone().filter(|it| it.answers)),
        }
    }

    /// The parts before the defaults begin.
    fn given(&self) -> usize {
        self.setup
            .rule
            .parts
            .iter()
            .rposition(|part| part.default.is_none())
            .map_or(0, |last| last + 1)
    }

    /// `all` follows "the first player loses", and `starts` follows "the first player".
    fn description(&self, all: Option<&str>, starts: Option<&str>) -> String {
        let within =
            self.setup.condition.as_ref().map(|it| format!("where {}, ", printable(&it.0)));
        let starts = starts.map(|words| format!("at the start the first player {words}"));
        let all = all.map(|words| match starts {
            Some(_) => format!("in general the player to move loses {words}"),
            None => format!("the first player loses {words}"),
        });
        within.unwrap_or_default() + &Vec::from_iter(starts.into_iter().chain(all)).join("; ")
    }

    fn proved(&mut self, solution: &Solution) -> Result<Pattern> {
        let (setup, given, parts) = (self.setup, self.given(), self.setup.rule.parts.len());
        let describe = |given| solution.describe(setup.conditions(), given, self.meter.budget());
        let all = describe(parts)?;
        let mut starts = if (1..parts).contains(&given) {
            describe(given)?.map(|it| format!("loses {}", it.words))
        } else {
            None
        };
        if given == 0 {
            let start = setup.completed(Position(Vec::new()), &mut self.meter)?;
            let numbers: Vec<_> = start.numbers().cloned().collect();
            let is_lost = solution.is_lost(&numbers, self.meter.budget())?;
            starts = is_lost.map(|is_lost| if is_lost { "loses" } else { "wins" }.into());
        }
        let some = "as an automaton says, which covers the positions that can follow this one";
        let words = all.as_ref().map_or(some, |it| &it.words);
        let description = self.description(Some(words), starts.as_deref());
        let (formula, diagram) = all.map(|it| (it.formula, it.diagram)).unwrap_or_default();
        let measures = Some(solution.measures().to_vec());
        Ok(Pattern {
            formula,
            diagram,
            measures,
            ..Pattern::new(Basis::Proved, description, PROVED.into())
        })
    }

    fn unproved(&mut self, Unproved { reason, is_exhausted, guess }: Unproved) -> Result<Pattern> {
        let (setup, given, parts) = (self.setup, self.given(), self.setup.rule.parts.len());
        let unproved = format!("There is no proof, since {reason}.");
        let none = |reason| {
            Pattern::new(Basis::None, "no pattern was found in the lost positions".into(), reason)
        };
        if let Some(Condition { text, words }) = guess {
            let reason =
                format!("It fits the whole table, but a larger position may break it. {unproved}");
            let pattern =
                Pattern::new(Basis::Conjectured, self.description(Some(&words), None), reason);
            return Ok(Pattern { formula: Some(text), answers: true, ..pattern });
        } else if is_exhausted {
            return Ok(none(unproved));
        }
        let sample = self.sample(parts, ROWS, WORK)?.checked()?;
        if let Some(theorem) = &setup.theorem {
            let mut covers =
                |state: &Vec<_>| theorem.is_lost(&setup.position(state), &mut self.meter);
            if sample
                .states
                .iter()
                .try_fold(true, |all, state| covers(state).map(|it| all && it.is_some()))?
            {
                let description = theorem.statement().trim_end_matches('.').into();
                return Ok(Pattern::new(
                    theorem.basis(),
                    description,
                    "This is a known theorem.".into(),
                ));
            }
        }
        let all = self.conjecture(&sample, parts)?;
        let mut starts = None;
        if (1..parts).contains(&given) {
            let sample = self.sample(given, ROWS, WORK)?;
            starts =
                self.conjecture(&sample, given)?.map(|it| (format!("loses {}", it.words), sample));
        }
        let extent = match (&all, &starts) {
            (None, Some((_, sample))) => sample.extent(),
            _ => sample.extent(),
        };
        if all.is_none() && starts.is_none() {
            return Ok(none(format!("No short description fits {extent}. {unproved}")));
        }
        let description =
            self.description(all.as_ref().map(|it| &*it.words), starts.as_ref().map(|it| &*it.0));
        let reason = format!("It fits {extent}, but a larger one may break it. {unproved}");
        // What is not lost may be a draw, and a formula gives no margin.
        let answers = !sample.has_draws && !setup.rule.gains();
        Ok(Pattern {
            formula: all.map(|it| it.text),
            answers,
            ..Pattern::new(Basis::Conjectured, description, reason)
        })
    }

    /// A condition on the first `given` parts that is fitted to half of the sample and holds for all.
    fn conjecture(&mut self, sample: &Sample, given: usize) -> Result<Option<Condition>> {
        if sample.states.len() < FEWEST_ROWS {
            return Ok(None);
        }
        let rule = &self.setup.rule;
        let names = |is_list| {
            rule.parts[..given].iter().filter(move |it| it.is_list == is_list).map(|it| &*it.name)
        };
        let mut vocabulary = Vocabulary::new(&proof::constants(rule), &[]);
        let numbers: Vec<_> = names(false).take(6).collect();
        vocabulary.add_numbers(&Vec::from_iter(numbers.iter().map(|&name| (name, u32::MAX))));
        vocabulary.add_nonlinear(&numbers);
        if let [a, b] = numbers[..] {
            vocabulary.add_beatty_pairs(a, b);
        }
        names(true).take(3).for_each(|name| vocabulary.add_list(name));
        let mut terms =
            vocabulary.compile(|text| Some(Formula::new(rule, &rule.expression(text).ok()?, text)));
        // The fit counts this work.
        let mut spare = self.meter.budget().prepaid_meter("looking for a pattern");
        let value = &mut |term: usize, row: usize| {
            terms[term].value(&sample.states[row], &mut spare).unwrap_or(0) as i64
        };
        let evidence = Evidence { lost: &sample.lost, value, taught: sample.lost.len() / 2 };
        Ok(self
            .within(WORK, |it| fit(&vocabulary, evidence, LONGEST_CONJECTURE, &mut it.meter))?
            .flatten())
    }

    /// Who wins small positions: grids of the last two numbers, with the others fixed.
    pub(crate) fn slices(&mut self, side: u64) -> Result<Vec<Table>> {
        let parts = &self.setup.rule.parts;
        let is_flat = parts.len() <= 2 && !self.setup.rule.has_lists();
        let side = if is_flat { side } else { side.min(16) };
        let mut slices = Vec::new();
        for fixed in 0..if is_flat { 1 } else { 3 } {
            let (open, mut free) = (Int::default()..=Int::from(side - 1), 2);
            let mut axis = || {
                free -= 1;
                if free >= 0 { open.clone() } else { Int::from(fixed)..=Int::from(fixed) }
            };
            let mut given = |is_list| match is_list {
                true => Given::List([axis(), axis(), axis()].into_iter().rev().collect()),
                false => Given::Number(axis()),
            };
            let mut region = Region(parts.iter().rev().map(|part| given(part.is_list)).collect());
            region.0.reverse();
            slices.extend(self.optional(|it| Ok(it.table(&region, Some(Of::Outcome))?.0))?);
        }
        slices.retain(|table| table.values.iter().any(|&value| value != Table::ABSENT));
        Ok(slices)
    }
}
