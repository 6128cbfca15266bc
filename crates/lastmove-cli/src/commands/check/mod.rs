//! `check`: finds a small input on which a user's program differs from the exact answer.
//!
//! The `test_set` chooses `cases`, and the `oracle` answers them. A `hunt` runs the `program` on
//! them, and a failure goes through `shrink` and `diagnosis` into the `verdict`.

mod cases;
mod diagnosis;
mod edge;
mod folder;
mod hunt;
mod oracle;
mod process;
mod program;
mod shrink;
mod slips;
mod test_set;
mod verdict;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use lastmove::limits::CASE_LENGTH;
use lastmove::parse;
use lastmove::question::Solver;

use crate::args::OutputArgs;
use crate::failure::{Failure, Result, Status};
use crate::template::{Shape, Variable, join_words, parse_shape};
use crate::{output, progress};
use cases::{Space, is_list};
use folder::{Existing, Folder};
use oracle::{Framing, Oracle, Test};
use program::Program;
use test_set::{Purpose, Quota, TestSet};
use verdict::Verdict;

#[derive(Debug, Args)]
#[command(next_help_heading = "Cases")]
pub struct CheckArgs {
    /// The question, with {k} for each variable
    #[arg(long, value_name = "QUESTION", required_unless_present = "replay")]
    template: Option<String>,
    /// The shape of a case, with \n for a line end [default: the numbers, then a line per list]
    #[arg(long, value_name = "SHAPE", allow_hyphen_values = true)]
    input: Option<String>,
    /// A variable: n=1..50, k=1..n, or a list of n numbers as v=[1..1000]*n
    #[arg(long = "for", value_name = "NAME=VALUES")]
    variables: Vec<String>,
    /// How many inputs to make [default: 200, or 20 with no program]
    #[arg(long, value_name = "N")]
    cases: Option<String>,
    /// Put K cases in each input, after a count line or before the --until line
    #[arg(long, value_name = "K")]
    per_file: Option<String>,
    /// End each input with this line
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    until: Option<String>,
    /// The seed of the random cases, which are the same on every platform
    #[arg(long, value_name = "N", default_value = "1")]
    seed: String,
    /// Run the program on the .in and .out files there, and list those that it fails
    #[arg(long, value_name = "DIR", requires = "program")]
    #[arg(conflicts_with_all = ["template", "input", "variables", "cases", "per_file", "until", "say", "print", "save"])]
    replay: Option<PathBuf>,
    /// What the program prints in place of a word of the answer, such as true=Alice
    #[arg(long, value_name = "OURS=THEIRS", allow_hyphen_values = true, help_heading = "Program")]
    say: Vec<String>,
    /// The shape of each answer line, with {answer}, {#}, variables and the answer's JSON fields
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Program")]
    print: Option<String>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, help_heading = "Program")]
    timeout: Duration,
    /// Write the tests there as 01.in, 01.out and so on
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    save: Option<PathBuf>,
    /// Let --save add new tests after those that are there
    #[arg(long, requires = "save", conflicts_with = "overwrite", help_heading = "Output")]
    append: bool,
    /// Let --save replace test files that are there
    #[arg(long, requires = "save", help_heading = "Output")]
    overwrite: bool,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required_unless_present = "save", help_heading = None::<&str>)]
    program: Vec<String>,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give seconds above 0, such as 2 or 0.5")
}

impl CheckArgs {
    pub fn run(&self, output: &OutputArgs, solver: &Solver) -> Result<()> {
        let format = verdict::format(output)?;
        let program = Program::new(&self.program, self.timeout);
        let verdict = match &self.replay {
            Some(folder) => folder::replay(folder, &program)?,
            None => self.generate(&program, solver)?,
        };
        let mut out = output::stdout();
        let written = verdict.write(&mut out, format).and_then(|()| Ok(out.flush()?));
        if verdict.finding.is_none() {
            return written;
        }
        // The exit code tells of the difference, even if nobody can read the report.
        let unwritten = written.err().filter(|failure| failure.status != Status::Closed);
        Err(Failure::new(Status::Difference, unwritten.map(|why| why.message).unwrap_or_default()))
    }

