//! Files of names and numbers. Here bytes and workbooks become text; the library reads the text.

mod disk;
mod hidden;
mod source;
mod workbook;

pub use disk::{files, is_input};
pub use source::Source;
