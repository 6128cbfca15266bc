//! Other ways to type ASCII.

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
