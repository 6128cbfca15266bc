//! The words of a case, which fill the blanks. Nearly all are numbers, and are kept as such.

use std::fmt::{self, Display, Write};
use std::ops::Range;

/// The words of any number of cases, one after another.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// 0 where the word is a text.
    numbers: Vec<i64>,
    /// Every word that is not how a 64-bit number is printed, with its place.
    texts: Vec<(usize, Box<str>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    Number(i64),
    Text(&'a str),
}

impl Words {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// About how much memory it holds. A text is taken to be short.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.numbers) + 2 * size_of_val(&*self.texts)
    }

    #[inline]
    pub fn push_number(&mut self, number: i64) {
        self.numbers.push(number);
    }

    /// Adds a word. A number may have full-width digits.
    pub fn push(&mut self, word: &str) {
        let narrow = |c: char| match c {
            '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
            '－' => '-',
            _ => c,
        };
        let narrowed: String = word.chars().take(21).map(narrow).collect();
        // `007` stays a text, since it may be an octal code or a name.
        match narrowed.parse::<i64>().ok().filter(|number| number.to_string() == narrowed) {
            Some(number) => self.numbers.push(number),
            None => {
                self.texts.push((self.len(), word.into()));
                self.numbers.push(0);
            }
        }
    }

    pub fn truncate(&mut self, len: usize) {
        self.numbers.truncate(len);
        while self.texts.pop_if(|(place, _)| *place >= len).is_some() {}
    }

    pub fn get(&self, place: usize) -> Word<'_> {
        match self.texts.binary_search_by_key(&place, |text| text.0) {
            Ok(index) => Word::Text(&self.texts[index].1),
            Err(_) => Word::Number(self.numbers[place]),
        }
    }

    #[inline]
    pub fn span(&self, places: Range<usize>) -> Span<'_> {
        Span { words: self, start: places.start, end: places.end }
    }

    pub fn all(&self) -> Span<'_> {
        self.span(0..self.len())
    }
}

impl<T: AsRef<str>> Extend<T> for Words {
    fn extend<I: IntoIterator<Item = T>>(&mut self, words: I) {
        words.into_iter().for_each(|word| self.push(word.as_ref()));
    }
}

impl<T: AsRef<str>> FromIterator<T> for Words {
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let mut words = Self::default();
        words.extend(texts);
        words
    }
}

impl Word<'_> {
    /// The word as a count of things. It may have leading zeros.
    pub fn count(self) -> Option<u64> {
        match self {
            Self::Number(number) => number.try_into().ok(),
            Self::Text(text) => text.parse().ok(),
        }
    }
}

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// Some words in a row: a line's fields, or one variable's.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    words: &'a Words,
    start: usize,
    end: usize,
}

impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn iter(self) -> impl Iterator<Item = Word<'a>> {
        (self.start..self.end).map(move |place| self.words.get(place))
    }

    /// The words at these places, counted from 0, if there are so many.
    #[inline]
    pub fn part(self, places: Range<usize>) -> Option<Self> {
        (places.end <= self.len())
            .then(|| self.words.span(self.start + places.start..self.start + places.end))
    }

    /// The words, if all are numbers.
    #[inline]
    pub fn numbers(self) -> Option<&'a [i64]> {
        let texts = &self.words.texts;
        let next_text = texts.get(texts.partition_point(|text| text.0 < self.start));
        next_text
            .is_none_or(|text| text.0 >= self.end)
            .then(|| &self.words.numbers[self.start..self.end])
    }

    /// The only word, as a count of things.
    #[inline]
    pub fn count(self) -> Option<u64> {
        (self.len() == 1).then(|| self.words.get(self.start).count()).flatten()
    }

    pub fn join_into(self, text: &mut String, separator: &str) {
        for (index, word) in self.iter().enumerate() {
            let _ = write!(text, "{}{word}", if index == 0 { "" } else { separator });
        }
    }

    pub fn joined(self, separator: &str) -> String {
        let mut text = String::new();
        self.join_into(&mut text, separator);
        text
    }
}

impl PartialEq for Span<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().eq(other.iter())
    }
}

/// One case: the words of each variable, or a line's fields as the only one.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub words: &'a Words,
    /// Where the first variable starts, and then where each one ends.
    pub bounds: &'a [usize],
}

impl<'a> Values<'a> {
    #[inline]
    pub fn variable(self, index: usize) -> Span<'a> {
        self.words.span(self.bounds[index]..self.bounds[index + 1])
    }

    pub fn variables(self) -> impl Iterator<Item = Span<'a>> {
        (0..self.bounds.len() - 1).map(move |index| self.variable(index))
    }
}
