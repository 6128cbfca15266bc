//! Reports on general games.

use std::sync::Arc;

use super::wording::{Grid, cell, convention, headline, move_words, title};
use crate::base::basis::Basis;
use crate::base::player::Winner;
use crate::base::text::{brief, grouped, joined};
use crate::game::answer::{Move, Situation, Solution};
use crate::game::named::NAMED;
use crate::game::position::{Part, Position};
use crate::game::setup::Setup;
use crate::game::solve::regions::{Of, Table};
use crate::game::solve::solved::{Found, OfPosition, OfRegion, Solved, totals};
use crate::output::report::{Format, Report, Value};

/// Text is for reading: longer lists are cut, and the other formats hold them whole.
const SHOWN_MOVES: usize = 10;
const SHOWN_POSITIONS: usize = 100;
const SHOWN_CELLS: usize = 10_000;

pub(super) fn report(solved: Solved, format: Format) -> Report {
    let (headline, report) = (headline(&solved), Report::new(format));
    let Solved { setup, found, basis, .. } = solved;
    let report = match found {
        Found::Position { at, asked, solution, line } => {
            position(&setup, report.line(headline), (&at, asked), &solution, line)
        }
        Found::Pattern(pattern) => return super::pattern::report(&setup, &pattern, report),
        Found::Claim(tested) => {
            return tested.report(report, |it| it.into()).line(convention(&setup));
        }
        Found::Table(found) => table(&setup, found, report),
        Found::Losing(positions) => {
            let report = report.line(headline.replace('.', ":"));
            listed(report, positions.map(|position| vec![position]), false)
        }
        Found::Number(asked, number) => {
            let name = if matches!(asked, OfRegion::Count(..)) { "count" } else { "sum" };
            report.line(headline).plain(&number).field(name, &number).column(name, &number)
        }
    };
    let known = if basis == Basis::Conjectured { " This rests on a conjecture." } else { "" };
    report.field("basis", basis.name()).line(format!("{}{known}", convention(&setup)))
}

fn position(
    setup: &Setup,
    report: Report,
    (at, asked): (&Situation, OfPosition),
    solution: &Solution,
    line: Vec<(Situation, i64)>,
) -> Report {
    let (verdict, is_sum) = (&solution.verdict, at.sum.len() > 1 || setup.rule.splits());
    let only = |report: Report, name, value: Value| match report.format() {
        Format::Text => report,
        _ => report.answer(name, value),
    };
    let report = verdict
        .grundy
        .iter()
        .fold(report, |report, it| report.line(format!("Its Grundy value is {}.", brief(it))));
    let first_wins = verdict.winner == Winner::First;
    match asked {
        OfPosition::Winner => only(report, "winner", verdict.winner.name().into()),
        OfPosition::Grundy => only(report, "grundy", verdict.grundy.as_ref().into()),
        OfPosition::Margin => only(report, "margin", verdict.margin.into()),
        OfPosition::Totals => {
            let [first, second] = totals(&line);
            let (a, b) = (grouped(first), grouped(second));
            let report = report.line(format!("The first player scores {a}, and the second {b}."));
            only(only(report, "first", first.into()), "second", second.into())
        }
        OfPosition::Line => {
            let is_endless = line.len() > 1
                && line[..line.len() - 1].iter().any(|it| it.0.sum == line[line.len() - 1].0.sum);
            let how = if is_endless && verdict.winner == Winner::Draw {
                ", until it repeats"
            } else {
                ""
            };
            listed(
                report.line(format!("One best game{how}:")),
                line.into_iter().map(|it| it.0.sum),
                is_sum,
            )
        }
        OfPosition::Solve => {
            let written = |made: &Move| match is_sum {
                true => Value::Object(vec![
                    ("position", made.place().into()),
                    ("to", sum_value(&made.to)),
                ]),
                false => Value::from(&made.to[0]),
            };
            let moves = solution
                .best
                .iter()
                .filter(|_| report.format() == Format::Json)
                .map(written)
                .collect::<Vec<_>>();
            let mut report = only(report, "first_wins", first_wins.into())
                .field("winner", verdict.winner.name())
                .column("winner", verdict.winner.name())
                .field("best_moves", moves)
                .field("more_moves", solution.more);
            for (name, value) in
                [("grundy", verdict.grundy.clone()), ("margin", verdict.margin.map(Into::into))]
            {
                report = report.column(name, value.as_ref());
                report = if value.is_some() {
                    report.field(name, value)
                } else {
                    report.without(&[name])
                };
            }
            let shown =
                joined(solution.best.iter().take(SHOWN_MOVES).map(|it| move_words(at, it)), "; ");
            match (solution.best.len(), solution.more) {
                (0, _) => report,
                (1, false) => report.line(format!("Best move: {shown}")),
                (..=SHOWN_MOVES, false) => report.line(format!("Best moves: {shown}")),
                (..=SHOWN_MOVES, true) => {
                    report.line(format!("Best moves: {shown}, and perhaps others"))
                }
                _ => report.line(format!("Best moves: {shown}, and others")),
            }
        }
    }
}

