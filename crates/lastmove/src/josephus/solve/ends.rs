//! Working that may be too long to show whole.

use std::collections::VecDeque;

use crate::Result;
use crate::output::explain::Table;

/// Working of up to this many rows is shown whole.
pub(in crate::josephus) const WHOLE: usize = 50;
/// Longer working keeps this many rows at each end.
pub(in crate::josephus) const ENDS: usize = 8;

/// The ends of a sequence, or all of it if it is short.
#[derive(Default)]
pub(in crate::josephus) struct Ends<T> {
    head: Vec<T>,
    tail: VecDeque<T>,
    cut: bool,
}

impl<T> Ends<T> {
    /// The sequence that `forward` gives and `backward` gives in reverse, never walking its middle.
    pub(in crate::josephus) fn of(
        forward: impl Iterator<Item = T>,
        backward: impl Iterator<Item = T>,
    ) -> Self {
        let mut ends = Self { head: Vec::new(), tail: VecDeque::new(), cut: false };
        forward.take(WHOLE + 1).for_each(|item| ends.push(item));
        if ends.cut {
            ends.tail.clear();
            backward.take(ENDS).for_each(|item| ends.tail.push_front(item));
        }
        ends
    }

    pub(super) fn push(&mut self, item: T) {
        if self.head.len() < ENDS {
            return self.head.push(item);
        }
        self.tail.push_back(item);
        self.cut |= self.tail.len() > WHOLE - ENDS;
        if self.cut {
            self.tail.drain(..self.tail.len() - ENDS);
        }
    }

    pub(super) fn try_map<U>(self, change: impl Fn(T) -> Result<U>) -> Result<Ends<U>> {
        let head = self.head.into_iter().map(&change).collect::<Result<_>>()?;
        let tail = self.tail.into_iter().map(change).collect::<Result<_>>()?;
        Ok(Ends { head, tail, cut: self.cut })
    }

    /// The items, with `None` where some are left out.
    pub(in crate::josephus) fn items(&self) -> impl DoubleEndedIterator<Item = Option<&T>> {
        let gap = self.cut.then_some(None);
        self.head.iter().map(Some).chain(gap).chain(self.tail.iter().map(Some))
    }

    pub(in crate::josephus) fn table<const N: usize>(
        &self,
        header: [&str; N],
        row: impl Fn(&T) -> [String; N],
    ) -> Table {
        let mut table = Table::new(header);
        for item in self.items() {
            match item {
                Some(item) => table.row(row(item)),
                None => table.gap(),
            }
        }
        table
    }
}
