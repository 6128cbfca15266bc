//! Why a counting-out game ends as it does.

mod closed;
mod formulas;
mod repeats;
mod rounds;
mod searches;
mod stores;
#[cfg(test)]
mod tests;

use super::wording::listed;
use crate::Int;
use crate::base::text::{brief, counted};
use crate::josephus::question::Way;
use crate::josephus::setup::Setup;
use crate::josephus::solve::ends::ENDS;
use crate::josephus::solve::found::{Found, List};
use crate::josephus::solve::working::{Worked, Working};
use crate::output::explain::{Draft, Explanation};

pub(super) fn explain(game: &Setup, found: &Found, working: &Working) -> Explanation {
    let mut draft = Draft::default();
    if !working.rounds.is_empty() {
        rounds::write(&mut draft, game, working);
    }
    if let Some(worked) = &working.worked {
        work_out(&mut draft, game, worked, !working.rounds.is_empty());
    }
    let start =
        |list: &List| listed(list.head.iter().map(|seat| game.label(seat)), list.seats.total());
    let conclusion = match found {
        Found::Survivor(seat, _) => format!("{} survives.", game.subject(seat)),
        Found::Nth { turns, seats, .. } | Found::When { turns, seats, .. } => {
            pairs(game, turns, seats)
        }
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
        Found::Repeat(games, list, _) => {
            repeats::repeat(&mut draft, games, working);
            format!("The order after {}: {}.", counted(games, "game", "games"), start(list))
        }
        Found::Cycles(cycles, _) => {
            repeats::cycles(&mut draft, cycles, working);
            Setup::cycles_sentence(&cycles.period)
        }
        Found::Orbit(orbit) => {
            repeats::orbit(&mut draft, &orbit.period, working);
            game.orbit_sentence(&orbit.seat, &orbit.period)
        }
        Found::StepSaving(seat, found) => {
            searches::write(&mut draft, game, found, working);
            game.saving_sentence(seat, found.step.as_ref())
        }
        Found::StepRemoving(seats, found) => {
            searches::write(&mut draft, game, found, working);
            game.removing_sentence(seats, found.step.as_ref())
        }
    };
    draft.conclude(conclusion)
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
        Way::Zigzag => closed::zigzag(draft, game, turn, leaver),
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
