//! The game round by round: who counts, who leaves, who remains.

use std::collections::VecDeque;

use super::{ENDS, WHOLE, stores};
use crate::base::text::{brief, grouped, joined};
use crate::josephus::{Josephus, Round};
use crate::output::explain::{Draft, Table};
use crate::{Int, Result};

/// Those who remain are listed once they are this few, or half as few with names.
const LISTED: usize = 16;

/// Shows every turn of a small game. Of a large one it shows the ends, and `turns`.
pub(super) fn write(draft: &mut Draft, game: &Josephus, turns: &[Int]) -> Result<()> {
    let (mut shown, mut last) = (Vec::new(), VecDeque::new());
    let asked: Vec<u64> = turns.iter().filter_map(Int::to_u64).collect();
    let small = *game.people() <= WHOLE;
    for round in game.rounds()? {
        let round = round?;
        if round.remaining < LISTED as u64 {
            last.push_back(round.leaver);
        }
        if small
            || round.turn.min(round.remaining + 1) <= ENDS as u64
            || asked.contains(&round.turn)
        {
            shown.push(round);
        }
    }
    let (first, count) = if game.across() { ("acts", "places on") } else { ("says 1", "count") };
    let mut table = Table::new(["turn", first, count, "leaves", "remain"]);
    let mut next_turn = 1;
    for round in shown.iter().filter(|round| round.remaining > 0) {
        if round.turn > next_turn {
            table.gap();
        }
        next_turn = round.turn + 1;
        table.row(row(game, round, &last));
    }
    draft.heading("Round by round");
    if next_turn == 1 {
        draft.paragraph("With one person there is nothing to count.");
        return Ok(());
    }
    if shown.iter().any(|round| round.count.as_ref().is_some_and(|count| count.reverse)) {
        draft.paragraph("A count marked ← runs toward lower seats.");
    }
    draft.table(table);
    stores::write(draft, game, small.then_some(&shown));
    Ok(())
}

/// `last` holds the last few leavers, in order.
fn row(game: &Josephus, round: &Round, last: &VecDeque<u64>) -> [String; 5] {
    let label = |seat: u64| game.label(&seat.into());
    let (counter, length) = round.count.as_ref().map_or_else(Default::default, |count| {
        let length = brief(&count.length - u8::from(game.across()));
        (label(count.counter), if count.reverse { format!("{length} ←") } else { length })
    });
    let most = if game.names().is_some() { LISTED / 2 } else { LISTED };
    let remain = if round.remaining <= most as u64 {
        let mut seats: Vec<u64> =
            last.iter().rev().take(round.remaining as usize).copied().collect();
        seats.sort_unstable();
        joined(seats.into_iter().map(label), if game.names().is_some() { ", " } else { " " })
    } else {
        format!("{} people", grouped(round.remaining))
    };
    [round.turn.to_string(), counter, length, label(round.leaver), remain]
}
