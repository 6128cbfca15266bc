//! A list of whole numbers, from a file or a pipe.
//!
//! A bare list is streamed: [`lexer`] finds the numerals, [`punctuation`] decides what lies between
//! them, and [`count`] keeps back a contest's count. [`start`] tells such a list from a table.
//! It takes linear time. `tests/numbers.txt` lists texts with how each is read or refused.

mod count;
mod lexer;
mod punctuation;
mod reader;
mod start;

pub(crate) use lexer::Place;
pub use punctuation::Comma;
pub use reader::NumberReader;
