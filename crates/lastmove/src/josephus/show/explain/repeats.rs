//! A game that is played again and again, told by its cycles.

use super::ends::{Ends, divide};
use crate::base::text::{brief, counted, joined};
use crate::josephus::setup::Setup;
use crate::josephus::show::wording::listed;
use crate::josephus::solve::solved::{MOVES, Orbit};
use crate::josephus::solve::solver::Solver;
use crate::josephus::{Cycles, Permutation};
use crate::output::explain::Draft;
use crate::{Int, Result};

const SAME: &str = "When the leavers sit down again in leaving order, whoever left on turn t \
                     takes the t-th seat. So every game moves the people in the same way";

/// Each cycle's length, and the start of its path.
fn paths(draft: &mut Draft, solver: &Solver, once: &Permutation) -> Result<Ends<(u64, String)>> {
    let (mut ends, first) = (Ends::new(), solver.setup.first_seat());
    once.for_each_cycle("finding the cycles", &solver.budget, |cycle| {
        // Each place receives from the next, so people travel the cycle backward.
        let seats =
            cycle[..1].iter().chain(cycle.iter().rev()).map(|&index| u64::from(index) + first);
        ends.push((cycle.len() as u64, path(seats.take(MOVES + 1).collect(), cycle.len() > MOVES)));
        Ok(())
    })?;
    draft.heading("The cycles");
    draft.paragraph(format!("{SAME}, one place along these cycles of seats."));
    Ok(ends)
}

fn path(seats: Vec<impl std::fmt::Display>, cut: bool) -> String {
    joined(seats.iter().map(brief).chain(cut.then(|| "…".into())), " → ")
}

pub(super) fn cycles(
    draft: &mut Draft,
    solver: &Solver,
    cycles: &Cycles,
    once: &Permutation,
) -> Result<String> {
    let ends = paths(draft, solver, once)?;
    draft.table(ends.into_table(["length", "cycle"], |(length, path)| [length.to_string(), path]));
    let lengths: Vec<u64> = cycles.cycle_lengths.chunk_by(u64::eq).map(|equal| equal[0]).collect();
    draft.paragraph(format!(
        "A cycle is home after any multiple of its length, so all are first home together at the \
         least common multiple of {}.",
        listed(lengths.iter().map(u64::to_string), lengths.len())
    ));
    Ok(Setup::cycles_sentence(&cycles.period))
}

pub(super) fn repeat(
    draft: &mut Draft,
    solver: &Solver,
    games: &Int,
    once: &Permutation,
) -> Result<()> {
    let count = counted(games, "game", "games");
    let ends = paths(draft, solver, once)?;
    draft.table(ends.into_table(["length", "moves", "cycle"], |(length, path)| {
        [length.to_string(), divide(games, &length.into()).1.to_string(), path]
    }));
    draft.paragraph(format!(
        "Whole turns of a cycle change nothing, so in {count} its people move on by only {} mod \
         its length.",
        brief(games)
    ));
    Ok(())
}

pub(super) fn orbit(draft: &mut Draft, game: &Setup, orbit: &Orbit) -> String {
    draft.heading("The seat's cycle");
    draft.paragraph(format!("{SAME}. This person's seats, game after game:"));
    draft.working([path(orbit.path.clone(), orbit.period > MOVES)]);
    if orbit.permutation.is_none() {
        draft.paragraph(
            "Each move has a formula, so the cycle can be measured without storing it: Floyd's \
             tortoise makes one move for the hare's two, and they first meet after one whole cycle.",
        );
    }
    game.orbit_sentence(&orbit.seat, &orbit.period)
}
