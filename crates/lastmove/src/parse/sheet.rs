//! Text as rows and columns, whatever separates them.

use super::characters::{fold, is_invisible};
use super::headers;
use crate::base::text::{joined, quoted};
use crate::{Control, Error, Result};

/// Titles, headers and the separator are sought in this many rows.
pub(super) const LEADING_ROWS: usize = 50;

#[derive(Debug)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn fault(&self, column: usize, message: impl Into<String>) -> Error {
        Error::input(self.line, column as u64 + 1, message)
    }

    /// Whether it is labelled as the sum of the rows above.
    pub(super) fn is_total(&self) -> bool {
        self.filled().next().is_some_and(headers::is_total)
    }

    /// The note that says that this row was passed over.
    pub(super) fn skipped(&self) -> String {
        format!("skipped line {}: {}", self.line, quoted(&joined(self.filled(), " ")))
    }

    /// The column that `--column` names, if this is the header.
    pub(super) fn find(&self, title: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.to_lowercase() == title.trim().to_lowercase())
    }

    /// The row's cells as choices for `--column`.
    pub(super) fn choices(&self) -> String {
        let cells = self.cells.iter().zip(1..).filter(|(cell, _)| !cell.is_empty()).take(30);
        joined(cells.map(|(cell, number)| format!("{number} {}", quoted(cell))), ", ")
    }
}

/// The rows that are not blank, with their cells trimmed.
pub(super) struct Sheet {
    pub(super) rows: Vec<Row>,
    /// Whether the only separator found was a comma and a space, as in "Lee, Kim".
    pub(super) reads_as_prose: bool,
}

impl Sheet {
    /// Finds the separator from a `sep=` line, or as the one that splits most rows alike.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut text = tidy(text)?;
        let first = text.lines().next().unwrap_or("").trim_matches('"').to_ascii_lowercase();
        if let [b's', b'e', b'p', b'=', separator] = *first.as_bytes() {
            text.drain(..text.find('\n').unwrap_or(text.len()));
            return Ok(Self { rows: split(&text, separator)?, reads_as_prose: false });
        }
        if !text.contains([',', ';', '\t']) {
            text = text.replace('，', ",").replace('；', ";").replace('、', ",");
        }
        // Of equally good ones the last wins: a comma is the likeliest to be part of a cell.
        let best = b",|;\t".iter().map(|&separator| (agreement(&text, separator), separator));
        match best.max_by_key(|&(agreement, _)| agreement) {
            Some((1.., separator)) => {
                let spaced = text.matches(", ").count() == text.matches(',').count();
                let rows = split(&text, separator)?;
                Ok(Self { rows, reads_as_prose: separator == b',' && spaced })
            }
            _ => Self::lines(&text),
        }
    }

    /// One cell per line, or per quoted text.
    pub(super) fn lines(text: &str) -> Result<Self> {
        // A quote that takes longer than this to close is part of a name.
        const MOST_LINES_IN_QUOTES: usize = 3;
        let text = tidy(text)?;
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let (mut rows, mut index) = (Vec::new(), 0);
        while index < lines.len() {
            let spans = (1..=MOST_LINES_IN_QUOTES).take_while(|_| lines[index].starts_with('"'));
            let mut quoted = spans.filter_map(|span| {
                Some((span, unquoted(&lines.get(index..index + span)?.join(" "))?))
            });
            let (span, cell) = quoted.next().unwrap_or_else(|| (1, lines[index].into()));
            if cell.contains(|c: char| !c.is_whitespace() && !",;".contains(c)) {
                rows.push(Row { line: index as u64 + 1, cells: vec![clean(&cell)] });
            }
            index += span;
        }
        Ok(Self { rows, reads_as_prose: false })
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }
}

/// Whether a cell is a number, a date or the like, and so neither a name nor a title.
pub(super) fn is_numeric(cell: &str) -> bool {
    let has_digit = cell.chars().map(fold).any(|c| c.is_ascii_digit());
    has_digit && (!cell.contains(char::is_alphabetic) || cell.parse::<f64>().is_ok())
}

/// The column that `--column` gives by its number from 1.
pub(super) fn numbered_column(wanted: &str, width: usize) -> Option<usize> {
    wanted.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < width)
}

fn tidy(text: &str) -> Result<String> {
    // A cell is a string in a row, and the text is copied twice.
    let cells = text.bytes().filter(|byte| b"\r\n\t,;|".contains(byte)).count() as u128;
    Control::new().budget().check_memory("the table", cells * 100 + text.len() as u128 * 3)?;
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}'], "\n");
    let text = text.replace(is_invisible, "");
    // A code fence comes along when a list is copied from a chat or a page.
    Ok(text
        .split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n"))
}

fn unquoted(cell: &str) -> Option<String> {
    let inner = cell.strip_prefix('"')?.strip_suffix('"')?;
    (!inner.replace("\"\"", "").contains('"')).then(|| inner.replace("\"\"", "\""))
}

fn clean(cell: &str) -> String {
    joined(cell.trim().lines(), " ")
}

/// How many leading rows have the commonest number of cells, if that is several and they are most.
fn agreement(text: &str, separator: u8) -> usize {
    let head = &text[..text.floor_char_boundary(1 << 20)];
    let widths: Vec<_> =
        records(head, separator).take(LEADING_ROWS).map(|row| row.cells.len()).collect();
    // Titles come before the first row that splits.
    let body: Vec<_> = widths.iter().skip_while(|&&width| width < 2).collect();
    let agreeing = |width| body.iter().filter(|&&other| other == width).count();
    let most =
        body.iter().filter(|&&&width| width > 1).map(|&width| agreeing(width)).max().unwrap_or(0);
    let splitting = body.iter().filter(|&&&width| width > 1).count();
    if splitting * 2 > widths.len() || splitting > 1 && splitting == body.len() { most } else { 0 }
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    // A quote that is never closed swallows the rest of the text, and this last line with it.
    let mut rows: Vec<_> = records(&format!("{text}\nend"), separator).collect();
    match rows.pop() {
        Some(last) if last.cells != ["end"] => {
            Err(last.fault(last.cells.len() - 1, "a quote is opened here and never closed"))
        }
        _ => Ok(rows),
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_byte_records().flatten().filter_map(move |record| {
        let start = record.position()?;
        // A record's position is that of the empty lines before it.
        let empty =
            text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
        let cells = record.iter().map(|cell| clean(&String::from_utf8_lossy(cell))).collect();
        let row = Row { line: start.line() + empty.count() as u64, cells };
        (row.filled().count() > 0).then_some(row)
    })
}
