//! The move graph of a small position.

use std::collections::{BTreeMap, BTreeSet};

use super::{grundy, look};
use crate::base::text::joined;
use crate::output::draw::kit::{Edge, Graph, Sheet, Swatch, Token, short};
use crate::{Heap, Int, Result};

// Past any of these the arrows can no longer be followed.
const MOST_NODES: usize = 30;
const MOST_EDGES: usize = 130;
const MOST_WIDTH: f64 = 1300.0;
const MOST_HEAPS: usize = 12;

/// Heaps from the largest down. A move replaces one by smaller ones, so it leads to a position
/// that compares less, and the positions in descending order have every arrow pointing on.
type Position = Vec<Int>;

fn position(heaps: impl IntoIterator<Item = Int>) -> Position {
    let mut heaps: Vec<Int> = heaps.into_iter().filter(|heap| *heap != 0).collect();
    heaps.sort_by(|a, b| b.cmp(a));
    heaps
}

/// Every position within reach, or `None` if they are too many to draw.
pub(super) fn of(game: &Heap, heaps: &[Int]) -> Result<Option<Graph>> {
    if heaps.len() > MOST_HEAPS {
        return Ok(None);
    }
    let mut options: BTreeMap<Position, BTreeSet<Position>> = BTreeMap::new();
    let mut waiting = BTreeSet::from([position(heaps.iter().cloned())]);
    while let Some(from) = waiting.pop_last() {
        let mut next = BTreeSet::new();
        for (index, heap) in from.iter().enumerate() {
            let moves = game.moves(heap)?;
            if moves.more_moves() {
                return Ok(None);
            }
            let rest = || from[..index].iter().chain(&from[index + 1..]);
            next.extend(
                moves.moves().iter().map(|each| position(rest().chain(each.to()).cloned())),
            );
        }
        waiting.extend(next.iter().cloned());
        let crowded = next.iter().any(|to| to.len() > MOST_HEAPS);
        options.insert(from, next);
        if crowded || options.len() + waiting.len() > MOST_NODES {
            return Ok(None);
        }
    }

    let order: Vec<&Position> = options.keys().rev().collect();
    let verdicts = order.iter().map(|&heaps| game.verdict(heaps)).collect::<Result<Vec<_>>>()?;
    let nodes = order.iter().zip(&verdicts).map(|(heaps, verdict)| {
        let text = joined(heaps.iter().map(|heap| short(heap, 20)), "+");
        let label = verdict.grundy().map(|value| grundy(value, 4)).unwrap_or_default();
        Token {
            label,
            ..Token::new(
                if text.is_empty() { "0".into() } else { text },
                look(verdict.first_wins()),
            )
        }
    });
    let pairs = (0..order.len()).flat_map(|from| (from..order.len()).map(move |to| (from, to)));
    let edges = pairs
        .filter(|&(from, to)| options[order[from]].contains(order[to]))
        .map(|(from, to)| Edge { from, to, strong: !verdicts[to].first_wins() });
    let graph = Graph { nodes: nodes.collect(), edges: edges.collect() };
    Ok((graph.edges.len() <= MOST_EDGES && graph.width() <= MOST_WIDTH).then_some(graph))
}

pub(super) fn paint(graph: &Graph, sheet: &mut Sheet) {
    let valued = graph.nodes.iter().any(|node| !node.label.is_empty());
    let values = if valued { ", with its Grundy value G" } else { "" };
    sheet.heading(&format!("Every position that can be reached{values}"));
    graph.paint(sheet);
    sheet.key(Swatch::Arrow(Graph::STRONG.0, Graph::STRONG.1), "above: a winning move");
    sheet.key(Swatch::Arrow(Graph::WEAK.0, Graph::WEAK.1), "below: a move that loses");
}
