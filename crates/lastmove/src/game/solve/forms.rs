//! What linear algebra shows of a rule: which moves run along a line, and whether play ends.
//!
//! Short constant loops are written out first, so that `k * (m % 2)` is linear for each `m`.

use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Clause, Rule, Term};
use crate::lang::syntax::{Expr, Qualifier, Set};

/// The most cases that a clause is written out in.
const MOST_CASES: usize = 256;

/// A coefficient for each variable, and then a constant.
type Form = Vec<i128>;

/// A clause with values for its short constant loops.
#[derive(Clone)]
struct Case<'a> {
    values: Vec<Option<i128>>,
    /// The other loops: each one's variable, and its ends if it is one range.
    loops: Vec<(usize, Option<(Expr, Expr)>)>,
    has_conditions: bool,
    action: &'a Action,
}

/// If the clause is all moves `p − k·step` for every k from 1, those steps.
pub(super) fn lines(rule: &Rule, clause: &Clause) -> Option<Vec<Vec<u64>>> {
    cases(rule, clause)?.iter().map(|case| case.line(rule.parts.len())).collect()
}

/// Whether one part, or the sum of all, falls with every move. Then play ends.
pub(super) fn shrinks(rule: &Rule) -> bool {
    let all: Option<Vec<_>> = rule.clauses.iter().map(|clause| cases(rule, clause)).collect();
    let (Some(all), width) = (all, rule.parts.len()) else { return false };
    let mut measures = (0..width).map(|part| part..part + 1).chain(std::iter::once(0..width));
    measures.any(|parts| all.iter().flatten().all(|case| case.lowers(parts.clone()) == Some(true)))
}

fn cases<'a>(rule: &Rule, clause: &'a Clause) -> Option<Vec<Case<'a>>> {
    let values = vec![None; rule.parts.len() + 1 + clause.qualifiers.len()];
    let mut all =
        vec![Case { values, loops: Vec::new(), has_conditions: false, action: &clause.action }];
    let mut slot = rule.parts.len();
    for qualifier in &clause.qualifiers {
        let set = match qualifier {
            Qualifier::For { set, .. } => set,
            Qualifier::If(condition) => {
                all.retain(|case| case.constant(condition) != Some(0));
                all.iter_mut().for_each(|it| it.has_conditions |= it.constant(condition).is_none());
                continue;
            }
        };
        slot += 1;
        let members: Vec<i128> = match set {
            Set::Fixed(runs) => {
                runs.iter().flat_map(|run| run.0..=run.1).take(MOST_CASES + 1).collect()
            }
            _ => Vec::new(),
        };
        if !members.is_empty() && members.len() * all.len() <= MOST_CASES {
            let with = |case: &Case<'a>, member| {
                let mut case = case.clone();
                case.values[slot] = Some(member);
                case
            };
            all =
                all.iter().flat_map(|case| members.iter().map(move |&it| with(case, it))).collect();
            continue;
        }
        let ends = match set {
            Set::Listed(listed) if listed.len() == 1 => {
                Some(listed[0].0.clone()).zip(listed[0].1.clone())
            }
            Set::Fixed(runs) if runs.len() == 1 => {
                Some((Expr::Number(runs[0].0), Expr::Number(runs[0].1)))
            }
            _ => None,
        };
        all.iter_mut().for_each(|case| case.loops.push((slot, ends.clone())));
    }
    (!rule.has_lists()).then_some(all)
}

