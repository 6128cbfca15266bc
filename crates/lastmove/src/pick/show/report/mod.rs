//! Reports on rings and rows.

#[cfg(test)]
mod tests;
mod text;
pub(crate) mod words;

use crate::base::limits::pick::BOTH_COUNTS;
use crate::output::report::{Format, Report, Value};
use crate::pick::{Openings, Opponent, Pick, Player, Question, RowStream, Score, Shape};
use crate::{Error, Result};

impl Pick {
    /// The answer to `question`, as the `ring` and `row` commands print it.
    ///
    /// For up to 20,000 numbers, the summary in text and JSON also counts the openings that win
    /// if the opponent may err, which takes quadratic time.
    ///
    /// ```
    /// use lastmove::pick::{Pick, Question};
    /// use lastmove::report::Format;
    ///
    /// let row = Pick::row([1, 5, 233, 7]).build()?;
    /// assert_eq!(row.report(&Question::Totals, Format::Plain)?.into_string()?, "234 12\n");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        // First, since a line that is too much work is refused before the openings are found.
        let line = if *question == Question::Line { self.line()? } else { Vec::new() };
        let solved = Solved {
            shape: self.shape(),
            score: self.score(),
            opponent: self.opponent(),
            seats: self.values().len() as u64,
            openings: self.openings()?,
            numbers: Numbers::All(self.clone()),
        };
        solved.report(question, line, format)
    }
}

impl RowStream {
    /// What [`Pick::report`] gives for the same row.
    ///
    /// # Errors
    /// [`Error::Invalid`] for [`Question::Line`], which needs every number.
    pub fn report(&self, question: &Question, format: Format) -> Result<Report> {
        if *question == Question::Line {
            return Err(Error::invalid("--line", "it needs the whole row, which a stream drops"));
        }
        let solved = Solved {
            shape: Shape::Row,
            score: self.score(),
            opponent: Opponent::Perfect,
            seats: self.count(),
            openings: self.openings()?,
            numbers: self
                .whole()
                .and_then(Result::ok)
                .map_or(Numbers::Ends(self.ends()), Numbers::All),
        };
        solved.report(question, Vec::new(), format)
    }
}

/// A game with its openings, held whole or streamed.
struct Solved {
    shape: Shape,
    score: Score,
    opponent: Opponent,
    seats: u64,
    openings: Openings,
    numbers: Numbers,
}

#[derive(Clone)]
enum Numbers {
    All(Pick),
    Ends([i64; 2]),
}

impl Numbers {
    /// The number in a seat that can open, or in any seat if all are held.
    fn at(&self, seat: u64) -> i64 {
        match self {
            Self::All(game) => game.values()[seat as usize - 1],
            Self::Ends(ends) => ends[usize::from(seat > 1)],
        }
    }
}

impl Solved {
    fn report(&self, question: &Question, line: Vec<u64>, format: Format) -> Result<Report> {
        let report = Report::new(format);
        if format == Format::Text {
            return self.text(question, line, report);
        }
        let best = self.openings.best();
        let report = match question {
            Question::Summary | Question::Totals => self.summary(question, report)?,
            Question::Winner => report.answer("winner", best.winner().name()),
            Question::Margin => report.answer("margin", best.margin),
            Question::Openings => self.each_opening(report),
            Question::Line => self.each_move(line, report),
        };
        Ok(report
            .field("shape", self.shape.name())
            .field("score", self.score.name())
            .field("opponent", self.opponent.name()))
    }

    fn summary(&self, question: &Question, report: Report) -> Result<Report> {
        let (winning, totals) = (self.openings.winning().count(), self.openings.totals());
        let mut report = match (question, self.shape) {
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
        if report.format() == Format::Json {
            for (name, opponent) in [
                ("perfect_openings", Opponent::Perfect),
                ("cooperative_openings", Opponent::Cooperative),
            ] {
                if let Some(openings) = self.against(opponent)? {
                    report = report.field(name, openings.winning().count());
                }
            }
        }
        Ok(report)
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

    /// The openings against `opponent`, unless finding them unasked would cost too much.
    fn against(&self, opponent: Opponent) -> Result<Option<Openings>> {
        let comfortable = opponent == Opponent::Perfect || self.seats <= BOTH_COUNTS.value();
        match &self.numbers {
            _ if opponent == self.opponent => Ok(Some(self.openings.clone())),
            Numbers::All(game) if comfortable => match game.with_opponent(opponent).openings() {
                // The answer that was asked for stands, under limits too low for this extra.
                Err(Error::Limit { .. }) => Ok(None),
                openings => openings.map(Some),
            },
            _ => Ok(None),
        }
    }
}

fn seat_list(seats: Vec<u64>) -> Value {
    let mut seats = seats.into_iter();
    Value::numbers(move |chunk| {
        Ok(chunk.iter_mut().zip(&mut seats).map(|(slot, seat)| *slot = seat).count())
    })
}
