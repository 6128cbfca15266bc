//! `lastmove._native`: turns arguments into fields and answers into objects, and nothing else.
//!
//! The classes that users see, with their documentation and pickling, are in `python/lastmove`.

mod answers;
mod arguments;
mod game;
mod released;

use pyo3::prelude::*;

/// The native part of `lastmove`.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<game::Game>()?;
    module.add_class::<answers::Stream>()?;
    module.add_function(wrap_pyfunction!(game::read_names, module)?)
}
