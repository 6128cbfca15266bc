//! Counting out: the circle, the survivors of all circles, and repeated games.

mod circle;
mod crowd;
mod focus;
mod shuffle;
mod survivors;

use focus::{ASKED, Focus, few_people, people, person, subject};

use crate::Int;
use crate::base::text::grouped;
use crate::josephus::setup::Setup;
use crate::josephus::solve::found::Found;
use crate::josephus::solve::scene::Scene;
use crate::josephus::solve::steps::Searched;
use crate::output::draw::kit::{Sheet, short};
use crate::output::draw::{ONE_BY_ONE, Picture};

pub(super) fn draw(game: &Setup, found: &Found, scene: &Scene) -> Picture {
    let focus = |answer: &str, seats, meaning| {
        Focus::new(format!("{}: {answer}", subject(game)), seats, meaning)
    };
    let sheet = match found {
        Found::Survivor(seat, _) => {
            let focus = focus(&format!("{} survives", person(game, seat)), &[], ASKED);
            one_game(game, scene, &Focus { survivor: Some(seat), ..focus })
        }
        Found::Nth { turns, seats, .. } | Found::When { turns, seats, .. } => {
            let answer = match (&seats[..], &turns[..]) {
                ([seat], [turn]) => {
                    format!("{} leaves on turn {}", person(game, seat), short(turn, 15))
                }
                _ => format!("{} leavers and their turns", grouped(seats.len())),
            };
            let turns = seats.iter().zip(turns).take(ONE_BY_ONE).collect();
            one_game(game, scene, &Focus { turns, ..focus(&answer, seats, ASKED) })
        }
        Found::Order(_) => one_game(game, scene, &focus("the order of leaving", &[], ASKED)),
        Found::Last(count, list) | Found::Remaining(count, list) => {
            let answer = format!("the last {}", short(count, 15));
            one_game(game, scene, &focus(&answer, &list.head, "among the last"))
        }
        Found::Table(list) => survivors::chart(game, &list.head, &scene.survivors),
        Found::Repeat(games, list, _) => shuffle::repeat(game, games, list),
        Found::Cycles(cycles, _) => shuffle::cycles(game, cycles, scene.order.as_deref()),
        Found::Orbit(orbit) => shuffle::orbit(game, orbit, scene.order.as_deref()),
        Found::StepSaving(seat, found) => {
            let goal = format!("saves seat {}", short(seat, 15));
            searched(game, scene, found, &goal, std::slice::from_ref(seat))
        }
        Found::StepRemoving(seats, found) => {
            searched(game, scene, found, "removes the marked seats first", seats)
        }
    };
    sheet.finish()
}

fn one_game(game: &Setup, scene: &Scene, focus: &Focus) -> Sheet {
    match &scene.order {
        Some(order) if order.len() <= ONE_BY_ONE => circle::played(game, order, focus),
        _ => crowd::played(game, scene, focus),
    }
}

fn searched(game: &Setup, scene: &Scene, found: &Searched, goal: &str, seats: &[Int]) -> Sheet {
    let focus = |answer| Focus::new(format!("{}: {answer} {goal}", people(game)), seats, ASKED);
    if let (Some(step), Some(game)) = (&found.step, &scene.with_step) {
        return one_game(
            game,
            scene,
            &focus(format!("{} is the least step that", short(step, 20))),
        );
    }
    let focus = focus("no step".into());
    match few_people(game) {
        Some(count) => circle::unplayed(game, count, &focus),
        None => crowd::unplayed(game, &focus, ["least step", "none", ""]),
    }
}
