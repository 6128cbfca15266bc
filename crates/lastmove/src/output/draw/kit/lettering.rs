//! Fitting text and numbers into a space. The reader's font is unknown, so widths are estimates
//! for the Helvetica family, on the wide side.

use std::fmt::Display;

use unicode_width::UnicodeWidthChar;

use crate::base::text::{grouped, printable};

fn advance(c: char) -> f64 {
    match c {
        ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | 'i' | 'j' | 'l' | 'I' => 0.29,
        'f' | 't' | 'r' | '(' | ')' | '[' | ']' | '-' | '/' => 0.37,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '→' => 0.97,
        '×' | '−' | '≈' => 0.6,
        _ if c.is_uppercase() => 0.75,
        _ if c.is_ascii() => 0.57,
        _ => [0.0, 0.66, 1.02][c.width().unwrap_or(0).min(2)],
    }
}

pub(super) fn width(text: &str, size: f64) -> f64 {
    size * text.chars().map(advance).sum::<f64>()
}

/// Printable, and cut with an ellipsis where it would pass `room`.
pub(crate) fn fitted(text: &str, size: f64, room: f64) -> String {
    // Marks of no width could otherwise go on for ever.
    const MOST_CHARACTERS: usize = 300;
    let text = printable(text);
    if text.chars().nth(MOST_CHARACTERS).is_none() && width(&text, size) <= room {
        return text.into_owned();
    }
    let mut used = advance('…');
    let fits = |&c: &char| {
        used += advance(c);
        used * size <= room
    };
    format!(
        "{}…",
        text.chars().take(MOST_CHARACTERS).take_while(fits).collect::<String>().trim_end()
    )
}

/// Broken at spaces into lines no wider than `room`.
pub(super) fn wrapped(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').map(|word| fitted(word, size, room)) {
        match lines.last_mut() {
            Some(line) if width(line, size) + width(&word, size) + 0.3 * size <= room => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word),
        }
    }
    lines
}

/// A whole number of at most `digits` digits in full, and a longer one as `1e30` or `≈1.23e30`.
pub(crate) fn short(number: impl Display, digits: usize) -> String {
    let text = number.to_string();
    let (sign, figures) = text.strip_prefix('-').map_or(("", &*text), |figures| ("−", figures));
    if figures.len() <= digits.max(4) {
        let figures = if figures.len() > 4 { grouped(figures) } else { figures.into() };
        return format!("{sign}{figures}");
    }
    let about = if figures[3..].bytes().all(|digit| digit == b'0') { "" } else { "≈" };
    let mantissa = format!("{}.{}", &figures[..1], &figures[1..3]);
    let mantissa = mantissa.trim_end_matches('0').trim_end_matches('.');
    format!("{about}{sign}{mantissa}e{}", figures.len() - 1)
}

/// As [`short`], with a plus before a positive number.
pub(crate) fn signed(number: i128, digits: usize) -> String {
    let text = short(number, digits);
    match text.strip_prefix('≈') {
        _ if number <= 0 => text,
        Some(rest) => format!("≈+{rest}"),
        None => format!("+{text}"),
    }
}

/// As XML character data. What XML cannot hold, even as a reference, is spelt out.
pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    escaped
}
