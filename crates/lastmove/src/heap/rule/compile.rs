//! Turns a rule into straight-line code over columns of numbers.
//!
//! A *row* holds a value for each variable. Each `for` and `if` starts a *stage*, which draws its
//! rows from the stage before it and then runs its code on a whole batch of them. The code has no
//! jumps: both sides of a condition are worked out, and a *guard* column says in which rows a
//! fault counts.

use std::sync::Arc;

use super::shape::Sweep;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::{Clause, Expr, Family, Qualifier, Run, Set};
use crate::lang::token::Span;

/// A place in a stage: first its variables, then one for the result of each instruction.
pub(super) type Column = usize;

#[derive(Debug)]
pub(super) enum Instruction {
    Constant(i128),
    Apply { op: Op, left: Column, right: Column, guard: Option<Column>, span: Span },
    Choose { condition: Column, then: Column, otherwise: Column },
    Member { value: Column, runs: Arc<[Run]> },
}

/// Where a stage's rows come from. Its columns are those of the stage before.
#[derive(Debug)]
pub(super) enum Source {
    /// The caller fills the first stage.
    Given,
    /// The rows in which the column is not 0.
    Filter(Column),
    /// Each row once for each member of a set, which becomes a new variable.
    Loop(Generator, Span),
}

#[derive(Debug)]
pub(super) enum Generator {
    Fixed(Arc<[Run]>),
    Listed(Vec<(Column, Column)>),
    Named(Family, Column),
}

#[derive(Debug)]
pub(super) struct Stage {
    pub(super) source: Source,
    pub(super) variables: usize,
    pub(super) code: Vec<Instruction>,
    /// For one row.
    pub(super) work: u64,
}

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) stages: Vec<Stage>,
    /// The variables' names, for messages.
    pub(super) names: Vec<String>,
    /// The move's text, for messages.
    pub(super) span: Span,
}

/// A compiled [`Clause`]. Each row of the plan's last stage is one move.
#[derive(Debug)]
pub(super) struct MovePlan {
    pub(super) plan: Arc<Plan>,
    pub(super) groups: Vec<GroupPlan>,
    /// With a sweep, each row is a whole run of moves, and the two groups are its ends.
    pub(super) sweep: Option<Sweep>,
}

#[derive(Debug)]
pub(super) struct GroupPlan {
    /// A column of `inner` if there is one, else of the move's last stage.
    pub(super) size: Column,
    pub(super) count: Option<Column>,
    /// Is given the moves' variables and then their row numbers. Each row out of it is one heap.
    pub(super) inner: Option<Arc<Plan>>,
}

pub(super) fn compile(clause: &Clause) -> MovePlan {
    let mut outer = Compiler::new(vec!["n".into()], &clause.qualifiers);
    let mut groups = Vec::new();
    for group in &clause.groups {
        let count = group.count.as_ref().map(|count| outer.expr(count, None));
        groups.push(if group.qualifiers.is_empty() {
            GroupPlan { size: outer.expr(&group.size, None), count, inner: None }
        } else {
            let names = outer.names.iter().cloned().chain([String::new()]).collect();
            let mut inner = Compiler::new(names, &group.qualifiers);
            let size = inner.expr(&group.size, None);
            GroupPlan { size, count, inner: Some(inner.finish(&clause.span)) }
        });
    }
    MovePlan { plan: outer.finish(&clause.span), groups, sweep: None }
}

/// The same for a table, which can take a last loop whole.
pub(super) fn compile_for_table(clause: &Clause) -> MovePlan {
    match Sweep::of(clause) {
        Some((sweep, ends)) => MovePlan { sweep: Some(sweep), ..compile(&ends) },
        None => compile(clause),
    }
}

struct Compiler {
    finished: Vec<Stage>,
    stage: Stage,
    names: Vec<String>,
}

impl Compiler {
    fn new(names: Vec<String>, qualifiers: &[Qualifier]) -> Self {
        let stage = Self::empty_stage(Source::Given, names.len());
        let mut compiler = Self { finished: Vec::new(), stage, names };
        for qualifier in qualifiers {
            let source = match qualifier {
                Qualifier::If(condition) => Source::Filter(compiler.expr(condition, None)),
                Qualifier::For { name, set, span } => {
                    compiler.names.push(name.clone());
                    Source::Loop(compiler.generator(set, None), span.clone())
                }
            };
            let next = Self::empty_stage(source, compiler.names.len());
            compiler.finished.push(std::mem::replace(&mut compiler.stage, next));
        }
        compiler
    }

    fn empty_stage(source: Source, variables: usize) -> Stage {
        Stage { source, variables, code: Vec::new(), work: variables as u64 }
    }

    fn finish(mut self, span: &Span) -> Arc<Plan> {
        self.finished.push(self.stage);
        Arc::new(Plan { stages: self.finished, names: self.names, span: span.clone() })
    }

