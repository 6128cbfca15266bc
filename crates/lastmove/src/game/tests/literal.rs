//! The twin of the machine, the sweep and the searches: it walks a rule's trees, lists every
//! position, and repeats the definitions until nothing changes.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::player::Winner;
use crate::game::{Part, Position};
use crate::lang::arithmetic::Op;
use crate::lang::general::{Action, Rule, Term};
use crate::lang::syntax::{Expr, Family, Inquiry, List, Qualifier, Set, Table};

/// Each variable as a list. A number is a list of one.
type Variables = Vec<Vec<i128>>;

/// Positions in play, and whether the opener moves.
pub(super) type Node = (Vec<Position>, bool);

struct Walker {
    largest: i128,
}

impl Walker {
    fn number(&self, expr: &Expr, vars: &Variables) -> Option<i128> {
        let of = |expr| self.number(expr, vars);
        let list = |list| self.list(list, vars);
        Some(match expr {
            Expr::Number(value) => *value,
            Expr::Variable(slot) => vars[*slot][0],
            Expr::Apply(op, pair, _) => op.apply(of(&pair[0])?, of(&pair[1])?).ok()?,
            Expr::Compare(ops, operands) => {
                for (op, pair) in ops.iter().zip(operands.windows(2)) {
                    if op.apply(of(&pair[0])?, of(&pair[1])?) == Ok(0) {
                        return Some(0);
                    }
                }
                1
            }
            Expr::And(pair) if of(&pair[0])? == 0 => 0,
            Expr::Or(pair) if of(&pair[0])? != 0 => of(&pair[0])?,
            Expr::And(pair) | Expr::Or(pair) => of(&pair[1])?,
            Expr::Choice(three) => of(&three[if of(&three[0])? != 0 { 1 } else { 2 }])?,
            Expr::In(pair, _) => {
                let item = of(&pair.0)?;
                Self { largest: item }.members(&pair.1, vars)?.contains(&item).into()
            }
            Expr::OfList(inquiry, _) => match &**inquiry {
                Inquiry::Item(items, at) => *list(items)?.get(usize::try_from(of(at)?).ok()?)?,
                Inquiry::Length(items) => list(items)?.len() as i128,
                Inquiry::Fold(Op::Min, items) => list(items)?.into_iter().min()?,
                Inquiry::Fold(Op::Max, items) => list(items)?.into_iter().max()?,
                Inquiry::Fold(op, items) => {
                    list(items)?.into_iter().try_fold(0, |a, b| op.apply(a, b)).ok()?
                }
                Inquiry::Holds(truth, items) => {
                    list(items)?.iter().any(|&it| (it != 0) == *truth).into()
                }
                Inquiry::Has(items, item) => list(items)?.contains(&of(item)?).into(),
                Inquiry::Equal(a, b) => (list(a)? == list(b)?).into(),
            },
        })
    }

    fn list(&self, list: &List, vars: &Variables) -> Option<Vec<i128>> {
        let index = |expr| usize::try_from(self.number(expr, vars)?).ok();
        Some(match list {
            List::Variable(slot) => vars[*slot].clone(),
            List::Fixed(items) => items.iter().map(|&it| it.into()).collect(),
            List::Items(groups, _) => {
                let mut items = Vec::new();
                for group in groups {
                    let mut vars = vars.clone();
                    vars.extend((!group.qualifiers.is_empty()).then(Vec::new));
                    for vars in self.turns(&group.qualifiers, &vars)? {
                        items.push(self.number(&group.size, &vars)?);
                    }
                }
                items
            }
            List::Join(pair) => [self.list(&pair[0], vars)?, self.list(&pair[1], vars)?].concat(),
            List::Repeat(pair) => {
                self.list(&pair.0, vars)?.repeat(self.number(&pair.1, vars)?.max(0) as usize)
            }
            List::Slice(three, _) => {
                let end = three.2.as_ref().map_or(Some(usize::MAX), index)?;
                self.list(&three.0, vars)?.into_iter().take(end).skip(index(&three.1)?).collect()
            }
            List::Sorted(items) => {
                let mut items = self.list(items, vars)?;
                items.sort_unstable();
                items
            }
            List::Choice(three) => self
                .list(if self.number(&three.0, vars)? != 0 { &three.1 } else { &three.2 }, vars)?,
            List::Row(Table::Listed(rows), at, _) => self.list(rows.get(index(at)?)?, vars)?,
            List::Row(Table::Fixed(items, starts), at, _) => {
                let at = index(at)?;
                items[*starts.get(at)?..*starts.get(at + 1)?].iter().map(|&it| it.into()).collect()
            }
        })
    }

