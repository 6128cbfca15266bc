//! Values every position of a box in ascending order, with no loop for moves along a line.
//!
//! Each line keeps a flag for "holds a lost position", or the set of its Grundy values so far. The
//! flags that cross a row lie side by side, so 64 won positions cost one operation for each kind
//! of line. Its twin is the search, in `game/tests/random.rs`.

use super::forms;
use crate::base::budget::{Budget, Meter};
use crate::base::player::Winner;
use crate::game::machine::Machine;
use crate::game::setup::Setup;
use crate::lang::general::{Action, Rule};
use crate::{Error, Result};

const WHAT: &str = "the table";

/// A rule, as its lines and the rest.
pub(super) struct Plan {
    steps: Vec<Vec<u64>>,
    others: Option<Machine>,
    has_endings: bool,
    misere: bool,
}

/// The values of a box that starts at 0.
pub(super) struct Sweep {
    sizes: Vec<u64>,
    /// A bit for each lost position, unless there are Grundy values.
    lost: Vec<u64>,
    grundy: Vec<u32>,
    budget: Budget,
}

/// The lines of one direction. A line's number comes from its point nearest to 0 on the first
/// axis that it moves along.
struct Lines<'a> {
    step: &'a [u64],
    pivot: usize,
    most_turns: u64,
    strides: Vec<u64>,
    first: u64,
}

impl Plan {
    /// `None` if the rule needs more than who wins, or than numbers.
    pub(super) fn new(setup: &Setup) -> Option<Self> {
        let rule = &setup.rule;
        if rule.has_lists()
            || rule.gains()
            || rule.splits()
            || rule.reads_player
            || setup.function.is_some()
        {
            return None;
        }
        let (mut steps, mut clauses) = (Vec::new(), Vec::new());
        for clause in &rule.clauses {
            match forms::lines(rule, clause) {
                Some(lines) => steps.extend(lines),
                None => clauses.push(clause.clone()),
            }
        }
        let has_endings = clauses.iter().any(|clause| matches!(clause.action, Action::End(_)));
        let others = (!clauses.is_empty()).then(|| Machine::new(&Rule { clauses, ..rule.clone() }));
        Some(Self { steps, others, has_endings, misere: setup.misere })
    }

