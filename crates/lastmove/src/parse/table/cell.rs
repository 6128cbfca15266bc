//! What a cell looks like.

use unicode_width::UnicodeWidthChar;

use crate::parse::characters::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::parse) enum Kind {
    Empty,
    /// What a program writes where it has no value, such as `#REF!` or `NaN`.
    Failed,
    /// Digits with no letters, whole or not.
    Number,
    /// A date, a time or a telephone number.
    Date,
    /// An address or an identifier, such as `S1007`.
    Code,
    Words,
}

/// What a workbook's reader puts for a formula that sums or averages the cells above it.
pub const TOTAL_CELL: &str = "#N/A (a total of the column)";

/// In their own case only, since Nan and Na are names.
const NO_VALUE: &[&str] = &[
    "NaN",
    "nan",
    "NaT",
    "NA",
    "<NA>",
    "N/A",
    "n/a",
    "NULL",
    "null",
    "None",
    "undefined",
    "inf",
    "-inf",
    "Inf",
    "-Inf",
    "Infinity",
    "-Infinity",
    "-",
    "--",
    "–",
    "—",
    "?",
];

impl Kind {
    pub(in crate::parse) fn of(cell: &str) -> Self {
        let has_digit = cell.contains(is_digit);
        if cell.is_empty() {
            Self::Empty
        } else if is_error(cell) || NO_VALUE.contains(&cell) {
            Self::Failed
        } else if has_digit && cell.parse::<f64>().is_ok() {
            Self::Number
        } else if has_digit && !cell.contains(|c: char| c.is_alphabetic() || c == '=') {
            let inside = cell.trim_matches(|c| !is_digit(c));
            if inside.contains(['-', '/', ':']) { Self::Date } else { Self::Number }
        } else if (has_digit || cell.contains('@')) && !cell.contains(char::is_whitespace) {
            Self::Code
        } else {
            Self::Words
        }
    }

    pub(super) fn is_figure(self) -> bool {
        matches!(self, Self::Number | Self::Date)
    }

    pub(in crate::parse) fn is_text(self) -> bool {
        matches!(self, Self::Words | Self::Code)
    }

    /// The commonest kind of the cells that hold a value. Of equals the later wins, since odd
    /// rows are mostly at the top.
    pub(super) fn usual<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let kinds = cells.map(Self::of).filter(|kind| !matches!(kind, Self::Empty | Self::Failed));
        let kinds: Vec<_> = kinds.collect();
        let count = |kind: &Self| kinds.iter().filter(|other| *other == kind).count();
        kinds.iter().copied().max_by_key(count).unwrap_or(Self::Empty)
    }
}

/// Whether it is a spreadsheet's error in any language: `#N/A`, `#BEZUG!`, `#名称?` or `####`.
fn is_error(cell: &str) -> bool {
    let is_capital = |c: char| c.is_alphabetic() && !c.is_lowercase() || "/¡¿".contains(c);
    cell.strip_prefix('#').is_some_and(|rest| {
        !rest.is_empty() && (rest.chars().take(2).all(is_capital) || rest.chars().all(|c| c == '#'))
    }) || cell.starts_with("Err:")
}

pub(super) fn is_digit(c: char) -> bool {
    fold(c).is_ascii_digit()
}

/// Whether it is written in a script that puts no spaces inside a name.
pub(super) fn is_ideographic(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() && c.width() == Some(2))
}

/// The first number in a cell, roughly. It serves to recognise totals, and is never an answer.
pub(super) fn amount(cell: &str) -> Option<f64> {
    let folded: String = cell.chars().map(fold).collect();
    let from = folded.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '-');
    let written = from.split(|c: char| !c.is_ascii_digit() && !"-.,".contains(c)).next()?;
    written.trim_end_matches(['.', ',']).replace(',', ".").parse().ok()
}

/// Whether the cells number the rows, from 0 or from 1.
pub(in crate::parse) fn counts_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_number = |cell, number: u32| {
        Kind::of(cell) == Kind::Number && amount(cell) == Some(f64::from(number))
    };
    (0..2).any(|first| cells.clone().zip(first..).all(|(cell, number)| is_number(cell, number)))
}
