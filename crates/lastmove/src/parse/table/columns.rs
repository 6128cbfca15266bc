//! Which column holds the names or the numbers.

use super::cell::{Kind, counts_up};
use super::grid::Row;
use super::request::{Request, Wanted};
use super::words::{Heading, Phrase, Sense};
use crate::base::text::{joined, quoted};
use crate::parse::options::{COLUMN, COUNTED};
use crate::{Error, Result};

/// What one column is called, and what it holds.
pub(super) struct Column<'a> {
    pub(super) title: &'a str,
    heading: Option<Heading>,
    pub(super) kind: Kind,
    /// Whether it starts 1, 2, 3 or 0, 1, 2.
    pub(super) counts: bool,
    is_index: bool,
    /// Whether it holds only headings, as in a table whose people run across.
    holds_headings: bool,
    first: &'a str,
}

impl Column<'_> {
    fn is_used(&self) -> bool {
        self.kind != Kind::Empty || !self.first.is_empty() || !self.title.is_empty()
    }
}

/// The columns of a table, judged from its header and a sample of its data.
pub(super) struct Columns<'a> {
    pub(super) all: Vec<Column<'a>>,
    pub(super) header: &'a [Row<'a>],
    /// 1 if the header has no cell for the rows' numbers, as R writes it.
    shift: usize,
    has_one_row: bool,
}

