//! A proved pattern, and what it answers for positions of any size.

use dashu_int::UBig;

use super::formula::Condition;
use super::guess::footing::Footing;
use super::guess::learn::learn;
use super::guess::table::{Table, sizes};
use super::trusted::{Attempt, Automaton, Game, Logic, Obstacle, Proof, before};
use crate::base::budget::Budget;
use crate::lang::syntax::Expr;
use crate::{Int, Result};

/// Grundy values below this are sought.
const SMALL_VALUES: usize = 16;
/// The most work on them, and the most rows in a table for one.
pub(crate) const VALUES_WORK: u64 = 300_000_000;
const VALUES_TABLE: u64 = 1 << 16;
/// A period is sought in at least this many numbers.
const PERIOD_TABLE: u32 = 1 << 13;

/// Positions are given as their parts. The player to move may follow them, and is else the opener.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub(super) footing: Footing,
    /// The positions of Grundy value 0, 1, 2 and so on, as far as they are known.
    values: Vec<Proof>,
    /// Whether every position has one of those values.
    is_complete: bool,
    /// The condition that was proved, if the guess was one.
    pub(super) formula: Option<Condition>,
}

impl Solution {
    pub(super) fn new(footing: Footing, proof: Proof, formula: Option<Condition>) -> Self {
        Self { footing, values: vec![proof], is_complete: false, formula }
    }

    pub(super) fn game(&self) -> &Game {
        self.footing.ground.game()
    }

    pub(super) fn logic(&self, budget: &Budget) -> Logic {
        Logic::new(self.values[0].arena().numeration(), budget)
    }

    /// Every move lowers the first of these numbers that it changes.
    pub(crate) fn measures(&self) -> &[String] {
        &self.footing.measures
    }

    /// Also proves where the small Grundy values are, as far as that is quick. The game has to
    /// have Grundy values.
    pub(crate) fn with_values(mut self, budget: &Budget) -> Result<Self> {
        let mut logic = self.logic(&budget.attempt(VALUES_WORK));
        while self.values.len() < SMALL_VALUES
            && let Some(proof) = Obstacle::optional(self.next_value(&mut logic))?.flatten()
        {
            self.values.push(proof);
        }
        Ok(self)
    }

