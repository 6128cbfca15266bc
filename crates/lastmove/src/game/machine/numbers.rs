//! Closures for arithmetic. [`Op::apply`] says what each operation means.

use super::code::Number;
use super::env::{Env, Trouble};
use crate::lang::arithmetic::Op;
use crate::lang::token::Span;

pub(super) fn apply(op: Op, a: Number, b: Number, span: Span) -> Number {
    let narrow = |a: i128, b: i128| u64::try_from(a).ok().zip(u64::try_from(b).ok());
    let power_of_two = matches!(b, Number::Constant(b) if b > 0 && b.count_ones() == 1);
    let operands = (op, a, b, span);
    match op {
        Op::Add => quick(operands, i128::checked_add),
        Op::Subtract => quick(operands, i128::checked_sub),
        Op::Multiply => quick(operands, |a, b| {
            Some(i128::from(i64::try_from(a).ok()?) * i128::from(i64::try_from(b).ok()?))
        }),
        Op::Divide if power_of_two => quick(operands, |a, b| Some(a >> b.trailing_zeros())),
        Op::Remainder if power_of_two => quick(operands, |a, b| Some(a & (b - 1))),
        Op::Divide => quick(operands, move |a, b| {
            narrow(a, b).and_then(|(a, b)| a.checked_div(b)).map(i128::from)
        }),
        Op::Remainder => quick(operands, move |a, b| {
            narrow(a, b).and_then(|(a, b)| a.checked_rem(b)).map(i128::from)
        }),
        Op::ShiftLeft => quick(operands, move |a, b| {
            narrow(a, b).filter(|it| it.1 < 63).map(|(a, b)| i128::from(a) << b)
        }),
        Op::ShiftRight => quick(operands, |a, b| (0..127).contains(&b).then(|| a >> b)),
        Op::BitAnd => quick(operands, |a, b| Some(a & b)),
        Op::BitOr => quick(operands, |a, b| Some(a | b)),
        Op::Xor => quick(operands, |a, b| Some(a ^ b)),
        Op::Min => quick(operands, |a, b| Some(a.min(b))),
        Op::Max => quick(operands, |a, b| Some(a.max(b))),
        Op::Less => quick(operands, |a, b| Some((a < b).into())),
        Op::AtMost => quick(operands, |a, b| Some((a <= b).into())),
        Op::Greater => quick(operands, |a, b| Some((a > b).into())),
        Op::AtLeast => quick(operands, |a, b| Some((a >= b).into())),
        Op::Equal => quick(operands, |a, b| Some((a == b).into())),
        Op::Unequal => quick(operands, |a, b| Some((a != b).into())),
        _ => quick(operands, |_, _| None),
    }
}

/// The operation by `shortcut`, or in full where that gives nothing.
fn quick(
    (op, a, b, span): (Op, Number, Number, Span),
    shortcut: impl Fn(i128, i128) -> Option<i128> + Send + 'static,
) -> Number {
    let work_out = move |a, b, env: &mut Env| match shortcut(a, b) {
        Some(value) => value,
        None => in_full(op, a, b, env, &span),
    };
    match (a, b) {
        (Number::Variable(a), Number::Constant(b)) => {
            Number::call(move |env| work_out(env.variables[a], b, env))
        }
        (Number::Variable(a), Number::Variable(b)) => {
            Number::call(move |env| work_out(env.variables[a], env.variables[b], env))
        }
        (Number::Call(a), Number::Constant(b)) => Number::call(move |env| work_out(a(env), b, env)),
        (a, b) => Number::call(move |env| work_out(a.of(env), b.of(env), env)),
    }
}

#[inline(never)]
fn in_full(op: Op, a: i128, b: i128, env: &mut Env, span: &Span) -> i128 {
    op.apply(a, b).unwrap_or_else(|fault| env.fail(span, Trouble::Arithmetic(fault)))
}

/// A chain such as `a < b <= c`, which stops at the first comparison that fails.
pub(super) fn compare(ops: &[Op], operands: Vec<Number>) -> Number {
    let operands = match <[_; 2]>::try_from(operands) {
        Ok([a, b]) => return apply(ops[0], a, b, 0..0),
        Err(chain) => chain,
    };
    let ops = ops.to_vec();
    Number::call(move |env| {
        let mut left = operands[0].of(env);
        let holds = ops.iter().zip(&operands[1..]).all(|(op, operand)| {
            let right = operand.of(env);
            op.apply(std::mem::replace(&mut left, right), right) == Ok(1)
        });
        holds.into()
    })
}
