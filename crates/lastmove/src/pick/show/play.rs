//! A position of a ring or row.

use std::fmt;

use crate::base::text::{joined, quoted};
use crate::output::play::board::{Board, Forecast, LISTED, SECOND, abridged};
use crate::output::play::{LegalMoves, Match, Move, Outcome, Player, Side};
use crate::output::report::Value;
use crate::pick::options::OPPONENT;
use crate::pick::{Opponent, Position, Score, Shape, Winner};
use crate::{Control, Error, Int, Pick, Result, parse};

impl Match {
    /// A ring or row. A move is a seat. The solver plays as the game's [opponent](Opponent).
    ///
    /// # Errors
    /// As [`Pick::margin`], and [`Error::Invalid`] if you are the second player of a game whose
    /// opponent is not perfect.
    pub fn pick(game: &Pick, you: Player) -> Result<Self> {
        Self::new(Seats::new(game, you)?)
    }

    /// The position as it is now, if this is a ring or row.
    pub fn position(&self) -> Option<&Position> {
        self.board_as::<Seats>().map(|board| &board.position)
    }
}

#[derive(Clone, Debug)]
struct Seats {
    position: Position,
    you: Player,
}

impl Seats {
    fn new(game: &Pick, you: Player) -> Result<Self> {
        if you == Player::Second && game.opponent() != Opponent::Perfect {
            let opponent = OPPONENT.with(game.opponent());
            let problem =
                format!("{opponent} makes the solver the second player; leave one of the two out");
            return Err(Error::invalid(SECOND, problem));
        }
        Ok(Self { position: game.start(), you })
    }

    fn value(&self, seat: u64) -> i64 {
        self.position.game().values()[seat as usize - 1]
    }

    fn taking(&self, place: u64) -> Move {
        Move {
            side: self.mover(),
            place,
            from: Int::default(),
            to: Vec::new(),
            text: place.to_string(),
            description: format!("seat {place}, holding {}", self.value(place)),
        }
    }

    /// Your score, then the solver's.
    fn points(&self) -> [i128; 2] {
        let mut scores = [self.position.scores().first, self.position.scores().second];
        if self.you == Player::Second {
            scores.reverse();
        }
        scores
    }

    fn scores(&self) -> String {
        let [yours, solvers] = self.points();
        format!("you {yours}, the solver {solvers}")
    }
}

impl Board for Seats {
    fn with_control(&self, control: Control) -> Result<Box<dyn Board>> {
        let game = self.position.game().with_control(control);
        let position = game.position(self.position.taken().iter().copied())?;
        Ok(Box::new(Self { position, you: self.you }))
    }

    fn to_value(&self, room: usize) -> Result<Value> {
        let (game, legal) = (self.position.game(), self.position.legal_moves());
        if game.values().len() > room {
            return Ok(Value::None);
        }
        let seats = (1..).zip(game.values()).map(|(seat, &value)| {
            Value::Object(vec![
                ("value", value.into()),
                ("scores", (game.score().points(value) != 0).into()),
                ("legal", legal.contains(&seat).into()),
            ])
        });
        let [yours, solvers] = self.points();
        Ok(Value::Object(vec![
            ("ring", (game.shape() == Shape::Ring).into()),
            ("seats", seats.collect::<Vec<_>>().into()),
            ("yours", yours.into()),
            ("solvers", solvers.into()),
        ]))
    }

    fn rules(&self) -> String {
        let game = self.position.game();
        let taking = match game.shape() {
            Shape::Ring => "The ring opens anywhere; after that, take a number beside the gap.",
            Shape::Row => "Take a number from either end of the row.",
        };
        let scoring = match game.score() {
            Score::Odd => "Whoever takes more odd numbers wins.",
            Score::Sum => "The larger sum wins.",
        };
        let style = match game.opponent() {
            Opponent::Perfect => "",
            Opponent::Cooperative => " The solver helps you as much as it can.",
            Opponent::Greedy => " The solver takes the end worth more.",
        };
        format!("{taking} {scoring}{style}")
    }

    fn notation(&self) -> String {
        "Write the seat to take, not its number.".into()
    }

    fn mover(&self) -> Side {
        if Player::after(self.position.taken().len()) == self.you {
            Side::You
        } else {
            Side::Solver
        }
    }

    fn is_over(&self) -> Result<bool> {
        Ok(self.position.turn().is_none())
    }

    fn legal_moves(&self) -> Result<LegalMoves> {
        let seats = self.position.legal_moves();
        let moves = seats.iter().take(LISTED).map(|&seat| self.taking(seat)).collect();
        Ok(LegalMoves { moves, more: seats.len() > LISTED })
    }

    fn read(&self, text: &str) -> Result<Move> {
        let seat = parse::number("move", text).map_err(|_| {
            let seats = match self.position.remaining().len() {
                count if self.position.is_unopened_ring() => format!("from 1 to {count}"),
                _ => joined(self.position.legal_moves(), " or "),
            };
            Error::invalid("move", format!("{} is not a move; write a seat, {seats}", quoted(text)))
        })?;
        let mut trial = self.position.clone();
        trial.play(seat).map_err(|error| match error {
            Error::Invalid { message, .. } => Error::invalid("move", format!("seat {message}")),
            other => other,
        })?;
        Ok(self.taking(trial.taken()[self.position.taken().len()]))
    }

    fn best(&self) -> Result<Move> {
        let best = self.position.best_moves()?.first().map(|&seat| self.taking(seat));
        best.ok_or_else(|| Error::invalid("move", "the game is over"))
    }

    fn forecast(&self) -> Result<Forecast> {
        let outcome = match Winner::of_margin(self.you.signed(self.position.margin()?)) {
            Winner::First => Outcome::Win,
            Winner::Draw => Outcome::Draw,
            Winner::Second => Outcome::Lose,
        };
        Ok(Forecast { outcome, conjectured: false })
    }

    fn apply(&mut self, chosen: &Move) -> Result<()> {
        self.position.play(chosen.place)
    }

    fn revert(&mut self, _last: &Move) {
        self.position.undo();
    }

    fn last_word(&self) -> String {
        format!("Final score: {}.", self.scores())
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.position.remaining().len();
        let Some(left) = self.position.remaining().next() else {
            return f.write_str("Every number is taken.");
        };
        let seat = |offset: usize| {
            (left - 1 + offset as u64) % self.position.game().values().len() as u64 + 1
        };
        let seats = abridged(count, |offset| seat(offset).to_string());
        let values = abridged(count, |offset| self.value(seat(offset)).to_string());
        for (name, cells) in [("Seat:  ", &seats), ("Number:", &values)] {
            f.write_str(name)?;
            for (index, cell) in cells.iter().enumerate() {
                write!(f, " {cell:>0$}", 1 + seats[index].len().max(values[index].len()))?;
            }
            writeln!(f)?;
        }
        if self.position.is_unopened_ring() {
            return f.write_str("Any seat may be taken.");
        }
        let open = joined(self.position.legal_moves(), " or ");
        write!(f, "Score: {}. Seat {open} may be taken.", self.scores())
    }
}
