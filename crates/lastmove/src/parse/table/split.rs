//! Text to a grid of cells, whatever separates them.

use super::cell::Kind;
use super::grid::{Grid, Row, SAMPLE, TABLE};
use super::request::{Request, Wanted};
use super::words::Phrase;
use super::{json, spaces};
use crate::base::budget::Budget;
use crate::parse::characters::{is_invisible, without_label};
use crate::parse::options::ENCODING;
use crate::{Error, Result};

/// Of equally good separators the last wins: a comma is the likeliest to be part of a cell.
const SEPARATORS: [char; 8] = ['、', '，', '；', ',', '│', '|', ';', '\t'];
/// The separator of a text with one cell per line.
const NONE: char = '\x1f';

/// How documents start that hold markup around their text.
const MARKUP: [&str; 18] = [
    "{\\rtf",
    "%pdf",
    "\\begin",
    "\\documentclass",
    "begin:vcard",
    "<!",
    "<?xml",
    "<html",
    "<head",
    "<meta",
    "<body",
    "<table",
    "<tr",
    "<div",
    "<ul",
    "<ol",
    "<li",
    "<p>",
];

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
        return separated(&text[first_line.len()..], separator, budget);
    }
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let mut best = None;
    // R puts spaces between quoted cells.
    let candidates = text.contains("\" \"").then_some(' ').into_iter().chain(SEPARATORS);
    for separator in candidates.filter(|&separator| head.contains(separator)) {
        let sample = sample(head, separator, &copies)?;
        let score = agreement(&sample);
        let is_better = score > 0 && best.is_none_or(|(best, _)| score >= best);
        let is_asked_for = request.column_is_among_several(&sample);
        if is_better && (is_asked_for || !is_inside_cells(head, &sample, separator)) {
            best = Some((score, separator));
        }
    }
    if let Some((_, separator)) = best {
        return separated(text, separator, budget);
    }
    let spacing = spaces::Spacing::find(head);
    let sample = spacing.grid(head.lines().take(2 * SAMPLE), &copies)?;
    let is_quoted = head.lines().any(|line| line.starts_with('"'));
    let splits_names = request.wanted == Wanted::Names && spaces::splits_names(&sample);
    if agreement(&sample) > 0 && !is_quoted && !splits_names {
        return spacing.grid(text.lines(), budget);
    }
    separated(text, NONE, budget)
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
    if MARKUP.iter().any(|markup| opening.starts_with(markup)) {
        let message = "this is the source of a formatted document; save it as plain text or CSV";
        return fault(start, message.into());
    }
    text.find('\0').map_or(Ok(()), |at| {
        let wide = ENCODING.with("utf-16le");
        fault(at, format!("a zero byte is no text; if the file is UTF-16, {wide} reads it"))
    })
}

/// How many rows have the commonest number of cells, if that is several and they are most.
fn agreement(sample: &Grid) -> usize {
    // Titles come before the first row that splits.
    let body: Vec<_> = sample.rows().map(Row::width).skip_while(|&width| width < 2).collect();
    let split = || body.iter().filter(|&&width| width > 1);
    let is_most =
        split().count() * 2 > sample.len() || body.len() > 1 && split().count() == body.len();
    let is_titled_line = sample.len() == 2 && sample.width() > 2;
    let agreeing = split().map(|width| split().filter(|other| *other == width).count());
    agreeing.max().filter(|_| is_most || is_titled_line).unwrap_or(0)
}

/// Whether the separator is punctuation, as in "Lee, Kim", or in 1,000 under a lone header.
fn is_inside_cells(text: &str, sample: &Grid, separator: char) -> bool {
    let wide = || sample.rows().filter(|row| row.width() > 1);
    let all_are = |kind| wide().flat_map(Row::filled).all(|cell| Kind::of(cell) == kind);
    let is_heading = |cell| {
        let phrase = Phrase::of(cell);
        phrase.heading().is_some() && !phrase.could_be_a_name()
    };
    let above = sample.rows().take_while(|row| row.width() == 1).last().map(Row::first);
    let is_list = wide().count() == 1 && sample.width() > 2;
    if !matches!(separator, ',' | '，' | '、')
        || sample.len() == 1
        || is_list
        || wide().take(1).flat_map(Row::filled).any(is_heading)
    {
        return false;
    }
    let is_prose = text.matches(", ").count() == text.matches(',').count() && sample.width() == 2;
    all_are(Kind::Words) && (is_prose || above.is_some_and(is_heading))
        || all_are(Kind::Number) && above.is_some_and(|cell| Kind::of(cell).is_text())
}

/// The first rows, up to any fault.
fn sample(head: &str, separator: char, budget: &Budget) -> Result<Grid> {
    let end = head.match_indices('\n').nth(2 * SAMPLE).map_or(head.len(), |(at, _)| at + 1);
    let mut grid = Grid::default();
    match fill(&mut grid, &head[..end], separator, budget) {
        Ok(()) | Err(Error::Input { .. }) => Ok(grid),
        Err(other) => Err(other),
    }
}

fn separated(text: &str, separator: char, budget: &Budget) -> Result<Grid> {
    let mut grid = Grid::default();
    fill(&mut grid, text, separator, budget).map(|()| grid)
}

fn fill(grid: &mut Grid, text: &str, separator: char, budget: &Budget) -> Result<()> {
    // The CSV reader takes one byte as its separator.
    let stand_in = (!separator.is_ascii()).then(|| text.replace(separator, "\x1f"));
    let (text, byte) = stand_in.as_deref().map_or((text, separator as u8), |text| (text, 0x1f));
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(byte).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let mut meter = budget.open_meter("reading the table");
    loop {
        let (start, line) = (reader.position().byte() as usize, reader.position().line());
        if !reader.read_record(&mut record).map_err(Error::external)? {
            return Ok(());
        }
        // A record starts with the empty lines before it.
        let whole = &text[start..reader.position().byte() as usize];
        let raw = whole.trim_start_matches('\n');
        let line = line + (whole.len() - raw.len()) as u64;
        if raw.len() < whole.len() {
            grid.push_blank();
        }
        meter.tick(100 + 10 * raw.len() as u64)?;
        let mut cells = Vec::new();
        for (cell, column) in record.iter().zip(1..) {
            let message = "a quote is opened here and never closed";
            let cell = cleaned(cell, raw).ok_or_else(|| Error::input(line, column, message))?;
            cells.push(cell.replace(NONE, separator.encode_utf8(&mut [0; 4])));
        }
        if separator == NONE && !raw.trim_end().ends_with('"') {
            // Quotes around part of a line belong to the name.
            cells = vec![raw.trim().replace('\n', " ")];
        }
        // A drawn table has a border before its first column.
        let border = usize::from(matches!(separator, '|' | '│') && cells[0].is_empty());
        let is_framed = cells.len() > 2 && raw.trim_end().ends_with(char::from(byte));
        grid.push(line, &cells[if is_framed { border } else { 0 }..], budget)?;
    }
}

/// The cell on one line, or `None` if it spans lines only because a quote was left open.
fn cleaned(cell: &str, raw_row: &str) -> Option<String> {
    if cell.contains('\n') {
        let is_closed = raw_row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        return is_closed.then(|| cell.trim().replace('\n', " "));
    }
    // The CSV reader sees no quotes that follow a space.
    let quoted =
        cell.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
    Some(quoted.unwrap_or(cell).trim().into())
}
