//! Text with blanks in braces, as `--template`, `--input` and `--print` have it.

use super::values::{Span, Values};
use super::variable::is_name;
use crate::failure::{Failure, Result};

/// A blank that a case's own words fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// `{2}`, `{2..}` or `{2..4}`: fields of an input line, counted from 1.
    Fields { first: usize, last: Option<usize> },
    /// `{n}`: the variable at this place.
    Variable(usize),
}

/// What a case offers to the blanks.
#[derive(Clone, Debug)]
pub enum Offer {
    /// The fields of a line.
    Fields,
    Variables(Vec<String>),
}

impl Offer {
    pub fn names(&self) -> &[String] {
        match self {
            Self::Fields => &[],
            Self::Variables(names) => names,
        }
    }

    /// The blank that `inside` stands for between braces, or `None` if the braces are just text.
    pub fn blank(&self, flag: &str, inside: &str) -> Result<Option<Blank>> {
        if let Some(place) = self.names().iter().position(|name| name == inside) {
            return Ok(Some(Blank::Variable(place)));
        }
        let refuse = |why: &str| {
            let message = format!("{{{inside}}} {why}; for a set in a rule, write {{ {inside} }}");
            Err(Failure::invalid(flag, message))
        };
        if is_name(inside) {
            return refuse("is not a variable of --for or --input");
        }
        let (first, last) = inside.split_once("..").unwrap_or((inside, inside));
        let field = |text: &str| {
            text.parse::<usize>()
                .ok()
                .filter(|_| matches!(self, Self::Fields) && !text.starts_with('+'))
        };
        match (field(first), field(last)) {
            (Some(0), _) => refuse("is not a field, since fields count from 1"),
            (Some(first), None) if last.is_empty() => Ok(Some(Blank::Fields { first, last: None })),
            (Some(first), Some(last)) if first <= last => {
                Ok(Some(Blank::Fields { first, last: Some(last) }))
            }
            _ => Ok(None),
        }
    }
}

impl Blank {
    /// Its words in this case, unless the line is too short.
    #[inline]
    pub fn try_words(self, values: Values<'_>) -> Option<Span<'_>> {
        match self {
            Self::Variable(place) => Some(values.variable(place)),
            Self::Fields { first, last } => {
                let line = values.variable(0);
                line.part(first - 1..last.unwrap_or(line.len().max(first)))
            }
        }
    }

    pub fn words(self, values: Values<'_>) -> Result<Span<'_>> {
        self.try_words(values).ok_or_else(|| {
            let (line, needed) = (values.variable(0), self.fields_needed());
            let hint = line.count().map_or("", |_| "; if it is a count, --counted yes skips it");
            let message =
                format!("field {needed} is needed, but the line has only {}{hint}", line.len());
            Failure::bad_input(message)
        })
    }

    /// How many fields a line must have for it.
    pub fn fields_needed(self) -> usize {
        match self {
            Self::Fields { first, last } => last.unwrap_or(first),
            Self::Variable(_) => 0,
        }
    }

    /// Whether it takes all the fields that a line has left.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Fields { last: None, .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<B> {
    Literal(String),
    Blank(B),
}

/// Text with blanks. Braces around anything else, such as the set `{1,3,4}`, stay as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text<B = Blank>(pub Vec<Piece<B>>);

impl<B> Text<B> {
    /// `blank` says what the inside of a pair of braces stands for, if anything.
    pub fn parse(mut text: &str, mut blank: impl FnMut(&str) -> Result<Option<B>>) -> Result<Self> {
        let (mut pieces, mut literal) = (Vec::new(), String::new());
        while let Some(close) = text.find('}') {
            let (before, inside) = text[..close].rsplit_once('{').unwrap_or_default();
            match blank(inside)? {
                Some(blank) => {
                    let literal = std::mem::take(&mut literal) + before;
                    pieces.extend([Piece::Literal(literal), Piece::Blank(blank)]);
                }
                None => literal += &text[..=close],
            }
            text = &text[close + 1..];
        }
        pieces.push(Piece::Literal(literal + text));
        pieces.retain(|piece| !matches!(piece, Piece::Literal(text) if text.is_empty()));
        Ok(Self(pieces))
    }

    pub fn blanks(&self) -> impl Iterator<Item = &B> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Blank(blank) => Some(blank),
            Piece::Literal(_) => None,
        })
    }

    /// Appends the text, with whatever `fill` appends in place of each blank.
    pub fn fill_into(
        &self,
        filled: &mut String,
        mut fill: impl FnMut(&B, &mut String) -> Result<()>,
    ) -> Result<()> {
        for piece in &self.0 {
            match piece {
                Piece::Literal(text) => filled.push_str(text),
                Piece::Blank(blank) => fill(blank, filled)?,
            }
        }
        Ok(())
    }

    pub fn fill(&self, fill: impl FnMut(&B, &mut String) -> Result<()>) -> Result<String> {
        let mut filled = String::new();
        self.fill_into(&mut filled, fill).map(|()| filled)
    }
}

/// Makes `\n` a line end and `\t` a tab.
pub fn unescape(text: &str) -> String {
    let parts = text.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\t", "\t"));
    parts.collect::<Vec<_>>().join(r"\")
}
