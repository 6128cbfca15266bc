//! Cases from every combination of the `--for` variables.

use lastmove::Int;

use super::cases::{CaseSource, Cases};
use crate::failure::Result;
use crate::template::Variable;

type Remaining = Box<dyn Iterator<Item = String> + Send>;

/// An odometer. Ranges are never written out, so a sweep may be of any length.
pub struct Sweep {
    variables: Vec<Variable>,
    /// What is left of each variable that has begun.
    remaining: Vec<Remaining>,
    /// The values of all of those but the last.
    chosen: Vec<String>,
    count: u64,
}

impl Sweep {
    pub fn new(variables: Vec<Variable>) -> Result<Self> {
        let remaining = vec![values(&variables[0], &[])?];
        Ok(Self { variables, remaining, chosen: Vec::new(), count: 0 })
    }
}

fn values(variable: &Variable, earlier: &[(&str, &str)]) -> Result<Remaining> {
    let mut items: Vec<Remaining> = Vec::new();
    for item in variable.values.split(',').map(str::trim) {
        items.push(match variable.item(item, earlier)?.map(|range| range.into_inner()) {
            Some((first, last)) => {
                let numbers = std::iter::successors(Some(first), |number| Some(number + 1));
                Box::new(numbers.take_while(move |number| *number <= last).map(|it| it.to_string()))
            }
            None => Box::new(std::iter::once(item.to_owned())),
        });
    }
    Ok(Box::new(items.into_iter().flatten()))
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
    let first = values(rows, &[])?.next().unwrap_or_default();
    Ok(count(rows, &[])? * count(columns, &[(&rows.name, &first)])?)
}

impl CaseSource for Sweep {
    fn fill(&mut self, cases: &mut Cases) -> Result<bool> {
        while !cases.is_full() {
            let Some(next) = self.remaining.last_mut().map(Iterator::next) else {
                return Ok(false);
            };
            match next {
                Some(last) if self.remaining.len() == self.variables.len() => {
                    for value in self.chosen.iter().chain([&last]) {
                        cases.words.push(value);
                        cases.end_variable();
                    }
                    self.count += 1;
                    cases.end_case(self.count);
                }
                Some(value) => {
                    self.chosen.push(value);
                    let names = self.variables.iter().map(|variable| variable.name.as_str());
                    let earlier: Vec<_> =
                        names.zip(self.chosen.iter().map(String::as_str)).collect();
                    self.remaining.push(values(&self.variables[earlier.len()], &earlier)?);
                }
                None => {
                    self.remaining.pop();
                    self.chosen.pop();
                }
            }
        }
        Ok(true)
    }
}
