//! What each of the first rows looks like, by its words and beside the rows below it.

use super::cell::{Kind, counts_up, is_digit};
use super::grid::{Above, Grid, Row, SAMPLE};
use super::request::Wanted;
use super::words::{Heading, Phrase, Sense, is_comment};

/// How much a row looks like a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    No,
    Perhaps,
    /// It is unlike the rows below.
    ByShape,
    /// Its words, or a rule below it, say so.
    Known,
}

/// One of the first rows, with its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) row: Row<'a>,
    above: &'a [Row<'a>],
    below: &'a [Row<'a>],
    lead: &'a Lead<'a>,
}

/// The first rows of a grid.
pub(super) struct Lead<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) wanted: Wanted,
    /// False for a list such as "Group A", "Group B", whose items read as titles.
    pub(super) trusts_words: bool,
}

impl<'a> Lead<'a> {
    pub(super) fn of(grid: &'a Grid, wanted: Wanted) -> Self {
        let rows: Vec<_> = grid.rows().take(SAMPLE).collect();
        let is_wordy = |row: &Row<'_>| {
            let phrase = Phrase::of(row.first());
            phrase.is_title() || phrase.names_people()
        };
        let is_series = rows.len() > 1 && rows.iter().rev().take(rows.len() / 2 + 1).all(is_wordy);
        Self { rows, wanted, trusts_words: !is_series }
    }

    pub(super) fn at(&self, index: usize) -> Candidate<'_> {
        let (above, below) = (&self.rows[..index], &self.rows[index + 1..]);
        Candidate { row: self.rows[index], above, below, lead: self }
    }
}

impl<'a> Candidate<'a> {
    pub(super) fn is_title(self) -> bool {
        let (row, phrase) = (self.row, Phrase::of(self.row.first()));
        let reads_as_title = self.lead.trusts_words && phrase.is_title();
        if row.is_wide() {
            let is_form = row.first().ends_with(':') || is_comment(row.first());
            let is_ragged = self.below.last().is_some_and(|last| last.width() != row.width());
            return reads_as_title && (is_form || is_ragged || phrase.is_all_known());
        }
        let is_out_of_place = self.kind_below(row.first_column()) != Kind::of(row.first());
        // A lone cell above full rows may also be a person whose other cells are empty.
        let stands_out = match row.width() {
            1 => is_out_of_place || self.is_set_apart(),
            _ => is_out_of_place && Kind::of(row.first()).is_text(),
        };
        reads_as_title || self.is_over_columns() && stands_out
    }

    /// Whether it gives the columns' units, in brackets or with no label of its own.
    pub(super) fn is_units(self) -> bool {
        let is_aside = |cell: &str| cell.is_empty() || cell.starts_with(['(', '[', '（']);
        let lacks_label = is_aside(self.row.cell(0)) && self.kind_below(0) != Kind::Empty;
        let is_plain = !self.row.has(Kind::Number) && !self.row.first().is_empty();
        is_plain
            && (self.row.cells().all(is_aside) || lacks_label && !self.over_figures().is_empty())
    }

    pub(super) fn likeness(self) -> Likeness {
        if self.is_underlined() || self.is_made_up() {
            Likeness::Known
        } else if self.row.is_wide() || self.is_over_columns() && self.row.cell(0).is_empty() {
            self.likeness_of_several()
        } else {
            self.likeness_of_one()
        }
    }

    fn likeness_of_several(self) -> Likeness {
        let row = self.row;
        let is_form = row.first().ends_with(':') && !row.filled().all(|cell| cell.ends_with(':'));
        if is_form || Kind::of(row.first()).is_figure() {
            return Likeness::No;
        }
        let has_value = row.has(Kind::Number) || row.has(Kind::Failed);
        let over = self.over_figures();
        let is_telling = |column: usize| !Phrase::of(row.cell(column)).could_be_a_name();
        // Student may also be a role, in a row of data below the header.
        let may_lead = !has_value
            && !row.first().contains(is_digit)
            && (!over.is_empty() || !self.above.iter().any(|above| above.is_wide()));
        let decides = |column: usize| match self.heading(column) {
            Some(Heading::Person | Heading::Index) => may_lead && column == row.first_column(),
            Some(Heading::Name) if !has_value => true,
            heading => heading.is_some_and(Heading::is_for_people) && is_telling(column),
        };
        let is_known = |column: &usize| {
            self.heading(*column).is_some() && (is_telling(*column) || over.contains(column))
        };
        let is_mostly_known = self.columns().filter(is_known).count() * 2 > row.filled().count();
        let is_odd = self.columns().any(|column| self.is_in_other_case(column));
        // Words over numbers may also stand for missing marks, as in "Ada, no mark".
        let heads_its_column = |&column: &usize| {
            let is_one_of_several = row.cell(column) != row.cell(over[0]);
            let may_head = self.heading(column).is_some() || is_one_of_several;
            column == 0 && counts_up(self.cells_below(0).take(3))
                || is_lower(row.first()) == is_lower(row.cell(column))
                    && (may_head || self.lead.wanted == Wanted::Numbers)
        };
        match (over.is_empty(), is_odd) {
            _ if self.columns().any(decides) || is_mostly_known && !has_value => Likeness::Known,
            _ if has_value => Likeness::No,
            (true, false) => Likeness::No,
            (false, _) if is_odd || !row.is_wide() || over.iter().any(heads_its_column) => {
                Likeness::ByShape
            }
            _ => Likeness::Perhaps,
        }
    }

