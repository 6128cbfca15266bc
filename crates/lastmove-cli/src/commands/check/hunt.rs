//! Tries cases until one fails, shrinks it, and sees which known slip fits.

use std::mem::discriminant;

use super::domain::Space;
use super::generate::Cases;
use super::oracle::{Oracle, Test, same_words};
use super::program::{Fault, Program, Run};
use super::shrink::{Trial, shrink};
use super::slips::{SLIPS, Slip};
use super::verdict::{Finding, Verdict};
use crate::failure::Result;
use crate::progress;

/// Shrinking stops after this many runs. One that times out counts as `SLOW_RUN` of them.
const SHRINKING_RUNS: u32 = 1000;
const SLOW_RUN: u32 = 125;
/// Small cases fit many slips by chance, so one is named only after this many random cases more.
const CONFIRMING_CASES: u64 = 40;

/// What the program printed for a question, and whether that was right.
struct Observation {
    question: Vec<String>,
    printed: String,
    is_right: bool,
}

struct Hunt<'a> {
    program: &'a Program<'a>,
    observations: Vec<Observation>,
}

pub fn run(
    space: &Space,
    oracle: &mut Oracle,
    program: &Program,
    count: u64,
    seed: u64,
) -> Result<Verdict> {
    let mut hunt = Hunt { program, observations: Vec::new() };
    let mut cases = Cases::new(space, count, seed)?;
    let mut verdict = Verdict::default();
    while let Some(test) = oracle.next_test(&mut cases)? {
        progress::show("trying cases", verdict.tried, Some(count));
        verdict.tried += 1;
        let run = hunt.observe(&test)?;
        if let Some(fault) = run.fault {
            let mut finding = Finding { fault, test, run, hint: None, rerun: String::new() };
            hunt.shrink(space, oracle, &mut finding)?;
            if fault == Fault::WrongAnswer {
                finding.hint =
                    hunt.likely_slip(oracle, Cases::random(space, CONFIRMING_CASES, !seed))?;
            }
            verdict.finding = Some(finding);
            break;
        }
    }
    verdict.is_exhaustive = cases.is_exhaustive && verdict.finding.is_none();
    verdict.refused = cases.into_refused()?;
    Ok(verdict)
}

impl Hunt<'_> {
    fn observe(&mut self, test: &Test) -> Result<Run> {
        let run = self.program.run(test)?;
        if matches!(run.fault, None | Some(Fault::WrongAnswer)) {
            let (question, printed) = (test.question.clone(), run.stdout.clone());
            self.observations.push(Observation {
                question,
                printed,
                is_right: run.fault.is_none(),
            });
        }
        Ok(run)
    }

    fn shrink(&mut self, space: &Space, oracle: &mut Oracle, finding: &mut Finding) -> Result<()> {
        let mut runs = 0;
        shrink(space, finding.test.case.clone(), |case| {
            progress::show("shrinking the case", 0, None);
            runs += 1;
            if runs > SHRINKING_RUNS {
                return Ok(Trial::GiveUp);
            }
            let Ok(test) = oracle.test(case.clone()) else { return Ok(Trial::Passes) };
            let run = self.observe(&test)?;
            runs += if run.fault == Some(Fault::Timeout) { SLOW_RUN } else { 0 };
            let Some(fault) =
                run.fault.filter(|fault| discriminant(fault) == discriminant(&finding.fault))
            else {
                return Ok(Trial::Passes);
            };
            (finding.fault, finding.test, finding.run) = (fault, test, run);
            Ok(Trial::StillFails)
        })
    }

    fn likely_slip(
        &mut self,
        oracle: &mut Oracle,
        mut cases: Cases,
    ) -> Result<Option<&'static str>> {
        let mut suspects: Vec<&Slip> = SLIPS.iter().collect();
        loop {
            // The wrong answers come last, and rule out most.
            for seen in self.observations.drain(..).rev() {
                suspects.retain(|slip| explains(slip, &seen, oracle));
            }
            let next = if suspects.is_empty() { None } else { oracle.next_test(&mut cases)? };
            if next
                .map(|test| self.observe(&test))
                .transpose()?
                .is_none_or(|run| run.fault == Some(Fault::Timeout))
            {
                let only = |first: &&&Slip| suspects.iter().all(|other| other.hint == first.hint);
                return Ok(suspects.first().filter(only).map(|slip| slip.hint));
            }
        }
    }
}

fn explains(slip: &Slip, seen: &Observation, oracle: &mut Oracle) -> bool {
    match (slip.answer)(oracle.parser.sort(&seen.question), oracle) {
        Some(answer) => same_words(&oracle.translate(&answer), &seen.printed),
        None => seen.is_right,
    }
}
