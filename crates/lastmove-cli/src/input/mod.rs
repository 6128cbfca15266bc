//! Files of names and numbers. Here bytes become text; the library reads the text.

mod decode;
mod source;
mod workbook;

pub use source::Source;
pub use source::files;
