//! The commands `ring` and `row`: fields to a game and a question.

use std::sync::Arc;

use super::options::{self, *};
use super::{Method, Opponent, Pick, Question, RowStream, Score, Shape};
use crate::Result;
use crate::base::budget::Budget;
use crate::output::play::{Match, Player};
use crate::parse::options::FOR_NUMBERS;
use crate::question::{Answer, Command, Detail, Facts, Family, Fields, Later};

pub(crate) const RING: Command = Command {
    name: "ring",
    help: include_str!("help/ring.txt"),
    moves: Some("A move is a seat: any at first, then one beside the gap"),
    options: &[options::ALL, FOR_NUMBERS],
    from_fields: |fields, budget| from_fields(Shape::Ring, fields, budget),
    shortcuts: &[],
};

pub(crate) const ROW: Command = Command {
    name: "row",
    help: include_str!("help/row.txt"),
    moves: Some("A move is the seat at either end"),
    options: &[options::ALL, FOR_NUMBERS],
    from_fields: |fields, budget| from_fields(Shape::Row, fields, budget),
    shortcuts: super::shortcuts::FOR_ROW,
};

/// A game whose numbers are still in their file, since most questions on a row need not hold them.
struct Unread {
    shape: Shape,
    score: Option<Score>,
    opponent: Opponent,
    method: Method,
}

fn from_fields(shape: Shape, fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    let game = Unread {
        shape,
        score: fields.choice(SCORE)?,
        opponent: fields.choice(OPPONENT)?.unwrap_or_default(),
        method: fields.choice(METHOD)?.unwrap_or_default(),
    };
    Ok(if fields.has(VALUES) { Arc::new(game.read(fields, budget)?) } else { Arc::new(game) })
}

impl Unread {
    fn read(&self, fields: &Fields, budget: &Budget) -> Result<Pick> {
        let builder = Pick::builder(self.shape, [0_i64; 0]).control(budget.control().clone());
        let builder = self.score.into_iter().fold(builder, |builder, score| builder.score(score));
        let mut builder = builder.opponent(self.opponent).method(self.method);
        fields.each_value(VALUES, budget, |value| builder.push(value))?;
        builder.build()
    }
}

impl Family for Unread {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        let question = question(fields)?;
        let fuses = self.opponent == Opponent::Perfect && self.method != Method::Table;
        let needs_every_number = question == Question::Line
            || detail.explanation
            || detail.picture
            || [AGAINST, SEATING, TAKEN].into_iter().any(|option| fields.has(option));
        if self.shape == Shape::Ring || !fuses || needs_every_number {
            return self.read(fields, budget)?.ask(fields, detail, budget);
        }
        let mut row =
            RowStream::new(self.score.unwrap_or(Score::Sum)).control(budget.control().clone());
        fields.each_value(VALUES, budget, |value| row.push(value))?;
        Ok(Box::new(Later(
            row,
            question,
            RowStream::report,
            |_, _| unreachable!(),
            |_, _| unreachable!(),
        )))
    }

    fn play(&self, fields: &Fields, you: Player, budget: &Budget) -> Result<Match> {
        Match::pick(&self.read(fields, budget)?, you)
    }
}

impl Family for Pick {
    fn ask(&self, fields: &Fields, _: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        if fields.has(SEATING) {
            return Ok(Facts::fields([("values", self.values().to_vec().into())]));
        }
        if let Some(taken) = fields.numbers(TAKEN, budget)? {
            let now = self.position(&*taken)?;
            return Ok(Facts::fields([
                ("margin", now.margin()?.into()),
                ("best_moves", now.best_moves()?.into()),
            ]));
        }
        let game =
            fields.choice(AGAINST)?.map_or_else(|| self.clone(), |it| self.with_opponent(it));
        Ok(Box::new(Later(game, question(fields)?, Self::report, Self::explain, Self::draw)))
    }

    fn play(&self, _: &Fields, you: Player, _: &Budget) -> Result<Match> {
        Match::pick(self, you)
    }
}

fn question(fields: &Fields) -> Result<Question> {
    let questions = [
        (TOTALS, Question::Totals),
        (WINNER, Question::Winner),
        (MARGIN, Question::Margin),
        (OPENINGS, Question::Openings),
        (LINE, Question::Line),
    ];
    let asked = fields.question()?;
    Ok(questions
        .into_iter()
        .find(|(option, _)| asked == Some(*option))
        .map(|it| it.1)
        .unwrap_or_default())
}
