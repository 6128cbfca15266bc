//! The moves of one heap at a time, for searches.

use std::ops::ControlFlow;

use super::Rule;
use super::pipeline::Context;
use super::stream::Stream;
use crate::base::budget::Meter;
use crate::base::cpu::Isa;
use crate::{Control, Result};

/// `count` heaps of `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part {
    pub(crate) size: u64,
    pub(crate) count: u64,
}

/// Space for listing moves. Keep one for a whole search.
#[derive(Debug)]
pub(crate) struct Mover {
    rule: Rule,
    control: Control,
    streams: Vec<Stream<i128>>,
    parts: Vec<Part>,
}

impl Mover {
    pub(super) fn new(rule: &Rule, control: &Control) -> Self {
        let (rule, control) = (rule.clone(), control.clone());
        Self { rule, control, streams: Vec::new(), parts: Vec::new() }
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
        let (text, control) = (self.rule.text(), &self.control);
        let context = &mut Context { text, control, meter, isa: Isa::PORTABLE };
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
