//! The commands `ring` and `row`: fields to a game and a question.

use std::sync::Arc;

use super::builder::HOLDING;
use super::options::{self, *};
use super::solved::Solved;
use super::solver::Solver;
use super::{Pick, Question, RowStream, Score, Shape};
use crate::Result;
use crate::base::budget::Budget;
use crate::output::play::{Match, Player};
use crate::parse::options::FOR_NUMBERS;
use crate::question::{Answer, Command, Detail, Facts, Family, Fields};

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
    score: Score,
    solver: Solver,
}

fn from_fields(shape: Shape, fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    let game = Unread {
        shape,
        score: fields.choice(SCORE)?.unwrap_or(shape.usual_score()),
        solver: Solver {
            opponent: fields.choice(OPPONENT)?.unwrap_or_default(),
            method: fields.choice(METHOD)?.unwrap_or_default(),
        },
    };
    Ok(if fields.has(VALUES) { Arc::new(game.read(fields, budget)?) } else { Arc::new(game) })
}

impl Unread {
    fn read(&self, fields: &Fields, budget: &Budget) -> Result<Pick> {
        let mut values = Vec::new();
        fields.each_value(VALUES, budget, |value| {
            self.solver.check_size(values.len() + 1)?;
            budget.push(HOLDING, &mut values, value)
        })?;
        Pick::new(self.shape, values, self.score, self.solver, budget)
    }
}

impl Family for Unread {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        let question = question(fields)?;
        let needs_every_number = question == Question::Line
            || detail.explanation
            || detail.picture
            || [AGAINST, SEATING, TAKEN].into_iter().any(|option| fields.has(option));
        if self.shape == Shape::Ring || !self.solver.fuses() || needs_every_number {
            return self.read(fields, budget)?.ask(fields, detail, budget);
        }
        let mut row = RowStream::on(self.score, budget);
        fields.each_value(VALUES, budget, |value| row.push(value))?;
        Ok(Box::new(Solved::streamed(&row, &question, detail, budget)?))
    }

    fn play(&self, fields: &Fields, you: Player, budget: &Budget) -> Result<Match> {
        Match::pick(&self.read(fields, budget)?, you)
    }
}

impl Family for Pick {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        if fields.has(SEATING) {
            return Ok(Facts::fields([("values", self.values().to_vec().into())]));
        }
        if let Some(taken) = fields.numbers(TAKEN, budget)? {
            let (moves, margin) = self.position(&*taken)?.best(budget)?;
            return Ok(Facts::fields([("margin", margin.into()), ("best_moves", moves.into())]));
        }
        let game =
            fields.choice(AGAINST)?.map_or_else(|| self.clone(), |it| self.with_opponent(it));
        Ok(Box::new(Solved::whole(game, &question(fields)?, detail, budget)?))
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
    let found = questions.into_iter().find(|(option, _)| asked == Some(*option));
    Ok(found.map_or(Question::Summary, |(_, question)| question))
}
