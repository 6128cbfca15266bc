//! The command `game`: fields to a game and a question.

use std::path::Path;
use std::sync::Arc;

use super::handle::Game;
use super::options::{self, *};
use super::position::Part;
use super::region::{Given, Region};
use super::setup::{Choices, Setup};
use super::show::grid;
use super::show::report::catalogue;
use super::solve::solved::{OfPosition, OfRegion, Question};
use crate::base::budget::Budget;
use crate::base::option::{Opt, Role};
use crate::base::player::Winner;
use crate::base::text::joined;
use crate::lang::options::SET;
use crate::lang::settings;
use crate::output::play::{Match, Player};
use crate::parse::options::{FILE, FOR_NUMBERS};
use crate::question::{Answer, Command, Detail, Facts, Family, Field, Fields, whole};
use crate::{Error, Result, parse};

pub(crate) const GAME: Command = Command {
    name: "game",
    help: include_str!("help.txt"),
    moves: Some("A move is the position that it leaves: 4 7, or 2: 4 7 in a sum"),
    options: &[options::ALL, &[SET], FOR_NUMBERS],
    from_fields,
    shortcuts: &[],
};

fn from_fields(fields: &Fields, budget: &Budget) -> Result<Arc<dyn Family>> {
    let mut choices = match (fields.get(RULE), fields.text(RULE)) {
        (Some(_), _) if fields.has(LIST) => {
            return Err(Error::invalid(LIST, format!("it takes no {RULE}")));
        }
        (Some(Field::Function(function)), _) => Choices {
            function: Some(function.clone()),
            ..Choices::new("position -> position".into())
        },
        (Some(_), text) => Choices::new(match text?.unwrap_or_default().into_owned() {
            text if text.starts_with('@') => file_text(fields, &text[1..], budget)?,
            text => text,
        }),
        (None, _) if fields.has(LIST) => return Ok(Arc::new(Catalogue)),
        (None, _) => {
            let problem =
                format!("it is missing; give a rule, or one of the names that {LIST} shows");
            return Err(Error::invalid(RULE, problem));
        }
    };
    for setting in &*fields.texts(SET)? {
        let (name, value) = settings::split(setting)?;
        let value = match value.trim().strip_prefix('@') {
            Some(path) => file_data(fields, path, budget)?,
            None => value.into(),
        };
        choices.settings.push((name.into(), value));
    }
    if let Some(most) = fields.number(MAX_MOVES)? {
        choices.max_moves =
            parse::bound(MAX_MOVES.mention, &most)?.try_into().unwrap_or(usize::MAX);
    }
    choices.misere = fields.has(MISERE);
    choices.conjecture = fields.has(CONJECTURE);
    choices.condition = fields.text(WHERE)?.map(Into::into);
    choices.method = fields.choice(METHOD)?.unwrap_or_default();
    Ok(Arc::new(Game::of(Setup::new(choices)?, budget.control().clone())))
}

fn file_text(fields: &Fields, path: &str, budget: &Budget) -> Result<String> {
    let mut text = String::new();
    fields.read_path(Path::new(path), budget, &mut |source| {
        text = whole(source, budget)?;
        Ok(Vec::new())
    })?;
    Ok(text)
}

/// A file's list of lists, or its numbers as a list, as a rule writes them.
fn file_data(fields: &Fields, path: &str, budget: &Budget) -> Result<String> {
    let text = file_text(fields, path, budget)?;
    let after_bracket = text.split_once('[').map_or("", |it| it.1);
    if after_bracket.trim_start().starts_with('[') {
        // What stands before the list is its label, as in `graph = [[1], [0]]`.
        return Ok(format!("[{after_bracket}"));
    }
    let mut numbers = Vec::new();
    let mut pasted = fields.clone();
    pasted.remove(VALUES);
    pasted.set(FILE, Field::Text(text));
    pasted.each_value(VALUES, budget, |number| {
        budget.push("the list of numbers", &mut numbers, number)
    })?;
    Ok(format!("[{}]", joined(numbers, ",")))
}

impl Game {
    /// The typed values, or those of a file. There are none where defaults make a whole position.
    fn values(&self, fields: &Fields, budget: &Budget) -> Result<Region> {
        let parts = &self.setup.rule.parts;
        if let Some(text) = fields.text(VALUES)? {
            fields.refuse_file_options(VALUES)?;
            return Region::parse(&text);
        }
        if !fields.has(FILE) && parts.iter().all(|part| part.default.is_some()) {
            return Ok(Region(Vec::new()));
        }
        let needed: Vec<_> =
            parts.iter().filter(|part| part.default.is_none() || parts.len() == 1).collect();
        let is_one_list = matches!(needed[..], [only] if only.is_list);
        if !is_one_list && needed.iter().any(|part| part.is_list) {
            return Region::parse(&fields.file_text(budget)?);
        }
        let numbers = fields.values(VALUES, budget)?;
        budget.hold("the list of numbers", 3 * size_of_val(&*numbers) as u128)?;
        let axes = numbers.into_iter().map(|number| number.clone()..=number);
        Ok(Region(if is_one_list {
            vec![Given::List(axes.collect())]
        } else {
            axes.map(Given::Number).collect()
        }))
    }

