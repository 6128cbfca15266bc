//! A position of a heap game.

use std::collections::HashSet;
use std::fmt;

use super::notation::{Notation, Typed, leftovers};
use crate::base::limits::heap::LISTING_WORK;
use crate::base::text::{brief, joined, printable};
use crate::heap::options::{GAME, HEAPS, NUMBERS};
use crate::heap::{self, Basis, NamedGame};
use crate::output::play::board::{Board, Forecast, LISTED, abridged};
use crate::output::play::{LegalMoves, Match, Move, Outcome, Player, Side};
use crate::output::report::Value;
use crate::{Control, Error, Heap, Int, Result};

impl Match {
    /// The divisor game on these numbers. A move is the amount to subtract, written `12: 4` among
    /// several numbers. `game` comes from [`HeapBuilder::divisor`](crate::heap::HeapBuilder::divisor).
    ///
    /// # Errors
    /// As [`heap`](Self::heap), and [`Error::Invalid`] if `game` is another game.
    pub fn divisor(
        game: &Heap,
        numbers: impl IntoIterator<Item: Into<Int>>,
        you: Player,
    ) -> Result<Self> {
        Self::new(Heaps::new(game, numbers, you, Notation::Amount)?)
    }

    /// A heap game on these heaps. A move is what one heap becomes: `7 -> 2 3`, or `2 -> 0`.
    ///
    /// # Errors
    /// As [`Heap::first_wins`], and [`Error::Invalid`] if there is no heap.
    pub fn heap(
        game: &Heap,
        heaps: impl IntoIterator<Item: Into<Int>>,
        you: Player,
    ) -> Result<Self> {
        Self::new(Heaps::new(game, heaps, you, Notation::Arrow)?)
    }

    /// The heaps as they are now, without empty ones, if this is a heap game.
    pub fn heaps(&self) -> Option<&[Int]> {
        self.board_as::<Heaps>().map(|board| &*board.sizes)
    }
}

#[derive(Clone, Debug)]
struct Heaps {
    game: Heap,
    sizes: Vec<Int>,
    mover: Side,
    notation: Notation,
}

impl Heaps {
    fn new(
        game: &Heap,
        heaps: impl IntoIterator<Item: Into<Int>>,
        you: Player,
        notation: Notation,
    ) -> Result<Self> {
        if notation == Notation::Amount && game.named().map(NamedGame::name) != Some("divisor") {
            return Err(Error::invalid(GAME, "only the divisor game is played by amounts"));
        }
        let mut sizes = Vec::new();
        for heap in heaps {
            game.control.push("the list of heaps", &mut sizes, heap.into())?;
        }
        if sizes.is_empty() {
            let argument = if notation == Notation::Amount { NUMBERS } else { HEAPS };
            return Err(Error::invalid(argument, "give at least one to play on"));
        }
        // The game says which sizes it allows, before the empty heaps go.
        game.first_wins(&sizes)?;
        sizes.retain(|size| *size != 0);
        let mover = if you == Player::First { Side::You } else { Side::Solver };
        Ok(Self { game: game.clone(), sizes, mover, notation })
    }

    fn noun(&self) -> &'static str {
        if self.notation == Notation::Amount { "number" } else { "heap" }
    }

    fn listing(&self) -> String {
        abridged(self.sizes.len(), |index| brief(&self.sizes[index])).join(" ")
    }

    fn move_at(&self, index: usize, to: Vec<Int>) -> Move {
        let from = self.sizes[index].clone();
        let (text, description) = self.notation.write(index, &to, &self.sizes);
        Move { side: self.mover, place: index as u64 + 1, from, to, text, description }
    }

    fn adopt(&self, found: &heap::Move) -> Move {
        self.move_at(found.heap() - 1, found.to().to_vec())
    }

    /// In a lost position, the move that takes least: it leaves the most room for a slip.
    fn stubborn(&self) -> Result<Option<Move>> {
        let taken = |each: &Move| each.to.iter().fold(each.from.clone(), |rest, heap| rest - heap);
        match self.legal_moves() {
            Ok(legal) if !legal.more => Ok(legal.moves.into_iter().min_by_key(taken)),
            Ok(_) | Err(Error::Limit { .. }) => Ok(None),
            Err(other) => Err(other),
        }
    }

    fn why_not(&self, from: &Int, to: &[Int]) -> Result<String> {
        const SHOWN: usize = 12;
        let heap = brief(from);
        let reason = match (self.notation, to) {
            (Notation::Amount, [] | [_]) => {
                let amount = from - to.first().cloned().unwrap_or_default();
                match brief(&amount) {
                    _ if amount < 1 => "subtract at least 1".to_owned(),
                    text if amount >= *from => format!("{text} is not less than {heap}"),
                    text => format!("{text} does not divide {heap}"),
                }
            }
            _ if to.iter().any(|left| *left < 0) => "a heap cannot be negative".to_owned(),
            _ if to.iter().any(|left| left >= from) => "a heap must get smaller".to_owned(),
            _ => format!("the rules do not turn {heap} into {}", leftovers(to)),
        };
        let legal = match self.game.moves(from) {
            Err(Error::Limit { .. }) => return Ok(reason),
            legal => legal?,
        };
        let mut options: Vec<String> = match self.notation {
            Notation::Amount => {
                legal.moves().iter().rev().map(|each| brief(from - &each.to()[0])).collect()
            }
            Notation::Arrow => legal.moves().iter().map(|each| leftovers(each.to())).collect(),
        };
        if options.is_empty() {
            return Ok(if legal.more_moves() { reason } else { format!("{heap} has no move") });
        }
        if options.len() > SHOWN || legal.more_moves() {
            options.truncate(SHOWN);
            options.push("...".into());
        }
        Ok(match self.notation {
            Notation::Amount => format!("{reason}; you may subtract {}", joined(options, ", ")),
            Notation::Arrow => format!("{reason}; {heap} may become {}", joined(options, " | ")),
        })
    }
}

