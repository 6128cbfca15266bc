//! Given heaps: who wins, and by which moves.

use std::collections::HashSet;

use super::graph;
use super::wording::{grundy, rules, subject};
use crate::base::budget::affordable;
use crate::base::text::{brief, grouped, joined};
use crate::heap::solve::solver::Solver;
use crate::heap::{Basis, Move, Solution, Verdict};
use crate::output::draw::ONE_BY_ONE;
use crate::output::draw::kit::{Badge, Graph, Look, Sheet, Strip, Swatch, Token, fitted, short};
use crate::output::draw::outcomes::{look, outcome_keys, paint_graph};
use crate::{Int, Result};

const HEAPS_SHOWN: usize = 40;
const MOVES_SHOWN: usize = 30;
/// Listing the moves of one large heap can take a second.
const HEAPS_WITH_MOVES: usize = 6;

pub(super) fn sum(game: &Solver, heaps: &[Int], solution: &Solution) -> Result<Sheet> {
    let winner = if solution.first_wins() { "first" } else { "second" };
    let position = match heaps.len() {
        1..=4 => joined(heaps.iter().map(|heap| short(heap, 9)), " + "),
        count => format!("{} heaps", grouped(count)),
    };
    let doubt = if solution.basis() == Basis::Conjectured { ", by a conjecture" } else { "" };
    let title = format!("{}: the {winner} player wins from {position}{doubt}", subject(game));
    let graph = affordable(graph::of(game, heaps))?.flatten();
    let mut sheet =
        Sheet::with_room(graph.as_ref().map_or(0.0, Graph::width), &title, &rules(game));

    if heaps.len() > 1 || graph.is_none() {
        sheet.heading(&match (solution.grundy(), heaps.len()) {
            (Some(value), 2..) => {
                format!("The heaps alone. The XOR of their Grundy values is {}.", short(value, 20))
            }
            (_, 1) => "The heap".into(),
            _ => "The heaps alone".into(),
        });
        let alone = |index: usize| {
            Ok(affordable(game.verdict(&heaps[index..=index]))?.map_or_else(
                || Token::new(short(&heaps[index], 9), Look::BARE),
                |verdict| token(&heaps[index], &verdict),
            ))
        };
        Strip::discs(Token::try_abridged(heaps.len(), HEAPS_SHOWN, alone)?).paint(&mut sheet);
    }
    outcome_keys(&mut sheet);
    match graph {
        Some(graph) => paint_graph(&graph, &mut sheet),
        None => moves(game, heaps, solution, &mut sheet)?,
    }
    Ok(sheet)
}

pub(super) fn each(game: &Solver, heaps: &[Int], verdicts: &[Verdict]) -> Sheet {
    let won = grouped(verdicts.iter().filter(|verdict| verdict.first_wins()).count());
    let title =
        format!("{}: the first player wins {won} of {} heaps", subject(game), grouped(heaps.len()));
    let mut sheet = Sheet::new(&title, &rules(game));
    sheet.heading("Each heap, played alone");
    let most = if heaps.len() <= ONE_BY_ONE { ONE_BY_ONE } else { HEAPS_SHOWN };
    Strip::discs(Token::abridged(heaps.len(), most, |index| {
        token(&heaps[index], &verdicts[index])
    }))
    .paint(&mut sheet);
    if verdicts.iter().any(|verdict| verdict.basis() == Basis::Conjectured) {
        sheet.note("A question mark shows an answer that rests on a conjecture.");
    }
    outcome_keys(&mut sheet);
    sheet
}

fn token(heap: &Int, verdict: &Verdict) -> Token {
    let outcome = if verdict.first_wins() { "won" } else { "lost" };
    let doubt = if verdict.basis() == Basis::Conjectured { "?" } else { "" };
    let label = verdict.grundy().map_or(outcome.into(), |value| grundy(value, 9));
    let tip = format!("heap {}: {outcome} for the player to move{doubt}", brief(heap));
    Token { label: label + doubt, tip, ..Token::new(short(heap, 9), look(verdict.first_wins())) }
}

fn moves(game: &Solver, heaps: &[Int], solution: &Solution, sheet: &mut Sheet) -> Result<()> {
    let winning = solution.winning_moves();
    if !winning.is_empty() {
        let more = solution.more_moves() || winning.len() > MOVES_SHOWN;
        sheet.heading(if more { "Some winning moves" } else { "The winning moves" });
        let tokens = winning
            .iter()
            .take(MOVES_SHOWN)
            .map(|each| Token { badge: Some(Badge::Up), ..option(each, true) });
        Strip::cells(tokens.collect()).small().paint(sheet);
        sheet.key(Swatch::Badge(Badge::Up), "a winning move");
    }
    if solution.first_wins() && solution.more_moves() {
        // A move that is not listed may still win.
        return Ok(());
    }
    let mut seen = HashSet::new();
    let mut distinct = heaps.iter().filter(|&heap| seen.insert(heap));
    let (mut others, mut more) = (Vec::new(), false);
    for heap in distinct.by_ref().take(HEAPS_WITH_MOVES) {
        let legal = affordable(game.legal().moves(heap, game.setup.max_moves))?;
        more |= legal.as_ref().is_none_or(|legal| legal.more_moves());
        let loses =
            |each: &&Move| !winning.iter().any(|won| won.from() == heap && won.to() == each.to());
        let losing = legal.iter().flat_map(|legal| legal.moves()).filter(loses);
        others.extend(losing.take(MOVES_SHOWN + 1).map(|each| option(each, false)));
    }
    if !others.is_empty() {
        more |= distinct.next().is_some() || others.len() > MOVES_SHOWN;
        others.truncate(MOVES_SHOWN);
        sheet.heading(if more { "Some moves that lose" } else { "The moves that lose" });
        Strip::cells(others).small().paint(sheet);
    }
    Ok(())
}

/// A move, in the look of the position that it leaves.
fn option(each: &Move, wins: bool) -> Token {
    let parts = |write: fn(&Int) -> String| match each.to() {
        [] => "0".into(),
        to => fitted(&joined(to.iter().take(50).map(write), " + "), 1.0, 60.0),
    };
    let text = format!("{} → {}", short(each.from(), 15), parts(|heap| short(heap, 15)));
    let tip = format!("{} becomes {}", brief(each.from()), parts(|heap| brief(heap)));
    Token { tip, ..Token::new(fitted(&text, 1.0, 25.0), look(!wins)) }
}
