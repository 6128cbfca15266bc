//! Cuts a rule into numbers, names and symbols.

use std::ops::Range;

use crate::base::text::{printable, quoted};
use crate::{Error, Result};

/// Bytes of the rule's text.
pub(crate) type Span = Range<usize>;

pub(crate) const KEYWORDS: [&str; 7] = ["for", "in", "if", "else", "and", "or", "not"];

/// Longer symbols stand before those that they start with.
const SYMBOLS: [&str; 30] = [
    "->", ":", "..", "<=", ">=", "==", "!=", "<<", ">>", "&&", "||", "<", ">", "+", "-", "*", "/",
    "%", "^", "&", "|", "(", ")", "[", "]", "{", "}", ",", ";", "=",
];

/// Python's spellings, and those of a typeset problem statement.
const SYNONYMS: [(&str, &str); 8] = [
    ("→", "->"),
    ("**", "^"),
    ("//", "/"),
    ("−", "-"),
    ("×", "*"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Number(i128),
    Name(&'a str),
    /// Punctuation, an operator or a keyword.
    Symbol(&'static str),
    End,
}

/// The tokens of `text`, the last of which is [`Token::End`]. With `by_lines`, a line end between
/// two clauses is a `;`, and `#` starts a comment.
pub(crate) fn tokens(text: &str, by_lines: bool) -> Result<Vec<(Token<'_>, Span)>> {
    let mut tokens: Vec<(Token<'_>, Span)> = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    let mut open_brackets = 0;
    while !rest.is_empty() {
        if by_lines && rest.starts_with('#') {
            rest = rest[rest.find('\n').unwrap_or(rest.len())..].trim_start_matches(is_space);
            continue;
        }
        let start = text.len() - rest.len();
        let (token, len) = next(rest).map_err(|(len, message, help)| {
            // What follows is unread, and may hold anything.
            let shown = format!("{}{}", &text[..start], printable(rest));
            Error::rule(message, shown, start..start + printable(&rest[..len]).len(), help)
        })?;
        if let Some((last, Range { end, .. })) = tokens.last().cloned()
            && by_lines
            && open_brackets == 0
            && text[end..start].contains(['\n', '\r'])
            && are_apart(last, token)
        {
            tokens.push((Token::Symbol(";"), end..end));
        }
        open_brackets += i32::from(matches!(token, Token::Symbol("(" | "[" | "{")));
        open_brackets -= i32::from(matches!(token, Token::Symbol(")" | "]" | "}")));
        tokens.push((token, start..start + len));
        rest = rest[len..].trim_start_matches(is_space);
    }
    let end = tokens.last().map_or(0, |(_, span)| span.end);
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

/// Whether a clause can end with `last`, and another start with `next`.
fn are_apart(last: Token<'_>, next: Token<'_>) -> bool {
    let ends = matches!(last, Token::Number(_) | Token::Name(_) | Token::Symbol(")" | "]" | "}"));
    let starts = matches!(next, Token::Number(_) | Token::Name(_) | Token::Symbol("(" | "["));
    ends && starts && next != Token::Name("gain")
}

pub(crate) fn is_name(word: &str) -> bool {
    matches!(next(word), Ok((Token::Name(name), _)) if name == word)
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r' | '\u{a0}' | '\u{feff}')
}

/// The length at fault, the message and the help.
type Mistake = (usize, String, Option<String>);

fn next(text: &str) -> std::result::Result<(Token<'_>, usize), Mistake> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return number(text);
    }
    let word = &text[..run(text, 0, |byte| byte.is_ascii_alphanumeric() || byte == b'_')];
    if !word.is_empty() {
        let keyword = KEYWORDS.into_iter().find(|&keyword| keyword == word);
        return Ok((keyword.map_or(Token::Name(word), Token::Symbol), word.len()));
    }
    let mut spellings = SYNONYMS.into_iter().chain(SYMBOLS.map(|symbol| (symbol, symbol)));
    if let Some((written, symbol)) = spellings.find(|(written, _)| text.starts_with(written)) {
        return Ok((Token::Symbol(symbol), written.len()));
    }
    let len = text.ceil_char_boundary(1);
    let help = match &text[..len] {
        "!" => Some("write 'not' or '!='"),
        "." | "…" => Some("a range is written 1..5"),
        "'" | "\"" => Some("leave the quotes out"),
        _ => None,
    };
    Err((len, format!("{} has no meaning in a rule", quoted(&text[..len])), help.map(Into::into)))
}

/// Where the bytes that `belongs` accepts end, from `start` on.
fn run(text: &str, start: usize, belongs: impl Fn(u8) -> bool) -> usize {
    start + text.bytes().skip(start).take_while(|&byte| belongs(byte)).count()
}

fn number(text: &str) -> std::result::Result<(Token<'_>, usize), Mistake> {
    let digits_from = |start| run(text, start, |byte| byte.is_ascii_digit() || byte == b'_');
    let past = |end: usize, marks: &[&str]| {
        let digit_follows = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        let found = |mark: &&&str| text[end..].strip_prefix(**mark).is_some_and(digit_follows);
        marks.iter().find(found).map_or(end, |mark| digits_from(end + mark.len()))
    };
    let mantissa = past(digits_from(0), &["."]);
    let len = past(mantissa, &["e", "E", "e+", "E+"]);
    let written = quoted(&text[..len]);
    // Anything longer is out of range, and could be slow to work out.
    let value = (len <= 100 && len - mantissa <= 5)
        .then(|| crate::parse::number("", &text[..len]))
        .transpose()
        .map_err(|_| (len, format!("{written} is not a whole number"), None))?;
    match value.and_then(|value| value.to_i128()) {
        Some(value) => Ok((Token::Number(value), len)),
        None => {
            let help = "the numbers of a rule stay below 2^127";
            Err((len, format!("{written} is too large"), Some(help.into())))
        }
    }
}
