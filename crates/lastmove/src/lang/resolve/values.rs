//! The value of each form of expression.

use super::lists;
use super::scope::Scope;
use crate::base::text::{joined, quoted};
use crate::lang::arithmetic::Op;
use crate::lang::names::{BUILTINS, Builtin, builtin};
use crate::lang::options::SET;
use crate::lang::parser::{BELONGS_TO_GAME, Form, Node};
use crate::lang::syntax::{Expr, Group, Inquiry, List, Qualifier, Set, Table, Value, merge};
use crate::lang::token::Span;
use crate::{Error, Result};

impl<'a> Scope<'a> {
    /// Leaves their variables in scope.
    pub(crate) fn qualifiers(&mut self, nodes: &[Node<'a>]) -> Result<Vec<Qualifier>> {
        let mut qualifiers = Vec::new();
        for node in nodes {
            let [variable @ Node { form: Form::Name(name), .. }, set] = &node.operands[..] else {
                qualifiers.push(Qualifier::If(self.number(&node.operands[0])?));
                continue;
            };
            let (slot, span) = (Expr::Variable(self.variables.len()), set.span.clone());
            self.loops += 1;
            let loops = self.loops;
            let (set, meaning) = match self.value(set)? {
                // A row is worked out where its name is used, among other variables than its own.
                Value::Table(Table::Listed(_)) if self.loops > loops => {
                    let message = "a loop over rows cannot have loops in those rows".into();
                    return Err(self.error(
                        &span,
                        message,
                        Some("write a clause for each row".into()),
                    ));
                }
                // The loop counts the rows, and the name stands for the row.
                Value::Table(table) => {
                    let rows = Vec::from_iter(table.len().checked_sub(1).map(|it| (0, it as i128)));
                    (
                        Set::Fixed(rows.into()),
                        Value::List(List::Row(table, slot.into(), span.clone())),
                    )
                }
                other => (self.as_set(set, other)?, Value::Number(slot)),
            };
            qualifiers.push(Qualifier::For { name: name.to_string(), set, span });
            self.bind(name, &variable.span, meaning)?;
        }
        Ok(qualifiers)
    }

    pub(crate) fn number(&mut self, node: &Node<'a>) -> Result<Expr> {
        self.value(node).and_then(|value| self.as_number(node, value))
    }

    fn as_number(&self, node: &Node<'a>, value: Value) -> Result<Expr> {
        match value {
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

    pub(crate) fn bind(&mut self, name: &'a str, span: &Span, meaning: Value) -> Result<()> {
        if self.own().any(|(taken, _)| taken == name) {
            let message = format!("the name {} is already in use", quoted(name));
            return Err(self.error(span, message, Some("choose another name".into())));
        }
        self.variables.push((name, meaning));
        Ok(())
    }

    pub(crate) fn list(&mut self, node: &Node<'a>) -> Result<List> {
        match self.value(node)? {
            Value::List(list) => Ok(list),
            set @ Value::Set(_) => Err(self.mismatch(node, "a list", &set, "write [x for x in …]")),
            other => Err(self.mismatch(node, "a list", &other, "")),
        }
    }

    fn as_set(&self, node: &Node<'a>, value: Value) -> Result<Set> {
        match value {
            Value::Set(set) => Ok(set),
            Value::List(list) if self.is_general => Ok(Set::Items(list.into())),
            other => Err(self.mismatch(node, "a set", &other, "a set is written 1..5 or {1, 3}")),
        }
    }

    pub(crate) fn value(&mut self, node: &Node<'a>) -> Result<Value> {
        let (operands, span) = (&node.operands[..], &node.span);
        let zero = Expr::Number(0);
        Ok(Value::Number(match &node.form {
            Form::Name(name) => return self.name(name, span),
            Form::Call(name) => return self.call(name, node),
            Form::Binary(op) => return self.binary(*op, node),
            Form::Range => return self.listed(std::slice::from_ref(node)),
            Form::Braces => return self.listed(operands),
            Form::List | Form::Comprehension | Form::For | Form::If => return self.bracketed(node),
            Form::Number(value) => Expr::Number(*value),
            Form::Negate => Expr::apply(Op::Subtract, zero, self.number(&operands[0])?, span),
            Form::Not => Expr::apply(Op::Equal, self.number(&operands[0])?, zero, span),
            Form::Compare(ops) => match (self.value(&operands[0])?, &ops[..]) {
                (Value::List(left), &[op @ (Op::Equal | Op::Unequal)]) if self.is_general => {
                    let same = lists::ask(Inquiry::Equal(left, self.list(&operands[1])?), span);
                    Expr::apply(op, same, Expr::Number(1), span)
                }
                (first, _) => {
                    let mut all = vec![self.as_number(&operands[0], first)?];
                    all.extend(self.numbers(&operands[1..])?);
                    Expr::Compare(ops.clone(), all)
                }
            },
            Form::And => Expr::And(Box::new(self.pair(operands)?)),
            Form::Or => Expr::Or(Box::new(self.pair(operands)?)),
            Form::Choice => match (self.number(&operands[0])?, self.value(&operands[1])?) {
                (condition, Value::List(list)) if self.is_general => {
                    let choice = (condition, list, self.list(&operands[2])?);
                    return Ok(Value::List(List::Choice(choice.into())));
                }
                (condition, value) => {
                    let value = self.as_number(&operands[1], value)?;
                    Expr::Choice(Box::new([condition, value, self.number(&operands[2])?]))
                }
            },
            Form::In => match (self.number(&operands[0])?, self.value(&operands[1])?) {
                (item, Value::List(list)) if self.is_general => {
                    lists::ask(Inquiry::Has(list, item), span)
                }
                (item, set) => {
                    Expr::In(Box::new((item, self.as_set(&operands[1], set)?)), span.clone())
                }
            },
            Form::Index | Form::Slice | Form::Gain if !self.is_general => {
                return Err(self.too_general(span));
            }
            Form::Index => match (self.value(&operands[0])?, self.number(&operands[1])?) {
                (Value::List(list), index) => lists::ask(Inquiry::Item(list, index), span),
                (Value::Table(table), index) => {
                    return Ok(Value::List(List::Row(table, index.into(), span.clone())));
                }
                (other, _) => return Err(self.mismatch(&operands[0], "a list", &other, "")),
            },
            Form::Slice => {
                let (list, start) = (self.list(&operands[0])?, self.number(&operands[1])?);
                let end = operands.get(2).map(|end| self.number(end)).transpose()?;
                return Ok(Value::List(List::Slice(Box::new((list, start, end)), span.clone())));
            }
            Form::Gain | Form::Part(_) => {
                return Err(self.error(span, "'gain' follows a whole move".into(), None));
            }
        }))
    }

    fn too_general(&self, span: &Span) -> Error {
        self.error(span, "this is not allowed in a heap rule".into(), Some(BELONGS_TO_GAME.into()))
    }

    fn name(&mut self, name: &str, span: &Span) -> Result<Value> {
        let own = self.own().find(|&(known, _)| known == name);
        if let Some((name, value)) = own.map(|(name, value)| (name, value.clone())) {
            self.used.push(name);
            return Ok(value);
        }
        match builtin(name) {
            Some(Builtin::Set(family)) => Ok(Value::Set(Set::Named(family, Expr::Number(0)))),
            Some(_) => {
                let message = format!("{} needs something to work on", quoted(name));
                Err(self.error(span, message, Some(format!("write {name}(…)"))))
            }
            None => {
                let setting = SET.with(format_args!("{name}=VALUE"));
                let advice = match name {
                    "last" | "prev" | "previous" | "player" | "lose" | "win"
                        if !self.is_general =>
                    {
                        return Err(self.too_general(span));
                    }
                    _ => format!("bind it with 'for {name} in …', or with {setting}"),
                };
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
                return Err(self.error(
                    &span,
                    message,
                    Some(format!("a product is written {name}*(…)")),
                ));
            }
            let advice = match name {
                "range" => "a range is written a..b, and includes b".into(),
                _ => format!("the names are {}", joined(BUILTINS.map(|(name, _)| name), ", ")),
            };
            return Err(self.unknown(name, &span, advice));
        };
        use Builtin::{All, Any, Fold, Length, Sorted, Sum};
        match (builtin, &node.operands[..]) {
            (Length | Sum | Sorted | All | Any, _) if !self.is_general => {
                return Err(self.too_general(span));
            }
            (Length | Sum | Sorted | All | Any | Fold(_), [list]) if self.is_general => {
                return self.of_list(builtin, list, span);
            }
            _ => {}
        }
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
            (Builtin::Set(_), _) => "no brackets, since it stops at n by itself",
            (Builtin::SetOf(_) | Builtin::Unary(_), _) => "one number",
            _ => "one list",
        };
        Err(self.error(span, format!("{} takes {takes}", quoted(name)), None))
    }

    fn binary(&mut self, op: Op, node: &Node<'a>) -> Result<Value> {
        let (left, right, span) = (&node.operands[0], &node.operands[1], &node.span);
        match (op, self.value(left)?, self.value(right)?) {
            (_, Value::Number(a), Value::Number(b)) => {
                Ok(Value::Number(Expr::apply(op, a, b, span)))
            }
            (Op::Add, Value::List(first), Value::List(second)) => {
                Ok(Value::List(lists::join(first, second)))
            }
            (Op::Multiply, Value::List(list), Value::Number(count))
            | (Op::Multiply, Value::Number(count), Value::List(list)) => {
                let mut groups = match list {
                    List::Items(groups, _) if !self.is_general => groups,
                    list => return Ok(Value::List(List::Repeat(Box::new((list, count))))),
                };
                // Each group gets a copy of the count, which must not multiply the rule's size.
                if groups.len() > 8 || groups.iter().any(|group| group.count.is_some()) {
                    let message = "only a plain list of up to 8 heaps can be repeated".into();
                    let help = "repeat each piece, as in [a] * (j*k) + [b] * k".into();
                    return Err(self.error(span, message, Some(help)));
                }
                groups.iter_mut().for_each(|group| group.count = Some(count.clone()));
                Ok(Value::List(List::Items(groups, span.clone())))
            }
            (_, Value::Number(_), other) => Err(self.no_arithmetic(right, &other)),
            (_, other, _) => Err(self.no_arithmetic(left, &other)),
        }
    }

    fn no_arithmetic(&self, node: &Node<'a>, found: &Value) -> Error {
        let help = match found {
            Value::Set(_) => "to use each member, write a loop, as in n - k for k in {1, 3}",
            _ => "lists are joined as [a] + [b], and repeated as [a] * k",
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

    /// `[a, b]`, `[[1, 2], [3]]` or a comprehension.
    fn bracketed(&mut self, node: &Node<'a>) -> Result<Value> {
        let (operands, span) = (&node.operands[..], &node.span);
        if node.form != Form::List {
            let outside = self.variables.len();
            self.variables.push(("", Value::Number(Expr::Number(0))));
            let qualifiers = self.qualifiers(&operands[1..])?;
            let size = self.number(&operands[0])?;
            self.variables.truncate(outside);
            let group = Group { size, qualifiers, count: None };
            return Ok(Value::List(List::Items(vec![group], span.clone())));
        }
        let (mut rows, mut numbers) = (Vec::new(), Vec::new());
        for operand in operands {
            match self.value(operand)? {
                Value::List(row) if self.is_general && numbers.is_empty() => rows.push(row),
                other if rows.is_empty() => numbers.push(self.as_number(operand, other)?),
                other => return Err(self.mismatch(operand, "a list", &other, "")),
            }
        }
        Ok(match rows.is_empty() {
            true => Value::List(lists::of_numbers(numbers, span, self.is_general)),
            false => Value::Table(lists::of_rows(rows)),
        })
    }

    /// A built-in function of one list.
    fn of_list(&mut self, function: Builtin, node: &Node<'a>, span: &Span) -> Result<Value> {
        let list = match (function, self.value(node)?) {
            (Builtin::Length, Value::Table(table)) => {
                return Ok(Value::Number(Expr::Number(table.len() as i128)));
            }
            (_, Value::List(list)) => list,
            (_, Value::Set(set)) => {
                self.loops += 1;
                lists::members(set, self.variables.len(), span)
            }
            (_, other) => return Err(self.mismatch(node, "a list", &other, "")),
        };
        let ask = |inquiry| lists::ask(inquiry, span);
        Ok(Value::Number(match function {
            Builtin::Sorted => return Ok(Value::List(List::Sorted(list.into()))),
            Builtin::Length => ask(Inquiry::Length(list)),
            Builtin::Any => ask(Inquiry::Holds(true, list)),
            Builtin::All => {
                Expr::apply(Op::Equal, ask(Inquiry::Holds(false, list)), Expr::Number(0), span)
            }
            Builtin::Fold(op) => ask(Inquiry::Fold(op, list)),
            _ => ask(Inquiry::Fold(Op::Add, list)),
        }))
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
