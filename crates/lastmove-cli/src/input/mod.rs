//! Files of names and numbers. Here bytes become text; the library reads the text.

mod decode;
mod names;
mod numbers;
mod source;
mod workbook;

pub use names::NameFile;
pub use numbers::NumberFile;
pub use source::{Source, too_large};
