//! The answer lines of a batch, in each shape.

use std::io::Write;

use lastmove::Int;
use lastmove::report::{csv_cell, json_string};

use super::grid::Grid;
use super::{Input, Job, Plan};
use crate::failure::{Failure, Result, Status};
use crate::output;
use crate::template::{Blank, Text, join_words};

pub enum Shape {
    Bare,
    Json,
    Csv,
    Bfile { index: Int },
    Custom(Text),
    Grid(Grid),
}

pub struct Printer<'a> {
    out: Box<dyn Write + Send>,
    shape: Shape,
    plan: &'a Plan,
    printed: u64,
    first_fault: Option<Status>,
}

impl<'a> Printer<'a> {
    pub fn new(shape: Shape, plan: &'a Plan) -> Result<Self> {
        let mut out = Box::new(output::stdout());
        if matches!(shape, Shape::Csv) {
            let asked =
                if plan.names.is_empty() { "line,question".into() } else { plan.names.join(",") };
            writeln!(out, "{asked},answer")?;
        }
        Ok(Self { out, shape, plan, printed: 0, first_fault: None })
    }

    /// Whether an answer is printed as it is, so that a long one can go out in parts.
    pub fn takes_partial_lines(&self) -> bool {
        matches!(self.shape, Shape::Bare | Shape::Json)
    }

    pub fn flush_with(&mut self, partial: &[u8]) -> Result<()> {
        self.out.write_all(partial)?;
        Ok(self.out.flush()?)
    }

    pub fn print(&mut self, job: &Job, outcome: Result<String>) -> Result<()> {
        self.printed += 1;
        let outcome = match &self.shape {
            Shape::Custom(text) => outcome.and_then(|answer| self.custom(text, job, &answer)),
            _ => outcome,
        };
        if let Err(failure) = &outcome {
            self.first_fault.get_or_insert(failure.status);
            // Flushed first, so that a terminal shows the two streams in order.
            self.out.flush()?;
            output::tell("error", &format!("{}: {}", self.describe(job), failure.message));
        }
        let out = &mut self.out;
        match (&mut self.shape, outcome) {
            (Shape::Json, Err(failure)) => {
                writeln!(
                    out,
                    r#"{{"error":{},"line":{}}}"#,
                    json_string(&failure.message),
                    job.line
                )?;
            }
            (Shape::Csv, outcome) => {
                let asked = match &job.input {
                    Input::Values(values) => values.iter().map(|value| csv_cell(value)).collect(),
                    _ => vec![
                        job.line.to_string(),
                        csv_cell(
                            &self
                                .plan
                                .words(job)
                                .map(|words| join_words(&words))
                                .unwrap_or_default(),
                        ),
                    ],
                };
                writeln!(out, "{},{}", asked.join(","), csv_cell(&outcome.unwrap_or_default()))?;
            }
            (Shape::Bfile { index }, Ok(answer)) => {
                for value in answer.split_whitespace() {
                    writeln!(out, "{index} {value}")?;
                    *index = &*index + 1;
                }
            }
            // The index is used up, so that later single values keep theirs.
            (Shape::Bfile { index }, Err(_)) => {
                writeln!(out)?;
                *index = &*index + 1;
            }
            (Shape::Grid(grid), outcome) => grid.add(job.fields()?, outcome.unwrap_or_default())?,
            (_, outcome) => writeln!(out, "{}", outcome.unwrap_or_default())?,
        }
        Ok(())
    }

    fn custom(&self, text: &Text, job: &Job, answer: &str) -> Result<String> {
        let fields = job.fields()?;
        text.fill(&|blank| match blank {
            Blank::Named(name) if name == "#" => Ok(vec![self.printed.to_string()]),
            Blank::Named(name) if name == "answer" => Ok(vec![answer.into()]),
            _ => self.plan.words_of(blank, &fields),
        })
    }

    fn describe(&self, job: &Job) -> String {
        let Input::Values(values) = &job.input else { return format!("line {}", job.line) };
        let pairs =
            self.plan.names.iter().zip(values).map(|(name, value)| format!("{name}={value}"));
        pairs.collect::<Vec<_>>().join(" ")
    }

    /// Ends with the first bad line's exit code. `input` is what stopped the reading, if anything.
    pub fn finish(mut self, input: Option<Failure>) -> Result<()> {
        if let Shape::Grid(grid) = &self.shape {
            grid.write(&mut self.out, &self.plan.names)?;
        }
        self.out.flush()?;
        match (self.first_fault, input) {
            (Some(status), input) => {
                Err(Failure::new(status, input.map(|input| input.message).unwrap_or_default()))
            }
            (None, input) => input.map_or(Ok(()), Err),
        }
    }
}
