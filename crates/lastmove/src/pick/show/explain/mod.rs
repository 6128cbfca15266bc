//! Why a ring or row ends as it does.

mod fusions;
mod intervals;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use crate::Result;
use crate::base::text::{counted, grouped, joined};
use crate::output::explain::{Draft, Explanation, Table};
use crate::pick::show::report::words;
use crate::pick::{Move, Openings, Opponent, Pick, Player, Question, Shape};

/// A list or table with more items than this shows only its start and its end.
const SHOWN: usize = 20;

impl Pick {
    /// The reasoning behind the answer to `question`: the interval table for small input, the
    /// fusions under perfect play, each opening's outcome, and a best game move by move. Long
    /// lists are shortened. It costs as much as [`line`](Self::line).
    ///
    /// ```
    /// use lastmove::pick::{Pick, Question};
    ///
    /// let explanation = Pick::ring([1, 2, 3, 4]).build()?.explain(&Question::Summary)?;
    /// assert_eq!(explanation.conclusion(), "2 of 4 openings win against perfect play.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        let (line, openings) = (self.line()?, self.openings()?);
        let mut draft = Draft::default();
        rules(self, &mut draft);
        intervals::explain(self, &mut draft)?;
        if self.fuses() {
            fusions::explain(self, line[0], &mut draft)?;
        }
        each_opening(self, &openings, &mut draft);
        best_game(self, &line, &mut draft);
        Ok(draft.conclude(conclusion(self, question, &openings, &line)))
    }
}

fn rules(game: &Pick, draft: &mut Draft) {
    let numbers = counted(grouped(game.values().len()), "number", "numbers");
    let moves = match game.shape() {
        Shape::Ring => format!(
            "A ring of {numbers}. The first player opens anywhere, which leaves a row that starts \
             at the next seat; then the players take turns at either end of it."
        ),
        Shape::Row => format!("A row of {numbers}. The players take turns at either end of it."),
    };
    let opponent = match game.opponent() {
        Opponent::Perfect => "the second player makes it as small as possible",
        Opponent::Cooperative => "the second player errs in whichever way helps most",
        Opponent::Greedy => "the second player takes the end worth more, or the left one on a tie",
    };
    draft.heading("The game");
    draft.paragraph(format!(
        "{moves} The score is {}, and the margin is the first player's score less the second's. \
         The first player makes the margin as large as possible; {opponent}.",
        words::scoring(game.score())
    ));
}

fn each_opening(game: &Pick, openings: &Openings, draft: &mut Draft) {
    draft.heading("Each opening");
    draft.paragraph("An opening's margin is its own points plus what the rest of the game adds.");
    let mut table = Table::new(["seat", "number", "points", "the rest", "margin", "outcome"]);
    let best = openings.best().seat;
    fill(
        &mut table,
        openings.iter(),
        |opening| opening.seat == best,
        |opening| {
            let (Move { seat, margin }, index) = (opening, opening.seat as usize - 1);
            let (number, points) = (game.values()[index], i128::from(game.points()[index]));
            let outcome =
                words::outcome(opening).to_owned() + if seat == best { ", best" } else { "" };
            let numbers = [seat.into(), number.into(), points, margin - points, margin];
            numbers.iter().map(i128::to_string).chain([outcome]).collect()
        },
    );
    draft.table(table);
}

fn best_game(game: &Pick, line: &[u64], draft: &mut Draft) {
    draft.heading("A best game");
    let header = ["turn", "player", "seat", "number", "first has", "second has"];
    let (mut table, mut scores) = (Table::new(header), [0; 2]);
    let moves = line.iter().enumerate().map(|(moves, &seat)| {
        scores[moves % 2] += i128::from(game.points()[seat as usize - 1]);
        (moves, seat, scores)
    });
    fill(
        &mut table,
        moves,
        |_| false,
        |(moves, seat, [first, second])| {
            let number = game.values()[seat as usize - 1];
            let cells: [&dyn Display; 6] =
                [&(moves + 1), &Player::after(moves), &seat, &number, &first, &second];
            cells.map(ToString::to_string).into()
        },
    );
    draft.table(table);
}

fn conclusion(game: &Pick, question: &Question, openings: &Openings, line: &[u64]) -> String {
    let (against, margin) = (words::against(game.opponent()), openings.best().margin);
    match (question, game.shape()) {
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

/// Adds a row for each item or, if they are many, for the first, the last and the `notable`.
fn fill<T>(
    table: &mut Table,
    items: impl ExactSizeIterator<Item = T>,
    notable: impl Fn(&T) -> bool,
    row: impl Fn(T) -> Vec<String>,
) {
    let (count, mut skipped) = (items.len(), false);
    for (index, item) in items.enumerate() {
        let shown =
            count <= SHOWN || index < SHOWN / 2 || index >= count - SHOWN / 4 || notable(&item);
        if shown {
            table.row(row(item));
        } else if !skipped {
            table.gap();
        }
        skipped = !shown;
    }
}

/// The items or, if they are many, the first and the last of them.
fn shortened(items: &[impl Display], separator: &str) -> String {
    if items.len() <= SHOWN {
        return joined(items, separator);
    }
    let (start, end) = (&items[..SHOWN / 2], &items[items.len() - SHOWN / 4..]);
    [joined(start, separator), "…".into(), joined(end, separator)].join(separator)
}

/// A number as it stands after a plus or minus sign.
fn operand(number: impl Into<i128>) -> String {
    let number = number.into();
    if number < 0 { format!("({number})") } else { number.to_string() }
}
