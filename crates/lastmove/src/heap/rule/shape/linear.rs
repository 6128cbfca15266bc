//! Reads expressions as sums of multiples of the variables, and conditions as bounds on such sums.

use crate::lang::arithmetic::{Op, gcd};
use crate::lang::syntax::Expr;

/// `constant + Σ factors[i] · variable i`, for n and two loop variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Linear {
    pub(super) factors: [i128; 3],
    pub(super) constant: i128,
}

impl Linear {
    pub(super) fn constant(constant: i128) -> Self {
        Self { factors: [0; 3], constant }
    }

    pub(super) fn variable(at: usize) -> Self {
        Self { factors: std::array::from_fn(|other| i128::from(other == at)), constant: 0 }
    }

    pub(super) fn as_constant(self) -> Option<i128> {
        (self.factors == [0; 3]).then_some(self.constant)
    }

    /// `self + times · other`.
    pub(super) fn plus(self, times: i128, other: Self) -> Self {
        let factors = std::array::from_fn(|at| self.factors[at] + times * other.factors[at]);
        Self { factors, constant: self.constant + times * other.constant }
    }

    pub(super) fn offset(self, by: i128) -> Self {
        self.plus(by, Self::constant(1))
    }

    /// The simplest form that is at least 0 for the same whole numbers.
    pub(super) fn reduced(self) -> Self {
        let common = self.factors.iter().fold(0, |common, f| gcd(common, f.unsigned_abs()));
        let common = common.max(1) as i128;
        let factors = self.factors.map(|factor| factor / common);
        Self { factors, constant: self.constant.div_euclid(common) }
    }

    /// Only small forms are read, so that neither the rule nor the algebra on it can overflow.
    pub(super) fn of(expr: &Expr) -> Option<Self> {
        let form = match expr {
            Expr::Number(value) => Self::constant(*value),
            Expr::Variable(at @ 0..3) => Self::variable(*at),
            Expr::Apply(op, operands, _) => {
                let (a, b) = (Self::of(&operands[0])?, Self::of(&operands[1])?);
                match (op, a.as_constant(), b.as_constant()) {
                    (Op::Add, ..) => a.plus(1, b),
                    (Op::Subtract, ..) => a.plus(-1, b),
                    (Op::Multiply, Some(times @ -16..=16), _) => Self::default().plus(times, b),
                    (Op::Multiply, _, Some(times @ -16..=16)) => Self::default().plus(times, a),
                    _ => return None,
                }
            }
            _ => return None,
        };
        let small = form.factors.iter().all(|factor| factor.abs() <= 16);
        (small && form.constant.unsigned_abs() <= 1 << 64).then_some(form)
    }
}

/// What must all hold for a move to be made.
#[derive(Debug, Default)]
pub(super) struct Conditions {
    pub(super) not_negative: Vec<Linear>,
    pub(super) not_zero: Vec<Linear>,
}

impl Conditions {
    /// Adds a condition, or gives `None` if it is not of this kind.
    pub(super) fn require(&mut self, condition: &Expr) -> Option<()> {
        match condition {
            Expr::And(both) => both.iter().try_for_each(|side| self.require(side)),
            Expr::Compare(ops, operands) => {
                ops.iter().zip(operands.windows(2)).try_for_each(|(op, sides)| {
                    let (a, b) = (&sides[0], &sides[1]);
                    match op {
                        Op::Less => self.order(a, 1, b),
                        Op::AtMost => self.order(a, 0, b),
                        Op::Greater => self.order(b, 1, a),
                        Op::AtLeast => self.order(b, 0, a),
                        Op::Equal => self.order(a, 0, b).and(self.order(b, 0, a)),
                        _ => {
                            self.not_zero.push(Linear::of(a)?.plus(-1, Linear::of(b)?));
                            Some(())
                        }
                    }
                })
            }
            _ => None,
        }
    }

    /// Adds `low + gap <= high`, where one side may be a quotient, or `high` a minimum.
    pub(super) fn order(&mut self, low: &Expr, gap: i128, high: &Expr) -> Option<()> {
        if let Expr::Apply(Op::Min, both, _) = high {
            return both.iter().try_for_each(|side| self.order(low, gap, side));
        }
        self.not_negative.push(match (quotient(low)?, quotient(high)?) {
            ((low, 1), (high, by)) => high.plus(-by, low.offset(gap)),
            ((low, by), (high, 1)) => {
                Linear::constant(by - 1).plus(by, high.offset(-gap)).plus(-1, low)
            }
            _ => return None,
        });
        Some(())
    }
}

/// The expression as a form divided by a small number and rounded down.
fn quotient(expr: &Expr) -> Option<(Linear, i128)> {
    match expr {
        Expr::Apply(Op::Divide, operands, _) => match operands[1] {
            Expr::Number(by @ 1..=16) => Some((Linear::of(&operands[0])?, by)),
            _ => None,
        },
        _ => Some((Linear::of(expr)?, 1)),
    }
}

/// Rewrites forms in terms of three others, if whole values of those three correspond one to one
/// with whole values of the variables: that is, if their determinant is ±1.
pub(super) fn change_of_variables(new: [Linear; 3]) -> Option<impl Fn(Linear) -> Linear> {
    let entry = |row: usize, column: usize| new[row % 3].factors[column % 3];
    let cofactor = |row, column| {
        entry(row + 1, column + 1) * entry(row + 2, column + 2)
            - entry(row + 1, column + 2) * entry(row + 2, column + 1)
    };
    let determinant: i128 = (0..3).map(|column| entry(0, column) * cofactor(0, column)).sum();
    let old: [Linear; 3] = std::array::from_fn(|column| {
        (0..3).fold(Linear::default(), |sum, row| {
            let shifted = Linear::variable(row).offset(-new[row].constant);
            sum.plus(determinant * cofactor(row, column), shifted)
        })
    });
    (determinant.abs() == 1).then_some(move |form: Linear| {
        (0..3).fold(Linear::constant(form.constant), |sum, at| sum.plus(form.factors[at], old[at]))
    })
}
