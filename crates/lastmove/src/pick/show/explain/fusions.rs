//! The fusions of a row, or of the row that a ring's best opening leaves.

use crate::base::text::{counted, grouped};
use crate::output::explain::Draft;
use crate::pick::show::words::{operand, shortened};
use crate::pick::working::Fused;
use crate::pick::{Move, Pick, Shape};

/// How many terms of the last sum are written out.
const TERMS: usize = 8;

pub(super) fn explain(game: &Pick, fused: &Fused, best: Move, draft: &mut Draft) {
    let seat = |index: usize| (fused.start + index) % game.values().len() + 1;
    let (row, mover) = match game.shape() {
        Shape::Ring => {
            (format!("the row that the best opening, seat {}, leaves", best.seat), "second")
        }
        Shape::Row => ("the row".into(), "first"),
    };
    draft.heading("Fusing");
    draft.paragraph(format!(
        "Perfect play has a shortcut. Let M be worth at least as much as its neighbours x and y. \
         If you take x, your opponent takes M and you get y, so the three act as one number, \
         x - M + y. Fuse {row} until it has no such peak:"
    ));
    let steps = fused.steps.iter().map(|[before, peak, after]| {
        let (from, to) = (seat(before.start), seat(after.start + after.len - 1));
        let (x, middle, y) = (before.value, operand(peak.value), operand(after.value));
        format!("seats {from} to {to}: {x} - {middle} + {y} = {}", x - peak.value + after.value)
    });
    let more = (fused.row.len() - fused.valley.len()) / 2 - steps.len();
    let more = (more > 0)
        .then(|| format!("… and {}", counted(grouped(more), "more fusion", "more fusions")));
    let [before, after] = [shortened(&fused.row, " "), shortened(&fused.valley, " ")];
    draft.working(
        [format!("before: {before}")]
            .into_iter()
            .chain(steps)
            .chain(more)
            .chain([format!("after: {after}")]),
    );

    draft.paragraph(format!(
        "Now the largest number is always at an end, and taking it is best. So the players take \
         the numbers from the largest down, and the {mover} player, who starts, leads by:"
    ));
    let opening = i128::from(game.points()[best.seat as usize - 1]);
    let lead = if game.shape() == Shape::Ring { opening - best.margin } else { best.margin };
    draft.working([format!("{} = {lead}", alternating_sum(&fused.valley))]);
    if game.shape() == Shape::Ring {
        draft.paragraph(format!(
            "Every opening is worked out in this way. With its own points, this one's margin is \
             {opening} - {} = {}.",
            operand(lead),
            best.margin
        ));
    }
}

/// "9 - 4 + 1", from the larger end of the valley each time.
fn alternating_sum(mut valley: &[i128]) -> String {
    let mut take = || match valley.first() >= valley.last() {
        true => valley.split_off_first(),
        false => valley.split_off_last(),
    };
    let mut sum = take().map(i128::to_string).unwrap_or_default();
    for (sign, &item) in ['-', '+'].iter().cycle().take(TERMS - 1).zip(std::iter::from_fn(take)) {
        sum += &format!(" {sign} {}", operand(item));
    }
    if valley.is_empty() { sum } else { sum + " …" }
}
