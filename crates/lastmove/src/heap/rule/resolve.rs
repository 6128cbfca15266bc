//! Looks names up, and tells numbers, sets and lists of heaps apart.

use super::arithmetic::Op;
use super::parser::{Form, Node};
use super::syntax::{Clause, Expr, Family, Group, Qualifier, Set, merge};
use super::token::{Span, error_at};
use crate::base::text::{closest, joined, quoted};
use crate::{Error, Result};

/// What a name of the language stands for.
#[derive(Clone, Copy)]
enum Builtin {
    Unary(Op),
    /// Takes two numbers or more.
    Fold(Op),
    Set(Family),
    SetOf(Family),
}

const BUILTINS: [(&str, Builtin); 13] = [
    ("divisors", Builtin::SetOf(Family::Divisors)),
    ("powers", Builtin::SetOf(Family::Powers)),
    ("digits", Builtin::SetOf(Family::Digits)),
    ("squares", Builtin::Set(Family::Squares)),
    ("primes", Builtin::Set(Family::Primes)),
    ("fibs", Builtin::Set(Family::Fibs)),
    ("min", Builtin::Fold(Op::Min)),
    ("max", Builtin::Fold(Op::Max)),
    ("gcd", Builtin::Fold(Op::Gcd)),
    ("xor", Builtin::Fold(Op::Xor)),
    ("abs", Builtin::Unary(Op::Abs)),
    ("isqrt", Builtin::Unary(Op::Isqrt)),
    ("popcount", Builtin::Unary(Op::Popcount)),
];

fn builtin(name: &str) -> Option<Builtin> {
    BUILTINS.into_iter().find(|&(known, _)| known == name).map(|(_, builtin)| builtin)
}

pub(super) fn is_reserved(name: &str) -> bool {
    name == "n" || builtin(name).is_some()
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(Expr),
    Set(Set),
    Heaps(Vec<Group>),
}

/// A name given by `--set`.
pub(super) struct Setting<'a> {
    pub(super) name: &'a str,
    pub(super) value: Value,
    pub(super) used: bool,
}

