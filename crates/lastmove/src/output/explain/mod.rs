//! The reasoning behind an answer, as data that every front end shows alike.
//!
//! Each game's `explain` method makes an [`Explanation`]. Its wording may change between releases.

mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::base::text::printable;
use crate::output::report::Value;
pub use table::Table;

/// Why an answer is what it is, worked for the caller's own input. `Display` gives it as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    blocks: Vec<Block>,
    conclusion: String,
}

/// One piece of an [`Explanation`]. All its strings are plain text, never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// The title of the blocks that follow.
    Heading(String),
    /// Prose.
    Paragraph(String),
    /// Lines of working, aligned for a fixed-width font.
    Working(Vec<String>),
    /// A table.
    Table(Table),
}

impl Explanation {
    /// The reasoning, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The answer that the reasoning arrives at, in words.
    pub fn conclusion(&self) -> &str {
        &self.conclusion
    }

    pub(crate) fn to_value(&self) -> Value {
        let block = |block: &Block| {
            let (kind, mut fields): (&str, Vec<(_, Value)>) = match block.clone() {
                Block::Heading(text) => ("heading", vec![("text", text.into())]),
                Block::Paragraph(text) => ("paragraph", vec![("text", text.into())]),
                Block::Working(lines) => ("working", vec![("lines", lines.into())]),
                Block::Table(table) => {
                    let (header, rows) = (table.header().to_vec(), table.rows().to_vec());
                    ("table", vec![("header", header.into()), ("rows", rows.into())])
                }
            };
            fields.insert(0, ("kind", kind.into()));
            Value::Object(fields)
        };
        Value::Object(vec![
            ("blocks", self.blocks.iter().map(block).collect::<Vec<_>>().into()),
            ("conclusion", self.conclusion().into()),
        ])
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for block in &self.blocks {
            match block {
                Block::Heading(text) => writeln!(f, "== {} ==", printable(text))?,
                Block::Paragraph(text) => write_wrapped(f, text)?,
                Block::Working(lines) => {
                    lines.iter().try_for_each(|line| writeln!(f, "  {}", printable(line)))?;
                }
                Block::Table(table) => write!(f, "{table}")?,
            }
            writeln!(f)?;
        }
        write_wrapped(f, &self.conclusion)
    }
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    const COLUMNS: usize = 80;
    let mut used = 0;
    for word in printable(text).split(' ') {
        let width = unicode_width::UnicodeWidthStr::width(word);
        let (gap, before) = match used {
            0 => ("", 0),
            _ if used + 1 + width > COLUMNS => ("\n", 0),
            _ => (" ", used + 1),
        };
        write!(f, "{gap}{word}")?;
        used = before + width;
    }
    writeln!(f)
}

/// An explanation being written.
#[derive(Default)]
pub(crate) struct Draft(Vec<Block>);

impl Draft {
    pub(crate) fn heading(&mut self, text: impl Into<String>) {
        self.0.push(Block::Heading(text.into()));
    }

    pub(crate) fn paragraph(&mut self, text: impl Into<String>) {
        self.0.push(Block::Paragraph(text.into()));
    }

    pub(crate) fn working(&mut self, lines: impl IntoIterator<Item = String>) {
        self.0.push(Block::Working(lines.into_iter().collect()));
    }

    pub(crate) fn table(&mut self, table: Table) {
        self.0.push(Block::Table(table));
    }

    pub(crate) fn conclude(self, conclusion: impl Into<String>) -> Explanation {
        Explanation { blocks: self.0, conclusion: conclusion.into() }
    }
}
