//! Recognises a last loop over which the heaps left rise or fall by one, as in `(a, n - a) for a in
//! 1..n/2`. A table then reads those heaps' values as slices, and never writes the moves out.
//!
//! The twin is the same rule compiled with its loop, in 128-bit lanes.

use std::ops::Range;

use super::linear::{Conditions, Linear};
use crate::lang::syntax::{Clause, Group, Qualifier, Set};

#[derive(Debug)]
pub(in crate::heap::rule) struct Sweep {
    /// The loop's variable.
    variable: usize,
    /// The conditions after the loop, and that no heap left is negative. At most one is a `!=`.
    conditions: Conditions,
    /// One heap, or one that rises with the variable and one that falls.
    sizes: Vec<Linear>,
}

impl Sweep {
    /// The sweep, and the clause without that loop, whose two "heaps" are the loop's ends.
    pub(in crate::heap::rule) fn of(clause: &Clause) -> Option<(Self, Clause)> {
        let is_loop = |qualifier: &Qualifier| matches!(qualifier, Qualifier::For { .. });
        let (before, after) =
            clause.qualifiers.split_at(clause.qualifiers.iter().rposition(is_loop)?);
        let Qualifier::For { set: Set::Listed(items), .. } = &after[0] else { return None };
        let [(first, Some(last))] = &items[..] else { return None };
        let variable = 1 + before.iter().filter(|it| is_loop(it)).count();
        let size = |group: &Group| Linear::of(&group.size).filter(|_| group.is_one_heap());
        let sizes: Vec<_> = clause.groups.iter().map(size).collect::<Option<_>>()?;
        let slopes: Vec<_> =
            sizes.iter().map(|size| size.factors.get(variable)).collect::<Option<_>>()?;
        let mut conditions = Conditions { not_negative: sizes.clone(), not_zero: Vec::new() };
        for qualifier in &after[1..] {
            let Qualifier::If(condition) = qualifier else { return None };
            conditions.require(condition)?;
        }
        let has_one_hole = match &conditions.not_zero[..] {
            [hole] => hole.factors.get(variable).is_some_and(|&slope| slope != 0),
            holes => holes.is_empty(),
        };
        if !has_one_hole || !matches!(slopes[..], [1 | -1] | [1, -1] | [-1, 1]) {
            return None;
        }
        let groups = vec![Group::one_heap(first.clone()), Group::one_heap(last.clone())];
        let ends = Clause { qualifiers: before.to_vec(), groups, span: clause.span.clone() };
        Some((Self { variable, conditions, sizes }, ends))
    }

    /// Shows `visit` the heaps left by each run of moves. With two ranges, one is paired with the
    /// other from its end. `known` gives n and the outer variables.
    ///
    /// Returns false if a move leaves a heap of n or more, which is an error in the rule.
    #[inline]
    pub(in crate::heap::rule) fn runs(
        &self,
        known: impl Fn(usize) -> i128,
        [mut first, mut last]: [i128; 2],
        mut visit: impl FnMut(Range<usize>, Option<Range<usize>>),
    ) -> bool {
        let line = |form: &Linear| {
            let start = (0..self.variable).map(|at| form.factors[at] * known(at)).sum::<i128>();
            (form.factors[self.variable], start + form.constant)
        };
        for (slope, start) in self.conditions.not_negative.iter().map(line) {
            match slope {
                0 if start < 0 => return true,
                0 => {}
                1.. => first = first.max(-start.div_euclid(slope)),
                _ => last = last.min(start.div_euclid(-slope)),
            }
        }
        let holes = self.conditions.not_zero.iter().map(line);
        let hole = holes
            .filter(|(slope, start)| start % slope == 0)
            .map(|(slope, start)| -start / slope)
            .next();
        let hole = hole.unwrap_or(last + 1);
        for (first, last) in [(first, last.min(hole - 1)), (first.max(hole + 1), last)] {
            if first > last {
                continue;
            }
            let sizes = |size: &Linear| {
                let (slope, start) = line(size);
                let (one, other) = (start + slope * first, start + slope * last);
                (one.max(other) < known(0))
                    .then(|| one.min(other) as usize..one.max(other) as usize + 1)
            };
            match (sizes(&self.sizes[0]), self.sizes.get(1).map(sizes)) {
                (None, _) | (_, Some(None)) => return false,
                (Some(one), other) => visit(one, other.flatten()),
            }
        }
        true
    }
}
