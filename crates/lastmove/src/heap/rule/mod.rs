//! The rule language: one line that lists what a heap of size `n` may become.
//!
//! ```text
//! text ─ token ─ parser ─ resolve ─┬─ shape
//!                                  └─ compile ─ pipeline ─ stream ─ mover, tabulator
//! ```

mod arithmetic;
mod compile;
mod endless;
mod lane;
mod members;
mod mover;
mod parser;
mod pipeline;
mod resolve;
mod settings;
mod shape;
mod stream;
mod syntax;
mod tabulator;
#[cfg(test)]
mod tests;
mod token;

use std::fmt;
use std::sync::Arc;

use self::compile::MovePlan;
pub(crate) use self::endless::Endless;
pub(crate) use self::mover::{Mover, Part};
pub(crate) use self::shape::Shape;
use self::syntax::{Clause, Expr};
pub(crate) use self::tabulator::Tabulator;
use crate::base::limits::rule::RULE_LENGTH;
use crate::base::text::grouped;
use crate::{Control, Error, Result};

/// A compiled rule.
#[derive(Clone)]
pub(crate) struct Rule(Arc<Compiled>);

struct Compiled {
    text: String,
    shape: Shape,
    splits: bool,
    plans: Vec<Arc<MovePlan>>,
}

impl Rule {
    /// Compiles `text`. Each setting is a name and the text of its value, such as `3` or `{2,3}`.
    pub(crate) fn parse(text: &str, settings: &[(String, String)]) -> Result<Self> {
        if text.len() as u64 > RULE_LENGTH.value() {
            let problem = format!("the rule has {} bytes", grouped(text.len()));
            return Err(Error::limit(RULE_LENGTH, problem, "give long sets with --set"));
        }
        let nodes = parser::rule(text)?;
        let mut resolver = resolve::Resolver::new(text, settings::read(settings)?);
        let clauses = nodes.iter().map(|node| resolver.clause(node)).collect::<Result<Vec<_>>>()?;
        settings::check_used(&resolver.settings)?;
        let shape = shape::recognise(&clauses);
        let splits = shape.splits().unwrap_or_else(|| clauses.iter().any(may_split));
        let plans = clauses.iter().map(|clause| Arc::new(compile::compile(clause))).collect();
        Ok(Self(Arc::new(Compiled { text: text.into(), shape, splits, plans })))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// False only if no move can leave two heaps that are not empty.
    pub(crate) fn splits(&self) -> bool {
        self.0.splits
    }

    pub(crate) fn mover(&self, control: &Control) -> Mover {
        Mover::new(self, control)
    }

    pub(crate) fn tabulator(&self, control: &Control) -> Tabulator {
        Tabulator::new(self, control)
    }

    fn plans(&self) -> &[Arc<MovePlan>] {
        &self.0.plans
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rule").field(&self.text()).finish()
    }
}

fn may_split(clause: &Clause) -> bool {
    let mut heaps = clause.groups.iter().filter(|group| !matches!(group.size, Expr::Number(0)));
    heaps.next().is_some_and(|first| !first.is_one_heap()) || heaps.next().is_some()
}
