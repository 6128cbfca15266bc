//! A heap rule: one line that lists what a heap of size `n` may become.

use super::options::SET;
use super::resolve::Scope;
use super::syntax::{Clause, Expr, Group, List, N, Value};
use super::{parser, settings};
use crate::base::text::quoted;
use crate::{Error, Result};

/// The kinds of move. Each setting is a name and the text of its value, such as `3` or `{2,3}`.
pub(crate) fn clauses(text: &str, settings: &[(String, String)]) -> Result<Vec<Clause>> {
    let nodes = parser::rule(text)?;
    let settings = settings::read(settings, false)?;
    let mut scope = Scope::new(text, &settings, false);
    let mut clauses = Vec::new();
    for node in &nodes {
        scope.variables = vec![("n", Value::Number(Expr::Variable(N)))];
        let (head, qualifiers) = (&node.operands[0], scope.qualifiers(&node.operands[1..])?);
        let groups = match scope.value(head)? {
            Value::Number(size) => vec![Group::one_heap(size)],
            Value::List(List::Items(groups, _)) => groups,
            set => return Err(scope.mismatch(head, "a move", &set, "write m for m in this set")),
        };
        clauses.push(Clause { qualifiers, groups, span: head.span.clone() });
    }
    // A setting that the rule never reads is most likely a typing mistake.
    match settings.iter().find(|(name, _)| !scope.used.contains(&name.as_str())) {
        Some((name, _)) => {
            Err(Error::invalid(SET, format!("the rule does not use {}", quoted(name))))
        }
        None => Ok(clauses),
    }
}
