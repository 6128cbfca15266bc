//! Closures that build lists, and that look into them.

use super::code::{Number, Sequence};
use super::env::{Env, Stretch, Trouble};
use super::loops::Loops;
use crate::base::limits::game::LIST_ITEMS;
use crate::lang::arithmetic::Op;
use crate::lang::token::Span;

/// A number that a list gives. The list is dropped afterwards.
fn asking(list: Sequence, ask: impl Fn(&mut Env, Stretch) -> i128 + Send + 'static) -> Number {
    Number::call(move |env| {
        let height = env.items.len();
        let list = list(env);
        let answer = ask(env, list);
        env.items.truncate(height);
        answer
    })
}

/// The items, counted as read.
fn read(env: &mut Env, list: Stretch) -> &[i128] {
    env.work += list.len() as u64;
    env.get(list)
}

pub(super) fn item(list: Sequence, index: Number, span: Span) -> Number {
    asking(list, move |env, list| match index.of(env) {
        at if (0..list.len() as i128).contains(&at) => env.items[list.start + at as usize],
        index => env.fail(&span, Trouble::Index { index, len: list.len() }),
    })
}

pub(super) fn length(list: Sequence) -> Number {
    asking(list, |_, list| list.len() as i128)
}

/// The sum of a slice of a fixed list takes constant time.
pub(super) fn fold(op: Op, list: Sequence, span: Span) -> Number {
    asking(list, move |env, list| {
        if op == Op::Add && list.end < env.sums.len() {
            return env.sums[list.end] - env.sums[list.start];
        }
        env.work += list.len() as u64 * op.work();
        let first = match (op, env.get(list).first()) {
            (Op::Min | Op::Max, None) => return env.fail(&span, Trouble::EmptyList),
            (Op::Min | Op::Max, Some(&first)) => first,
            _ => 0,
        };
        let folded = env.get(list).iter().try_fold(first, |so_far, &item| op.apply(so_far, item));
        folded.unwrap_or_else(|fault| env.fail(&span, Trouble::Arithmetic(fault)))
    })
}

pub(super) fn holds(truth: bool, list: Sequence) -> Number {
    asking(list, move |env, list| read(env, list).iter().any(|&it| (it != 0) == truth).into())
}

pub(super) fn some_item(truth: bool, groups: Vec<(Loops, Number)>) -> Number {
    Number::call(move |env| {
        let mut is_found = |(loops, item): &(Loops, Number)| {
            !loops.run(env, &mut |env| (item.of(env) != 0) != truth)
        };
        groups.iter().any(&mut is_found).into()
    })
}

pub(super) fn has(list: Sequence, item: Number) -> Number {
    asking(list, move |env, list| {
        let item = item.of(env);
        read(env, list).contains(&item).into()
    })
}

pub(super) fn equal(first: Sequence, second: Sequence) -> Number {
    asking(first, move |env, first| {
        let second = second(env);
        env.work += first.len() as u64;
        (env.get(first) == env.get(second)).into()
    })
}

pub(super) fn built(groups: Vec<(Loops, Number)>, span: Span) -> Sequence {
    Box::new(move |env| {
        // A loop over a list keeps that on the stack, so the items wait apart from it.
        let mut items = Vec::new();
        for (loops, item) in &groups {
            loops.run(env, &mut |env| {
                items.push(item.of(env));
                items.len() as u64 <= LIST_ITEMS.value()
                    || env.fail(&span, Trouble::Past(LIST_ITEMS))
            });
        }
        let start = env.items.len();
        env.items.append(&mut items);
        env.since(start)
    })
}

pub(super) fn join(lists: [Sequence; 2], span: Span) -> Sequence {
    Box::new(move |env| {
        let start = env.items.len();
        for list in &lists {
            let height = env.items.len();
            let list = list(env);
            env.settle(list, height, &span);
        }
        env.since(start)
    })
}

pub(super) fn repeat(list: Sequence, count: Number, span: Span) -> Sequence {
    Box::new(move |env| {
        let list = list(env);
        let count = if list.len() == 0 { 0 } else { count.of(env).max(0) as u128 };
        let start = env.items.len();
        if env.has_room(count.saturating_mul(list.len() as u128), &span) {
            (0..count).for_each(|_| env.items.extend_from_within(list.start..list.end));
        }
        env.since(start)
    })
}

pub(super) fn slice(list: Sequence, start: Number, end: Number, span: Span) -> Sequence {
    Box::new(move |env| {
        let (list, start, end) = (list(env), start.of(env), end.of(env));
        if start < 0 || end < 0 {
            return env.fail(&span, Trouble::NegativeEnd(start.min(end)));
        }
        let within = |at: i128| list.start + at.min(list.len() as i128) as usize;
        Stretch { start: within(start), end: within(end.max(start)) }
    })
}

pub(super) fn sorted(list: Sequence, span: Span) -> Sequence {
    Box::new(move |env| {
        let start = env.items.len();
        let list = list(env);
        env.settle(list, start, &span);
        env.work += 10 * list.len() as u64;
        env.items[start..].sort_unstable();
        env.since(start)
    })
}
