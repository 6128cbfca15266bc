//! A game's keyword arguments. One that is absent keeps the library's default.

use std::str::FromStr;

use lastmove::{Control, Error};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Object, int, wrong_type};
use crate::released::{exception, watch_signals};

pub struct Setup<'a, 'py>(pub &'a Bound<'py, PyDict>);

impl<'py> Setup<'_, 'py> {
    pub fn get(&self, name: &str) -> PyResult<Option<Object<'py>>> {
        self.0.get_item(name)
    }

    /// Applies the argument to the builder, if it is given.
    pub fn apply<B, T>(
        &self,
        builder: B,
        name: &str,
        read: impl FnOnce(&str, &Object<'py>) -> PyResult<T>,
        set: impl FnOnce(B, T) -> B,
    ) -> PyResult<B> {
        Ok(match self.get(name)? {
            Some(value) => set(builder, read(name, &value)?),
            None => builder,
        })
    }

    pub fn control(&self) -> PyResult<Control> {
        let threads =
            |control: Control, count: u64| control.threads(count.try_into().unwrap_or(usize::MAX));
        let control =
            self.apply(Control::new().monitor(watch_signals), "threads", bound, threads)?;
        let control = self.apply(control, "max_work", bound, Control::max_work)?;
        self.apply(control, "max_memory", bound, Control::max_memory)
    }
}

fn bound(name: &str, value: &Object<'_>) -> PyResult<u64> {
    lastmove::parse::bound(name, &int(name, value)?).map_err(exception)
}

pub fn flag(name: &str, value: &Object<'_>) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(name, "True or False", value))
}

pub fn text(name: &str, value: &Object<'_>) -> PyResult<String> {
    value.extract().map_err(|_| wrong_type(name, "a string", value))
}

pub fn choice<T: FromStr<Err = Error>>(name: &str, value: &Object<'_>) -> PyResult<T> {
    text(name, value)?.parse().map_err(exception)
}