    pub(super) fn has_lines(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Whether a sweep takes about what [`cost`](Self::cost) says, and not far more.
    pub(super) fn is_all_lines(&self) -> bool {
        self.others.is_none()
    }

    pub(super) fn cost(&self, sizes: &[u64], of_grundy: bool) -> u128 {
        let volume =
            |sizes: &[u64]| sizes.iter().fold(1_u128, |it, &size| it.saturating_mul(size.into()));
        let (lines, rows) = (self.steps.len() as u128 + 1, volume(&sizes[..sizes.len() - 1]));
        let each = if of_grundy || self.has_endings { 8 * 64 } else { 1 };
        (volume(sizes).saturating_mul(each) / 64)
            .saturating_add(rows.saturating_mul(10))
            .saturating_mul(lines)
    }

    /// `None` if a move leaves the box or goes upward, or if the rule fails somewhere in the box,
    /// where play may never come.
    pub(super) fn run(
        &mut self,
        sizes: Vec<u64>,
        of_grundy: bool,
        meter: &mut Meter,
    ) -> Result<Option<Sweep>> {
        drop(meter.budget().meter("filling the table", self.cost(&sizes, of_grundy))?);
        let (budget, volume) = (meter.budget().scratch(), sizes.iter().product::<u64>());
        let mut sweep = Sweep {
            lost: budget.filled(WHAT, if of_grundy { 0 } else { volume / 64 + 2 }, 0)?,
            grundy: budget.allocate(WHAT, if of_grundy { volume } else { 0 })?,
            sizes,
            budget,
        };
        match self.fill(&mut sweep, of_grundy, meter) {
            Err(Error::Rule { .. }) | Ok(None) => Ok(None),
            filled => filled.map(|_| Some(sweep)),
        }
    }

    fn fill(
        &mut self,
        sweep: &mut Sweep,
        of_grundy: bool,
        meter: &mut Meter,
    ) -> Result<Option<()>> {
        let (sizes, scratch) = (sweep.sizes.clone(), sweep.budget.scratch());
        let (last, mut count) = (sizes.len() - 1, 0);
        let lines: Vec<_> =
            self.steps.iter().map(|step| Lines::new(step, &sizes, &mut count)).collect();
        // For Grundy values, a word for each line and each 64 values. Else a bit for each line.
        let mut seen: Vec<Vec<u64>> = Vec::new();
        let mut flags = scratch.filled(WHAT, if of_grundy { 0 } else { count / 64 + 2 }, 0_u64)?;
        let (mut point, mut place) = (vec![0_i128; sizes.len()], 0);
        let (mut bases, mut numbers, mut values) = (Vec::new(), Vec::new(), Vec::<u64>::new());
        let skips = !of_grundy && !self.has_endings;
        let ends_row = skips && lines.iter().any(|it| it.pivot == last && it.step[last] == 1);
        loop {
            meter.tick(1)?;
            bases.clear();
            bases.extend(lines.iter().map(|lines| lines.of_row(&point[..last])));
            'row: for start in (0..sizes[last]).step_by(64) {
                let mut open = u64::MAX >> (start + 64).saturating_sub(sizes[last]);
                for (_, base) in lines.iter().zip(&bases).filter(|it| skips && it.0.pivot != last) {
                    open &= !bits_from(&flags, base + start);
                }
                while open != 0 {
                    let at = start + u64::from(open.trailing_zeros());
                    open &= open - 1;
                    point[last] = at.into();
                    numbers.clear();
                    numbers.extend(lines.iter().zip(&bases).map(|(lines, base)| {
                        match lines.pivot == last {
                            true => (base + at % lines.step[last]) as usize,
                            false => (base + at) as usize,
                        }
                    }));
                    let mut is_won =
                        !of_grundy && numbers.iter().any(|it| flags[it / 64] >> (it % 64) & 1 == 1);
                    let (mut ending, mut has_move, mut is_known) = (None, false, true);
                    values.clear();
                    if let Some(others) = self.others.as_mut().filter(|_| !(is_won && skips)) {
                        ending = others.moves(&point, meter, |left| {
                            let earlier = sweep.place(left.state).filter(|&it| it < place + at);
                            (has_move, is_known) = (true, earlier.is_some());
                            match earlier {
                                Some(it) if of_grundy => {
                                    values.push(sweep.grundy[it as usize].into())
                                }
                                Some(it) => is_won |= sweep.is_lost(it),
                                None => {}
                            }
                            Ok(is_known && !is_won)
                        })?;
                    }
                    if !is_known || ending == Some(Winner::Draw) {
                        return Ok(None);
                    }
                    if of_grundy {
                        let value =
                            if ending.is_some() { 0 } else { mex(&seen, &numbers, &values) };
                        meter.tick(1 + (value / 64 * (numbers.len() + values.len())) as u64)?;
                        while seen.len() <= value / 64 {
                            seen.push(scratch.filled(WHAT, count, 0)?);
                        }
                        numbers.iter().for_each(|&it| seen[value / 64][it] |= 1 << (value % 64));
                        let Ok(value) = value.try_into() else { return Ok(None) };
                        sweep.grundy.push(value);
                        continue;
                    }
                    let fits =
                        |step: &Vec<u64>| step.iter().zip(&point).all(|(&by, &it)| it >= by.into());
                    let is_stuck = || !has_move && !self.steps.iter().any(fits);
                    if ending.map_or_else(
                        || !(is_won || self.misere && is_stuck()),
                        |it| it == Winner::Second,
                    ) {
                        sweep.lost[((place + at) / 64) as usize] |= 1 << ((place + at) % 64);
                        numbers.iter().for_each(|it| flags[it / 64] |= 1 << (it % 64));
                        if ends_row {
                            break 'row;
                        }
                    }
                }
                meter.tick(1)?;
            }
            place += sizes[last];
            let Some(axis) = (0..last).rfind(|&axis| point[axis] + 1 < sizes[axis].into()) else {
                return Ok(Some(()));
            };
            point[axis] += 1;
            point[axis + 1..].fill(0);
        }
    }
}

