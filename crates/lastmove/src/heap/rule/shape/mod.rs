//! Recognises rules that are well-known games, by algebra on the rule and never by its values.
//!
//! The cost depends on the rule alone. The tests compare each shape's moves with the rule's own.

mod linear;
mod sweep;
mod taking;

use self::linear::Linear;
pub(super) use self::sweep::Sweep;
use self::taking::{Loops, Taking, UNBOUNDED};
use super::Endless;
use crate::lang::syntax::{Clause, Family, N, Run, Set, merge};

/// A game with the same moves as the rule, for every n. Such a rule has no error at any heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Take one of these amounts: ascending, from 1, and not all consecutive.
    Subtraction(Vec<u64>),
    /// Take from the first to the second, where 1 ≤ first ≤ second.
    Interval(u64, u64),
    Nim,
    Lasker,
    Divisor,
    Grundy,
    /// Take a member of this set.
    Endless(Endless),
    /// The digits, from the one before the point. The last is not 0.
    Octal(Vec<u8>),
    General,
}

impl Shape {
    /// Whether a move can leave two heaps, if the shape tells.
    pub(super) fn splits(&self) -> Option<bool> {
        match self {
            Self::General => None,
            Self::Octal(digits) => Some(digits.iter().any(|&digit| digit >= 4)),
            other => Some(matches!(other, Self::Lasker | Self::Grundy)),
        }
    }
}

/// Larger sets and longer codes are not written out: they stay general rules.
const MOST_AMOUNTS: i128 = 1_000_000;
const MOST_DIGITS: i128 = 64;

pub(super) fn recognise(clauses: &[Clause]) -> Shape {
    if clauses.iter().all(|clause| is_divisor_game(clause).is_some()) {
        return Shape::Divisor;
    }
    let takings: Option<Vec<_>> = clauses.iter().map(taking::read).collect();
    match takings.as_deref() {
        None => Shape::General,
        Some([Taking::Endless(set)]) => Shape::Endless(*set),
        Some([Taking::UnequalSplit]) => Shape::Grundy,
        Some(takings) => of_amounts(takings).unwrap_or(Shape::General),
    }
}

fn of_amounts(takings: &[Taking]) -> Option<Shape> {
    // The amounts that may be taken so as to leave no heap, one heap and two.
    let mut leaving: [Vec<Run>; 3] = Default::default();
    for taking in takings {
        let Taking::Amounts(runs, digit) = taking else { return None };
        for (_, amounts) in leaving.iter_mut().enumerate().filter(|(at, _)| digit >> at & 1 == 1) {
            amounts.extend(runs);
            merge(amounts);
        }
    }
    let [none, one, two] = &leaving;
    match (&one[..], &two[..]) {
        _ if none != one => {}
        ([], []) => return None,
        ([(1, UNBOUNDED)], []) => return Some(Shape::Nim),
        ([(1, UNBOUNDED)], [(0, 0)]) => return Some(Shape::Lasker),
        (&[(first, last)], []) => {
            return Some(Shape::Interval(first.try_into().ok()?, last.try_into().ok()?));
        }
        (runs, []) => {
            u64::try_from(runs.last()?.1).ok()?;
            let count: i128 = runs.iter().map(|(first, last)| last - first + 1).sum();
            let amounts = runs.iter().flat_map(|&(first, last)| first as u64..=last as u64);
            return (count <= MOST_AMOUNTS).then(|| Shape::Subtraction(amounts.collect()));
        }
        _ => {}
    }
    let most = leaving.iter().flatten().map(|run| run.1).max().filter(|&t| t <= MOST_DIGITS)?;
    let mut digits = vec![0; most as usize + 1];
    for (bit, runs) in leaving.iter().enumerate() {
        for amount in runs.iter().flat_map(|&(first, last)| first..=last) {
            digits[amount as usize] |= 1 << bit;
        }
    }
    Some(Shape::Octal(digits))
}

/// `n - d for d in divisors(n)`, with a condition that throws out d = n and nothing else.
fn is_divisor_game(clause: &Clause) -> Option<()> {
    let Loops { count: 1, conditions, irregular } = Loops::of(clause)? else { return None };
    let (Some((_, Set::Named(Family::Divisors, of))), [heap]) = (irregular, &clause.groups[..])
    else {
        return None;
    };
    let (n, d) = (Linear::variable(N), Linear::variable(1));
    let rest = n.plus(-1, d);
    // The first bound is the loop's own, d ≥ 1.
    let is_proper = match (&conditions.not_negative[1..], &conditions.not_zero[..]) {
        ([bound], []) => [rest.offset(-1), n.plus(-2, d)].contains(&bound.reduced()),
        ([], [form]) => [rest, d.plus(-1, n)].contains(form),
        _ => false,
    };
    (is_proper && heap.is_one_heap() && Linear::of(of)? == n && Linear::of(&heap.size)? == rest)
        .then_some(())
}
