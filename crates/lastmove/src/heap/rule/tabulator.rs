//! Tabulates any rule: each heap's value is the least that none of its moves reaches.
//!
//! It costs a few operations for each move. A batch runs on 64-bit numbers, and again on 128-bit
//! ones if that fails. The twin is a plain mex over the moves that `tests/twin.rs` lists.

use super::Rule;
use super::context::Context;
use super::lane::Lane;
use super::pipeline::BATCH;
use super::stream::Stream;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::base::limits::rule::FACTORED_BITS;
use crate::heap::table::values::{self, Values, with_values};
use crate::search::Part;
use crate::{Error, Result};

/// Scratch space for tabulating. It holds no values, so it may be dropped between calls.
#[derive(Debug)]
pub(crate) struct Tabulator {
    rule: Rule,
    narrow: Vec<Stream<i64>>,
    wide: Vec<Stream<i128>>,
    marks: Marks,
}

impl Tabulator {
    /// A misère table holds 1 where the first player wins and 0 elsewhere, in place of Grundy
    /// values. Only a rule that never splits a heap has one.
    pub(crate) fn new(rule: &Rule, misere: bool) -> Self {
        debug_assert!(!(misere && rule.splits()));
        let marks = Marks { misere, ..Marks::default() };
        Self { rule: rule.clone(), narrow: Vec::new(), wide: Vec::new(), marks }
    }

    /// Grows the table to `len` heaps. After an error it holds those that were finished.
    pub(crate) fn extend(
        &mut self,
        values: &mut Values,
        len: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        if len <= values.len() as u64 {
            return Ok(());
        }
        let (plans, budget) = (self.rule.plans(), &meter.budget().clone());
        let context = &mut Context { text: self.rule.text(), budget, meter, isa: Isa::detect() };
        values.reserve(len, budget)?;
        if values.is_empty() {
            values.push(self.marks.misere.into(), budget)?;
        }
        self.marks.prepare(values, context)?;
        if self.wide.is_empty() {
            self.wide = Stream::all(plans, context)?;
            // This stays empty if a constant needs more than 64 bits.
            self.narrow = Stream::all(self.rule.table_plans(), context).unwrap_or_default();
        }
        let is_fault = |error: &Error| {
            matches!(error, Error::Rule { .. } | Error::Limit { limit: FACTORED_BITS, .. })
        };
        let len = len as usize;
        while values.len() < len {
            let end = len.min(values.len().saturating_add(BATCH));
            if !self.narrow.is_empty() {
                match self.marks.fill(&mut self.narrow, values, end, context) {
                    Err(error) if is_fault(&error) => {}
                    result => {
                        result?;
                        continue;
                    }
                }
            }
            match self.marks.fill(&mut self.wide, values, end, context) {
                // A batch runs ahead of the table, so go one by one to find the first heap at fault.
                Err(error) if is_fault(&error) => (values.len() + 1..=end)
                    .try_for_each(|end| self.marks.fill(&mut self.wide, values, end, context))?,
                result => result?,
            }
        }
        Ok(())
    }
}

/// Which values the moves of the heap in hand reach.
#[derive(Debug, Default)]
struct Marks {
    /// `stamp` for each value reached. The length is a power of 2 above every value in the table,
    /// and so above every nim-sum of them.
    stamps: Vec<u64>,
    stamp: u64,
    misere: bool,
    parts: Vec<Part>,
}

impl Marks {
    fn prepare(&mut self, values: &Values, context: &mut Context<'_>) -> Result<()> {
        context.meter.tick(values.len() as u64 / 16)?;
        let most =
            with_values!(values, items => items.iter().copied().max().map(values::Lane::widen));
        self.make_room(most.unwrap_or(0), context.budget)
    }

    fn make_room(&mut self, value: u32, budget: &Budget) -> Result<()> {
        if value as usize >= self.stamps.len() {
            let len = (u64::from(value) + 1).next_power_of_two().max(2);
            self.stamps = budget.filled("the values that moves reach", len, 0)?;
        }
        Ok(())
    }

