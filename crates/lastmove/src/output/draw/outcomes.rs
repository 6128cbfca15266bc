//! Won and lost positions, which every family draws alike.

use super::kit::{Edge, Graph, Look, Sheet, Swatch, Token};
use crate::search;

// Past any of these the arrows can no longer be followed.
pub(crate) const MOST_NODES: u32 = 30;
const MOST_EDGES: usize = 130;
const MOST_WIDTH: f64 = 1300.0;

/// The graph with its places in `order`, in which every move must point on. `None` if it is too
/// crowded.
pub(crate) fn drawable<P: Clone + Eq + std::hash::Hash>(
    graph: &search::Graph<P>,
    order: &[usize],
    token: impl Fn(usize) -> Token,
    is_best: impl Fn(usize, usize) -> bool,
) -> Option<Graph> {
    let pairs = (0..order.len()).flat_map(|from| (from..order.len()).map(move |to| (from, to)));
    let edges = pairs
        .filter(|&(from, to)| graph.after(order[from]).contains(&(order[to] as u32)))
        .map(|(from, to)| Edge { from, to, strong: is_best(order[from], order[to]) });
    let drawn =
        Graph { nodes: order.iter().map(|&at| token(at)).collect(), edges: edges.collect() };
    (drawn.edges.len() <= MOST_EDGES && drawn.width() <= MOST_WIDTH).then_some(drawn)
}

pub(crate) fn look(first_wins: bool) -> Look {
    if first_wins { Look::LIGHT } else { Look::DARK }
}

pub(crate) fn outcome_keys(sheet: &mut Sheet) {
    sheet.key(Swatch::Token(look(false)), "the player to move loses");
    sheet.key(Swatch::Token(look(true)), "the player to move wins");
}

pub(crate) fn paint_graph(graph: &Graph, sheet: &mut Sheet) {
    let valued = graph.nodes.iter().any(|node| !node.label.is_empty());
    let values = if valued { ", with its Grundy value G" } else { "" };
    sheet.heading(&format!("Every position that can be reached{values}"));
    graph.paint(sheet);
    sheet.key(Swatch::Arrow(Graph::STRONG.0, Graph::STRONG.1), "above: a winning move");
    sheet.key(Swatch::Arrow(Graph::WEAK.0, Graph::WEAK.1), "below: a move that loses");
}
