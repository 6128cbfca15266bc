//! Cuts a stream into lines or words as it arrives, with a fast path for plain numbers.
//!
//! It takes linear time. Input that trickles in never takes the fast path, so `tests.rs` compares
//! the two by reading one text in pieces of many sizes.

use std::io::{ErrorKind, Read};

use lastmove::limits::FILE_SIZE;

use crate::failure::{Failure, Result};
use crate::template::Words;

/// What came of asking for a line or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next<T> {
    Found(T),
    /// It has not arrived in full, and the caller chose not to wait.
    Later,
    End,
}

#[derive(Clone, Copy)]
struct Place {
    at: usize,
    /// The line that `at` is in, from 1.
    line: u64,
    after_carriage_return: bool,
}

impl Place {
    /// Passes one byte that stands between words. A line may end with LF, CRLF or CR.
    #[inline]
    fn pass(&mut self, byte: u8) {
        self.line += u64::from((byte == b'\r') | (byte == b'\n') & !self.after_carriage_return);
        (self.at, self.after_carriage_return) = (self.at + 1, byte == b'\r');
    }

    #[inline]
    fn take(&mut self, len: usize) {
        (self.at, self.after_carriage_return) = (self.at + len, false);
    }
}

pub struct Scanner {
    source: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    filled: usize,
    has_ended: bool,
    place: Place,
    /// A place to come back to. Everything from there on stays in the buffer.
    mark: Option<Place>,
    /// The ASCII characters that end a word.
    separates: [bool; 256],
}

/// Whether it stands between words: any space, a byte-order mark, or an old end-of-file mark.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}

impl Scanner {
    /// Words end at white space, and at any of `marks`.
    pub fn new(source: Box<dyn Read + Send>, marks: &[u8]) -> Self {
        let separates = std::array::from_fn(|byte| {
            byte < 128 && (is_gap(char::from(byte as u8)) || marks.contains(&(byte as u8)))
        });
        let place = Place { at: 0, line: 1, after_carriage_return: false };
        Self {
            source,
            buffer: vec![0; 1 << 16],
            filled: 0,
            has_ended: false,
            place,
            mark: None,
            separates,
        }
    }

    pub fn line(&self) -> u64 {
        self.place.line
    }

    pub fn mark(&mut self) {
        self.mark = Some(self.place);
    }

    pub fn unmark(&mut self) {
        self.mark = None;
    }

