//! A general rule: `HEAD -> CLAUSE; CLAUSE; …`.
//!
//! Its variables are numbered: first the parts, then `player`, then one for each `for`.

use super::parser::{self, Form, Node};
use super::resolve::Scope;
use super::settings;
use super::syntax::{Expr, List, Qualifier, Value};
use super::token::Span;
use crate::Result;
use crate::base::player::Winner;
use crate::base::text::{counted, joined};

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub(crate) text: String,
    pub(crate) parts: Vec<Part>,
    pub(crate) clauses: Vec<Clause>,
    pub(crate) reads_player: bool,
    pub(crate) settings: Vec<(String, Value)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) is_list: bool,
    pub(crate) default: Option<Term>,
}

/// The value of one part.
#[derive(Clone, Debug)]
pub(crate) enum Term {
    Number(Expr),
    List(List),
}

#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub(crate) qualifiers: Vec<Qualifier>,
    pub(crate) action: Action,
    /// The clause with its qualifiers.
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// A term for each part, and what the mover scores.
    Move(Vec<Term>, Option<Expr>),
    /// Independent positions, played as a sum.
    Split(Vec<Vec<Term>>),
    /// The game ends. The player to move is the first.
    End(Winner),
}

impl Rule {
    /// Each setting is a name and the text of its value.
    pub(crate) fn parse(text: &str, settings: &[(String, String)]) -> Result<Self> {
        let [head, nodes] = parser::general_rule(text)?;
        let settings = settings::read(settings, true)?;
        let (mut scope, mut parts) = (Scope::new(text, &settings, true), Vec::new());
        for node in &head {
            let Form::Part(name) = node.form else { unreachable!("a head holds only parts") };
            let default = match node.operands.first().map(|it| scope.value(it)).transpose()? {
                Some(Value::List(list)) => Some(Term::List(list)),
                Some(_) => Some(Term::Number(scope.number(&node.operands[0])?)),
                None => None,
            };
            let is_list = match &default {
                Some(default) => matches!(default, Term::List(_)),
                None => head.iter().chain(&nodes).any(|node| uses_as_list(node, name)),
            };
            scope.bind(name, &node.span, variable(parts.len(), is_list))?;
            parts.push(Part { name: name.into(), is_list, default });
        }
        // A part or a setting of that name shadows it.
        let mut own_names =
            parts.iter().map(|part| &part.name).chain(settings.iter().map(|it| &it.0));
        let player = if own_names.any(|name| name == "player") { "" } else { "player" };
        scope.variables.push((player, variable(parts.len(), false)));
        let mut clauses = Vec::new();
        for node in &nodes {
            let qualifiers = scope.qualifiers(&node.operands[1..])?;
            let action = action(&mut scope, &parts, &node.operands[0])?;
            scope.variables.truncate(parts.len() + 1);
            clauses.push(Clause { qualifiers, action, span: node.span.clone() });
        }
        let reads_player = !player.is_empty() && scope.used.contains(&player);
        if clauses.iter().any(Clause::gains)
            && let Some(unfit) = clauses.iter().find(|it| !matches!(it.action, Action::Move(..)))
        {
            let message = "a rule with 'gain' cannot have 'split', 'win', 'lose' or 'draw'".into();
            let help = "a scored game ends when there is no move, so put an 'if' on the moves";
            return Err(scope.error(&unfit.span, message, Some(help.into())));
        }
        Ok(Self { text: text.into(), parts, clauses, reads_player, settings })
    }

    /// A number or a condition about the parts of a position. Its spans are in `text`.
    pub(crate) fn expression(&self, text: &str) -> Result<Expr> {
        let mut scope = Scope::new(text, &self.settings, true);
        let parts = self.parts.iter().enumerate();
        scope.variables.extend(parts.map(|(slot, it)| (&*it.name, variable(slot, it.is_list))));
        scope.variables.push(("", variable(self.parts.len(), false)));
        scope.number(&parser::expression(text)?)
    }

    pub(crate) fn gains(&self) -> bool {
        self.clauses.iter().any(Clause::gains)
    }

    pub(crate) fn splits(&self) -> bool {
        self.clauses.iter().any(|clause| matches!(clause.action, Action::Split(_)))
    }

    pub(crate) fn can_end_in(&self, winner: Winner) -> bool {
        self.clauses.iter().any(|clause| matches!(clause.action, Action::End(it) if it == winner))
    }

    pub(crate) fn has_lists(&self) -> bool {
        self.parts.iter().any(|part| part.is_list)
    }

