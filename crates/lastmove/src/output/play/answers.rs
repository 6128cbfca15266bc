//! What a match tells its player.

use std::fmt;

use crate::Int;
use crate::base::choices::named_choices;
use crate::output::report::Value;

/// One of the two sides of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side whose moves the caller gives.
    You,
    /// The side that the solver plays.
    Solver,
}
named_choices!(Side, "side": You = "you", Solver = "solver");

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::You => Self::Solver,
            Self::Solver => Self::You,
        }
    }
}

/// How a match ends for you. The better outcome compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The solver wins.
    Lose,
    /// The scores are equal. Heap games have no draws.
    Draw,
    /// You win.
    Win,
}
named_choices!(Outcome, "outcome": Lose = "lose", Draw = "draw", Win = "win");

/// A move. It is shown as the text that [`Match::play`](super::Match::play) reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) side: Side,
    pub(crate) place: u64,
    /// The heap moved in and the heaps it leaves. A seat has neither.
    pub(crate) from: Int,
    pub(crate) to: Vec<Int>,
    pub(crate) text: String,
    pub(crate) description: String,
}

impl Move {
    /// Whose move it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The seat taken, or the place of the heap moved in, from 1.
    pub fn place(&self) -> u64 {
        self.place
    }

    /// What it does: `12 - 4 = 8`, `7 -> 2 3` or `seat 3, holding 5`.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The move as data for the page.
    #[doc(hidden)]
    pub fn to_value(&self) -> Value {
        Value::Object(vec![
            ("yours", (self.side == Side::You).into()),
            ("move", self.text.as_str().into()),
            ("words", self.description().into()),
        ])
    }

    /// The description, with what to type in front of it unless that is plain already.
    fn in_full(&self) -> String {
        if self.text == self.description || self.description.starts_with("seat") {
            return self.description.clone();
        }
        format!("{} ({})", self.text, self.description)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// The moves of a position, cut short if there are very many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LegalMoves {
    pub(crate) moves: Vec<Move>,
    pub(crate) more: bool,
}

impl LegalMoves {
    /// The moves. Of equal heaps only the first has its moves listed.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether there may be moves that are not listed.
    pub fn more_moves(&self) -> bool {
        self.more
    }
}

/// Your best move. It is shown as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) best: Move,
    pub(crate) prospect: Outcome,
    pub(crate) conjectured: bool,
}

impl Hint {
    /// A move that is at least as good as any other.
    pub fn best(&self) -> &Move {
        &self.best
    }

    /// How the match ends if you play it, and keep playing your best.
    pub fn prospect(&self) -> Outcome {
        self.prospect
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best = self.best.in_full();
        match self.prospect {
            Outcome::Win => write!(f, "You can win: play {best}."),
            Outcome::Draw => write!(f, "No move wins, but you can draw: play {best}."),
            Outcome::Lose => write!(f, "No move saves the game. Try {best}."),
        }?;
        f.write_str(if self.conjectured { " This rests on a conjecture." } else { "" })
    }
}

/// A move of yours that gave up a win or a draw. It is shown as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(crate) number: u64,
    pub(crate) played: Move,
    pub(crate) better: Move,
    pub(crate) before: Outcome,
    pub(crate) after: Outcome,
}

impl Mistake {
    /// Which of your own moves it was, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What you played.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// What would have kept the win or the draw.
    pub fn better(&self) -> &Move {
        &self.better
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let harm = match self.after {
            Outcome::Lose => "The game was lost",
            _ => "The win slipped away",
        };
        let kept = if self.before == Outcome::Win { "won" } else { "drawn" };
        let (played, better) = (self.played.in_full(), self.better.in_full());
        write!(
            f,
            "{harm} on your move {}: you played {played}. You could have {kept} with {better}.",
            self.number
        )
    }
}

/// How a match ended, and why. It is shown as lines of text, the last of which is "You win.",
/// "You lose." or "It is a draw."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) reason: String,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) conjectured: bool,
}

impl Ending {
    /// How it ended for you.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Your moves that made the outcome worse, in order. There are none if you did as well as
    /// anyone could.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.reason)?;
        self.mistakes.iter().try_for_each(|mistake| writeln!(f, "{mistake}"))?;
        let (blameless, result) = match self.outcome {
            Outcome::Win => (None, "You win."),
            Outcome::Draw => (Some("No play could have done better."), "It is a draw."),
            Outcome::Lose => (Some("The game was lost from the start."), "You lose."),
        };
        if let Some(blameless) = blameless.filter(|_| self.mistakes.is_empty()) {
            writeln!(f, "{blameless}")?;
        }
        if self.conjectured {
            writeln!(f, "Some positions were judged by a conjecture.")?;
        }
        f.write_str(result)
    }
}
