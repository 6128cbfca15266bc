//! The fields of a request: text as it was typed, in which absent and empty are the same.

use std::str::FromStr;

use lastmove::{Error, Int, Result, parse};
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Fields<'a>(&'a Value);

impl<'a> Fields<'a> {
    pub fn new(object: &'a Value) -> Self {
        Self(object)
    }

    pub fn text(self, name: &str) -> &'a str {
        self.0[name].as_str().unwrap_or_default()
    }

    /// The text, unless it is blank.
    pub fn given(self, name: &str) -> Option<&'a str> {
        Some(self.text(name).trim()).filter(|text| !text.is_empty())
    }

    pub fn flag(self, name: &str) -> bool {
        self.text(name) == "1"
    }

    /// A number that may be left blank. Errors call it `--name`.
    pub fn number(self, name: &str) -> Result<Option<Int>> {
        self.given(name).map(|text| parse::number(&format!("--{name}"), text)).transpose()
    }

    pub fn choice<T: FromStr<Err = Error>>(self, name: &str) -> Result<Option<T>> {
        self.given(name).map(str::parse).transpose()
    }

    /// How many items the page has room for.
    pub fn room(self, name: &str) -> Result<usize> {
        self.text(name).parse().map_err(|_| Error::invalid(name, "must be a count"))
    }
}

/// Applies a builder's `setter` if there is a value for it.
pub fn with<B, T>(builder: B, value: Option<T>, setter: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => setter(builder, value),
        None => builder,
    }
}