    /// `n` or `(a, b)`.
    pub(crate) fn head(&self) -> String {
        head(&self.parts)
    }
}

impl Clause {
    fn gains(&self) -> bool {
        matches!(self.action, Action::Move(_, Some(_)))
    }
}

fn head(parts: &[Part]) -> String {
    let names = joined(parts.iter().map(|part| &part.name), ", ");
    if parts.len() == 1 { names } else { format!("({names})") }
}

fn variable(slot: usize, is_list: bool) -> Value {
    if is_list { Value::List(List::Variable(slot)) } else { Value::Number(Expr::Variable(slot)) }
}

/// Whether the part called `name` stands anywhere that only a list can.
fn uses_as_list(node: &Node<'_>, name: &str) -> bool {
    let is_it = |node: &Node<'_>| node.form == Form::Name(name);
    let is_list = |node: &Node<'_>| {
        matches!(node.form, Form::List | Form::Comprehension | Form::Slice | Form::Call("sorted"))
    };
    let here = match (&node.form, &node.operands[..]) {
        (Form::Index | Form::Slice, [list, ..]) | (Form::For | Form::In, [_, list]) => is_it(list),
        (Form::Call("len" | "sum" | "sorted" | "all" | "any" | "min" | "max" | "xor"), [list]) => {
            is_it(list)
        }
        (Form::Binary(super::arithmetic::Op::Add) | Form::Compare(_), [left, right]) => {
            is_it(left) && is_list(right) || is_list(left) && is_it(right)
        }
        _ => false,
    };
    here || node.operands.iter().any(|operand| uses_as_list(operand, name))
}

fn action<'a>(scope: &mut Scope<'a>, parts: &[Part], node: &Node<'a>) -> Result<Action> {
    let is_free = |name| scope.variables.iter().all(|(own, _)| *own != name);
    Ok(match (&node.form, &node.operands[..]) {
        (&Form::Name(word @ "win"), _) if is_free(word) => Action::End(Winner::First),
        (&Form::Name(word @ ("lose" | "loss")), _) if is_free(word) => Action::End(Winner::Second),
        (&Form::Name(word @ "draw"), _) if is_free(word) => Action::End(Winner::Draw),
        (Form::Call("split"), pieces @ [_, ..]) => Action::Split(
            pieces.iter().map(|it| position(scope, parts, it)).collect::<Result<_>>()?,
        ),
        (Form::Gain, [to, gain]) => {
            Action::Move(position(scope, parts, to)?, Some(scope.number(gain)?))
        }
        _ => Action::Move(position(scope, parts, node)?, None),
    })
}

fn position<'a>(scope: &mut Scope<'a>, parts: &[Part], node: &Node<'a>) -> Result<Vec<Term>> {
    let mut term = |part: &Part, node| match part.is_list {
        true => scope.list(node).map(Term::List),
        false => scope.number(node).map(Term::Number),
    };
    match (&node.form, &node.operands[..], parts) {
        (form, _, [only]) if only.is_list || *form != Form::List => Ok(vec![term(only, node)?]),
        (Form::List, items, _) if items.len() == parts.len() => {
            parts.iter().zip(items).map(|(part, item)| term(part, item)).collect()
        }
        (Form::Choice, [condition, then, otherwise], _) => {
            let condition = scope.number(condition)?;
            let pairs =
                position(scope, parts, then)?.into_iter().zip(position(scope, parts, otherwise)?);
            Ok(pairs.map(|pair| choice(condition.clone(), pair)).collect())
        }
        (form, items, _) => {
            // An unknown name, such as a slip for 'lose', is the likelier fault.
            scope.value(node)?;
            let found = if *form == Form::List { items.len() } else { 1 };
            let (wanted, head) = (counted(parts.len(), "part", "parts"), head(parts));
            let message = format!("a position has {wanted}, as in {head}, but this has {found}");
            let help = match found > parts.len() {
                true => "a move that leaves several positions is written split(…, …)",
                false => "write every part, also those that stay as they are",
            };
            Err(scope.error(&node.span, message, Some(help.into())))
        }
    }
}

fn choice(condition: Expr, terms: (Term, Term)) -> Term {
    match terms {
        (Term::Number(a), Term::Number(b)) => Term::Number(Expr::Choice([condition, a, b].into())),
        (Term::List(a), Term::List(b)) => Term::List(List::Choice((condition, a, b).into())),
        _ => unreachable!("both were read as the same part"),
    }
}
