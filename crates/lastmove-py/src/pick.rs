//! Rings and rows.

use lastmove::pick::{Opponent, PickBuilder, Question};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Array, Object, ints};
use crate::released::{exception, released};
use crate::setup::{Setup, choice};
use crate::shown::{show, unknown_question};

#[pyclass(frozen, module = "lastmove._native")]
pub struct Pick {
    game: lastmove::Pick,
}

#[pymethods]
impl Pick {
    #[new]
    fn new(shape: &str, values: &Object<'_>, setup: &Bound<'_, PyDict>) -> PyResult<Self> {
        let setup = Setup(setup);
        let control = setup.control()?;
        let values = ints("values", values, &control)?;
        let mut builder =
            lastmove::Pick::builder(shape.parse().map_err(exception)?, values).control(control);
        builder = setup.apply(builder, "score", choice, PickBuilder::score)?;
        builder = setup.apply(builder, "opponent", choice, PickBuilder::opponent)?;
        builder = setup.apply(builder, "method", choice, PickBuilder::method)?;
        Ok(Self { game: builder.build().map_err(exception)? })
    }

    fn ask<'py>(&self, question: &str, argument: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, game) = (argument.py(), &self.game);
        match self::question(question)? {
            Question::Summary => released(py, || game.winning_openings())?.into_bound_py_any(py),
            Question::Totals => {
                released(py, || game.totals().map(|totals| (totals.first, totals.second)))?
                    .into_bound_py_any(py)
            }
            Question::Winner => released(py, || game.winner())?.name().into_bound_py_any(py),
            Question::Margin => released(py, || game.margin())?.into_bound_py_any(py),
            Question::Openings => {
                released(py, || Ok(Array::of(game.openings()?.margins().iter().copied())))?
                    .into_bound_py_any(py)
            }
            Question::Line => {
                released(py, || Ok(Array::of(game.line()?.iter().copied())))?.into_bound_py_any(py)
            }
            _ => unreachable!("`question` makes no other"),
        }
    }

    fn show(&self, question: &str, argument: &Object<'_>, how: &str) -> PyResult<(String, String)> {
        show!(argument.py(), self.game, self::question(question)?, how)
    }

    fn values(&self) -> Vec<i64> {
        self.game.values().to_vec()
    }

    fn cooperative_openings(&self, py: Python<'_>) -> PyResult<u64> {
        released(py, || self.game.with_opponent(Opponent::Cooperative).winning_openings())
    }

    /// The margin and the best moves after these seats are taken.
    fn position(&self, taken: &Object<'_>) -> PyResult<(i128, Vec<u64>)> {
        let seats = ints("taken", taken, self.game.control())?;
        released(taken.py(), || {
            self.game.position(seats).and_then(|now| Ok((now.margin()?, now.best_moves()?)))
        })
    }
}

fn question(name: &str) -> PyResult<Question> {
    Ok(match name {
        "summary" => Question::Summary,
        "totals" => Question::Totals,
        "winner" => Question::Winner,
        "margin" => Question::Margin,
        "openings" => Question::Openings,
        "line" => Question::Line,
        _ => return Err(unknown_question(name, "summary, totals, winner, margin, openings, line")),
    })
}
