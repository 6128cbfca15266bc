//! The commands `heap` and `divisor`: fields to a game and a question.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::options::*;
use super::show::claim::Claimed;
use super::{Count, Heap, HeapBuilder, Move, NamedGame, PatternOf, Question};
use crate::base::budget::Budget;
use crate::base::limits::heap::LISTED_MOVES;
use crate::base::option::{Opt, Role};
use crate::base::text::joined;
use crate::lang::options::SET;
use crate::lang::settings;
use crate::output::play::{Match, Player};
use crate::parse::options::{FILE, FOR_NUMBERS};
use crate::question::{Answer, Command, Detail, Facts, Family, Field, Fields};
use crate::{Error, Int, Result, parse};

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
            let problem =
                format!("it is missing; give a rule, or one of the names that {LIST} shows");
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
    let builder = match fields.get(CHECKPOINT) {
        Some(Field::Path(path)) => builder.checkpoint(path),
        Some(_) => return Err(Error::invalid(CHECKPOINT, "no file can be written here")),
        None => builder,
    };
    let game = builder
        .misere(fields.has(MISERE))
        .conjecture(fields.has(CONJECTURE))
        .method(fields.choice(METHOD)?.unwrap_or_default())
        .control(budget.control().clone());
    Ok(Arc::new(game.build()?))
}

impl Family for Heap {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        if let Some(heap) = fields.number(MOVES)? {
            return all_moves(self, heap);
        }
        let question = match super::shortcuts::nim_sum_of_file(fields, detail, budget)? {
            Some(sum) => Question::Solve(vec![sum]),
            None => question(fields, self.setup.operand(), budget)?,
        };
        // For a claim, `question` only checks that the other options fit.
        let solver = self.solver_on(budget.clone());
        match fields.text(CLAIM)? {
            Some(claim) => Ok(Box::new(Claimed(solver.claim(&claim)?, solver))),
            None => Ok(Box::new(solver.ask(question, detail)?)),
        }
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

/// Each modifier, with the questions that take it.
const MODIFIERS: &[(Opt, &[Opt])] = &[
    (OF, &[PATTERN, TABLE]),
    (FROM, &[TABLE]),
    (HEAP_COUNT, &[COUNT_LOST, COUNT_WON]),
    (UNORDERED, &[COUNT_LOST, COUNT_WON]),
    (MOD, &[COUNT_LOST, COUNT_WON]),
];

fn question(fields: &Fields, operand: Opt, budget: &Budget) -> Result<Question> {
    let asked = fields.question()?;
    for &(modifier, questions) in MODIFIERS.iter().filter(|it| fields.has(it.0)) {
        if !asked.is_some_and(|asked| questions.contains(&asked)) {
            let problem = format!("it goes only with {}", joined(questions, " or "));
            return Err(Error::invalid(modifier, problem));
        }
    }
    let is_about_heaps =
        asked.is_none_or(|it| [EACH, COUNT_MOVES, COUNT_LOST, COUNT_WON].contains(&it));
    let number = |option| fields.number(option).map(Option::unwrap_or_default);
    let heaps = || fields.sizes(operand, budget);
    match (asked, fields.has_values(operand) || fields.has(SIZES)) {
        (_, false) if is_about_heaps => Err(Error::invalid(
            operand,
            format!("give one or more, or {FILE}, or ask for {TABLE}, {LOSING} or {PATTERN}"),
        )),
        (None, _) => heaps().map(Question::Solve),
        (Some(asked), _) if asked == EACH => heaps().map(Question::Each),
        (Some(asked), _) if asked == COUNT_MOVES => heaps().map(Question::CountMoves),
        (Some(_), _) if is_about_heaps => {
            let counted = if fields.has(COUNT_WON) { Count::won } else { Count::lost };
            let count = counted(sizes(fields, operand, budget)?).unordered(fields.has(UNORDERED));
            let count = fields.number(HEAP_COUNT)?.into_iter().fold(count, Count::heaps);
            Ok(Question::Count(fields.number(MOD)?.into_iter().fold(count, Count::modulo)))
        }
        (Some(asked), _) if asked == LIST => {
            Err(Error::invalid(LIST, format!("it takes no {GAME}")))
        }
        (Some(asked), true) => Err(Error::invalid(
            asked,
            format!("it is about the whole game, so give no {operand} and no {FILE}"),
        )),
        (Some(asked), _) if asked == TABLE => {
            let of = fields.choice(OF)?.unwrap_or(PatternOf::Grundy);
            Ok(Question::TableOf(of, number(FROM)?..=number(TABLE)?))
        }
        (Some(asked), _) if asked == LOSING => number(LOSING).map(Question::Losing),
        (Some(asked), _) if asked == QUOTIENT => Ok(Question::Quotient),
        (Some(_), _) => fields.choice(OF).map(Question::Pattern),
    }
}

/// The sizes to count, with no range written out.
fn sizes(fields: &Fields, operand: Opt, budget: &Budget) -> Result<Vec<RangeInclusive<Int>>> {
    let given = if fields.has(SIZES) { SIZES } else { operand };
    let Some(text) = fields.text(given)?.filter(|text| text.contains("..")) else {
        return Ok(fields.sizes(given, budget)?.into_iter().map(|it| it.clone()..=it).collect());
    };
    fields.refuse_file_options(operand)?;
    let items = text.split(|c: char| c.is_whitespace() || ",;[]{}".contains(c));
    items.filter(|item| !item.is_empty()).map(|item| parse::range(operand.mention, item)).collect()
}

fn all_moves(game: &Heap, heap: Int) -> Result<Box<dyn Answer>> {
    let moves = game.moves(heap)?;
    if moves.more_moves() {
        let (most, advice) = (game.setup.max_moves as u64, format!("{MAX_MOVES} raises it"));
        return Err(Error::raised_limit(
            LISTED_MOVES,
            most,
            "not all the moves can be listed",
            advice,
        ));
    }
    let left: Vec<_> = moves.moves().iter().map(Move::to).map(<[Int]>::to_vec).collect();
    Ok(Facts::fields([("moves", left.into())]))
}

/// The named games.
struct Catalogue;

impl Family for Catalogue {
    fn ask(&self, fields: &Fields, _: Detail, _: &Budget) -> Result<Box<dyn Answer>> {
        let unfit = |option: &Opt| {
            [SET, MISERE, FILE, CHECKPOINT].contains(option) || option.role == Role::Question
        };
        match fields.iter().map(|it| it.0).filter(unfit).find(|&option| option != LIST) {
            Some(option) => Err(Error::invalid(option, format!("it does not go with {LIST}"))),
            None => Ok(Box::new(Facts(NamedGame::report))),
        }
    }
}
