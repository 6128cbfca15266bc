//! `lastmove._native`: converts arguments and answers, and nothing else.
//!
//! The classes that users see, with their documentation and pickling, are in `python/lastmove`.

mod convert;
mod heap;
mod josephus;
mod pick;
mod released;
mod setup;
mod shown;

use pyo3::prelude::*;

/// The native part of `lastmove`.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<josephus::Josephus>()?;
    module.add_class::<josephus::Seats>()?;
    module.add_class::<heap::Heap>()?;
    module.add_class::<pick::Pick>()?;
    module.add_function(wrap_pyfunction!(josephus::read_names, module)?)?;
    module.add_function(wrap_pyfunction!(heap::named_games, module)?)
}
