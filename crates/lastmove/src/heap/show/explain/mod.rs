//! Explanations of heap games: the first heaps, one mex, the XOR of a sum, and the pattern.

mod small;
mod sum;

use self::sum::SHOWN;
use crate::base::text::{brief, counted, grouped, joined};
use crate::heap::show::quotient;
use crate::heap::show::report::{
    count_line, move_count_line, move_text, outcome, pattern_line, repetition, sentence,
    table_title,
};
use crate::heap::solve::solved::{Found, Position, Solved, Way};
use crate::heap::solve::solver::Solver;
use crate::heap::solve::source::{Origin, Source};
use crate::heap::{Basis, Pattern, PatternOf};
use crate::output::explain::{Draft, Explanation, Table};
use crate::{Int, Result};

pub(super) fn explain(Solved { solver: game, found }: &Solved) -> Result<Explanation> {
    let mut draft = Draft::default();
    let conclusion = match found {
        Found::Winner(verdict) => format!("{}.", outcome(verdict.first_wins(), verdict.basis())),
        Found::Position(heaps, solved) => position(&mut draft, game, heaps, solved)?,
        Found::Each(heaps, won) => {
            let guessed = won.iter().any(|verdict| verdict.basis() == Basis::Conjectured);
            small::heaps(&mut draft, game, heaps)?;
            theorem(&mut draft, game)?;
            format!(
                "{} {} of the {}.",
                outcome(true, if guessed { Basis::Conjectured } else { Basis::Computed }),
                won.iter().filter(|verdict| verdict.first_wins()).count(),
                counted(heaps.len(), "heap", "heaps")
            )
        }
        Found::Table(table) => {
            range(&mut draft, game, &table.last().into(), &table.source)?;
            let title = table_title(table.extent);
            match table.extent.of {
                PatternOf::Grundy => format!("The {title} are {}.", start_of(table.iter())),
                PatternOf::Outcome => format!("{title}: {}.", start_of(table.iter())),
            }
        }
        Found::Streaming(_) => unreachable!("an explanation asks for the whole table"),
        Found::Losing(losing) => {
            let last = losing.last_heap();
            range(&mut draft, game, &last.into(), &losing.table.source)?;
            match start_of(losing.clone()) {
                heaps if heaps.is_empty() => format!("No heap from 0 to {last} is lost."),
                heaps => format!("From 0 to {last} the first player loses on {heaps}."),
            }
        }
        Found::Pattern(pattern) => {
            small::heaps(&mut draft, game, &[pattern.checked_to().into()])?;
            why(&mut draft, pattern);
            sentence(&pattern_line(pattern))
        }
        Found::Count(counted) => {
            let largest = counted.question.sizes.iter().map(|range| range.end().clone()).max();
            small::heaps(&mut draft, game, largest.as_slice())?;
            theorem(&mut draft, game)?;
            sum::counting(&mut draft, counted.question.heaps == 1);
            count_line(counted)
        }
        Found::MoveCount(count, basis) => {
            draft.paragraph(
                "A move wins if it leaves a lost position. The different moves that do so were \
                 counted for each heap, and the counts were added.",
            );
            move_count_line(count, *basis)
        }
        Found::Quotient(found) => {
            small::heaps(&mut draft, game, &[found.checked_to().into()])?;
            quotient::explain(&mut draft, found, &[]);
            quotient::summary(found)
        }
    };
    Ok(draft.conclude(conclusion))
}

fn position(draft: &mut Draft, game: &Solver, heaps: &[Int], solved: &Position) -> Result<String> {
    let Position { solution, way, values, .. } = solved;
    small::heaps(draft, game, heaps)?;
    route(draft, game, heaps, *way)?;
    if let Some(source) = values {
        let values = heaps.iter().map(|heap| source.value(heap)).collect::<Result<Vec<_>>>()?;
        match &source.origin {
            Origin::Quotient(found) => quotient::explain(draft, found, heaps),
            _ if *way == Way::LikeNim => sum::misere_nim(draft, heaps, &values),
            _ if source.of == PatternOf::Grundy => sum::xor(draft, heaps, &values, solution),
            _ => {}
        }
    }
    let outcome = outcome(solution.first_wins(), solution.basis());
    Ok(match solution.winning_moves().first() {
        Some(winning) => format!("{outcome}, by {}.", move_text(game, winning)),
        None => format!("{outcome}."),
    })
}

