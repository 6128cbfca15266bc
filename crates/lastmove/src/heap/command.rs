//! The commands `heap` and `divisor`: fields to a game and a question.

use std::sync::Arc;

use super::options::*;
use super::{Heap, HeapBuilder, NamedGame, Question};
use crate::base::budget::Budget;
use crate::base::option::{Opt, Role};
use crate::lang::options::SET;
use crate::lang::settings;
use crate::output::play::{Match, Player};
use crate::parse::options::{FILE, FOR_NUMBERS};
use crate::question::{Answer, Command, Detail, Facts, Family, Field, Fields};
use crate::{Error, Int, Result};

pub(crate) const HEAP: Command = Command {
    name: "heap",
    help: include_str!("help/heap.txt"),
    moves: Some("A move is what one heap becomes: 7 -> 2 3, or 2 -> 0"),
    options: &[&[GAME, HEAPS, SET], SHARED, &[LIST], FOR_NUMBERS],
    from_fields: heap,
    shortcuts: super::shortcuts::FOR_HEAP,
};

pub(crate) const DIVISOR: Command = Command {
    name: "divisor",
    help: include_str!("help/divisor.txt"),
    moves: Some("A move is the divisor to subtract: 4, or 12: 4 among several numbers"),
    options: &[&[NUMBERS], SHARED, FOR_NUMBERS],
    from_fields: |fields, budget| set_up(HeapBuilder::divisor(), fields, budget),
    shortcuts: super::shortcuts::FOR_DIVISOR,
};

fn heap(fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    let mut builder = match (fields.get(GAME), fields.text(GAME)) {
        (Some(Field::Function(function)), _) => HeapBuilder::from_function(function.0.clone()),
        (Some(_), text) => HeapBuilder::new(text?.unwrap_or_default()),
        (None, _) if fields.has(LIST) => return Ok(Arc::new(Catalogue)),
        (None, _) => {
            let problem = format!("is missing; give a rule, or one of the names that {LIST} shows");
            return Err(Error::invalid(GAME, problem));
        }
    };
    for setting in &*fields.texts(SET)? {
        let (name, value) = settings::split(setting)?;
        builder = builder.set(name, value);
    }
    set_up(builder, fields, budget)
}

fn set_up(builder: HeapBuilder, fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    let builder = fields.number(LIMIT)?.into_iter().fold(builder, HeapBuilder::limit);
    let builder = fields.number(MAX_MOVES)?.into_iter().fold(builder, HeapBuilder::max_moves);
    let game = builder
        .misere(fields.has(MISERE))
        .conjecture(fields.has(CONJECTURE))
        .method(fields.choice(METHOD)?.unwrap_or_default())
        .control(budget.control().clone());
    Ok(Arc::new(game.build()?))
}

impl Family for Heap {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        let question = match super::shortcuts::nim_sum_of_file(fields, detail, budget)? {
            Some(sum) => Question::Solve(vec![sum]),
            None => question(fields, self.setup.operand(), budget)?,
        };
        Ok(Box::new(self.solver_on(budget.clone()).ask(question, detail)?))
    }

    fn play(&self, fields: &Fields, you: Player, budget: &Budget) -> Result<Match> {
        let operand = self.setup.operand();
        // With no heaps, the match says what is missing.
        let heaps = fields.has_values(operand).then(|| fields.sizes(operand, budget));
        let heaps: Vec<Int> = heaps.transpose()?.unwrap_or_default();
        if operand == NUMBERS {
            Match::divisor(self, heaps, you)
        } else {
            Match::heap(self, heaps, you)
        }
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }
}

fn question(fields: &Fields, operand: Opt, budget: &Budget) -> Result<Question> {
    let asked = fields.question()?;
    if fields.has(OF) && asked != Some(PATTERN) {
        return Err(Error::invalid(OF, format!("it goes only with {PATTERN}")));
    }
    let last = |option| fields.number(option).map(Option::unwrap_or_default);
    match (asked.filter(|&asked| asked != EACH), fields.has_values(operand)) {
        (None, true) if asked.is_some() => fields.sizes(operand, budget).map(Question::Each),
        (None, true) => fields.sizes(operand, budget).map(Question::Solve),
        (None, false) => Err(Error::invalid(
            operand,
            format!("give one or more, or {FILE}, or ask for {TABLE}, {LOSING} or {PATTERN}"),
        )),
        (Some(asked), _) if asked == LIST => {
            Err(Error::invalid(LIST, format!("it takes no {GAME}")))
        }
        (Some(asked), true) => Err(Error::invalid(
            asked,
            format!("it is about the whole game, so give no {operand} and no {FILE}"),
        )),
        (Some(asked), _) if asked == TABLE => last(TABLE).map(Question::Table),
        (Some(asked), _) if asked == LOSING => last(LOSING).map(Question::Losing),
        (Some(_), _) => fields.choice(OF).map(Question::Pattern),
    }
}

/// The named games.
struct Catalogue;

impl Family for Catalogue {
    fn ask(&self, fields: &Fields, _: Detail, _: &Budget) -> Result<Box<dyn Answer>> {
        let unfit =
            |option: &Opt| [SET, MISERE, FILE].contains(option) || option.role == Role::Question;
        match fields.iter().map(|it| it.0).filter(unfit).find(|&option| option != LIST) {
            Some(option) => Err(Error::invalid(option, format!("it does not go with {LIST}"))),
            None => Ok(Box::new(Facts(NamedGame::report))),
        }
    }
}
