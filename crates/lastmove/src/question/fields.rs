//! The values of a command's options, as a person typed them or as a program holds them.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use crate::base::budget::Budget;
use crate::base::option::{Kind, Opt, Role};
use crate::base::text::{joined, quoted};
use crate::{Error, Int, Result, parse};

/// The value of one option. Any option takes text, and reads it as its kind says.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// On or off, yes or no.
    Switch(bool),
    /// Text as it was typed. For a file, its contents.
    Text(String),
    /// Several texts. For a file of names, the names themselves.
    Texts(Vec<String>),
    /// A number.
    Number(Int),
    /// Several numbers.
    Numbers(Vec<Int>),
    /// A file to read through [`Files`], or to write.
    Path(PathBuf),
    /// The caller's own rule.
    Function(Function),
}

type Moves = dyn Fn(u64) -> Result<Vec<Vec<u64>>> + Send + Sync;

/// A function from a position to its moves, each as the positions that it leaves.
#[derive(Clone)]
pub struct Function(pub Arc<Moves>);

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Function")
    }
}

/// Reads a file's text, and returns notes on what it skipped.
pub type ReadText<'a> = &'a mut dyn FnMut(&mut dyn Read) -> Result<Vec<String>>;

/// A front end's files. The library opens none itself.
pub trait Files: fmt::Debug + Send + Sync {
    /// Runs `read` on the file as UTF-8 text, and shows its notes. `-` is standard input.
    ///
    /// # Errors
    /// If the file cannot be opened or decoded, passes the budget, or `read` fails.
    fn read(&self, path: &Path, fields: &Fields, budget: &Budget, read: ReadText<'_>)
    -> Result<()>;
}

/// The options that were given, with their values.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    given: Vec<(Opt, Field)>,
    pub(super) files: Option<Arc<dyn Files>>,
}

impl Fields {
    /// Lets options name files.
    #[must_use]
    pub fn with_files(self, files: Arc<dyn Files>) -> Self {
        Self { files: Some(files), ..self }
    }

    /// Gives an option this value, in place of any that it had.
    pub fn set(&mut self, option: Opt, field: Field) {
        match self.given.iter_mut().find(|(known, _)| *known == option) {
            Some((_, old)) => *old = field,
            None => self.given.push((option, field)),
        }
    }

    /// Takes an option out.
    pub fn remove(&mut self, option: Opt) -> Option<Field> {
        let index = self.given.iter().position(|(known, _)| *known == option)?;
        Some(self.given.remove(index).1)
    }

    /// The options that were given. A switch that is off was not.
    pub fn iter(&self) -> impl Iterator<Item = (Opt, &Field)> {
        self.given.iter().filter(|(option, field)| is_given(option, field)).map(|it| (it.0, &it.1))
    }

    /// The option's value, if it was given.
    pub fn get(&self, option: Opt) -> Option<&Field> {
        let (_, field) = self.given.iter().find(|(known, _)| known.name == option.name)?;
        is_given(&option, field).then_some(field)
    }

    /// Whether the option was given, or the switch is on.
    pub fn has(&self, option: Opt) -> bool {
        self.get(option).is_some()
    }

    /// The option that chooses the question, if there is one.
    pub(crate) fn question(&self) -> Result<Option<Opt>> {
        let mut asked = self.iter().map(|it| it.0).filter(|option| option.role == Role::Question);
        match (asked.next(), asked.next()) {
            (Some(first), Some(second)) => Err(Error::invalid(
                second,
                format!("it does not go with {first}; ask one question at a time"),
            )),
            (only, _) => Ok(only),
        }
    }

    pub(crate) fn yes_or_no(&self, option: Opt) -> Result<Option<bool>> {
        self.read(option, |field| match field {
            Field::Switch(yes) => Ok(*yes),
            Field::Text(word) if word == "yes" || word == "no" => Ok(word == "yes"),
            _ => Err(Error::invalid(option, "it must be yes or no")),
        })
    }

    /// The option as text. Numbers are written as a list.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it holds a switch, a path or a function.
    pub fn text(&self, option: Opt) -> Result<Option<Cow<'_, str>>> {
        self.read(option, |field| match field {
            Field::Text(text) => Ok(text.into()),
            Field::Texts(words) => Ok(words.join(" ").into()),
            Field::Number(number) => Ok(number.to_string().into()),
            Field::Numbers(numbers) => Ok(joined(numbers, ",").into()),
            _ => Err(Error::invalid(option, "it must be text")),
        })
    }

    /// Every text of an option that may be given several times, or as several words.
    pub(crate) fn texts(&self, option: Opt) -> Result<Cow<'_, [String]>> {
        Ok(match self.get(option) {
            Some(Field::Texts(texts)) => texts.into(),
            _ => self.text(option)?.into_iter().map(Cow::into_owned).collect(),
        })
    }

    pub(crate) fn choice<T: FromStr<Err = Error>>(&self, option: Opt) -> Result<Option<T>> {
        let named = |name: Cow<'_, str>| match option.kind {
            Kind::Choice(names) => name.parse().map_err(|_| {
                let (name, all) = (quoted(&name), names.join(", "));
                Error::invalid(option, format!("{name} is not one of {all}"))
            }),
            _ => name.parse(),
        };
        self.text(option)?.map(named).transpose()
    }

    pub(crate) fn number(&self, option: Opt) -> Result<Option<Int>> {
        if let Some(Field::Number(number)) = self.get(option) {
            return Ok(Some(number.clone()));
        }
        self.text(option)?.map(|text| parse::number(option.mention, &text)).transpose()
    }

    /// The numbers of a list, or of several values, with ranges written out.
    pub(crate) fn numbers(&self, option: Opt, budget: &Budget) -> Result<Option<Cow<'_, [Int]>>> {
        let read =
            if matches!(option.kind, Kind::Values(_)) { parse::values_on } else { parse::list_on };
        let numbers = match self.get(option) {
            None => return Ok(None),
            Some(Field::Number(number)) => std::slice::from_ref(number),
            Some(Field::Numbers(numbers)) => numbers,
            Some(_) => {
                let text = self.text(option)?.unwrap_or_default();
                return Ok(Some(read(option.mention, &text, budget)?.into()));
            }
        };
        budget.hold("the list of numbers", size_of_val(numbers) as u128)?;
        Ok(Some(numbers.into()))
    }

    fn read<'a, T>(
        &'a self,
        option: Opt,
        read: impl FnOnce(&'a Field) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(option).map(read).transpose()
    }
}

fn is_given(option: &Opt, field: &Field) -> bool {
    !matches!((option.kind, field), (Kind::Switch, Field::Switch(false)))
}
