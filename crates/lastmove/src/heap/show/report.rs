//! Reports on heap games.

use std::sync::Arc;

use super::quotient;
use crate::base::budget::Meter;
use crate::base::text::{brief, counted, grouped, joined, quoted};
use crate::heap::solve::counts::Counted;
use crate::heap::solve::lists::Extent;
use crate::heap::solve::solved::{Found, Position, Solved};
use crate::heap::solve::solver::Solver;
use crate::heap::{self, Basis, Move, NamedGame, Pattern, PatternOf, Solution, Verdict};
use crate::output::explain::Table;
use crate::output::report::{Format, Report, Value};
use crate::{Int, Result};

/// Text is for reading: longer lists are cut, and the other formats hold them whole.
const SHOWN_MOVES: usize = 10;
const SHOWN_VALUES: usize = 120;
const SHOWN_EXCEPTIONS: usize = 40;
const SHOWN_PARTS: usize = 12;

pub(super) fn report(Solved { solver: game, found }: Solved, format: Format) -> Result<Report> {
    let (game, report) = (&game, Report::new(format));
    Ok(match found {
        Found::Winner(verdict) => report.answer("first_wins", verdict.first_wins()),
        Found::Position(heaps, Position { solution, wins_boards, .. }) => match format {
            Format::Text => boards(&heaps, wins_boards)
                .into_iter()
                .fold(solution_text(game, &heaps, &solution), Report::line),
            Format::Json => solution_json(&solution),
            _ => report
                .plain(solution.first_wins())
                .column("first_wins", solution.first_wins())
                .column("grundy", solution.grundy())
                .column("basis", solution.basis().name()),
        },
        Found::Each(heaps, verdicts) => each(game, heaps, verdicts, format),
        Found::Table(table) => finished_table(game, &table, format),
        // JSON is not streamed, since an error would leave half an object.
        Found::Streaming(table) if format == Format::Json => {
            finished_table(game, &table.finish()?, format)
        }
        Found::Streaming(mut rest) => {
            let (extent, values) = (rest.extent, Value::numbers(move |chunk| rest.fill(chunk)));
            table(game, extent, values, None, format).live()
        }
        Found::Losing(mut losing) => {
            let (last, basis) = (losing.last_heap(), losing.basis());
            let name = if format == Format::Csv { "heap" } else { "heaps" };
            report
                .line(format!("Heaps from 0 to {last} that the first player loses ({basis}):"))
                .answer(name, streamed(game, move |meter| losing.try_next(meter)))
                .field("basis", basis.name())
                .line(convention(game))
        }
        Found::Pattern(found) => pattern(game, &found, format),
        Found::Count(counted) => {
            count(game, report.line(count_line(&counted)), counted.count, counted.basis)
        }
        Found::MoveCount(moves, basis) => {
            count(game, report.line(move_count_line(&moves, basis)), moves, basis)
        }
        Found::Quotient(found) => quotient::report(game, found, format).line(convention(game)),
    })
}

fn finished_table(game: &Solver, finished: &heap::Table, format: Format) -> Report {
    let mut values = finished.iter();
    let values = streamed(game, move |_| Ok(values.next()));
    table(game, finished.extent, values, Some(finished.basis()), format)
}

fn table(
    game: &Solver,
    extent: Extent,
    values: Value,
    basis: Option<Basis>,
    format: Format,
) -> Report {
    let name = if format == Format::Csv { extent.of.name() } else { "values" };
    let known = basis.map_or(String::new(), |basis| format!(" ({basis})"));
    Report::new(format)
        .line(format!("{}{known}:", table_title(extent)))
        .column("heap", Value::counting(extent.first))
        .answer(name, values)
        .field("basis", basis.map(Basis::name))
        .line(convention(game))
        .offset(extent.first)
        .with_length(extent.last - extent.first + 1)
}

