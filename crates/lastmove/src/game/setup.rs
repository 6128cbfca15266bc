//! A set-up that has been checked, and how given values become positions.

use super::machine::Formula;
use super::named::{NAMED, Named};
use super::options::{LIST, METHOD, MISERE, RULE, VALUES};
use super::pattern::Patterns;
use super::position::{Part, Position, State};
use super::region::Region;
use super::theorem::Theorem;
use crate::base::budget::Meter;
use crate::base::choices::named_choices;
use crate::base::player::Winner;
use crate::base::text::{brief, closest, counted, quoted};
use crate::lang::arithmetic::Op;
use crate::lang::general::{Rule, Term};
use crate::lang::syntax::Expr;
use crate::question::Function;
use crate::{Error, Int, Result};

/// How positions are valued. Every method gives the same answer, or refuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Method {
    #[default]
    Auto,
    Formula,
    Table,
    Search,
}
named_choices!(Method, METHOD: Auto = "auto", Formula = "formula", Table = "table", Search = "search");

/// What the user chose, before it is checked.
#[derive(Clone, Debug)]
pub(crate) struct Choices {
    /// A name or a rule.
    pub(crate) rule: String,
    /// In place of a rule, the caller's own moves between numbered positions.
    pub(crate) function: Option<Function>,
    pub(crate) settings: Vec<(String, String)>,
    pub(crate) misere: bool,
    pub(crate) conjecture: bool,
    pub(crate) condition: Option<String>,
    pub(crate) max_moves: usize,
    pub(crate) method: Method,
}

pub(crate) struct Setup {
    pub(crate) rule: Rule,
    /// If there is one, the rule only gives the shape of a position.
    pub(crate) function: Option<Function>,
    pub(crate) named: Option<&'static Named>,
    pub(crate) theorem: Option<Box<dyn Theorem>>,
    pub(crate) misere: bool,
    /// The positions to keep: the condition's text, and its tree.
    pub(crate) condition: Option<(String, Expr)>,
    pub(crate) max_moves: usize,
    pub(crate) method: Method,
    pub(crate) conjecture: bool,
    pub(crate) patterns: Patterns,
}

impl Choices {
    pub(crate) fn new(rule: String) -> Self {
        let max_moves = crate::base::limits::heap::LISTED_MOVES.value() as usize;
        let (settings, method) = Default::default();
        Self {
            rule,
            function: None,
            settings,
            misere: false,
            conjecture: false,
            condition: None,
            max_moves,
            method,
        }
    }
}

