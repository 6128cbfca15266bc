//! How many sums of heaps are lost or won. Ranges of sizes are never written out.

use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use super::ladder::Need;
use super::solver::Solver;
use super::source::{Origin, Source};
use crate::base::limits::heap::POSITIONS;
use crate::base::text::brief;
use crate::heap::count::{Histogram, Sums};
use crate::heap::options::{HEAP_COUNT, MOD, at_least};
use crate::heap::{Basis, Count, PatternOf};
use crate::{Error, Int, Result};

const TASK: &str = "counting the heaps of each value";
/// Sizes that are this much further apart than neighbours are valued one by one.
const SPARSE: u64 = 1000;

pub(crate) struct Counted {
    pub(crate) question: Count,
    pub(crate) count: Int,
    /// How many different sizes there are.
    pub(crate) sizes: Int,
    pub(crate) basis: Basis,
}

impl Solver {
    pub(crate) fn count(&self, question: Count) -> Result<Counted> {
        let positive = |option, number: &Int| {
            at_least(option, number, 1).map(|()| number.to_unsigned().unwrap_or_default())
        };
        let sums = Sums {
            heaps: positive(HEAP_COUNT, &question.heaps)?,
            is_unordered: question.is_unordered,
            modulus: question.modulus.as_ref().map(|it| positive(MOD, it)).transpose()?,
            advice: format!("{MOD} with a modulus below 2^64 keeps it short"),
        };
        let of = if question.heaps == 1 { PatternOf::Outcome } else { PatternOf::Grundy };
        if self.setup.misere && of == PatternOf::Grundy {
            let problem = "counting sums needs Grundy values, and misère play has none";
            return Err(Error::invalid(HEAP_COUNT, problem));
        }
        let ranges = merged(&question.sizes);
        let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
            return Err(Error::invalid(self.setup.operand(), "give at least one size to count"));
        };
        self.check(std::slice::from_ref(&first.start))?;
        let sizes = ranges.iter().fold(Int::default(), |sum, it| sum + &it.end - &it.start);
        let is_sparse = sizes <= POSITIONS.value() && &sizes * SPARSE < last.end;
        let (values, basis) = if is_sparse && self.theorem().is_none() {
            self.values_one_by_one(&ranges, of)?
        } else if let Some(counts) = self.proved_counts(&ranges, of)? {
            let mut values = Histogram::default();
            (0_u64..).zip(counts).for_each(|(value, count)| values.add(&value.into(), count));
            (values, Basis::Proved)
        } else {
            let source = self.covering((&last.end - 1).to_u64().unwrap_or(u64::MAX), of)?;
            (self.values_in(&ranges, &source)?, source.basis())
        };
        let count = sums.count(&values, question.won, &self.budget.scratch())?;
        Ok(Counted { question, count, sizes, basis })
    }

    fn values_one_by_one(
        &self,
        ranges: &[Range<Int>],
        of: PatternOf,
    ) -> Result<(Histogram, Basis)> {
        let (mut values, mut basis) = (Histogram::default(), Basis::Computed);
        let need = if of == PatternOf::Grundy { Need::Value } else { Need::Winner };
        for range in ranges {
            let heaps = successors(Some(range.start.clone()), |heap| Some(heap + 1));
            for heap in heaps.take_while(|heap| *heap < range.end) {
                let verdict = self.each(std::slice::from_ref(&heap), need)?.remove(0);
                let outcome =
                    (of == PatternOf::Outcome).then(|| u8::from(verdict.first_wins).into());
                let value = outcome.or(verdict.grundy).ok_or_else(|| {
                    let problem =
                        format!("the Grundy value of heap {} is out of reach", brief(&heap));
                    Error::limit(POSITIONS, problem, "use smaller heaps")
                })?;
                values.add(&value, 1.into());
                basis = if verdict.basis == Basis::Conjectured { verdict.basis } else { basis };
            }
        }
        Ok((values, basis))
    }

    fn values_in(&self, ranges: &[Range<Int>], source: &Source) -> Result<Histogram> {
        let (mut values, mut meter) = (Histogram::default(), self.budget.open_meter(TASK));
        let ends = ranges.iter().flat_map(|range| [(&range.end, 1), (&range.start, -1)]);
        match source.origin {
            Origin::Theorem(theorem) => {
                for (end, sign) in ends {
                    let (work, bytes) = theorem.cost_of_values_below(end);
                    meter.tick(work)?;
                    self.budget.check_memory(TASK, bytes)?;
                    let steps = theorem.values_below(end).into_iter();
                    steps.for_each(|(value, heaps)| values.add_below(&value, heaps * sign));
                }
            }
            Origin::MisereTheorem(theorem) => {
                for (end, sign) in ends {
                    let lost = theorem.misere_losses_below(end);
                    values.add(&1.into(), (end - &lost) * sign);
                    values.add(&0.into(), lost * sign);
                }
            }
            _ => {
                for (heaps, times) in in_table(ranges, source) {
                    let mut counts = Vec::new();
                    for value in heaps.into_iter().flatten().filter_map(|heap| source.small(heap)) {
                        meter.tick(3)?;
                        counts.resize(counts.len().max(value as usize + 1), 0_u64);
                        counts[value as usize] += 1;
                    }
                    (0_u64..)
                        .zip(counts)
                        .for_each(|(value, count)| values.add(&value.into(), &times * count));
                }
            }
        }
        Ok(values)
    }
}

/// The heaps of a table that stand for these ranges, and how many times each group does.
fn in_table(ranges: &[Range<Int>], source: &Source) -> [(Vec<Range<u64>>, Int); 2] {
    let small = |heap: &Int| heap.to_u64().expect("the table covers the heap");
    let Some(repeat) = source.period() else {
        let all = ranges.iter().map(|range| small(&range.start)..small(&range.end));
        return [(all.collect(), 1.into()), Default::default()];
    };
    let (first, period) = (Int::from(repeat.preperiod), repeat.period as u64);
    let (mut once, mut rounds) = (Vec::new(), Int::default());
    for Range { start, end } in ranges {
        once.push(small(start.min(&first))..small(end.min(&first)));
        let (start, end) = (start.max(&first), end.max(&first));
        let (whole, rest) = (end - start).div_rem_euclid(&period.into()).unwrap_or_default();
        let place = repeat.reduce(start) as u64;
        once.push(place..place + small(&rest));
        rounds = rounds + whole;
    }
    let one_period = small(&first)..small(&first) + period;
    [(once, 1.into()), (vec![one_period], rounds)]
}

/// The same sizes in ranges that ascend and do not touch, each without its end.
fn merged(sizes: &[RangeInclusive<Int>]) -> Vec<Range<Int>> {
    let open = |range: &RangeInclusive<Int>| range.start().clone()..range.end() + 1;
    let mut ranges: Vec<_> = sizes.iter().filter(|range| !range.is_empty()).map(open).collect();
    ranges.sort_by(|a, b| a.start.cmp(&b.start));
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches && next.end > kept.end {
            kept.end = next.end.clone();
        }
        touches
    });
    ranges
}
