//! Why a step is the least one, or why there is none.

use super::{Ends, WHOLE, divide};
use crate::base::text::brief;
use crate::josephus::Josephus;
use crate::output::explain::{Draft, Table};
use crate::{Error, Int, Result};

const CLASSES: &str = "With k people left, who leaves depends only on the step mod k. So each \
                       leaver puts one congruence on the step, and a choice of leavers leaves \
                       one class of steps, or none if its congruences conflict.";

pub(super) fn saving(draft: &mut Draft, game: &Josephus, seat: &Int) -> Result<String> {
    let found = game.step_saving(seat)?;
    draft.heading("The search");
    match found.as_ref().map(Int::to_u64) {
        Some(Some(least)) => {
            draft.paragraph("Each step has its survivor, and no smaller step has the one sought.");
            let steps = Ends::of(1..=least, (1..=least).rev());
            let survivor = |step: u64| Ok((step, game.with_step(step)?.survivor()?));
            let rows = Ends {
                head: steps.head.into_iter().map(survivor).collect::<Result<_>>()?,
                tail: steps.tail.into_iter().map(survivor).collect::<Result<_>>()?,
                cut: steps.cut,
            };
            draft.table(rows.into_table(["step", "survivor"], |(step, seat)| {
                [step.to_string(), game.label(&seat)]
            }));
        }
        None if game.first_out() == Some(seat) => {
            draft.paragraph("That seat leaves on turn 1, whatever the step.");
        }
        _ => classes(draft, found.is_some()),
    }
    Ok(game.saving_sentence(seat, found.as_ref()))
}

pub(super) fn removing(draft: &mut Draft, game: &Josephus, seats: &[Int]) -> Result<String> {
    let found = game.step_removing(seats)?;
    draft.heading("The search");
    match game.first_out().filter(|out| !seats.contains(out)) {
        Some(out) => {
            draft.paragraph(format!("On turn 1 {} leaves, whatever the step.", game.who(out)))
        }
        None => classes(draft, found.is_some()),
    }
    if let Some(step) = &found {
        let mut distinct = seats.to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        match congruences(game, step, distinct.len()) {
            Ok(table) => draft.table(table),
            // The search holds no circle, so it can answer a game too large to play.
            Err(Error::Limit { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(game.removing_sentence(seats, found.as_ref()))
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
fn congruences(game: &Josephus, step: &Int, turns: usize) -> Result<Table> {
    let leavers = game.with_step(step)?.nth_each(1..=turns.min(WHOLE))?;
    let mut table = Table::new(["turn", "leaves", "congruence"]);
    for (gone, leaver) in leavers.iter().enumerate() {
        let people = game.people() - gone;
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
