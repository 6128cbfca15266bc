//! `batch`: many questions, one answer line each.
//!
//! A source (`lines`, `shaped` or `sweep`) reads `cases`. The `pool` hands them to workers, which
//! write `rows`, and passes those to the `printer` in order.

mod cases;
mod frame;
mod grid;
mod layout;
mod lines;
mod pool;
mod printer;
mod quick;
mod rows;
mod scanner;
mod shaped;
mod sweep;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;
use lastmove::Progress;
use lastmove::question::Solver;
use lastmove::report::Format;

use crate::args::{OutputArgs, yes_or_no};
use crate::failure::{Failure, Result};
use crate::input::Source;
use crate::progress;
use crate::template::{Blank, LineParser, Offer, Template, Variable, Wording, Words, parse_shape};
use cases::CaseSource;
use frame::Frame;
use lines::{Lines, Needs};
use printer::{Printer, Table};
use quick::Quick;
use rows::{Plan, Style};
use shaped::{Shaped, Steps};

#[derive(Debug, Args)]
#[command(next_help_heading = "Questions")]
pub struct BatchArgs {
    /// One question per line, or the cases for --template [default: stdin]
    #[arg(conflicts_with = "variables", help_heading = None::<&str>)]
    file: Option<PathBuf>,
    /// The question, with {1}, {2} and {2..} for a line's fields, or {k} for a variable
    #[arg(long, value_name = "QUESTION")]
    template: Option<String>,
    /// Read cases word by word in this shape: {k} is one word, and {v*k} is k of them
    #[arg(
        long,
        value_name = "SHAPE",
        allow_hyphen_values = true,
        requires = "template",
        conflicts_with = "variables"
    )]
    input: Option<String>,
    /// Read no input, and ask every combination of these variables; the last changes fastest
    #[arg(long = "for", value_name = "NAME=LIST", requires = "template")]
    variables: Vec<String>,
    /// Whether the input starts with the number of cases
    #[arg(long, value_parser = yes_or_no(), conflicts_with = "variables")]
    counted: Option<bool>,
    /// Stop at this line
    #[arg(long, value_name = "LINE", allow_hyphen_values = true, conflicts_with = "variables")]
    until: Option<String>,
    /// What to print in place of a word of the answer, such as true=Alice
    #[arg(long, value_name = "OURS=THEIRS", allow_hyphen_values = true, help_heading = "Output")]
    say: Vec<String>,
    /// The shape of each answer line, with {answer}, {#}, variables and the answer's JSON fields
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Output")]
    print: Option<String>,
    /// Lay the answers for two variables out as a table
    #[arg(long, requires = "variables", help_heading = "Output")]
    grid: bool,
}

impl BatchArgs {
    pub fn run(&self, output: &OutputArgs, solver: &Solver) -> Result<()> {
        let variables = Variable::parse_all(&self.variables)?;
        let shape = self.input.as_deref().map(parse_shape).transpose()?;
        let steps = shape.as_ref().map(Steps::new).transpose()?;
        let slots: Vec<_> = match &shape {
            Some(shape) => {
                shape.blanks().map(|slot| (slot.name.clone(), slot.count.is_some())).collect()
            }
            None => variables.iter().map(|variable| (variable.name.clone(), false)).collect(),
        };
        let (names, lists): (Vec<_>, _) = slots.into_iter().unzip();
        let offer = if names.is_empty() { Offer::Fields } else { Offer::Variables(names) };
        let template = match &self.template {
            Some(text) => Template::new(text, &offer, &mut LineParser::default())?,
            None => Template::whole_line(),
        };
        // The cases already use every core.
        let control = solver.control().clone().threads(1).monitor(|_: &Progress| {
            progress::show("answering the questions", 0, None);
            ControlFlow::Continue(())
        });
        let mut plan = Plan {
            quick: None,
            has_template: self.template.is_some(),
            template,
            wording: Wording::new(&self.say, self.print.as_deref(), &offer)?,
            offer,
            lists,
            is_sweep: !variables.is_empty(),
            style: self.style(output, &variables)?,
            explain: output.explain,
            solver: control.into(),
        };
        if plan.style == Style::Plain && plan.wording.fields().next().is_none() {
            plan.quick = Quick::new(&plan.template, solver);
        }
        let mut printer = Printer::new(output.offset()?.unwrap_or(1.into()));
        printer.table = (plan.style == Style::Csv).then(|| Table::new(plan.csv_headers()));
        let grid = grid::Grid::new(output.format == Some(Format::Csv));
        printer.grid = self.grid.then(|| (grid, plan.offer.names().to_vec()));
        let source = match plan.is_sweep {
            true => Box::new(sweep::Sweep::new(variables)?),
            false => self.read(&plan, steps)?,
        };
        pool::run(source, &plan, printer, solver.control().thread_count())
    }

    fn read(&self, plan: &Plan, steps: Option<Steps>) -> Result<Box<dyn CaseSource>> {
        let needs = Needs::of(plan.template.blanks().chain(plan.wording.blanks()));
        let until = self.until.as_ref().map(|line| match &steps {
            Some(steps) => Ok(steps.words(line)),
            None => lines::fields(line.trim(), needs.splits_commas()).map(Words::from_iter),
        });
        let until = until.transpose().map_err(|why| why.within("--until"))?;
        let frame = Frame::new(self.counted == Some(true), until.filter(|words| words.len() > 0));
        let source = Source::open(self.file.as_deref().unwrap_or(Path::new("-")), true)?;
        let (name, text) = (source.name().to_owned(), Box::new(source.into_lines()?));
        Ok(match steps {
            Some(mut steps) => {
                let is_printed =
                    |place| plan.wording.blanks().any(|blank| blank == Blank::Variable(place));
                steps.condenser =
                    plan.quick.as_ref().and_then(Quick::condenser).filter(|it| !is_printed(it.0));
                Box::new((name, Shaped::new(text, steps, frame, plan.solver.control().clone())))
            }
            None => Box::new((name, Lines::new(text, frame, plan.has_template.then_some(needs)))),
        })
    }

    fn style(&self, output: &OutputArgs, variables: &[Variable]) -> Result<Style> {
        let refuse = |flag: &str, why: &str| Err(Failure::invalid(flag, why));
        let format = output.format.unwrap_or(Format::Plain);
        let is_whole = matches!(format, Format::Json | Format::Text);
        let is_table = matches!(format, Format::Plain | Format::Csv);
        match (format, variables) {
            _ if output.svg.is_some() => {
                refuse("--svg", "a batch draws no pictures; ask the one question alone")
            }
            _ if output.explain && !is_whole => {
                refuse("--explain", "in a batch it needs --format json or text")
            }
            _ if !self.say.is_empty() && is_whole => {
                refuse("--say", "it does not go with --format json or text")
            }
            _ if self.print.is_some() && !is_table => {
                refuse("--print", "it goes with --format plain or csv")
            }
            _ if self.grid && !is_table => refuse("--grid", "it goes with --format plain or csv"),
            (_, [rows, columns]) if self.grid => {
                grid::check_size(sweep::least_cells(rows, columns)?).map(|()| Style::Grid)
            }
            _ if self.grid => refuse("--grid", "it needs exactly two --for variables"),
            (Format::Text, _) => Ok(Style::Text),
            (Format::Json, _) => Ok(Style::Json),
            (Format::Csv, _) => Ok(Style::Csv),
            (Format::Bfile, _) => Ok(Style::Bfile),
            _ => Ok(Style::Plain),
        }
    }
}

#[cfg(test)]
mod tests;
