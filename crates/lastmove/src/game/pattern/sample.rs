//! Who loses the smallest positions, by search.

use crate::base::basis::Basis;
use crate::base::text::grouped;
use crate::game::machine::Formula;
use crate::game::position::State;
use crate::game::solve::regions::Of;
use crate::game::solve::solver::Solver;
use crate::{Error, Result};

/// Longer lists cost much, and show little that is new.
const LONGEST_LIST: i128 = 6;

/// Positions by ascending size, which is the sum of their numbers and of their lists' lengths.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) states: Vec<State>,
    pub(super) lost: Vec<bool>,
    pub(super) has_draws: bool,
    /// All positions below this size were looked at.
    size: i128,
    has_lists: bool,
    /// The first fault of the rule. A position where it fails is left out.
    fault: Option<Error>,
}

impl Sample {
    /// "the 1,200 positions whose numbers add up to at most 47".
    pub(super) fn extent(&self) -> String {
        let (count, most) = (grouped(self.states.len()), grouped(self.size - 1));
        match self.has_lists {
            false => format!("the {count} positions whose numbers add up to at most {most}"),
            true => format!(
                "the {count} positions whose numbers and lengths add up to at most {most}, with \
                 lists of up to {LONGEST_LIST} items"
            ),
        }
    }

    /// Refuses a rule that fails everywhere.
    pub(super) fn checked(self) -> Result<Self> {
        match self.fault {
            Some(fault) if self.states.is_empty() => Err(fault),
            _ => Ok(self),
        }
    }
}

/// Visits each way to go on from `state` with exactly `size` for the remaining parts.
fn each(
    is_list: &[bool],
    size: i128,
    state: &mut State,
    visit: &mut dyn FnMut(&State) -> Result<()>,
) -> Result<()> {
    let Some((&first, rest)) = is_list.split_first() else {
        return if size == 0 { visit(state) } else { Ok(()) };
    };
    let words = match (first, rest) {
        (true, _) => 0..=size.min(LONGEST_LIST),
        (false, []) => size..=size,
        (false, _) => 0..=size,
    };
    for word in words {
        let items = vec![false; if first { word as usize } else { 0 }];
        state.push(word);
        each(&[&items, rest].concat(), size - word, state, visit)?;
        state.pop();
    }
    Ok(())
}

impl Solver<'_> {
    /// About `rows` positions, or as many as `work` allows. Defaults fill the parts past `given`.
    pub(super) fn sample(&mut self, given: usize, rows: usize, work: u64) -> Result<Sample> {
        let (setup, rule) = (self.setup, &self.setup.rule);
        let is_list: Vec<_> = rule.parts[..given].iter().map(|part| part.is_list).collect();
        let mut defaults: Vec<_> =
            (given..rule.parts.len()).filter_map(|it| Formula::default(rule, it)).collect();
        let mut condition =
            setup.condition.as_ref().map(|(text, tree)| Formula::new(rule, tree, text));
        let mut sample = Sample { has_lists: is_list.contains(&true), ..Sample::default() };
        let mut outcome = |solver: &mut Self, state: &mut State| {
            solver.meter.tick(300 + (state.len() as u64).pow(2))?;
            defaults.iter_mut().try_for_each(|it| it.extend(state, &mut solver.meter))?;
            state.extend(rule.reads_player.then_some(1));
            let is_kept =
                condition.as_mut().map_or(Ok(1), |it| it.value(state, &mut solver.meter))? != 0;
            let is_kept = is_kept && state.iter().all(|&word| word >= 0);
            let mut basis = Basis::Computed;
            is_kept.then(|| solver.cell(state, Of::Outcome, false, &mut basis)).transpose()
        };
        let mut whole = 0;
        self.within(work, |solver| {
            while sample.states.len() < rows && sample.size < 50 * rows as i128 {
                each(&is_list, sample.size, &mut State::new(), &mut |given| {
                    let mut state = given.clone();
                    match outcome(solver, &mut state) {
                        Ok(None) => {}
                        Ok(Some(value)) => {
                            sample.states.push(state);
                            sample.lost.push(value < 0);
                            sample.has_draws |= value == 0;
                        }
                        Err(fault @ (Error::Rule { .. } | Error::Invalid { .. })) => {
                            sample.fault.get_or_insert(fault);
                        }
                        Err(error) => return Err(error),
                    }
                    Ok(())
                })?;
                (sample.size, whole) = (sample.size + 1, sample.states.len());
            }
            Ok(())
        })?;
        sample.states.truncate(whole);
        sample.lost.truncate(whole);
        Ok(sample)
    }
}
