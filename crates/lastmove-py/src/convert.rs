//! Integers of any size and lists of them, to and from Python.

use lastmove::{Control, Int};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyInt, PyString};

use crate::released::exception;

pub type Object<'py> = Bound<'py, PyAny>;

/// An [`Int`] on its way to Python. It goes as bytes, since `int()` refuses long decimals.
pub struct Big(pub Int);

impl<'py> IntoPyObject<'py> for Big {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        if let Some(small) = self.0.to_i64() {
            return Ok(small.into_pyobject(py)?.into_any());
        }
        let arguments = (PyBytes::new(py, &self.0.to_le_bytes()), "little");
        py.get_type::<PyInt>().call_method(
            "from_bytes",
            arguments,
            Some(&[("signed", true)].into_py_dict(py)?),
        )
    }
}

pub fn wrong_type(argument: &str, wanted: &str, value: &Object<'_>) -> PyErr {
    let found = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{argument}: expected {wanted}, not {found}"))
}

pub fn int(argument: &str, value: &Object<'_>) -> PyResult<Int> {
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
pub fn ints(argument: &str, values: &Object<'_>, control: &Control) -> PyResult<Vec<Int>> {
    let mut all = Vec::new();
    let mut keep = |value| control.push(argument, &mut all, value).map_err(exception);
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

/// A list on its way to a NumPy array: of `int64` if every item fits, else of Python integers.
pub enum Array {
    Small(Vec<i64>),
    Big(Vec<Int>),
}

impl Array {
    pub fn of(items: impl IntoIterator<Item: Into<Int>> + Clone) -> Self {
        let small =
            items.clone().into_iter().map(|item| item.into().to_i64()).collect::<Option<_>>();
        small.map_or_else(|| Self::Big(items.into_iter().map(Into::into).collect()), Self::Small)
    }
}

impl<'py> IntoPyObject<'py> for Array {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Small(items) => Ok(PyArray1::from_vec(py, items).into_any()),
            Self::Big(items) => {
                let objects =
                    items.into_iter().map(|item| Ok(Big(item).into_pyobject(py)?.unbind()));
                Ok(PyArray1::<Py<PyAny>>::from_vec(py, objects.collect::<PyResult<_>>()?)
                    .into_any())
            }
        }
    }
}