    fn question(&self, fields: &Fields, budget: &Budget) -> Result<Question> {
        let asked = fields.question()?;
        let is = |option| asked == Some(option);
        if fields.has(MOD) && !(is(COUNT_LOST) || is(COUNT_WON) || is(SUM_LOST)) {
            return Err(Error::invalid(
                MOD,
                format!("it goes only with {COUNT_LOST}, {COUNT_WON} or {SUM_LOST}"),
            ));
        }
        if fields.has(OF) && !is(TABLE) {
            return Err(Error::invalid(OF, format!("it goes only with {TABLE}")));
        }
        let modulus = fields.number(MOD)?;
        if modulus.as_ref().is_some_and(|modulus| *modulus < 1) {
            return Err(Error::invalid(MOD, "must be at least 1"));
        }
        if is(PATTERN) || is(CLAIM) {
            let is_typed = fields.has(VALUES) || fields.has(FILE);
            let region = is_typed.then(|| self.values(fields, budget)).transpose()?;
            return match (fields.text(CLAIM)?, region) {
                (Some(claim), region) => Ok(Question::Claim(claim.into(), region)),
                (None, None) => Ok(Question::Pattern),
                (None, Some(_)) => {
                    let problem = format!(
                        "it is about the whole game, so give no {VALUES}; {WHERE} narrows it"
                    );
                    Err(Error::invalid(PATTERN, problem))
                }
            };
        }
        let region = self.values(fields, budget)?;
        let of_position = [
            (WINNER, OfPosition::Winner),
            (GRUNDY, OfPosition::Grundy),
            (MARGIN, OfPosition::Margin),
            (TOTALS, OfPosition::Totals),
            (LINE, OfPosition::Line),
        ];
        if let Some(&(_, asked)) = of_position.iter().find(|it| is(it.0)) {
            return Ok(Question::Position(only(&region)?, asked));
        }
        let asked = match asked {
            None if region.volume() == 1 => {
                return Ok(Question::Position(only(&region)?, OfPosition::Solve));
            }
            _ if is(LOSING) => OfRegion::Losing,
            _ if is(COUNT_LOST) => OfRegion::Count(Winner::Second, modulus),
            _ if is(COUNT_WON) => OfRegion::Count(Winner::First, modulus),
            _ if is(SUM_LOST) => {
                OfRegion::SumLost(fields.text(SUM_LOST)?.unwrap_or_default().into(), modulus)
            }
            _ => OfRegion::Table(fields.choice(OF)?),
        };
        Ok(Question::Region(region, asked))
    }
}

fn only(region: &Region) -> Result<Vec<Part>> {
    let problem =
        || format!("this needs one position; a region takes {TABLE}, {LOSING} or a count");
    region
        .0
        .iter()
        .map(Given::only)
        .collect::<Option<_>>()
        .ok_or_else(|| Error::invalid(VALUES, problem()))
}

impl Family for Game {
    fn ask(&self, fields: &Fields, detail: Detail, budget: &Budget) -> Result<Box<dyn Answer>> {
        if let Some(last) = fields.number(GRID)? {
            return grid::around(self, self.values(fields, budget).ok(), last, budget);
        }
        let question = self.question(fields, budget)?;
        Ok(Box::new(self.solving(budget, |solver| solver.ask(question, detail))?))
    }

    fn play(&self, fields: &Fields, you: Player, budget: &Budget) -> Result<Match> {
        let needs_values = self.setup.rule.parts.iter().any(|part| part.default.is_none());
        if needs_values && !fields.has_values(VALUES) {
            return Err(Error::invalid(VALUES, "give a position to play from"));
        }
        Match::game(self, only(&self.values(fields, budget)?)?, you)
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }
}

/// The named games.
struct Catalogue;

impl Family for Catalogue {
    fn ask(&self, fields: &Fields, _: Detail, _: &Budget) -> Result<Box<dyn Answer>> {
        let unfit = |option: &Opt| *option != LIST && option.role != Role::Limit;
        match fields.iter().map(|it| it.0).find(unfit) {
            Some(option) => Err(Error::invalid(option, format!("it does not go with {LIST}"))),
            None => Ok(Box::new(Facts(catalogue))),
        }
    }
}