impl Board for Heaps {
    fn with_control(&self, control: Control) -> Result<Box<dyn Board>> {
        Ok(Box::new(Self { game: self.game.with_control(control), ..self.clone() }))
    }

    fn to_value(&self, room: usize) -> Result<Value> {
        let heap = |(index, size): (usize, &Int)| {
            let legal = self.game.moves(size)?;
            let own = legal.moves().iter().map(|each| self.move_at(index, each.to().to_vec()));
            let moves: Vec<_> = own.take(room).map(|each| each.to_value()).collect();
            Ok(Value::Object(vec![
                ("size", size.into()),
                ("moves", moves.into()),
                ("more_moves", (legal.more_moves() || legal.moves().len() > room).into()),
            ]))
        };
        let shown: Vec<_> =
            self.sizes.iter().enumerate().take(room).map(heap).collect::<Result<_>>()?;
        Ok(Value::Object(vec![
            ("shown", shown.into()),
            ("whole", (self.sizes.len() <= room).into()),
        ]))
    }

    fn rules(&self) -> String {
        let game = match (self.notation, self.game.named()) {
            (Notation::Amount, _) => {
                "Subtract from a number one of its divisors, but not itself.".into()
            }
            (_, Some(named)) => format!("A move: {}.", named.description()),
            _ => format!("A move changes one heap, by the rule {}.", printable(self.game.name())),
        };
        format!("{game} Who cannot move {}.", if self.game.misere() { "wins" } else { "loses" })
    }

    fn notation(&self) -> String {
        format!("Write {}.", self.notation.instruction(&self.sizes))
    }

    fn mover(&self) -> Side {
        self.mover
    }

    fn is_over(&self) -> Result<bool> {
        Ok(self.game.any_move(&self.sizes)?.is_none())
    }

    fn legal_moves(&self) -> Result<LegalMoves> {
        let (mut legal, mut seen) = (LegalMoves::default(), HashSet::new());
        for (index, size) in self.sizes.iter().enumerate().filter(|(_, size)| seen.insert(*size)) {
            let found = self.game.moves(size)?;
            let room = LISTED - legal.moves.len();
            let fitting = found.moves().iter().take(room);
            legal.moves.extend(fitting.map(|each| self.move_at(index, each.to().to_vec())));
            legal.more |= found.more_moves();
            if found.moves().len() > room {
                legal.more = true;
                break;
            }
        }
        Ok(legal)
    }

    fn read(&self, text: &str) -> Result<Move> {
        let Typed { from, to, place } = self.notation.read(text, &self.sizes)?;
        let is_meant = |&at: &usize| self.sizes[at] == from && place.is_none_or(|it| it == at + 1);
        let Some(index) = (0..self.sizes.len()).find(is_meant) else {
            let (noun, from, all) = (self.noun(), brief(from), self.listing());
            let there = place.map(|place| format!(" in place {place}")).unwrap_or_default();
            let problem = format!("there is no {noun} {from}{there}, only {all}");
            return Err(Error::invalid("move", problem));
        };
        if to.iter().all(|left| *left > 0 && *left < from) && self.game.is_move(&from, &to)? {
            return Ok(self.move_at(index, to));
        }
        Err(Error::invalid("move", self.why_not(&from, &to)?))
    }

    fn best(&self) -> Result<Move> {
        let wins = self.game.first_wins(&self.sizes)?;
        if !wins && let Some(stubborn) = self.stubborn()? {
            return Ok(stubborn);
        }
        let found = self.game.best_move(&self.sizes)?;
        let best = self.adopt(&found.ok_or_else(|| Error::invalid("move", "the game is over"))?);
        // A search that was cut short offers any move, which must not pass for the best.
        let mut next = self.clone();
        next.apply(&best)?;
        if wins && self.game.first_wins(&next.sizes)? {
            let problem = "this position is won, but no winning move was found";
            return Err(Error::limit(LISTING_WORK, problem, "play smaller heaps"));
        }
        Ok(best)
    }

    fn forecast(&self) -> Result<Forecast> {
        let verdict = self.game.verdict(&self.sizes)?;
        let yours = verdict.first_wins() == (self.mover == Side::You);
        Ok(Forecast {
            outcome: if yours { Outcome::Win } else { Outcome::Lose },
            conjectured: verdict.basis() == Basis::Conjectured,
        })
    }

    fn apply(&mut self, chosen: &Move) -> Result<()> {
        let index = chosen.place as usize - 1;
        self.sizes.splice(index..=index, chosen.to.iter().cloned());
        self.mover = self.mover.other();
        Ok(())
    }

    fn revert(&mut self, last: &Move) {
        let index = last.place as usize - 1;
        self.sizes.splice(index..index + last.to.len(), [last.from.clone()]);
        self.mover = self.mover.other();
    }

    fn last_word(&self) -> String {
        let stuck = if self.mover == Side::You { "You have" } else { "The solver has" };
        let twist = if self.game.misere() { ", which wins in misère play" } else { "" };
        format!("{stuck} no move{twist}.")
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.notation == Notation::Amount { "Number" } else { "Heap" };
        match self.sizes.len() {
            0 => f.write_str("No heap is left."),
            1 => write!(f, "{noun}: {}", self.listing()),
            _ => write!(f, "{noun}s: {}", self.listing()),
        }
    }
}