    fn members(&self, set: &Set, vars: &Variables) -> Option<Vec<i128>> {
        let mut members = BTreeSet::new();
        match set {
            Set::Items(list) => return self.list(list, vars),
            Set::Fixed(runs) => members.extend(runs.iter().flat_map(|run| run.0..=run.1)),
            Set::Listed(ranges) => {
                for (first, last) in ranges {
                    members.extend(
                        self.number(first, vars)?
                            ..=self.number(last.as_ref().unwrap_or(first), vars)?,
                    );
                }
            }
            Set::Named(family, of) => {
                let of = self.number(of, vars)?;
                let (test, last) = match family {
                    Family::Divisors => (Op::IsDivisorOf, of),
                    Family::Digits => (Op::IsDigitOf, 9),
                    Family::Powers => (Op::IsPowerOf, self.largest),
                    Family::Squares => (Op::IsSquare, self.largest),
                    Family::Primes => (Op::IsPrime, self.largest),
                    Family::Fibs => (Op::IsFibonacci, self.largest),
                };
                members.extend((0..=last).filter(|&it| test.apply(it, of) == Ok(1)));
            }
        }
        Some(members.into_iter().collect())
    }

    fn turns(&self, qualifiers: &[Qualifier], vars: &Variables) -> Option<Vec<Variables>> {
        match qualifiers.split_first() {
            None => Some(vec![vars.clone()]),
            Some((Qualifier::If(test), _)) if self.number(test, vars)? == 0 => Some(Vec::new()),
            Some((Qualifier::If(_), rest)) => self.turns(rest, vars),
            Some((Qualifier::For { set, .. }, rest)) => {
                let each = |member| self.turns(rest, &[vars.clone(), vec![vec![member]]].concat());
                Some(
                    self.members(set, vars)?
                        .into_iter()
                        .map(each)
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                )
            }
        }
    }

    fn position(&self, terms: &[Term], vars: &Variables) -> Option<Position> {
        let part = |term: &Term| match term {
            Term::Number(expr) => self.number(expr, vars).map(Part::from),
            Term::List(list) => self.list(list, vars).map(Part::from_iter),
        };
        terms.iter().map(part).collect::<Option<_>>().map(Position)
    }
}

/// What each move leaves and gains, or the stated result.
type Options = Result<Vec<(Vec<Position>, i64)>, Winner>;

/// `None` if the rule fails at this position.
fn options(rule: &Rule, position: &Position, opener_moves: bool) -> Option<Options> {
    let words = |part: &Part| part.numbers().iter().map(|it| it.to_i128().unwrap()).collect();
    let mut vars: Variables = position.parts().iter().map(words).collect();
    let walker = Walker { largest: vars.iter().flatten().copied().max().unwrap_or(0) };
    vars.push(vec![if opener_moves { 1 } else { 2 }]);
    for clause in &rule.clauses {
        if let Action::End(winner) = clause.action
            && !walker.turns(&clause.qualifiers, &vars)?.is_empty()
        {
            return Some(Err(winner));
        }
    }
    let mut moves = Vec::new();
    for clause in &rule.clauses {
        let (pieces, gain) = match &clause.action {
            Action::End(_) => continue,
            Action::Move(terms, gain) => (std::slice::from_ref(terms), gain.as_ref()),
            Action::Split(pieces) => (&pieces[..], None),
        };
        for vars in walker.turns(&clause.qualifiers, &vars)? {
            let mut to: Vec<_> =
                pieces.iter().map(|it| walker.position(it, &vars)).collect::<Option<_>>()?;
            to.sort();
            if to.iter().flat_map(Position::numbers).all(|number| *number >= 0) {
                moves.push((to, gain.map_or(Some(0), |gain| walker.number(gain, &vars))? as i64));
            }
        }
    }
    Some(Ok(moves))
}