pub(super) struct Resolver<'a> {
    text: &'a str,
    variables: Vec<&'a str>,
    pub(super) settings: Vec<Setting<'a>>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(text: &'a str, settings: Vec<Setting<'a>>) -> Self {
        Self { text, variables: vec!["n"], settings }
    }

    pub(super) fn clause(&mut self, node: &Node<'a>) -> Result<Clause> {
        let (head, qualifiers) = (&node.operands[0], self.qualifiers(&node.operands[1..])?);
        let groups = match self.value(head)? {
            Value::Number(size) => vec![Group { size, qualifiers: Vec::new(), count: None }],
            Value::Heaps(groups) => groups,
            set => return Err(self.mismatch(head, "a move", &set, "write m for m in this set")),
        };
        self.variables.truncate(1);
        Ok(Clause { qualifiers, groups, span: head.span.clone() })
    }

    /// Leaves their variables in scope.
    fn qualifiers(&mut self, nodes: &[Node<'a>]) -> Result<Vec<Qualifier>> {
        let mut qualifiers = Vec::new();
        for node in nodes {
            let [variable @ Node { form: Form::Name(name), .. }, set] = &node.operands[..] else {
                qualifiers.push(Qualifier::If(self.number(&node.operands[0])?));
                continue;
            };
            if self.names().any(|taken| taken == *name) {
                let message = format!("the name {} is already in use", quoted(name));
                return Err(self.error(&variable.span, message, Some("choose another".into())));
            }
            let (set, span) = (self.set(set)?, set.span.clone());
            qualifiers.push(Qualifier::For { name: name.to_string(), set, span });
            self.variables.push(name);
        }
        Ok(qualifiers)
    }

    fn number(&mut self, node: &Node<'a>) -> Result<Expr> {
        match self.value(node)? {
            Value::Number(number) => Ok(number),
            set @ Value::Set(_) => {
                Err(self.mismatch(node, "a number", &set, "'for k in' takes a set's members"))
            }
            heaps => Err(self.mismatch(node, "a number", &heaps, "")),
        }
    }

    fn numbers(&mut self, nodes: &[Node<'a>]) -> Result<Vec<Expr>> {
        nodes.iter().map(|node| self.number(node)).collect()
    }

    fn pair(&mut self, nodes: &[Node<'a>]) -> Result<[Expr; 2]> {
        Ok([self.number(&nodes[0])?, self.number(&nodes[1])?])
    }

    fn set(&mut self, node: &Node<'a>) -> Result<Set> {
        match self.value(node)? {
            Value::Set(set) => Ok(set),
            other => Err(self.mismatch(node, "a set", &other, "a set is written 1..5 or {1, 3}")),
        }
    }

    pub(super) fn value(&mut self, node: &Node<'a>) -> Result<Value> {
        let (operands, span) = (&node.operands[..], &node.span);
        let zero = Expr::Number(0);
        Ok(Value::Number(match &node.form {
            Form::Name(name) => return self.name(name, span),
            Form::Call(name) => return self.call(name, node),
            Form::Binary(op) => return self.binary(*op, node),
            Form::Range => return self.listed(std::slice::from_ref(node)),
            Form::Braces => return self.listed(operands),
            Form::List | Form::Comprehension | Form::For | Form::If => return self.heaps(node),
            Form::Number(value) => Expr::Number(*value),
            Form::Negate => Expr::apply(Op::Subtract, zero, self.number(&operands[0])?, span),
            Form::Not => Expr::apply(Op::Equal, self.number(&operands[0])?, zero, span),
            Form::Compare(ops) => Expr::Compare(ops.clone(), self.numbers(operands)?),
            Form::And => Expr::And(Box::new(self.pair(operands)?)),
            Form::Or => Expr::Or(Box::new(self.pair(operands)?)),
            Form::Choice => {
                let [condition, value] = self.pair(operands)?;
                Expr::Choice(Box::new([condition, value, self.number(&operands[2])?]))
            }
            Form::In => {
                let test = (self.number(&operands[0])?, self.set(&operands[1])?);
                Expr::In(Box::new(test), span.clone())
            }
        }))
    }

    fn name(&mut self, name: &str, span: &Span) -> Result<Value> {
        if let Some(variable) = self.variables.iter().position(|&known| known == name) {
            return Ok(Value::Number(Expr::Variable(variable)));
        }
        if let Some(setting) = self.settings.iter_mut().find(|setting| setting.name == name) {
            setting.used = true;
            return Ok(setting.value.clone());
        }
        match builtin(name) {
            Some(Builtin::Set(family)) => Ok(Value::Set(Set::Named(family, Expr::Number(0)))),
            Some(_) => {
                let message = format!("{} needs something to work on", quoted(name));
                Err(self.error(span, message, Some(format!("write {name}(…)"))))
            }
            None => {
                let advice = format!("bind it with 'for {name} in …', or with --set {name}=VALUE");
                Err(self.unknown(name, span, advice))
            }
        }
    }

    fn call(&mut self, name: &str, node: &Node<'a>) -> Result<Value> {
        let span = &node.span;
        let Some(builtin) = builtin(name) else {
            let span = span.start..span.start + name.len();
            if self.names().any(|known| known == name) {
                let message = format!("{} is not a function", quoted(name));
                return Err(self.error(&span, message, Some(format!("a product is {name}*(…)"))));
            }
            let advice = match name {
                "range" => "a range is written a..b, and includes b".into(),
                _ => format!("the names are {}", joined(BUILTINS.map(|(name, _)| name), ", ")),
            };
            return Err(self.unknown(name, &span, advice));
        };
        let mut numbers = self.numbers(&node.operands)?;
        let takes = match (builtin, numbers.len()) {
            (Builtin::SetOf(family), 1) => {
                return Ok(Value::Set(Set::Named(family, numbers.remove(0))));
            }
            (Builtin::Unary(op), 1) => {
                let zero = Expr::Number(0);
                return Ok(Value::Number(Expr::apply(op, numbers.remove(0), zero, span)));
            }
            (Builtin::Fold(op), 2..) => return Ok(Value::Number(fold(op, numbers, span))),
            (Builtin::Fold(_), _) => "two numbers or more",
            (Builtin::Set(_), _) => "no brackets: it stops at n",
            _ => "one number",
        };
        Err(self.error(span, format!("{} takes {takes}", quoted(name)), None))
    }

    fn binary(&mut self, op: Op, node: &Node<'a>) -> Result<Value> {
        let (left, right, span) = (&node.operands[0], &node.operands[1], &node.span);
        match (op, self.value(left)?, self.value(right)?) {
            (_, Value::Number(a), Value::Number(b)) => {
                Ok(Value::Number(Expr::apply(op, a, b, span)))
            }
            (Op::Add, Value::Heaps(mut groups), Value::Heaps(more)) => {
                groups.extend(more);
                Ok(Value::Heaps(groups))
            }
            (Op::Multiply, Value::Heaps(mut groups), Value::Number(count))
            | (Op::Multiply, Value::Number(count), Value::Heaps(mut groups)) => {
                // Each group gets a copy of the count, which must not multiply the rule's size.
                if groups.len() > 8 || groups.iter().any(|group| group.count.is_some()) {
                    let message = "only a plain list of up to 8 heaps can be repeated".into();
                    let help = "repeat each piece, as in [a] * (j*k) + [b] * k".into();
                    return Err(self.error(span, message, Some(help)));
                }
                groups.iter_mut().for_each(|group| group.count = Some(count.clone()));
                Ok(Value::Heaps(groups))
            }
            (_, Value::Number(_), other) => Err(self.no_arithmetic(right, &other)),
            (_, other, _) => Err(self.no_arithmetic(left, &other)),
        }
    }

    fn no_arithmetic(&self, node: &Node<'a>, found: &Value) -> Error {
        let help = match found {
            Value::Set(_) => "to use each member, write as in n - k for k in {1, 3}",
            _ => "lists of heaps are joined as [a] + [b], and repeated as [a] * k",
        };
        self.mismatch(node, "a number", found, help)
    }

    fn listed(&mut self, nodes: &[Node<'a>]) -> Result<Value> {
        let mut items = Vec::new();
        for node in nodes {
            items.push(match node.form {
                Form::Range => {
                    self.pair(&node.operands).map(|[first, last]| (first, Some(last)))?
                }
                _ => (self.number(node)?, None),
            });
        }
        let constant = |item: &(Expr, Option<Expr>)| match *item {
            (Expr::Number(only), None) => Some((only, only)),
            (Expr::Number(first), Some(Expr::Number(last))) => Some((first, last)),
            _ => None,
        };
        Ok(Value::Set(match items.iter().map(constant).collect() {
            Some(mut runs) => {
                merge(&mut runs);
                Set::Fixed(runs.into())
            }
            None => Set::Listed(items),
        }))
    }

    fn heaps(&mut self, node: &Node<'a>) -> Result<Value> {
        if node.form == Form::List {
            let group = |size| Group { size, qualifiers: Vec::new(), count: None };
            return Ok(Value::Heaps(
                self.numbers(&node.operands)?.into_iter().map(group).collect(),
            ));
        }
        let outside = self.variables.len();
        self.variables.push("");
        let qualifiers = self.qualifiers(&node.operands[1..])?;
        let size = self.number(&node.operands[0])?;
        self.variables.truncate(outside);
        Ok(Value::Heaps(vec![Group { size, qualifiers, count: None }]))
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        let settings = self.settings.iter().map(|setting| setting.name);
        self.variables.iter().copied().chain(settings).chain(BUILTINS.map(|(name, _)| name))
    }

    fn error(&self, span: &Span, message: String, help: Option<String>) -> Error {
        error_at(self.text, span.clone(), message, help)
    }

    fn unknown(&self, name: &str, span: &Span, advice: String) -> Error {
        let near = match name {
            "fibonacci" => Some("fibs"),
            "factors" => Some("divisors"),
            "sqrt" => Some("isqrt"),
            _ => closest(name, self.names()),
        };
        let help = near.map_or(advice, |near| format!("did you mean '{near}'?"));
        self.error(span, format!("unknown name {}", quoted(name)), Some(help))
    }

    fn mismatch(&self, node: &Node<'a>, expected: &str, found: &Value, help: &str) -> Error {
        let found = match found {
            Value::Number(_) => "a number",
            Value::Set(_) => "a set",
            Value::Heaps(_) => "a list of heaps",
        };
        let message = format!("expected {expected}, but this is {found}");
        self.error(&node.span, message, (!help.is_empty()).then(|| help.into()))
    }
}

/// Joins the numbers by halves, so that a long list makes no deep tree.
fn fold(op: Op, mut numbers: Vec<Expr>, span: &Span) -> Expr {
    if numbers.len() == 1 {
        return numbers.remove(0);
    }
    let second = numbers.split_off(numbers.len() / 2);
    Expr::apply(op, fold(op, numbers, span), fold(op, second, span), span)
}
