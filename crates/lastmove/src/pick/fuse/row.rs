//! Both openings of a row, in one pass.

use super::{PUSH_WORK, valley};
use crate::Result;
use crate::base::budget::{Budget, Meter};

const TASK: &str = "fusing the row";

/// A row with all but its two ends fused. Each opening removes an end, so those stay apart.
#[derive(Clone, Debug)]
pub(in crate::pick) struct FusedRow {
    first: Option<i64>,
    middle: Vec<i128>,
    last: Option<i64>,
    meter: Meter,
}

impl FusedRow {
    pub(in crate::pick) fn new(budget: &Budget) -> Self {
        Self { first: None, middle: Vec::new(), last: None, meter: budget.open_meter(TASK) }
    }

    pub(in crate::pick) fn budget(&self) -> &Budget {
        self.meter.budget()
    }

    pub(in crate::pick) fn set_budget(&mut self, budget: &Budget) {
        self.meter = budget.open_meter(TASK);
    }

    #[inline]
    pub(in crate::pick) fn push(&mut self, points: i64) -> Result<()> {
        self.meter.tick(PUSH_WORK)?;
        if let Some(last) = self.last {
            valley::push(&mut self.middle, last.into(), self.meter.budget())?;
        } else if self.first.is_none() {
            self.first = Some(points);
            return Ok(());
        }
        self.last = Some(points);
        Ok(())
    }

    /// The mover's lead after taking the left end, and the right end. `None` for an empty row.
    pub(in crate::pick) fn margins(&self) -> Option<[i128; 2]> {
        let first = i128::from(self.first?);
        let Some(last) = self.last.map(i128::from) else { return Some([first; 2]) };
        Some([
            first - lead_with_last(&self.middle, last),
            last - lead_with_first(first, &self.middle),
        ])
    }
}

// Neither of these copies the valley, which may fill most of the memory allowed.

fn lead_with_last(middle: &[i128], last: i128) -> i128 {
    let (kept, last) = valley::absorb(middle, last);
    valley::lead(kept + 1, |index| if index < kept { middle[index] } else { last })
}

fn lead_with_first(mut first: i128, mut middle: &[i128]) -> i128 {
    while let [peak, after, ref rest @ ..] = *middle
        && peak >= first.max(after)
    {
        (first, middle) = (first - peak + after, rest);
    }
    valley::lead(middle.len() + 1, |index| if index == 0 { first } else { middle[index - 1] })
}

/// The mover's lead after taking the left end of a row that is not empty, and the right end.
pub(in crate::pick) fn row_margins(points: &[i64], budget: &Budget) -> Result<[i128; 2]> {
    let meter = budget.scratch().meter(TASK, u128::from(PUSH_WORK) * points.len() as u128)?;
    let mut row = FusedRow { meter, ..FusedRow::new(budget) };
    points.iter().try_for_each(|&points| row.push(points))?;
    Ok(row.margins().unwrap_or_default())
}
