//! `--say` and `--print`: an answer in a judge's own words.

use std::borrow::Cow;
use std::fmt::Write;

use lastmove::report::printable;

use super::answer::AnswerFields;
use super::text::{Blank, Offer, Text, unescape};
use super::values::{Values, Word};
use super::variable::is_name;
use crate::failure::{Failure, Result};

/// What a blank of `--print` stands for.
#[derive(Clone, Debug)]
pub enum Part {
    Case(Blank),
    /// `{#}`: the case's number, from 1.
    Number,
    Answer,
    /// A JSON field of the answer.
    Field(String),
}

#[derive(Clone, Debug, Default)]
pub struct Wording {
    /// Our word, and the judge's.
    pub says: Vec<(String, String)>,
    pub print: Option<Text<Part>>,
}

impl Wording {
    pub fn new(says: &[String], print: Option<&str>, offer: &Offer) -> Result<Self> {
        let pair = |pair: &String| match pair.split_once('=').map(|it| (it.0.trim(), it.1)) {
            Some((ours, theirs)) if !ours.is_empty() && !ours.contains(char::is_whitespace) => {
                Ok((ours.into(), theirs.into()))
            }
            _ => Err(Failure::invalid(
                "--say",
                "give a word of the answer and its replacement, such as true=Alice",
            )),
        };
        let part = |inside: &str| match inside {
            "#" => Ok(Some(Part::Number)),
            "answer" => Ok(Some(Part::Answer)),
            _ if is_name(inside) && !offer.names().iter().any(|name| name == inside) => {
                Ok(Some(Part::Field(inside.into())))
            }
            _ => Ok(offer.blank("--print", inside)?.map(Part::Case)),
        };
        Ok(Self {
            says: says.iter().map(pair).collect::<Result<_>>()?,
            print: print.map(|text| Text::parse(&unescape(text), part)).transpose()?,
        })
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.print.iter().flat_map(Text::blanks)
    }

    pub fn blanks(&self) -> impl Iterator<Item = Blank> {
        self.parts()
            .filter_map(|part| if let Part::Case(blank) = part { Some(*blank) } else { None })
    }

    /// The JSON fields that it names.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.parts()
            .filter_map(|part| if let Part::Field(name) = part { Some(&**name) } else { None })
    }

    /// Whether a line needs the plain answer.
    pub fn has_answer(&self) -> bool {
        self.fields().next().is_none() || self.parts().any(|part| matches!(part, Part::Answer))
    }

    /// The judge's word for one of ours.
    #[inline]
    pub fn word<'a>(&'a self, word: &'a str) -> &'a str {
        self.says.iter().find(|(ours, _)| ours == word).map_or(word, |(_, theirs)| theirs)
    }

    /// An answer in the judge's words.
    pub fn translate<'a>(&self, answer: &'a str) -> Cow<'a, str> {
        if self.says.is_empty() {
            return answer.into();
        }
        let piece = |piece| {
            let word = str::trim_end(piece);
            [self.word(word), &piece[word.len()..]]
        };
        answer.split_inclusive(char::is_whitespace).flat_map(piece).collect::<String>().into()
    }

    /// Appends the line for case `number`. The answer is translated already.
    pub fn line(
        &self,
        line: &mut String,
        (number, values): (u64, Values),
        answer: &str,
        fields: &AnswerFields,
    ) -> Result<()> {
        let Some(print) = &self.print else {
            line.push_str(answer);
            return Ok(());
        };
        print.fill_into(line, |part, line| {
            match part {
                Part::Number => _ = write!(line, "{number}"),
                Part::Answer => line.push_str(answer),
                Part::Field(name) => {
                    let words = fields.named(name)?.unwrap_or("none");
                    line.push_str(&self.translate(&printable(words)));
                }
                Part::Case(blank) => {
                    for (index, word) in blank.words(values)?.iter().enumerate() {
                        line.push_str(if index == 0 { "" } else { " " });
                        match word {
                            Word::Text(text) => line.push_str(&printable(text)),
                            number => _ = write!(line, "{number}"),
                        }
                    }
                }
            }
            Ok(())
        })
    }
}
