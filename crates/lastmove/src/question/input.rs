//! Numbers and names, from the fields themselves or from the file that they name.

use std::io::Read;
use std::path::Path;

use super::fields::{Field, Fields, ReadText};
use crate::base::budget::Budget;
use crate::base::option::Opt;
use crate::parse::options::{COLUMN, COMMA, COUNTED, FILE, FOR_NAMES, FOR_NUMBERS, HEADER, NAMES};
use crate::parse::{NameReader, NumberReader};
use crate::{Error, Int, Result};

/// The people of a list of names.
#[derive(Debug)]
pub struct People {
    /// Their names, in seat order.
    pub names: Vec<String>,
    /// A sentence on how the list was read, unless the names were given one by one.
    pub summary: Option<String>,
}

impl Fields {
    /// Whether there are numbers, as `operand` or in a file that is named.
    pub(crate) fn has_values(&self, operand: Opt) -> bool {
        self.has(operand) || self.has(FILE)
    }

    /// The numbers of `operand`, or else of the file, or else of standard input.
    pub(crate) fn values(&self, operand: Opt, budget: &Budget) -> Result<Vec<Int>> {
        if let Some(numbers) = self.numbers(operand, budget)? {
            return self.refuse_file_options(operand).map(|()| numbers.into_owned());
        }
        let (reader, mut numbers) = (self.number_reader()?, Vec::new());
        self.read_file(FILE, budget, &mut |text| {
            let keep = |number| budget.push("the list of numbers", &mut numbers, number);
            reader.clone().read_any_size(text, keep)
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
            let reader = self.number_reader()?;
            return self.read_file(FILE, budget, &mut |text| reader.clone().read(text, &mut each));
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
        let (mut reader, mut people) = (NameReader::new(), None);
        if let Some(column) = self.text(COLUMN)? {
            reader = reader.column(column);
        }
        if let Some(header) = self.yes_or_no(HEADER)? {
            reader = reader.header(header);
        }
        self.read_file(NAMES, budget, &mut |source| {
            let list = reader.read(&whole(source, budget)?)?;
            let (notes, summary) = (list.notes().to_vec(), Some(list.summary()));
            people = Some(People { names: list.into_names(), summary });
            Ok(notes)
        })?;
        Ok(people)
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
            Some(_) => Err(Error::invalid(option, "must be a file")),
            None => self.read_path(Path::new("-"), budget, read),
        }
    }

    fn number_reader(&self) -> Result<NumberReader> {
        let mut reader = NumberReader::new();
        if let Some(counted) = self.yes_or_no(COUNTED)? {
            reader = reader.counted(counted);
        }
        if let Some(comma) = self.choice(COMMA)? {
            reader = reader.comma(comma);
        }
        if let Some(column) = self.text(COLUMN)? {
            reader = reader.column(column);
        }
        Ok(reader)
    }

    pub(crate) fn refuse_file_options(&self, operand: Opt) -> Result<()> {
        FOR_NUMBERS.iter().find(|&&option| self.has(option)).map_or(Ok(()), |option| {
            let problem = format!("numbers are given here, so {option} does not apply");
            Err(Error::invalid(operand, problem))
        })
    }
}

/// All of a text, within the limit on memory.
pub(crate) fn whole(source: &mut dyn Read, budget: &Budget) -> Result<String> {
    let mut text = String::new();
    source.take(budget.memory_left().saturating_add(1)).read_to_string(&mut text)?;
    budget.hold("the file", text.len() as u128)?;
    Ok(text)
}