/// A move: the place that it changes, what it leaves there, its gain, and all that is then in play.
pub(super) type Edge = (usize, Vec<Position>, i64, Node);

/// Everything that can be reached, with sums searched whole.
pub(super) struct Played {
    pub(super) moves: BTreeMap<Node, Vec<Edge>>,
    pub(super) winners: BTreeMap<Node, Winner>,
    /// Margins or Grundy values, for the nodes from which play must end.
    pub(super) values: BTreeMap<Node, i64>,
}

/// `None` if the rule fails somewhere, or more than `most` nodes can be reached.
pub(super) fn play(rule: &Rule, misere: bool, starts: Vec<Node>, most: usize) -> Option<Played> {
    let (mut moves, mut winners, mut open) = (BTreeMap::new(), BTreeMap::new(), starts);
    while let Some(node) = open.pop() {
        if moves.contains_key(&node) {
            continue;
        }
        let mut edges = Vec::new();
        for (index, position) in node.0.iter().enumerate() {
            match options(rule, position, node.1)? {
                Err(winner) if node.0.len() == 1 => drop(winners.insert(node.clone(), winner)),
                found => edges.extend(found.unwrap_or_default().into_iter().map(|(to, gain)| {
                    let mut sum = [&node.0[..index], &to, &node.0[index + 1..]].concat();
                    sum.sort();
                    (index, to, gain, (sum, !node.1 || !rule.reads_player))
                })),
            }
        }
        if edges.is_empty() {
            winners.entry(node.clone()).or_insert(if misere {
                Winner::First
            } else {
                Winner::Second
            });
        }
        open.extend(edges.iter().map(|edge: &Edge| edge.3.clone()));
        let is_large =
            node.0.len() > 8 || node.0.iter().flat_map(Position::numbers).any(|it| *it > 200);
        moves.insert(node, edges);
        if moves.len() > most || is_large {
            return None;
        }
    }
    let mut values = BTreeMap::new();
    loop {
        let known = winners.len() + values.len();
        for (node, edges) in &moves {
            let after = || edges.iter().map(|edge| winners.get(&edge.3));
            if after().any(|it| it == Some(&Winner::Second)) {
                winners.insert(node.clone(), Winner::First);
            } else if !edges.is_empty() && after().all(|it| it == Some(&Winner::First)) {
                winners.insert(node.clone(), Winner::Second);
            }
            let worth = |edge: &Edge| {
                values.get(&edge.3).map(|&it: &i64| if rule.gains() { edge.2 - it } else { it })
            };
            if let Some(all) = edges.iter().map(worth).collect::<Option<Vec<_>>>() {
                let value = if rule.gains() {
                    all.iter().max().copied()
                } else {
                    (0..).find(|it| !all.contains(it))
                };
                values.insert(node.clone(), value.unwrap_or(0));
            }
        }
        if winners.len() + values.len() == known {
            break;
        }
    }
    for node in moves.keys() {
        let winner = winners.entry(node.clone()).or_insert(Winner::Draw);
        if rule.gains() {
            *winner = Winner::of_margin(values.get(node).map_or(0, |&it| it.into()));
        }
    }
    Some(Played { moves, winners, values })
}
