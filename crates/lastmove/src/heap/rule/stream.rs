//! The moves of one kind, for a run of heaps in order.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::compile::MovePlan;
use super::context::Context;
use super::lane::Lane;
use super::pipeline::{BATCH, Pipeline, too_narrow};
use crate::base::limits::rule::MOVE_LENGTH;
use crate::base::text::quoted;
use crate::lang::syntax::N;
use crate::search::Part;
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Stream<L> {
    plan: Arc<MovePlan>,
    moves: Pipeline<L>,
    /// The rows of `moves` that are still to be used.
    pub(super) rows: Range<usize>,
    ended: bool,
    /// For each group with loops of its own: their pipeline, and its unused rows.
    inner: Vec<Option<(Pipeline<L>, Range<usize>)>>,
}

impl<L: Lane> Stream<L> {
    pub(super) fn all(plans: &[Arc<MovePlan>], context: &Context<'_>) -> Result<Vec<Self>> {
        let inners = plans.iter().flat_map(|plan| &plan.groups).flat_map(|group| &group.inner);
        let stages = plans.iter().map(|plan| &plan.plan).chain(inners).flat_map(|of| &of.stages);
        let columns: usize = stages.map(|stage| stage.variables + stage.code.len()).sum();
        let bytes = columns as u128 * size_of::<[L; BATCH]>() as u128;
        context.budget.check_memory("the compiled rule", bytes)?;
        plans.iter().map(|plan| Self::new(plan, context)).collect()
    }

    fn new(plan: &Arc<MovePlan>, context: &Context<'_>) -> Result<Self> {
        let mut inner = Vec::new();
        for group in &plan.groups {
            let pipeline = group.inner.as_ref().map(|plan| Pipeline::new(plan, context));
            inner.push(pipeline.transpose()?.map(|pipeline| (pipeline, 0..0)));
        }
        let moves = Pipeline::new(&plan.plan, context)?;
        Ok(Self { plan: plan.clone(), moves, rows: 0..0, ended: true, inner })
    }

    /// Starts on at most a batch of heaps, from 1 up, that fit the lane.
    pub(super) fn start(&mut self, heaps: RangeInclusive<u64>) {
        let len = (heaps.end() - heaps.start() + 1) as usize;
        for (value, n) in self.moves.load(len)[N].iter_mut().zip(heaps) {
            *value = L::truncate(n.into());
        }
        self.moves.reset_tallies();
        self.inner.iter_mut().flatten().for_each(|(pipeline, _)| pipeline.reset_tallies());
        (self.rows, self.ended) = (0..0, false);
    }

    /// Whether the first of `rows` is a move of heap `n`, once they are refilled if need be.
    #[inline(always)]
    pub(super) fn has_move(&mut self, n: L, context: &mut Context<'_>) -> Result<bool> {
        if self.rows.is_empty() && !self.refill(context)? {
            return Ok(false);
        }
        Ok(self.moves.columns()[N][self.rows.start] == n)
    }

    fn refill(&mut self, context: &mut Context<'_>) -> Result<bool> {
        let len = if self.ended { 0 } else { self.moves.advance(context)? };
        (self.rows, self.ended) = (0..len, len == 0);
        let variables = &self.moves.columns()[..self.plan.plan.names.len()];
        for (pipeline, rows) in self.inner.iter_mut().flatten() {
            let given = pipeline.load(len);
            for (column, variable) in given.iter_mut().zip(variables) {
                column[..len].copy_from_slice(&variable[..len]);
            }
            for (owner, row) in given[variables.len()].iter_mut().zip(0..len as u32) {
                *owner = row.into();
            }
            *rows = 0..0;
        }
        Ok(len > 0)
    }

    /// How many heaps each move leaves, zeros included, if the rule writes them out one by one.
    pub(super) fn width(&self) -> Option<usize> {
        let groups = &self.plan.groups;
        let plain = groups.iter().all(|group| group.count.is_none() && group.inner.is_none());
        plain.then_some(groups.len())
    }

