//! Every position within reach with its moves, and who wins each where play may go on for ever.
//!
//! Both take time and memory in proportion to the moves. Their twin is in `search/tests.rs`.

use hashbrown::HashMap;

use super::rules::{Moves, Rules};
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::player::Winner;

const WHAT: &str = "the graph of moves";
const MOVE_WORK: u64 = 60;

pub(crate) struct Graph<P> {
    /// In the order in which they were met, the starts first.
    pub(crate) positions: Vec<P>,
    pub(crate) places: HashMap<P, u32>,
    /// The places that the moves lead to, position after position.
    targets: Vec<u32>,
    /// Where the moves of each position end in `targets`.
    ends: Vec<usize>,
    /// The result at each position that has no move.
    endings: Vec<Option<Winner>>,
    budget: Budget,
}

impl<P: Clone + Eq + std::hash::Hash> Graph<P> {
    /// The graph from `starts`, or `None` if it has more than `most` positions. No move may split.
    pub(crate) fn new<R: Rules<Position = P>>(
        rules: &mut R,
        starts: impl IntoIterator<Item = P>,
        most: u32,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let (positions, targets, ends, endings) = Default::default();
        let budget = meter.budget().scratch();
        let mut moves = Moves::new(&budget);
        let mut graph = Self { positions, places: HashMap::new(), targets, ends, endings, budget };
        starts.into_iter().try_for_each(|start| graph.place::<R>(start).map(drop))?;
        while let Some(position) = graph.positions.get(graph.ends.len()) {
            if graph.positions.len() > most as usize {
                return Ok(None);
            }
            let stuck = if rules.misere() { Winner::First } else { Winner::Second };
            let ending = rules.moves(position, &mut moves, meter)?;
            meter.tick(MOVE_WORK * (1 + moves.leaves.len()) as u64)?;
            graph.budget.push(
                WHAT,
                &mut graph.endings,
                ending.or(moves.leaves.is_empty().then_some(stuck)),
            )?;
            for leaf in moves.leaves.drain(..) {
                let place = graph.place::<R>(leaf.position)?;
                graph.budget.push(WHAT, &mut graph.targets, place)?;
            }
            graph.budget.push(WHAT, &mut graph.ends, graph.targets.len())?;
        }
        Ok(Some(graph))
    }

    fn place<R: Rules<Position = P>>(&mut self, position: P) -> Result<u32> {
        if let Some(&place) = self.places.get(&position) {
            return Ok(place);
        }
        let bytes = 4 * size_of::<(P, u32)>() + 2 * R::extra_bytes(&position);
        self.budget.hold(WHAT, bytes as u128)?;
        self.places.insert(position.clone(), self.positions.len() as u32);
        self.positions.push(position);
        Ok(self.positions.len() as u32 - 1)
    }

    /// The places that the moves from this place lead to.
    pub(crate) fn after(&self, place: usize) -> &[u32] {
        &self.targets[place.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[place]]
    }

    /// For each place, who wins with the player to move as the first, and in how many moves if the
    /// winner hurries and the loser stalls. It works back from the ends; what it never reaches is
    /// a draw.
    pub(crate) fn winners(&self, meter: &mut Meter) -> Result<Vec<(Winner, u32)>> {
        let (count, scratch) = (self.positions.len(), self.budget.scratch());
        meter.tick(MOVE_WORK * self.targets.len() as u64)?;
        let mut starts = scratch.filled("the moves backward", count as u64 + 1, 0_usize)?;
        self.targets.iter().for_each(|&to| starts[to as usize] += 1);
        (1..=count).for_each(|place| starts[place] += starts[place - 1]);
        let mut sources = scratch.filled("the moves backward", self.targets.len() as u64, 0_u32)?;
        for (from, &to) in (0..count).flat_map(|it| self.after(it).iter().map(move |to| (it, to))) {
            starts[to as usize] -= 1;
            sources[starts[to as usize]] = from as u32;
        }
        let mut results = self.budget.allocate("the results", count as u64)?;
        results.extend(self.endings.iter().map(|ending| (ending.unwrap_or(Winner::Draw), 0)));
        scratch.hold("the results", 16 * count as u128)?;
        let mut untried: Vec<_> = (0..count).map(|place| self.after(place).len()).collect();
        let mut queue: std::collections::VecDeque<_> =
            (0..count).filter(|&place| results[place].0 != Winner::Draw).collect();
        while let Some(place) = queue.pop_front() {
            let (winner, moves) = results[place];
            for from in sources[starts[place]..starts[place + 1]].iter().map(|&it| it as usize) {
                untried[from] -= 1;
                let is_won = winner == Winner::Second;
                if results[from].0 == Winner::Draw && (is_won || untried[from] == 0) {
                    results[from] =
                        (if is_won { Winner::First } else { Winner::Second }, moves + 1);
                    queue.push_back(from);
                }
            }
        }
        Ok(results)
    }
}
