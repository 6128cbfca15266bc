//! Reads one kind of move as "take t, and leave up to two heaps a and b".
//!
//! The loop variables and n are exchanged for t, a and b, with n = t + a + b. The move is
//! recognised if every bound on it then says no more than which t are allowed, whether a and b may
//! be 0, and which of them is the larger.

use super::linear::{Conditions, Linear, change_of_variables};
use crate::heap::rule::Endless;
use crate::lang::syntax::{Clause, Expr, Family, N, Qualifier, Run, Set};

/// The end of a run that has none.
pub(super) const UNBOUNDED: i128 = i128::MAX;

#[derive(Debug)]
pub(super) enum Taking {
    /// These amounts may be taken, with the effect of this octal digit.
    Amounts(Vec<Run>, u8),
    /// Any member may be taken, leaving one heap or none.
    Endless(Endless),
    /// A heap may be split into two that differ.
    UnequalSplit,
}

pub(super) fn read(clause: &Clause) -> Option<Taking> {
    let Loops { count: mut loops, mut conditions, irregular } = Loops::of(clause)?;
    let mut heaps = Vec::new();
    for group in &clause.groups {
        heaps.push(Linear::of(&group.size).filter(|_| group.is_one_heap())?);
    }
    heaps.retain(|&heap| heap != Linear::default());
    if heaps.len() > 2 {
        return None;
    }
    let mut taken = heaps.iter().fold(Linear::variable(N), |rest, &heap| rest.plus(-1, heap));
    if irregular.is_some_and(|(variable, _)| taken != Linear::variable(variable)) {
        return None;
    }
    // A fixed amount is read as one more loop, over that amount alone.
    if let (Some(amount), true) = (taken.as_constant(), loops + 1 == heaps.len()) {
        loops += 1;
        taken = Linear::variable(loops);
        let excess = taken.offset(-amount);
        heaps[0] = heaps[0].plus(-1, excess);
        conditions.not_negative.extend([excess, Linear::default().plus(-1, excess)]);
    }
    if loops != heaps.len() {
        return None;
    }
    let heap = |at: usize| heaps.get(at - 1).copied().unwrap_or(Linear::variable(at));
    let rewrite = change_of_variables([taken, heap(1), heap(2)])?;
    let region = Region::of(&conditions, rewrite, heaps.len())?;

    let (first, last) = (region.least[0], region.most_taken);
    let digit = match (heaps.len(), region.least[1], region.least[2]) {
        (0, ..) => 1,
        (1, 0, _) => 3,
        (1, 1, _) => 2,
        (2, 0, 0) => 7,
        (2, 0, 1) | (2, 1, 0) => 6,
        (2, 1, 1) => 4,
        // In a < b, the larger is at least 2 anyway.
        (2, 1, 2) | (2, 2, 1) if region.unequal => 4,
        _ => return None,
    };
    if region.unequal {
        return (digit == 4 && (first, last) == (0, 0)).then_some(Taking::UnequalSplit);
    }
    let runs = match irregular {
        None => vec![(first, last)],
        Some((_, Set::Fixed(runs))) => {
            runs.iter().map(|run| (run.0.max(first), run.1.min(last))).collect()
        }
        Some((_, set)) => {
            return endless(set).filter(|_| (first, last, digit) == (1, UNBOUNDED, 3));
        }
    };
    // Any other move that takes nothing leaves a heap of n: an error, which the rule must raise.
    let least = i128::from(digit != 4);
    runs.iter().all(|run| run.0 >= least || run.0 > run.1).then_some(Taking::Amounts(runs, digit))
}

fn endless(set: &Set) -> Option<Taking> {
    Some(Taking::Endless(match *set {
        Set::Named(Family::Squares, _) => Endless::Squares,
        Set::Named(Family::Primes, _) => Endless::Primes,
        Set::Named(Family::Fibs, _) => Endless::Fibs,
        Set::Named(Family::Powers, Expr::Number(base @ 2..)) => {
            Endless::Powers(base.try_into().ok()?)
        }
        _ => return None,
    }))
}

/// A clause's qualifiers.
pub(super) struct Loops<'a> {
    pub(super) count: usize,
    pub(super) conditions: Conditions,
    /// The one variable whose set is not a range, if there is one.
    pub(super) irregular: Option<(usize, &'a Set)>,
}