impl Case<'_> {
    fn form(&self, expr: &Expr) -> Option<Form> {
        let of = |terms: &[(usize, i128)]| Some(self.form_of(terms));
        let one = self.values.len();
        match expr {
            Expr::Number(value) => of(&[(one, *value)]),
            Expr::Variable(slot) => of(&[self.values[*slot].map_or((*slot, 1), |it| (one, it))]),
            Expr::Compare(ops, pair) if ops.len() == 1 => {
                of(&[(one, ops[0].apply(self.constant(&pair[0])?, self.constant(&pair[1])?).ok()?)])
            }
            Expr::Apply(op, pair, _) => {
                let (a, b) = (self.form(&pair[0])?, self.form(&pair[1])?);
                let times = |form: Form, by| form.iter().map(|it| it.checked_mul(by)).collect();
                match (op, constant(&a), constant(&b)) {
                    (_, Some(a), Some(b)) => of(&[(one, op.apply(a, b).ok()?)]),
                    (Op::Add | Op::Subtract, ..) => {
                        a.iter().zip(b).map(|(&a, b)| op.apply(a, b).ok()).collect()
                    }
                    (Op::Multiply, Some(by), _) => times(b, by),
                    (Op::Multiply, _, Some(by)) => times(a, by),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn form_of(&self, terms: &[(usize, i128)]) -> Form {
        let mut form = vec![0; self.values.len() + 1];
        terms.iter().for_each(|&(slot, by)| form[slot] = by);
        form
    }

    fn constant(&self, expr: &Expr) -> Option<i128> {
        constant(&self.form(expr)?)
    }

    fn term(&self, term: &Term) -> Option<Form> {
        if let Term::Number(expr) = term { self.form(expr) } else { None }
    }

    fn line(&self, width: usize) -> Option<Vec<u64>> {
        let (Action::Move(terms, None), &[(k, Some((ref first, ref last)))], false) =
            (self.action, &self.loops[..], self.has_conditions)
        else {
            return None;
        };
        let to: Vec<Form> = terms.iter().map(|term| self.term(term)).collect::<Option<_>>()?;
        let is_step = |part: usize| to[part] == self.form_of(&[(part, 1), (k, to[part][k])]);
        if self.constant(first)? == 0 {
            // The loop gives a part's new value: (x, b) for x in 0..a-1.
            let part = to.iter().position(|form| *form == self.form_of(&[(k, 1)]))?;
            let is_line = (0..width).all(|it| it == part || to[it] == self.form_of(&[(it, 1)]))
                && self.form(last)? == self.form_of(&[(part, 1), (self.values.len(), -1)]);
            return is_line.then(|| (0..width).map(|it| (it == part).into()).collect());
        }
        let step = to.iter().map(|form| u32::try_from(form[k].checked_neg()?).ok().map(u64::from));
        let step: Vec<u64> = step.collect::<Option<_>>()?;
        (self.constant(first)? == 1 && (0..width).all(is_step) && self.reaches_edge(last, &step))
            .then_some(step)
    }

    /// Whether no more than `last` steps fit before some part is negative.
    fn reaches_edge(&self, last: &Expr, step: &[u64]) -> bool {
        let is_within =
            |part: usize, by| by > 0 && step.get(part).is_some_and(|&it| i128::from(it) >= by);
        match last {
            Expr::Variable(part) => is_within(*part, 1),
            Expr::Apply(op, pair, _) => match (op, &pair[0]) {
                (Op::Min, _) => pair.iter().all(|it| self.reaches_edge(it, step)),
                (Op::Max | Op::Add, _) => {
                    is_of_parts(last, step.len())
                        && pair.iter().any(|it| self.reaches_edge(it, step))
                }
                (Op::Divide, &Expr::Variable(part)) => {
                    self.constant(&pair[1]).is_some_and(|by| is_within(part, by))
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether what the move leaves has less in these parts, all together, than the position had.
    fn lowers(&self, parts: std::ops::Range<usize>) -> Option<bool> {
        let pieces = match self.action {
            Action::End(_) => return Some(true),
            Action::Move(terms, _) => std::slice::from_ref(terms),
            Action::Split(pieces) => pieces,
        };
        let mut change = self.form_of(&parts.clone().map(|part| (part, -1)).collect::<Vec<_>>());
        for term in pieces.iter().flat_map(|terms| &terms[parts.clone()]) {
            change = change
                .iter()
                .zip(self.term(term)?)
                .map(|(a, b)| a.checked_add(b))
                .collect::<Option<_>>()?;
        }
        let mut most = change.pop()?;
        for (slot, ends) in self.loops.iter().filter(|(slot, _)| change[*slot] < 0) {
            most =
                most.checked_add(change[*slot].checked_mul(self.constant(&ends.as_ref()?.0)?)?)?;
        }
        Some(most < 0 && change.iter().all(|&by| by <= 0))
    }
}

fn constant(form: &Form) -> Option<i128> {
    form.split_last().filter(|(_, by)| by.iter().all(|&it| it == 0)).map(|it| *it.0)
}

/// Whether it is a sum or the greatest of parts, and so neither negative nor a fault.
fn is_of_parts(expr: &Expr, width: usize) -> bool {
    match expr {
        Expr::Variable(part) => *part < width,
        Expr::Apply(Op::Add | Op::Max, pair, _) => pair.iter().all(|it| is_of_parts(it, width)),
        _ => false,
    }
}
