//! `check`: finds a small input on which a user's program differs from the exact answer.

mod domain;
mod generate;
mod hunt;
mod oracle;
mod program;
mod random;
mod save;
mod shrink;
mod slips;
mod verdict;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use lastmove::{Control, Error, parse};

use crate::args::{OutputArgs, positive};
use crate::failure::{Failure, Result, Status};
use crate::output;
use crate::template::Variable;
use domain::Space;
use oracle::Oracle;
use program::Program;
use verdict::Verdict;

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// The question, with {n} for each variable
    #[arg(long, value_name = "QUESTION", help_heading = "Cases")]
    template: String,
    /// The program's input, with \n for a line end [default: the numbers, then a line per list]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Cases")]
    input: Option<String>,
    /// A variable: n=1..50, k=1..n, or a list of n numbers as v=[1..1000]*n
    #[arg(long = "for", value_name = "NAME=VALUES", help_heading = "Cases")]
    variables: Vec<String>,
    /// How many cases to try [default: 200, or 20 with no program]
    #[arg(long, value_name = "N", help_heading = "Cases")]
    cases: Option<String>,
    /// Picks the random cases, which are the same on every platform
    #[arg(long, value_name = "N", default_value = "1", help_heading = "Cases")]
    seed: String,
    /// The program's word for one of ours, as true=Alice
    #[arg(long, value_name = "OURS=THEIRS", help_heading = "Program")]
    say: Vec<String>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, help_heading = "Program")]
    timeout: Duration,
    /// Write the cases there as 01.in, 01.out and so on
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    save: Option<PathBuf>,
    /// Let --save replace test files that are there
    #[arg(long, requires = "save", help_heading = "Output")]
    overwrite: bool,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required_unless_present = "save")]
    program: Vec<String>,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give seconds above 0, such as 2 or 0.5")
}

impl CheckArgs {
    pub fn run(&self, output: &OutputArgs, control: Control) -> Result<()> {
        let format = verdict::format(output)?;
        let space = Space::new(Variable::parse_all(&self.variables)?)?;
        let mut oracle =
            Oracle::new(&space, &self.template, self.input.as_deref(), &self.say, control)?;
        let default = if self.program.is_empty() { 20 } else { 200 };
        let count = self.cases.as_deref().map_or(Ok(default), |text| positive("--cases", text))?;
        let seed = parse::number("--seed", &self.seed)?.to_u64();
        let seed = seed.ok_or_else(|| Error::invalid("--seed", "it must be from 0 to 2^64 − 1"))?;
        let mut verdict = Verdict::default();
        let mut folder = self
            .save
            .as_deref()
            .map(|path| save::Folder::open(path, self.overwrite))
            .transpose()?;
        if let Some(folder) = &mut folder {
            let mut cases = generate::Cases::new(&space, count, seed)?;
            while let Some(test) = oracle.next_test(&mut cases)? {
                folder.add(&test)?;
            }
            verdict.refused = cases.into_refused()?;
        }
        if !self.program.is_empty() {
            let program = Program::new(&self.program, self.timeout);
            verdict = hunt::run(&space, &mut oracle, &program, count, seed)?;
        }
        if let Some(finding) = &mut verdict.finding {
            finding.rerun = self.rerun(&space, &finding.test.case)?;
            folder.as_mut().map(|folder| folder.add(&finding.test)).transpose()?;
        }
        verdict.saved = folder.map(save::Folder::summary);
        let mut out = output::stdout();
        verdict.write(&mut out, format)?;
        out.flush()?;
        verdict.finding.map_or(Ok(()), |_| Err(Failure::new(Status::Difference, "")))
    }

    /// The command that tries this one case.
    fn rerun(&self, space: &Space, case: &domain::Case) -> Result<String> {
        let mut words: Vec<String> =
            ["lastmove", "check", "--template", &self.template].map(String::from).into();
        let mut flag = |name: &str, value: String| words.extend([name.into(), value]);
        self.input.iter().for_each(|input| flag("--input", input.clone()));
        space.definitions(case)?.into_iter().for_each(|definition| flag("--for", definition));
        self.say.iter().for_each(|say| flag("--say", say.clone()));
        flag("--timeout", self.timeout.as_secs_f64().to_string());
        words.push("--".into());
        words.extend(self.program.iter().cloned());
        Ok(crate::template::join_words(&words))
    }
}