fn sum_value(sum: &[Position]) -> Value {
    sum.iter().map(Value::from).collect::<Vec<_>>().into()
}

/// A position per line, or a sum of them.
fn listed(
    report: Report,
    mut sums: impl Iterator<Item = Vec<Position>> + Send + 'static,
    are_sums: bool,
) -> Report {
    match report.format() {
        Format::Text => {
            let lines =
                sums.by_ref().take(SHOWN_POSITIONS).map(|sum| format!("  {}", joined(sum, " + ")));
            let report = lines.fold(report, Report::line);
            if sums.next().is_some() {
                report.line("  … The other formats have the whole list.")
            } else {
                report
            }
        }
        Format::Json => report.field(
            "positions",
            Value::list(
                sums.map(move |sum| if are_sums { sum_value(&sum) } else { (&sum[0]).into() }),
            ),
        ),
        Format::Bfile => {
            let numbers =
                sums.flatten().flat_map(|position| position.numbers().cloned().collect::<Vec<_>>());
            report.plain(Value::list(numbers))
        }
        _ => report.answer("position", Value::list(sums.map(|sum| joined(sum, " ")))),
    }
}

fn table(setup: &Setup, table: Table, report: Report) -> Report {
    let size = |size: crate::Int| size.to_u64().unwrap_or(1) as usize;
    let (of, sizes) = (table.of, table.region.sizes().map(size).collect::<Vec<_>>());
    let (len, width) = (table.values.len(), sizes.last().copied().unwrap_or(1));
    let report = report.line(format!("{}:", title(of))).with_length(len as u64);
    if let Some(grid) =
        Grid::new(setup, &table).filter(|_| report.format() == Format::Text && len <= SHOWN_CELLS)
    {
        return report.table(&grid.to_text());
    }
    let table = Arc::new(table);
    let (rows, all) = (table.clone(), table.clone());
    let row = move |at: usize| {
        joined(rows.values[at * width..][..width].iter().map(|&it| cell(of, it)), " ")
    };
    let flat = move || Value::list((0..len).map(move |at| value(of, all.values[at])));
    match report.format() {
        Format::Text => (0..len / width).map(row).fold(report, Report::line),
        Format::Plain => report.plain(Value::list((0..len / width).map(row))),
        Format::Json => {
            report.field("values", nested(table, sizes.into(), 0, 0)).field("of", of.name())
        }
        Format::Csv => {
            let positions = (0..len).map(move |at| table.region.nth(at as u64).to_string());
            report.column("position", Value::list(positions)).column(of.name(), flat())
        }
        _ => report.plain(flat()).offset(match &sizes[..] {
            [_] => table.region.axes().fold(0.into(), |_, axis| axis.start().clone()),
            _ => crate::Int::default(),
        }),
    }
}

fn value(of: Of, value: i64) -> Value {
    match (of, value) {
        (_, Table::ABSENT) => Value::None,
        (Of::Outcome, _) => cell(of, value).into(),
        _ => value.into(),
    }
}

/// The part of the table at `place` among those that `depth` axes pick.
fn nested(table: Arc<Table>, sizes: Arc<[usize]>, depth: usize, place: usize) -> Value {
    let Some(&size) = sizes.get(depth) else { return value(table.of, table.values[place]) };
    Value::list(
        (0..size).map(move |at| nested(table.clone(), sizes.clone(), depth + 1, place * size + at)),
    )
}

impl From<&Position> for Value {
    fn from(position: &Position) -> Self {
        let part = |part: Part| match part {
            Part::Number(number) => number.into(),
            Part::List(items) => Self::list(items),
        };
        Self::list(position.0.clone().into_iter().map(part))
    }
}

/// The named games.
pub(crate) fn catalogue(format: Format) -> Report {
    let names = || Value::list(NAMED.iter().map(|game| game.name));
    let described = NAMED.iter().map(|game| {
        Value::Object(vec![
            ("name", game.name.into()),
            ("description", game.description.into()),
            ("rule", game.rule.into()),
        ])
    });
    let lines = NAMED.iter().flat_map(|game| {
        [format!("{}: {}", game.name, game.description), format!("    {}", game.rule)]
    });
    lines
        .fold(Report::new(format), Report::line)
        .plain(names())
        .field("games", Value::list(described))
        .column("name", names())
        .column("description", Value::list(NAMED.iter().map(|game| game.description)))
        .column("rule", Value::list(NAMED.iter().map(|game| game.rule)))
}
