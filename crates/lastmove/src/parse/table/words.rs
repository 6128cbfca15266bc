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

/// A word's sense, and whether it is also a name.
type Word = (Sense, bool);

static WORDS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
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
    known: Vec<Word>,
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
        // "Họ và tên" and "合 计" are one word each.
        let joined = spaced.replace(' ', "");
        let is_whole =
            |word: &&Word| matches!(word.0, Name | Given | Family) || is_ideographic(&joined);
        match WORDS.get(joined.as_str()).filter(is_whole) {
            Some(&whole) => phrase.known.push(whole),
            None => spaced.split_whitespace().for_each(|word| phrase.add(word)),
        }
        phrase
    }

    fn add(&mut self, word: &str) {
        let known = WORDS.get(word);
        self.unknown += usize::from(known.is_none());
        self.known.extend(known.or_else(|| in_compound(word)));
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.known.iter().any(|word| word.0 == sense)
    }

    pub(super) fn is_all_known(&self) -> bool {
        self.unknown == 0 && self.known.iter().any(|word| word.0 != Filler)
    }

    /// Whether somebody could be called this, as with Mark, Sum or Nimi Patel.
    pub(super) fn could_be_a_name(&self) -> bool {
        let telling = |word: &Word| !word.1 && word.0 != Filler;
        !self.known.iter().any(telling)
    }

    /// Whether it is a word such as "absent", which stands in place of a score.
    pub(super) fn is_absence(&self) -> bool {
        self.has(Absent) && self.known.len() == 1 && self.unknown == 0
    }

    pub(super) fn is_total(&self) -> bool {
        self.has(Sum) || self.has(Mean) || self.has(Extreme)
    }

    /// Whether it is several known words, as "Number of pupils" is.
    pub(super) fn is_a_label(&self) -> bool {
        self.known.len() > 1 && self.is_all_known() && !self.could_be_a_name()
    }

    /// Whether it is a heading for people and cannot be a person: "Girls", but not "Player 1".
    pub(super) fn names_people(&self) -> bool {
        self.heading().is_some_and(Heading::is_for_people)
            && self.unknown == 0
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
            [false, ..] if self.has(Index) && !self.text.contains(is_digit) => Heading::Index,
            [false, ..] if self.has(Value) => Heading::Value,
            _ if has_any(&[Index, Field, Title, Default]) || self.is_total() => Heading::Other,
            [false, false, false] if self.unknown > 0 => return None,
            _ if self.unknown > 0 => Heading::SomeName,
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
        let has_count = text.contains(is_digit) && !text.ends_with(is_digit);
        let is_head_count =
            has_count && self.is_all_known() && (self.has(Person) || self.has(Name));
        is_comment(text)
            || text.starts_with("* ")
            || has_words
                && (text.ends_with([':', '：']) || text.contains(": ") || text.contains('：'))
            || has_words && text.contains(' ') && text.split(|c| !is_digit(c)).any(is_year)
            || self.has(Title) && (!self.could_be_a_name() || text.contains(is_digit))
            || is_head_count
    }
}

/// The known part of a compound such as Schülername, 学生名单 or 平均成绩.
fn in_compound(word: &str) -> Option<&'static Word> {
    // Thai, Chinese and Japanese put no spaces between words.
    let is_unspaced =
        word.starts_with(|c| matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}'));
    let is_long = word.chars().count() > 3;
    let cuts = || word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let starts = cuts().filter(|_| is_unspaced && is_long).map(|cut| cut.0);
    let ends = cuts().filter(|cut| is_unspaced || cut.0.len() > 2 && cut.1.starts_with("na"));
    let parts = ends.map(|cut| cut.1).chain(starts).filter(|part| part.len() > 3);
    // Of several, a name or a total says the most.
    let rank = |word: &&Word| !matches!(word.0, Name | Sum | Mean | Title);
    parts.filter_map(|part| WORDS.get(part)).filter(|word| !word.1).min_by_key(rank)
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}
