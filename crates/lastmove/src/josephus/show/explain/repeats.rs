//! A game that is played again and again, told by its cycles.

use super::{Ends, divide};
use crate::base::text::{brief, counted, joined};
use crate::josephus::Josephus;
use crate::josephus::show::report::wording::listed;
use crate::output::explain::Draft;
use crate::{Int, Result};

/// A cycle or path shows this many seats.
const SHOWN: usize = 12;

const MOVES: &str = "When the leavers sit down again in leaving order, whoever left on turn t \
                     takes the t-th seat. So every game moves the people in the same way";

/// Each cycle's length, and the start of its path.
fn paths(draft: &mut Draft, game: &Josephus) -> Result<Ends<(u64, String)>> {
    let (mut ends, first) = (Ends::new(), u64::from(!game.zero_based()));
    game.permutation()?.for_each_cycle("finding the cycles", |cycle| {
        // Each place receives from the next, so people travel the cycle backward.
        let seats =
            cycle[..1].iter().chain(cycle.iter().rev()).map(|&index| u64::from(index) + first);
        ends.push((cycle.len() as u64, path(seats.take(SHOWN + 1).collect(), cycle.len() > SHOWN)));
        Ok(())
    })?;
    draft.heading("The cycles");
    draft.paragraph(format!("{MOVES}, one place along these cycles of seats."));
    Ok(ends)
}

fn path(seats: Vec<impl std::fmt::Display>, cut: bool) -> String {
    joined(seats.iter().map(brief).chain(cut.then(|| "…".into())), " → ")
}

pub(super) fn cycles(draft: &mut Draft, game: &Josephus) -> Result<String> {
    let mut cycles = game.cycles()?;
    let ends = paths(draft, game)?;
    draft.table(ends.into_table(["length", "cycle"], |(length, path)| [length.to_string(), path]));
    cycles.cycle_lengths.dedup();
    let lengths = &cycles.cycle_lengths;
    draft.paragraph(format!(
        "A cycle is home after any multiple of its length, so all are first home together at the \
         least common multiple of {}.",
        listed(lengths.iter().map(u64::to_string), lengths.len())
    ));
    Ok(Josephus::cycles_sentence(&cycles.period))
}

pub(super) fn repeat(draft: &mut Draft, game: &Josephus, games: &Int) -> Result<String> {
    let (order, count) = (game.start_of(game.repeat(games)?)?, counted(games, "game", "games"));
    let ends = paths(draft, game)?;
    draft.table(ends.into_table(["length", "moves", "cycle"], |(length, path)| {
        [length.to_string(), divide(games, &length.into()).1.to_string(), path]
    }));
    draft.paragraph(format!(
        "Whole turns of a cycle change nothing, so in {count} its people move on by only {} mod \
         its length.",
        brief(games)
    ));
    Ok(format!("The order after {count}: {order}."))
}

pub(super) fn orbit(draft: &mut Draft, game: &Josephus, seat: &Int) -> Result<String> {
    let period = game.orbit(seat)?;
    let stored = (!game.has_formula()).then(|| game.permutation()?.inverse()).transpose()?;
    let mut seats = vec![seat.clone()];
    while seats.len() <= SHOWN && period >= seats.len() {
        let at = &seats[seats.len() - 1];
        seats.push(match stored.as_ref().and_then(|moves| moves.get(at.to_u64()?)) {
            Some(next) => next.into(),
            None => game.when(at)? - u8::from(game.zero_based()),
        });
    }
    draft.heading("The seat's cycle");
    draft.paragraph(format!("{MOVES}. This person's seats, game after game:"));
    draft.working([path(seats, period > SHOWN)]);
    if stored.is_none() {
        draft.paragraph(
            "Each move has a formula, so the cycle can be measured without storing it: Floyd's \
             tortoise makes one move for the hare's two, and they first meet after one whole cycle.",
        );
    }
    Ok(game.orbit_sentence(seat, &period))
}