impl Setup {
    pub(crate) fn new(choices: Choices) -> Result<Self> {
        let Choices {
            rule: text,
            function,
            mut settings,
            misere,
            conjecture,
            condition,
            max_moves,
            method,
        } = choices;
        let name = text.trim().to_lowercase().replace('_', "-");
        let named = NAMED.iter().find(|named| named.name == name);
        if named.is_none() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
            let advice = match closest(&name, NAMED.iter().map(|named| named.name)) {
                Some(near) => format!("did you mean '{near}'?"),
                None => format!("{LIST} shows the names, and `heap` has games on heaps"),
            };
            return Err(Error::invalid(
                RULE,
                format!("no game is called {}; {advice}", quoted(&text)),
            ));
        }
        if let Some((name, value)) = named.and_then(|named| named.setting)
            && settings.iter().all(|(own, _)| own.trim() != name)
        {
            settings.push((name.into(), value.into()));
        }
        let rule = Rule::parse(named.map_or(&text, |named| named.rule), &settings)?;
        if misere && rule.gains() {
            return Err(Error::invalid(MISERE, "a rule with 'gain' is decided by the scores"));
        }
        let is_known = !misere && matches!(method, Method::Auto | Method::Formula);
        let theorem = named.filter(|_| is_known).and_then(|named| (named.theorem)(&rule));
        let condition = condition.map(|text| rule.expression(&text).map(|tree| (text, tree)));
        Ok(Self {
            rule,
            function,
            named,
            theorem,
            misere,
            condition: condition.transpose()?,
            max_moves,
            method,
            conjecture,
            patterns: Patterns::default(),
        })
    }

    /// Why the game has no Grundy values, whether or not play ends.
    pub(crate) fn why_no_grundy(&self) -> Option<&'static str> {
        let rule = &self.rule;
        let reasons = [
            (rule.gains(), "the rule has 'gain'"),
            (rule.reads_player, "the players have different moves"),
            (rule.can_end_in(Winner::First), "the rule has 'win'"),
            (rule.can_end_in(Winner::Draw), "the rule has 'draw'"),
            (self.misere && rule.can_end_in(Winner::Second), "it is misère play with 'lose'"),
            (self.misere, Self::MISERE_PLAY),
        ];
        reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }

    /// The one reason that still lets a sum be searched.
    pub(crate) const MISERE_PLAY: &str = "it is misère play";

    pub(crate) fn position(&self, state: &[i128]) -> Position {
        Position::of(state, self.rule.parts.iter().map(|part| part.is_list))
    }

    pub(crate) fn state(&self, position: &Position, opener_moves: bool) -> Result<State> {
        let mut state = position.state()?;
        state.extend(self.rule.reads_player.then_some(if opener_moves { 1 } else { 2 }));
        Ok(state)
    }

    /// The one position or the sum that these values give.
    pub(crate) fn positions(&self, values: Vec<Part>, meter: &mut Meter) -> Result<Vec<Position>> {
        let width = self.rule.parts.len();
        self.check(&values)?;
        if values.len() <= width {
            return Ok(vec![self.completed(Position(values), meter)?]);
        }
        if !values.len().is_multiple_of(width) {
            let (count, head) = (values.len(), self.rule.head());
            let problem = format!("a sum gives every part of each {head}, but there are {count}");
            return Err(Error::invalid(VALUES, problem));
        }
        meter.budget().hold("the sum", 3 * size_of_val(&*values) as u128)?;
        Ok(values.chunks(width).map(|parts| Position(parts.to_vec())).collect())
    }

    pub(crate) fn check_region(&self, region: &Region) -> Result<()> {
        if region.0.len() > self.rule.parts.len() {
            let problem = format!("a region has one value for each part of {}", self.rule.head());
            return Err(Error::invalid(VALUES, problem));
        }
        self.check(&region.corner(|axis| axis.start()).0)
    }

    fn check(&self, values: &[Part]) -> Result<()> {
        let parts = &self.rule.parts;
        for (value, part) in values.iter().zip(parts.iter().cycle()) {
            let problem = match (value, value.numbers().iter().find(|&number| *number < 0)) {
                (Part::List(_), _) if !part.is_list => "is a number, not a list".into(),
                (Part::Number(_), _) if part.is_list => "is a list, such as '[4,2,2]'".into(),
                (_, Some(negative)) => {
                    format!("cannot hold {}: no position is negative", brief(negative))
                }
                _ => continue,
            };
            return Err(Error::invalid(VALUES, format!("{} {problem}", quoted(&part.name))));
        }
        match parts.iter().skip(values.len()).find(|part| part.default.is_none()) {
            None => Ok(()),
            Some(part) => {
                let (head, given) = (self.rule.head(), counted(values.len(), "value", "values"));
                let name = quoted(&part.name);
                Err(Error::invalid(VALUES, format!("{name} of {head} is missing after {given}")))
            }
        }
    }

    /// The position with defaults for the parts that it lacks.
    pub(crate) fn completed(&self, mut position: Position, meter: &mut Meter) -> Result<Position> {
        for place in position.0.len()..self.rule.parts.len() {
            if let Some(Term::Number(default)) = &self.rule.parts[place].default
                && let Some(value) = at_any_size(default, &position)
            {
                position.0.push(Part::Number(value));
            } else if let Some(mut default) = Formula::default(&self.rule, place) {
                let mut state = position.state()?;
                default.extend(&mut state, meter)?;
                position = self.position(&state);
            }
        }
        Ok(position)
    }
}

/// The value of simple arithmetic on numbers that may be too large for the machine.
fn at_any_size(expr: &Expr, position: &Position) -> Option<Int> {
    match expr {
        Expr::Number(value) => Some((*value).into()),
        Expr::Variable(slot) => position.0[*slot].numbers().first().cloned(),
        Expr::Apply(op, pair, _) => {
            let (a, b) = (at_any_size(&pair[0], position)?, at_any_size(&pair[1], position)?);
            match op {
                Op::Add => Some(a + b),
                Op::Subtract => Some(a - b),
                Op::Multiply => Some(a * b),
                Op::Min => Some(a.min(b)),
                Op::Max => Some(a.max(b)),
                Op::Divide if b > 0 => a.div_rem_euclid(&b).map(|it| it.0),
                Op::Remainder if b > 0 => a.div_rem_euclid(&b).map(|it| it.1),
                _ => None,
            }
        }
        _ => None,
    }
}
