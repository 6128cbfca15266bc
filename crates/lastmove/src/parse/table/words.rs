//! The words that head, title and total a list, in common languages.
//!
//! They are listed by sense in `words.txt`, where a star marks one that is also somebody's name.

use std::sync::LazyLock;

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cell::{is_digit, is_ideographic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Name,
    Given,
    Family,
    Person,
    Index,
    Value,
    /// Anything else that a column may hold.
    Field,
    Title,
    /// A header that a program made up.
    Default,
    Sum,
    Mean,
    Extreme,
    Absent,
    Filler,
}

use Sense::*;

/// Each word's sense, and whether it is also a name.
static WORDS: LazyLock<HashMap<&str, (Sense, bool)>> = LazyLock::new(|| {
    let senses = [
        Name, Given, Family, Person, Index, Value, Field, Title, Default, Sum, Mean, Extreme,
        Absent, Filler,
    ];
    let mut words = HashMap::new();
    for (label, list) in include_str!("words.txt").lines().filter_map(|it| it.split_once(": ")) {
        let sense = senses.into_iter().find(|sense| format!("{sense:?}") == label);
        let sense = sense.expect("each line starts with a sense");
        let entry = |word: &'static str| (word.trim_end_matches('*'), (sense, word.ends_with('*')));
        words.extend(list.split(' ').map(entry));
    }
    words
});

/// What a header says that its column holds. The better places for names come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Name,
    Given,
    Family,
    Person,
    /// "Name" with unknown words beside it.
    SomeName,
    Index,
    Value,
    Other,
}

impl Heading {
    pub(super) fn is_for_people(self) -> bool {
        self <= Self::SomeName
    }
}

/// The words of a cell.
pub(super) struct Phrase<'a> {
    text: &'a str,
    known: Vec<(Sense, bool)>,
    unknown: usize,
}

impl<'a> Phrase<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        // No header or label is longer.
        let start = &text[..text.floor_char_boundary(200)];
        let (mut spaced, mut last) = (String::new(), ' ');
        for c in start.nfc() {
            let is_letter = c.is_alphabetic() || is_combining_mark(c) || c == '°';
            if !is_letter || last.is_lowercase() && c.is_uppercase() {
                spaced.push(' ');
            }
            spaced.extend(c.to_lowercase().filter(|_| is_letter));
            last = c;
        }
        let mut phrase = Self { text, known: Vec::new(), unknown: 0 };
        match WORDS.get(spaced.replace(' ', "").as_str()).filter(|word| word.0.is_a_name()) {
            Some(&whole) => phrase.known.push(whole),
            None => spaced.split_whitespace().for_each(|word| phrase.add(word)),
        }
        phrase
    }

    fn add(&mut self, word: &str) {
        if let Some(&known) = WORDS.get(word) {
            return self.known.push(known);
        }
        // A compound takes its sense from its end: Schülername, 学生名单.
        let is_joined = is_ideographic(word);
        let mut endings = word.char_indices().skip(if is_joined { 1 } else { 3 });
        self.known.extend(endings.find_map(|(at, _)| {
            let ending = &word[at..];
            let may_end = if is_joined { ending.len() > 3 } else { ending.starts_with("na") };
            WORDS.get(ending).filter(|word| may_end && !word.1)
        }));
        self.unknown += 1;
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.known.iter().any(|word| word.0 == sense)
    }

    pub(super) fn is_all_known(&self) -> bool {
        self.unknown == 0 && self.known.iter().any(|word| word.0 != Filler)
    }

    /// Whether somebody could be called this, as with Mark, Sum or Nimi Patel.
    pub(super) fn could_be_a_name(&self) -> bool {
        let telling = |word: &(Sense, bool)| !word.1 && word.0 != Filler;
        !self.known.iter().any(telling) && (self.known.len() < 2 || self.unknown > 0)
    }

    /// Whether it stands where a mark would, for somebody who has none.
    pub(super) fn is_absence(&self) -> bool {
        self.has(Absent) && self.known.len() == 1 && self.unknown == 0
    }

    pub(super) fn is_total(&self) -> bool {
        self.has(Sum) || self.has(Mean) || self.has(Extreme)
    }

    /// Whether it heads people and is none itself, as Girls does and "Player 1" does not.
    pub(super) fn names_people(&self) -> bool {
        self.heading().is_some_and(Heading::is_for_people)
            && !self.could_be_a_name()
            && !self.text.contains(is_digit)
    }

    pub(super) fn heading(&self) -> Option<Heading> {
        if matches!(self.text, "#" | "№") {
            return Some(Heading::Index);
        }
        if self.unknown > 0 && self.could_be_a_name() || self.is_absence() {
            return None;
        }
        let has_any = |senses: &[Sense]| senses.iter().any(|&sense| self.has(sense));
        Some(match [Name, Given, Family].map(|sense| self.has(sense)) {
            [false, ..] if self.has(Index) => Heading::Index,
            [false, ..] if self.has(Value) => Heading::Value,
            _ if has_any(&[Index, Field, Title, Default]) || self.is_total() => Heading::Other,
            [true, ..] if self.unknown > 0 => Heading::SomeName,
            _ if self.unknown > 0 => return None,
            [_, true, true] | [true, false, false] => Heading::Name,
            [_, true, false] => Heading::Given,
            [_, false, true] => Heading::Family,
            _ if self.has(Person) => Heading::Person,
            _ => return None,
        })
    }

    /// Whether it reads as a line about the list: "Class 7b", "Teacher: Ms Lee", "3 students".
    pub(super) fn is_title(&self) -> bool {
        let text = self.text;
        let is_year =
            |word: &str| word.len() == 4 && ["19", "20"].iter().any(|it| word.starts_with(it));
        let has_words = self.unknown + self.known.len() > 0;
        let is_head_count = self.has(Person) && text.trim_start_matches('(').starts_with(is_digit);
        is_comment(text)
            || has_words
                && (text.ends_with([':', '：']) || text.contains(": ") || text.contains('：'))
            || has_words && text.contains(' ') && text.split(|c| !is_digit(c)).any(is_year)
            || self.has(Title) && (!self.could_be_a_name() || text.contains(is_digit))
            || is_head_count
    }
}

impl Sense {
    fn is_a_name(self) -> bool {
        matches!(self, Name | Given | Family)
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}