impl<'a> Lines<'a> {
    /// They are numbered from `count` on, which grows by how many they are.
    fn new(step: &'a [u64], sizes: &[u64], count: &mut u64) -> Self {
        let pivot = step.iter().position(|&by| by > 0).unwrap_or(0);
        let (most_turns, mut stride) = ((sizes[pivot] - 1) / step[pivot], 1_u64);
        let mut strides = vec![0; sizes.len()];
        for axis in (0..sizes.len()).rev() {
            strides[axis] = stride;
            let reach = step[axis].saturating_mul(most_turns).saturating_add(sizes[axis]);
            stride = stride.saturating_mul(if axis == pivot {
                step[axis].min(sizes[axis])
            } else {
                reach
            });
        }
        let first = std::mem::replace(count, count.saturating_add(stride));
        Self { step, pivot, most_turns, strides, first }
    }

    /// The number of the line through the first position of a row.
    fn of_row(&self, row: &[i128]) -> u64 {
        let at = |axis: usize| row.get(axis).map_or(0, |&it| it as u64);
        let turns = at(self.pivot) / self.step[self.pivot];
        let shifted = |axis: usize| match axis == self.pivot {
            true => at(axis) - turns * self.step[axis],
            false => at(axis) + self.step[axis] * (self.most_turns - turns),
        };
        self.first + (0..self.step.len()).map(|it| shifted(it) * self.strides[it]).sum::<u64>()
    }
}

/// The least number that is on none of these lines, and not among `values`.
fn mex(seen: &[Vec<u64>], lines: &[usize], values: &[u64]) -> usize {
    let taken = |word: usize| {
        let listed = values
            .iter()
            .filter(|&&it| it / 64 == word as u64)
            .fold(0, |bits, it| bits | 1 << (it % 64));
        seen.get(word).map_or(listed, |seen| lines.iter().fold(listed, |bits, &it| bits | seen[it]))
    };
    let mut words = (0..).map(|word| (word, taken(word)));
    words
        .find(|it| it.1 != u64::MAX)
        .map_or(0, |(word, bits)| 64 * word + bits.trailing_ones() as usize)
}

fn bits_from(bits: &[u64], at: u64) -> u64 {
    let word = (at / 64) as usize;
    ((u128::from(bits[word + 1]) << 64 | u128::from(bits[word])) >> (at % 64)) as u64
}

impl Sweep {
    /// The sizes of the smallest box that holds the state.
    pub(super) fn around(state: &[i128]) -> Option<Vec<u64>> {
        let size = |&word: &i128| u64::try_from(word).ok()?.checked_add(1);
        let sizes: Vec<u64> = state.iter().map(size).collect::<Option<_>>()?;
        sizes.iter().try_fold(4_u64, |volume, &size| volume.checked_mul(size)).map(|_| sizes)
    }

    #[inline]
    fn place(&self, state: &[i128]) -> Option<u64> {
        let inside = |place: u64, (&word, &size): (&i128, &u64)| {
            ((word as u128) < size.into()).then(|| place * size + word as u64)
        };
        state.iter().zip(&self.sizes).try_fold(0, inside)
    }

    fn is_lost(&self, place: u64) -> bool {
        match self.grundy.get(place as usize) {
            Some(&value) if self.lost.is_empty() => value == 0,
            _ => self.lost[(place / 64) as usize] >> (place % 64) & 1 == 1,
        }
    }

    pub(super) fn winner(&self, state: &[i128]) -> Option<Winner> {
        self.place(state).map(|it| if self.is_lost(it) { Winner::Second } else { Winner::First })
    }

    pub(super) fn grundy(&self, state: &[i128]) -> Option<i64> {
        self.grundy.get(usize::try_from(self.place(state)?).ok()?).map(|&value| value.into())
    }

    /// How many positions from `state` on, along the last axis, are known to be won. It looks at
    /// no more than `most`.
    pub(super) fn won_run(&self, state: &[i128], most: u64) -> u64 {
        let Some(place) = self.place(state).filter(|_| !self.lost.is_empty()) else { return 0 };
        let width = self.sizes[self.sizes.len() - 1];
        let most = most.min(width - state[state.len() - 1] as u64);
        let mut words = (0..most).step_by(64).map(|at| (at, bits_from(&self.lost, place + at)));
        words
            .find(|it| it.1 != 0)
            .map_or(most, |(at, bits)| most.min(at + u64::from(bits.trailing_zeros())))
    }
}
