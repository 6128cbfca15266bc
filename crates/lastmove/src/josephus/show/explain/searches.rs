//! Why a step is the least one, or why there is none.

use std::collections::BTreeSet;

use super::ends::{Ends, divide};
use crate::base::budget::affordable;
use crate::base::text::brief;
use crate::josephus::solve::solved::WHOLE;
use crate::josephus::solve::solver::Solver;
use crate::josephus::solve::steps::{Search, Searched};
use crate::output::explain::{Draft, Table};
use crate::{Int, Result};

const CLASSES: &str = "With k people left, who leaves depends only on the step mod k. So each \
                       leaver puts one congruence on the step, and a choice of leavers leaves \
                       one class of steps, or none if its congruences conflict.";

pub(super) fn saving(
    draft: &mut Draft,
    solver: &Solver,
    seat: &Int,
    found: &Searched,
) -> Result<String> {
    search(draft, solver, found)?;
    Ok(solver.setup.saving_sentence(seat, found.step.as_ref()))
}

pub(super) fn removing(
    draft: &mut Draft,
    solver: &Solver,
    seats: &[Int],
    found: &Searched,
) -> Result<String> {
    search(draft, solver, found)?;
    let turns = seats.iter().collect::<BTreeSet<_>>().len();
    // The search holds no circle, so it can answer a game too large to play.
    if let Some(step) = &found.step
        && let Some(table) = affordable(congruences(solver, step, turns))?
    {
        draft.table(table);
    }
    Ok(solver.setup.removing_sentence(seats, found.step.as_ref()))
}

fn search(draft: &mut Draft, solver: &Solver, found: &Searched) -> Result<()> {
    let game = &solver.setup;
    draft.heading("The search");
    match found.by {
        Search::Needless => {
            draft.paragraph(format!(
                "On turn 1 {} leaves, whatever the step.",
                game.who(&game.seat)
            ));
        }
        Search::Congruences => classes(draft, found.step.is_some()),
        Search::EachStep => {
            draft.paragraph("Each step has its survivor, and no smaller step has the one sought.");
            let least = found.step.as_ref().and_then(Int::to_u64).unwrap_or(0);
            let survivor = |step: u64| {
                Ok([step.to_string(), game.label(&solver.with_step(step)?.survivor()?.0)])
            };
            let rows = Ends::of(1..=least, (1..=least).rev()).try_map(survivor)?;
            draft.table(rows.into_table(["step", "survivor"], |row| row));
        }
    }
    Ok(())
}

fn classes(draft: &mut Draft, found: bool) {
    let outcome = if found {
        "The search follows every choice in which only the right people leave, and drops a class \
         once its least member passes the best step so far."
    } else {
        "The search followed every choice in which only the right people leave, with no bound on \
         the step, and each ended in a conflict."
    };
    draft.paragraph(format!("{CLASSES} {outcome}"));
}

/// The first `turns` turns under `step`.
fn congruences(solver: &Solver, step: &Int, turns: usize) -> Result<Table> {
    let (game, (leavers, _)) = (&solver.setup, solver.with_step(step)?.nth(1..=turns.min(WHOLE))?);
    let mut table = Table::new(["turn", "leaves", "congruence"]);
    for (gone, leaver) in leavers.iter().enumerate() {
        let people = &game.people - gone;
        let congruence = match game.first_out() {
            Some(_) if gone == 0 => String::new(),
            _ => format!("step ≡ {} (mod {})", brief(divide(step, &people).1), brief(&people)),
        };
        table.row([(gone + 1).to_string(), game.label(leaver), congruence]);
    }
    if turns > WHOLE {
        table.gap();
    }
    Ok(table)
}
