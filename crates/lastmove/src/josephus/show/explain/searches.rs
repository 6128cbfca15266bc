//! Why a step is the least one, or why there is none.

use crate::Int;
use crate::base::text::brief;
use crate::josephus::setup::Setup;
use crate::josephus::show::wording::divide;
use crate::josephus::solve::ends::WHOLE;
use crate::josephus::solve::steps::{Search, Searched};
use crate::josephus::solve::working::Working;
use crate::output::explain::{Draft, Table};

const CLASSES: &str = "With k people left, who leaves depends only on the step mod k. So each \
                       leaver puts one congruence on the step, and a choice of leavers leaves \
                       one class of steps, or none if its congruences conflict.";

pub(super) fn write(draft: &mut Draft, game: &Setup, found: &Searched, working: &Working) {
    draft.heading("The search");
    match (&found.by, &found.step) {
        (Search::Needless, _) => {
            draft.paragraph(format!(
                "On turn 1 {} leaves, whatever the step.",
                game.who(&game.seat)
            ));
        }
        (Search::EachStep, _) => {
            draft.paragraph("Each step has its survivor, and no smaller step has the one sought.");
            let row = |(step, seat): &(u64, Int)| [step.to_string(), game.label(seat)];
            draft.table(working.trials.table(["step", "survivor"], row));
        }
        (Search::Congruences, Some(step)) => {
            draft.paragraph(format!(
                "{CLASSES} The search follows every choice in which only the right people leave, \
                 and drops a class once its least member passes the best step so far."
            ));
            if !working.leavers.is_empty() {
                draft.table(congruences(game, step, &working.leavers));
            }
        }
        (Search::Congruences, None) => draft.paragraph(format!(
            "{CLASSES} The search followed every choice in which only the right people leave, with \
             no bound on the step, and each ended in a conflict."
        )),
    }
}

fn congruences(game: &Setup, step: &Int, leavers: &[Int]) -> Table {
    let mut table = Table::new(["turn", "leaves", "congruence"]);
    for (gone, leaver) in leavers.iter().take(WHOLE).enumerate() {
        let people = &game.people - gone;
        let congruence = match game.first_out() {
            Some(_) if gone == 0 => String::new(),
            _ => format!("step ≡ {} (mod {})", brief(divide(step, &people).1), brief(&people)),
        };
        table.row([(gone + 1).to_string(), game.label(leaver), congruence]);
    }
    if leavers.len() > WHOLE {
        table.gap();
    }
    table
}
