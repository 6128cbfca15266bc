//! A general game against the solver.

use std::fmt;

use super::wording::{convention, move_words};
use crate::base::basis::Basis;
use crate::base::player::Winner;
use crate::base::text::{grouped, joined, quoted};
use crate::game::answer::{self, Situation};
use crate::game::handle::Game;
use crate::game::position::{Part, Position};
use crate::game::region::{Given, Region};
use crate::game::solve::solver::Solver;
use crate::output::play::board::{Board, Forecast, LISTED};
use crate::output::play::{LegalMoves, Match, Move, Outcome, Player, Side};
use crate::output::report::Value;
use crate::{Control, Error, Result};

/// A game that comes to the same position this often ends, if neither player can win.
const REPEATS: usize = 3;

impl Match {
    /// A general game from this position. A move is the position that it leaves: `4 7`. In a sum
    /// the place comes first, as in `2: 4 7`, and `+` joins the positions of a split.
    ///
    /// # Errors
    /// As [`Game::winner`].
    pub fn game(
        game: &Game,
        position: impl IntoIterator<Item: Into<Part>>,
        you: Player,
    ) -> Result<Self> {
        let values = position.into_iter().map(Into::into).collect();
        let start = game.solving(&game.control.budget(), |solver| solver.situation(values))?;
        Self::new(Contest {
            game: game.clone(),
            past: vec![(start, 0)],
            you_opened: you == Player::First,
        })
    }
}

#[derive(Clone, Debug)]
struct Contest {
    game: Game,
    /// Every situation so far, each with your score less the solver's.
    past: Vec<(Situation, i128)>,
    you_opened: bool,
}

impl Contest {
    fn now(&self) -> &Situation {
        &self.past[self.past.len() - 1].0
    }

    fn lead(&self) -> i128 {
        self.past[self.past.len() - 1].1
    }

    fn solving<T>(&self, ask: impl FnOnce(&mut Solver<'_>, &Situation) -> Result<T>) -> Result<T> {
        self.game.solving(&self.game.control.budget(), |solver| ask(solver, self.now()))
    }

    /// How often play has come to where it is now.
    fn visits(&self) -> usize {
        self.past.iter().filter(|it| it.0 == *self.now()).count()
    }

    fn offered(&self, made: &answer::Move) -> Move {
        let at = self.now();
        let text =
            if at.sum.len() > 1 { format!("{}: {made}", made.place()) } else { made.to_string() };
        let description = match (self.game.setup.rule.gains(), at.sum.len()) {
            (true, _) => format!("to {}, gaining {}", move_words(at, made), grouped(made.gain)),
            (_, 1) => text.clone(),
            _ => move_words(at, made),
        };
        Move {
            side: self.mover(),
            place: made.place() as u64,
            from: 0.into(),
            to: Vec::new(),
            text,
            description,
        }
    }

    fn named(&self, text: &str) -> Result<answer::Move> {
        let (at, width) = (self.now(), self.game.setup.rule.parts.len());
        let unfit = || {
            Error::invalid("move", format!("{} is no move here. {}", quoted(text), self.notation()))
        };
        // A move may be typed as it is described: "to 3, gaining 7", or with the page's arrow.
        let text = text.trim_start_matches("to ").replace('→', "->");
        let text = text.split_once(", gaining").map_or(&*text, |it| it.0);
        let (place, rest) =
            text.split_once(':').map_or((None, text), |(place, rest)| (Some(place), rest));
        let (from, left) =
            rest.split_once("->").map_or((None, rest), |(from, left)| (Some(from), left));
        let position = |text: &str| {
            let parts =
                Region::parse(text).ok()?.0.iter().map(Given::only).collect::<Option<Vec<_>>>()?;
            (parts.len() == width).then_some(Position(parts))
        };
        let mut to = left.split('+').map(position).collect::<Option<Vec<_>>>().ok_or_else(unfit)?;
        to.sort();
        let place =
            place.map(|place| place.trim().parse::<usize>().map_err(|_| unfit())).transpose()?;
        let from = from.map(|text| position(text).ok_or_else(unfit)).transpose()?;
        let mut found: Vec<answer::Move> = Vec::new();
        for (index, own) in at.sum.iter().enumerate() {
            let is_meant =
                place.is_none_or(|it| it == index + 1) && from.as_ref().is_none_or(|it| it == own);
            if is_meant && found.iter().all(|it| at.sum[it.index] != *own) {
                found.extend(self.solving(|solver, at| solver.moves_to(at, index, &to))?);
            }
        }
        match &found[..] {
            [only] => Ok(only.clone()),
            [] => Err(Error::invalid(
                "move",
                format!("the rule has no move to {}", answer::brief(&to)),
            )),
            [first, ..] => {
                let problem = format!(
                    "several positions can become that; say which, as in {}",
                    self.offered(first)
                );
                Err(Error::invalid("move", problem))
            }
        }
    }
}

impl Board for Contest {
    fn with_control(&self, control: Control) -> Result<Box<dyn Board>> {
        Ok(Box::new(Self { game: self.game.with_control(control), ..self.clone() }))
    }

