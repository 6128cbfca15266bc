//! Tells the rows of data from the totals, footers and damage among them.

use super::cell::{Kind, amount, is_digit};
use super::columns::{Column, Columns};
use super::grid::{Above, Row};
use super::lead::Lead;
use super::request::Wanted;
use super::tally::Tally;
use super::words::{Phrase, Sense, is_comment};
use crate::base::choices::named_choices;

/// What becomes of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowUse {
    /// It holds a person or a value.
    Read,
    /// It names the columns.
    Header,
    /// It is a title, a total or the like.
    Skipped,
    /// It may or may not be data, so the table is refused.
    Doubtful,
}

named_choices!(RowUse, "row": Read = "read", Header = "header", Skipped = "skipped", Doubtful = "doubtful");

pub(super) enum Verdict {
    Data,
    Skip,
    /// What else the row may be.
    Doubt(&'static str),
}

/// Judges the rows in order, each beside the data above it.
pub(super) struct Body<'a> {
    lead: &'a Lead<'a>,
    columns: &'a Columns<'a>,
    chosen: usize,
    index: Option<usize>,
    tally: Tally,
    seen: Seen,
}

/// What the rows above were like.
#[derive(Default)]
struct Seen {
    data: u32,
    /// How many rows of data had several cells, and how many had a gap above them.
    wide: u32,
    spaced: u32,
    most_words: usize,
    any_total: bool,
    last_was_total: bool,
}

/// A row, with the signs that it is not data.
struct Suspect<'a> {
    row: Row<'a>,
    /// Its name, or else its first cell of text.
    label: &'a str,
    phrase: Phrase<'a>,
    /// It follows a total, or a gap where the rows above have none.
    is_set_apart: bool,
    is_near_end: bool,
    /// Whether it has its number, if the rows are numbered.
    is_numbered: Option<bool>,
}

impl<'a> Body<'a> {
    pub(super) fn new(lead: &'a Lead<'a>, columns: &'a Columns<'a>, chosen: usize) -> Self {
        let index = columns.index().filter(|&index| index != chosen);
        Self { lead, columns, chosen, index, tally: Tally::new(columns), seen: Seen::default() }
    }

    pub(super) fn judge(&mut self, row: Row<'_>, rows_below: usize) -> Verdict {
        let own = Some(row.cell(self.chosen)).filter(|_| !row.first().ends_with(':'));
        let label =
            own.into_iter().chain(row.filled()).find(|it| Kind::of(it).is_text()).unwrap_or("");
        let suspect = Suspect {
            row,
            label,
            phrase: Phrase::of(label),
            is_set_apart: self.seen.last_was_total
                || row.above != Above::Row && self.seen.spaced * 2 + 1 < self.seen.data,
            is_near_end: rows_below < 4 && self.seen.data > 0,
            is_numbered: self.index.map(|index| row.kind(index) == Kind::Number),
        };
        let total = match suspect.phrase.is_total() {
            true => self.weigh_labelled(&suspect),
            false => self.weigh_unlabelled(&suspect),
        };
        let verdict = match total {
            3.. => Verdict::Skip,
            2 => Verdict::Doubt("a total"),
            _ if self.is_footer(&suspect, rows_below) || is_comment(row.first()) => Verdict::Skip,
            _ => self.doubt(&suspect).map_or(Verdict::Data, Verdict::Doubt),
        };
        let seen = &mut self.seen;
        seen.last_was_total = total > 2;
        seen.any_total |= seen.last_was_total;
        if matches!(verdict, Verdict::Data) {
            seen.spaced += u32::from(seen.data > 0 && row.above != Above::Row);
            seen.data += 1;
            seen.wide += u32::from(row.is_wide());
            seen.most_words = seen.most_words.max(label.split_whitespace().count());
            self.tally.add(row);
        }
        verdict
    }

    /// Weighs the signs that a row with a word such as Sum is a total: 3 is sure, and 2 a doubt.
    /// The word alone is not enough, since a pupil may be called that.
    fn weigh_labelled(&self, it: &Suspect<'_>) -> i32 {
        let Suspect { row, phrase, .. } = it;
        let is_no_name = !phrase.could_be_a_name() || it.label.contains([':', '：']);
        let has_value =
            row.filled().any(|it| it.contains(is_digit) || Kind::of(it) == Kind::Failed);
        if !is_no_name && (!has_value || !phrase.is_all_known()) {
            return 0;
        }
        let is_sum = self.tally.has_sum(*row, true) || is_no_name && self.has_head_count(*row);
        let adds_up = phrase.has(Sense::Sum) && is_sum
            || phrase.has(Sense::Mean) && self.tally.has_mean(*row);
        let is_in_place = it.is_near_end || self.seen.any_total;
        let signs = [
            (1, true),
            (1, is_no_name),
            (1, is_no_name && phrase.is_all_known() && is_in_place),
            (2, adds_up),
            (1, phrase.has(Sense::Extreme) && it.is_near_end && self.tally.has_extreme(*row)),
            (1, it.is_set_apart),
            (1, it.is_numbered == Some(false) || row.has(Kind::Failed)),
            (-1, it.is_numbered == Some(true)),
        ];
        signs.into_iter().filter(|sign| sign.1).map(|sign| sign.0).sum()
    }

