//! A table of Grundy values that can be extended, and the proof of its period.

use super::Game;
use super::census::Census;
use super::dense;
use super::moves::Moves;
use super::repeat;
use super::single::Single;
use super::stretch::Stretches;
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::cpu::Isa;
use crate::heap::period::least::Period;
use crate::heap::table::values::{Values, with_values};

/// The Grundy values of the first heaps of a game. It holds exact values only, also after an error.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    game: Game,
    moves: Moves,
    pub(super) values: Values,
    pub(super) census: Census,
    single: Single,
    pub(super) stretches: Stretches,
    isa: Isa,
}

impl Table {
    /// The work after which a search for a pattern gives up, unless the user set its limit.
    pub(crate) const PATTERN_BUDGET: u64 = 20_000_000_000;

    pub(crate) fn new(game: Game) -> Self {
        Self::with_isa(game, Isa::detect())
    }

    pub(super) fn with_isa(game: Game, isa: Isa) -> Self {
        Self {
            moves: Moves::of(&game),
            game,
            values: Values::new(),
            census: Census::new(),
            single: Single::default(),
            stretches: Stretches::new(),
            isa,
        }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// Takes the next heap's value on trust, before the table is first extended.
    pub(crate) fn adopt(&mut self, value: u32, budget: &Budget) -> Result<()> {
        self.values.push(value, budget)
    }

    /// Extends the table to the heaps below `len`. The cost depends on the values, so `meter`
    /// should be open. Its ticks are the same for any threads and instruction set.
    pub(crate) fn extend(&mut self, len: u64, budget: &Budget, meter: &mut Meter) -> Result<()> {
        let Self { moves, values, census, single, stretches, isa, .. } = self;
        values.reserve(len, budget)?;
        let len = len as usize;
        while values.len() < len {
            census.update(values, budget)?;
            census.review(values, moves, budget)?;
            let block = with_values!(values, items => match census.space() {
                Some(_) => stretches.extend(items, len, (moves, census), *isa, budget)?.map(|it| (it, None)),
                None => dense::extend(items, len, (moves, census.bound()), *isa, budget)?
                    .map(|block| (block.work, block.next)),
            });
            if let Some((work, next)) = block {
                next.map(|value| values.push(value, budget)).transpose()?;
                meter.tick(work)?;
                continue;
            }
            let (value, work) = with_values!(values, items => {
                single.next_value(items, moves, census, *isa, budget)?
            });
            values.push(value, budget)?;
            meter.tick(work)?;
        }
        Ok(())
    }

    /// The least period and preperiod, if the table is long enough to prove them.
    pub(crate) fn proved_period(&self, meter: &mut Meter) -> Result<Option<Period>> {
        let Game::Octal(code) = &self.game else { return Ok(None) };
        let len = self.values.len();
        // A table that is long enough for a proof repeats at least its second half.
        let found = with_values!(&self.values, items => repeat::of_second_half(items, meter)?);
        Ok(found.filter(|&period| code.proof_length(period) <= len as u64))
    }
}
