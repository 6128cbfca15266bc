//! The fusions of a row, or of the row that a ring's best opening leaves.

use super::{SHOWN, operand, shortened};
use crate::Result;
use crate::base::text::{counted, grouped};
use crate::output::explain::Draft;
use crate::pick::{Block, Pick, Shape, blocks};

pub(super) fn explain(game: &Pick, opening: u64, draft: &mut Draft) -> Result<()> {
    let ring = game.shape() == Shape::Ring;
    let (position, seats) = (game.position(ring.then_some(opening))?, game.values().len());
    let row = position.row()?;
    let Some(first_seat) = position.remaining().next() else { return Ok(()) };
    let seat = |index: usize| (first_seat as usize - 1 + index) % seats + 1;

    draft.heading("Fusing");
    draft.paragraph(
        "Take three neighbours x, M, y whose middle one is worth at least as much as the other \
         two. Whoever takes x or y hands M over and then gets the third, so under perfect play \
         the three count as the one item x - M + y.",
    );
    draft.paragraph(match ring {
        true => {
            format!("The best opening, seat {opening}, leaves these points from seat {first_seat}:")
        }
        false => "The points, from left to right:".into(),
    });
    draft.working([shortened(&row, " ")]);

    let mut steps = Vec::new();
    let mut valley = blocks(&row, game.control(), |[before, peak, after]| {
        if steps.len() < SHOWN / 2 {
            let (from, to) = (seat(before.start), seat(after.start + after.len - 1));
            let (x, middle, y) = (before.value, operand(peak.value), operand(after.value));
            let value = x - peak.value + after.value;
            steps.push(format!("seats {from} to {to}: {x} - {middle} + {y} = {value}"));
        }
    })?;
    let more = (row.len() - valley.len()) / 2 - steps.len();
    if more > 0 {
        steps.push(format!("… and {}", counted(grouped(more), "more fusion", "more fusions")));
    }
    if steps.is_empty() {
        draft.paragraph(
            "Nothing fuses: they already form a valley, which never rises and then falls.",
        );
    } else {
        draft.paragraph("They fuse, in this order:");
        draft.working(steps);
        draft.paragraph("What is left is a valley, which never rises and then falls:");
        draft
            .working([shortened(&valley.iter().map(|block| block.value).collect::<Vec<_>>(), " ")]);
    }

    valley.sort_unstable_by_key(|block| std::cmp::Reverse(block.value));
    let (sum, lead) = alternating_sum(&valley);
    let mover = if ring { "second" } else { "first" };
    draft.paragraph(format!(
        "In a valley the largest item is always at an end, and taking it is best. So the players \
         take the items from the largest down, and the {mover} player, who starts, leads by:"
    ));
    draft.working([sum]);
    if ring {
        let points = i128::from(game.points()[opening as usize - 1]);
        let (margin, lead) = (points - lead, operand(lead));
        draft.paragraph(format!(
            "With the opening's own points, the margin is {points} - {lead} = {margin}. Every \
             other opening is worked out alike, and neighbouring ones share their fusions."
        ));
    }
    Ok(())
}

/// "9 - 4 + 1 = 6", and its value.
fn alternating_sum(blocks: &[Block]) -> (String, i128) {
    let lead = blocks.iter().rev().fold(0, |rest, block| block.value - rest);
    let mut sum = blocks[0].value.to_string();
    for (block, sign) in blocks[1..].iter().take(SHOWN / 2).zip(['-', '+'].iter().cycle()) {
        sum += &format!(" {sign} {}", operand(block.value));
    }
    match blocks.len() {
        1 => (sum, lead),
        len if len > SHOWN / 2 + 1 => (format!("{sum} … = {lead}"), lead),
        _ => (format!("{sum} = {lead}"), lead),
    }
}