pub(super) fn table_title(Extent { first, last, of }: Extent) -> String {
    match of {
        PatternOf::Grundy => format!("Grundy values of heaps {first} to {last}"),
        PatternOf::Outcome => {
            format!("Outcomes of heaps {first} to {last}, with 1 where the first player wins")
        }
    }
}

fn count(game: &Solver, report: Report, count: Int, basis: Basis) -> Report {
    let report = report.line(convention(game)).plain(&count).field("count", &count);
    report.field("basis", basis.name()).column("count", count).column("basis", basis.name())
}

pub(super) fn count_line(Counted { question, count, sizes, basis }: &Counted) -> String {
    let result = if question.won { "wins" } else { "loses" };
    let sizes = counted(brief(sizes), "size", "sizes");
    let order = if question.is_unordered { "unordered" } else { "ordered" };
    let all = match &question.heaps {
        heaps if *heaps == 1 => sizes,
        heaps => format!("{order} sums of {} heaps from {sizes}", brief(heaps)),
    };
    let modulo =
        question.modulus.as_ref().map_or(String::new(), |it| format!(" modulo {}", brief(it)));
    format!("Of the {all}, the first player {result} {count}{modulo} ({basis}).")
}

pub(super) fn move_count_line(count: &Int, basis: Basis) -> String {
    format!("The first player has {} ({basis}).", counted(count, "winning move", "winning moves"))
}

/// Treblecross is played on boards, whose lengths are not the heaps' sizes.
fn boards(cells: &[Int], first_wins: Option<bool>) -> Option<String> {
    let boards = match cells {
        [cells] => {
            format!("an empty board of {} cells, which is heap {}", brief(cells), brief(cells + 2))
        }
        _ => "empty boards with these numbers of cells".to_owned(),
    };
    Some(format!("On {boards}, the {} player wins.", winner(first_wins?)))
}

impl NamedGame {
    /// Lists [all](Self::ALL) named games in one of the command's formats.
    pub fn report(format: Format) -> Report {
        let column = |part: fn(Self) -> &'static str| {
            Value::list(Self::ALL.iter().map(move |game| part(*game)))
        };
        let mut table = Table::new(["name", "a move", "as a code or rule"]);
        for game in Self::ALL {
            table.row([game.name(), game.description(), game.definition()]);
        }
        let object = |game: &Self| {
            Value::Object(vec![
                ("name", game.name().into()),
                ("description", game.description().into()),
                ("definition", game.definition().into()),
            ])
        };
        Report::new(format)
            .table(&table)
            .plain(column(Self::name))
            .field("games", Value::list(Self::ALL.iter().map(object)))
            .column("name", column(Self::name))
            .column("description", column(Self::description))
            .column("definition", column(Self::definition))
    }
}

/// The game and its ending, in one line.
pub(super) fn convention(game: &Solver) -> String {
    let ending = if game.setup.misere { "wins (misère)" } else { "loses" };
    match game.setup.named() {
        Some(named) => format!("A move: {}. Who cannot move {ending}.", named.description()),
        None => format!("Game: {}. Who cannot move {ending}.", quoted(&game.setup.name)),
    }
}

pub(super) fn winner(first_wins: bool) -> &'static str {
    if first_wins { "first" } else { "second" }
}

/// "The first player wins", which a conjecture may not claim.
pub(super) fn outcome(first_wins: bool, basis: Basis) -> String {
    let wins = if basis == Basis::Conjectured { "is conjectured to win" } else { "wins" };
    format!("The {} player {wins}", winner(first_wins))
}

/// What a move leaves, short enough to read.
pub(super) fn heaps_left(to: &[Int], separator: &str) -> String {
    match to.len() {
        0 => "0".to_owned(),
        1..=SHOWN_PARTS => joined(to.iter().map(brief), separator),
        count => {
            let start = joined(to[..SHOWN_PARTS].iter().map(brief), separator);
            format!("{start} … ({} heaps)", grouped(count))
        }
    }
}

