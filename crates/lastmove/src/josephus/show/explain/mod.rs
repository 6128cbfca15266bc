//! Why a counting-out game ends as it does.

mod closed;
mod ends;
mod formulas;
mod repeats;
mod rounds;
mod searches;
mod stores;
#[cfg(test)]
mod tests;

use super::wording::listed;
use crate::base::text::{brief, counted};
use crate::josephus::question::Way;
use crate::josephus::setup::Setup;
use crate::josephus::solve::solved::{ENDS, Found, List, Solved, Worked};
use crate::output::explain::{Draft, Explanation};
use crate::{Int, Result};

pub(super) fn explain(solved: &Solved) -> Result<Explanation> {
    let (solver, game, mut draft) = (&solved.solver, &*solved.solver.setup, Draft::default());
    if !solved.rounds.is_empty() {
        rounds::write(&mut draft, game, &solved.rounds);
    }
    if let Some(worked) = &solved.worked {
        work_out(&mut draft, game, worked, !solved.rounds.is_empty());
    }
    let start =
        |list: &List| listed(list.head.iter().map(|seat| game.label(seat)), list.seats.total());
    let conclusion = match &solved.found {
        Found::Survivor(seat) => format!("{} survives.", game.subject(seat)),
        Found::Nth { turns, seats } | Found::When { turns, seats } => pairs(game, turns, seats),
        Found::Order(list) => format!("They leave in this order: {}.", start(list)),
        Found::Last(count, list) => {
            format!("The last {}, in leaving order: {}.", brief(count), start(list))
        }
        Found::Remaining(count, list) => {
            format!("The last {}, by seat: {}.", brief(count), start(list))
        }
        Found::Table(list) => {
            formulas::table(&mut draft, game, list);
            format!("The survivors of the circles are {}.", start(list))
        }
        Found::Repeat(games, list, once) => {
            once.iter().try_for_each(|once| repeats::repeat(&mut draft, solver, games, once))?;
            format!("The order after {}: {}.", counted(games, "game", "games"), start(list))
        }
        Found::Cycles(cycles, once) => repeats::cycles(&mut draft, solver, cycles, once)?,
        Found::Orbit(orbit) => repeats::orbit(&mut draft, game, orbit),
        Found::StepSaving(seat, found) => searches::saving(&mut draft, solver, seat, found)?,
        Found::StepRemoving(seats, found) => searches::removing(&mut draft, solver, seats, found)?,
    };
    Ok(draft.conclude(conclusion))
}

/// A game that has been shown round by round needs no formula, unless it is the short one of step 2.
fn work_out(draft: &mut Draft, game: &Setup, worked: &Worked, is_shown: bool) {
    let Worked { way, turn, leaver } = worked;
    match way {
        Way::Jumps if game.step() == Some(&2.into()) && *turn == game.people => {
            closed::rotation(draft, game);
        }
        _ if is_shown => {}
        Way::Played => {}
        Way::Recursion | Way::Recurrence => formulas::recurrence(draft, game, turn, leaver),
        Way::Jumps => formulas::jumps(draft, game, turn, leaver),
        Way::Across => closed::across(draft, game, turn),
        Way::Zigzag => closed::zigzag(draft, game, turn),
    }
}

fn pairs(game: &Setup, turns: &[Int], seats: &[Int]) -> String {
    let sentences = seats.iter().zip(turns).map(|(seat, turn)| game.turn_sentence(seat, turn));
    let mut sentences: Vec<_> = sentences.take(ENDS).collect();
    match turns.len() {
        0 => sentences.push("Nothing was asked.".into()),
        1..=ENDS => {}
        all => sentences.push(format!("The other {} are found in the same way.", all - ENDS)),
    }
    sentences.join(" ")
}
