//! A table of Grundy values that can be extended, and the search for its period.

use super::Game;
use super::census::Census;
use super::confirm::Confirmer;
use super::guess::{self, Guesser};
use super::moves::Moves;
use super::single::Single;
use super::stretch;
use crate::control::Meter;
use crate::cpu::Isa;
use crate::heap::period::{self, Period};
use crate::heap::values::{Values, with_values};
use crate::{Control, Result};

/// The Grundy values of the first heaps of a game. It holds exact values only, also after an error.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    game: Game,
    moves: Moves,
    values: Values,
    census: Census,
    single: Single,
    /// The last heap whose guess was not confirmed.
    last_doubt: usize,
    period: Option<Period>,
    /// The length at which `period` was last sought.
    sought_at: usize,
    work: u64,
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
            last_doubt: 0,
            period: None,
            sought_at: 0,
            work: 0,
            isa,
        }
    }

    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// The work spent on the values so far: the same for any threads and instruction set.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// A lower bound on the work of extending to `len` heaps. The rest depends on the values.
    pub(crate) fn least_work(&self, len: u64) -> u128 {
        len.saturating_sub(self.values.len() as u64).into()
    }

    /// Extends the table to the heaps below `len`. The cost is not known, so `meter` should be open.
    pub(crate) fn extend(&mut self, len: u64, control: &Control, meter: &mut Meter) -> Result<()> {
        self.extend_within(len, u64::MAX, control, meter).map(drop)
    }

    /// As [`Table::extend`], but stops short and gives `false` once [`Table::work`] passes `budget`.
    pub(crate) fn extend_within(
        &mut self,
        len: u64,
        budget: u64,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<bool> {
        if len <= self.values.len() as u64 {
            return Ok(true);
        }
        self.values.reserve(len, control)?;
        let len = len as usize;
        while self.values.len() < len && self.work <= budget {
            let heaps = self.values.len();
            // A proof turns the rest into copying. Seeking it this seldom costs next to nothing.
            if heaps >= self.sought_at.saturating_mul(2).max(64) && heaps <= len / 4 {
                self.seek_proof(meter)?;
            }
            if let Some(period) = self.period {
                self.repeat(period, len, meter)?;
                continue;
            }
            self.census.update(&self.values, control)?;
            self.census.review(&self.values, &self.moves, control)?;
            // Stretches come back here whenever the table has doubled.
            let end = len.min(heaps.saturating_mul(2));
            if !self.add_stretches(end, budget, control, meter)? {
                self.add_single(control, meter)?;
            }
        }
        Ok(self.values.len() == len)
    }

    /// The least period and preperiod, if the table is long enough to prove them.
    pub(crate) fn proved_period(&self, meter: &mut Meter) -> Result<Option<Period>> {
        let Game::Octal(code) = &self.game else { return Ok(None) };
        let len = self.values.len();
        if self.period.is_some() || self.sought_at == len {
            return Ok(self.period);
        }
        // A table that is long enough for a proof repeats at least its second half.
        let found = with_values!(&self.values, items => {
            period::fit(len, len.div_ceil(2), |heap| items[heap], meter)?
        });
        Ok(found.filter(|&period| code.proof_length(period) <= len as u64))
    }

    /// Extends the table until it proves a period, holds `limit` heaps, or passes `budget`.
    pub(crate) fn seek_period(
        &mut self,
        limit: u64,
        budget: u64,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<Option<Period>> {
        self.seek_proof(meter)?;
        while self.period.is_none() && (self.values.len() as u64) < limit && self.work <= budget {
            let len = self.values.len() as u64;
            self.extend_within(limit.min(len + len / 4 + 64), budget, control, meter)?;
            self.seek_proof(meter)?;
        }
        Ok(self.period)
    }

    fn seek_proof(&mut self, meter: &mut Meter) -> Result<()> {
        self.period = self.proved_period(meter)?;
        self.sought_at = self.values.len();
        Ok(())
    }

    /// Copies some values toward `len` by a proved period.
    fn repeat(&mut self, period: Period, len: usize, meter: &mut Meter) -> Result<()> {
        let heaps = self.values.len();
        let distance = (heaps - period.preperiod) / period.period * period.period;
        let count = distance.min(len - heaps).min(1 << 22);
        let from = heaps - distance;
        with_values!(&mut self.values, items => items.extend_from_within(from..from + count));
        self.work += count as u64;
        meter.tick(count as u64)
    }

    fn add_single(&mut self, control: &Control, meter: &mut Meter) -> Result<()> {
        let (value, work) = with_values!(&self.values, items => {
            self.single.next_value(items, &self.moves, &self.census, self.isa, control)?
        });
        self.values.push(value, control)?;
        self.work += work;
        meter.tick(work)
    }

    /// Guesses and confirms toward `end`, up to the first doubt. Gives `false`, with nothing
    /// added, if the next heap is better taken alone.
    fn add_stretches(
        &mut self,
        end: usize,
        budget: u64,
        control: &Control,
        meter: &mut Meter,
    ) -> Result<bool> {
        let (moves, census) = (&self.moves, &self.census);
        let Some(space) = census.space() else { return Ok(false) };
        let guesser = Guesser { moves, space, bound: census.bound() };
        let confirmer = Confirmer { moves, census, mask: space.mask, isa: self.isa };
        let calm_from = self.last_doubt.max(guesser.reach() + moves.most_taken);
        let length_at = |heap: usize| stretch::length(heap.saturating_sub(calm_from), &guesser);
        let heaps = self.values.len();
        if length_at(heaps).min(end - heaps) < stretch::SHORTEST
            || guesser.bound > guess::LARGEST_BOUND
        {
            return Ok(false);
        }
        let mut cores = None;
        with_values!(&mut self.values, items => {
            let mut guessed = None;
            while items.len() < end && self.work <= budget {
                let start = items.len();
                let length = length_at(start).min(end - start);
                match guessed {
                    Some(guesses) => items.extend(guesses),
                    None => guesser.extend(items, 0, length),
                }
                let ahead = length_at(items.len()).min(end - items.len());
                let threads = match stretch::repays_threads(length, &guesser) {
                    true => *cores.get_or_insert_with(|| control.thread_count()),
                    false => 1,
                };
                let verdict;
                (verdict, guessed) =
                    stretch::confirm_and_guess(items, start, ahead, (&guesser, &confirmer), threads);

                // A stretch that ends early has met a heap with no guess.
                let doubt = verdict.doubt.or((items.len() < start + length).then_some(items.len()));
                let work = verdict.work + (items.len() - start) as u64 * guesser.work_per_heap();
                items.truncate(doubt.unwrap_or(items.len()));
                self.last_doubt = doubt.unwrap_or(self.last_doubt);
                self.work += work;
                meter.tick(work)?;
                if doubt.is_some() {
                    break;
                }
            }
        });
        Ok(true)
    }
}
