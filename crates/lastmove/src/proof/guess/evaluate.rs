//! The plain value of an expression without lists. It is also the twin of the automata.

use crate::lang::arithmetic::Op;
use crate::lang::syntax::{Expr, Set};

/// `None` if it has no value here.
pub(crate) fn value<T: Copy + Into<i128>>(expr: &Expr, variables: &[T]) -> Option<i128> {
    let of = |expr: &Expr| value(expr, variables);
    Some(match expr {
        Expr::Number(number) => *number,
        Expr::Variable(slot) => (*variables.get(*slot)?).into(),
        Expr::Apply(op, pair, _) => op.apply(of(&pair[0])?, of(&pair[1])?).ok()?,
        Expr::Compare(ops, operands) => {
            let link = |all, (op, pair): (&Op, &[Expr])| {
                Some(all & op.apply(of(&pair[0])?, of(&pair[1])?).ok()?)
            };
            ops.iter().zip(operands.windows(2)).try_fold(1, link)?
        }
        Expr::And(pair) if of(&pair[0])? == 0 => 0,
        Expr::And(pair) => of(&pair[1])?,
        Expr::Or(pair) => of(&pair[0]).filter(|&first| first != 0).or_else(|| of(&pair[1]))?,
        Expr::Choice(parts) => of(&parts[if of(&parts[0])? == 0 { 2 } else { 1 }])?,
        Expr::In(test, _) => {
            let item = of(&test.0)?;
            match &test.1 {
                Set::Fixed(runs) => runs.iter().any(|run| (run.0..=run.1).contains(&item)).into(),
                Set::Listed(ranges) => ranges.iter().try_fold(0, |any, (first, last)| {
                    let range = of(first)?..=of(last.as_ref().unwrap_or(first))?;
                    Some(any | i128::from(range.contains(&item)))
                })?,
                Set::Named(family, number) => family.test().apply(item, of(number)?).ok()?,
                Set::Items(_) => return None,
            }
        }
        Expr::OfList(..) => return None,
    })
}
