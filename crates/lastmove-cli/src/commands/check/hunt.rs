//! Tries tests until one fails, shrinks it, and seeks its cause.

use std::mem::discriminant;

use super::cases::length;
use super::diagnosis::{Observation, diagnose};
use super::oracle::{Oracle, Posed, Test};
use super::program::{Fault, Program, Run};
use super::shrink::{Trial, shrink};
use super::test_set::{Purpose, Quota, TestSet};
use super::verdict::{Finding, Verdict};
use crate::failure::Result;
use crate::progress;

/// Shrinking stops after this many runs. One that times out counts as `SLOW_RUN` of them.
const SHRINKING_RUNS: u32 = 1000;
const SLOW_RUN: u32 = 125;
/// Small cases fit many causes by chance, so one is named only after this many random tests more.
const CONFIRMING_TESTS: u64 = 40;
/// How many numbers of past tests are kept for the diagnosis.
const MOST_KEPT: usize = 1_000_000;

struct Hunt<'a> {
    program: &'a Program<'a>,
    observations: Vec<Observation>,
    kept: usize,
    runs: u32,
}

pub fn run(oracle: &mut Oracle, program: &Program, quota: Quota) -> Result<Verdict> {
    let mut hunt = Hunt { program, observations: Vec::new(), kept: 0, runs: 0 };
    let (mut tests, mut verdict) = (TestSet::new(oracle, quota)?, Verdict::default());
    while let Some(test) = tests.next(oracle, |_| false)? {
        progress::show("trying cases", verdict.tried, Some(quota.files));
        verdict.tried += 1;
        let run = hunt.observe(&test)?;
        if let Some(fault) = run.fault {
            let mut finding = Finding { fault, test, run, hint: None, rerun: String::new() };
            hunt.shrink(oracle, &mut finding)?;
            if fault == Fault::WrongAnswer {
                finding.hint = hunt.cause(oracle, &finding, quota)?;
            }
            verdict.finding = Some(finding);
            break;
        }
    }
    verdict.is_exhaustive = tests.is_exhaustive && verdict.finding.is_none();
    verdict.refused = tests.into_refused()?;
    Ok(verdict)
}

impl Hunt<'_> {
    fn observe(&mut self, test: &Test) -> Result<Run> {
        let run = self.program.run(&test.input, &test.expected)?;
        let size = test.cases.iter().map(|posed| 20 + length(&posed.case)).sum::<usize>()
            + run.stdout.len() / 50;
        if matches!(run.fault, None | Some(Fault::WrongAnswer))
            && size <= (MOST_KEPT - self.kept) / 8
        {
            self.kept += size;
            self.observations.push(Observation { test: test.clone(), printed: run.stdout.clone() });
        }
        Ok(run)
    }

    /// Runs these cases, which become the finding if they fail in the same way.
    fn trial(
        &mut self,
        cases: Vec<Posed>,
        oracle: &Oracle,
        finding: &mut Finding,
    ) -> Result<Trial> {
        progress::show("shrinking the case", 0, None);
        self.runs += 1;
        if self.runs > SHRINKING_RUNS {
            return Ok(Trial::GiveUp);
        }
        let test = oracle.test(cases)?;
        let run = self.observe(&test)?;
        self.runs += if run.fault == Some(Fault::Timeout) { SLOW_RUN } else { 0 };
        let Some(fault) = run.fault.filter(|it| discriminant(it) == discriminant(&finding.fault))
        else {
            return Ok(Trial::Passes);
        };
        (finding.fault, finding.test, finding.run) = (fault, test, run);
        Ok(Trial::StillFails)
    }

    /// Leaves out ever shorter stretches of cases, and then makes each that is left smaller.
    fn shrink(&mut self, oracle: &mut Oracle, finding: &mut Finding) -> Result<()> {
        let (mut stretch, mut start) = (finding.test.cases.len() / 2, 0);
        while stretch > 0 && self.runs <= SHRINKING_RUNS {
            let cases = &finding.test.cases;
            if start >= cases.len() || stretch >= cases.len() {
                (stretch, start) = (stretch / 2, 0);
                continue;
            }
            let fewer = [&cases[..start], &cases[cases.len().min(start + stretch)..]].concat();
            if !matches!(self.trial(fewer, oracle, finding)?, Trial::StillFails) {
                start += stretch;
            }
        }
        for index in 0..finding.test.cases.len() {
            shrink(oracle.space, finding.test.cases[index].case.clone(), |case| {
                let Ok(posed) = oracle.pose(case.clone()).and_then(|posed| oracle.solve(posed))
                else {
                    self.runs += 1;
                    let is_spent = self.runs > SHRINKING_RUNS;
                    return Ok(if is_spent { Trial::GiveUp } else { Trial::Passes });
                };
                let mut cases = finding.test.cases.clone();
                cases[index] = posed;
                self.trial(cases, oracle, finding)
            })?;
        }
        Ok(())
    }

    fn cause(
        &mut self,
        oracle: &mut Oracle,
        finding: &Finding,
        quota: Quota,
    ) -> Result<Option<String>> {
        let failure =
            Observation { test: finding.test.clone(), printed: finding.run.stdout.clone() };
        if diagnose(std::slice::from_ref(&failure), oracle).is_none() {
            return Ok(None);
        }
        let per_file = quota.per_file.min(3);
        let quota = Quota {
            files: CONFIRMING_TESTS,
            per_file,
            seed: !quota.seed,
            purpose: Purpose::Confirm,
        };
        let mut tests = TestSet::new(oracle, quota)?;
        while let Some(test) = tests.next(oracle, |_| false)? {
            progress::show("seeking the cause", 0, None);
            if self.observe(&test)?.fault == Some(Fault::Timeout) {
                break;
            }
        }
        // The latest tests are the most varied, and rule out most.
        self.observations.push(failure);
        self.observations.reverse();
        Ok(diagnose(&self.observations, oracle))
    }
}
