//! A rule with its names looked up, its types checked and its constants worked out.

use std::sync::Arc;

use super::arithmetic::Op;
use super::token::Span;

/// The variable that holds a heap's size. Each `for` adds the next one.
pub(crate) const N: usize = 0;

/// One kind of move of a heap rule: what stands between two `;`.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub(crate) qualifiers: Vec<Qualifier>,
    pub(crate) groups: Vec<Group>,
    /// The move, without its qualifiers.
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Qualifier {
    For { name: String, set: Set, span: Span },
    If(Expr),
}

/// Some items of a list, such as the heaps that a move leaves: `[size qualifiers] * count`.
///
/// Its qualifiers number their variables after one nameless variable, which holds the row of
/// the move that the heaps belong to.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) size: Expr,
    pub(crate) qualifiers: Vec<Qualifier>,
    pub(crate) count: Option<Expr>,
}

impl Group {
    pub(crate) fn one_heap(size: Expr) -> Self {
        Self { size, qualifiers: Vec::new(), count: None }
    }

    pub(crate) fn is_one_heap(&self) -> bool {
        self.qualifiers.is_empty() && self.count.is_none()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Expr {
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
    /// Only general rules look into lists.
    OfList(Box<Inquiry>, Span),
}

/// A number that a list gives.
#[derive(Clone, Debug)]
pub(crate) enum Inquiry {
    Item(List, Expr),
    Length(List),
    /// The items joined by `Add`, `Xor`, `Gcd`, `Min` or `Max`.
    Fold(Op, List),
    /// Whether some item is true, or whether some item is false.
    Holds(bool, List),
    Has(List, Expr),
    Equal(List, List),
}

#[derive(Clone, Debug)]
pub(crate) enum List {
    /// A part of the position.
    Variable(usize),
    Fixed(Arc<[i64]>),
    Items(Vec<Group>, Span),
    Join(Box<[List; 2]>),
    Repeat(Box<(List, Expr)>),
    /// With no second end, it runs to the end.
    Slice(Box<(List, Expr, Option<Expr>)>, Span),
    Sorted(Box<List>),
    Choice(Box<(Expr, List, List)>),
    Row(Table, Box<Expr>, Span),
}

/// A list of lists.
#[derive(Clone, Debug)]
pub(crate) enum Table {
    /// The items of all rows, and where each row starts and the last one ends.
    Fixed(Arc<[i64]>, Arc<[usize]>),
    Listed(Arc<[List]>),
}

impl Table {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Fixed(_, starts) => starts.len() - 1,
            Self::Listed(rows) => rows.len(),
        }
    }
}

/// Whatever a name or an expression can stand for.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Number(Expr),
    Set(Set),
    List(List),
    Table(Table),
}

impl Expr {
    /// A fault among constants is left for run time, where the operation may never be reached.
    pub(crate) fn apply(op: Op, left: Self, right: Self, span: &Span) -> Self {
        if let (&Self::Number(a), &Self::Number(b)) = (&left, &right)
            && let Ok(value) = op.apply(a, b)
        {
            return Self::Number(value);
        }
        Self::Apply(op, Box::new([left, right]), span.clone())
    }
}

/// The numbers from the first to the second, both included.
pub(crate) type Run = (i128, i128);

#[derive(Clone, Debug)]
pub(crate) enum Set {
    /// Runs that are known before play, as [`merge`] leaves them.
    Fixed(Arc<[Run]>),
    /// Ranges, and single numbers with no second end.
    Listed(Vec<(Expr, Option<Expr>)>),
    Named(Family, Expr),
    /// The items of a list, in order and with repeats. Only general rules have it.
    Items(Box<List>),
}

/// A set with a name. Those that take no number are given 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Divisors,
    Digits,
    Powers,
    Squares,
    Primes,
    Fibs,
}

impl Family {
    /// The operation that tests for a member. It has no end, even where the set is cut off.
    pub(crate) fn test(self) -> Op {
        match self {
            Self::Divisors => Op::IsDivisorOf,
            Self::Digits => Op::IsDigitOf,
            Self::Powers => Op::IsPowerOf,
            Self::Squares => Op::IsSquare,
            Self::Primes => Op::IsPrime,
            Self::Fibs => Op::IsFibonacci,
        }
    }
}

/// Leaves the same numbers as ascending runs that are not empty and do not touch.
pub(crate) fn merge(runs: &mut Vec<Run>) {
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
