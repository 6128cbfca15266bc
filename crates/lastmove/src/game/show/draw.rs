//! A grid of positions, and the graph of moves.

use super::wording::{Grid, cell, convention, headline, named, title};
use crate::base::player::Winner;
use crate::game::answer::{Situation, Verdict};
use crate::game::setup::Setup;
use crate::game::solve::regions::{Of, Table};
use crate::game::solve::solved::{Found, Solved};
use crate::output::draw::Picture;
use crate::output::draw::kit::{
    Anchor, Colour, Edge, Font, Graph, Look, Pen, Point, Sheet, Swatch, Token, fitted, short,
};
use crate::output::draw::outcomes::{look, outcome_keys};
use crate::{Error, Int, Result};

/// Past these the arrows can no longer be followed.
const MOST_EDGES: usize = 130;
const MOST_WIDTH: f64 = 1500.0;

pub(super) fn draw(solved: &Solved) -> Result<Picture> {
    let Solved { setup, evidence, found, .. } = solved;
    let grid = evidence.grid.as_ref().and_then(|table| Grid::new(setup, table));
    let graph = graph(solved);
    if grid.is_none() && graph.is_none() {
        return Err(Error::invalid(
            "picture",
            "the region is too costly to draw; give a smaller one",
        ));
    }
    let room = graph.as_ref().map_or(0.0, |(graph, _)| graph.width());
    let mut sheet =
        Sheet::with_room(room, headline(solved).trim_end_matches('.'), convention(setup));
    outcome_keys(&mut sheet);
    if let Some(grid) = grid {
        let marked = match found {
            Found::Position { at, .. } if at.sum.len() == 1 => at.sum[0].numbers().collect(),
            _ => Vec::new(),
        };
        sheet.heading(title(grid.table.of));
        paint_grid(&mut sheet, &grid, &marked);
    }
    if let Some((graph, heading)) = graph {
        sheet.heading(heading);
        graph.paint(&mut sheet);
        sheet.key(Swatch::Arrow(Graph::STRONG.0, Graph::STRONG.1), "above: a best move");
        sheet.key(Swatch::Arrow(Graph::WEAK.0, Graph::WEAK.1), "below: any other move");
        if graph.nodes.iter().any(|node| node.look == Look::GOLD) {
            sheet.key(Swatch::Token(Look::GOLD), "a draw");
        }
    }
    Ok(sheet.finish())
}

fn token(setup: &Setup, at: &Situation, verdict: &Verdict) -> Token {
    let look = if verdict.winner == Winner::Draw {
        Look::GOLD
    } else {
        look(verdict.winner == Winner::First)
    };
    let label = verdict.margin.map_or(String::new(), |margin| short(margin, 6));
    let tip = named(setup, at);
    let text = fitted(&tip.replace(", player ", " P").replace(", ", ","), 12.0, 150.0);
    Token { label, tip, ..Token::new(text, look) }
}

/// All that can be reached if that is little, and else the first moves.
fn graph(Solved { setup, evidence, found, .. }: &Solved) -> Option<(Graph, &'static str)> {
    let Found::Position { at, solution, .. } = found else { return None };
    if let Some(nodes) = &evidence.graph {
        // Depth first, and then reversed: every move points on unless positions repeat.
        let (mut order, mut stack, mut seen) = (Vec::new(), vec![(0, 0)], vec![0]);
        while let Some((place, tried)) = stack.pop() {
            let Some(&(next, _)) = nodes[place].after.get(tried) else {
                order.insert(0, place);
                continue;
            };
            stack.push((place, tried + 1));
            if !seen.contains(&next) {
                seen.push(next);
                stack.push((next, 0));
            }
        }
        let rank = |place| order.iter().position(|&it| it == place).unwrap_or(0);
        let moves =
            order.iter().flat_map(|&from| nodes[from].after.iter().map(move |to| (from, to)));
        let edges = moves
            .map(|(from, &(to, strong))| Edge { from: rank(from), to: rank(to), strong })
            .collect();
        let tokens =
            order.iter().map(|&place| token(setup, &nodes[place].at, &nodes[place].verdict));
        let whole = Graph { nodes: tokens.collect(), edges };
        if whole.edges.len() <= MOST_EDGES && whole.width() <= MOST_WIDTH {
            return Some((whole, "Every position that can be reached"));
        }
    }
    let now = &solution.verdict;
    let after = evidence.moves.iter().map(|(made, next)| token(setup, &at.after(made), next));
    let edge = |(to, (made, next)): (usize, &(_, _))| Edge {
        from: 0,
        to: to + 1,
        strong: now.is_kept_by(made, next),
    };
    let nodes = std::iter::once(token(setup, at, now)).chain(after).collect();
    let edges = evidence.moves.iter().enumerate().map(edge).collect();
    Some((
        Graph { nodes, edges },
        if evidence.more_moves { "Some of the moves" } else { "The moves" },
    ))
}

