//! `--template`: a question with blanks.
//!
//! It is read once, into a command and its fields, with holes where the blanks are. A case then
//! only fills the holes. Its words are read afresh only where they could change what the other
//! words mean: a blank may hold the command, a flag, or several operands.

use lastmove::question::{Field, Kind, Opt};
use lastmove::{COMMANDS, Int};

use super::line::{LineParser, split_words};
use super::text::{Blank, Offer, Piece, Text};
use super::values::{Values, Word};
use crate::ask::Ask;
use crate::failure::Result;

/// Starts the stand-in for a word with blanks. It is a Unicode noncharacter, so no text has it.
const HOLE: char = '\u{fdef}';

/// It is split into words before it is filled, so quotes and spaces in a value have no effect.
pub struct Template {
    words: Vec<Text>,
    compiled: Option<(Ask, Vec<Hole>)>,
}

/// An option whose value has blanks.
pub struct Hole {
    pub option: Opt,
    pub words: Vec<Text>,
}

/// One thread's means to fill a template.
pub struct Filler {
    parser: LineParser,
    /// The template's question with the last case in its holes.
    filled: Option<Ask>,
    /// The last question that had to be read afresh.
    read: Option<Ask>,
}

impl Template {
    pub fn new(text: &str, offer: &Offer, parser: &mut LineParser) -> Result<Self> {
        let words = split_words(text).map_err(|failure| failure.within("--template"))?;
        let parse = |word: &String| Text::parse(word, |inside| offer.blank("--template", inside));
        let words: Vec<_> = words.iter().map(parse).collect::<Result<_>>()?;
        Ok(Self { compiled: compile(&words, parser), words })
    }

    /// The template of lines that are whole questions.
    pub fn whole_line() -> Self {
        let all = Piece::Blank(Blank::Fields { first: 1, last: None });
        Self { words: vec![Text(vec![all])], compiled: None }
    }

    pub fn blanks(&self) -> impl Iterator<Item = Blank> {
        self.words.iter().flat_map(Text::blanks).copied()
    }

    /// The question without the options that have blanks, and those options.
    pub fn compiled(&self) -> Option<(&Ask, &[Hole])> {
        self.compiled.as_ref().map(|(question, holes)| (question, holes.as_slice()))
    }

    pub fn filler(&self, parser: LineParser) -> Filler {
        Filler { parser, filled: self.compiled().map(|compiled| compiled.0.clone()), read: None }
    }

    pub fn question<'f>(&self, values: Values, filler: &'f mut Filler) -> Result<&'f Ask> {
        if let (Some((_, holes)), Some(question)) = (&self.compiled, &mut filler.filled) {
            let mut fill =
                |hole: &Hole| hole.field(values).map(|it| question.fields.set(hole.option, it));
            if holes.iter().all(|hole| fill(hole).is_some()) {
                return Ok(question);
            }
        }
        Ok(filler.read.insert(filler.parser.parse(&self.words(values)?)?))
    }

    /// The question as a command line would have it.
    pub fn words(&self, values: Values) -> Result<Vec<String>> {
        let takes_a_list = |flag: &str| {
            let mut options = COMMANDS.iter().filter_map(|command| command.option(flag));
            options.any(|option| is_list(option.kind))
        };
        let mut words: Vec<String> = Vec::new();
        for word in &self.words {
            let flag = words.last().and_then(|word| word.strip_prefix("--"));
            expand(word, values, flag.is_some_and(takes_a_list), &mut words)?;
        }
        Ok(words)
    }
}

impl Text {
    /// The text, if it has no blank.
    pub fn as_literal(&self) -> Option<&str> {
        match self.0.as_slice() {
            [Piece::Literal(text)] => Some(text),
            _ => None,
        }
    }

    /// The blank that it consists of, if it has nothing else.
    pub fn as_blank(&self) -> Option<Blank> {
        match self.0.as_slice() {
            [Piece::Blank(blank)] => Some(*blank),
            _ => None,
        }
    }
}

