//! Where the data starts: below the titles and the header.

use std::ops::Range;

use super::cell::{Kind, is_digit};
use super::grid::{Above, Grid, Row};
use super::lead::{Lead, Likeness};
use super::request::{Request, Wanted};
use super::words::Phrase;

/// The rows above the data. Those before the header are titles.
pub(super) struct Top {
    /// The header's rows. If there are none, it is the empty range at the first row of data.
    pub(super) header: Range<usize>,
    /// A row that is taken as a title or as data, and may be the other.
    pub(super) doubtful: Option<usize>,
}

impl Top {
    pub(super) fn find(grid: &Grid, lead: &Lead<'_>, request: &Request) -> Self {
        let at = |index: usize| Self { header: index..index + 1, doubtful: None };
        let mut top = match (request.header, grid.has_header) {
            (Some(false), _) | (None, Some(false)) => Self { header: 0..0, doubtful: None },
            (_, Some(true)) => at(0),
            (Some(true), _) => by_words(lead).unwrap_or_else(|| at(titles(lead))),
            (None, None) => by_words(lead).unwrap_or_else(|| by_shape(lead)),
        };
        // Chosen lines may lie in a later block, with a header of its own.
        let chosen = lead.rows.iter().position(|row| request.has_line(row.line) == Some(true));
        if let Some(above) = chosen.and_then(|first| first.checked_sub(1))
            && above >= top.header.end
            && lead.rows[above].is_wide()
            && lead.at(above).likeness() > Likeness::No
        {
            top = at(above);
        }
        let is_titled = |index: &usize| request.titled_column(lead.rows[*index]).is_some();
        if request.numbered_column(grid.width()).is_none()
            && !top.header.clone().any(|index| is_titled(&index))
            && let Some(index) = (0..lead.rows.len()).find(is_titled)
        {
            top = at(index);
        }
        top
    }
}

/// The last known header before the data, with any that lie just above it.
fn by_words(lead: &Lead<'_>) -> Option<Top> {
    const MOST_STRANGERS: usize = 3;
    let (rows, mut header) = (&lead.rows, None::<Range<usize>>);
    // The rows above the header that are not known to be titles.
    let mut strangers = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let phrase = Phrase::of(row.first());
        // A word such as Nome is a header only at the very top.
        let may_be_a_person = !row.is_wide() && phrase.could_be_a_name() && !strangers.is_empty();
        let is_repeated = header.as_ref().is_some_and(|it| rows[it.start].cells().eq(row.cells()));
        let is_form =
            row.filled().count() == 2 && phrase.is_all_known() && !phrase.could_be_a_name();
        if lead.at(index).likeness() == Likeness::Known && !is_repeated && !may_be_a_person {
            let continues = |it: &Range<usize>| {
                it.end == index
                    && row.above != Above::Blank
                    && rows[it.start].is_wide() == row.is_wide()
            };
            header = Some(header.filter(continues).map_or(index, |it| it.start)..index + 1);
        } else if !lead.at(index).is_title() && !is_form {
            if header.is_some() || strangers.len() == MOST_STRANGERS {
                break;
            }
            strangers.push(index);
        }
    }
    let mut header = header?;
    let mut doubtful = strangers.into_iter().find(|&it| is_like_data(lead, it, rows[header.start]));
    if let Some(next) = (header.end < rows.len()).then(|| lead.at(header.end)) {
        if next.is_units() {
            header.end += 1;
        } else if next.row.is_wide()
            && matches!(next.likeness(), Likeness::Perhaps | Likeness::ByShape)
        {
            doubtful = doubtful.or(Some(header.end));
        }
    }
    Some(Top { header, doubtful })
}

/// Whether a row above the header could as well be data, as when a list was sorted whole.
fn is_like_data(lead: &Lead<'_>, index: usize, header: Row<'_>) -> bool {
    let row = lead.rows[index];
    if header.is_wide() || lead.wanted == Wanted::Numbers {
        return row.is_wide() == header.is_wide() && row.has(Kind::Number);
    }
    index > 0 || header.above == Above::Row && !row.first().contains(' ')
}

fn by_shape(lead: &Lead<'_>) -> Top {
    let mut first = titles(lead);
    if lead.wanted == Wanted::Numbers {
        // Above numbers, the last of several lines of words is the header.
        let is_words = |row: &&Row<'_>| {
            !row.is_wide()
                && Kind::of(row.first()) == Kind::Words
                && !row.first().contains(is_digit)
        };
        first += lead.rows[first..].iter().take_while(is_words).count().saturating_sub(1);
    }
    let likeness = lead.at(first).likeness();
    Top {
        header: first..first + usize::from(likeness > Likeness::Perhaps),
        doubtful: (likeness == Likeness::Perhaps).then_some(first),
    }
}

/// How many rows at the top are titles. The last row never is.
fn titles(lead: &Lead<'_>) -> usize {
    (0..lead.rows.len() - 1).take_while(|&index| lead.at(index).is_title()).count()
}
