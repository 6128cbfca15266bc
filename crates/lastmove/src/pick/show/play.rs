//! A position of a ring or row.

use std::fmt;

use crate::base::text::{joined, quoted};
use crate::output::play::board::{Board, Forecast, LISTED, abridged};
use crate::output::play::{LegalMoves, Move, Outcome, Player, Side};
use crate::pick::{Opponent, Position, Score, Shape, Winner};
use crate::{Control, Error, Int, Pick, Result, parse};

#[derive(Clone, Debug)]
pub(crate) struct Seats {
    position: Position,
    you: Player,
}

impl Seats {
    pub(crate) fn new(game: &Pick, you: Player) -> Result<Self> {
        if you == Player::Second && game.opponent() != Opponent::Perfect {
            let opponent = game.opponent();
            let problem = format!(
                "--opponent {opponent} makes the solver the second player; leave one of the two out"
            );
            return Err(Error::invalid("--second", problem));
        }
        Ok(Self { position: game.start(), you })
    }

    pub(crate) fn with_control(&self, control: Control) -> Result<Self> {
        let game = self.position.game().with_control(control);
        Ok(Self { position: game.position(self.position.taken().iter().copied())?, you: self.you })
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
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

    fn scores(&self) -> String {
        let mut scores = [self.position.scores().first, self.position.scores().second];
        if self.you == Player::Second {
            scores.reverse();
        }
        format!("you {}, the solver {}", scores[0], scores[1])
    }

    fn is_unopened_ring(&self) -> bool {
        self.position.game().shape() == Shape::Ring && self.position.taken().is_empty()
    }
}

impl Board for Seats {
    fn rules(&self) -> String {
        let game = self.position.game();
        let taking = match game.shape() {
            Shape::Ring => "The ring opens anywhere; after that, take a number beside the gap.",
            Shape::Row => "Take a number from either end of the row.",
        };
        let scoring = match game.score() {
            Score::Odd => "Who takes more odd numbers wins.",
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
                count if self.is_unopened_ring() => format!("from 1 to {count}"),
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
        if self.is_unopened_ring() {
            return f.write_str("Any seat may be taken.");
        }
        let open = joined(self.position.legal_moves(), " or ");
        write!(f, "Score: {}. Seat {open} may be taken.", self.scores())
    }
}
