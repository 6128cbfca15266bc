//! Answers about counting out.

pub(crate) mod wording;

use crate::base::text::{brief, counted};
use crate::josephus::{Josephus, Question, Seats};
use crate::output::explain::Table;
use crate::output::report::{Format, Report, Value};
use crate::{Int, Result};

/// Text gives up to this many turns or seats a line each, and more as one list.
const LINES: usize = 50;

impl Josephus {
    /// The answer to `question`, ready to be written. With names, text and plain give names in
    /// place of seats, and JSON and CSV give both.
    ///
    /// A list that could not be written to its end within the limit on work is refused here.
    ///
    /// ```
    /// use lastmove::josephus::{Josephus, Question};
    /// use lastmove::report::Format;
    ///
    /// let report = Josephus::new(41, 3)?.report(&Question::Last(2.into()), Format::Plain)?;
    /// assert_eq!(report.into_string()?, "16 31\n");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        let report = Report::new(format);
        let report = match question {
            Question::Survivor => self.survivor_report(report)?,
            Question::Order => {
                let report = report.line("They leave in this order, the survivor last:");
                self.with_stream(report.column("turn", Value::counting(1)), self.order()?)?
            }
            Question::Nth(turns) => self.nth_report(report, turns)?,
            Question::Last(count) => {
                let seats = self.last(count)?;
                let report =
                    say(report, || format!("The last {}, in leaving order:", brief(count)));
                self.with_stream(
                    report.column("turn", Value::counting(self.people() - count + 1)),
                    seats,
                )?
            }
            Question::Remaining(count) => {
                let report = say(report, || format!("The last {}, by seat:", brief(count)));
                self.with_stream(report, self.remaining(count)?)?
            }
            Question::When(seats) => self.when_report(report, seats)?,
            Question::Table => {
                let report = say(report, || {
                    format!(
                        "The survivor of each circle, from 1 person to {}:",
                        brief(self.people())
                    )
                });
                self.with_stream(report.column("people", Value::counting(1)), self.table()?)?
            }
            Question::Repeat(games) => {
                let report = say(report, || {
                    let games = counted(games, "game", "games");
                    format!(
                        "The order after {games}, when the leavers sit down again in leaving order:"
                    )
                });
                self.with_stream(report.column("turn", Value::counting(1)), self.repeat(games)?)?
            }
            Question::Cycles => self.cycles_report(report)?,
            Question::Orbit(seat) => {
                let period = self.orbit(seat)?;
                single(say(report, || self.orbit_sentence(seat, &period)), "period", period.clone())
            }
            Question::StepSaving(seat) => {
                let step = self.step_saving(seat)?;
                single(
                    say(report, || self.saving_sentence(seat, step.as_ref())),
                    "step",
                    step.clone(),
                )
            }
            Question::StepRemoving(seats) => {
                let step = self.step_removing(seats)?;
                single(
                    say(report, || self.removing_sentence(seats, step.as_ref())),
                    "step",
                    step.clone(),
                )
            }
        };
        Ok(say(report, || self.convention()))
    }

    fn survivor_report(&self, report: Report) -> Result<Report> {
        let seat = self.survivor()?;
        let report = say(report, || format!("{} survives.", self.subject(&seat)));
        let Some(name) = self.name(&seat) else { return Ok(single(report, "survivor", seat)) };
        let report = report.plain(name).field("survivor", &seat).column("survivor", &seat);
        Ok(report.field("names", vec![name.to_owned()]).column("name", name))
    }

    fn nth_report(&self, report: Report, turns: &[Int]) -> Result<Report> {
        let seats = self.nth_each(turns)?;
        Ok(match report.format() {
            Format::Text if turns.len() <= LINES => self.with_turns(report, &seats, turns),
            Format::Json => self.with_seats(report, seats).field("turns", turns.to_vec()),
            Format::Csv => self.with_seats(report.column("turn", turns.to_vec()), seats),
            _ => self.with_seats(report.line("On those turns these leave:"), seats),
        })
    }

    fn when_report(&self, report: Report, seats: &[Int]) -> Result<Report> {
        let turns = self.when_each(seats)?;
        Ok(match report.format() {
            Format::Text if seats.len() <= LINES => self.with_turns(report, seats, &turns),
            Format::Json => self.with_seats(report.field("turns", turns), seats.to_vec()),
            Format::Csv => self.with_seats(report, seats.to_vec()).column("turn", turns),
            _ => report.line("They leave on these turns:").answer("turns", turns),
        })
    }

    fn cycles_report(&self, report: Report) -> Result<Report> {
        let cycles = self.cycles()?;
        let mut report = say(report, || Self::cycles_sentence(&cycles.period));
        if report.format() == Format::Text {
            let mut table = Table::new(["length", "cycles"]);
            for equal in cycles.cycle_lengths.chunk_by(u64::eq) {
                table.row([equal[0], equal.len() as u64]);
            }
            report = report.table(&table);
        }
        let report = single(report, "period", cycles.period);
        Ok(match report.format() {
            Format::Csv => report.column("cycle_length", cycles.cycle_lengths),
            _ => report.field("cycle_lengths", cycles.cycle_lengths),
        })
    }

    fn with_turns(&self, report: Report, seats: &[Int], turns: &[Int]) -> Report {
        seats
            .iter()
            .zip(turns)
            .fold(report, |report, (seat, turn)| report.line(self.turn_sentence(seat, turn)))
    }

    fn with_stream(&self, report: Report, mut seats: Seats) -> Result<Report> {
        if self.names().is_some() {
            return Ok(self.with_seats(report, seats.into_vec()?));
        }
        seats.check_whole()?;
        let report = report.with_length(seats.total().to_u64().unwrap_or(u64::MAX));
        let name = seats_name(&report);
        Ok(match self.people().to_u64() {
            Some(_) => report.answer(name, Value::numbers(move |chunk| seats.fill(chunk))),
            None => report.answer(name, Value::try_list(seats)),
        })
    }

    fn with_seats(&self, report: Report, seats: Vec<Int>) -> Report {
        let name = seats_name(&report);
        if self.names().is_none() {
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
