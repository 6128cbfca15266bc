//! The move graph of a small position.

use super::wording::grundy;
use crate::base::budget::Meter;
use crate::base::player::Winner;
use crate::base::text::joined;
use crate::heap::solve::solver::Solver;
use crate::output::draw::kit::{Graph, Token, short};
use crate::output::draw::outcomes::{MOST_NODES, drawable, look};
use crate::search::{self, Moves, Rules};
use crate::{Error, Int, Result, limits};

const MOST_HEAPS: usize = 12;

/// Whole positions, as heaps of any size from the largest down. A move replaces one by smaller
/// ones, so it leads to a position that compares less.
struct Positions<'a>(&'a Solver);

fn position(heaps: impl IntoIterator<Item = Int>) -> Result<Vec<Int>> {
    let mut heaps: Vec<Int> =
        heaps.into_iter().filter(|heap| *heap != 0).take(MOST_HEAPS + 1).collect();
    heaps.sort_by(|a, b| b.cmp(a));
    if heaps.len() > MOST_HEAPS { Err(crowded()) } else { Ok(heaps) }
}

fn crowded() -> Error {
    Error::past(limits::WORK, "the graph is too large to draw")
}

impl Rules for Positions<'_> {
    type Position = Vec<Int>;

    fn moves(
        &mut self,
        from: &Vec<Int>,
        moves: &mut Moves<Vec<Int>>,
        _: &mut Meter,
    ) -> Result<Option<Winner>> {
        for (index, heap) in from.iter().enumerate() {
            let found = self.0.legal().moves(heap, MOST_NODES as usize)?;
            if found.more_moves() {
                return Err(crowded());
            }
            let rest = || from[..index].iter().chain(&from[index + 1..]);
            for each in found.moves() {
                moves.push(position(rest().chain(each.to()).cloned())?, 0)?;
            }
        }
        Ok(None)
    }

    fn misere(&self) -> bool {
        self.0.setup.misere
    }
}

/// Every position within reach. It is `None`, or past a limit, if they are too many to draw.
pub(super) fn of(game: &Solver, heaps: &[Int]) -> Result<Option<Graph>> {
    let (start, meter) = (position(heaps.iter().cloned())?, &mut game.budget.open_meter("drawing"));
    let Some(graph) = search::Graph::new(&mut Positions(game), [start], MOST_NODES, meter)? else {
        return Ok(None);
    };
    let mut order: Vec<usize> = (0..graph.positions.len()).collect();
    order.sort_by(|&a, &b| graph.positions[b].cmp(&graph.positions[a]));
    let node = |heaps: &Vec<Int>| {
        let verdict = game.verdict(heaps)?;
        let text = joined(heaps.iter().map(|heap| short(heap, 20)), "+");
        let token =
            Token::new(if text.is_empty() { "0".into() } else { text }, look(verdict.first_wins()));
        let label = verdict.grundy().map(|value| grundy(value, 4)).unwrap_or_default();
        Ok((Token { label, ..token }, !verdict.first_wins()))
    };
    let nodes = graph.positions.iter().map(node).collect::<Result<Vec<_>>>()?;
    Ok(drawable(&graph, &order, |at| nodes[at].0.clone(), |_, to| nodes[to].1))
}
