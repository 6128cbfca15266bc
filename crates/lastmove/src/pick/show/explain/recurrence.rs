//! The interval recurrence: its statement, one cell worked out, and the table of a small game.

use crate::base::text::{counted, grouped};
use crate::output::explain::{Draft, Table};
use crate::pick::show::words::{operand, scoring};
use crate::pick::working::Cell;
use crate::pick::{Openings, Opponent, Pick, Player, Shape};

pub(super) fn state(game: &Pick, draft: &mut Draft) {
    let numbers = counted(grouped(game.values().len()), "number", "numbers");
    let remains = match game.shape() {
        Shape::Ring => format!("Once this ring of {numbers} is opened, what remains"),
        Shape::Row => format!("What remains of this row of {numbers}"),
    };
    draft.heading("The recurrence");
    draft.paragraph(format!(
        "{remains} is always a stretch of neighbours. Let D(i, k) be what the k numbers from seat i \
         still add to the margin, which is the first player's score less the second's. The score \
         is {}, and seat i is worth p(i). D(i, 0) is 0, and the player to move takes either end:",
        scoring(game.score())
    ));
    draft.working([Player::First, Player::Second].map(|mover| {
        let (choice, sign, label) = (choice(game, mover), sign(mover), format!("{mover}:"));
        format!("{label:7} D(i, k) = {choice}(D(i+1, k-1) {sign} p(i), D(i, k-1) {sign} p(i+k-1))")
    }));
    match game.opponent() {
        Opponent::Perfect => {}
        Opponent::Cooperative => {
            draft.paragraph("The second player errs in whichever way helps most.")
        }
        Opponent::Greedy => {
            draft.paragraph("Here greedy takes the end worth more, or the left one on a tie.")
        }
    }
}

fn choice(game: &Pick, mover: Player) -> &'static str {
    match (mover, game.opponent()) {
        (Player::Second, Opponent::Perfect) => "min",
        (Player::Second, Opponent::Greedy) => "greedy",
        _ => "max",
    }
}

fn sign(mover: Player) -> char {
    if mover == Player::First { '+' } else { '-' }
}

pub(super) fn work_out(game: &Pick, cell: &Cell, draft: &mut Draft) {
    let &Cell { len, mover, value, .. } = cell;
    let [first, second, last] =
        [0, 1, len - 1].map(|at| (cell.start + at) % game.values().len() + 1);
    let (choice, sign, rest) = (choice(game, mover), sign(mover), len - 1);
    let [left, right] = [0, 1].map(|end| {
        let points = cell.ends[end];
        format!("{} {sign} {}", cell.margins[end] - mover.signed(points.into()), operand(points))
    });
    let name = format!("D({first}, {len})");
    draft.paragraph(format!(
        "For example, with {len} numbers left it is the {mover} player's move:"
    ));
    draft.working([
        format!("{name} = {choice}(D({second}, {rest}) {sign} p({first}), D({first}, {rest}) {sign} p({last}))"),
        format!("{} = {choice}({left}, {right}) = {value}", " ".repeat(name.len())),
    ]);
}

pub(super) fn tabulate(game: &Pick, cells: &[Vec<i128>], openings: &Openings, draft: &mut Draft) {
    fn row<T: ToString>(titles: [&str; 2], cells: impl IntoIterator<Item = T>) -> Vec<String> {
        titles
            .map(String::from)
            .into_iter()
            .chain(cells.into_iter().map(|it| it.to_string()))
            .collect()
    }
    let seats = game.values().len();
    let mut table = Table::new(row(["seat i", "to move"], 1..=seats));
    table.row(row(["p(i)", ""], game.points()));
    for (len, level) in (1..).zip(cells) {
        table.row(row([&format!("D(i, {len})"), Player::after(seats - len).name()], level));
    }
    if game.shape() == Shape::Ring {
        table.row(row(["margin", "first"], openings.margins()));
    }
    draft.table(table);
    if game.shape() == Shape::Ring {
        let rest = seats - 1;
        draft.paragraph(format!(
            "Opening at seat i gives the margin p(i) + D(i+1, {rest}), and wins if that is above 0."
        ));
    }
}
