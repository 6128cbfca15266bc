//! A rule with its names looked up, its types checked and its constants worked out.

use std::sync::Arc;

use super::arithmetic::Op;
use super::token::Span;

/// The variable that holds the heap's size. Each `for` adds the next one.
pub(super) const N: usize = 0;

/// One kind of move: what stands between two `;`.
#[derive(Clone, Debug)]
pub(super) struct Clause {
    pub(super) qualifiers: Vec<Qualifier>,
    pub(super) groups: Vec<Group>,
    /// The move, without its qualifiers.
    pub(super) span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum Qualifier {
    For { name: String, set: Set, span: Span },
    If(Expr),
}

/// Some of the heaps that a move leaves: `[size qualifiers] * count`.
///
/// Its qualifiers number their variables after one nameless variable, which tells the machine
/// whose heaps they are.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) size: Expr,
    pub(super) qualifiers: Vec<Qualifier>,
    pub(super) count: Option<Expr>,
}

impl Group {
    pub(super) fn is_one_heap(&self) -> bool {
        self.qualifiers.is_empty() && self.count.is_none()
    }
}

#[derive(Clone, Debug)]
pub(super) enum Expr {
    Number(i128),
    Variable(usize),
    Apply(Op, Box<[Expr; 2]>, Span),
    /// One more operand than comparisons.
    Compare(Vec<Op>, Vec<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    /// The condition, then the two values.
    Choice(Box<[Expr; 3]>),
    In(Box<(Expr, Set)>, Span),
}

impl Expr {
    /// A fault among constants is left for run time, where the operation may never be reached.
    pub(super) fn apply(op: Op, left: Self, right: Self, span: &Span) -> Self {
        if let (&Self::Number(a), &Self::Number(b)) = (&left, &right)
            && let Ok(value) = op.apply(a, b)
        {
            return Self::Number(value);
        }
        Self::Apply(op, Box::new([left, right]), span.clone())
    }
}

/// The numbers from the first to the second, both included.
pub(super) type Run = (i128, i128);

#[derive(Clone, Debug)]
pub(super) enum Set {
    /// Runs that are known before play, as [`merge`] leaves them.
    Fixed(Arc<[Run]>),
    /// Ranges, and single numbers with no second end.
    Listed(Vec<(Expr, Option<Expr>)>),
    Named(Family, Expr),
}

/// A set with a name. Those that take no number are given 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Divisors,
    Digits,
    Powers,
    Squares,
    Primes,
    Fibs,
}

/// Leaves the same numbers as ascending runs that are not empty and do not touch.
pub(super) fn merge(runs: &mut Vec<Run>) {
    runs.retain(|(first, last)| first <= last);
    runs.sort_unstable();
    runs.dedup_by(|next, run| {
        let touches = next.0 <= run.1.saturating_add(1);
        if touches {
            run.1 = run.1.max(next.1);
        }
        touches
    });
}
