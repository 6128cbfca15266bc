//! Counting out.

use std::sync::{Mutex, PoisonError};

use lastmove::josephus::{JosephusBuilder, Question, Steps};
use lastmove::parse::NameReader;
use lastmove::{Control, Error, Int};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert::{Array, Big, Object, int, ints, wrong_type};
use crate::released::{exception, released};
use crate::setup::{Setup, choice, flag, text};
use crate::shown::{show, unknown_question};

#[pyclass(frozen, module = "lastmove._native")]
pub struct Josephus {
    game: lastmove::Josephus,
    control: Control,
}

#[pymethods]
impl Josephus {
    #[new]
    fn new(setup: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (py, setup) = (setup.py(), Setup(setup));
        let control = setup.control()?;
        let list = |name: &str, value: &Object<'_>| ints(name, value, &control);
        let steps = |name: &str, value: &Object<'_>| match value.is_instance_of::<PyString>() {
            true => choice(name, value),
            false => list(name, value).map(Steps::list),
        };
        let mut builder = match (setup.get("people")?, setup.get("names")?) {
            (Some(people), None) => lastmove::Josephus::builder(int("people", &people)?),
            (None, Some(names)) => {
                let read = names.extract::<Vec<String>>();
                lastmove::Josephus::named(
                    read.map_err(|_| wrong_type("names", "a list of strings", &names))?,
                )
            }
            _ => {
                return Err(exception(Error::invalid(
                    "people",
                    "give either their number or their names",
                )));
            }
        };
        builder = setup.apply(builder, "step", int, JosephusBuilder::step)?;
        builder = setup.apply(builder, "skip", int, JosephusBuilder::skip)?;
        builder = setup.apply(builder, "steps", steps, JosephusBuilder::steps)?;
        builder = setup.apply(builder, "own", list, JosephusBuilder::own)?;
        builder = setup.apply(builder, "holder", choice, JosephusBuilder::holder)?;
        builder = setup.apply(builder, "across", flag, JosephusBuilder::across)?;
        builder = setup.apply(builder, "zigzag", flag, JosephusBuilder::zigzag)?;
        builder = setup.apply(builder, "start", int, JosephusBuilder::start)?;
        builder = setup.apply(builder, "start_name", text, JosephusBuilder::start_name)?;
        builder = setup.apply(builder, "first_out", int, JosephusBuilder::first_out)?;
        builder = setup.apply(builder, "reverse", flag, JosephusBuilder::reverse)?;
        builder = setup.apply(builder, "flip_every", int, JosephusBuilder::flip_every)?;
        builder = setup.apply(builder, "zero_based", flag, JosephusBuilder::zero_based)?;
        builder = setup.apply(builder, "method", choice, JosephusBuilder::method)?;
        Ok(Self { game: released(py, || builder.control(control.clone()).build())?, control })
    }

    fn ask<'py>(&self, question: &str, argument: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, game) = (argument.py(), &self.game);
        let seats = |seats: &(dyn Fn() -> lastmove::Result<_> + Sync)| {
            released(py, || self.collect(seats()?))?.into_bound_py_any(py)
        };
        match self.question(question, argument)? {
            Question::Survivor => Big(released(py, || game.survivor())?).into_bound_py_any(py),
            Question::Order => seats(&|| game.order()),
            Question::Nth(turns) => {
                Array::of(&released(py, || game.nth_each(turns))?).into_bound_py_any(py)
            }
            Question::Last(count) => seats(&|| game.last(&count)),
            Question::Remaining(count) => seats(&|| game.remaining(&count)),
            Question::When(asked) => {
                Array::of(&released(py, || game.when_each(asked))?).into_bound_py_any(py)
            }
            Question::Table => seats(&|| game.table()),
            Question::Repeat(games) => seats(&|| game.repeat(&games)),
            Question::Cycles => {
                let cycles = released(py, || game.cycles())?;
                (Big(cycles.period), cycles.cycle_lengths).into_bound_py_any(py)
            }
            Question::Orbit(seat) => Big(released(py, || game.orbit(seat))?).into_bound_py_any(py),
            Question::StepSaving(seat) => {
                released(py, || game.step_saving(seat))?.map(Big).into_bound_py_any(py)
            }
            Question::StepRemoving(asked) => {
                released(py, || game.step_removing(asked))?.map(Big).into_bound_py_any(py)
            }
            _ => unreachable!("`question` makes no other"),
        }
    }

    fn show(&self, question: &str, argument: &Object<'_>, how: &str) -> PyResult<(String, String)> {
        show!(argument.py(), self.game, self.question(question, argument)?, how)
    }

    fn iter_order(&self, py: Python<'_>) -> PyResult<Seats> {
        released(py, || self.game.order()).map(|seats| Seats(Mutex::new(seats)))
    }

    fn name(&self, seat: &Object<'_>) -> PyResult<Option<&str>> {
        Ok(self.game.name(int("seat", seat)?))
    }

    fn seat_of(&self, name: &str) -> PyResult<Big> {
        self.game.seat_of(name).map(Big).map_err(exception)
    }
}

