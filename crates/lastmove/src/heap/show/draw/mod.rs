//! Heap games: the values of all heaps, or a position and its moves.

mod graph;
mod position;
mod sequence;
mod wording;

use crate::heap::PatternOf;
use crate::heap::solve::solved::{Found, Solved};
use crate::output::draw::Picture;
use crate::question::no_picture;
use crate::{Error, Result};

pub(super) fn draw(Solved { solver: game, found }: &Solved) -> Result<Picture> {
    let sheet = match found {
        Found::Winner(_) | Found::Streaming(_) => unreachable!("a picture asks for a whole answer"),
        Found::Count(_) | Found::MoveCount(..) | Found::Quotient(_) => Err(no_picture()),
        Found::Table(table) if table.extent.first > 0 => {
            Err(Error::invalid("picture", "only a table from heap 0 has one"))
        }
        Found::Table(table) if table.extent.of == PatternOf::Outcome => {
            sequence::losing(game, &table.clone().losing())
        }
        Found::Position(heaps, solved) => position::sum(game, heaps, &solved.solution),
        Found::Each(heaps, verdicts) => Ok(position::each(game, heaps, verdicts)),
        Found::Table(table) => sequence::table(game, table),
        Found::Losing(losing) => sequence::losing(game, losing),
        Found::Pattern(pattern) => sequence::pattern(game, pattern),
    };
    Ok(sheet?.finish())
}
