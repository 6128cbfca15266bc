//! Working that may be too long to show whole.

use std::collections::VecDeque;

use crate::josephus::solve::solved::{ENDS, WHOLE};
use crate::output::explain::Table;
use crate::{Int, Result};

/// The ends of a sequence, or all of it if it is short.
pub(super) struct Ends<T> {
    head: Vec<T>,
    tail: VecDeque<T>,
    cut: bool,
}

impl<T> Ends<T> {
    pub(super) fn new() -> Self {
        Self { head: Vec::new(), tail: VecDeque::new(), cut: false }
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

    /// The sequence that `forward` gives and `backward` gives in reverse, never walking its middle.
    pub(super) fn of(forward: impl Iterator<Item = T>, backward: impl Iterator<Item = T>) -> Self {
        let mut ends = Self::new();
        forward.take(WHOLE + 1).for_each(|item| ends.push(item));
        if ends.cut {
            ends.tail.clear();
            backward.take(ENDS).for_each(|item| ends.tail.push_front(item));
        }
        ends
    }

    pub(super) fn try_map<U>(self, change: impl Fn(T) -> Result<U>) -> Result<Ends<U>> {
        let head = self.head.into_iter().map(&change).collect::<Result<_>>()?;
        Ok(Ends {
            head,
            tail: self.tail.into_iter().map(change).collect::<Result<_>>()?,
            cut: self.cut,
        })
    }

    pub(super) fn into_table<const N: usize>(
        self,
        header: [&str; N],
        row: impl Fn(T) -> [String; N],
    ) -> Table {
        let mut table = Table::new(header);
        self.head.into_iter().for_each(|item| table.row(row(item)));
        if self.cut {
            table.gap();
        }
        self.tail.into_iter().for_each(|item| table.row(row(item)));
        table
    }
}

/// The quotient and remainder by a divisor that is at least 1.
pub(super) fn divide(number: &Int, divisor: &Int) -> (Int, Int) {
    number.div_rem_euclid(divisor).expect("circles and steps are at least 1")
}
