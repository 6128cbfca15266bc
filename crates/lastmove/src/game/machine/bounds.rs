//! Finds what the conditions on a loop say of its variable, so that the loop can skip what they
//! would throw out. The conditions are still tested on every turn that is made.

use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;

/// A consequence of a condition.
pub(super) enum Consequence {
    /// This is at least 0, and it is linear in the variable.
    Linear(Expr),
    All(Vec<Consequence>),
    Any(Vec<Consequence>),
}

/// What follows for the variable in `slot` if `condition` holds. Later variables are unknown.
pub(super) fn of_condition(condition: &Expr, slot: usize) -> Option<Consequence> {
    match condition {
        Expr::And(both) => all(both.iter().map(|it| of_condition(it, slot))),
        Expr::Or(either) => {
            let sides = either.iter().map(|it| of_condition(it, slot));
            sides.collect::<Option<_>>().map(Consequence::Any)
        }
        Expr::Compare(ops, operands) => {
            let pairs = ops.iter().zip(operands.windows(2));
            all(pairs.map(|(op, pair)| match op {
                Op::Less => ordered(&pair[0], 1, &pair[1], slot),
                Op::AtMost => ordered(&pair[0], 0, &pair[1], slot),
                Op::Greater => ordered(&pair[1], 1, &pair[0], slot),
                Op::AtLeast => ordered(&pair[1], 0, &pair[0], slot),
                Op::Equal => {
                    all([(0, 1), (1, 0)].map(|(a, b)| ordered(&pair[a], 0, &pair[b], slot)))
                }
                _ => None,
            }))
        }
        _ => None,
    }
}

/// What follows if `small + gap <= large`.
pub(super) fn ordered(small: &Expr, gap: i128, large: &Expr, slot: usize) -> Option<Consequence> {
    let minus = |a: &Expr, b: &Expr| Expr::apply(Op::Subtract, a.clone(), b.clone(), &(0..0));
    match (small, large) {
        (Expr::Apply(Op::Max, pair, _), _) => {
            all(pair.iter().map(|it| ordered(it, gap, large, slot)))
        }
        (_, Expr::Apply(Op::Min, pair, _)) => {
            all(pair.iter().map(|it| ordered(small, gap, it, slot)))
        }
        (Expr::Apply(Op::Abs, pair, _), _) => {
            let signed = [pair[0].clone(), minus(&Expr::Number(0), &pair[0])];
            all(signed.map(|it| ordered(&it, gap, large, slot)))
        }
        _ => {
            let slack = minus(&minus(large, small), &Expr::Number(gap));
            degree(&slack, slot).map(|_| Consequence::Linear(slack))
        }
    }
}

pub(super) fn all(each: impl IntoIterator<Item = Option<Consequence>>) -> Option<Consequence> {
    let known: Vec<_> = each.into_iter().flatten().collect();
    (!known.is_empty()).then_some(Consequence::All(known))
}

/// 0 if the variable does not occur, 1 if the expression is linear in it, and else `None`.
fn degree(expr: &Expr, slot: usize) -> Option<u32> {
    let constant = |all: &[Expr]| all.iter().all(|it| degree(it, slot) == Some(0)).then_some(0);
    match expr {
        Expr::Number(_) => Some(0),
        Expr::Variable(own) => (*own <= slot).then_some((*own == slot).into()),
        Expr::Apply(op @ (Op::Add | Op::Subtract | Op::Multiply), pair, _) => {
            let (a, b) = (degree(&pair[0], slot)?, degree(&pair[1], slot)?);
            Some(if *op == Op::Multiply { a + b } else { a.max(b) }).filter(|&it| it <= 1)
        }
        Expr::Apply(_, pair, _) | Expr::And(pair) | Expr::Or(pair) => constant(&pair[..]),
        Expr::Compare(_, operands) => constant(operands),
        Expr::Choice(three) => constant(&three[..]),
        Expr::OfList(inquiry, _) => {
            use crate::lang::syntax::{Inquiry, List};
            match &**inquiry {
                Inquiry::Length(List::Variable(_)) => Some(0),
                Inquiry::Item(List::Variable(_) | List::Fixed(_), index) => {
                    constant(std::slice::from_ref(index))
                }
                _ => None,
            }
        }
        Expr::In(..) => None,
    }
}
