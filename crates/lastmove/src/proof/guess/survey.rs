//! What the text of a rule suggests: its constants, and the digits that it needs.

use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Rule, Term};
use crate::lang::syntax::{Expr, Family, Qualifier, Set};
use crate::proof::trusted::{Numeration, surd};

pub(crate) const LARGEST_BASE: u8 = 16;

#[derive(Default)]
pub(crate) struct Survey {
    constants: Vec<i128>,
    /// The numeration without which something in it has no automaton.
    pub(crate) needs: Option<Numeration>,
}

/// The sizes of the numbers in a rule, ascending and distinct.
pub(crate) fn constants(rule: &Rule) -> Vec<i128> {
    let mut constants: Vec<_> =
        Survey::of(rule).constants.iter().map(|it| it.saturating_abs()).collect();
    constants.sort_unstable();
    constants.dedup();
    constants
}

impl Survey {
    pub(crate) fn of(rule: &Rule) -> Self {
        let mut survey = Self::default();
        for clause in &rule.clauses {
            for qualifier in &clause.qualifiers {
                match qualifier {
                    Qualifier::For { set, .. } => survey.set(set),
                    Qualifier::If(condition) => survey.add(condition),
                }
            }
            let Action::Move(terms, _) = &clause.action else { continue };
            for term in terms {
                if let Term::Number(number) = term {
                    survey.add(number);
                }
            }
        }
        survey
    }

    pub(crate) fn needs_of(expr: &Expr) -> Option<Numeration> {
        let mut survey = Self::default();
        survey.add(expr);
        survey.needs
    }

    fn add(&mut self, expr: &Expr) {
        let operands = match expr {
            Expr::Number(number) => return self.constants.push(*number),
            Expr::Variable(_) | Expr::OfList(..) => return,
            Expr::Apply(op, pair, _) => {
                match (op, surd(&pair[0])) {
                    (Op::Xor | Op::BitAnd | Op::BitOr, _) => self.needs = Some(Numeration::BINARY),
                    (Op::Isqrt, Some((p, _))) => self.needs = Some(Numeration::Quadratic(p, 1)),
                    _ => {}
                }
                &pair[..]
            }
            Expr::And(pair) | Expr::Or(pair) => &pair[..],
            Expr::Compare(_, operands) => operands,
            Expr::Choice(parts) => &parts[..],
            Expr::In(test, _) => {
                self.set(&test.1);
                std::slice::from_ref(&test.0)
            }
        };
        operands.iter().for_each(|operand| self.add(operand));
    }

    fn set(&mut self, set: &Set) {
        match set {
            Set::Fixed(runs) => self.constants.extend(runs.iter().flat_map(|run| [run.0, run.1])),
            Set::Listed(ranges) => {
                ranges
                    .iter()
                    .flat_map(|it| [Some(&it.0), it.1.as_ref()])
                    .flatten()
                    .for_each(|it| self.add(it));
            }
            Set::Named(Family::Fibs, _) => self.needs = Some(Numeration::ZECKENDORF),
            Set::Named(Family::Powers, Expr::Number(power @ 2..)) => {
                let is_root = |&base: &u8| Op::IsPowerOf.apply(*power, base.into()) == Ok(1);
                self.needs = (2..=LARGEST_BASE).find(is_root).map(Numeration::Base).or(self.needs);
            }
            Set::Named(..) | Set::Items(_) => {}
        }
    }
}
