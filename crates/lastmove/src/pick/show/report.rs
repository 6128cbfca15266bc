//! Reports on rings and rows.

use super::text::seat_list;

use crate::output::report::{Format, Report, Value};
use crate::pick::solved::{Numbers, Solved};
use crate::pick::{Player, Question, Shape};

impl Solved {
    pub(super) fn into_report(mut self, format: Format) -> Report {
        let (report, line) = (Report::new(format), self.line.take().unwrap_or_default());
        if format == Format::Text {
            return self.text(line, report);
        }
        let best = self.openings.best();
        let report = match self.question {
            Question::Summary | Question::Totals => self.summary(report),
            Question::Winner => report.answer("winner", best.winner().name()),
            Question::Margin => report.answer("margin", best.margin),
            Question::Openings => self.each_opening(report),
            Question::Line => self.each_move(line, report),
        };
        report
            .field("shape", self.shape.name())
            .field("score", self.score.name())
            .field("opponent", self.opponent.name())
    }

    fn summary(&self, report: Report) -> Report {
        let (winning, totals) = (self.openings.winning().count(), self.openings.totals());
        let mut report = match (&self.question, self.shape) {
            (Question::Totals, _) => report.plain(totals.first).plain(totals.second),
            (_, Shape::Ring) => report.plain(winning),
            (_, Shape::Row) => report.plain(totals.first),
        };
        let facts = [
            ("winning_openings", winning as i128),
            ("first", totals.first),
            ("second", totals.second),
        ];
        for (name, value) in facts {
            report = report.field(name, value).column(name, value);
        }
        let counts = ["perfect_openings", "cooperative_openings"].into_iter().zip(self.counts);
        counts.fold(report, |report, (name, count)| match count {
            Some(count) => report.field(name, count),
            None => report,
        })
    }

    fn each_opening(&self, report: Report) -> Report {
        let each = |part: fn(&Numbers, crate::pick::Move) -> Value| {
            let (openings, numbers) = (self.openings.clone(), self.numbers.clone());
            let indexes = 0..openings.margins().len();
            Value::list(indexes.map(move |index| part(&numbers, openings.at(index))))
        };
        let margins = || each(|_, opening| opening.margin.into());
        report
            .plain(margins())
            .field("margins", margins())
            .column("seat", each(|_, opening| opening.seat.into()))
            .column("number", each(|numbers, opening| numbers.at(opening.seat).into()))
            .column("margin", margins())
            .column("winner", each(|_, opening| opening.winner().name().into()))
    }

    fn each_move(&self, line: Vec<u64>, report: Report) -> Report {
        if report.format() != Format::Csv {
            let totals = self.openings.totals();
            let report = report.answer("seats", seat_list(line));
            return report.field("first", totals.first).field("second", totals.second);
        }
        let numbers = self.numbers.clone();
        report
            .column("turn", Value::counting(1))
            .column("player", Value::list((0..).map(|moves| Player::after(moves).name())))
            .column("seat", line.clone())
            .column("number", Value::list(line.into_iter().map(move |seat| numbers.at(seat))))
    }
}