impl<'a> Loops<'a> {
    pub(super) fn of(clause: &'a Clause) -> Option<Self> {
        let (mut count, mut conditions, mut irregular) = (0, Conditions::default(), None);
        for qualifier in &clause.qualifiers {
            let set = match qualifier {
                Qualifier::For { set, .. } => set,
                Qualifier::If(condition) => {
                    conditions.require(condition)?;
                    continue;
                }
            };
            count += 1;
            let (first, last) = match set {
                Set::Listed(items) => match &items[..] {
                    [(first, Some(last))] => (first.clone(), Some(last.clone())),
                    _ => return None,
                },
                Set::Fixed(runs) => {
                    (Expr::Number(runs.first()?.0), Some(Expr::Number(runs.last()?.1)))
                }
                Set::Named(..) => (Expr::Number(1), None),
                Set::Items(_) => return None,
            };
            conditions.order(&first, 0, &Expr::Variable(count))?;
            last.map_or(Some(()), |last| conditions.order(&Expr::Variable(count), 0, &last))?;
            let is_range = match set {
                Set::Fixed(runs) => runs.len() == 1,
                other => matches!(other, Set::Listed(_)),
            };
            if !is_range && irregular.replace((count, set)).is_some() {
                return None;
            }
        }
        Some(Self { count, conditions, irregular })
    }
}

/// The values of (t, a, b) that make a move, where the order of a and b does not matter.
struct Region {
    least: [i128; 3],
    most_taken: i128,
    unequal: bool,
}

impl Region {
    fn of(
        conditions: &Conditions,
        rewrite: impl Fn(Linear) -> Linear,
        heaps: usize,
    ) -> Option<Self> {
        let mut bounds: Vec<_> = conditions.not_negative.iter().map(|&b| rewrite(b)).collect();
        // With no heap left t is n, which is at least 1. Elsewhere only the rule bounds it.
        let (mut first, mut last) = ((heaps == 0).then_some(1), UNBOUNDED);
        bounds.retain(|bound| {
            let Linear { factors, constant } = bound.reduced();
            match factors {
                [1, 0, 0] => first = first.max(Some(-constant)),
                [-1, 0, 0] => last = last.min(constant),
                _ => return true,
            }
            false
        });
        let first = first.filter(|first| (0..=1 << 64).contains(first))?;
        let with_t_known = |form: Linear| {
            let times = if first == last { form.factors[0] } else { 0 };
            form.plus(-times, Linear::variable(0).offset(-first))
        };

        let mut region = Self { least: [first, 0, 0], most_taken: last, unequal: false };
        let mut order = None;
        let mut others = Vec::new();
        for bound in bounds.into_iter().map(|bound| with_t_known(bound).reduced()) {
            match (bound.factors, bound.constant) {
                ([0, 1, 0], constant) => region.least[1] = region.least[1].max(-constant),
                ([0, 0, 1], constant) => region.least[2] = region.least[2].max(-constant),
                ([0, a @ (1 | -1), b], gap @ (0 | -1)) if a == -b => {
                    if *order.get_or_insert(a) != a {
                        return None;
                    }
                    region.unequal |= gap == -1;
                }
                _ => others.push(bound),
            }
        }
        for &form in &conditions.not_zero {
            match with_t_known(rewrite(form)) {
                Linear { factors: [0, a, b], constant: 0 } if a != 0 && a == -b => {
                    region.unequal = true;
                }
                _ => return None,
            }
        }
        if let Some(sign) = order {
            let (larger, smaller) = if sign == 1 { (1, 2) } else { (2, 1) };
            region.least[larger] = region.least[larger].max(region.least[smaller]);
        }
        let small = region.least[1..].iter().all(|&least| least <= 2);
        (small && others.iter().all(|&bound| region.implies(bound))).then_some(region)
    }

    /// A bound that only grows with t, a and b holds everywhere if it holds at the corner.
    fn implies(&self, bound: Linear) -> bool {
        let at_corner: i128 = (0..3).map(|at| bound.factors[at] * self.least[at]).sum();
        bound.factors.iter().all(|&factor| factor >= 0) && at_corner + bound.constant >= 0
    }
}