    /// Adds the heaps below `end`, at most a batch of them.
    fn fill<L: Lane>(
        &mut self,
        streams: &mut [Stream<L>],
        values: &mut Values,
        end: usize,
        context: &mut Context<'_>,
    ) -> Result<()> {
        streams.iter_mut().for_each(|stream| stream.start(values.len() as u64..=end as u64 - 1));
        for n in values.len()..end {
            self.stamp += 1;
            let mut moves = 0;
            for stream in &mut *streams {
                while stream.has_move(L::truncate(n as i128), context)? {
                    if stream.is_sweep() {
                        with_values!(&*values, items => self.mark_sweep(stream, items, context))?;
                        continue;
                    }
                    let marked = with_values!(&*values, items => match stream.width() {
                        Some(1) => self.mark_plain::<L, _, 1>(stream, items),
                        Some(2) if !self.misere => self.mark_plain::<L, _, 2>(stream, items),
                        _ => 0,
                    });
                    stream.rows.start += marked;
                    moves += marked as u64;
                    if marked == 0 && stream.take(&mut self.parts, context)? {
                        let odd = self.parts.iter().filter(|part| part.count % 2 == 1);
                        let sum =
                            odd.map(|part| values.get(part.size as usize)).reduce(|a, b| a ^ b);
                        self.stamps[sum.unwrap_or(values.get(0)) as usize] = self.stamp;
                    }
                }
            }
            let reached = |value: usize| self.stamps[value] == self.stamp;
            let value = if self.misere {
                u32::from(reached(0) || !reached(1))
            } else {
                self.stamps.iter().take_while(|&&stamp| stamp == self.stamp).count() as u32
            };
            context.meter.tick(10 * streams.len() as u64 + 2 * moves + u64::from(value))?;
            self.make_room(value, context.budget)?;
            values.push(value, context.budget)?;
        }
        Ok(())
    }

    /// Kept apart from its caller, so that its loops have the registers to themselves.
    #[inline(never)]
    fn mark_sweep<L: Lane, T: values::Lane>(
        &mut self,
        stream: &mut Stream<L>,
        values: &[T],
        context: &mut Context<'_>,
    ) -> Result<()> {
        let (stamp, stamps, mut moves) = (self.stamp, &mut self.stamps[..], 0);
        stream.sweep(context, |one, other| {
            moves += one.len() as u64;
            let (one, mut mark) =
                (values[one].iter(), |value: T| stamps[value.widen() as usize] = stamp);
            match other {
                Some(other) => one.zip(values[other].iter().rev()).for_each(|(&a, &b)| mark(a ^ b)),
                None => one.for_each(|&value| mark(value)),
            }
        })?;
        context.meter.tick(60 + moves)
    }

    /// Marks the next heap's moves to `W` heaps, up to one that is an error. Returns how many.
    #[inline(always)]
    fn mark_plain<L: Lane, T: values::Lane, const W: usize>(
        &mut self,
        stream: &Stream<L>,
        values: &[T],
    ) -> usize {
        let (heaps, sizes) = stream.plain::<W>();
        let n = L::truncate(values.len() as i128);
        let (stamp, stamps) = (self.stamp, &mut self.stamps[..]);
        let sizes = sizes.map(|column| &column[..heaps.len()]);
        for (row, &heap) in heaps.iter().enumerate() {
            if heap != n {
                return row;
            }
            let sizes = sizes.map(|column| column[row]);
            if sizes.iter().all(|size| size.is_below(n)) {
                let value = |size: L| values[size.into() as usize].widen();
                stamps[sizes.into_iter().fold(0, |sum, size| sum ^ value(size)) as usize] = stamp;
            } else if sizes.iter().all(|&size| size >= L::ZERO) {
                return row;
            }
        }
        heaps.len()
    }
}