pub(super) fn move_text(game: &Solver, winning: &Move) -> String {
    let text = format!("{} -> {}", brief(winning.from()), heaps_left(winning.to(), " "));
    match winning.to() {
        [left] if game.setup.kind.is_divisor_game() => {
            format!("{text} (subtract {})", brief(winning.from() - left))
        }
        _ => text,
    }
}

fn solution_text(game: &Solver, heaps: &[Int], solution: &Solution) -> Report {
    let (basis, moves) = (solution.basis(), solution.winning_moves());
    let how = match solution.grundy() {
        Some(value) => format!(" (Grundy value {}, {basis})", brief(value)),
        None if basis == Basis::Conjectured => String::new(),
        None => format!(" ({basis})"),
    };
    let outcome = outcome(solution.first_wins(), basis);
    let mut report = Report::new(Format::Text).line(format!("{outcome}{how}."));
    let shown = if game.setup.shows_all_moves { moves.len() } else { moves.len().min(SHOWN_MOVES) };
    if shown > 0 {
        report = report.line(if moves.len() == 1 { "Winning move:" } else { "Winning moves:" });
    }
    for winning in &moves[..shown] {
        let place = if heaps.len() > 1 { format!("heap {}: ", winning.heap()) } else { "".into() };
        report = report.line(format!("  {place}{}", move_text(game, winning)));
    }
    let rest = match (moves.len() - shown, solution.more_moves()) {
        (0, true) if shown == 0 => {
            Some("No winning move is listed, because a limit was reached first.".to_owned())
        }
        (0, true) => Some("  and perhaps more".to_owned()),
        (0, false) if shown == 0 && solution.first_wins() => Some("There is no move.".to_owned()),
        (0, false) => None,
        (rest, more) => {
            let at_least = if more { "at least " } else { "" };
            Some(format!("  and {at_least}{} more, which the JSON format lists", grouped(rest)))
        }
    };
    rest.into_iter().fold(report, Report::line).line(convention(game))
}

fn solution_json(solution: &Solution) -> Report {
    let object = |winning: &Move| {
        Value::Object(vec![("heap", winning.heap().into()), ("to", winning.to().to_vec().into())])
    };
    Report::new(Format::Json)
        .field("first_wins", solution.first_wins())
        .field("grundy", solution.grundy())
        .field("basis", solution.basis().name())
        .field("winning_moves", solution.winning_moves().iter().map(object).collect::<Vec<_>>())
        .field("more_moves", solution.more_moves())
}

fn each(game: &Solver, heaps: Vec<Int>, verdicts: Vec<Verdict>, format: Format) -> Report {
    let report = Report::new(format);
    if format == Format::Text {
        let mut table = Table::new(["heap", "winner", "Grundy value", "basis"]);
        for (heap, verdict) in heaps.iter().zip(&verdicts) {
            let value = verdict.grundy().map_or("-".to_owned(), brief);
            table.row([&brief(heap), winner(verdict.first_wins()), &value, verdict.basis().name()]);
        }
        return report.table(&table).line(convention(game));
    }
    let verdicts = Arc::new(verdicts);
    let column = |part: fn(&Verdict) -> Value| {
        let verdicts = verdicts.clone();
        Value::list((0..verdicts.len()).map(move |index| part(&verdicts[index])))
    };
    let first_wins = column(|verdict| verdict.first_wins().into());
    if matches!(format, Format::Plain | Format::Bfile) {
        return report.plain(first_wins);
    }
    report
        .answer(if format == Format::Csv { "heap" } else { "heaps" }, heaps)
        .answer("first_wins", first_wins)
        .answer("grundy", column(|verdict| verdict.grundy().into()))
        .answer("basis", column(|verdict| verdict.basis().name().into()))
}

