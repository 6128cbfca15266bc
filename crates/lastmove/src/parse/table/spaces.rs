//! Columns that only spaces separate. A name has spaces too, so a cell ends only at a wide gap,
//! beside a number, or where a header shows that every word is a cell.

use hashbrown::HashSet;

use super::cell::{Kind, is_digit, is_ideographic};
use super::grid::{Grid, Row, SAMPLE};
use super::words::{Heading, Phrase, Sense};
use crate::Result;
use crate::base::budget::Budget;

pub(super) struct Spacing {
    /// The index of the header's line, and its cells.
    header: Option<(usize, Vec<String>)>,
    every_word_is_a_cell: bool,
}

impl Spacing {
    pub(super) fn find(head: &str) -> Self {
        let lines =
            head.lines().enumerate().filter(|(_, line)| line.contains(char::is_alphanumeric));
        let lines: Vec<_> = lines.take(SAMPLE).collect();
        let most_have = |from: usize, width: usize, every_word: bool| {
            let below = &lines[from..];
            below.iter().filter(|it| cells(it.1, every_word).len() == width).count() * 2
                > below.len()
        };
        for (&(index, line), below) in lines.iter().zip(1..).take(4) {
            let titles = headings(line);
            let kinds: Vec<_> = titles.iter().map(|title| Phrase::of(title).heading()).collect();
            let is_phrase = titles.len() < 2 || titles.len() == 2 && Phrase::of(line).is_title();
            if is_phrase || titles.iter().any(|title| Kind::of(title).is_figure()) {
                continue;
            }
            let is_known = kinds.iter().all(Option::is_some)
                && kinds.iter().flatten().any(|kind| kind.is_for_people());
            for every_word_is_a_cell in [false, true] {
                if (is_known || !every_word_is_a_cell)
                    && most_have(below, titles.len(), every_word_is_a_cell)
                {
                    let header = kinds.iter().any(Option::is_some).then_some((index, titles));
                    return Self { header, every_word_is_a_cell };
                }
            }
        }
        let is_name = |word: &str| is_ideographic(word) && word.chars().count() > 1;
        let is_several_names = |line: &str| {
            line.split_whitespace().all(is_name) && line.split_whitespace().count() > 2
        };
        Self { header: None, every_word_is_a_cell: lines.iter().any(|it| is_several_names(it.1)) }
    }

    pub(super) fn grid<'a>(
        &self,
        lines: impl Iterator<Item = &'a str>,
        budget: &Budget,
    ) -> Result<Grid> {
        let (mut grid, mut meter) = (Grid::default(), budget.open_meter("reading the table"));
        for (index, line) in lines.enumerate() {
            meter.tick(100 + 20 * line.len() as u64)?;
            let row = match &self.header {
                Some((at, titles)) if *at == index => titles.clone(),
                _ => cells(line, self.every_word_is_a_cell),
            };
            grid.push(index as u64 + 1, &row, budget)?;
        }
        Ok(grid)
    }
}

/// Whether the numbers are part of the names, as in "Player 1" and "Player 2".
pub(super) fn splits_names(sample: &Grid) -> bool {
    let firsts: Vec<_> = sample.rows().filter(|row| row.is_wide()).map(Row::first).collect();
    let is_text = firsts.iter().all(|first| first.contains(char::is_alphabetic));
    is_text && firsts.iter().collect::<HashSet<_>>().len() * 2 <= firsts.len()
}

fn cells(line: &str, every_word: bool) -> Vec<String> {
    let (marker, rest) = split_marker(line.trim());
    let mut cells: Vec<String> = marker.into_iter().map(String::from).collect();
    let (mut gap, mut may_join) = (0, false);
    for word in rest.split(char::is_whitespace) {
        if word.is_empty() {
            gap += 1;
            continue;
        }
        let is_text = !Kind::of(word).is_figure() && !word.contains('@');
        // A name of two characters is often padded to the width of three.
        let is_padded = is_ideographic(word)
            && word.chars().count() == 1
            && cells.last().is_some_and(|it| it.chars().count() == 1);
        match cells.last_mut() {
            Some(cell) if may_join && is_text && (gap == 0 && !every_word || is_padded) => {
                cell.extend([" ", word]);
            }
            // "Ada: 9" is a row, and "Class: 7" a title.
            Some(label)
                if !is_text && label.ends_with(':') && !Phrase::of(label).is_all_known() =>
            {
                label.pop();
                cells.push(word.into());
            }
            _ => cells.push(word.into()),
        }
        (gap, may_join) = (0, is_text);
    }
    cells
}

/// The `1.`, `2)` or bullet that starts an item of a list, and the rest.
fn split_marker(line: &str) -> (Option<&str>, &str) {
    let numbered = Some(line.trim_start_matches(is_digit)).filter(|rest| rest.len() < line.len());
    let rest = match numbered {
        Some(rest) => {
            let item = rest.strip_prefix(['.', ')', '、', '．', '）']).or(rest.strip_prefix(" - "));
            item.filter(|it| !it.starts_with(is_digit))
        }
        None => ["- [ ] ", "- [x] ", "- ", "* ", "+ ", "•", "·"]
            .iter()
            .find_map(|it| line.strip_prefix(it)),
    };
    match rest {
        Some(rest) if numbered.is_some() => (Some(&line[..line.len() - rest.len()]), rest),
        Some(rest) => (Some("-"), rest),
        None => (None, line),
    }
}

/// The words of a header, with "first name" and the like kept together.
fn headings(line: &str) -> Vec<String> {
    let mut titles: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        let is_name = Phrase::of(word).heading() == Some(Heading::Name);
        let qualifies = |last: &str| {
            let senses = [Sense::Given, Sense::Family, Sense::Person, Sense::Filler];
            senses.into_iter().any(|sense| Phrase::of(last).has(sense))
        };
        match titles.last_mut() {
            Some(last) if is_name && qualifies(last) => last.extend([" ", word]),
            _ => titles.push(word.into()),
        }
    }
    titles
}
