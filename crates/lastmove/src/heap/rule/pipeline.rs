//! Runs a [`Plan`]: each stage pulls batches of rows from the one before it.
//!
//! A batch may hold the rows of many heaps, so an instruction is decoded once for hundreds of
//! moves even where each heap has only a few.

use std::ops::Range;
use std::sync::Arc;

use super::compile::{Column, Generator, Instruction, Plan, Source, Stage};
use super::context::Context;
use super::lane::{self, Lane};
use super::members::Members;
use crate::base::limits::rule::{FACTORED_BITS, LOOP_LENGTH};
use crate::base::text::{joined, quoted};
use crate::lang::arithmetic::Fault;
use crate::lang::syntax::N;
use crate::lang::token::Span;
use crate::{Error, Result};

/// Rows in a batch: a dozen columns of them fit the first-level cache.
pub(super) const BATCH: usize = 256;

#[derive(Debug)]
struct Batch<L> {
    columns: Vec<[L; BATCH]>,
    len: usize,
    /// Whether the caller's rows are still to be passed on, or a loop's set is part used.
    pending: bool,
    /// The rows of the stage before whose sets are still to be opened.
    parents: Range<usize>,
    members: Members,
    /// The last heap seen, and how many rows this loop has made for it.
    tally: (L, u64),
}

#[derive(Debug)]
pub(super) struct Pipeline<L> {
    plan: Arc<Plan>,
    batches: Vec<Batch<L>>,
}

impl<L: Lane> Pipeline<L> {
    pub(super) fn new(plan: &Arc<Plan>, context: &Context<'_>) -> Result<Self> {
        let mut batches = Vec::new();
        for stage in &plan.stages {
            let mut columns = vec![[L::ZERO; BATCH]; stage.variables];
            for instruction in &stage.code {
                let value = if let Instruction::Constant(value) = instruction { *value } else { 0 };
                let value = L::try_from(value).map_err(|_| too_narrow(context))?;
                columns.push([value; BATCH]);
            }
            let (members, tally) = (Members::default(), (L::ZERO, 0));
            batches.push(Batch { columns, len: 0, pending: false, parents: 0..0, members, tally });
        }
        Ok(Self { plan: plan.clone(), batches })
    }

    /// Starts again with `len` rows, whose variables the caller writes.
    pub(super) fn load(&mut self, len: usize) -> &mut [[L; BATCH]] {
        for batch in &mut self.batches {
            (batch.len, batch.pending, batch.parents) = (0, false, 0..0);
        }
        let first = &mut self.batches[0];
        (first.len, first.pending) = (len, true);
        &mut first.columns
    }

    /// Forgets the rows counted toward the limit on a loop's length.
    pub(super) fn reset_tallies(&mut self) {
        self.batches.iter_mut().for_each(|batch| batch.tally.1 = 0);
    }

    /// The columns of the last stage.
    #[inline(always)]
    pub(super) fn columns(&self) -> &[[L; BATCH]] {
        &self.batches[self.batches.len() - 1].columns
    }

    /// Brings the next rows to the last stage, and returns how many: 0 at the end.
    pub(super) fn advance(&mut self, context: &mut Context<'_>) -> Result<usize> {
        advance(&self.plan, &mut self.batches, context)
    }

    /// "at n = 6, k = 2", for a row of the last stage.
    pub(super) fn place(&self, row: usize) -> String {
        place(&self.plan, &self.columns()[..self.plan.names.len()], row)
    }
}

/// Advances the last of `batches`.
fn advance<L: Lane>(
    plan: &Plan,
    batches: &mut [Batch<L>],
    context: &mut Context<'_>,
) -> Result<usize> {
    let Some((batch, earlier)) = batches.split_last_mut() else { return Ok(0) };
    let stage = &plan.stages[earlier.len()];
    match &stage.source {
        Source::Given if std::mem::take(&mut batch.pending) => {}
        Source::Given => batch.len = 0,
        Source::Filter(condition) => {
            batch.len = 0;
            while batch.len == 0 && advance(plan, earlier, context)? > 0 {
                batch.filter(&earlier[earlier.len() - 1], *condition, stage.variables);
            }
        }
        Source::Loop(generator, span) => {
            batch.len = 0;
            while batch.len == 0 {
                if !batch.pending && batch.parents.is_empty() {
                    batch.parents = 0..advance(plan, earlier, context)?;
                    if batch.parents.is_empty() {
                        return Ok(0);
                    }
                }
                let parent = &earlier[earlier.len() - 1];
                context.isa.vectorize(
                    #[inline(always)]
                    || batch.expand(parent, plan, stage, (generator, span), context),
                )?;
            }
            batch.count_rows(plan, span, context)?;
        }
    }
    context.meter.tick(20 + stage.code.len() as u64 * 4 + stage.work * batch.len as u64)?;
    context.isa.vectorize(
        #[inline(always)]
        || batch.run(plan, stage, context),
    )?;
    Ok(batch.len)
}

impl<L: Lane> Batch<L> {
    fn filter(&mut self, parent: &Self, condition: Column, variables: usize) {
        let mut kept = [0_u8; BATCH];
        let mut len = 0;
        for (row, &holds) in parent.columns[condition][..parent.len].iter().enumerate() {
            kept[len % BATCH] = row as u8;
            len += usize::from(holds != L::ZERO);
        }
        self.len = len;
        self.gather(parent, &kept, variables);
    }

