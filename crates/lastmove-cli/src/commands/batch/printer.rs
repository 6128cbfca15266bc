//! Prints the pieces of output in order, and finishes those that depend on earlier ones.

use std::io::Write;

use lastmove::Int;
use lastmove::report::{csv_cell, printable};

use super::grid::Grid;
use super::rows::Item;
use crate::failure::{Failure, Result, Status};
use crate::output;
use crate::template::AnswerFields;

pub struct Printer {
    out: Box<dyn Write + Send>,
    pub table: Option<Table>,
    /// A grid, and its two variables.
    pub grid: Option<(Grid, Vec<String>)>,
    /// The next index of a b-file.
    index: Int,
    first_fault: Option<Status>,
}

/// CSV. Its last columns are the first answer's fields, so bad rows before that one are held.
pub struct Table {
    headers: Vec<String>,
    fields: Option<Vec<&'static str>>,
    held: Vec<String>,
    /// Fields that came too late for a column, and have been remarked on.
    missed: Vec<&'static str>,
}

impl Table {
    const MOST_HELD: usize = 10_000;

    pub fn new(headers: Vec<String>) -> Self {
        Self { headers, fields: None, held: Vec::new(), missed: Vec::new() }
    }

    fn start(&mut self, out: &mut dyn Write, first: &AnswerFields) -> Result<()> {
        if self.fields.is_some() {
            return Ok(());
        }
        let fields = self.fields.insert(first.0.iter().map(|field| field.0).collect());
        write!(out, "{}", self.headers.join(","))?;
        for name in &*fields {
            let is_taken = self.headers.iter().any(|header| header == name);
            write!(out, ",{}{name}", if is_taken { "answer_" } else { "" })?;
        }
        writeln!(out)?;
        Ok(self
            .held
            .drain(..)
            .try_for_each(|row| writeln!(out, "{row}{}", ",".repeat(fields.len())))?)
    }

    fn row(
        &mut self,
        out: &mut dyn Write,
        mut row: String,
        answer: Option<AnswerFields>,
    ) -> Result<()> {
        if self.fields.is_none() && answer.is_none() && self.held.len() < Self::MOST_HELD {
            self.held.push(row);
            return Ok(());
        }
        let answer = answer.unwrap_or_default();
        self.start(out, &answer)?;
        let columns = self.fields.as_deref().unwrap_or_default();
        for column in columns {
            let words =
                answer.0.iter().find(|field| field.0 == *column).and_then(|it| it.1.as_deref());
            row.extend([",", &csv_cell(&printable(words.unwrap_or_default()))]);
        }
        for (name, _) in answer.0.iter().filter(|field| !columns.contains(&field.0)) {
            if !self.missed.contains(name) {
                self.missed.push(name);
                let note = format!(
                    "the first row has no field {name}, so it has no column; JSON holds it"
                );
                output::tell("note", &note);
            }
        }
        Ok(writeln!(out, "{row}")?)
    }
}

impl Printer {
    pub fn new(first_index: Int) -> Self {
        let out = Box::new(output::stdout());
        Self { out, table: None, grid: None, index: first_index, first_fault: None }
    }

    pub fn print(&mut self, item: Item) -> Result<()> {
        match (item, &mut self.table, &mut self.grid) {
            (Item::Text(text), ..) => self.out.write_all(&text)?,
            (Item::Fault(failure), ..) => {
                self.first_fault.get_or_insert(failure.status);
                if !failure.message.is_empty() {
                    // Flushed first, so that a terminal shows the two streams in order.
                    self.out.flush()?;
                    output::tell("error", &failure.message);
                }
            }
            (Item::Row(row, fields), Some(table), _) => table.row(&mut self.out, row, fields)?,
            (Item::Terms(Some(terms)), ..) => {
                for term in terms.split_whitespace() {
                    writeln!(self.out, "{} {term}", self.index)?;
                    self.index = &self.index + 1;
                }
            }
            // The index is used up, so that later single values keep theirs.
            (Item::Terms(None), ..) => {
                writeln!(self.out)?;
                self.index = &self.index + 1;
            }
            (Item::Cell(cell), _, Some((grid, _))) => grid.add(cell)?,
            (Item::Row(..) | Item::Cell(_), ..) => {
                unreachable!("the printer is made for the style")
            }
        }
        Ok(())
    }

    /// Flushes the output. If the asker may be waiting for it, held CSV rows go too.
    pub fn flush(&mut self, is_awaited: bool) -> Result<()> {
        if let Some(table) = self.table.as_mut().filter(|_| is_awaited) {
            table.start(&mut self.out, &AnswerFields::default())?;
        }
        Ok(self.out.flush()?)
    }

    /// Ends with the first bad case's exit code. `input` is what stopped the reading, if anything.
    pub fn finish(mut self, input: Option<Failure>) -> Result<()> {
        if let Some((grid, names)) = &self.grid {
            grid.write(&mut self.out, names)?;
        }
        self.flush(true)?;
        match (self.first_fault, input) {
            // If the whole file was misread, that explains the faults of its lines.
            (_, Some(input)) if input.status == Status::BadInput => Err(input),
            (Some(status), input) => {
                Err(Failure::new(status, input.map(|input| input.message).unwrap_or_default()))
            }
            (None, input) => input.map_or(Ok(()), Err),
        }
    }
}