pub(super) fn paint_grid(sheet: &mut Sheet, grid: &Grid<'_>, marked: &[&Int]) {
    const GUTTER: f64 = 56.0;
    let (Table { of, values, .. }, width) = (grid.table, grid.width());
    let side = ((Sheet::ROOM - GUTTER) / width as f64).min(34.0);
    let top = sheet.reserve(40.0 + side * (values.len() / width) as f64).1 + 40.0;
    let left = Sheet::MARGIN + GUTTER;
    let centre = |row: usize, column: usize| {
        Point(left + side * (column as f64 + 0.5), top + side * (row as f64 + 0.5))
    };
    let (muted, size) = (Font::new(10.0, Colour::MUTED), (side * 0.42).min(12.0));
    let every = if grid.across.1.end() > &Int::from(99) { 5 } else { 1 };
    sheet.canvas.text(
        Point(left, top - 28.0),
        &grid.across.0,
        muted.bold(true).anchored(Anchor::Start),
    );
    for column in (0..width).step_by(every) {
        sheet.canvas.text(
            Point(centre(0, column).0, top - 10.0),
            &short(grid.across.1.start() + column, 7),
            muted,
        );
    }
    if let Some((name, axis)) = &grid.down {
        let ended = muted.anchored(Anchor::End);
        sheet.canvas.text(
            Point(left - 8.0, top - 10.0),
            &fitted(name, 10.0, GUTTER),
            ended.bold(true),
        );
        for row in 0..values.len() / width {
            sheet.canvas.text(
                Point(left - 8.0, centre(row, 0).1),
                &short(axis.start() + row, 7),
                ended,
            );
        }
    }
    for (place, &value) in values.iter().enumerate().filter(|it| *it.1 != Table::ABSENT) {
        let (at, is_lost) = (
            centre(place / width, place % width),
            if *of == Of::Grundy { value == 0 } else { value < 0 },
        );
        let (fill, ink) = match value {
            _ if is_lost => (Colour::NAVY, Colour::WHITE),
            0 => (Colour::GOLD, Colour::INK),
            _ => (Colour::WHITE, Colour::INK),
        };
        if fill == Colour::GOLD {
            sheet.key(Swatch::Token(Look::GOLD), "a draw");
        }
        sheet.canvas.tile(at, [side; 2], 0.0, 0.0, Pen::fill(fill).outlined(Colour::RULE, 1.0));
        if *of != Of::Outcome {
            sheet.canvas.text(at, &fitted(&cell(*of, value), size, side), Font::new(size, ink));
        }
    }
    let place =
        marked.iter().map(|number| number.to_u64().map(|it| it as usize).filter(|&it| it < width));
    if let Some([.., column]) = place.clone().collect::<Option<Vec<_>>>().as_deref() {
        let row = place.rev().nth(1).flatten().unwrap_or(0);
        sheet.canvas.tile(centre(row, *column), [side; 2], 2.0, 0.0, Pen::line(Colour::RED, 2.5));
        sheet.note("The position that was asked about has a red frame.");
    }
}
