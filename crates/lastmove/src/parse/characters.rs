//! Other ways to type the same thing.

use unicode_normalization::UnicodeNormalization;

/// The spaces that typesetters put between thousands.
pub(super) const FIXED_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];

/// The ASCII character that `c` stands for in a number, or else `c`.
pub(super) fn fold(c: char) -> char {
    let shifted = |first: char, to: u8| char::from(to + (u32::from(c) - u32::from(first)) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '−' | '–' | '‐' | '‑' | '‒' | '﹣' => '-',
        '、' | '،' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// Marks with no width and no meaning, which come along with pasted or joined text.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}')
}

/// Whether two names differ at most in how their accents and spaces are encoded.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.trim().nfd().map(|c| if c.is_whitespace() { ' ' } else { c })
    }
    letters(one).eq(letters(other))
}

/// The list in brackets of `nums = [4, 10]` or `Input: nums = [4, 10];`, or else all of `text`.
pub(super) fn without_label(text: &str) -> &str {
    let Some((label, _)) = text.split_once(|c| "[({".contains(fold(c))) else { return text };
    let is_word = |word: &str| !word.starts_with(|c| fold(c).is_ascii_digit());
    let is_label = label.trim_end().ends_with(|c| "=:".contains(fold(c)))
        && !label.trim().contains('\n')
        && label.split(|c: char| !c.is_alphanumeric()).all(is_word);
    if is_label { &text[label.len()..] } else { text }
}