    fn emit(&mut self, instruction: Instruction) -> Column {
        self.stage.work += match &instruction {
            Instruction::Constant(_) => 0,
            Instruction::Apply { op, .. } => op.work(),
            Instruction::Choose { .. } => 1,
            Instruction::Member { runs, .. } => 3 * u64::from((runs.len() + 2).ilog2()),
        };
        self.stage.code.push(instruction);
        self.stage.variables + self.stage.code.len() - 1
    }

    fn constant(&mut self, value: i128) -> Column {
        self.emit(Instruction::Constant(value))
    }

    /// For operations that cannot fail.
    fn total(&mut self, op: Op, left: Column, right: Column) -> Column {
        self.emit(Instruction::Apply { op, left, right, guard: None, span: 0..0 })
    }

    fn choose(&mut self, condition: Column, then: Column, otherwise: Column) -> Column {
        self.emit(Instruction::Choose { condition, then, otherwise })
    }

    /// The guard for the rows of `guard` in which `condition` holds.
    fn when(&mut self, guard: Option<Column>, condition: Column) -> Option<Column> {
        Some(guard.map_or(condition, |guard| self.choose(guard, condition, guard)))
    }

    fn unless(&mut self, guard: Option<Column>, condition: Column) -> Option<Column> {
        let zero = self.constant(0);
        let fails = self.total(Op::Equal, condition, zero);
        self.when(guard, fails)
    }

    fn expr(&mut self, expr: &Expr, guard: Option<Column>) -> Column {
        match expr {
            Expr::Number(value) => self.constant(*value),
            Expr::Variable(variable) => *variable,
            Expr::Apply(op, operands, span) => {
                let left = self.expr(&operands[0], guard);
                let (op, right) = match (*op, &operands[1]) {
                    // Both round down, so this holds for negative numbers too.
                    (Op::Remainder, &Expr::Number(by)) if by > 0 && by.count_ones() == 1 => {
                        (Op::BitAnd, self.constant(by - 1))
                    }
                    (Op::Divide, &Expr::Number(by)) if by > 0 && by.count_ones() == 1 => {
                        (Op::ShiftRight, self.constant(by.ilog2().into()))
                    }
                    (op, right) => (op, self.expr(right, guard)),
                };
                self.emit(Instruction::Apply { op, left, right, guard, span: span.clone() })
            }
            Expr::Compare(ops, operands) => {
                let mut left = self.expr(&operands[0], guard);
                let mut holds = None;
                for (&op, operand) in ops.iter().zip(&operands[1..]) {
                    let guard = holds.map_or(guard, |holds| self.when(guard, holds));
                    let right = self.expr(operand, guard);
                    let link = self.total(op, left, right);
                    holds = Some(holds.map_or(link, |holds| self.total(Op::BitAnd, holds, link)));
                    left = right;
                }
                holds.unwrap_or(left)
            }
            Expr::And(operands) => {
                let left = self.expr(&operands[0], guard);
                let guard = self.when(guard, left);
                let right = self.expr(&operands[1], guard);
                self.choose(left, right, left)
            }
            Expr::Or(operands) => {
                let left = self.expr(&operands[0], guard);
                let guard = self.unless(guard, left);
                let right = self.expr(&operands[1], guard);
                self.choose(left, left, right)
            }
            Expr::Choice(operands) => {
                let condition = self.expr(&operands[0], guard);
                let guards = [self.when(guard, condition), self.unless(guard, condition)];
                let then = self.expr(&operands[1], guards[0]);
                let otherwise = self.expr(&operands[2], guards[1]);
                self.choose(condition, then, otherwise)
            }
            Expr::In(test, span) => {
                let value = self.expr(&test.0, guard);
                self.member(value, &test.1, guard, span)
            }
            Expr::OfList(..) => unreachable!("a heap rule cannot look into a list"),
        }
    }

    fn generator(&mut self, set: &Set, guard: Option<Column>) -> Generator {
        match set {
            Set::Items(_) => unreachable!("a heap rule cannot loop over a list"),
            Set::Fixed(runs) => Generator::Fixed(runs.clone()),
            Set::Named(family, argument) => Generator::Named(*family, self.expr(argument, guard)),
            Set::Listed(items) => {
                let ends = items.iter().map(|(first, last)| {
                    let first = self.expr(first, guard);
                    (first, last.as_ref().map_or(first, |last| self.expr(last, guard)))
                });
                Generator::Listed(ends.collect())
            }
        }
    }

    fn member(&mut self, value: Column, set: &Set, guard: Option<Column>, span: &Span) -> Column {
        match self.generator(set, guard) {
            Generator::Fixed(runs) => self.emit(Instruction::Member { value, runs }),
            Generator::Listed(ends) => {
                let mut found = self.constant(0);
                for (first, last) in ends {
                    let above = self.total(Op::AtMost, first, value);
                    let below = self.total(Op::AtMost, value, last);
                    let within = self.total(Op::BitAnd, above, below);
                    found = self.total(Op::BitOr, found, within);
                }
                found
            }
            Generator::Named(family, right) => {
                let op = family.test();
                self.emit(Instruction::Apply { op, left: value, right, guard, span: span.clone() })
            }
        }
    }
}
