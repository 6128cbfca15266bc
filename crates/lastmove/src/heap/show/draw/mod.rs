//! Heap games: the values of all heaps, or a position and its moves.

mod graph;
mod position;
mod sequence;
mod wording;

use crate::Result;
use crate::heap::solve::solved::{Found, Solved};
use crate::output::draw::Picture;

pub(super) fn draw(Solved { solver: game, found }: &Solved) -> Result<Picture> {
    let sheet = match found {
        Found::Winner(_) => unreachable!("a picture asks for more than the winner"),
        Found::Position(heaps, solved) => position::sum(game, heaps, &solved.solution),
        Found::Each(heaps, verdicts) => Ok(position::each(game, heaps, verdicts)),
        Found::Table(table) => sequence::table(game, table),
        Found::Losing(losing) => sequence::losing(game, losing),
        Found::Pattern(pattern) => sequence::pattern(game, pattern),
    };
    Ok(sheet?.finish())
}
