//! A short description by cases: the first case whose tests a heap passes gives its value.
//!
//! Heaps with the same profile cannot be told apart, so the search sees each profile once, and
//! gives up as soon as two such heaps differ. It then picks cases greedily, the widest first.

use std::collections::HashMap;

use super::evidence;
use super::profile::Profile;
use super::sequence::Sequence;
use super::vocabulary::{Formula, Measure, Test};
use crate::base::budget::Meter;
use crate::base::limits::rule::FACTORED_BITS;
use crate::base::text::brief;
use crate::heap::options::CONJECTURE;
use crate::{Error, Int, Result};

/// Cases before the last one, which takes all other heaps.
const MOST_CASES: usize = 3;
pub(super) const MOST_EXCEPTIONS: usize = 8;
/// Heaps below one of these may be exceptions, if the table is at least 16 times as long.
const STARTS: [usize; 4] = [1, 4, 16, 64];
/// A case that is right for fewer heaps is only some exceptions in disguise.
const LEAST_SUPPORT: u64 = 4;

#[derive(Clone, Debug)]
pub(super) struct Case {
    /// One or two, or none in the last case.
    pub(super) tests: Vec<Test>,
    pub(super) formula: Formula,
}

#[derive(Clone, Debug)]
pub(super) struct Cases {
    pub(super) cases: Vec<Case>,
    /// Heaps from 1 that the cases get wrong, ascending, with their values.
    pub(super) exceptions: Vec<(usize, i64)>,
    /// Heap 0 has no profile.
    at_zero: i64,
}

#[derive(Clone, Copy)]
struct Example {
    profile: Profile,
    value: i64,
    /// One bit for each test passed.
    passed: u128,
}

impl Example {
    fn new((profile, value): (Profile, i64), tests: &[Test]) -> Self {
        let passes = |test: &Test| u128::from(test.passes(&profile) == Some(true));
        let passed = tests.iter().rev().fold(0, |bits, test| bits << 1 | passes(test));
        Self { profile, value, passed }
    }
}

impl Cases {
    pub(super) fn find(sequence: Sequence<'_>, meter: &mut Meter) -> Result<Option<Self>> {
        let mut guesses = Self::guesses(sequence, meter)?;
        // The sort is stable, so a tie goes to the list of losing heaps.
        guesses.sort_by_key(Self::length);
        for guess in guesses {
            // Only one guess is tested on the second half, so that this half has no say in the choice.
            if guess.is_credible(sequence, meter)? {
                let heaps = sequence.fitted_len()..sequence.len();
                let right = |heap, profile| guess.value(&profile) == Some(sequence.at(heap));
                return Ok(Profile::all(heaps, meter, right)?.then_some(guess));
            }
        }
        Ok(None)
    }

    fn guesses(sequence: Sequence<'_>, meter: &mut Meter) -> Result<Vec<Self>> {
        let starts = STARTS.into_iter().filter(|start| 16 * start <= sequence.len());
        let regular = starts.clone().max().unwrap_or(1);
        let (mut seen, mut guesses) = (HashMap::new(), Vec::new());
        let consistent =
            |heap, profile| *seen.entry(profile).or_insert(sequence.at(heap)) == sequence.at(heap);
        if !Profile::all(regular..sequence.fitted_len(), meter, consistent)? {
            return Ok(guesses);
        }
        let mut later = Vec::from_iter(seen);
        // A fixed order makes the count of work the same in every run.
        later.sort_unstable_by_key(|&(profile, _)| (profile.bits, profile));
        let early = (1..regular).map(|heap| (Profile::of(&heap.into()), sequence.at(heap)));
        let tests = Test::all();
        let examples: Vec<_> = early.chain(later).map(|of| Example::new(of, &tests)).collect();

        // Outcomes read best as one list: of the heaps that lose, or else of those that win.
        let aims: &[_] = if sequence.of_outcomes { &[Some(0), Some(1)] } else { &[None] };
        for (start, &aim) in starts.flat_map(|start| aims.iter().map(move |aim| (start, aim))) {
            let Some(cases) = cover(examples[start - 1..].to_vec(), &tests, aim, meter)? else {
                continue;
            };
            let guess = Self { cases, exceptions: Vec::new(), at_zero: sequence.at(0) };
            let wrong =
                (1..start).zip(&examples).filter(|(_, e)| guess.value(&e.profile) != Some(e.value));
            let exceptions = wrong.map(|(heap, example)| (heap, example.value)).collect();
            guesses.push(Self { exceptions, ..guess });
        }
        Ok(guesses)
    }

    fn length(&self) -> usize {
        let length = |case: &Case| 2 * case.tests.len();
        self.cases.iter().map(length).sum::<usize>() + self.exceptions.len()
    }

