//! `batch`: many questions, one answer line each.

mod grid;
mod lines;
mod pool;
mod printer;
mod sweep;

use std::path::{Path, PathBuf};

use clap::Args;
use lastmove::report::Format;
use lastmove::{Control, Error};

use crate::args::{OutputArgs, yes_or_no};
use crate::failure::{Failure, Result, Status};
use crate::input::Source;
use crate::template::{Allowed, Blank, Template, Text, Variable, split_words};
use printer::{Printer, Shape};

#[derive(Debug, Args)]
pub struct BatchArgs {
    /// One question per line, or with --template its fields [default: stdin]
    #[arg(conflicts_with = "variables")]
    file: Option<PathBuf>,
    /// The question, with {1}, {2} and {2..} for a line's fields, or {n} for a variable
    #[arg(long, value_name = "QUESTION", help_heading = "Questions")]
    template: Option<String>,
    /// Read no input, and ask for every combination of these, the last fastest
    #[arg(
        long = "for",
        value_name = "NAME=LIST",
        requires = "template",
        help_heading = "Questions"
    )]
    variables: Vec<String>,
    /// Whether the first line is a count, to be skipped
    #[arg(long, value_parser = yes_or_no(), conflicts_with = "variables", help_heading = "Questions")]
    counted: Option<bool>,
    /// Stop at this line
    #[arg(
        long,
        value_name = "LINE",
        allow_hyphen_values = true,
        conflicts_with = "variables",
        help_heading = "Questions"
    )]
    until: Option<String>,
    /// The shape of each answer line, with {answer}, {#}, fields and variables
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Output")]
    print: Option<String>,
    /// Lay the answers for two variables out as a table
    #[arg(long, requires = "variables", conflicts_with = "print", help_heading = "Output")]
    grid: bool,
}

/// One question to answer.
struct Job {
    /// Its line in the input, or its place in a sweep.
    line: u64,
    input: Input,
}

enum Input {
    Line(String),
    /// One value per variable.
    Values(Vec<String>),
    Unreadable(Failure),
}

/// How a job becomes a question.
struct Plan {
    template: Option<Template>,
    names: Vec<String>,
}

impl Job {
    fn fields(&self) -> Result<Vec<String>> {
        match &self.input {
            Input::Line(line) => split_words(line),
            Input::Values(values) => Ok(values.clone()),
            Input::Unreadable(failure) => Err(failure.clone()),
        }
    }
}

impl Plan {
    fn words(&self, job: &Job) -> Result<Vec<String>> {
        let fields = job.fields()?;
        match &self.template {
            Some(template) => template.fill(&|blank| self.words_of(blank, &fields)),
            None => Ok(fields),
        }
    }

    fn words_of(&self, blank: &Blank, fields: &[String]) -> Result<Vec<String>> {
        let (first, last) = match blank {
            Blank::Fields { first, last } => (*first, last.unwrap_or(fields.len().max(*first))),
            Blank::Named(name) => {
                let place = self.names.iter().position(|known| known == name);
                place
                    .map(|index| (index + 1, index + 1))
                    .expect("blanks were checked against the names")
            }
        };
        fields.get(first - 1..last).map(<[String]>::to_vec).ok_or_else(|| {
            let hint = if matches!(fields, [only] if only.parse::<u64>().is_ok()) {
                "; if it is a count, --counted yes skips it"
            } else {
                ""
            };
            let message =
                format!("field {last} is needed, but the line has only {}{hint}", fields.len());
            Failure::new(Status::BadInput, message)
        })
    }
}

impl BatchArgs {
    pub fn run(&self, output: &OutputArgs, control: Control) -> Result<()> {
        let variables = Variable::parse_all(&self.variables)?;
        let mut names: Vec<&str> =
            variables.iter().map(|variable| variable.name.as_str()).collect();
        let fields = variables.is_empty();
        let template = self
            .template
            .as_deref()
            .map(|text| Template::parse(text, Allowed { fields, names: &names }));
        let plan = Plan {
            template: template.transpose()?,
            names: names.iter().map(|&name| name.into()).collect(),
        };
        names.extend(["#", "answer"]);
        let print = self
            .print
            .as_deref()
            .map(|text| Text::with_escapes("--print", text, Allowed { fields, names: &names }));
        let print = print.transpose()?;
        let used_fields = plan.template.as_ref().and_then(|template| {
            let blanks = template.blanks().chain(print.iter().flat_map(Text::blanks));
            blanks.map(last_field).try_fold(0, |most, last| Some(last?.max(most)))
        });
        let format = output.format.unwrap_or(Format::Plain);
        let shape = self.shape(output, format, print, variables.len())?;
        if let (true, [rows, columns]) = (self.grid, variables.as_slice()) {
            grid::check_size(sweep::least_cells(rows, columns)?)?;
        }
        let asked_as =
            if matches!(format, Format::Json | Format::Text) { format } else { Format::Plain };
        let jobs: pool::Jobs = if fields {
            let source = Source::open(self.file.as_deref().unwrap_or(Path::new("-")), true)?;
            Box::new(lines::Lines::new(
                source,
                self.counted == Some(true),
                self.until.as_deref(),
                used_fields,
            )?)
        } else {
            Box::new(sweep::Sweep::new(variables)?)
        };
        pool::run(jobs, &plan, (asked_as, output.explain), control, Printer::new(shape, &plan)?)
    }

    fn shape(
        &self,
        output: &OutputArgs,
        format: Format,
        print: Option<Text>,
        variables: usize,
    ) -> Result<Shape> {
        let refuse = |flag: &str, why: &str| Err(Error::invalid(flag, why).into());
        let offset = output.offset()?;
        if output.svg.is_some() {
            return refuse("--svg", "a batch draws no pictures; ask the one question alone");
        }
        if output.explain && !matches!(format, Format::Json | Format::Text) {
            return refuse("--explain", "in a batch it needs --format json or text");
        }
        match (format, print) {
            _ if self.grid && variables != 2 => {
                refuse("--grid", "it needs exactly two --for variables")
            }
            (Format::Plain | Format::Csv, _) if self.grid => {
                Ok(Shape::Grid(grid::Grid::new(format == Format::Csv)))
            }
            _ if self.grid => refuse("--grid", "it goes with --format plain or csv"),
            (Format::Plain, Some(print)) => Ok(Shape::Custom(print)),
            (_, Some(_)) => refuse("--print", "it goes only with --format plain"),
            (Format::Csv, None) => Ok(Shape::Csv),
            (Format::Bfile, None) => Ok(Shape::Bfile { index: offset.unwrap_or(1.into()) }),
            (Format::Json, None) => Ok(Shape::Json),
            _ => Ok(Shape::Bare),
        }
    }
}

/// The last field that a blank takes, or `None` if it takes all that there are.
fn last_field(blank: &Blank) -> Option<usize> {
    match blank {
        Blank::Fields { last, .. } => *last,
        Blank::Named(_) => Some(0),
    }
}