fn is_list(kind: Kind) -> bool {
    matches!(kind, Kind::List(_) | Kind::Text("LIST"))
}

/// A blank that is a whole word gives a word for each of its values. Inside a longer word, or with
/// `as_list`, it gives them joined by commas.
fn expand(word: &Text, values: Values, as_list: bool, words: &mut Vec<String>) -> Result<()> {
    match word.as_blank().filter(|_| !as_list) {
        Some(blank) => words.extend(blank.words(values)?.iter().map(|word| word.to_string())),
        None => words
            .push(word.fill(|blank, text| blank.words(values).map(|it| it.join_into(text, ",")))?),
    }
    Ok(())
}

/// Reads the words with a stand-in for each that has blanks, and sees where the stand-ins land.
fn compile(words: &[Text], parser: &mut LineParser) -> Option<(Ask, Vec<Hole>)> {
    let (mut line, mut hidden) = (Vec::new(), Vec::new());
    for word in words {
        let (mut flag, mut value) = (String::new(), word.clone());
        match value.0.first_mut() {
            _ if word.blanks().next().is_none() => {
                line.push(word.fill(|_, _| Ok(())).ok()?);
                continue;
            }
            Some(Piece::Literal(start)) if start.starts_with("--") => {
                flag = start.drain(..=start.find('=')?).collect();
            }
            _ => {}
        }
        value.0.retain(|piece| *piece != Piece::Literal(String::new()));
        line.push(format!("{flag}{HOLE}{}", hidden.len()));
        hidden.push(Some(value));
    }
    let mut question = parser.parse(&line).ok()?;
    let mut holes = Vec::new();
    for (option, field) in question.fields.iter() {
        let texts = match field {
            Field::Text(text) => std::slice::from_ref(text),
            Field::Texts(texts) => texts,
            _ => &[],
        };
        if texts.iter().any(|text| text.starts_with(HOLE)) {
            let word = |text: &String| match text.strip_prefix(HOLE) {
                Some(index) => hidden.get_mut(index.parse::<usize>().ok()?)?.take(),
                None => Some(Text(vec![Piece::Literal(text.clone())])),
            };
            holes.push(Hole { option, words: texts.iter().map(word).collect::<Option<_>>()? });
        }
    }
    holes.iter().for_each(|hole| _ = question.fields.remove(hole.option));
    hidden.iter().all(Option::is_none).then_some((question, holes))
}

impl Hole {
    /// Its value in this case, or `None` if the case's words have to be read afresh.
    fn field(&self, values: Values) -> Option<Field> {
        let numbers = |word: &Text| word.as_blank()?.try_words(values)?.numbers();
        let kind = self.option.kind;
        match (kind, numbers(&self.words[0])) {
            (Kind::Number(_) | Kind::List(_), Some(&[number])) => {
                return Some(Field::Number(number.into()));
            }
            (Kind::List(_) | Kind::Values(_), _)
                if self.words.iter().all(|it| numbers(it).is_some()) =>
            {
                let all = self.words.iter().filter_map(numbers).flatten();
                return Some(Field::Numbers(all.map(|&number| Int::from(number)).collect()));
            }
            _ => {}
        }
        let is_flag = |word: Word| matches!(word, Word::Text(text) if text.starts_with('-'));
        let mut texts = Vec::new();
        for word in &self.words {
            if word
                .as_blank()
                .and_then(|it| it.try_words(values))
                .is_some_and(|it| it.iter().any(is_flag))
            {
                return None;
            }
            expand(word, values, is_list(kind), &mut texts).ok()?;
        }
        match kind {
            Kind::Values(_) => Some(Field::Texts(texts)),
            _ if texts.len() != self.words.len() => None,
            Kind::Texts(_) => Some(Field::Texts(texts)),
            _ => texts.pop().map(Field::Text),
        }
    }
}
