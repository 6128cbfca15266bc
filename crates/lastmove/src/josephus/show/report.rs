//! Answers about counting out.

use crate::base::text::{brief, counted};
use crate::josephus::setup::Setup;
use crate::josephus::solve::found::Found;
use crate::josephus::solve::solved::Solved;
use crate::josephus::{Cycles, Seats};
use crate::output::explain::Table;
use crate::output::report::{Format, Report, Value};
use crate::{Int, Result};

/// Text gives up to this many turns or seats a line each, and more as one list.
const LINES: usize = 50;

pub(super) fn report(solved: Solved, format: Format) -> Result<Report> {
    let (game, report) = (&*solved.setup, Report::new(format));
    let from = |name, first: Int| Report::new(format).column(name, Value::counting(first));
    let report = match solved.found {
        Found::Survivor(seat, _) => game.survivor_report(report, seat),
        Found::Nth { turns, seats, .. } => game.nth_report(report, turns, seats),
        Found::When { turns, seats, .. } => game.when_report(report, turns, seats),
        Found::Order(list) => {
            let report =
                from("turn", 1.into()).line("They leave in this order, the survivor last:");
            game.with_stream(report, list.seats)?
        }
        Found::Last(count, list) => {
            let title = || format!("The last {}, in leaving order:", brief(&count));
            game.with_stream(say(from("turn", &game.people - &count + 1), title), list.seats)?
        }
        Found::Remaining(count, list) => {
            let title = || format!("The last {}, by seat:", brief(count));
            game.with_stream(say(report, title), list.seats)?
        }
        Found::Table(list) => {
            let title = || {
                format!("The survivor of each circle, from 1 person to {}:", brief(&game.people))
            };
            game.with_stream(say(from("people", 1.into()), title), list.seats)?
        }
        Found::Repeat(games, list, _) => {
            let title = || {
                let games = counted(games, "game", "games");
                format!(
                    "The order after {games}, when the leavers sit down again in leaving order:"
                )
            };
            game.with_stream(say(from("turn", 1.into()), title), list.seats)?
        }
        Found::Cycles(cycles, _) => Setup::cycles_report(report, cycles),
        Found::Orbit(orbit) => {
            let report = say(report, || game.orbit_sentence(&orbit.seat, &orbit.period));
            single(report, "period", orbit.period)
        }
        Found::StepSaving(seat, found) => {
            let report = say(report, || game.saving_sentence(&seat, found.step.as_ref()));
            single(report, "step", found.step)
        }
        Found::StepRemoving(seats, found) => {
            let report = say(report, || game.removing_sentence(&seats, found.step.as_ref()));
            single(report, "step", found.step)
        }
    };
    Ok(say(report, || game.convention()))
}

impl Setup {
    fn survivor_report(&self, report: Report, seat: Int) -> Report {
        let report = say(report, || format!("{} survives.", self.subject(&seat)));
        let Some(name) = self.name(&seat) else { return single(report, "survivor", seat) };
        let report = report.plain(name).field("survivor", &seat).column("survivor", &seat);
        report.field("names", vec![name.to_owned()]).column("name", name)
    }

    fn nth_report(&self, report: Report, turns: Vec<Int>, seats: Vec<Int>) -> Report {
        match report.format() {
            Format::Text if turns.len() <= LINES => self.with_turns(report, &seats, &turns),
            Format::Json => self.with_seats(report, seats).field("turns", turns),
            Format::Csv => self.with_seats(report.column("turn", turns), seats),
            _ => self.with_seats(report.line("These people leave on those turns:"), seats),
        }
    }

    fn when_report(&self, report: Report, turns: Vec<Int>, seats: Vec<Int>) -> Report {
        match report.format() {
            Format::Text if seats.len() <= LINES => self.with_turns(report, &seats, &turns),
            Format::Json => self.with_seats(report.field("turns", turns), seats),
            Format::Csv => self.with_seats(report, seats).column("turn", turns),
            _ => report.line("They leave on these turns:").answer("turns", turns),
        }
    }

    fn cycles_report(report: Report, cycles: Cycles) -> Report {
        let mut report = say(report, || Self::cycles_sentence(&cycles.period));
        if report.format() == Format::Text {
            let mut table = Table::new(["length", "cycles"]);
            for equal in cycles.cycle_lengths.chunk_by(u64::eq) {
                table.row([equal[0], equal.len() as u64]);
            }
            report = report.table(&table);
        }
        let report = single(report, "period", cycles.period);
        match report.format() {
            Format::Csv => report.column("cycle_length", cycles.cycle_lengths),
            _ => report.field("cycle_lengths", cycles.cycle_lengths),
        }
    }

    fn with_turns(&self, report: Report, seats: &[Int], turns: &[Int]) -> Report {
        seats
            .iter()
            .zip(turns)
            .fold(report, |report, (seat, turn)| report.line(self.turn_sentence(seat, turn)))
    }

    fn with_stream(&self, report: Report, mut seats: Seats) -> Result<Report> {
        if self.names.is_some() {
            return Ok(self.with_seats(report, seats.into_vec()?));
        }
        seats.check_whole()?;
        let report = report.with_length(seats.total().to_u64().unwrap_or(u64::MAX));
        let name = seats_name(&report);
        Ok(match self.people.to_u64() {
            Some(_) => report.answer(name, Value::numbers(move |chunk| seats.fill(chunk))),
            None => report.answer(name, Value::try_list(seats)),
        })
    }

    fn with_seats(&self, report: Report, seats: Vec<Int>) -> Report {
        let name = seats_name(&report);
        if self.names.is_none() {
            return report.answer(name, seats);
        }
        let names: Vec<String> = seats.iter().map(|seat| self.label(seat)).collect();
        match report.format() {
            Format::Json => report.field(name, seats).field("names", names),
            Format::Csv => report.column(name, seats).column("name", names),
            _ => report.answer("names", names),
        }
    }
}

fn seats_name(report: &Report) -> &'static str {
    if report.format() == Format::Csv { "seat" } else { "seats" }
}

/// Adds a line of text, which other formats do not pay for.
fn say(report: Report, line: impl FnOnce() -> String) -> Report {
    if report.format() == Format::Text { report.line(line()) } else { report }
}

/// Adds an answer that text has already given in a sentence.
fn single(report: Report, name: &'static str, value: impl Into<Value>) -> Report {
    if report.format() == Format::Text { report } else { report.answer(name, value) }
}
