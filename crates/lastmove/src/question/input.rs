//! Numbers and names, from the fields themselves or from the file that they name.

use std::path::Path;

use super::fields::{Field, Fields, ReadText};
use crate::base::budget::Budget;
use crate::base::option::Opt;
use crate::base::text::brief;
use crate::parse::list::{NUMBERS, spilled_bytes};
use crate::parse::names::Preview;
use crate::parse::numbers::Place;
use crate::parse::options::*;
use crate::parse::table::Request;
use crate::parse::whole::whole;
use crate::parse::{NameReader, NumberReader};
use crate::{Error, Int, Result};

/// The people of a list of names.
#[derive(Debug)]
pub(crate) struct People {
    /// Their names, in seat order.
    pub(crate) names: Vec<String>,
    /// A sentence on how a pasted list was read. For a file, the front end shows its own notes.
    pub(crate) summary: Option<String>,
}

impl Fields {
    /// Whether there are numbers, as `operand` or in a file that is named.
    pub(crate) fn has_values(&self, operand: Opt) -> bool {
        self.has(operand) || self.has(FILE)
    }

    /// The numbers of `operand`, or else of the file, or else of standard input.
    pub(crate) fn values(&self, operand: Opt, budget: &Budget) -> Result<Vec<Int>> {
        self.collect(operand, true, budget)
    }

    /// As [`values`](Self::values), but a negative number in a file is refused with its place.
    pub(crate) fn sizes(&self, operand: Opt, budget: &Budget) -> Result<Vec<Int>> {
        self.collect(operand, false, budget)
    }

    fn collect(&self, operand: Opt, may_be_negative: bool, budget: &Budget) -> Result<Vec<Int>> {
        if let Some(numbers) = self.numbers(operand, budget)? {
            return self.refuse_file_options(operand).map(|()| numbers.into_owned());
        }
        let mut numbers = Vec::new();
        self.read_numbers(budget, |number, place| {
            if !may_be_negative && number < 0 {
                return Err(
                    place.fault(format!("a size cannot be negative, as {} is", brief(number)))
                );
            }
            if number.to_i64().is_none() {
                budget.hold(NUMBERS, spilled_bytes(&number))?;
            }
            budget.push(NUMBERS, &mut numbers, number)
        })?;
        Ok(numbers)
    }

    /// As [`values`](Self::values) for 64-bit numbers, one by one. A file is never held whole.
    pub(crate) fn each_value(
        &self,
        operand: Opt,
        budget: &Budget,
        mut each: impl FnMut(i64) -> Result<()>,
    ) -> Result<()> {
        let typed = budget.scratch();
        let Some(numbers) = self.numbers(operand, &typed)? else {
            return self.read_numbers(budget, |number, place| each(place.small(number)?));
        };
        self.refuse_file_options(operand)?;
        let outside =
            || Error::invalid(operand, "each must lie in the 64-bit range, −2^63 to 2^63 − 1");
        numbers.iter().try_for_each(|number| each(number.to_i64().ok_or_else(outside)?))
    }

    /// The people, if they are given by name.
    pub(crate) fn people(&self, budget: &Budget) -> Result<Option<People>> {
        match (self.get(NAMES), FOR_NAMES.iter().find(|&&option| self.has(option))) {
            (None, None) => return Ok(None),
            (None, Some(option)) => {
                return Err(Error::invalid(NAMES, format!("{option} needs it")));
            }
            (Some(Field::Texts(names)), _) => {
                return Ok(Some(People { names: names.clone(), summary: None }));
            }
            _ => {}
        }
        let mut people = None;
        let is_pasted = matches!(self.get(NAMES), Some(Field::Text(_)));
        self.read_file(NAMES, budget, &mut |source| {
            let copy = budget.scratch();
            let reader = NameReader(self.table_request()?);
            let list = reader.preview(&whole(source, &copy)?, 0, budget)?.names?;
            let (remarks, summary) = (list.remarks(), is_pasted.then(|| list.summary()));
            people = Some(People { names: list.into_names(), summary });
            Ok(remarks)
        })?;
        Ok(people)
    }

    /// The pasted table of names, with what would be read from it. The options for the column, the
    /// lines and the header apply as they do in a question.
    ///
    /// # Errors
    /// If the text cannot be split into cells, or passes the budget. If it is only unclear which
    /// cells are the names, the preview holds that error.
    pub fn preview(&self, most_rows: usize, budget: &Budget) -> Result<Preview> {
        let text = self.text(NAMES)?.unwrap_or_default();
        NameReader(self.table_request()?).preview(&text, most_rows, budget)
    }

    /// All the text of the file, or else of standard input.
    pub(crate) fn file_text(&self, budget: &Budget) -> Result<String> {
        let mut text = String::new();
        self.read_file(FILE, budget, &mut |source| {
            text = whole(source, budget)?;
            Ok(Vec::new())
        })?;
        Ok(text)
    }

    /// Runs `read` on the text of the file at `path`, through the front end.
    pub(crate) fn read_path(&self, path: &Path, budget: &Budget, read: ReadText<'_>) -> Result<()> {
        let files = self.files.as_ref();
        let no_files = || Error::invalid(FILE, "no file can be read here; give the values instead");
        files.ok_or_else(no_files)?.read(path, self, budget, read)
    }

    fn read_file(&self, option: Opt, budget: &Budget, read: ReadText<'_>) -> Result<()> {
        match self.get(option) {
            Some(Field::Text(pasted)) => read(&mut pasted.as_bytes()).map(drop),
            Some(Field::Path(path)) => self.read_path(path, budget, read),
            Some(_) => Err(Error::invalid(option, "it must be a file")),
            None => self.read_path(Path::new("-"), budget, read),
        }
    }

    pub(crate) fn read_numbers(
        &self,
        budget: &Budget,
        mut each: impl FnMut(Int, Place) -> Result<()>,
    ) -> Result<()> {
        let (comma, counted) = (self.choice(COMMA)?, self.yes_or_no(COUNTED)?);
        let reader = NumberReader { comma, counted, table: self.table_request()? };
        self.read_file(FILE, budget, &mut |text| {
            let remarks = reader.read_placed(text, budget, &mut each)?;
            Ok(remarks.summary.into_iter().chain(remarks.skipped).collect())
        })
    }

    fn table_request(&self) -> Result<Request> {
        let mut request = Request::default();
        (request.column, request.header) =
            (self.text(COLUMN)?.map(Into::into), self.yes_or_no(HEADER)?);
        self.text(LINES)?.map_or(Ok(()), |lines| request.set_lines(&lines))?;
        Ok(request)
    }

    pub(crate) fn refuse_file_options(&self, operand: Opt) -> Result<()> {
        FOR_NUMBERS.iter().find(|&&option| self.has(option)).map_or(Ok(()), |option| {
            let problem = format!("numbers are given here, so {option} does not apply");
            Err(Error::invalid(operand, problem))
        })
    }
}