/// The pattern and how it is known, in one line.
pub(super) fn pattern_line(pattern: &Pattern) -> String {
    let (description, checked) = (pattern.description(), grouped(pattern.checked_to()));
    match pattern.basis() {
        Basis::Conjectured => format!("conjectured (checked to heap {checked}): {description}"),
        Basis::None => format!("none (checked to heap {checked}): {description}"),
        basis => format!("{basis}: {description}"),
    }
}

pub(super) fn sentence(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).chain(['.']).collect()
}

fn pattern(game: &Solver, pattern: &Pattern, format: Format) -> Report {
    let report = Report::new(format);
    match format {
        Format::Text => {
            let lines = [sentence(&pattern_line(pattern))].into_iter().chain(repetition(pattern));
            lines.fold(report, Report::line).line(convention(game))
        }
        Format::Plain | Format::Bfile => report.plain(pattern_line(pattern)),
        _ => {
            let report = report
                .answer("basis", pattern.basis().name())
                .answer("description", pattern.description())
                .answer("of", pattern.of().name())
                .answer("checked_to", pattern.checked_to())
                .field("reason", pattern.reason());
            if format == Format::Json && pattern.period().is_none() {
                return report.without(&["period", "preperiod", "saltus"]);
            }
            report
                .answer("period", pattern.period())
                .answer("preperiod", pattern.preperiod())
                .answer("saltus", pattern.saltus())
        }
    }
}

/// The repeating block and the exceptions before it, a line each.
pub(super) fn repetition(pattern: &Pattern) -> Vec<String> {
    let (Some(period), Some(start)) = (pattern.period(), pattern.preperiod()) else {
        return Vec::new();
    };
    let of_outcomes = pattern.of() == PatternOf::Outcome;
    let word = |value: u64| match value {
        0 if of_outcomes => "lose".to_owned(),
        _ if of_outcomes => "win".to_owned(),
        _ => value.to_string(),
    };
    let mut block = joined(pattern.block().take(SHOWN_VALUES).map(word), " ");
    if *period > SHOWN_VALUES {
        block += &format!(" … ({} values)", grouped(period));
    }
    if let Some(saltus @ 1..) = pattern.saltus() {
        block += &format!(", and {saltus} more in each further period");
    }
    [format!("Repeating from heap {start}: {block}")]
        .into_iter()
        .chain(exceptions(pattern))
        .collect()
}

fn exceptions(pattern: &Pattern) -> Option<String> {
    let count = pattern.exceptions().count();
    if count == 0 {
        return None;
    }
    let shown = || pattern.exceptions().take(SHOWN_EXCEPTIONS);
    let list = if pattern.of() == PatternOf::Grundy {
        joined(shown().map(|(heap, value)| format!("G({heap}) = {value}")), ", ")
    } else {
        let groups = [(0, "loses"), (1, "wins")].into_iter().filter_map(|(value, verb)| {
            let heaps = joined(shown().filter(|it| it.1 == value).map(|it| it.0), ", ");
            (!heaps.is_empty()).then(|| format!("{verb} on {heaps}"))
        });
        format!("the first player {}", joined(groups, " and "))
    };
    let heaps = counted(count, "heap breaks", "heaps break");
    let part = if count > SHOWN_EXCEPTIONS { ", and these come first" } else { "" };
    Some(format!("Before that, {heaps} the pattern{part}: {list}."))
}

/// A list that can be interrupted while it is written.
fn streamed(
    game: &Solver,
    mut next: impl FnMut(&mut Meter) -> Result<Option<u64>> + Send + 'static,
) -> Value {
    let mut meter = game.budget.prepaid_meter("writing the list");
    Value::numbers(move |chunk| {
        meter.tick(8 * chunk.len() as u64)?;
        for (filled, slot) in chunk.iter_mut().enumerate() {
            let Some(number) = next(&mut meter)? else { return Ok(filled) };
            *slot = number;
        }
        Ok(chunk.len())
    })
}
