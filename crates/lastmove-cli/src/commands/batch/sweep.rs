//! Jobs from every combination of the `--for` variables.

use lastmove::Int;

use super::pool::JobSource;
use super::{Input, Job};
use crate::failure::Result;
use crate::template::Variable;

type Values = Box<dyn Iterator<Item = String> + Send>;

/// An odometer. Ranges are never written out, so a sweep may be of any length.
pub struct Sweep {
    variables: Vec<Variable>,
    /// What is left of each variable that has begun.
    remaining: Vec<Values>,
    /// The values of all of those but the last.
    chosen: Vec<String>,
    count: u64,
}

impl Sweep {
    pub fn new(variables: Vec<Variable>) -> Result<Self> {
        let mut sweep = Self { variables, remaining: Vec::new(), chosen: Vec::new(), count: 0 };
        sweep.begin_next_variable()?;
        Ok(sweep)
    }

    fn begin_next_variable(&mut self) -> Result<()> {
        let variable = &self.variables[self.chosen.len()];
        let names = self.variables.iter().map(|variable| variable.name.as_str());
        let earlier: Vec<_> = names.zip(self.chosen.iter().map(String::as_str)).collect();
        let mut items: Vec<Values> = Vec::new();
        for item in variable.values.split(',').map(str::trim) {
            items.push(match variable.item(item, &earlier)? {
                Some(range) => {
                    let (first, last) = range.into_inner();
                    let numbers = std::iter::successors(Some(first), |number| Some(number + 1));
                    Box::new(
                        numbers
                            .take_while(move |number| *number <= last)
                            .map(|number| number.to_string()),
                    )
                }
                None => Box::new(std::iter::once(item.to_owned())),
            });
        }
        self.remaining.push(Box::new(items.into_iter().flatten()));
        Ok(())
    }
}

/// The cells that a grid has at least: its rows times the columns of its first row.
pub fn least_cells(rows: &Variable, columns: &Variable) -> Result<Int> {
    let count = |variable: &Variable, earlier: &[(&str, &str)]| {
        variable.values.split(',').try_fold(Int::default(), |count, item| -> Result<Int> {
            let range = variable.item(item.trim(), earlier)?;
            Ok(count
                + range.map_or(1.into(), |range| (range.end() - range.start() + 1).max(0.into())))
        })
    };
    let first = Sweep::new(vec![rows.clone()])?.next()?.map(|job| job.fields()).transpose()?;
    let first = first.unwrap_or_default().concat();
    Ok(count(rows, &[])? * count(columns, &[(&rows.name, &first)])?)
}

impl JobSource for Sweep {
    fn next(&mut self) -> Result<Option<Job>> {
        while let Some(values) = self.remaining.last_mut() {
            match values.next() {
                Some(value) if self.remaining.len() == self.variables.len() => {
                    self.count += 1;
                    let values = self.chosen.iter().cloned().chain([value]).collect();
                    return Ok(Some(Job { line: self.count, input: Input::Values(values) }));
                }
                Some(value) => {
                    self.chosen.push(value);
                    self.begin_next_variable()?;
                }
                None => {
                    self.remaining.pop();
                    self.chosen.pop();
                }
            }
        }
        Ok(None)
    }

    fn is_ready(&self) -> bool {
        true
    }
}
