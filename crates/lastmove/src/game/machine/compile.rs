//! Turns a rule's trees into closures.
//!
//! `depth` is how many variables are in scope, and so the slot of the next one.

use std::sync::Arc;

use super::bounds::{self, Consequence};
use super::code::{Bound, Number, Sequence, Source};
use super::env::{Env, Stretch, Trouble};
use super::loops::{Loop, Loops};
use super::{lists, numbers, sets};
use crate::lang::arithmetic::Op;
use crate::lang::syntax::{Expr, Group, Inquiry, List, Qualifier, Set, Table};
use crate::lang::token::Span;

#[derive(Default)]
pub(super) struct Compiler {
    items: Vec<i128>,
    /// The fixed lists that are among the items, and where each starts.
    placed: Vec<(Arc<[i64]>, usize)>,
    slots: usize,
    sums: bool,
    /// What all that was compiled so far costs to run once, outside its loops.
    pub(super) work: u64,
}

impl Compiler {
    /// The memory for all that was compiled, for positions of so many parts.
    pub(super) fn finish(self, parts: usize) -> Env {
        let add = |sum: &mut i128, item: &i128| Some(std::mem::replace(sum, *sum + item));
        let summed = if self.sums { self.items.len() + 1 } else { 0 };
        Env {
            variables: vec![0; self.slots.max(parts + 1)],
            lists: vec![Stretch::default(); parts],
            position: Stretch { start: self.items.len(), end: self.items.len() },
            sums: self.items.iter().chain([&0]).scan(0, add).take(summed).collect(),
            items: self.items,
            ..Env::default()
        }
    }

    pub(super) fn number(&mut self, expr: &Expr, depth: usize) -> Number {
        self.work += 1;
        match expr {
            Expr::Number(value) => Number::Constant(*value),
            Expr::Variable(slot) => Number::Variable(*slot),
            Expr::Apply(op, pair, span) => {
                self.work += op.work().saturating_sub(8);
                let [a, b] = self.each(pair, depth);
                numbers::apply(*op, a, b, span.clone())
            }
            Expr::Compare(ops, operands) => {
                numbers::compare(ops, operands.iter().map(|it| self.number(it, depth)).collect())
            }
            Expr::And(pair) => {
                let [a, b] = self.each(pair, depth);
                Number::call(move |env| if a.of(env) == 0 { 0 } else { b.of(env) })
            }
            Expr::Or(pair) => {
                let [a, b] = self.each(pair, depth);
                Number::call(move |env| {
                    Some(a.of(env)).filter(|&it| it != 0).unwrap_or_else(|| b.of(env))
                })
            }
            Expr::Choice(three) => {
                let [test, a, b] = self.each(three, depth);
                Number::call(move |env| if test.of(env) != 0 { a.of(env) } else { b.of(env) })
            }
            Expr::In(pair, span) => self.member(&pair.0, &pair.1, span, depth),
            Expr::OfList(inquiry, span) => self.inquiry(inquiry, span.clone(), depth),
        }
    }

    fn each<const N: usize>(&mut self, all: &[Expr; N], depth: usize) -> [Number; N] {
        all.each_ref().map(|expr| self.number(expr, depth))
    }

    fn member(&mut self, item: &Expr, set: &Set, span: &Span, depth: usize) -> Number {
        let item = self.number(item, depth);
        match set {
            Set::Fixed(runs) => sets::in_runs(item, runs.clone()),
            Set::Listed(listed) => sets::in_ranges(item, self.ranges(listed, depth)),
            Set::Named(family, of) => {
                self.work += Op::IsPrime.work();
                numbers::apply(family.test(), item, self.number(of, depth), span.clone())
            }
            Set::Items(list) => lists::has(self.list(list, span, depth), item),
        }
    }

    fn ranges(&mut self, listed: &[(Expr, Option<Expr>)], depth: usize) -> Vec<(Number, Number)> {
        let ends = listed.iter().map(|(first, last)| (first, last.as_ref().unwrap_or(first)));
        ends.map(|(first, last)| (self.number(first, depth), self.number(last, depth))).collect()
    }

    fn inquiry(&mut self, inquiry: &Inquiry, span: Span, depth: usize) -> Number {
        match inquiry {
            Inquiry::Item(list, index) => {
                lists::item(self.list(list, &span, depth), self.number(index, depth), span)
            }
            Inquiry::Length(list) => lists::length(self.list(list, &span, depth)),
            Inquiry::Fold(op, list) => {
                self.sums |= *op == Op::Add;
                lists::fold(*op, self.list(list, &span, depth), span)
            }
            // As in Python, `any` and `all` stop at the first item that decides.
            Inquiry::Holds(truth, List::Items(groups, _)) => {
                lists::some_item(*truth, self.groups(groups, depth))
            }
            Inquiry::Holds(truth, list) => lists::holds(*truth, self.list(list, &span, depth)),
            Inquiry::Has(list, item) => {
                lists::has(self.list(list, &span, depth), self.number(item, depth))
            }
            Inquiry::Equal(a, b) => {
                lists::equal(self.list(a, &span, depth), self.list(b, &span, depth))
            }
        }
    }

