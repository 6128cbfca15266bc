//! `--for NAME=VALUES`.

use std::ops::RangeInclusive;

use lastmove::{Int, parse};

use crate::failure::{Failure, Result, Status};

/// The earlier variables' names and values, which a later one's range may use.
pub type Bindings<'a> = [(&'a str, &'a str)];

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// What follows the `=`.
    pub values: String,
}

impl Variable {
    pub fn parse_all(definitions: &[String]) -> Result<Vec<Self>> {
        let mut variables: Vec<Self> = Vec::new();
        for definition in definitions {
            let (name, values) = definition.split_once('=').unwrap_or_default();
            let (name, values) = (name.trim().to_owned(), values.trim().to_owned());
            if !is_name(&name) || name == "answer" || values.is_empty() {
                return Err(Failure::invalid(
                    "--for",
                    format!("'{definition}' is not NAME=VALUES, such as n=1..50"),
                ));
            }
            if values.split(',').skip(1).any(|item| item.starts_with("00") && item.len() == 3) {
                return Err(Failure::invalid(
                    "--for",
                    format!("write the thousands in '{values}' as 1000 or 1_000"),
                ));
            }
            if variables.iter().any(|earlier| earlier.name == name) {
                return Err(Failure::invalid("--for", format!("{name} is given twice")));
            }
            variables.push(Self { name, values });
        }
        Ok(variables)
    }

    /// One item of the list: a number or range, or `None` for a word such as a game's name.
    pub fn item(&self, text: &str, earlier: &Bindings) -> Result<Option<RangeInclusive<Int>>> {
        match self.range(text, earlier) {
            Err(failure)
                if failure.status == Status::BadInput
                    && !text.is_empty()
                    && (!text.contains("..") || text.contains(':')) =>
            {
                Ok(None)
            }
            range => range.map(Some),
        }
    }

    /// Works out a number or range, such as `1..n-1`. One that uses earlier variables may be empty.
    pub fn range(&self, text: &str, earlier: &Bindings) -> Result<RangeInclusive<Int>> {
        let argument = format!("--for {}", self.name);
        let worked = substitute(text, earlier);
        Ok(match worked.split_once("..") {
            Some((first, last)) if worked != text => {
                parse::number(&argument, first)?..=parse::number(&argument, last)?
            }
            _ => parse::range(&argument, &worked)?,
        })
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic()) && text.chars().all(is_in_word)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The arithmetic with each name's value in its place.
pub(super) fn substitute(text: &str, earlier: &Bindings) -> String {
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|c| !is_in_word(c));
        match earlier.iter().find(|(name, _)| *name == word) {
            Some((_, value)) => format!("({value}){}", &piece[word.len()..]),
            None => piece.into(),
        }
    };
    text.split_inclusive(|c| !is_in_word(c)).map(piece).collect()
}
