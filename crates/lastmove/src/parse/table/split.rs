//! Text to a grid of cells, whatever separates them.

use super::delimited::{self, NONE, SEPARATORS};
use super::grid::{Grid, SAMPLE, TABLE};
use super::request::{Request, Wanted};
use super::words::Phrase;
use super::{json, spaces};
use crate::base::budget::Budget;
use crate::parse::characters::{is_invisible, without_label};
use crate::parse::options::ENCODING;
use crate::{Error, Result};

/// How documents start that hold markup around their text.
const MARKUP: &str = "{\\rtf %pdf \\begin \\documentclass begin:vcard <! <?xml <html <head <meta \
    <body <style <table <tr <div <ul <ol <li <h1 <h2 <pre <p>";

/// The cells of CSV with any separator, of JSON, or of columns that spaces align.
pub(in crate::parse) fn grid(text: &str, request: &Request, budget: &Budget) -> Result<Grid> {
    let copies = budget.scratch();
    let longest_line = text.split(['\n', '\r']).map(str::len).max().unwrap_or(0);
    // A line is split into strings before it is packed.
    copies.hold(TABLE, 2 * text.len() as u128 + 16 * longest_line as u128)?;
    let text = tidy(text);
    refuse_other_formats(&text)?;
    if let Some(grid) = json::grid(without_label(without_titles(&text)), budget)? {
        return Ok(grid);
    }
    let text = if text.trim().contains('\n') { &text } else { unwrapped(&text) };
    let first_line = text.lines().next().unwrap_or("");
    if let Some(separator) = declared_separator(first_line) {
        return delimited::grid(&text[first_line.len()..], separator, budget);
    }
    let head = &text[..text.floor_char_boundary(1 << 16)];
    if let Some(separator) = delimited::separator(head, request, &copies)? {
        return delimited::grid(text, separator, budget);
    }
    let spacing = spaces::Spacing::find(head);
    let sample = spacing.grid(head.lines().take(2 * SAMPLE), &copies)?;
    let is_quoted = head.lines().any(|line| line.starts_with('"'));
    let splits_names = request.wanted == Wanted::Names && spaces::splits_names(&sample);
    if sample.agreement() > 0 && !is_quoted && !splits_names {
        return spacing.grid(text.lines(), budget);
    }
    delimited::grid(text, NONE, budget)
}

/// The text below any comments and titles that hold no list.
fn without_titles(text: &str) -> &str {
    let is_title = |line: &&str| {
        let line = line.trim();
        !line.contains(['[', '{', '('])
            && (line.is_empty() || line.starts_with("//") || Phrase::of(line).is_title())
    };
    &text[text.split_inclusive('\n').take(SAMPLE).take_while(is_title).map(str::len).sum()..]
}

/// The list of a line such as `Names: Ada, Bo` or `[Ada, Bo]`.
fn unwrapped(line: &str) -> &str {
    let is_label =
        |label: &str| !label.contains(SEPARATORS) && Phrase::of(label).heading().is_some();
    let list = line.split_once([':', '：']).filter(|it| is_label(it.0)).map_or(line, |it| it.1);
    list.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(list)
}

/// The separator that a first line such as `sep=;` tells a spreadsheet.
pub(in crate::parse) fn declared_separator(line: &str) -> Option<char> {
    match *line.trim_matches(['"', '\r', '\n', '\u{feff}']).to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator] => Some(separator.into()),
        _ => None,
    }
}

/// The text with one kind of line end, also at its end, and without what pasting brings along.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len() + 1);
    let lines = text.split("\r\n").flat_map(|it| it.split(['\n', '\r', '\u{85}', '\u{2028}']));
    for line in lines {
        if !line.starts_with("```") && !line.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
            tidied.extend(line.split(is_invisible));
        }
        tidied.push('\n');
    }
    tidied
}

fn refuse_other_formats(text: &str) -> Result<()> {
    let fault = |at: usize, message: String| {
        Err(Error::input(text[..at].matches('\n').count() as u64 + 1, 1, message))
    };
    let start = text.len() - text.trim_start().len();
    let opening: String = text[start..].chars().take(20).collect::<String>().to_lowercase();
    if MARKUP.split(' ').any(|markup| opening.starts_with(markup))
        || ["</li>", "</td>"].iter().any(|tag| text.matches(tag).nth(1).is_some())
    {
        let message = "this is the source of a formatted document; save it as plain text or CSV";
        return fault(start, message.into());
    }
    text.find('\0').map_or(Ok(()), |at| {
        let wide = ENCODING.with("utf-16le");
        fault(at, format!("a zero byte is no text; if the file is UTF-16, {wide} reads it"))
    })
}