    fn is_credible(&self, sequence: Sequence<'_>, meter: &mut Meter) -> Result<bool> {
        let exceptions = self.exceptions.iter().map(|&(heap, _)| heap);
        if exceptions.len() > MOST_EXCEPTIONS || !evidence::have_stopped(exceptions, sequence.len())
        {
            return Ok(false);
        }
        let mut support = vec![0; self.cases.len()];
        let lacking = Profile::all(1..sequence.fitted_len(), meter, |heap, profile| {
            if let Some(case) = self.case(&profile) {
                support[case] += u64::from(self.value(&profile) == Some(sequence.at(heap)));
            }
            support.iter().any(|&heaps| heaps < LEAST_SUPPORT)
        })?;
        Ok(!lacking)
    }

    /// `None` if the choice needs factors which the profile lacks.
    fn case(&self, profile: &Profile) -> Option<usize> {
        let results = |at: usize| self.cases[at].tests.iter().map(|test| test.passes(profile));
        let at =
            (0..self.cases.len()).find(|&at| results(at).all(|passes| passes != Some(false)))?;
        results(at).all(|passes| passes.is_some()).then_some(at)
    }

    fn value(&self, profile: &Profile) -> Option<i64> {
        self.cases[self.case(profile)?].formula.at(profile)
    }

    pub(super) fn predict(&self, heap: &Int) -> Result<Int> {
        let Some(size) = heap.to_unsigned().filter(|size| !size.is_zero()) else {
            return Ok(self.at_zero.into());
        };
        if let Some(&(_, value)) = self.exceptions.iter().find(|exception| *heap == exception.0) {
            return Ok(value.into());
        }
        match self.value(&Profile::of(&size)) {
            Some(value @ 0..) => Ok(value.into()),
            Some(_) => {
                let message = format!("the conjecture fails at {}: it is negative", brief(heap));
                Err(Error::invalid(CONJECTURE, message))
            }
            None => {
                let problem = format!("the conjecture needs the prime factors of {}", brief(heap));
                Err(Error::limit(FACTORED_BITS, problem, "use a heap below 2^64"))
            }
        }
    }
}

/// Cases that get every example right. With an `aim`, all but the last give that value.
fn cover(
    mut examples: Vec<Example>,
    tests: &[Test],
    aim: Option<i64>,
    meter: &mut Meter,
) -> Result<Option<Vec<Case>>> {
    let measures: Vec<_> = match aim {
        Some(_) => vec![None],
        None => [None].into_iter().chain(Measure::ALL.map(Some)).collect(),
    };
    let singles = (0..tests.len()).map(|at| 1_u128 << at);
    let pairs = (0..tests.len()).flat_map(|b| (0..b).map(move |a| 1_u128 << a | 1 << b));
    let conditions: Vec<_> = singles.chain(pairs).collect();
    let mut cases = Vec::new();
    loop {
        if let Some((_, formula)) = common_formula(&examples, 0, &measures, meter)? {
            cases.push(Case { tests: Vec::new(), formula });
            return Ok(Some(cases));
        }
        if cases.len() == MOST_CASES {
            return Ok(None);
        }
        let mut widest: Option<(usize, u128, Formula)> = None;
        for &condition in &conditions {
            if let Some((count, formula)) = common_formula(&examples, condition, &measures, meter)?
                && aim.is_none_or(|aim| aim == formula.offset)
                && widest.is_none_or(|(most, ..)| count > most)
            {
                widest = Some((count, condition, formula));
            }
        }
        let Some((_, condition, formula)) = widest else { return Ok(None) };
        examples.retain(|example| example.passed & condition != condition);
        let chosen = tests.iter().enumerate().filter(|(at, _)| condition >> at & 1 == 1);
        cases.push(Case { tests: chosen.map(|(_, &test)| test).collect(), formula });
    }
}

/// How many examples meet the condition, and a formula for them all, if there are any and it exists.
fn common_formula(
    examples: &[Example],
    condition: u128,
    measures: &[Option<Measure>],
    meter: &mut Meter,
) -> Result<Option<(usize, Formula)>> {
    let (mut formulas, mut count) = (Vec::new(), 0);
    for example in examples.iter().filter(|example| example.passed & condition == condition) {
        let fits = |formula: &Formula| formula.at(&example.profile) == Some(example.value);
        if count == 0 {
            formulas.extend(measures.iter().filter_map(|&measure| {
                let offset = example.value - Formula { measure, offset: 0 }.at(&example.profile)?;
                Some(Formula { measure, offset })
            }));
        }
        count += 1;
        formulas.retain(fits);
        if formulas.is_empty() {
            break;
        }
    }
    meter.tick(examples.len() as u64 / 4 + 5 * count as u64)?;
    Ok(formulas.first().map(|&formula| (count, formula)))
}