/// Says how the heaps asked about got their values.
fn route(draft: &mut Draft, game: &Solver, heaps: &[Int], way: Way) -> Result<()> {
    let largest = heaps.iter().max().cloned().unwrap_or_default();
    match way {
        Way::Theorem => theorem(draft, game)?,
        Way::LikeNim | Way::Quotient => {}
        Way::Sieve => draft.paragraph(format!(
            "Up to heap {} only the winner was worked out: a heap that can move to a lost heap is \
             won, and the least heap that is not yet known to be won is the next lost one.",
            grouped(largest)
        )),
        Way::Automaton(of) => {
            let pattern = game.proved_pattern(of)?;
            why(draft, &pattern.map_or_else(|| game.pattern(Some(PatternOf::Outcome)), Ok)?);
        }
        Way::Period | Way::Conjecture(_) => {
            let pattern =
                game.pattern(if let Way::Conjecture(of) = way { Some(of) } else { None })?;
            why(draft, &pattern);
            reductions(draft, &pattern, heaps)?;
        }
        Way::Table => {
            if largest > small::LAST_ROW {
                let largest = grouped(largest);
                draft.paragraph(format!("The table goes on in the same way up to heap {largest}."));
            }
            theorem(draft, game)?;
        }
        Way::Reachable(count) => {
            draft.heading("The search");
            draft.paragraph(format!(
                "Play from here meets only {}. Each was valued in the same way, after the heaps \
                 that it can become, and all other heaps were passed over.",
                counted(grouped(count), "heap", "heaps")
            ));
        }
        Way::Positions(count) => {
            let because = if game.setup.misere {
                "In misère play the values of single heaps do not add up"
            } else {
                "Too many heaps can be reached to give each a Grundy value"
            };
            draft.heading("The search");
            draft.paragraph(format!(
                "{because}, so whole positions were searched. One is won as soon as a move leads to \
                 a lost one, and lost if every move leads to a won one. That settled {}.",
                counted(grouped(count), "position", "positions")
            ));
        }
    }
    Ok(())
}

fn range(draft: &mut Draft, game: &Solver, last: &Int, source: &Source) -> Result<()> {
    let last = std::slice::from_ref(last);
    small::heaps(draft, game, last)?;
    match &source.origin {
        Origin::Quotient(found) => quotient::explain(draft, found, &[]),
        Origin::Sieve(_) => route(draft, game, last, Way::Sieve)?,
        _ if source.basis() == Basis::Proved => why(draft, &game.pattern(None)?),
        _ => route(draft, game, last, Way::Table)?,
    }
    Ok(())
}

/// The game's theorem, if it has one. The divisor game's is worth reading beside its table too.
fn theorem(draft: &mut Draft, game: &Solver) -> Result<()> {
    if game.theorem().is_some() || game.setup.kind.is_divisor_game() {
        why(draft, &game.pattern(None)?);
    }
    Ok(())
}

fn why(draft: &mut Draft, pattern: &Pattern) {
    draft.heading(match pattern.basis() {
        Basis::Proved => "The pattern, and its proof",
        Basis::Conjectured => "The pattern, which is only conjectured",
        _ => "No pattern",
    });
    draft.paragraph(sentence(pattern.description()));
    repetition(pattern).into_iter().for_each(|line| draft.paragraph(line));
    draft.paragraph(pattern.reason());
}

/// Takes whole periods off each heap.
fn reductions(draft: &mut Draft, pattern: &Pattern, heaps: &[Int]) -> Result<()> {
    let (Some(period), Some(start)) = (pattern.period(), pattern.preperiod()) else {
        return Ok(());
    };
    let last = if pattern.of() == PatternOf::Grundy { "Grundy value" } else { "first player" };
    let mut table = Table::new(["heap", "whole periods", "like heap", last]);
    for heap in heaps.iter().take(SHOWN) {
        let past = (heap - start).div_rem_euclid(period).filter(|(rounds, _)| *rounds >= 0);
        let (rounds, like) =
            past.map_or((0.into(), heap.clone()), |(all, rest)| (all, rest + start));
        let value = pattern.value(heap)?.unwrap_or_default();
        let value = match pattern.of() {
            PatternOf::Grundy => brief(value),
            PatternOf::Outcome => small::result(value != 0).to_owned(),
        };
        table.row([brief(heap), brief(rounds), brief(like), value]);
    }
    if heaps.len() > SHOWN {
        table.gap();
    }
    draft.table(table);
    Ok(())
}

fn start_of(numbers: impl Iterator<Item = u64>) -> String {
    let start: Vec<_> = numbers.take(2 * SHOWN + 1).collect();
    let cut = if start.len() > 2 * SHOWN { " and so on" } else { "" };
    format!("{}{cut}", joined(start.iter().take(2 * SHOWN), ", "))
}

#[cfg(test)]
mod tests;
