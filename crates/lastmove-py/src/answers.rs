//! A report's values as Python objects.

use std::sync::{Mutex, PoisonError};

use lastmove::question::{Budget, Value};
use lastmove::{Int, Result};
use numpy::PyArray1;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyInt, PyTuple};

use crate::arguments::Object;
use crate::released::released;

/// A value with its streams read to the end, which is done without the GIL.
pub enum Collected {
    Single(Value),
    /// A list of integers that all fit. It becomes a NumPy array.
    Array(Vec<i64>),
    List(Vec<Collected>),
    Object(Vec<(&'static str, Collected)>),
}

impl Collected {
    /// One field of a report. A list has at least `length` items, so one that cannot fit in memory
    /// is refused before it is read. Lists inside it become tuples.
    pub fn field(value: Value, length: u64, budget: &Budget) -> Result<Self> {
        const WHAT: &str = "the answer";
        let mut small = Vec::new();
        let mut rest = match value {
            Value::Numbers(mut fill) => {
                let mut block = [0; 2048];
                small = budget.allocate(WHAT, length)?;
                loop {
                    let filled = fill(&mut block)?;
                    let block = &block[..filled];
                    if filled == 0 {
                        return Ok(Self::Array(small));
                    } else if block.iter().any(|&number| number > i64::MAX as u64) {
                        let block: Vec<_> = block.iter().map(|&it| Ok(Value::from(it))).collect();
                        let rest = block.into_iter().chain(Value::Numbers(fill).into_items());
                        break Value::List(Box::new(rest)).into_items();
                    } else if small.capacity() - small.len() >= filled {
                        small.extend(block.iter().map(|&number| number.cast_signed()));
                    } else {
                        block
                            .iter()
                            .try_for_each(|&it| budget.push(WHAT, &mut small, it as i64))?;
                    }
                }
            }
            Value::List(items) => {
                budget.allocate::<Self>(WHAT, length)?;
                items
            }
            other => return Self::nested(other, budget),
        };
        let first_other = loop {
            match rest.next().transpose()? {
                Some(Value::Int(number)) if let Some(number) = number.to_i64() => {
                    budget.push(WHAT, &mut small, number)?;
                }
                Some(other) => break other,
                None => return Ok(Self::Array(small)),
            }
        };
        let read = small.into_iter().map(Value::from).chain([first_other]).map(Ok);
        Self::nested(Value::List(Box::new(read.chain(rest))), budget)
    }

    fn nested(value: Value, budget: &Budget) -> Result<Self> {
        Ok(match value {
            Value::List(_) | Value::Numbers(_) => {
                let mut items = Vec::new();
                for item in value.into_items() {
                    items.push(Self::nested(item?, budget)?);
                    budget.hold("the answer", size_of::<Self>() as u128)?;
                }
                Self::List(items)
            }
            Value::Object(fields) => {
                let field = |(name, value)| Ok((name, Self::nested(value, budget)?));
                Self::Object(fields.into_iter().map(field).collect::<Result<_>>()?)
            }
            single => Self::Single(single),
        })
    }
}

impl<'py> IntoPyObject<'py> for Collected {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Single(Value::Bool(value)) => value.into_bound_py_any(py),
            Self::Single(Value::Int(value)) => integer(py, &value),
            Self::Single(Value::Text(text)) => text.into_bound_py_any(py),
            Self::Single(_) => Ok(py.None().into_bound(py)),
            Self::Array(items) => Ok(PyArray1::from_vec(py, items).into_any()),
            Self::List(items) => Ok(PyTuple::new(py, items)?.into_any()),
            Self::Object(fields) => Ok(fields.into_py_dict(py)?.into_any()),
        }
    }
}

/// A long integer is passed as bytes, since `int()` refuses long decimals.
fn integer<'py>(py: Python<'py>, value: &Int) -> PyResult<Object<'py>> {
    if let Some(small) = value.to_i64() {
        return small.into_bound_py_any(py);
    }
    let arguments = (PyBytes::new(py, &value.to_le_bytes()), "little");
    let signed = [("signed", true)].into_py_dict(py)?;
    py.get_type::<PyInt>().call_method("from_bytes", arguments, Some(&signed))
}

/// A list of single values that is worked out as it is read.
#[pyclass(frozen, module = "lastmove._native")]
pub struct Stream(pub Mutex<Box<dyn Iterator<Item = Result<Value>> + Send>>);

#[pymethods]
impl Stream {
    fn take(&self, py: Python<'_>, count: usize) -> PyResult<Vec<Collected>> {
        released(py, || {
            let mut items = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            items.by_ref().take(count).map(|item| item.map(Collected::Single)).collect()
        })
    }
}