    fn to_value(&self, room: usize) -> Result<Value> {
        let (legal, sum) = (self.legal_moves()?, &self.now().sum);
        Ok(Value::Object(vec![
            ("positions", sum.iter().take(room).map(Value::from).collect::<Vec<_>>().into()),
            ("words", self.to_string().into()),
            ("moves", legal.moves.iter().take(room).map(Move::to_value).collect::<Vec<_>>().into()),
            ("more_moves", (legal.more || legal.moves.len() > room).into()),
        ]))
    }

    fn rules(&self) -> String {
        let setup = &self.game.setup;
        let game = match setup.named {
            Some(named) => format!("A move: {}.", named.description),
            None => format!("The rule is {}.", joined(setup.rule.text.split_whitespace(), " ")),
        };
        format!("{game} {}", convention(setup))
    }

    fn notation(&self) -> String {
        let rule = &self.game.setup.rule;
        let parts = joined(rule.parts.iter().map(|part| &part.name), " ");
        let place = if self.now().sum.len() > 1 { "its place, a colon and " } else { "" };
        let split = if rule.splits() { ", with + between the positions of a split" } else { "" };
        format!("To move a position, write {place}its new {parts}{split}.")
    }

    fn mover(&self) -> Side {
        if self.now().opener_moves == self.you_opened { Side::You } else { Side::Solver }
    }

    fn is_over(&self) -> Result<bool> {
        let is_endless = self.visits() >= REPEATS && self.forecast()?.outcome == Outcome::Draw;
        Ok(is_endless || self.solving(|solver, at| solver.any_move(at))?.is_none())
    }

    fn legal_moves(&self) -> Result<LegalMoves> {
        let (mut legal, sum) = (LegalMoves::default(), &self.now().sum);
        for index in (0..sum.len()).filter(|&index| !sum[..index].contains(&sum[index])) {
            let listing = self.solving(|solver, at| solver.listing(at, index, true))?;
            let room = LISTED - legal.moves.len();
            legal.moves.extend(listing.moves.iter().take(room).map(|made| self.offered(made)));
            legal.more |= listing.more || listing.moves.len() > room;
            if listing.moves.len() > room {
                break;
            }
        }
        Ok(legal)
    }

    fn read(&self, text: &str) -> Result<Move> {
        Ok(self.offered(&self.named(text)?))
    }

    fn best(&self) -> Result<Move> {
        let has_repeated = |at: usize| self.past[..at].iter().any(|it| it.0 == self.past[at].0);
        let hurries = (0..self.past.len()).any(has_repeated);
        let best = self.solving(|solver, at| solver.best_move(at, hurries))?;
        Ok(self.offered(&best.ok_or_else(|| Error::invalid("move", "the game is over"))?))
    }

    fn forecast(&self) -> Result<Forecast> {
        let verdict = self.solving(|solver, at| solver.verdict(at))?;
        let is_yours = self.mover() == Side::You;
        let winner = match verdict.margin.map(i128::from) {
            Some(margin) => {
                Winner::of_margin(self.lead() + if is_yours { margin } else { -margin })
            }
            None if is_yours => verdict.winner,
            None => verdict.winner.other(),
        };
        let outcome = match winner {
            Winner::First => Outcome::Win,
            Winner::Second => Outcome::Lose,
            Winner::Draw => Outcome::Draw,
        };
        Ok(Forecast { outcome, conjectured: verdict.basis == Basis::Conjectured })
    }

    fn apply(&mut self, chosen: &Move) -> Result<()> {
        let made = self.named(&chosen.text)?;
        let gain = i128::from(made.gain) * if chosen.side == Side::You { 1 } else { -1 };
        self.past.push((self.now().after(&made), self.lead() + gain));
        Ok(())
    }

    fn revert(&mut self, _: &Move) {
        self.past.pop();
    }

    fn last_word(&self) -> String {
        let stuck = if self.mover() == Side::You { "You have" } else { "The solver has" };
        match self.solving(|solver, at| solver.listing(at, 0, true)) {
            Ok(listing) if listing.ending.is_some() && self.now().sum.len() == 1 => {
                "The rule ends the game here.".into()
            }
            _ if self.visits() >= REPEATS => "The same position has come three times.".into(),
            _ if self.game.setup.misere => format!("{stuck} no move, which wins in misère play."),
            _ => format!("{stuck} no move."),
        }
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = &self.game.setup.rule;
        write!(f, "{} = {}", rule.head(), answer::brief(&self.now().sum))?;
        if rule.gains() {
            write!(f, "; your score less the solver's is {}", grouped(self.lead()))?;
        }
        Ok(())
    }
}
