//! Counting out: the circle, the survivors of all circles, and repeated games.

mod circle;
mod crowd;
mod focus;
mod shuffle;
mod survivors;

use focus::{ASKED, Focus, few_people, people, person, subject};

use crate::base::text::grouped;
use crate::josephus::solve::solved::{Found, Solved};
use crate::josephus::solve::solver::Solver;
use crate::josephus::solve::steps::Searched;
use crate::output::draw::kit::{Sheet, short};
use crate::output::draw::{ONE_BY_ONE, Picture};
use crate::{Int, Result};

pub(super) fn draw(solved: &Solved) -> Result<Picture> {
    let (solver, game) = (&solved.solver, &*solved.solver.setup);
    let focus = |answer: &str, seats, meaning| {
        Focus::new(format!("{}: {answer}", subject(game)), seats, meaning)
    };
    let sheet = match &solved.found {
        Found::Survivor(seat) => {
            let focus = focus(&format!("{} survives", person(game, seat)), &[], ASKED);
            one_game(solver, &Focus { survivor: Some(seat), ..focus })
        }
        Found::Nth { turns, seats } | Found::When { turns, seats } => {
            let answer = match (&seats[..], &turns[..]) {
                ([seat], [turn]) => {
                    format!("{} leaves on turn {}", person(game, seat), short(turn, 15))
                }
                _ => format!("{} leavers and their turns", grouped(seats.len())),
            };
            let turns = seats.iter().zip(turns).take(ONE_BY_ONE).collect();
            one_game(solver, &Focus { turns, ..focus(&answer, seats, ASKED) })
        }
        Found::Order(list) => {
            let focus = focus("the order of leaving", &[], ASKED);
            one_game(solver, &Focus { order: list.whole(), ..focus })
        }
        Found::Last(count, list) | Found::Remaining(count, list) => {
            let answer = format!("the last {}", short(count, 15));
            one_game(solver, &focus(&answer, &list.head, "among the last"))
        }
        Found::Table(list) => survivors::chart(solver, list),
        Found::Repeat(games, list, _) => Ok(shuffle::repeat(game, games, list)),
        Found::Cycles(cycles, once) => shuffle::cycles(game, cycles, once),
        Found::Orbit(orbit) => shuffle::orbit(solver, orbit),
        Found::StepSaving(seat, found) => {
            let goal = format!("saves seat {}", short(seat, 15));
            searched(solver, found, &goal, std::slice::from_ref(seat))
        }
        Found::StepRemoving(seats, found) => {
            searched(solver, found, "removes the marked seats first", seats)
        }
    };
    Ok(sheet?.finish())
}

fn one_game(solver: &Solver, focus: &Focus) -> Result<Sheet> {
    match few_people(&solver.setup) {
        Some(_) => Ok(circle::played(&solver.setup, &focus.order(solver)?, focus)),
        None => crowd::played(solver, focus),
    }
}

fn searched(solver: &Solver, found: &Searched, goal: &str, seats: &[Int]) -> Result<Sheet> {
    let game = &solver.setup;
    let focus = |answer| Focus::new(format!("{}: {answer} {goal}", people(game)), seats, ASKED);
    if let Some(step) = &found.step {
        let focus = focus(format!("{} is the least step that", short(step, 20)));
        return one_game(&solver.with_step(step)?, &focus);
    }
    let focus = focus("no step".into());
    Ok(match few_people(game) {
        Some(count) => circle::unplayed(game, count, &focus),
        None => crowd::unplayed(game, &focus, ["least step", "none", ""]),
    })
}