    /// Copies the first `variables` columns from the rows `from` of `parent`, which are in order.
    #[inline(always)]
    fn gather(&mut self, parent: &Self, from: &[u8], variables: usize) {
        let from = &from[..self.len];
        for (column, source) in self.columns.iter_mut().zip(&parent.columns[..variables]) {
            if let [first, .., last] = *from
                && first == last
            {
                column[..from.len()].fill(source[usize::from(first)]);
                continue;
            }
            for (value, &row) in column.iter_mut().zip(from) {
                *value = source[usize::from(row)];
            }
        }
    }

    /// Takes members from the sets of the parent's rows, until this batch is full or they run out.
    #[inline(always)]
    fn expand(
        &mut self,
        parent: &Self,
        plan: &Plan,
        stage: &Stage,
        (generator, span): (&Generator, &Span),
        context: &mut Context<'_>,
    ) -> Result<()> {
        let outer = stage.variables - 1;
        // Twice the room lets each row's run be written at one length, with no branch.
        let mut from = [0_u8; 2 * BATCH];
        let mut len = 0;
        while len < BATCH {
            if !self.pending {
                let Some(row) = self.parents.next() else { break };
                let read = |column: Column| parent.columns[column][row].into();
                if let Err(fault) = self.members.open(generator, read, context)? {
                    return Err(failure(fault, plan, &parent.columns[..outer], row, span, context));
                }
            }
            let out = &mut self.columns[outer][len..];
            let count = self.members.fill(generator, out, context)?;
            let count = count.ok_or_else(|| too_narrow(context))?;
            self.pending = count == out.len();
            for chunk in from[len..].as_chunks_mut::<32>().0.iter_mut().take(count / 32 + 1) {
                *chunk = [(self.parents.start - 1) as u8; 32];
            }
            len += count;
            context.meter.tick(12)?;
        }
        self.len = len;
        self.gather(parent, &from, outer);
        Ok(())
    }

    fn count_rows(&mut self, plan: &Plan, span: &Span, context: &Context<'_>) -> Result<()> {
        let heaps = &self.columns[N][..self.len];
        let n = heaps[self.len - 1];
        let before = if self.tally.0 == n { self.tally.1 } else { 0 };
        // A batch that ends one heap and starts another is not counted, which is in the rule's favour.
        self.tally = (n, before + if heaps[0] == n { self.len as u64 } else { 0 });
        if self.tally.1 <= LOOP_LENGTH.value() {
            return Ok(());
        }
        let (place, set) = (place(plan, &self.columns[..1], 0), &context.text[span.clone()]);
        let problem = format!("{place}, the loop over {} is too long", quoted(set));
        Err(Error::limit(LOOP_LENGTH, problem, "use a smaller heap, or a smaller set"))
    }

    #[inline(always)]
    fn run(&mut self, plan: &Plan, stage: &Stage, context: &Context<'_>) -> Result<()> {
        for (done, instruction) in stage.code.iter().enumerate() {
            let (known, rest) = self.columns.split_at_mut(stage.variables + done);
            let out = &mut rest[0][..self.len];
            match instruction {
                Instruction::Constant(_) => {}
                Instruction::Apply { op, left, right, guard, span } => {
                    let (left, right) = (&known[*left], &known[*right]);
                    if !lane::apply(*op, left, right, out) {
                        continue;
                    }
                    let counts = |&row: &usize| guard.is_none_or(|at| known[at][row] != L::ZERO);
                    for row in (0..self.len).filter(counts) {
                        let fault = match op.apply(left[row].into(), right[row].into()) {
                            Ok(value) if L::try_from(value).is_ok() => continue,
                            other => other.err().unwrap_or(Fault::Overflow),
                        };
                        let variables = &known[..stage.variables];
                        return Err(failure(fault, plan, variables, row, span, context));
                    }
                }
                Instruction::Choose { condition, then, otherwise } => {
                    let values = known[*then].iter().zip(&known[*otherwise]);
                    for ((out, &holds), (&a, &b)) in
                        out.iter_mut().zip(&known[*condition]).zip(values)
                    {
                        *out = if holds != L::ZERO { a } else { b };
                    }
                }
                Instruction::Member { value, runs } => {
                    for (out, &value) in out.iter_mut().zip(&known[*value]) {
                        let at = runs.partition_point(|&(_, last)| last < value.into());
                        *out = runs.get(at).is_some_and(|&(first, _)| first <= value.into()).into();
                    }
                }
            }
        }
        Ok(())
    }
}

fn place<L: Lane>(plan: &Plan, variables: &[[L; BATCH]], row: usize) -> String {
    let named = plan.names.iter().zip(variables).filter(|(name, _)| !name.is_empty());
    format!(
        "at {}",
        joined(named.map(|(name, column)| format!("{name} = {:?}", column[row])), ", ")
    )
}

#[cold]
fn failure<L: Lane>(
    fault: Fault,
    plan: &Plan,
    variables: &[[L; BATCH]],
    row: usize,
    span: &Span,
    context: &Context<'_>,
) -> Error {
    let (place, the_move) = (place(plan, variables, row), quoted(&context.text[plan.span.clone()]));
    let message = format!("{place}, the move {the_move} {}", fault.predicate());
    if fault == Fault::TooLargeToFactor {
        return Error::limit(FACTORED_BITS, message, "use a smaller heap");
    }
    let help =
        (fault != Fault::Overflow).then(|| "an 'if' before it can rule this case out".into());
    Error::rule(message, context.text, span.clone(), help)
}

/// Never shown: the tabulator answers any [`Error::Rule`] of narrow lanes by trying wide ones.
#[cold]
pub(super) fn too_narrow(context: &Context<'_>) -> Error {
    Error::rule("a number overflows 64 bits", context.text, 0..0, None)
}
