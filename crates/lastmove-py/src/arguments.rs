//! Keyword arguments to fields, by the kind that each option declares.

use std::sync::Arc;

use lastmove::question::{Budget, Field, Fields, Function, Kind, Opt};
use lastmove::{Control, Error, Int};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use crate::released::{exception, keyword};

pub type Object<'py> = Bound<'py, PyAny>;

/// The arguments that are among `options`.
pub fn fields(
    options: impl Iterator<Item = Opt>,
    arguments: &Bound<'_, PyDict>,
    control: &Control,
) -> PyResult<Fields> {
    let mut fields = Fields::default();
    for option in options {
        let name = keyword(option.name);
        if let Some(value) = arguments.get_item(&name)? {
            fields.set(option, field(&name, option.kind, &value, control)?);
        }
    }
    Ok(fields)
}

fn field(name: &str, kind: Kind, value: &Object<'_>, control: &Control) -> PyResult<Field> {
    let wrong = |wanted| wrong_type(name, wanted, value);
    let is_list = value.try_iter().is_ok();
    let is_text = value.is_instance_of::<PyString>();
    let numbers = || ints(name, value, &Budget::new(control)).map(Field::Numbers);
    match kind {
        Kind::Switch | Kind::YesNo => {
            value.extract().map(Field::Switch).map_err(|_| wrong("True or False"))
        }
        Kind::List(_) | Kind::Values(_) if is_list => numbers(),
        Kind::Number(_) | Kind::List(_) | Kind::Values(_) => int(name, value).map(Field::Number),
        Kind::Text(_) if is_list && !is_text => numbers(),
        Kind::Text(_) if value.is_callable() => Ok(Field::Function(function(value, control))),
        Kind::Text(_) | Kind::Choice(_) => {
            value.extract().map(Field::Text).map_err(|_| wrong("a string"))
        }
        Kind::File(_) if value.hasattr("__fspath__")? => value.extract().map(Field::Path),
        Kind::Texts(_) | Kind::File(_) => {
            value.extract().map(Field::Texts).map_err(|_| wrong("a list of strings"))
        }
    }
}

fn function(rule: &Object<'_>, control: &Control) -> Function {
    let (rule, control) = (rule.clone().unbind(), control.clone());
    Function(Arc::new(move |position| {
        Python::attach(|py| moves(rule.bind(py), position, &Budget::new(&control)))
            .map_err(Error::external)
    }))
}

/// What the callable says that `heap` may become: each move a heap, or several.
fn moves(rule: &Object<'_>, heap: u64, budget: &Budget) -> PyResult<Vec<Vec<u64>>> {
    const MOVE: &str = "a move";
    let (listed, mut moves) = (rule.call1((heap,))?, Vec::new());
    let unlisted = |_| wrong_type("the callable's result", "a list of moves", &listed);
    for item in listed.try_iter().map_err(unlisted)? {
        let item = item?;
        let left = match item.hasattr("__iter__")? {
            true => ints(MOVE, &item, budget)?,
            false => vec![int(MOVE, &item)?],
        };
        // As in a rule, a move that leaves a negative heap is no move.
        if left.iter().all(|size| *size >= 0) {
            let sizes = left.iter().map(|size| size.to_u64().unwrap_or(u64::MAX)).collect();
            budget.push("the list of moves", &mut moves, sizes).map_err(exception)?;
        }
    }
    Ok(moves)
}

fn wrong_type(argument: &str, wanted: &str, value: &Object<'_>) -> PyErr {
    let found = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{argument}: expected {wanted}, not {found}"))
}

fn int(argument: &str, value: &Object<'_>) -> PyResult<Int> {
    if let Ok(small) = value.extract::<i64>() {
        return Ok(small.into());
    }
    let whole =
        value.call_method0("__index__").map_err(|_| wrong_type(argument, "an integer", value))?;
    let length = whole.call_method0("bit_length")?.extract::<usize>()? / 8 + 1;
    let signed = [("signed", true)].into_py_dict(value.py())?;
    let bytes = whole.call_method("to_bytes", (length, "little"), Some(&signed))?;
    Ok(Int::from_le_bytes(bytes.extract()?))
}

/// The integers of an iterable or a NumPy array.
fn ints(argument: &str, values: &Object<'_>, budget: &Budget) -> PyResult<Vec<Int>> {
    let mut all = Vec::new();
    let mut keep = |value| budget.push(argument, &mut all, value).map_err(exception);
    // Only a plain array: a subclass, such as a masked one, may hide some of its items.
    if values.is_exact_instance_of::<PyArray1<i64>>()
        && let Ok(array) = values.extract::<PyReadonlyArray1<i64>>()
        && let Ok(items) = array.as_slice()
    {
        return items.iter().try_for_each(|&value| keep(value.into())).map(|()| all);
    }
    let items = values.try_iter().ok().filter(|_| !values.is_instance_of::<PyString>());
    for item in items.ok_or_else(|| wrong_type(argument, "a list of integers", values))? {
        values.py().check_signals()?;
        keep(int(argument, &item?)?)?;
    }
    Ok(all)
}