impl Josephus {
    fn question(&self, name: &str, argument: &Object<'_>) -> PyResult<Question> {
        let (one, list) = (|| int(name, argument), || ints(name, argument, &self.control));
        let one_or_list = || if argument.try_iter().is_ok() { list() } else { Ok(vec![one()?]) };
        Ok(match name {
            "survivor" => Question::Survivor,
            "order" => Question::Order,
            "nth" => Question::Nth(one_or_list()?),
            "last" => Question::Last(one()?),
            "remaining" => Question::Remaining(one()?),
            "when" => Question::When(one_or_list()?),
            "table" => Question::Table,
            "repeat" => Question::Repeat(one()?),
            "cycles" => Question::Cycles,
            "orbit" => Question::Orbit(one()?),
            "step_saving" => Question::StepSaving(one()?),
            "step_removing" => Question::StepRemoving(list()?),
            _ => {
                let known = "survivor, order, nth, last, remaining, when, table, repeat, cycles, orbit, step_saving, step_removing";
                return Err(unknown_question(name, known));
            }
        })
    }

    fn collect(&self, mut seats: lastmove::josephus::Seats) -> lastmove::Result<Array> {
        if self.game.people().to_i64().is_none() {
            return seats.into_vec().map(Array::Big);
        }
        seats.check_whole()?;
        let total = seats.total().to_u64().unwrap_or(u64::MAX);
        let (mut all, mut block) = (self.control.allocate("the list of seats", total)?, [0; 2048]);
        while let filled @ 1.. = seats.fill(&mut block)? {
            // No seat is above the number of people, which fits.
            all.extend(block[..filled].iter().map(|&seat| seat.cast_signed()));
        }
        Ok(Array::Small(all))
    }
}

/// An order that is being read.
#[pyclass(frozen, module = "lastmove._native")]
pub struct Seats(Mutex<lastmove::josephus::Seats>);

#[pymethods]
impl Seats {
    fn take(&self, py: Python<'_>, count: usize) -> PyResult<Vec<Big>> {
        let seats: Vec<Int> = released(py, || {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).by_ref().take(count).collect()
        })?;
        Ok(seats.into_iter().map(Big).collect())
    }
}

/// The names, and a remark for each row that was passed over.
#[pyfunction]
pub fn read_names(text: &str, options: &Bound<'_, PyDict>) -> PyResult<(Vec<String>, Vec<String>)> {
    let setup = Setup(options);
    let reader =
        setup.apply(NameReader::new(), "column", crate::setup::text, NameReader::column)?;
    let reader = setup.apply(reader, "header", flag, NameReader::header)?;
    let list = released(options.py(), || reader.read(text))?;
    Ok((list.names().to_vec(), list.notes().to_vec()))
}
