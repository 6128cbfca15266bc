//! What `batch` and `check` share: text with blanks, for questions, input and answer lines.

mod answer;
mod line;
mod question;
mod shape;
mod text;
mod values;
mod variable;
mod wording;

pub use answer::{AnswerFields, answer_fields};
pub use line::{LineParser, join_words, split_words};
pub use question::{Filler, Template};
pub use shape::{Count, Shape, parse_shape};
pub use text::{Blank, Offer, Piece};
pub use values::{Span, Values, Word, Words};
pub use variable::Variable;
pub use wording::Wording;

#[cfg(test)]
mod tests;
