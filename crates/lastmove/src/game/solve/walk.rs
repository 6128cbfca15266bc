//! The states of a region, one after another.

use crate::Result;
use crate::base::budget::Meter;
use crate::game::machine::Formula;
use crate::game::position::State;
use crate::game::region::{Given, Region};
use crate::game::setup::Setup;

/// Stepping to a position and looking it up.
pub(super) const VISIT_WORK: u64 = 20;

/// Goes through the states of a region in ascending order.
pub(crate) struct Walk {
    pub(super) given: State,
    /// For each range, its place in the state and its ends.
    pub(super) axes: Vec<(usize, i128, i128)>,
    pub(super) defaults: Vec<Formula>,
    condition: Option<Formula>,
    reads_player: bool,
    has_begun: bool,
    pub(crate) state: State,
}

impl Walk {
    pub(crate) fn new(setup: &Setup, region: &Region) -> Result<Self> {
        let rule = &setup.rule;
        let (given, top) =
            (region.corner(|it| it.start()).state()?, region.corner(|it| it.end()).state()?);
        let (mut axes, mut place) = (Vec::new(), 0);
        for value in &region.0 {
            place += usize::from(matches!(value, Given::List(_)));
            axes.extend((place..place + value.axes().len()).map(|it| (it, given[it], top[it])));
            place += value.axes().len();
        }
        let defaults =
            (region.0.len()..rule.parts.len()).filter_map(|it| Formula::default(rule, it));
        let condition = setup.condition.as_ref().map(|(text, tree)| Formula::new(rule, tree, text));
        let (defaults, reads_player) = (defaults.collect(), rule.reads_player);
        Ok(Self {
            given,
            axes,
            defaults,
            condition,
            reads_player,
            has_begun: false,
            state: State::new(),
        })
    }

    /// Steps to the next position, if there is one.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        if !std::mem::replace(&mut self.has_begun, true) {
            return true;
        }
        for &(place, first, last) in self.axes.iter().rev() {
            if self.given[place] < last {
                self.given[place] += 1;
                return true;
            }
            self.given[place] = first;
        }
        false
    }

    /// Completes the state, and says whether it meets the condition.
    #[inline]
    pub(super) fn is_kept(&mut self, meter: &mut Meter) -> Result<bool> {
        meter.tick(VISIT_WORK)?;
        self.state.clone_from(&self.given);
        self.defaults.iter_mut().try_for_each(|default| default.extend(&mut self.state, meter))?;
        self.state.extend(self.reads_player.then_some(1));
        self.condition.as_mut().map_or(Ok(true), |it| Ok(it.value(&self.state, meter)? != 0))
    }

    pub(super) fn next_kept(&mut self, meter: &mut Meter) -> Result<bool> {
        while self.advance() {
            if self.is_kept(meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
