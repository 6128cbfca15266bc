//! A game that is played again and again, told by its cycles.

use crate::Int;
use crate::base::text::{brief, counted, joined};
use crate::josephus::Cycles;
use crate::josephus::show::wording::{divide, listed};
use crate::josephus::solve::working::{MOVES, Working};
use crate::output::explain::{Draft, Table};

const SAME: &str = "When the leavers sit down again in leaving order, whoever left on turn t \
                     takes the t-th seat. So every game moves the people in the same way";

fn introduce(draft: &mut Draft) {
    draft.heading("The cycles");
    draft.paragraph(format!("{SAME}, one place along these cycles of seats."));
}

/// The first seats of a cycle of `length`.
fn path(seats: &[Int], length: impl Into<Int>) -> String {
    joined(seats.iter().map(brief).chain((length.into() > MOVES).then(|| "…".into())), " → ")
}

pub(super) fn cycles(draft: &mut Draft, cycles: &Cycles, working: &Working) {
    introduce(draft);
    draft.table(
        working.cycles.table(["length", "cycle"], |(length, seats)| {
            [length.to_string(), path(seats, *length)]
        }),
    );
    let lengths: Vec<u64> = cycles.cycle_lengths.chunk_by(u64::eq).map(|equal| equal[0]).collect();
    draft.paragraph(format!(
        "A cycle is home after any multiple of its length, so all are first home together at the \
         least common multiple of {}.",
        listed(lengths.iter().map(u64::to_string), lengths.len())
    ));
}

pub(super) fn repeat(draft: &mut Draft, games: &Int, working: &Working) {
    introduce(draft);
    draft.table(working.cycles.table(["length", "moves", "cycle"], |(length, seats)| {
        [length.to_string(), divide(games, &(*length).into()).1.to_string(), path(seats, *length)]
    }));
    draft.paragraph(format!(
        "Whole turns of a cycle change nothing, so in {} its people move on by only {} mod its \
         length.",
        counted(games, "game", "games"),
        brief(games)
    ));
}

pub(super) fn orbit(draft: &mut Draft, period: &Int, working: &Working) {
    draft.heading("The seat's cycle");
    draft.paragraph(format!("{SAME}. This person's seats, game after game:"));
    draft.working([path(&working.path, period)]);
    floyd(draft, &working.path, period);
}

/// Floyd's two pointers on a cycle of `length`, of which `seats` is the whole or the start.
pub(super) fn floyd(draft: &mut Draft, seats: &[Int], length: &Int) {
    draft.paragraph(
        "Floyd's method measures a cycle without storing it. At each step the slow pointer (the \
         tortoise) moves once, and the fast one (the hare) moves twice. The fast one gains a place \
         each time, so they meet again after as many steps as the cycle has places.",
    );
    let mut table = Table::new(["step", "slow", "fast"]);
    let is_whole = *length <= MOVES;
    let lap = length.to_u64().filter(|_| is_whole).map_or(usize::MAX, |lap| lap as usize);
    for step in 0..if is_whole { lap } else { MOVES / 2 + 1 } {
        table.row([step.to_string(), brief(&seats[step]), brief(&seats[2 * step % lap])]);
    }
    if !is_whole {
        table.gap();
    }
    table.row([length, &seats[0], &seats[0]].map(brief));
    draft.table(table);
}
