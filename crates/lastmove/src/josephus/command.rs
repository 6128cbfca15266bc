//! The command `josephus`: fields to a game and a question.

use std::sync::Arc;

use super::options::{self, *};
use super::show::Noted;
use super::solve::solver::Solver;
use super::{Josephus, JosephusBuilder, Question, Round, Steps};
use crate::base::budget::Budget;
use crate::base::option::Opt;
use crate::output::report::Value;
use crate::parse::options::{FOR_NAMES, NAMES};
use crate::question::{Answer, Command, Detail, Facts, Family, Field, Fields};
use crate::{Error, Int, Result};

pub(crate) const JOSEPHUS: Command = Command {
    name: "josephus",
    help: include_str!("help/josephus.txt"),
    moves: None,
    options: &[options::ALL, FOR_NAMES],
    from_fields,
    shortcuts: super::shortcuts::ALL,
};

/// A game, with a note on how its names were read.
struct Circle {
    game: Josephus,
    summary: Option<String>,
}

type Setter = fn(JosephusBuilder, Int) -> JosephusBuilder;

fn from_fields(fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    if fields.has(PEOPLE) && fields.has(NAMES) {
        let problem =
            format!("it replaces {PEOPLE}, so leave that out, and give the step as an option");
        return Err(Error::invalid(NAMES, problem));
    }
    let (mut builder, summary) = match (fields.people(budget)?, fields.number(PEOPLE)?) {
        (Some(people), _) => (Josephus::named(people.names), people.summary),
        (None, Some(people)) => (Josephus::builder(people), None),
        (None, None) => {
            let problem = format!("it is missing; give the number of people, or {NAMES}");
            return Err(Error::invalid(PEOPLE, problem));
        }
    };
    let numbers: [(Opt, Setter); _] = [
        (STEP, JosephusBuilder::step),
        (SKIP, JosephusBuilder::skip),
        (START, JosephusBuilder::start),
        (FIRST_OUT, JosephusBuilder::first_out),
        (FLIP_EVERY, JosephusBuilder::flip_every),
    ];
    for (option, set) in numbers {
        builder = fields.number(option)?.into_iter().fold(builder, set);
    }
    let steps = match fields.get(STEPS) {
        Some(Field::Numbers(lengths)) => Some(Steps::list(lengths)),
        _ => fields.choice(STEPS)?,
    };
    builder = steps.into_iter().fold(builder, JosephusBuilder::steps);
    builder = fields.text(START_NAME)?.into_iter().fold(builder, JosephusBuilder::start_name);
    builder = fields.choice(HOLDER)?.into_iter().fold(builder, JosephusBuilder::holder);
    if let Some(numbers) = fields.numbers(OWN, budget)? {
        builder = builder.own(&*numbers);
    }
    let game = builder
        .zero_based(fields.has(ZERO_BASED))
        .reverse(fields.has(REVERSE))
        .across(fields.has(ACROSS))
        .zigzag(fields.has(ZIGZAG))
        .keep_first(fields.has(KEEP_FIRST))
        .method(fields.choice(METHOD)?.unwrap_or_default())
        .control(budget.control().clone())
        .build()?;
    Ok(Arc::new(Circle { game, summary }))
}

impl Family for Circle {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        let game = &self.game;
        let solver = Solver { setup: game.setup.clone(), budget: budget.clone() };
        if let Some(seat) = fields.number(NAME_OF)? {
            return Ok(Facts::fields([("name", game.name(seat).into())]));
        }
        if let Some(name) = fields.text(SEAT_OF)? {
            return Ok(Facts::fields([("seat", game.seat_of(&name)?.into())]));
        }
        if fields.has(ROUNDS) {
            let shift = u64::from(game.zero_based());
            let rounds = game.rounds()?.map(move |round| Ok(round_value(round?, shift)));
            return Ok(Facts::fields([("rounds", Value::try_list(rounds))]));
        }
        if fields.has(AS_READ) {
            return Ok(Facts::fields([("seats", Value::try_list(solver.order()?))]));
        }
        let solved = solver.ask(self.question(fields, budget)?, detail)?;
        Ok(Box::new(Noted { solved, note: self.summary.clone() }))
    }
}

fn round_value(Round { turn, leaver, count, .. }: Round, shift: u64) -> Value {
    let count = count.map(|count| {
        Value::Object(vec![
            ("counter", (count.counter + shift).into()),
            ("length", count.length.into()),
            ("reverse", count.reverse.into()),
        ])
    });
    let leaver = (leaver + shift).into();
    Value::Object(vec![("turn", turn.into()), ("leaver", leaver), ("count", count.into())])
}

impl Circle {
    fn question(&self, fields: &Fields, budget: &Budget) -> Result<Question> {
        let (asked, games) = (fields.question()?, fields.number(REPEAT)?);
        if games.is_some() && asked != Some(ORDER) {
            return Err(Error::invalid(REPEAT, format!("it works only with {ORDER}")));
        }
        let Some(asked) = asked else { return Ok(Question::Survivor) };
        let number = || fields.number(asked).map(Option::unwrap_or_default);
        let list = || fields.numbers(asked, budget).map(|it| it.unwrap_or_default().into_owned());
        match asked {
            _ if asked == ORDER => Ok(games.map_or(Question::Order, Question::Repeat)),
            _ if asked == NTH => list().map(Question::Nth),
            _ if asked == LAST => number().map(Question::Last),
            _ if asked == REMAINING => number().map(Question::Remaining),
            _ if asked == WHEN => list().map(Question::When),
            _ if asked == TABLE => Ok(Question::Table),
            _ if asked == CYCLES => Ok(Question::Cycles),
            _ if asked == ORBIT => number().map(Question::Orbit),
            _ if asked == STEP_SAVING => number().map(Question::StepSaving),
            _ if asked == STEP_REMOVING => list().map(Question::StepRemoving),
            _ => {
                let names = fields.texts(WHEN_NAME)?;
                let seats = names.iter().map(|name| self.game.seat_of(name));
                seats.collect::<Result<_>>().map(Question::When)
            }
        }
    }
}