    pub fn go_back(&mut self) {
        self.place = self.mark.take().unwrap_or(self.place);
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.place.at..self.filled]
    }

    /// Waits for more input, and keeps what is unread.
    fn wait(&mut self) -> Result<()> {
        let done = self.mark.as_mut().map_or(self.place.at, |mark| std::mem::take(&mut mark.at));
        if done > 0 {
            self.buffer.copy_within(done..self.filled, 0);
            (self.filled, self.place.at) = (self.filled - done, self.place.at - done);
        }
        if self.filled as u64 > FILE_SIZE.value() {
            return Err(Failure::past(FILE_SIZE, &format!("line {} is too long", self.line())));
        }
        if self.filled == self.buffer.len() {
            self.buffer.resize(self.filled + self.filled / 4, 0);
        }
        match self.source.read(&mut self.buffer[self.filled..]) {
            Ok(count) => (self.filled, self.has_ended) = (self.filled + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    #[inline]
    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) {
        while let Some(&byte) = self.unread().first().filter(|&&byte| is_skipped(byte)) {
            self.place.pass(byte);
        }
    }

    /// How many unread bytes come before the first that `ends` them, or before the input's end.
    fn length_until(
        &mut self,
        may_wait: bool,
        ends: impl Fn(&Self, &[u8]) -> bool,
    ) -> Result<Next<usize>> {
        let mut len = 0;
        loop {
            let unread = self.unread();
            match (len..unread.len()).find(|&at| ends(self, &unread[at..])) {
                Some(len) => return Ok(Next::Found(len)),
                None if self.has_ended && unread.is_empty() => return Ok(Next::End),
                None if self.has_ended => return Ok(Next::Found(unread.len())),
                None if !may_wait => return Ok(Next::Later),
                // A character may have arrived in part.
                None => len = unread.len().saturating_sub(2),
            }
            self.wait()?;
        }
    }

    /// Adds the next line and gives its number, if it is all here and holds only plain numbers.
    /// Otherwise the caller drops what was added, and asks for the line's text.
    #[inline]
    pub fn line_of_numbers(&mut self, words: &mut Words) -> Option<u64> {
        self.skip(|byte| matches!(byte, b'\n' | b'\r' | b' '));
        let (unread, mut len) = (self.unread(), 0);
        loop {
            let (number, digits) = plain_number(&unread[len..])?;
            words.push_number(number);
            len += digits;
            let gap = unread[len..].iter().position(|byte| !matches!(byte, b' ' | b'\t'))?;
            len += gap;
            match unread[len] {
                b'\n' | b'\r' => break,
                _ if gap == 0 => return None,
                _ => {}
            }
        }
        self.place.take(len);
        Some(self.line())
    }

    /// The next line's number and its bytes, without its end. It may be empty.
    pub fn line_of_text(&mut self, may_wait: bool) -> Result<Next<(u64, &[u8])>> {
        self.skip(|byte| matches!(byte, b'\n' | b'\r'));
        Ok(match self.length_until(may_wait, |_, rest| matches!(rest[0], b'\n' | b'\r'))? {
            Next::Found(0) => Next::Found((self.line(), &[])),
            Next::Found(len) => {
                self.place.take(len);
                Next::Found((self.line(), &self.buffer[self.place.at - len..self.place.at]))
            }
            Next::Later => Next::Later,
            Next::End => Next::End,
        })
    }

    /// Adds up to `most` words for as long as they are plain numbers that have arrived, and says
    /// how many.
    #[inline]
    pub fn numbers(&mut self, words: &mut Words, most: u64) -> u64 {
        let (bytes, mut place) = (&self.buffer[..self.filled], self.place);
        for read in 0..most {
            while let Some(&byte) =
                bytes.get(place.at).filter(|&&byte| self.separates[usize::from(byte)])
            {
                place.pass(byte);
            }
            match plain_number(&bytes[place.at..]) {
                Some((number, len)) if self.separates[usize::from(bytes[place.at + len])] => {
                    words.push_number(number);
                    place.take(len);
                    self.place = place;
                }
                _ => return read,
            }
        }
        most
    }

    /// The length of the separator that `bytes` start with, if they do.
    fn separator(&self, bytes: &[u8]) -> Option<usize> {
        let first = *bytes.first()?;
        if first.is_ascii() {
            return self.separates[usize::from(first)].then_some(1);
        }
        let character = bytes[..bytes.len().min(3)].utf8_chunks().next()?.valid().chars().next();
        character.filter(|&c| is_gap(c)).map(char::len_utf8)
    }

    /// Adds the next word, whatever it is and whatever line it is on.
    pub fn word(&mut self, words: &mut Words, may_wait: bool) -> Result<Next<()>> {
        if self.numbers(words, 1) == 1 {
            return Ok(Next::Found(()));
        }
        loop {
            while let Some(len) = self.separator(self.unread()) {
                (0..len).for_each(|_| self.place.pass(self.buffer[self.place.at]));
            }
            match self.length_until(may_wait, |scanner, rest| scanner.separator(rest).is_some())? {
                Next::Found(0) => {}
                Next::Found(len) => {
                    let message = || format!("line {}: it is not UTF-8 text", self.line());
                    let word = str::from_utf8(&self.unread()[..len]);
                    words.push(word.map_err(|_| Failure::bad_input(message()))?);
                    self.place.take(len);
                    return Ok(Next::Found(()));
                }
                Next::Later => return Ok(Next::Later),
                Next::End => return Ok(Next::End),
            }
        }
    }
}

/// The number that `bytes` start with and its length, if it is written as it would be printed and
/// some byte follows it. Eight digits are read at a time, so a number near the end is declined.
#[inline(always)]
fn plain_number(bytes: &[u8]) -> Option<(i64, usize)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    const POWERS: [u64; 9] =
        [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let sign = usize::from(*bytes.first()? == b'-');
    let (mut value, mut len) = (0_u64, sign);
    loop {
        let eight = u64::from_le_bytes(*bytes[len..].first_chunk()?) ^ (EACH * 0x30);
        // A byte's top bit gets set if it is above 9. Carries only spoil the bytes after it.
        let count =
            ((eight.wrapping_add(EACH * 0x76) | eight) & (EACH * 0x80)).trailing_zeros() / 8;
        let digits = eight.unbounded_shl(64 - 8 * count);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        let all = (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff;
        value = value.checked_mul(POWERS[count as usize])?.checked_add(all)?;
        len += count as usize;
        if count < 8 {
            break;
        }
    }
    let value = i64::try_from(value).ok()?;
    let is_plain = len > sign && (bytes[sign] != b'0' || len == 1);
    is_plain.then_some((if sign == 1 { -value } else { value }, len))
}
