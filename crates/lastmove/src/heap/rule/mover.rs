//! The moves of one heap at a time, for searches.

use std::ops::ControlFlow;

use super::Rule;
use super::context::Context;
use super::stream::Stream;
use crate::Result;
use crate::base::budget::Meter;
use crate::base::cpu::Isa;
use crate::search::Part;

/// Scratch space for listing moves. Keep one for a whole search.
#[derive(Debug)]
pub(crate) struct Mover {
    rule: Rule,
    streams: Vec<Stream<i128>>,
    parts: Vec<Part>,
}

impl Mover {
    pub(crate) fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone(), streams: Vec::new(), parts: Vec::new() }
    }

    /// Shows `visit` each move of heap `n` until it breaks off. A move's parts have distinct sizes
    /// above 0, ascending. The same move may come more than once.
    pub(crate) fn moves(
        &mut self,
        n: u64,
        meter: &mut Meter,
        mut visit: impl FnMut(&[Part]) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        if n == 0 {
            return Ok(());
        }
        let (text, budget) = (self.rule.text(), &meter.budget().clone());
        let context = &mut Context { text, budget, meter, isa: Isa::PORTABLE };
        if self.streams.is_empty() {
            self.streams = Stream::all(self.rule.plans(), context)?;
        }
        for stream in &mut self.streams {
            stream.start(n..=n);
            while stream.has_move(n.into(), context)? {
                if stream.take(&mut self.parts, context)? {
                    self.parts.sort_unstable();
                    self.parts.dedup_by(|next, part| {
                        let same = next.size == part.size;
                        part.count += if same { next.count } else { 0 };
                        same
                    });
                    if visit(&self.parts)?.is_break() {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }
}