    fn next_value(&mut self, logic: &mut Logic) -> Attempt<Option<Proof>> {
        let arena = self.values[self.values.len() - 1].remainder(logic)?;
        self.is_complete = arena.open().is_empty();
        if self.is_complete {
            return Ok(None);
        }
        for (length, _) in sizes(arena.positions(), VALUES_TABLE, logic)? {
            let table = Table::solve(&self.footing.ground, &arena, length, logic)?;
            if let Some(guess) = learn(&table, logic.numeration, &mut logic.meter)?
                && let Some(proof) = arena.prove(&guess, logic)?
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// How many Grundy values are known, from 0 up, and whether there is no other.
    pub(crate) fn known_values(&self) -> (usize, bool) {
        (self.values.len(), self.is_complete)
    }

    /// The numbers on the tracks, unless the proof says nothing of this position.
    fn admit(&self, parts: &[Int], logic: &mut Logic) -> Result<Option<Vec<UBig>>> {
        let Some(mut numbers) = parts.iter().map(Int::to_unsigned).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        numbers.resize(self.game().arity(), UBig::ONE);
        Ok(logic.contains(self.values[0].arena().positions(), &numbers)?.then_some(numbers))
    }

    /// `None` if the proof says nothing of this position.
    pub(crate) fn is_lost(&self, parts: &[Int], budget: &Budget) -> Result<Option<bool>> {
        let mut logic = self.logic(budget);
        let numbers = self.admit(parts, &mut logic)?;
        numbers.map(|numbers| logic.contains(self.values[0].lost(), &numbers)).transpose()
    }

    /// The Grundy value, if it is among those known.
    pub(crate) fn value(&self, parts: &[Int], budget: &Budget) -> Result<Option<u64>> {
        let mut logic = self.logic(budget);
        let Some(numbers) = self.admit(parts, &mut logic)? else { return Ok(None) };
        for (value, proof) in (0..).zip(&self.values) {
            if logic.contains(proof.lost(), &numbers)? {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    /// The first `most` positions of Grundy value `target` that a move leaves, in ascending order,
    /// and whether there may be others. Lost positions have the value 0 in any game.
    pub(crate) fn moves_to(
        &self,
        parts: &[Int],
        target: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<(Vec<Vec<Int>>, bool)> {
        let mut logic = self.logic(budget);
        let proof = usize::try_from(target).ok().and_then(|target| self.values.get(target));
        let (Some(numbers), Some(proof)) = (self.admit(parts, &mut logic)?, proof) else {
            return Ok((Vec::new(), proof.is_some() || !self.is_complete));
        };
        let fixed: Vec<_> = self.game().tracks().into_iter().zip(numbers).collect();
        let (target, mut left) = (proof.lost().renamed(|track| track + 1), Vec::new());
        for kind in &proof.arena().graph().moves {
            let winning = logic.and(kind, &target)?;
            left.extend(logic.members(&winning, &fixed, most.saturating_add(1))?);
        }
        left.sort_unstable();
        left.dedup();
        let signed = |row: &Vec<UBig>| {
            row[..self.game().rule.parts.len()].iter().cloned().map(Int::from_unsigned).collect()
        };
        Ok((left.iter().take(most).map(signed).collect(), left.len() > most))
    }

    /// The positions that meet `conditions` with the opener to move, and those of them that are
    /// lost. They are on the tracks of the first `given` parts: defaults fill the rest.
    pub(super) fn view(
        &self,
        conditions: &[Expr],
        given: usize,
        logic: &mut Logic,
    ) -> Attempt<[Automaton; 2]> {
        let wanted = self.wanted(conditions, given, logic)?;
        let lost = logic.and(&wanted, self.values[0].lost())?;
        let hides = |track| track >= before(given);
        Ok([logic.exists(&wanted, hides)?, logic.exists(&lost, hides)?])
    }

    /// The sum of `term` over the positions of a box that are lost, or else over those won. The box
    /// has the ends of the first parts, and defaults fill the rest. It is `None` if the proof
    /// cannot tell.
    pub(crate) fn tally(
        &self,
        ends: &[[Int; 2]],
        conditions: &[Expr],
        (is_lost, term): (bool, &Expr),
        budget: &Budget,
    ) -> Result<Option<Int>> {
        let mut logic = self.logic(budget);
        let unsigned = |[least, most]: &[Int; 2]| Some([least.to_unsigned()?, most.to_unsigned()?]);
        let Some(ends) = ends.iter().map(unsigned).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let mut tally = || {
            let (wanted, lost) =
                (self.wanted(conditions, ends.len(), &mut logic)?, self.values[0].lost());
            let set =
                if is_lost { logic.and(&wanted, lost) } else { logic.without(&wanted, lost) }?;
            Ok(Int(logic.tally(&set, &ends, term)?))
        };
        Obstacle::unless_unfit(tally())
    }

    /// In a game on one number, how many from the first end to the second have a known value.
    pub(crate) fn count(&self, value: usize, ends: [&Int; 2], budget: &Budget) -> Result<Int> {
        let ends = ends.map(|end| end.to_unsigned().unwrap_or_default());
        let count = self.logic(budget).tally(self.values[value].lost(), &[ends], &Expr::Number(1));
        Ok(Int(Obstacle::unless_unfit(count)?.expect("a constant is linear")))
    }

    /// In a game on one number, the least preperiod and period of the known values, if they show
    /// among the small numbers and hold for all.
    pub(crate) fn period(&self, budget: &Budget) -> Result<Option<(u64, u64)>> {
        let logic = &mut self.logic(budget);
        let length = logic.numeration.small_weights().partition_point(|&it| it <= PERIOD_TABLE);
        let read = |it: &Proof| Table::read([it.arena().positions(), it.lost()], length, logic);
        let tables = self.values.iter().map(read).collect::<Result<Vec<_>>>()?;
        let len = tables[0].lost.len();
        logic.meter.tick(100 * (len * tables.len()) as u64)?;
        let repeats =
            |at: usize, by: usize| tables.iter().all(|it| it.lost[at] == it.lost[at + by]);
        let start =
            |by: usize| (0..len - by).rposition(|at| !repeats(at, by)).map_or(0, |at| at + 1);
        let Some((start, period)) =
            (1..len / 8).map(|by| (start(by), by)).find(|it| it.0 < len / 16)
        else {
            return Ok(None);
        };
        let mut holds = |proof: &Proof| logic.repeats(proof.lost(), start as i128, period as i128);
        let holds = self.values.iter().try_fold(true, |all, proof| Ok(all && holds(proof)?));
        Ok(Obstacle::optional(holds)?.unwrap_or(false).then_some((start as u64, period as u64)))
    }

    /// The first parts for which some default is negative, so that they are in no tally. It is
    /// `None` if they are many.
    pub(crate) fn without_defaults(
        &self,
        given: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Vec<Int>>>> {
        const FEW: usize = 1000;
        let logic = &mut self.logic(budget);
        let mut list = || {
            let whole = self.game().positions(logic, &self.game().defaults(given)?)?;
            let fine = logic.exists(&whole, |track| track >= before(given))?;
            let others = logic.not(&fine)?;
            if others.is_empty() {
                return Ok(Vec::new());
            } else if given == 0 || logic.longest(&others)?.is_none() {
                return Obstacle::unfit("it has negative defaults");
            }
            Ok(logic.members(&others, &[], FEW)?)
        };
        let signed = |row: Vec<UBig>| row.into_iter().map(Int::from_unsigned).collect();
        let rows = Obstacle::unless_unfit(list())?.filter(|rows| rows.len() < FEW);
        Ok(rows.map(|rows| rows.into_iter().map(signed).collect()))
    }

    fn wanted(&self, conditions: &[Expr], given: usize, logic: &mut Logic) -> Attempt<Automaton> {
        let wanted =
            self.game().positions(logic, &[conditions, &self.game().defaults(given)?].concat())?;
        if !logic.without(&wanted, self.values[0].arena().positions())?.is_empty() {
            return Obstacle::unfit("the proof is about other positions");
        }
        Ok(wanted)
    }
}
