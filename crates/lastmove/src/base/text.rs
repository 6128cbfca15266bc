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

/// Gives an enum of choices `ALL`, `name`, `Display` and `FromStr`, under the names that the
/// command line, JSON, Python and the page all use.
macro_rules! named_choices {
    ($choice:ident, $argument:tt: $($variant:ident = $name:literal $(| $alias:literal)?),+ $(,)?) => {
        impl $choice {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            #[allow(dead_code, reason = "not every choice is an option")]
            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// The name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::Error;

            #[allow(unused_parens, reason = "an argument of several tokens comes in parentheses")]
            fn from_str(name: &str) -> $crate::Result<Self> {
                $($(if name == $alias {
                    return Ok(Self::$variant);
                })?)+
                Self::ALL.iter().copied().find(|choice| choice.name() == name).ok_or_else(|| {
                    let (name, all) = ($crate::base::text::quoted(name), $crate::base::text::joined(Self::ALL, ", "));
                    $crate::Error::invalid($argument, format!("{name} is not one of {all}"))
                })
            }
        }
    };
}
pub(crate) use named_choices;
