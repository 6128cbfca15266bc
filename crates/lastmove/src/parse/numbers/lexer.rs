//! Splits a stream of text into numerals and punctuation, holding only a small buffer.

use std::io::{ErrorKind, Read};

use dashu_int::IBig;

use crate::base::budget::{Budget, Meter};
use crate::base::limits::input::DIGITS;
use crate::base::text::{brief, quoted};
use crate::parse::characters::{FIXED_SPACES, fold, is_invisible};
use crate::parse::options::ENCODING;
use crate::{Error, Int, Result};

const WORK_PER_BYTE: u64 = 4;

/// A line and a column, from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Place {
    #[cold]
    pub(crate) fn fault(self, message: impl Into<String>) -> Error {
        Error::input(self.line, self.column, message)
    }

    #[cold]
    pub(super) fn too_long(self) -> Error {
        let problem = format!("line {}, column {}: the number is too long", self.line, self.column);
        Error::limit(DIGITS, problem, "")
    }

    /// The value that stands here, if it fits 64 bits.
    #[inline]
    pub(crate) fn small(self, value: Int) -> Result<i64> {
        value.to_i64().ok_or_else(|| {
            self.fault(format!("{} is outside the 64-bit range, −2^63 to 2^63 − 1", brief(value)))
        })
    }
}

/// A number, with what tells a group of thousands from a number of its own.
#[derive(Clone, Debug)]
pub(super) struct Numeral {
    pub(super) value: Int,
    pub(super) place: Place,
    pub(super) digits: usize,
    pub(super) leading_zero: bool,
    pub(super) signed: bool,
}

pub(super) enum Token {
    Numeral(Numeral),
    LineEnd,
    Space,
    FixedSpace,
    /// A tab, or one of `,;|[](){}"'`.
    Mark(char, Place),
    End,
}

pub(super) struct Lexer<R> {
    source: R,
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    place: Place,
    meter: Meter,
}

impl<R: Read> Lexer<R> {
    /// `place` is that of the source's first character, and `buffer_size` at least 4.
    pub(super) fn new(source: R, place: Place, buffer_size: usize, budget: &Budget) -> Self {
        let meter = budget.open_meter("reading the input");
        Self { source, buffer: vec![0; buffer_size], next: 0, end: 0, place, meter }
    }

    #[inline]
    pub(super) fn token(&mut self) -> Result<Token> {
        match self.short_numeral() {
            Some(numeral) => Ok(Token::Numeral(numeral)),
            None if self.next < self.end && self.buffer[self.next] == b' ' => {
                self.advance(1);
                Ok(Token::Space)
            }
            None => self.any_token(),
        }
    }

    /// The usual case: a few ASCII digits, with their separator in the buffer too.
    #[inline]
    fn short_numeral(&mut self) -> Option<Numeral> {
        let ahead = self.buffer[self.next..self.end].first_chunk::<20>()?;
        let sign = usize::from(ahead[0] == b'-');
        let (mut size, mut digits) = (0_i64, 0);
        while digits < 18 && ahead[sign + digits].is_ascii_digit() {
            size = size * 10 + i64::from(ahead[sign + digits] - b'0');
            digits += 1;
        }
        if digits == 0 || !matches!(ahead[sign + digits], b' ' | b'\n' | b'\r' | b',' | b'\t') {
            return None;
        }
        let (signed, leading_zero, place) = (sign == 1, ahead[sign] == b'0', self.place);
        self.next += sign + digits;
        self.place.column += (sign + digits) as u64;
        Some(Numeral {
            value: (if signed { -size } else { size }).into(),
            place,
            digits,
            leading_zero,
            signed,
        })
    }

    fn any_token(&mut self) -> Result<Token> {
        let place = self.place;
        let Some((c, bytes)) = self.peek()? else { return Ok(Token::End) };
        if !ends_word(c) {
            return self.word();
        }
        self.advance(bytes);
        Ok(match c {
            '\n' | '\r' | '\u{85}' | '\u{2028}' => {
                if c == '\r' && self.peek()? == Some(('\n', 1)) {
                    self.advance(1);
                }
                self.place = Place { line: place.line + 1, column: 1 };
                Token::LineEnd
            }
            _ if FIXED_SPACES.contains(&c) => Token::FixedSpace,
            _ if c.is_whitespace() && c != '\t' => Token::Space,
            _ => Token::Mark(c, place),
        })
    }

    fn word(&mut self) -> Result<Token> {
        let place = self.place;
        let mut word = String::new();
        while let Some((c, bytes)) = self
            .peek()?
            .filter(|&(c, _)| !ends_word(c) || c == '\'' && word.len() < 4 && self.digit_follows())
        {
            if word.len() as u64 > DIGITS.value() {
                return Err(place.too_long());
            }
            word.push(c);
            self.advance(bytes);
        }
        if word == "#" || word.starts_with("```") && place.column == 1 {
            while let Some((_, bytes)) = self.peek()?.filter(|(c, _)| !matches!(c, '\n' | '\r')) {
                self.advance(bytes);
            }
            return Ok(Token::Space);
        }
        numeral(&word, place).map(Token::Numeral)
    }

    fn digit_follows(&self) -> bool {
        self.buffer[self.next..self.end].get(1).is_some_and(u8::is_ascii_digit)
    }

    fn advance(&mut self, bytes: usize) {
        self.next += bytes;
        self.place.column += 1;
    }

    /// The next visible character, folded to ASCII, and its length in the source.
    fn peek(&mut self) -> Result<Option<(char, usize)>> {
        loop {
            if self.end - self.next < 4 {
                self.refill()?;
            }
            let ahead = &self.buffer[self.next..self.end.min(self.next + 4)];
            let c = match ahead.first() {
                None => return Ok(None),
                Some(&byte) if byte.is_ascii() => char::from(byte),
                Some(_) => (ahead.utf8_chunks().next())
                    .and_then(|chunk| chunk.valid().chars().next())
                    .unwrap_or(char::REPLACEMENT_CHARACTER),
            };
            if matches!(c, char::REPLACEMENT_CHARACTER | '\0') {
                let message = format!("this is not text; {ENCODING} names another encoding");
                return Err(self.place.fault(message));
            }
            if !is_invisible(c) {
                return Ok(Some((fold(c), c.len_utf8())));
            }
            self.next += c.len_utf8();
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end) = (0, self.end - self.next);
        while self.end < 4 {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => break,
                Ok(bytes) => self.end += bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.meter.tick(WORK_PER_BYTE * self.end as u64)
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || ",;|[](){}\"'".contains(c)
}

fn numeral(word: &str, place: Place) -> Result<Numeral> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let fault = |problem: &str| Err(place.fault(format!("{} {problem}", quoted(word))));
    if !is_digits(whole) || !is_digits(decimals) {
        return fault("is not a plain whole number such as 41 or -3");
    }
    if decimals.len() == 3 && whole.len() <= 3 {
        return fault("may be thousands or a fraction; write a whole number without a point");
    }
    // Spreadsheets write 4 as 4.0 or 4.00.
    if decimals.bytes().any(|byte| byte != b'0') {
        return fault("is not a whole number");
    }
    let size: IBig = whole.parse().expect("only digits are left");
    Ok(Numeral {
        value: Int(if word.starts_with('-') { -size } else { size }),
        place,
        digits: whole.len(),
        leading_zero: whole.starts_with('0'),
        signed: unsigned.len() < word.len(),
    })
}
