//! Small pieces of wording that messages, reports and explanations share.

use std::borrow::Cow;
use std::fmt::Display;

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if (digits.len() - index).is_multiple_of(3) && !matches!(grouped.as_str(), "" | "-") {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// A whole number, with the middle left out if it is too long to read.
pub(crate) fn brief(number: impl Display) -> String {
    let text = number.to_string();
    if text.len() <= 40 {
        return text;
    }
    let digits = grouped(text.trim_start_matches('-').len());
    format!("{}…{} ({digits} digits)", &text[..10], &text[text.len() - 10..])
}

/// "1 heap", "2 heaps".
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = brief(count);
    format!("{count} {}", if count == "1" { one } else { many })
}

/// The items with `separator` between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Users' text with everything that would steer a terminal written as an escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    // The first two ranges reorder the text around them, and the last marks options in messages.
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fdd0}'..='\u{fdd3}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// Users' text in quotes for a message: printable, and cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// The name that `word` is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let distances =
        names.into_iter().map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name));
    distances
        .filter(|&(distance, name)| distance <= (name.len() + 1) / 3)
        .min()
        .map(|(_, name)| name)
}