    /// For a stream of width `W`: the heap of each of `rows`, and the sizes that it becomes.
    #[inline(always)]
    pub(super) fn plain<const W: usize>(&self) -> (&[L], [&[L]; W]) {
        let column = |at: usize| &self.moves.columns()[at][self.rows.clone()];
        (column(N), std::array::from_fn(|group| column(self.plan.groups[group].size)))
    }

    pub(super) fn is_sweep(&self) -> bool {
        self.plan.sweep.is_some()
    }

    /// Uses up the first of `rows` of a sweep, and shows `visit` its runs of moves.
    #[inline]
    pub(super) fn sweep(
        &mut self,
        context: &Context<'_>,
        visit: impl FnMut(Range<usize>, Option<Range<usize>>),
    ) -> Result<()> {
        let (row, columns) = (self.rows.start, self.moves.columns());
        self.rows.start += 1;
        let read = |column: usize| columns[column][row].into();
        let ends = [0, 1].map(|end| read(self.plan.groups[end].size));
        let is_sound = self.plan.sweep.as_ref().is_some_and(|it| it.runs(read, ends, visit));
        // The wide lanes go through the moves one by one, and say which is wrong.
        if is_sound { Ok(()) } else { Err(too_narrow(context)) }
    }

    /// Uses up the first of `rows`. If it is a move, says so and leaves its heaps in `parts`,
    /// without zeros but in no order.
    pub(super) fn take(
        &mut self,
        parts: &mut Vec<Part>,
        context: &mut Context<'_>,
    ) -> Result<bool> {
        let (row, columns) = (self.rows.start, self.moves.columns());
        self.rows.start += 1;
        let n: i128 = columns[N][row].into();
        let owner = self.plan.plan.names.len();
        let (mut listed, mut total, mut least, mut most) = (0_u64, 0_i128, 0, 0);
        parts.clear();
        for (group, inner) in self.plan.groups.iter().zip(&mut self.inner) {
            let count: i128 = group.count.map_or(1, |count| columns[count][row].into());
            let mut add = |size: L| {
                let size: i128 = size.into();
                listed += 1;
                if count > 0 && size != 0 {
                    (least, most) = (size.min(least), size.max(most));
                    total = total.saturating_add(count);
                    // These are exact unless a check below throws the move out.
                    parts.push(Part { size: size as u64, count: count as u64 });
                }
                listed <= MOVE_LENGTH.value()
            };
            let Some((pipeline, rows)) = inner else {
                add(columns[group.size][row]);
                continue;
            };
            loop {
                if rows.start == rows.end {
                    *rows = 0..pipeline.advance(context)?;
                }
                let heaps = pipeline.columns();
                if rows.start == rows.end || heaps[owner][rows.start] != L::from(row as u32) {
                    break;
                }
                if !add(heaps[group.size][rows.start]) {
                    let problem = format!("{} lists too many heaps", self.subject(row, context));
                    return Err(Error::limit(MOVE_LENGTH, problem, "write equal heaps as [a] * k"));
                }
                rows.start += 1;
            }
        }
        context.meter.tick(15 + 8 * listed)?;
        let (problem, help) = match () {
            () if least < 0 => return Ok(false),
            () if most >= n => (
                format!("leaves a heap of {most}"),
                Some(
                    "every heap that a move leaves must be below n: add an 'if', or use \
                      `game` for a rule whose number may grow, such as n -> n*2 if n < 100"
                        .into(),
                ),
            ),
            () if total > u64::MAX.into() => ("leaves 2^64 heaps or more".into(), None),
            () => return Ok(true),
        };
        let message = format!("{} {problem}", self.subject(row, context));
        Err(Error::rule(message, context.text, self.plan.plan.span.clone(), help))
    }

    #[cold]
    fn subject(&self, row: usize, context: &Context<'_>) -> String {
        let the_move = quoted(&context.text[self.plan.plan.span.clone()]);
        format!("{}, the move {the_move}", self.moves.place(row))
    }
}
