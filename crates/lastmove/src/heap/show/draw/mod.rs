//! Heap games: the values of all heaps, or a position and its moves.

mod graph;
mod position;
mod sequence;

use crate::heap::Question;
use crate::output::draw::Picture;
use crate::output::draw::kit::{Look, Sheet, Swatch, fitted, short};
use crate::{Heap, Int, Result};

impl Heap {
    /// A picture of the answer.
    ///
    /// | Question | Picture |
    /// |---|---|
    /// | `Solve` | The heaps, and the graph of every position within reach, or if that is large the moves |
    /// | `Each` | Who wins each heap |
    /// | `Table`, `Losing`, `Pattern` | The values or outcomes by heap, with the preperiod and period marked |
    pub fn draw(&self, question: &Question) -> Result<Picture> {
        let sheet = match question {
            Question::Solve(heaps) => position::sum(self, heaps),
            Question::Each(heaps) => position::each(self, heaps),
            Question::Table(last) => sequence::table(self, last),
            Question::Losing(last) => sequence::losing(self, last),
            Question::Pattern(of) => sequence::pattern(self, *of),
        };
        Ok(sheet?.finish())
    }
}

/// What a title calls the game.
fn subject(game: &Heap) -> String {
    // A long rule stands under the title instead.
    let fits = fitted(game.name(), 1.0, 13.0) == game.name();
    let name = if fits { game.name() } else { "A heap game" };
    if game.misere() { format!("{name}, misère") } else { name.into() }
}

fn rules(game: &Heap) -> String {
    let moves = match game.named() {
        Some(named) => format!("A move: {}.", named.description()),
        None => format!("The game: {}.", fitted(game.name(), 1.0, 150.0)),
    };
    format!("{moves} Who cannot move {}.", if game.misere() { "wins" } else { "loses" })
}

fn grundy(value: &Int, digits: usize) -> String {
    format!("G={}", short(value, digits)).replace("=≈", "≈")
}

fn look(first_wins: bool) -> Look {
    if first_wins { Look::LIGHT } else { Look::DARK }
}

fn outcome_keys(sheet: &mut Sheet) {
    sheet.key(Swatch::Token(look(false)), "the player to move loses");
    sheet.key(Swatch::Token(look(true)), "the player to move wins");
}
