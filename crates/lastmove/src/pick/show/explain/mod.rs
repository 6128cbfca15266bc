//! Why a ring or row ends as it does.

mod fusions;
mod recurrence;
#[cfg(test)]
mod tests;

use super::words::{self, shortened};
use crate::output::explain::{Draft, Explanation};
use crate::pick::solved::Solved;
use crate::pick::working::Working;
use crate::pick::{Pick, Question, Shape};

pub(super) fn explain(solved: &Solved, game: &Pick, working: &Working) -> Explanation {
    let mut draft = Draft::default();
    recurrence::state(game, &mut draft);
    if let Some(cell) = &working.example {
        recurrence::work_out(game, cell, &mut draft);
    }
    match &working.fused {
        Some(fused) => fusions::explain(game, fused, solved.openings.best(), &mut draft),
        None if working.example.is_some() && working.table.is_empty() => draft.paragraph(
            "The table is filled from the shortest stretches up. It has too many cells to show.",
        ),
        None => recurrence::tabulate(game, &working.table, &solved.openings, &mut draft),
    }
    if solved.question == Question::Line {
        draft.paragraph("In a best game, each player takes the end that the recurrence chooses.");
    }
    draft.conclude(conclusion(solved, game))
}

fn conclusion(solved: &Solved, game: &Pick) -> String {
    let (openings, line) = (&solved.openings, solved.line.as_deref().unwrap_or_default());
    let (against, margin) = (words::against(game.opponent()), openings.best().margin);
    match (&solved.question, game.shape()) {
        (Question::Summary, Shape::Ring) => {
            let (winning, all) = (openings.winning().count(), openings.margins().len());
            format!("{}.", words::winning(winning, all, game.opponent()))
        }
        (Question::Summary | Question::Totals, _) => {
            format!("{} {against}.", words::scores(openings.totals()))
        }
        (Question::Winner, _) => format!("{} {against}.", words::result(margin)),
        (Question::Margin, _) => format!("The best opening's margin is {margin} {against}."),
        (Question::Openings, _) => {
            format!("The margins {against} are {}.", shortened(openings.margins(), ", "))
        }
        (Question::Line, _) => format!("One best game takes seats {}.", shortened(line, ", ")),
    }
}