    fn likeness_of_one(self) -> Likeness {
        let (cell, phrase) = (self.row.first(), Phrase::of(self.row.first()));
        let (is_text, has_several_below) = (Kind::of(cell).is_text(), self.below.len() > 1);
        let is_telling = self.lead.trusts_words && !phrase.could_be_a_name();
        let is_known = match phrase.heading().filter(|_| is_text && !cell.contains(is_digit)) {
            None => false,
            Some(Heading::Name) => true,
            Some(_) if phrase.is_title() && !phrase.has(Sense::Name) => false,
            Some(_) if self.lead.wanted == Wanted::Numbers => true,
            Some(Heading::Other) => is_telling && phrase.has(Sense::Name),
            Some(_) => is_telling,
        };
        let words = |row: &Row<'_>| row.first().split_whitespace().count();
        let is_longest = self.below.iter().all(|other| words(other) < words(&self.row));
        let is_unlike_below = self.below.iter().all(|row| Kind::of(row.first()) != Kind::of(cell));
        let (is_likely, likeness) = if is_known {
            (true, Likeness::Known)
        } else if self.is_over_columns() {
            (is_text && (self.row.width() == 1 || self.is_set_apart()), Likeness::Perhaps)
        } else if self.lead.wanted == Wanted::Numbers {
            let is_failed_value = cell.starts_with(is_digit) || phrase.is_absence();
            (is_text && !is_failed_value && !self.below.is_empty(), Likeness::ByShape)
        } else {
            let stands_out = self.is_set_apart() && is_longest || is_text && is_unlike_below;
            let is_odd = self.is_in_other_case(self.row.first_column());
            let is_wordy = self.lead.trusts_words && phrase.has(Sense::Name)
                || is_telling && phrase.is_all_known() && !cell.contains(is_digit);
            (has_several_below && stands_out || is_odd || is_wordy, Likeness::Perhaps)
        };
        if is_likely { likeness } else { Likeness::No }
    }

    /// Whether a rule lies under it, and under no row of data near it.
    fn is_underlined(self) -> bool {
        let is_ruled = |row: Option<&Row<'_>>| row.is_some_and(|row| row.above == Above::Rule);
        let is_title = |above: &Row<'_>| {
            Phrase::of(above.first()).is_title() || self.row.is_wide() && !above.is_wide()
        };
        is_ruled(self.below.first())
            && !is_ruled(self.below.get(1))
            && !self.row.has(Kind::Number)
            && self.above.iter().all(is_title)
    }

    /// Whether it is a header that a program made up: `,0,1`, `seat,1,2`, `"x"` or `V1,V2`.
    fn is_made_up(self) -> bool {
        let (row, Some(&next)) = (self.row, self.below.first()) else { return false };
        let is_default = |cell: &str| {
            let stem = cell.trim_end_matches(is_digit);
            let is_from_r = cell == "x" || matches!(stem, "V" | "X") && stem != cell;
            let phrase = Phrase::of(cell);
            is_from_r
                || phrase.has(Sense::Default)
                    && phrase.is_all_known()
                    && (stem != cell || !phrase.could_be_a_name())
        };
        let are_defaults = |row: Row<'_>| !row.first().is_empty() && row.filled().all(is_default);
        let is_letter = next.width() == 1 && next.first().len() == 1 && next.kind(0).is_text();
        let heads_text = |column| !row.cell(column).is_empty() && next.kind(column).is_text();
        let is_indexed = row.cell(0).is_empty() && next.cell(0) == "0";
        let is_positions = row.first() == "0" && counts_up(row.filled());
        let is_seats = self.heading(0) == Some(Heading::Index) && row.filled().count() > 2;
        is_positions && (is_indexed || self.columns().any(heads_text))
            || is_seats && counts_up(row.filled().skip(1))
            || are_defaults(row) && !are_defaults(next) && !is_letter
    }

    /// What a cell would head. A word that comes again below, as Student does under Role, is data.
    fn heading(self, column: usize) -> Option<Heading> {
        let cell = self.row.cell(column);
        let repeats = |row: &Row<'_>| row.cell(column) == cell && !row.cells().eq(self.row.cells());
        Phrase::of(cell).heading().filter(|_| !self.below.iter().take(2).any(repeats))
    }

    /// The columns in which it has words, and the rows below have numbers or codes.
    fn over_figures(self) -> Vec<usize> {
        let differs = |&column: &usize| {
            let (cell, usual) = (self.row.cell(column), self.kind_below(column));
            let kind = Kind::of(cell);
            (kind.is_text() && usual.is_figure() || kind == Kind::Words && usual == Kind::Code)
                && !Phrase::of(cell).is_absence()
                && !self.cells_below(column).any(|other| other == cell)
        };
        self.columns().filter(differs).collect()
    }

    /// Whether a cell is all in one case, above names that are not.
    fn is_in_other_case(self, column: usize) -> bool {
        let cell = self.row.cell(column);
        let is_mixed = |cell: &str| cell.contains(char::is_lowercase) && !is_lower(cell);
        let is_shouted = cell.matches(char::is_uppercase).count() > 3 && !is_mixed(cell);
        (is_lower(cell) || is_shouted)
            && !Phrase::of(cell).is_absence()
            && self.below.len() > 1
            && self.cells_below(column).all(is_mixed)
    }

    fn is_over_columns(self) -> bool {
        self.below.iter().filter(|row| row.is_wide()).count() * 2 > self.below.len()
    }

    fn is_set_apart(self) -> bool {
        self.below.first().is_some_and(|next| next.above != Above::Row)
    }

    fn columns(self) -> std::ops::Range<usize> {
        0..self.row.width().min(2 * SAMPLE)
    }

    fn cells_below(self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.below.iter().map(move |row| row.cell(column))
    }

    fn kind_below(self, column: usize) -> Kind {
        Kind::usual(self.cells_below(column))
    }
}

fn is_lower(cell: &str) -> bool {
    cell.contains(char::is_lowercase) && !cell.contains(char::is_uppercase)
}
