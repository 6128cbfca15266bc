//! The match: turns, history and hindsight, alike for every game.

use std::fmt;

use super::board::{Board, Forecast};
use super::{Ending, Hint, LegalMoves, Mistake, Move, Outcome, Player, Side};
use crate::heap::show::notation::Notation;
use crate::heap::show::play::Heaps;
use crate::pick::Position;
use crate::pick::show::play::Seats;
use crate::{Control, Error, Heap, Int, Pick, Result};

/// A game between you and the solver. It is shown as its position.
///
/// Call [`play`](Self::play) or [`reply`](Self::reply), as [`turn`](Self::turn) says, until there
/// is an [`ending`](Self::ending). The solver never lets a win or a draw go. Each move costs a few
/// of the game's own questions and meets the same limits. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Match {
    board: AnyBoard,
    history: Vec<Move>,
    /// One more than the moves: before each of them, and now.
    forecasts: Vec<Forecast>,
    over: bool,
}

#[derive(Clone, Debug)]
enum AnyBoard {
    Heaps(Heaps),
    Seats(Seats),
}

impl AnyBoard {
    fn get(&self) -> &dyn Board {
        match self {
            Self::Heaps(heaps) => heaps,
            Self::Seats(seats) => seats,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Board {
        match self {
            Self::Heaps(heaps) => heaps,
            Self::Seats(seats) => seats,
        }
    }
}

impl Match {
    /// The divisor game on these numbers. A move is the amount to subtract, written `12: 4` among
    /// several numbers. `game` comes from [`HeapBuilder::divisor`](crate::heap::HeapBuilder::divisor).
    pub fn divisor(
        game: &Heap,
        numbers: impl IntoIterator<Item: Into<Int>>,
        you: Player,
    ) -> Result<Self> {
        Self::new(AnyBoard::Heaps(Heaps::new(game, numbers, you, Notation::Amount)?))
    }

    /// A heap game on these heaps. A move is what one heap becomes: `7 -> 2 3`, or `2 -> 0`.
    pub fn heap(
        game: &Heap,
        heaps: impl IntoIterator<Item: Into<Int>>,
        you: Player,
    ) -> Result<Self> {
        Self::new(AnyBoard::Heaps(Heaps::new(game, heaps, you, Notation::Arrow)?))
    }

    /// A ring or row. A move is a seat. The solver plays as the game's
    /// [opponent](crate::pick::Opponent), so only a perfect one lets you be the second player.
    pub fn pick(game: &Pick, you: Player) -> Result<Self> {
        Self::new(AnyBoard::Seats(Seats::new(game, you)?))
    }

    fn new(board: AnyBoard) -> Result<Self> {
        let forecasts = vec![board.get().forecast()?];
        Ok(Self { over: board.get().is_over()?, board, history: Vec::new(), forecasts })
    }

    /// The same match under another [`Control`].
    pub fn with_control(&self, control: Control) -> Result<Self> {
        let board = match &self.board {
            AnyBoard::Heaps(heaps) => AnyBoard::Heaps(heaps.with_control(control)),
            AnyBoard::Seats(seats) => AnyBoard::Seats(seats.with_control(control)?),
        };
        Ok(Self { board, ..self.clone() })
    }

    /// The rules, in a sentence or two.
    pub fn rules(&self) -> String {
        self.board.get().rules()
    }

    /// How to write a move, in a sentence.
    pub fn notation(&self) -> String {
        self.board.get().notation()
    }

    /// The heaps as they are now, without empty ones, if this is a heap game.
    pub fn heaps(&self) -> Option<&[Int]> {
        match &self.board {
            AnyBoard::Heaps(heaps) => Some(heaps.sizes()),
            AnyBoard::Seats(_) => None,
        }
    }

    /// The position as it is now, if this is a ring or row.
    pub fn position(&self) -> Option<&Position> {
        match &self.board {
            AnyBoard::Heaps(_) => None,
            AnyBoard::Seats(seats) => Some(seats.position()),
        }
    }

    /// Who moves next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        (!self.over).then(|| self.board.get().mover())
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
    pub fn legal_moves(&self) -> Result<LegalMoves> {
        self.board.get().legal_moves()
    }

    /// Makes your move.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the reason, if `text` is no legal move or it is not your turn.
    pub fn play(&mut self, text: &str) -> Result<Move> {
        self.expect_turn(Side::You)?;
        self.replay(text)
    }

    /// Makes this move for the side whose turn it is, to restore a match from its
    /// [history](Self::history). Among equally good moves, a later release may reply with another.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the reason, if `text` is no legal move.
    pub fn replay(&mut self, text: &str) -> Result<Move> {
        self.expect_turn(self.board.get().mover())?;
        self.make(self.board.get().read(text.trim())?)
    }

    /// Makes the solver's move.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is not the solver's turn.
    pub fn reply(&mut self) -> Result<Move> {
        self.expect_turn(Side::Solver)?;
        self.make(self.board.get().best()?)
    }

    /// Your best move.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is not your turn.
    pub fn hint(&self) -> Result<Hint> {
        self.expect_turn(Side::You)?;
        let Forecast { outcome: prospect, conjectured } = self.now();
        Ok(Hint { best: self.board.get().best()?, prospect, conjectured })
    }

    /// Takes back your last move, with any reply to it, and returns it. `None` if you have made
    /// none.
    pub fn undo(&mut self) -> Option<Move> {
        let yours = self.history.iter().rposition(|made| made.side == Side::You)?;
        self.forecasts.truncate(yours + 1);
        self.over = false;
        let undone = self.history.split_off(yours);
        undone.iter().rev().for_each(|made| self.board.get_mut().revert(made));
        undone.into_iter().next()
    }

    /// The result and the moves that cost you, or `None` while the game goes on.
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
                let better = past.board.get().best()?;
                mistakes.insert(0, Mistake { number, played, better, before, after });
            }
            number -= 1;
        }
        Ok(Some(Ending {
            outcome: self.prospect(),
            reason: self.board.get().last_word(),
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
        let board = self.board.get_mut();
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
        self.board.get().fmt(f)
    }
}
