//! Questions with blanks in them, and the variables that fill the blanks, for `batch` and `check`.

mod line;
mod variable;
mod words;

use lastmove::Error;

use crate::failure::Result;
pub use line::{LineParser, join_words, split_words};
pub use variable::Variable;
pub use words::Words;

/// What stands between braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blank {
    /// `{2}`, `{2..}` or `{2..4}`: fields of an input line, counted from 1.
    Fields { first: usize, last: Option<usize> },
    /// `{n}`, `{#}` or `{answer}`.
    Named(String),
}

#[derive(Clone, Debug)]
enum Piece {
    Literal(String),
    Blank(Blank),
}

/// Text with blanks. Braces around anything else, such as the set `{1,3,4}`, stay as they are.
#[derive(Clone, Debug)]
pub struct Text(Vec<Piece>);

/// The blanks that a template may have.
#[derive(Clone, Copy)]
pub struct Allowed<'a> {
    pub fields: bool,
    pub names: &'a [&'a str],
}

impl Text {
    /// Reads text in which `\n` and `\t` are a line end and a tab.
    pub fn with_escapes(flag: &str, text: &str, allowed: Allowed) -> Result<Self> {
        let parts = text.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\t", "\t"));
        Self::parse(flag, &parts.collect::<Vec<_>>().join(r"\"), allowed)
    }

    fn parse(flag: &str, mut text: &str, allowed: Allowed) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some(close) = text.find('}') {
            let inside = text[..close].rsplit_once('{');
            match inside
                .map(|(_, inside)| blank(flag, inside, allowed))
                .transpose()?
                .flatten()
                .zip(inside)
            {
                Some((blank, (before, _))) => {
                    pieces.extend([Piece::Literal(before.into()), Piece::Blank(blank)])
                }
                None => pieces.push(Piece::Literal(text[..=close].into())),
            }
            text = &text[close + 1..];
        }
        pieces.push(Piece::Literal(text.into()));
        pieces.retain(|piece| !matches!(piece, Piece::Literal(text) if text.is_empty()));
        Ok(Self(pieces))
    }

    pub fn blanks(&self) -> impl Iterator<Item = &Blank> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Blank(blank) => Some(blank),
            Piece::Literal(_) => None,
        })
    }

    /// The text with each blank's words in its place, with spaces between them.
    pub fn fill(&self, words_of: &impl Fn(&Blank) -> Result<Vec<String>>) -> Result<String> {
        self.fill_with(" ", words_of)
    }

    fn fill_with(
        &self,
        separator: &str,
        words_of: &impl Fn(&Blank) -> Result<Vec<String>>,
    ) -> Result<String> {
        let mut filled = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Literal(text) => filled += text,
                Piece::Blank(blank) => filled += &words_of(blank)?.join(separator),
            }
        }
        Ok(filled)
    }
}

fn blank(flag: &str, inside: &str, allowed: Allowed) -> Result<Option<Blank>> {
    if allowed.names.contains(&inside) {
        return Ok(Some(Blank::Named(inside.into())));
    }
    let refuse = |why: &str| {
        Err(Error::invalid(
            flag,
            format!("{{{inside}}} {why}; for a set in a rule, write {{ {inside} }}"),
        )
        .into())
    };
    if variable::is_name(inside) {
        return refuse("is no variable of --for");
    }
    let (first, last) = inside.split_once("..").unwrap_or((inside, inside));
    let field = |text: &str| {
        text.parse::<usize>().ok().filter(|_| allowed.fields && !text.starts_with('+'))
    };
    match (field(first), field(last)) {
        (Some(0), _) => refuse("is no field, since they count from 1"),
        (Some(first), None) if last.is_empty() => Ok(Some(Blank::Fields { first, last: None })),
        (Some(first), Some(last)) if first <= last => {
            Ok(Some(Blank::Fields { first, last: Some(last) }))
        }
        _ => Ok(None),
    }
}

/// A question with blanks. It is split into words before it is filled, so a value is never
/// read as quotes or as more words than it was.
#[derive(Clone, Debug)]
pub struct Template(Vec<Text>);

impl Template {
    pub fn parse(text: &str, allowed: Allowed) -> Result<Self> {
        let words = split_words(text).map_err(|failure| failure.within("--template"))?;
        words
            .iter()
            .map(|word| Text::parse("--template", word, allowed))
            .collect::<Result<_>>()
            .map(Self)
    }

    pub fn blanks(&self) -> impl Iterator<Item = &Blank> {
        self.0.iter().flat_map(Text::blanks)
    }

    /// The question's words. A blank of several values gives a word for each if it stands alone,
    /// and a LIST inside a word or after a flag that takes one.
    pub fn fill(&self, words_of: &impl Fn(&Blank) -> Result<Vec<String>>) -> Result<Vec<String>> {
        const TAKE_A_LIST: [&str; 5] = ["--own", "--steps", "--nth", "--when", "--step-removing"];
        let mut words: Vec<String> = Vec::with_capacity(self.0.len());
        for word in &self.0 {
            let is_list = words.last().is_some_and(|flag| TAKE_A_LIST.contains(&flag.as_str()));
            match word.0.as_slice() {
                [Piece::Blank(blank)] if !is_list => words.extend(words_of(blank)?),
                _ => words.push(word.fill_with(",", words_of)?),
            }
        }
        Ok(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(template: &str) -> Result<Vec<String>> {
        let template = Template::parse(template, Allowed { fields: true, names: &["n"] })?;
        template.fill(&|blank| match blank {
            Blank::Named(_) => Ok(vec!["it's".into()]),
            Blank::Fields { first, last } => {
                Ok((*first..=last.unwrap_or(3)).map(|field| format!("f{field}")).collect())
            }
        })
    }

    #[test]
    fn values_never_change_how_words_are_split() {
        assert_eq!(filled("a {n} {2..} '{1..2} x'").unwrap(), ["a", "it's", "f2", "f3", "f1,f2 x"]);
    }

    #[test]
    fn a_flag_that_takes_a_list_gets_one_word() {
        let words = filled("--own {2..} --nth={2..} --totals {2..}").unwrap();
        assert_eq!(words, ["--own", "f2,f3", "--nth=f2,f3", "--totals", "f2", "f3"]);
    }

    #[test]
    fn sets_keep_their_braces() {
        assert_eq!(
            filled("{1,3} '{ 1 }' S={{1},{2}} }{").unwrap(),
            ["{1,3}", "{ 1 }", "S={f1,f2}", "}{"]
        );
    }

    #[test]
    fn an_unknown_blank_is_refused() {
        assert!(filled("{m}").is_err() && filled("{0}").is_err());
    }
}
