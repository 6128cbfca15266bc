//! Runs library calls without the GIL, stops them on Ctrl-C, and turns errors into exceptions.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use lastmove::question::{Kind, Mention, Role};
use lastmove::{COMMANDS, Error, Int, Progress};
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(lastmove, LimitError);

/// Taking the GIL can cost milliseconds when other threads are busy, so it is taken seldom.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

enum Watch {
    LastLooked(Instant),
    Raised(PyErr),
}

thread_local! {
    /// Set on the thread that Python called from. The library's own threads have none.
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

pub fn released<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> lastmove::Result<T> + Send,
) -> PyResult<T> {
    // A rule's callable may ask another game a question, so calls nest.
    let outer = WATCH.replace(Some(Watch::LastLooked(Instant::now())));
    let outcome = py.detach(work);
    match WATCH.replace(outer) {
        Some(Watch::Raised(exception)) => Err(exception),
        _ => outcome.map_err(exception),
    }
}

/// The library's monitor: runs Python's signal handlers, and stops the work if one raises.
pub fn watch_signals(_: &Progress) -> ControlFlow<()> {
    let watch = match WATCH.take() {
        Some(Watch::LastLooked(time)) if time.elapsed() > SIGNAL_INTERVAL => {
            let handled = Python::attach(|py| py.check_signals());
            Some(handled.map_or_else(Watch::Raised, |()| Watch::LastLooked(Instant::now())))
        }
        unchanged => unchanged,
    };
    let has_raised = matches!(watch, Some(Watch::Raised(_)));
    WATCH.set(watch);
    if has_raised { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// An option's name as a keyword or a method.
pub fn keyword(name: &str) -> String {
    name.replace('-', "_")
}

/// An option as a Python program writes it.
pub fn in_python(mention: Mention<'_>) -> String {
    let name = keyword(mention.name);
    let option = COMMANDS.iter().find_map(|command| command.option(mention.name));
    match (option, mention.value) {
        (Some(option), _) if option.role == Role::Question => format!("{name}()"),
        (Some(option), None) if option.is_operand => name,
        (_, Some(value)) if value.parse::<Int>().is_ok() => format!("{name}={value}"),
        (_, Some(value)) => format!("{name}={value:?}"),
        (Some(option), None) if option.kind == Kind::Switch => format!("{name}=True"),
        _ => format!("{name}="),
    }
}

pub fn exception(error: Error) -> PyErr {
    let error = error.spelled(&in_python);
    let message = match &error {
        Error::Invalid { argument, message, .. } => {
            format!("{}: {message}", argument.trim_end_matches('='))
        }
        other => other.to_string(),
    };
    match error {
        Error::Limit { limit, .. } => LimitError::new_err((message, limit.name())),
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        Error::External(cause) => match cause.downcast_ref::<PyErr>() {
            Some(raised) => Python::attach(|py| raised.clone_ref(py)),
            None => PyRuntimeError::new_err(message),
        },
        _ => PyValueError::new_err(message),
    }
}
