//! A game of any family, asked through the library's one entry point.

use std::sync::{Arc, Mutex};

use lastmove::parse::NameReader;
use lastmove::question::{Answer, Budget, Command, Detail, Family, Fields, LIMITS, Solver};
use lastmove::report::{Format, Report};
use lastmove::{COMMANDS, Control, Error, Result};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::answers::{Collected, Stream};
use crate::arguments::fields;
use crate::released::{exception, in_python, released, watch_signals};

#[pyclass(frozen, module = "lastmove._native")]
pub struct Game {
    command: &'static Command,
    game: Arc<dyn Family>,
    control: Control,
}

#[pymethods]
impl Game {
    #[new]
    fn new(command: &str, setup: &Bound<'_, PyDict>) -> PyResult<Self> {
        let known = COMMANDS.iter().copied().find(|known| known.name == command);
        let command = known.ok_or_else(|| exception(Error::invalid(command, "no such family")))?;
        let control = Control::new().monitor(watch_signals);
        let limits = fields(LIMITS.iter().copied(), setup, &control)?;
        let solver = Solver::new(control, &limits, u64::MAX).map_err(exception)?;
        let control = solver.control().clone();
        let given = fields(command.options(), setup, &control)?;
        let game = released(setup.py(), || solver.game(command, &given, &Budget::new(&control)))?;
        Ok(Self { command, game, control })
    }

    /// The fields of the JSON report: all of them, or only those of the bare answer.
    #[pyo3(signature = (question, full = false))]
    fn ask(&self, question: &Bound<'_, PyDict>, full: bool) -> PyResult<Collected> {
        self.answered(question, if full { Detail::FULL } else { Detail::BARE }, |answer, budget| {
            let report = answer.report(Format::Json)?;
            let length = report.length();
            let field = |(name, value)| Ok((name, Collected::field(value, length, budget)?));
            report.into_parts().into_iter().map(field).collect::<Result<_>>().map(Collected::Object)
        })
    }

    /// One field of the bare answer, as a list that is worked out while it is read.
    fn stream(&self, question: &Bound<'_, PyDict>, field: &str) -> PyResult<Stream> {
        self.answered(question, Detail::BARE, |answer, _| {
            let parts = answer.report(Format::Json)?.into_parts();
            let found = parts.into_iter().find(|(name, _)| *name == field);
            let (_, list) = found.ok_or_else(|| Error::invalid(field, "no such field"))?;
            Ok(Stream(Mutex::new(list.into_items())))
        })
    }

    /// The text and the conclusion.
    fn explain(&self, question: &Bound<'_, PyDict>) -> PyResult<(String, String)> {
        let explanation = self.answered(question, Detail::EXPLANATION, |it, _| it.explain())?;
        Ok((explanation.to_string(), explanation.conclusion().into()))
    }

    /// The SVG and the title.
    fn draw(&self, question: &Bound<'_, PyDict>) -> PyResult<(String, String)> {
        let picture = self.answered(question, Detail::PICTURE, |answer, _| answer.draw())?;
        Ok((picture.svg().into(), picture.title().into()))
    }

    fn report(&self, question: &Bound<'_, PyDict>, format: &str) -> PyResult<String> {
        let format = format.parse().map_err(exception)?;
        let write = |report: Report| report.spelled(&in_python).into_string();
        self.answered(question, Detail::of(format), |answer, _| write(answer.report(format)?))
    }
}

impl Game {
    fn answered<T: Send>(
        &self,
        question: &Bound<'_, PyDict>,
        detail: Detail,
        show: impl FnOnce(Box<dyn Answer>, &Budget) -> Result<T> + Send,
    ) -> PyResult<T> {
        let given: Fields = fields(self.command.options(), question, &self.control)?;
        let budget = Budget::new(&self.control);
        released(question.py(), || show(self.game.ask(&given, detail, &budget)?, &budget))
    }
}

/// The names, and a remark for each row that was passed over.
#[pyfunction]
pub fn read_names(
    py: Python<'_>,
    text: &str,
    column: Option<&str>,
    header: Option<bool>,
) -> PyResult<(Vec<String>, Vec<String>)> {
    let reader = column.into_iter().fold(NameReader::new(), NameReader::column);
    let reader = header.into_iter().fold(reader, NameReader::header);
    let list = released(py, || reader.read(text))?;
    Ok((list.names().to_vec(), list.notes().to_vec()))
}
