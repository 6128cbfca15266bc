//! Heap games.

use lastmove::heap::{HeapBuilder, Move, NamedGame, Question};
use lastmove::{Control, Int};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert::{Array, Big, Object, int, ints, wrong_type};
use crate::released::released;
use crate::setup::{Setup, choice, flag, text};
use crate::shown::{show, unknown_question};

#[pyclass(frozen, module = "lastmove._native")]
pub struct Heap {
    game: lastmove::Heap,
    control: Control,
}

#[pymethods]
impl Heap {
    /// With no `game` in the set-up, it is the divisor game, which refuses 0.
    #[new]
    fn new(setup: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (py, setup) = (setup.py(), Setup(setup));
        let control = setup.control()?;
        let mut builder = match setup.get("game")? {
            None => HeapBuilder::divisor(),
            Some(game) if game.is_instance_of::<PyString>() => {
                HeapBuilder::new(text("game", &game)?)
            }
            Some(game) if game.is_callable() => {
                let (rule, control) = (game.unbind(), control.clone());
                HeapBuilder::try_from_fn(move |heap| {
                    Python::attach(|py| moves(rule.bind(py), heap, &control))
                })
            }
            Some(game) => return Err(wrong_type("game", "a string or a callable", &game)),
        };
        let pairs = |_: &str, value: &Object<'_>| value.extract::<Vec<(String, String)>>();
        builder = setup.apply(builder, "set", pairs, |builder, pairs| {
            pairs.into_iter().fold(builder, |builder, (name, value)| builder.set(name, value))
        })?;
        builder = setup.apply(builder, "misere", flag, HeapBuilder::misere)?;
        builder = setup.apply(builder, "conjecture", flag, HeapBuilder::conjecture)?;
        builder = setup.apply(builder, "limit", int, HeapBuilder::limit)?;
        builder = setup.apply(builder, "max_moves", int, HeapBuilder::max_moves)?;
        builder = setup.apply(builder, "method", choice, HeapBuilder::method)?;
        Ok(Self { game: released(py, || builder.control(control.clone()).build())?, control })
    }

    fn ask<'py>(&self, question: &str, argument: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, game) = (argument.py(), &self.game);
        let big = |value: Option<&Int>| value.cloned().map(Big);
        match self.question(question, argument)? {
            Question::Solve(heaps) => {
                let found = released(py, || game.solve(heaps))?;
                let moves: Vec<_> = found.winning_moves().iter().map(parts).collect();
                (
                    found.first_wins(),
                    big(found.grundy()),
                    found.basis().name(),
                    moves,
                    found.more_moves(),
                )
                    .into_bound_py_any(py)
            }
            Question::Each(heaps) => {
                let verdicts = released(py, || game.each(heaps))?;
                let rows = verdicts
                    .iter()
                    .map(|it| (it.first_wins(), big(it.grundy()), it.basis().name()));
                rows.collect::<Vec<_>>().into_bound_py_any(py)
            }
            Question::Table(last) => {
                released(py, || self.collect(game.table(last)?.iter()))?.into_bound_py_any(py)
            }
            Question::Losing(last) => {
                released(py, || self.collect(game.losing(last)?))?.into_bound_py_any(py)
            }
            Question::Pattern(of) => {
                let it =
                    released(py, || of.map_or_else(|| game.pattern(), |of| game.pattern_of(of)))?;
                let (basis, of, period) = (it.basis().name(), it.of().name(), big(it.period()));
                (
                    basis,
                    of,
                    period,
                    it.preperiod(),
                    it.saltus(),
                    it.checked_to(),
                    it.description(),
                    it.reason(),
                )
                    .into_bound_py_any(py)
            }
            _ => unreachable!("`question` makes no other"),
        }
    }

    fn show(&self, question: &str, argument: &Object<'_>, how: &str) -> PyResult<(String, String)> {
        show!(argument.py(), self.game, self.question(question, argument)?, how)
    }

    fn first_wins(&self, heaps: &Object<'_>) -> PyResult<bool> {
        let (py, heaps) = (heaps.py(), self.heaps(heaps)?);
        released(py, || self.game.first_wins(heaps))
    }
}

impl Heap {
    fn heaps(&self, heaps: &Object<'_>) -> PyResult<Vec<Int>> {
        if heaps.try_iter().is_ok() {
            ints("heaps", heaps, &self.control)
        } else {
            Ok(vec![int("heaps", heaps)?])
        }
    }

    fn question(&self, name: &str, argument: &Object<'_>) -> PyResult<Question> {
        Ok(match name {
            "solve" => Question::Solve(self.heaps(argument)?),
            "each" => Question::Each(self.heaps(argument)?),
            "table" => Question::Table(int(name, argument)?),
            "losing" => Question::Losing(int(name, argument)?),
            "pattern" => Question::Pattern(
                (!argument.is_none()).then(|| choice("of", argument)).transpose()?,
            ),
            _ => return Err(unknown_question(name, "solve, each, table, losing, pattern")),
        })
    }

    fn collect(&self, items: impl Iterator<Item = u64>) -> lastmove::Result<Array> {
        let mut all = self.control.allocate("the table", items.size_hint().0 as u64)?;
        for item in items {
            // The limits on work and memory end a table long before 2^63.
            self.control.push("the table", &mut all, item.cast_signed())?;
        }
        Ok(Array::Small(all))
    }
}

fn parts(found: &Move) -> (usize, Vec<Big>) {
    (found.heap(), found.to().iter().cloned().map(Big).collect())
}

/// What the callable says that `heap` may become: each move a heap, or several.
fn moves(rule: &Object<'_>, heap: u64, control: &Control) -> PyResult<Vec<Vec<u64>>> {
    const MOVE: &str = "a move";
    let (listed, mut moves) = (rule.call1((heap,))?, Vec::new());
    for item in listed
        .try_iter()
        .map_err(|_| wrong_type("the callable's result", "a list of moves", &listed))?
    {
        let item = item?;
        let left = if item.hasattr("__iter__")? {
            ints(MOVE, &item, control)?
        } else {
            vec![int(MOVE, &item)?]
        };
        // As in a rule, a move that leaves a negative heap is no move.
        if left.iter().all(|size| *size >= 0) {
            let sizes = left.iter().map(|size| size.to_u64().unwrap_or(u64::MAX)).collect();
            control
                .push("the list of moves", &mut moves, sizes)
                .map_err(crate::released::exception)?;
        }
    }
    Ok(moves)
}

/// Each named game's name and description.
#[pyfunction]
pub fn named_games() -> Vec<(&'static str, &'static str)> {
    NamedGame::ALL.iter().map(|game| (game.name(), game.description())).collect()
}
