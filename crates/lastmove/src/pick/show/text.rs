//! The answers on rings and rows in words.

use super::words;
use crate::base::text::{counted, grouped, joined};
use crate::output::explain::Table;
use crate::output::report::{Report, Value};
use crate::pick::options::{OPENINGS, OPPONENT};
use crate::pick::solved::{COUNTED, Solved};
use crate::pick::{Move, Player, Question, Shape};

/// How many winning openings the summary names.
const NAMED: usize = 12;
/// A longer list is printed on one line, as it is worked out.
const LONGEST_TABLE: usize = 1000;

impl Solved {
    pub(super) fn text(&self, line: Vec<u64>, report: Report) -> Report {
        let (best, against) = (self.openings.best(), words::against(self.opponent));
        let scores = format!("{} {against}.", words::scores(self.openings.totals()));
        let opening = format!("Best opening: {}, with margin {}.", self.named(best), best.margin);
        let report = match (&self.question, self.shape) {
            (Question::Summary, Shape::Ring) => self.counts(report).line(opening).line(scores),
            (Question::Summary, Shape::Row) => self.counts(report.line(scores).line(opening)),
            (Question::Totals, _) => report.line(scores).line(opening),
            (Question::Winner | Question::Margin, _) => {
                report.line(format!("{} {against}.", words::result(best.margin))).line(opening)
            }
            (Question::Openings, _) => self.openings_text(report),
            (Question::Line, _) => self.line_text(line, report).line(scores),
        };
        let numbers = counted(grouped(self.seats), "number", "numbers");
        let (shape, scoring) = (self.shape, words::scoring(self.score));
        report.line(format!("A {shape} of {numbers}, seats from 1; {scoring}; a draw is no win."))
    }

    /// The count that was asked for, and then both readings of "has a chance to win".
    fn counts(&self, report: Report) -> Report {
        let all = self.openings.margins().len();
        let asked = words::winning(self.openings.winning().count(), all, self.opponent);
        let others = COUNTED.into_iter().zip(self.counts).filter(|it| it.0 != self.opponent);
        let lines = others.map(|(other, count)| match count {
            Some(count) => format!("{}.", words::winning(count, all, other)),
            None => {
                format!("For the count {}, add {}.", words::against(other), OPPONENT.with(other))
            }
        });
        lines.fold(report.line(format!("{asked}{}.", self.winners())), Report::line)
    }

    /// ": seats 1, 3, 5 (numbers 4, 5, 9)".
    fn winners(&self) -> String {
        let named: Vec<Move> = self.openings.winning().take(NAMED + 1).collect();
        let list = |part: &dyn Fn(u64) -> i128| {
            let more = if named.len() > NAMED { ", …" } else { "" };
            joined(named.iter().take(NAMED).map(|opening| part(opening.seat)), ", ") + more
        };
        let (seats, numbers) = (list(&i128::from), list(&|seat| self.numbers.at(seat).into()));
        match named[..] {
            [] => String::new(),
            [only] => format!(": {}", self.named(only)),
            _ if named.len() > NAMED => format!(": seats {seats} ({OPENINGS} shows all)"),
            _ => format!(": seats {seats} (numbers {numbers})"),
        }
    }

    fn named(&self, opening: Move) -> String {
        format!("seat {} (number {})", opening.seat, self.numbers.at(opening.seat))
    }

    fn openings_text(&self, report: Report) -> Report {
        let against = words::against(self.opponent);
        let report = report.line(format!("Each opening's margin {against}, in seat order:"));
        let (openings, count) = (self.openings.clone(), self.openings.margins().len());
        if count > LONGEST_TABLE {
            return report
                .line(Value::list((0..count).map(move |index| openings.at(index).margin)));
        }
        let mut table = Table::new(["seat", "number", "margin", "outcome"]);
        for opening in openings.iter() {
            let (Move { seat, margin }, outcome) = (opening, words::outcome(opening).into());
            table.row([
                seat.to_string(),
                self.numbers.at(seat).to_string(),
                margin.to_string(),
                outcome,
            ]);
        }
        report.table(&table)
    }

    fn line_text(&self, line: Vec<u64>, report: Report) -> Report {
        if line.len() > LONGEST_TABLE {
            return report.line("One best game takes these seats in turn:").line(seat_list(line));
        }
        let mut table = Table::new(["turn", "player", "seat", "number"]);
        for (moves, seat) in line.into_iter().enumerate() {
            let (player, number) = (Player::after(moves), self.numbers.at(seat));
            table.row([
                (moves + 1).to_string(),
                player.to_string(),
                seat.to_string(),
                number.to_string(),
            ]);
        }
        report.line("One best game:").table(&table)
    }
}

pub(super) fn seat_list(seats: Vec<u64>) -> Value {
    let mut seats = seats.into_iter();
    Value::numbers(move |chunk| {
        Ok(chunk.iter_mut().zip(&mut seats).map(|(slot, seat)| *slot = seat).count())
    })
}
