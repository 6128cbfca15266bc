//! The match: turns, history and hindsight, alike for every game.

use std::any::Any;
use std::fmt;

use super::answers::{Ending, Hint, LegalMoves, Mistake, Move, Outcome, Side};
use super::board::{Board, Forecast};
use crate::output::report::Value;
use crate::{Control, Error, Result};

/// A game between you and the solver. It is shown as its position.
///
/// Call [`play`](Self::play) or [`reply`](Self::reply), as [`turn`](Self::turn) says, until there
/// is an [`ending`](Self::ending). The solver never lets a win or a draw go. Each move costs a few
/// of the game's own questions and meets the same limits. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Match {
    board: Box<dyn Board>,
    history: Vec<Move>,
    /// One more than the moves: before each of them, and now.
    forecasts: Vec<Forecast>,
    over: bool,
}

impl Match {
    pub(crate) fn new(board: impl Board) -> Result<Self> {
        let (forecasts, over) = (vec![board.forecast()?], board.is_over()?);
        Ok(Self { board: Box::new(board), history: Vec::new(), forecasts, over })
    }

    /// The same match under another [`Control`].
    ///
    /// # Errors
    /// [`Error::Limit`] if the position is past the new limits.
    pub fn with_control(&self, control: Control) -> Result<Self> {
        Ok(Self { board: self.board.with_control(control)?, ..self.clone() })
    }

    /// The position, if it is one of this kind.
    pub(crate) fn board_as<B: Board>(&self) -> Option<&B> {
        (&*self.board as &dyn Any).downcast_ref()
    }

    /// The position as data for the page, with at most `room` items in each list.
    ///
    /// # Errors
    /// As [`legal_moves`](Self::legal_moves).
    #[doc(hidden)]
    pub fn board(&self, room: usize) -> Result<Value> {
        self.board.to_value(room)
    }

    /// The rules, in a sentence or two.
    pub fn rules(&self) -> String {
        self.board.rules()
    }

    /// How to write a move, in a sentence.
    pub fn notation(&self) -> String {
        self.board.notation()
    }

    /// Who moves next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        (!self.over).then(|| self.board.mover())
    }

    /// The moves so far, of both sides.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// How the match ends if you play your best from here.
    pub fn prospect(&self) -> Outcome {
        self.now().outcome
    }

    /// The moves of the side whose turn it is: up to 1,000.
    ///
    /// # Errors
    /// [`Error::Limit`] or [`Error::Interrupted`], from the game's own questions.
    pub fn legal_moves(&self) -> Result<LegalMoves> {
        self.board.legal_moves()
    }

    /// Makes your move.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the reason, if `text` is no legal move or it is not your turn.
    /// Judging the new position can also fail as [`legal_moves`](Self::legal_moves) does.
    pub fn play(&mut self, text: &str) -> Result<Move> {
        self.expect_turn(Side::You)?;
        self.replay(text)
    }

    /// Makes this move for the side whose turn it is, to restore a match from its
    /// [history](Self::history). Among equally good moves, a later release may reply with another.
    ///
    /// # Errors
    /// As [`play`](Self::play), on either side's turn.
    pub fn replay(&mut self, text: &str) -> Result<Move> {
        self.expect_turn(self.board.mover())?;
        self.make(self.board.read(text.trim())?)
    }

    /// Makes the solver's move.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is not the solver's turn, and as [`legal_moves`](Self::legal_moves).
    pub fn reply(&mut self) -> Result<Move> {
        self.expect_turn(Side::Solver)?;
        self.make(self.board.best()?)
    }

    /// Your best move.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is not your turn, and as [`legal_moves`](Self::legal_moves).
    pub fn hint(&self) -> Result<Hint> {
        self.expect_turn(Side::You)?;
        let Forecast { outcome: prospect, conjectured } = self.now();
        Ok(Hint { best: self.board.best()?, prospect, conjectured })
    }

    /// Takes back your last move, with any reply to it, and returns it. `None` if you have made
    /// none.
    pub fn undo(&mut self) -> Option<Move> {
        let yours = self.history.iter().rposition(|made| made.side == Side::You)?;
        self.forecasts.truncate(yours + 1);
        self.over = false;
        let undone = self.history.split_off(yours);
        undone.iter().rev().for_each(|made| self.board.revert(made));
        undone.into_iter().next()
    }

    /// The result and the moves that cost you, or `None` while the game goes on.
    ///
    /// # Errors
    /// [`Error::Limit`] or [`Error::Interrupted`], from the game's own questions.
    pub fn ending(&self) -> Result<Option<Ending>> {
        if !self.over {
            return Ok(None);
        }
        let mut mistakes = Vec::new();
        let mut past = self.clone();
        let mut number = self.history.iter().filter(|made| made.side == Side::You).count() as u64;
        while let Some(played) = past.undo() {
            let (before, after) = (past.prospect(), self.forecasts[past.forecasts.len()].outcome);
            if after < before {
                let better = past.board.best()?;
                mistakes.insert(0, Mistake { number, played, better, before, after });
            }
            number -= 1;
        }
        Ok(Some(Ending {
            outcome: self.prospect(),
            reason: self.board.last_word(),
            mistakes,
            conjectured: self.forecasts.iter().any(|forecast| forecast.conjectured),
        }))
    }

    fn now(&self) -> Forecast {
        self.forecasts[self.history.len()]
    }

    fn expect_turn(&self, side: Side) -> Result<()> {
        let problem = match self.turn() {
            Some(turn) if turn == side => return Ok(()),
            Some(Side::You) => "it is your turn",
            Some(Side::Solver) => "it is the solver's turn",
            None => "the game is over",
        };
        Err(Error::invalid("move", problem))
    }

    fn make(&mut self, chosen: Move) -> Result<Move> {
        let board = &mut self.board;
        board.apply(&chosen)?;
        let judged = board.forecast().and_then(|forecast| Ok((forecast, board.is_over()?)));
        let (forecast, over) = judged.inspect_err(|_| board.revert(&chosen))?;
        self.over = over;
        self.forecasts.push(forecast);
        self.history.push(chosen.clone());
        Ok(chosen)
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.board, f)
    }
}