    /// `around` is the place to blame where the list has none of its own.
    pub(super) fn list(&mut self, list: &List, around: &Span, depth: usize) -> Sequence {
        self.work += 3;
        let span = around.clone();
        match list {
            &List::Variable(slot) => Box::new(move |env| env.lists[slot]),
            List::Fixed(items) => {
                let start = self.place(items);
                let list = Stretch { start, end: start + items.len() };
                Box::new(move |_| list)
            }
            List::Items(groups, span) => lists::built(self.groups(groups, depth), span.clone()),
            List::Join(pair) => {
                lists::join(pair.each_ref().map(|it| self.list(it, around, depth)), span)
            }
            List::Repeat(pair) => {
                lists::repeat(self.list(&pair.0, around, depth), self.number(&pair.1, depth), span)
            }
            List::Slice(three, span) => {
                let (list, start) =
                    (self.list(&three.0, span, depth), self.number(&three.1, depth));
                let end = three.2.as_ref().map(|end| self.number(end, depth));
                lists::slice(list, start, end.unwrap_or(Number::Constant(i128::MAX)), span.clone())
            }
            List::Sorted(list) => lists::sorted(self.list(list, around, depth), span),
            List::Choice(three) => {
                let test = self.number(&three.0, depth);
                let [a, b] = [&three.1, &three.2].map(|it| self.list(it, around, depth));
                Box::new(move |env| if test.of(env) != 0 { a(env) } else { b(env) })
            }
            List::Row(table, index, span) => self.row(table, index, span.clone(), depth),
        }
    }

    fn row(&mut self, table: &Table, index: &Expr, span: Span, depth: usize) -> Sequence {
        let (index, len) = (self.number(index, depth), table.len());
        type Row = Box<dyn Fn(&mut Env, usize) -> Stretch + Send>;
        let row: Row = match table {
            Table::Fixed(items, starts) => {
                let (base, starts) = (self.place(items), starts.clone());
                Box::new(move |_, at| Stretch {
                    start: base + starts[at],
                    end: base + starts[at + 1],
                })
            }
            Table::Listed(rows) => {
                let rows: Vec<_> = rows.iter().map(|row| self.list(row, &span, depth)).collect();
                Box::new(move |env, at| rows[at](env))
            }
        };
        Box::new(move |env| match index.of(env) {
            at if (0..len as i128).contains(&at) => row(env, at as usize),
            index => env.fail(&span, Trouble::Index { index, len }),
        })
    }

    fn place(&mut self, items: &Arc<[i64]>) -> usize {
        if let Some((_, start)) = self.placed.iter().find(|it| Arc::ptr_eq(&it.0, items)) {
            return *start;
        }
        self.placed.push((items.clone(), self.items.len()));
        self.items.extend(items.iter().map(|&item| i128::from(item)));
        self.items.len() - items.len()
    }

    fn groups(&mut self, groups: &[Group], depth: usize) -> Vec<(Loops, Number)> {
        let group = |group: &Group| {
            let depth = depth + usize::from(!group.qualifiers.is_empty());
            self.loops(&group.qualifiers, None, depth, |it, depth| it.number(&group.size, depth))
        };
        groups.iter().map(group).collect()
    }

    /// The qualifiers, and the `body` inside them. Loops over moves come with the numbers that a
    /// move leaves, since none of those may be negative.
    pub(super) fn loops<T>(
        &mut self,
        qualifiers: &[Qualifier],
        leaves: Option<&[&Expr]>,
        mut depth: usize,
        body: impl FnOnce(&mut Self, usize) -> T,
    ) -> (Loops, T) {
        let (mut conditions, mut loops) = (Vec::new(), Vec::<Loop>::new());
        for (at, qualifier) in qualifiers.iter().enumerate() {
            match qualifier {
                Qualifier::If(condition) => {
                    let into = loops.last_mut().map_or(&mut conditions, |it| &mut it.conditions);
                    into.push(self.number(condition, depth));
                }
                Qualifier::For { set, span, .. } => {
                    let source = self.source(set, span, depth);
                    let stated = qualifiers[at..].iter().map(|later| match later {
                        Qualifier::If(condition) => bounds::of_condition(condition, depth),
                        Qualifier::For { .. } => None,
                    });
                    let natural = |it: &&Expr| bounds::ordered(&Expr::Number(0), 0, it, depth);
                    let known =
                        bounds::all(stated.chain(leaves.into_iter().flatten().map(natural)));
                    let work = self.work;
                    let bound = known.map(|it| self.bound(it, depth + 1));
                    self.work = work;
                    loops.push(Loop {
                        slot: depth,
                        source,
                        bound,
                        conditions: Vec::new(),
                        turn_work: work,
                        lists_moves: leaves.is_some(),
                        span: span.clone(),
                    });
                    depth += 1;
                    self.slots = self.slots.max(depth);
                }
            }
        }
        let body = body(self, depth);
        loops.iter_mut().for_each(|it| it.turn_work = 2 + self.work - it.turn_work);
        (Loops { conditions, loops }, body)
    }

    fn source(&mut self, set: &Set, span: &Span, depth: usize) -> Source {
        let ranges: Vec<_> = match set {
            Set::Items(list) => return Source::Items(self.list(list, span, depth)),
            Set::Named(family, of) => {
                return Source::Items(sets::members(*family, self.number(of, depth), span.clone()));
            }
            Set::Fixed(runs) => {
                runs.iter().map(|&(a, b)| (Number::Constant(a), Number::Constant(b))).collect()
            }
            Set::Listed(listed) => self.ranges(listed, depth),
        };
        match <[_; 1]>::try_from(ranges) {
            Ok([(first, last)]) => Source::Range(first, last),
            Err(ranges) => Source::Ranges(ranges),
        }
    }

    fn bound(&mut self, known: Consequence, depth: usize) -> Bound {
        let mut each = |all: Vec<_>| all.into_iter().map(|it| self.bound(it, depth)).collect();
        match known {
            Consequence::All(all) => Bound::All(each(all)),
            Consequence::Any(all) => Bound::Any(each(all)),
            Consequence::Linear(slack) => Bound::Linear(self.number(&slack, depth)),
        }
    }
}
