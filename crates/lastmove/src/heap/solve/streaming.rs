//! A long table that is shown while it grows.

use super::lists::{Extent, Table};
use super::solver::Solver;
use crate::{Error, Result};

pub(crate) struct Streaming {
    game: Solver,
    /// The heaps that are still to come.
    pub(crate) extent: Extent,
    finished: Option<Table>,
    /// It is reported after the values that were found before it.
    failure: Option<Error>,
}

impl Solver {
    /// The table if two pieces of work finish it, and else its stream. By then most refusals are
    /// known.
    pub(super) fn table_or_stream(
        &self,
        extent: Extent,
    ) -> Result<std::result::Result<Table, Streaming>> {
        if let Some(source) = self.without_table(extent.last, extent.of)? {
            return Ok(Ok(Table { source, extent }));
        }
        let last = extent.last;
        if self.with_table(|table| Ok(table.approach(last)? || table.approach(last)?))? {
            return self.tabulated_table(extent).map(Ok);
        }
        Ok(Err(Streaming { game: self.clone(), extent, finished: None, failure: None }))
    }

    fn tabulated_table(&self, extent: Extent) -> Result<Table> {
        Ok(Table { source: self.tabulated(extent.last, self.budget.control().max_work)?, extent })
    }
}

impl Streaming {
    /// The rest of the table.
    pub(crate) fn finish(&self) -> Result<Table> {
        self.game.tabulated_table(self.extent)
    }

    /// Writes the next values that are known, and says how many. It grows the table only if none
    /// are known.
    pub(crate) fn fill(&mut self, chunk: &mut [u64]) -> Result<usize> {
        loop {
            let (extent, mut filled) = (self.extent, 0);
            let mut write = |values: &mut dyn Iterator<Item = u64>| {
                for ((slot, _), value) in
                    chunk.iter_mut().zip(extent.first..=extent.last).zip(values)
                {
                    (*slot, filled) = (extent.shown(value), filled + 1);
                }
                Ok(())
            };
            match &self.finished {
                Some(table) => write(&mut (extent.first..).map_while(|heap| table.get(heap)))?,
                None => self.game.with_table(|table| write(&mut table.known_from(extent.first)))?,
            }
            self.extent.first += filled as u64;
            if filled > 0 || self.finished.is_some() {
                return Ok(filled);
            } else if let Some(error) = &self.failure {
                return Err(error.clone());
            }
            match self.game.with_table(|table| table.approach(extent.last)) {
                Ok(true) => self.finished = Some(self.finish()?),
                Ok(false) => {}
                Err(error) => self.failure = Some(error),
            }
        }
    }
}