    fn generate(&self, program: &Program, solver: &Solver) -> Result<Verdict> {
        let (space, shape) = self.space()?;
        let framing = Framing {
            is_counted: self.per_file.is_some() && self.until.is_none(),
            until: self.until.clone(),
        };
        let template = self.template.as_deref().unwrap_or_default();
        let print = self.print.as_deref();
        let oracle = &mut Oracle::new(&space, template, shape, &self.say, print, framing, solver)?;
        let quota = self.quota()?;
        let existing = match (self.append, self.overwrite) {
            (true, _) => Existing::AddTo,
            (_, true) => Existing::Replace,
            _ => Existing::Refuse,
        };
        let mut folder =
            self.save.as_deref().map(|path| Folder::open(path, existing)).transpose()?;
        let mut verdict = Verdict::default();
        if let Some(folder) = &mut folder {
            let mut tests = TestSet::new(oracle, quota)?;
            while let Some(test) = tests.next(oracle, |input| folder.holds(input))? {
                progress::show("saving tests", folder.written, Some(quota.files));
                folder.add(&test)?;
            }
            verdict.refused = tests.into_refused()?;
        }
        if !self.program.is_empty() {
            verdict = hunt::run(oracle, program, quota)?;
        }
        if let Some(finding) = &mut verdict.finding {
            finding.rerun = self.rerun(oracle, &finding.test);
            folder.as_mut().map(|folder| folder.add(&finding.test)).transpose()?;
        }
        verdict.saved = folder.map(Folder::close);
        verdict.counts_files = self.per_file.is_some();
        Ok(verdict)
    }

    fn space(&self) -> Result<(Space, Shape)> {
        let mut variables = Variable::parse_all(&self.variables)?;
        let blanks = |lists: bool| {
            let variables = variables.iter().filter(move |variable| is_list(variable) == lists);
            variables.map(|variable| format!("{{{}}}", variable.name))
        };
        let numbers =
            Some(blanks(false).collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty());
        let usual = numbers.into_iter().chain(blanks(true)).collect::<Vec<_>>().join("\n");
        let shape = parse_shape(self.input.as_ref().unwrap_or(&usual))?;
        // Where the shape has `{v*n}`, `--for v=1..9` need not say the length again.
        for variable in variables.iter_mut().filter(|variable| !is_list(variable)) {
            let slot = shape.blanks().find(|slot| slot.name == variable.name);
            if let Some(count) = slot.and_then(|slot| slot.count.as_ref()) {
                variable.values = format!("[{}]*{count}", variable.values);
            }
        }
        Ok((Space::new(variables)?, shape))
    }

    fn quota(&self) -> Result<Quota> {
        let count = |flag, text: &Option<String>, usual| match text {
            Some(text) => parse::bound(flag, &parse::number(flag, text)?),
            None => Ok(usual),
        };
        let (purpose, usual) =
            if self.program.is_empty() { (Purpose::Save, 20) } else { (Purpose::Hunt, 200) };
        let seed = parse::number("--seed", &self.seed)?.to_u64();
        let seed =
            seed.ok_or_else(|| Failure::invalid("--seed", "it must be from 0 to 2^64 − 1"))?;
        let per_file = count("--per-file", &self.per_file, 1)?;
        if per_file > CASE_LENGTH.value() {
            return Err(Failure::past(
                CASE_LENGTH,
                "--per-file: there are too many cases in one input",
            ));
        }
        Ok(Quota { files: count("--cases", &self.cases, usual)?, per_file, seed, purpose })
    }

    /// The command that tries this test alone. For a test of several cases it repeats the search.
    fn rerun(&self, oracle: &Oracle, test: &Test) -> String {
        let one = self.per_file.as_ref().map(|_| "1".to_owned());
        let (variables, per_file, cases, seed) = match test.cases.as_slice() {
            [only] => (&oracle.definitions(only), &one, &None, None),
            _ => (&self.variables, &self.per_file, &self.cases, Some(self.seed.clone())),
        };
        let flags = [
            ("--template", self.template.as_slice()),
            ("--input", self.input.as_slice()),
            ("--for", variables),
            ("--per-file", per_file.as_slice()),
            ("--until", self.until.as_slice()),
            ("--cases", cases.as_slice()),
            ("--seed", seed.as_slice()),
            ("--say", &self.say),
            ("--print", self.print.as_slice()),
            ("--timeout", &[self.timeout.as_secs_f64().to_string()]),
        ];
        let flags =
            flags.iter().flat_map(|(flag, values)| values.iter().flat_map(|value| [*flag, value]));
        let words = ["lastmove", "check"].into_iter().chain(flags).chain(["--"]).map(String::from);
        join_words(&words.chain(self.program.iter().cloned()).collect::<Vec<_>>())
    }
}
