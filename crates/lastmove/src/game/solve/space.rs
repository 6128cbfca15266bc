//! A game's moves, between the keys of its positions.

use super::keys::Keys;
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::player::Winner;
use crate::game::machine::{Left, Machine};
use crate::game::position::State;
use crate::game::setup::Setup;
use crate::question::Function;
use crate::search::{Leaf, Moves, Rules, Single};

/// A call into another language.
const CALL_WORK: u64 = 1000;

/// What lists the moves of a state.
pub(super) enum Mover {
    Rule(Box<Machine>),
    Function(Function),
}

impl Mover {
    pub(super) fn new(setup: &Setup) -> Self {
        let compiled = || Self::Rule(Machine::new(&setup.rule).into());
        setup.function.clone().map_or_else(compiled, Self::Function)
    }

    /// As [`Machine::moves`]. It also says whether the moves were only a sample.
    #[inline]
    pub(super) fn moves(
        &mut self,
        state: &[i128],
        may_sample: bool,
        meter: &mut Meter,
        mut each: impl FnMut(Left<'_>) -> Result<bool>,
    ) -> Result<(Option<Winner>, bool)> {
        match self {
            Self::Rule(machine) => {
                machine.allow_sample(may_sample);
                Ok((machine.moves(state, meter, each)?, machine.was_sample()))
            }
            Self::Function(function) => {
                meter.tick(CALL_WORK)?;
                for to in function.0(state[0] as u64)?.into_iter().flatten() {
                    if !each(Left { state: &[to.into()], gain: 0, ends_move: true })? {
                        break;
                    }
                }
                Ok((None, false))
            }
        }
    }
}

pub(super) struct Space {
    pub(super) mover: Mover,
    pub(super) keys: Keys,
    /// The state whose moves were listed last.
    pub(super) state: State,
    misere: bool,
}

impl Space {
    pub(super) fn new(setup: &Setup, budget: &Budget) -> Self {
        let (mover, keys) = (Mover::new(setup), Keys::new(budget));
        Self { mover, keys, state: State::new(), misere: setup.misere }
    }
}

impl Rules for Space {
    type Position = u64;

    #[inline]
    fn moves(
        &mut self,
        &key: &u64,
        moves: &mut Moves<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        let (Self { mover, keys, state, .. }, start) = (self, moves.leaves.len());
        keys.state(key, state);
        let (ending, is_sample) = mover.moves(state, moves.may_sample, meter, |left| {
            let Left { state, gain, ends_move } = left;
            moves.push_leaf(Leaf { position: keys.key(state)?, gain, copies: 1, ends_move })?;
            Ok(true)
        })?;
        moves.is_sample = is_sample;
        if moves.may_sample {
            // A loop's last moves tend to take most, and so to be settled soonest.
            moves.leaves[start..].reverse();
        }
        Ok(ending)
    }

    fn misere(&self) -> bool {
        self.misere
    }
}

impl Single for Space {
    fn has_move(&mut self, key: u64, meter: &mut Meter) -> Result<bool> {
        self.keys.state(key, &mut self.state);
        let mut has_move = false;
        for may_sample in [true, false] {
            let (_, is_sample) = self.mover.moves(&self.state, may_sample, meter, |_| {
                has_move = true;
                Ok(false)
            })?;
            if has_move || !is_sample {
                break;
            }
        }
        Ok(has_move)
    }
}
