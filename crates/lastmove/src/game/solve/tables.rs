//! The shared searches on one game, with all that they have found.

use crate::base::budget::{Budget, Meter};
use crate::base::limits::game::STORED;
use crate::base::player::Winner;
use crate::search::{self, Dense, Graph, Grundy, Hashed, Margin, Outcome, Part, Single, Sum, Sums};
use crate::{Error, Result};

/// Who wins, and in how many moves.
type Settled = (Winner, u32);

pub(crate) struct Tables<R> {
    sums: Sums<R>,
    outcomes: Dense<2>,
    grundy: Dense<32>,
    margins: Dense<32>,
    of_sums: Hashed<Sum>,
    /// Where positions repeat, all that can be reached.
    repeating: Option<(Graph<u64>, Vec<Settled>)>,
}

impl<R: Single> Tables<R> {
    /// Positions below `bound` may be kept in arrays.
    pub(crate) fn new(rules: R, bound: u64, budget: &Budget) -> Self {
        Self {
            sums: Sums::new(rules),
            outcomes: Dense::new(bound, STORED, budget),
            grundy: Dense::new(bound, STORED, budget),
            margins: Dense::new(bound, STORED, budget),
            of_sums: Hashed::new(STORED, budget),
            repeating: None,
        }
    }

    pub(crate) fn rules(&mut self) -> &mut R {
        &mut self.sums.single
    }

    /// Who wins, or `None` if that takes [`settle`](Self::settle). No move may split.
    pub(crate) fn winner(&mut self, position: u64, meter: &mut Meter) -> Result<Option<Winner>> {
        if let Some((winner, _)) = self.settled(position) {
            return Ok(Some(winner));
        }
        let rules = &mut self.sums.single;
        Ok(search::value::<Outcome, R>(rules, &position, &mut self.outcomes, meter)?.map(winner))
    }

    /// Finds who wins each position within reach of `starts`, where play may go on for ever.
    pub(crate) fn settle(&mut self, starts: Vec<u64>, meter: &mut Meter) -> Result<()> {
        self.repeating = None;
        let graph = Graph::new(&mut self.sums.single, starts, STORED.value() as u32, meter)?;
        let graph =
            graph.ok_or_else(|| Error::limit(STORED, "too many positions can be reached", ""))?;
        let winners = graph.winners(meter)?;
        self.repeating = Some((graph, winners));
        Ok(())
    }

    pub(crate) fn settled(&self, position: u64) -> Option<Settled> {
        let (graph, winners) = self.repeating.as_ref()?;
        graph.places.get(&position).map(|&place| winners[place as usize])
    }

    /// `None` if positions can repeat, as for the two below.
    pub(crate) fn grundy(&mut self, position: u64, meter: &mut Meter) -> Result<Option<i64>> {
        search::value::<Grundy, R>(&mut self.sums.single, &position, &mut self.grundy, meter)
    }

    pub(crate) fn margin(&mut self, position: u64, meter: &mut Meter) -> Result<Option<i64>> {
        search::value::<Margin, R>(&mut self.sums.single, &position, &mut self.margins, meter)
    }

    /// Who wins a sum, by a search of whole sums. In normal play it must be known that play ends.
    pub(crate) fn winner_of_sum(
        &mut self,
        sum: &[u64],
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        let mut parts = sum.iter().map(|&size| Part { size, count: 1 }).collect();
        search::gather(&mut parts)?;
        let found = search::value::<Outcome, _>(
            &mut self.sums,
            &Sum::new(&parts),
            &mut self.of_sums,
            meter,
        );
        Ok(found?.map(winner))
    }

    pub(crate) fn sums_searched(&self) -> usize {
        self.of_sums.len()
    }
}

fn winner(outcome: i64) -> Winner {
    if outcome == 1 { Winner::First } else { Winner::Second }
}
