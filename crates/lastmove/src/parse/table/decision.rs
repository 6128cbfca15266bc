//! The decision on a table: what each row is, which columns are read, and what is in doubt.

use std::ops::RangeInclusive;

use super::body::{Body, RowUse, Verdict};
use super::cell::amount;
use super::columns::Columns;
use super::grid::{Grid, Row, SAMPLE};
use super::header::Top;
use super::lead::Lead;
use super::request::{Request, Wanted};
use crate::base::budget::Budget;
use crate::base::text::{joined, quoted};
use crate::parse::options::{HEADER, LINES};
use crate::{Error, Result};

/// A row's index, and what it may be other than data.
type Doubt = (usize, &'static str);

#[derive(Default)]
pub(in crate::parse) struct Decision {
    pub(super) uses: Vec<RowUse>,
    pub(in crate::parse) columns: Vec<usize>,
    /// Whether each of the columns holds an item of its own, in a single row.
    pub(in crate::parse) is_across: bool,
    /// Where the items were found, for a message.
    pub(in crate::parse) source: String,
    /// The first reason to refuse the table, which names the option that settles it.
    pub(in crate::parse) refusal: Option<Error>,
}

impl Decision {
    pub(super) fn make(&mut self, grid: &Grid, request: &Request, budget: &Budget) -> Result<()> {
        let lead = Lead::of(grid, request.wanted);
        let top = Top::find(grid, &lead, request);
        self.uses[top.header.clone()].fill(RowUse::Header);
        for (index, row) in grid.rows().enumerate() {
            if request.has_line(row.line).unwrap_or(index >= top.header.end) {
                self.uses[index] = RowUse::Read;
            }
        }
        let sample: Vec<_> = self.data(grid).take(SAMPLE).collect();
        if sample.is_empty() {
            return Ok(());
        }
        let columns = Columns::of(&lead.rows[top.header.clone()], &sample);
        let across = columns.across(request);
        self.is_across = across.is_some();
        match across.map_or_else(|| columns.choose(request), Ok) {
            Ok(chosen) => self.columns = chosen,
            Err(unclear) => self.refusal = Some(unclear),
        }
        self.source = describe(&columns, &self.columns, self.is_across);
        let Some(&column) = self.columns.first().filter(|_| !request.settles_rows()) else {
            return Ok(());
        };
        let mut doubt = None;
        if !self.is_across {
            doubt = self.judge(grid, &columns, Body::new(&lead, &columns, column), budget)?;
        }
        if let Some(index) = top.doubtful.filter(|_| request.header.is_none()) {
            self.uses[index] = RowUse::Doubtful;
            doubt = Some((index, "a title or header"));
        }
        let is_first_row = top.header == (0..0) && top.doubtful == Some(0);
        self.refusal = doubt.map(|(index, what)| {
            let row = grid.row(index);
            let [without, with] = match request.wanted {
                Wanted::Names if is_first_row => ["yes", "no"].map(|word| HEADER.with(word)),
                _ => [None, Some(row.line)].map(|added| {
                    let is_kept = |line, used| used == RowUse::Read || Some(line) == added;
                    lines_option(&self.lines(grid, is_kept))
                }),
            };
            let (shown, item) = (row.shown(), request.wanted.item());
            let advice = match without == with {
                true => format!("{LINES} says which rows to read"),
                false => format!("{without} leaves it out, and {with} reads it as {item}"),
            };
            row.fault(column, format!("{shown} may be {what}; {advice}"))
        });
        Ok(())
    }

    /// Marks the rows below the header that are not data, and returns the first doubt.
    fn judge(
        &mut self,
        grid: &Grid,
        columns: &Columns<'_>,
        mut body: Body<'_>,
        budget: &Budget,
    ) -> Result<Option<Doubt>> {
        let (mut doubts, mut meter) = (Vec::new(), budget.open_meter("reading the table"));
        for (index, row) in grid.rows().enumerate() {
            meter.tick(300 + 30 * row.width() as u64)?;
            let is_header = || columns.header.iter().any(|top| top.cells().eq(row.cells()));
            self.uses[index] = match self.uses[index] {
                RowUse::Read if is_header() => RowUse::Skipped,
                RowUse::Read => match body.judge(row, grid.len() - index - 1) {
                    Verdict::Data => RowUse::Read,
                    Verdict::Skip => RowUse::Skipped,
                    Verdict::Doubt(what) => {
                        doubts.extend((doubts.len() < 2).then_some((index, what)));
                        RowUse::Doubtful
                    }
                },
                above => above,
            };
        }
        // A number above the names is their count, if it is right.
        if let Some(&(index, _)) = doubts.first()
            && !self.uses[..index].contains(&RowUse::Read)
            && !grid.row(index).is_wide()
            && amount(grid.row(index).first()) == Some(self.data(grid).count() as f64)
        {
            self.uses[index] = RowUse::Skipped;
            doubts.remove(0);
        }
        Ok(doubts.first().copied())
    }

    pub(super) fn data<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = Row<'a>> {
        grid.rows().zip(&self.uses).filter(|(_, used)| **used == RowUse::Read).map(|(row, _)| row)
    }

    /// The runs of rows that `keep` accepts, by their lines.
    pub(super) fn lines(
        &self,
        grid: &Grid,
        keep: impl Fn(u64, RowUse) -> bool,
    ) -> Vec<RangeInclusive<u64>> {
        let (mut runs, mut is_open): (Vec<RangeInclusive<u64>>, _) = (Vec::new(), false);
        for (row, &used) in grid.rows().zip(&self.uses) {
            let is_kept = keep(row.line, used);
            match runs.last_mut() {
                Some(run) if is_kept && is_open => *run = *run.start()..=row.line,
                _ => runs.extend(is_kept.then_some(row.line..=row.line)),
            }
            is_open = is_kept;
        }
        runs
    }
}

/// The option that reads these lines, with its value if that is short.
pub(super) fn lines_option(lines: &[RangeInclusive<u64>]) -> String {
    let written = |run: &RangeInclusive<u64>| match (run.start(), run.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}..{last}"),
    };
    match lines.len() {
        1..=12 => LINES.with(joined(lines.iter().map(written), ",")),
        _ => LINES.into(),
    }
}

fn describe(columns: &Columns<'_>, chosen: &[usize], is_across: bool) -> String {
    let one = |&column: &usize| match columns.all[column].title {
        "" => format!("column {}", column + 1),
        title => format!("column {}, {}", column + 1, quoted(title)),
    };
    if is_across { "one line".into() } else { joined(chosen.iter().map(one), " and ") }
}
