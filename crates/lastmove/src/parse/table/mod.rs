//! Text with rows and columns, and the one decision on which of its cells hold the data.
//!
//! [`split`] makes a [`Grid`] of cells. Then [`header`] finds where the data starts, [`columns`]
//! picks the column, and [`body`] judges each row. [`decision`] runs them and keeps the first doubt.
//!
//! The layout is judged from the first rows, and each later row is judged once. These are
//! heuristics, so they have no twin: `tests/names.txt` and `tests/numbers.txt` hold their examples.

mod body;
mod cell;
mod columns;
mod decision;
mod delimited;
mod grid;
mod header;
mod json;
mod lead;
mod reading;
mod request;
mod spaces;
mod split;
mod tally;
mod words;

pub use body::RowUse;
pub use cell::TOTAL_CELL;
pub(super) use cell::{Kind, counts_up};
pub(super) use grid::{Grid, Row};
pub(super) use reading::Reading;
pub(crate) use request::{Request, Wanted};
pub(super) use split::{declared_separator, grid};
