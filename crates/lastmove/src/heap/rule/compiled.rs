//! A heap rule, ready to run.

use std::fmt;
use std::sync::Arc;

use super::compile::{self, MovePlan};
use super::shape::{self, Shape};
use crate::Result;
use crate::lang::syntax::{Clause, Expr};

/// A compiled rule.
#[derive(Clone)]
pub(crate) struct Rule(Arc<Compiled>);

struct Compiled {
    text: String,
    shape: Shape,
    splits: bool,
    plans: Vec<Arc<MovePlan>>,
    table_plans: Vec<Arc<MovePlan>>,
}

impl Rule {
    /// Compiles `text`. Each setting is a name and the text of its value, such as `3` or `{2,3}`.
    pub(crate) fn parse(text: &str, settings: &[(String, String)]) -> Result<Self> {
        let clauses = crate::lang::heap::clauses(text, settings)?;
        let shape = shape::recognise(&clauses);
        let splits = shape.splits().unwrap_or_else(|| clauses.iter().any(may_split));
        let plans = clauses.iter().map(compile::compile).map(Arc::new).collect();
        let table_plans = clauses.iter().map(compile::compile_for_table).map(Arc::new).collect();
        Ok(Self(Arc::new(Compiled { text: text.into(), shape, splits, plans, table_plans })))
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

    pub(super) fn plans(&self) -> &[Arc<MovePlan>] {
        &self.0.plans
    }

    pub(super) fn table_plans(&self) -> &[Arc<MovePlan>] {
        &self.0.table_plans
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