    /// The same for a row with no such word, which only its numbers can show to be a total.
    fn weigh_unlabelled(&self, it: &Suspect<'_>) -> i32 {
        if !it.is_near_end || it.is_numbered == Some(true) {
            return 0;
        }
        let has_labels = self.columns.all.iter().any(|column| column.kind.is_text());
        let lacks_label = has_labels && it.label.is_empty();
        let is_count = self.lead.wanted == Wanted::Names && it.row.width() == 1;
        let is_sum = self.tally.has_sum(it.row, lacks_label || it.is_numbered == Some(false));
        let is_telling = self.seen.data > 2;
        let is_statistic =
            || self.tally.has_mean(it.row) || it.row.is_wide() && self.has_head_count(it.row);
        match (is_sum, lacks_label || it.is_numbered == Some(false)) {
            _ if lacks_label && is_count && self.has_head_count(it.row) => 3,
            (true, true) if is_telling || it.is_set_apart => 3,
            (true, is_bare) if is_bare || it.is_set_apart || has_labels && is_telling => 2,
            _ if has_labels && is_telling && it.is_set_apart && is_statistic() => 2,
            _ => 0,
        }
    }

    fn has_head_count(&self, row: Row<'_>) -> bool {
        row.filled().any(|cell| amount(cell) == Some(self.seen.data.into()))
    }

    fn is_title(&self, it: &Suspect<'_>) -> bool {
        self.lead.trusts_words && it.is_numbered != Some(true) && it.phrase.is_title()
    }

    /// Whether it has one cell among rows of several.
    fn is_lone(&self, row: Row<'_>) -> bool {
        !row.is_wide() && self.seen.wide * 2 > self.seen.data
    }

    /// Whether it closes the list, as "Page 1 of 1" or "3 students" does.
    fn is_footer(&self, it: &Suspect<'_>, rows_below: usize) -> bool {
        let is_count = || it.phrase.is_all_known() && self.has_head_count(it.row);
        let is_apart = it.is_set_apart || self.is_lone(it.row) || it.is_numbered == Some(false);
        it.is_near_end
            && (rows_below == 0 || self.seen.any_total)
            && self.is_title(it)
            && (is_apart || is_count())
    }

    /// What the row may be, other than data.
    fn doubt(&self, it: &Suspect<'_>) -> Option<&'static str> {
        let (row, columns) = (it.row, &self.columns.all);
        let (kind, is_name) = (row.kind(self.chosen), self.lead.wanted == Wanted::Names);
        let is_title = self.is_title(it) && (!row.is_wide() || it.label.ends_with(':'));
        let is_heading =
            it.phrase.names_people() && !row.has(Kind::Number) || is_name && it.phrase.is_a_label();
        let counts = self.index.is_some_and(|index| columns[index].counts);
        let width = self.columns.header_width();
        let overflows = width.is_some_and(|width| row.cells().skip(width).any(|it| !it.is_empty()));
        let lacks_number = width
            .is_some_and(|width| (self.chosen + 1..width).contains(&row.width()))
            && columns[row.width()].kind == Kind::Number;
        let is_figure = kind.is_figure() && columns[self.chosen].kind.is_text();
        let doubts = [
            (is_title || self.lead.trusts_words && is_heading, "a title"),
            (it.is_set_apart && self.is_unlike_data(it), "a note, or the start of another table"),
            (counts && it.is_numbered == Some(false), "a note, since it has no number"),
            (overflows, "split wrongly, since it has more cells than the header"),
            (!is_name && lacks_number, "shifted, since it has fewer cells than the header"),
            (is_name && kind == Kind::Failed, "an error or a missing value"),
            (is_name && is_figure, "a count or another number"),
        ];
        doubts.into_iter().find(|doubt| doubt.0).map(|doubt| doubt.1)
    }

    fn is_unlike_data(&self, it: &Suspect<'_>) -> bool {
        let is_misplaced = |(cell, column): (&str, &Column<'_>)| {
            column.kind.is_figure()
                && Kind::of(cell) == Kind::Words
                && !Phrase::of(cell).is_absence()
        };
        let is_heading = |cell| Phrase::of(cell).heading().is_some();
        self.is_lone(it.row)
            || self.is_title(it)
            || it.label.split_whitespace().count() > self.seen.most_words + 1
            || it.row.cells().zip(&self.columns.all).any(is_misplaced)
            || it.row.is_wide() && it.row.filled().all(is_heading)
    }
}
