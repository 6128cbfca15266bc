//! What a match needs from a game.

use std::any::Any;
use std::fmt;

use super::{LegalMoves, Move, Outcome, Side};
use crate::output::report::Value;
use crate::{Control, Result};

crate::base::option::options! {
    /// Let the solver open
    SECOND: Modifier "second" = Switch;
}

/// The most moves in a list.
pub(crate) const LISTED: usize = 1000;

/// How a position ends for you under best play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast {
    pub(crate) outcome: Outcome,
    pub(crate) conjectured: bool,
}

/// A position that knows whose turn it is. It is shown as a person would want to see it.
pub(crate) trait Board: Any + Boxed + fmt::Debug + fmt::Display + Send + Sync {
    fn with_control(&self, control: Control) -> Result<Box<dyn Board>>;

    /// The position as data for the page, with at most `room` items in each list.
    fn to_value(&self, room: usize) -> Result<Value>;

    fn rules(&self) -> String;

    fn notation(&self) -> String;

    /// Who is to move, whether or not there is a move.
    fn mover(&self) -> Side;

    fn is_over(&self) -> Result<bool>;

    fn legal_moves(&self) -> Result<LegalMoves>;

    /// The legal move that `text` names.
    fn read(&self, text: &str) -> Result<Move>;

    /// The mover's best move. The game is not over.
    fn best(&self) -> Result<Move>;

    fn forecast(&self) -> Result<Forecast>;

    /// Makes a move that this position gave out. On failure nothing changes.
    fn apply(&mut self, chosen: &Move) -> Result<()>;

    /// Takes back the last move applied.
    fn revert(&mut self, last: &Move);

    /// Why the game is over.
    fn last_word(&self) -> String;
}

/// Lets a match be cloned, whatever its board.
pub(crate) trait Boxed {
    fn boxed(&self) -> Box<dyn Board>;
}

impl<B: Board + Clone> Boxed for B {
    fn boxed(&self) -> Box<dyn Board> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Board> {
    fn clone(&self) -> Self {
        (**self).boxed()
    }
}

/// The items, with dots for the middle of a long list.
pub(crate) fn abridged(count: usize, item: impl Fn(usize) -> String) -> Vec<String> {
    const EACH_END: usize = 10;
    if count <= 2 * EACH_END + 4 {
        return (0..count).map(item).collect();
    }
    let (head, tail) = ((0..EACH_END).map(&item), (count - EACH_END..count).map(&item));
    head.chain(["...".to_owned()]).chain(tail).collect()
}
