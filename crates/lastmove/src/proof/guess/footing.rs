//! Picks positions that no move leaves, and numbers that show that play ends there.

use super::survey::constants;
use crate::base::text::joined;
use crate::lang::arithmetic::Op;
use crate::lang::syntax::Expr;
use crate::proof::trusted::{Arena, Attempt, Game, Graph, Ground, Logic, Obstacle};

/// A [`Ground`], with the text of each of its measures.
#[derive(Clone, Debug)]
pub(crate) struct Footing {
    pub(crate) ground: Ground,
    pub(crate) measures: Vec<String>,
}

impl Footing {
    /// Its positions include all that meet `conditions`.
    pub(crate) fn find(
        game: &Game,
        conditions: &[Expr],
        logic: &mut Logic,
    ) -> Attempt<(Self, Arena)> {
        let graph = Graph::of(game, logic)?;
        let mut kept = linear_parts(game, conditions, logic)?;
        if game.rule.reads_player {
            let operands =
                vec![Expr::Number(1), Expr::Variable(game.rule.parts.len()), Expr::Number(2)];
            kept.push(Expr::Compare(vec![Op::AtMost; 2], operands));
        }
        while let Some(place) = first_broken(game, &graph, &kept, logic)? {
            kept.remove(place);
        }
        let parse = |text: String| game.rule.expression(&text).ok().map(|expr| (text, expr));
        let (texts, exprs): (Vec<_>, Vec<_>) = measures(game).into_iter().filter_map(parse).unzip();
        let (ground, arena) = Ground::establish((game, &graph), kept, &exprs, logic)?;
        let measures = ground.measures().iter().map(|(place, _)| texts[*place].clone()).collect();
        Ok((Self { ground, measures }, arena))
    }
}

/// The conditions cut at each `and`, without the pieces that have no automaton.
pub(crate) fn linear_parts(
    game: &Game,
    conditions: &[Expr],
    logic: &mut Logic,
) -> Attempt<Vec<Expr>> {
    let (mut waiting, mut kept) = (conditions.to_vec(), Vec::new());
    while let Some(condition) = waiting.pop() {
        match condition {
            Expr::And(pair) => waiting.extend(*pair),
            Expr::Compare(ops, operands) if ops.len() > 1 => {
                let link = |(&op, pair): (&Op, &[Expr])| Expr::Compare(vec![op], pair.to_vec());
                waiting.extend(ops.iter().zip(operands.windows(2)).map(link));
            }
            _ => match game.positions(logic, std::slice::from_ref(&condition)) {
                Err(Obstacle::Unfit(_)) => {}
                other => kept.push(other.map(|_| condition)?),
            },
        }
    }
    Ok(kept)
}

/// A condition that fails after some move from a position that meets them all.
fn first_broken(
    game: &Game,
    graph: &Graph,
    all: &[Expr],
    logic: &mut Logic,
) -> Attempt<Option<usize>> {
    let inside = game.positions(logic, all)?;
    for (place, condition) in all.chunks(1).enumerate() {
        let holds = game.positions(logic, condition)?;
        let fails = logic.not(&holds)?;
        if graph.joins(logic, &inside, &fails)? {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

/// Numbers that moves often lower, the simplest first.
fn measures(game: &Game) -> Vec<String> {
    let names: Vec<_> = game.rule.parts.iter().map(|part| part.name.as_str()).collect();
    let mut measures = vec![joined(&names, " + ")];
    if game.is_heap {
        return measures;
    }
    if names.len() > 1 {
        measures.extend(names.iter().map(|&name| name.to_owned()));
    }
    if (2..=4).contains(&names.len()) {
        let all = joined(&names, ", ");
        for (place, a) in names.iter().enumerate() {
            for b in &names[place + 1..] {
                measures.push(format!("{a} + {b}"));
                for times in [2, 3] {
                    measures.extend([format!("{times}*{a} + {b}"), format!("{a} + {times}*{b}")]);
                }
                measures.push(format!("abs({a} - {b})"));
            }
        }
        measures.extend([format!("max({all})"), format!("min({all})")]);
        measures.push(format!("max({all}) - min({all})"));
    }
    // Numbers that grow have to stop at something that the rule names.
    if let Some(end) = constants(&game.rule).last().map(|it| it.saturating_add(1)) {
        measures.extend(names.iter().map(|name| format!("max({end} - {name}, 0)")));
    }
    measures
}
