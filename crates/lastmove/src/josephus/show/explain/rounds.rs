//! The game round by round: who counts, who leaves, who remains.

use super::stores;
use crate::base::text::{brief, grouped, joined};
use crate::josephus::Round;
use crate::josephus::setup::Setup;
use crate::josephus::solve::working::{NAMED, Working};
use crate::output::explain::{Draft, Table};

pub(super) fn write(draft: &mut Draft, game: &Setup, working: &Working) {
    let shown = &working.rounds;
    let (first, count) = if game.across() { ("acts", "places on") } else { ("says 1", "count") };
    let mut table = Table::new(["turn", first, count, "leaves", "remain"]);
    let mut next_turn = 1;
    for round in shown.iter().filter(|round| round.remaining > 0) {
        if round.turn > next_turn {
            table.gap();
        }
        next_turn = round.turn + 1;
        table.row(row(game, round, &working.last));
    }
    draft.heading("Round by round");
    if next_turn == 1 {
        return draft.paragraph("With one person there is nothing to count.");
    }
    if shown.iter().any(|round| round.count.as_ref().is_some_and(|count| count.reverse)) {
        draft.paragraph("A count marked ← runs toward lower seats.");
    }
    draft.table(table);
    stores::write(draft, game, shown);
}

fn row(game: &Setup, round: &Round, last: &[u64]) -> [String; 5] {
    let label = |seat: u64| game.label(&seat.into());
    let (counter, length) = round.count.as_ref().map_or_else(Default::default, |count| {
        let length = brief(&count.length - u8::from(game.across()));
        (label(count.counter), if count.reverse { format!("{length} ←") } else { length })
    });
    let most = if game.names.is_some() { NAMED / 2 } else { NAMED };
    let remain = if round.remaining <= most as u64 {
        let mut seats = last[last.len() - round.remaining as usize..].to_vec();
        seats.sort_unstable();
        joined(seats.into_iter().map(label), if game.names.is_some() { ", " } else { " " })
    } else {
        format!("{} people", grouped(round.remaining))
    };
    [round.turn.to_string(), counter, length, label(round.leaver), remain]
}