impl<'a> Columns<'a> {
    pub(super) fn of(header: &'a [Row<'a>], sample: &[Row<'a>]) -> Self {
        let cells = |column| sample.iter().map(move |row| row.cell(column));
        let is_short = |top: &Row<'_>| {
            // Under a lone header, `1 500` may be one number.
            let has_columns =
                |row: &Row<'_>| top.is_wide() || row.kind(1).is_text() || sample[0].cell(0) == "0";
            sample.iter().all(|row| row.width() == top.width() + 1 && has_columns(row))
        };
        let is_list = counts_up(cells(0)) || cells(0).all(|marker| marker == "-");
        let shift = usize::from(header.last().is_some_and(is_short) && is_list);
        let widths = header.iter().map(|row| row.width() + shift);
        let width = widths.chain(sample.iter().map(|row| row.width())).max().unwrap_or(0);
        let column = |column: usize| {
            let titles = header.iter().filter_map(|row| Some(row.cell(column.checked_sub(shift)?)));
            let titles = titles.filter(|title| !title.is_empty());
            let best = titles.rev().map(|title| (Phrase::of(title).heading(), title));
            let (heading, title) = best.min_by_key(|it| (it.0.is_none(), it.0)).unwrap_or_default();
            // Totals may follow the last number.
            let numbered = cells(column).take_while(|cell| Kind::of(cell) == Kind::Number);
            let counts = numbered.clone().count() >= sample.len().min(2) && counts_up(numbered);
            // A sample's last rows may be totals, so of equals the earlier kind wins.
            let kind = Kind::usual(cells(column).rev().filter(|it| !Phrase::of(it).is_absence()));
            let is_untitled = title.is_empty() || title.starts_with("Unnamed");
            let is_outermost = column == 0 || column + 1 == width;
            let is_index = width > 1
                && (heading == Some(Heading::Index) || counts && is_untitled && is_outermost);
            let is_heading = |cell| Phrase::of(cell).heading() > Some(Heading::SomeName);
            let holds_headings = width > 2 && cells(column).all(is_heading);
            Column {
                holds_headings,
                title,
                heading,
                kind,
                counts,
                is_index,
                first: cells(column).next().unwrap_or(""),
            }
        };
        Self {
            all: (0..width).map(column).collect(),
            header,
            shift,
            has_one_row: sample.len() == 1,
        }
    }

    /// How many cells the header allows a row.
    pub(super) fn header_width(&self) -> Option<usize> {
        self.header.iter().filter(|row| row.is_wide()).map(|row| row.width() + self.shift).max()
    }

    /// The column that numbers the rows.
    pub(super) fn index(&self) -> Option<usize> {
        self.all.iter().position(|column| column.is_index && column.kind == Kind::Number)
    }

    /// The cells of a list that is written across one row, if this is one.
    pub(super) fn across(&self, request: &Request) -> Option<Vec<usize>> {
        let filled = self.which(|it| it.is_used());
        let mut cells: Vec<_> = (*filled.first()?..=*filled.last()?).collect();
        let kind = |&column: &usize| Kind::of(self.all[column].first);
        let is_list = match request.wanted {
            Wanted::Names => {
                self.header_width().is_none() && !cells.iter().any(|it| kind(it).is_figure())
            }
            Wanted::Numbers => {
                // One index among headers labels the row. Several are like "seat A", "seat B".
                let indexes = self.which(|it| it.is_index && self.header_width().is_some());
                cells.retain(|&column| indexes != [column]);
                cells.drain(..usize::from(cells.first().is_some_and(|it| kind(it).is_text())));
                cells.iter().filter(|it| kind(it) == Kind::Number).count() > 1
            }
        };
        (is_list && self.has_one_row && cells.len() > 1 && request.column.is_none())
            .then_some(cells)
    }

    /// One column, or those of the given and the family name.
    pub(super) fn choose(&self, request: &Request) -> Result<Vec<usize>> {
        let titled = || self.header.iter().rev().find_map(|&row| request.titled_column(row));
        let given =
            request.numbered_column(self.all.len()).or_else(|| Some(titled()? + self.shift));
        let problem = match (&request.column, given, request.wanted) {
            (_, Some(column), _) => return Ok(vec![column]),
            (Some(title), ..) => format!("there is no column {}", quoted(title)),
            (None, _, Wanted::Names) => match self.of_names() {
                Some(columns) => return Ok(columns),
                None => "cannot tell which column holds the names".into(),
            },
            (None, _, Wanted::Numbers) => match self.of_numbers()[..] {
                [column] => return Ok(vec![column]),
                [] => "no column holds values".into(),
                _ if self.header.is_empty() => {
                    format!("several columns hold numbers ({} reads them all)", COUNTED.with("no"))
                }
                _ => "several columns hold numbers".into(),
            },
        };
        let shown = self.all.iter().map(|it| if it.title.is_empty() { it.first } else { it.title });
        let choices = shown.zip(1..).filter(|(text, _)| !text.is_empty()).take(30);
        let choices =
            joined(choices.map(|(text, number)| format!("{number} {}", quoted(text))), ", ");
        Err(Error::invalid(COLUMN, format!("{problem}; give a header or number: {choices}")))
    }

    fn which(&self, test: impl Fn(&Column<'_>) -> bool) -> Vec<usize> {
        (0..self.all.len()).filter(|&column| test(&self.all[column])).collect()
    }

    fn of_names(&self) -> Option<Vec<usize>> {
        // Under Student there may be identifiers, with the names beside them.
        let is_name = |it: &Column<'_>| Phrase::of(it.title).has(Sense::Name);
        let may_name =
            |it: &Column<'_>| it.heading.is_none_or(Heading::is_for_people) || is_name(it);
        let has_words = self.all.iter().any(|it| it.kind == Kind::Words && may_name(it));
        let holds_ids = |it: &Column<'_>| {
            has_words && (it.kind.is_figure() || it.kind == Kind::Code && !is_name(it))
        };
        let headed = |heading| self.which(|it| it.heading == Some(heading) && !holds_ids(it));
        let [name, given, family] = [Heading::Name, Heading::Given, Heading::Family].map(headed);
        match (&name[..], &given[..], &family[..]) {
            // Beside a given name, Nom is the family name. Beside that, Nombre is the given name.
            (&[family], &[given], []) | (&[given], [], &[family]) | ([], &[given], &[family]) => {
                return Some(vec![given, family]);
            }
            _ => {}
        }
        let is_free = |it: &Column<'_>| it.heading.is_none();
        let has_people = self.all.iter().any(|it| it.heading == Some(Heading::Person));
        let ranked = [
            name,
            given,
            family,
            headed(Heading::Person),
            headed(Heading::SomeName),
            self.which(|it| it.kind == Kind::Words && is_name(it) && !has_people),
            self.which(|it| it.kind == Kind::Words && is_free(it)),
            self.which(|it| it.kind == Kind::Code && is_free(it)),
            self.which(|it| it.kind == Kind::Words && !has_people),
            self.which(|it| it.is_used()),
        ];
        ranked
            .into_iter()
            .find(|columns| !columns.is_empty())
            .filter(|columns| matches!(columns[..], [only] if !self.all[only].holds_headings))
    }

    /// The columns that may hold the values.
    fn of_numbers(&self) -> Vec<usize> {
        let used = self.which(|it| it.is_used());
        let numeric = self.which(|it| it.kind == Kind::Number);
        let has_labels = self.all.iter().any(|it| it.kind.is_text() || it.kind == Kind::Date);
        let values = self.which(|it| it.kind == Kind::Number && !it.is_index);
        let blank = self.which(|it| it.kind == Kind::Empty && !it.title.is_empty());
        let is_bare = self.header.is_empty();
        match &self.which(|it| it.heading == Some(Heading::Value))[..] {
            &[only] if self.header_width().is_some() => vec![only],
            _ if used.len() == 1 => used,
            // With no header and no label, a column that counts may as well be values.
            _ if is_bare && (!has_labels || numeric.len() == 1) => numeric,
            _ if !blank.is_empty() && values.iter().all(|&it| self.all[it].counts) => blank,
            // Beside names, "Number" heads values.
            _ if values.is_empty() => self.which(|it| it.kind == Kind::Number && !it.counts),
            _ => values,
        }
    }
}
