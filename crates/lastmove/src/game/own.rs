//! The searches, on positions of the caller's own type.

use std::fmt;
use std::hash::Hash;

use hashbrown::HashMap;

use super::solve::tables::Tables;
use crate::base::budget::{Budget, Meter};
use crate::base::limits::search::SCORE;
use crate::base::player::Winner;
use crate::search::{self, Leaf, Single};
use crate::{Control, Error, Result};

/// Cloning a position and looking it up.
const POSITION_WORK: u64 = 50;

/// The moves of a game. The same position must always give the same ones.
///
/// ```
/// use lastmove::game::{Moves, Rules, Search, Winner};
///
/// /// Turn "++" into "--".
/// struct Flip;
///
/// impl Rules for Flip {
///     type Position = String;
///
///     fn moves(&self, signs: &String, moves: &mut Moves<String>) {
///         for at in (0..signs.len()).filter(|&at| signs[at..].starts_with("++")) {
///             moves.to(format!("{}--{}", &signs[..at], &signs[at + 2..]));
///         }
///     }
/// }
///
/// let mut search = Search::new(Flip);
/// assert_eq!(search.winner(&"+++++".into())?, Winner::Second);
/// assert_eq!(search.best_moves(&"++++".into())?, ["+--+"]);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub trait Rules {
    /// All that decides how the game goes on, with whose turn it is if that matters.
    type Position: Clone + Eq + Hash;

    /// Adds each move of `position` to `moves`.
    fn moves(&self, position: &Self::Position, moves: &mut Moves<Self::Position>);

    /// Whether who cannot move wins. By default they lose.
    fn misere(&self) -> bool {
        false
    }
}

/// The moves of one position.
#[derive(Debug)]
pub struct Moves<P> {
    moves: Vec<(P, i64)>,
    ending: Option<Winner>,
}

impl<P> Moves<P> {
    /// A move to this position.
    pub fn to(&mut self, position: P) {
        self.gaining(position, 0);
    }

    /// A move that scores for the mover. Only [`Search::margin`] counts scores.
    pub fn gaining(&mut self, position: P, gain: i64) {
        self.moves.push((position, gain));
    }

    /// The game ends here, whatever moves there are. The player to move is the first.
    pub fn end(&mut self, winner: Winner) {
        self.ending.get_or_insert(winner);
    }
}

/// The caller's rules, with a number for each position.
struct Numbered<R: Rules> {
    rules: R,
    positions: Vec<R::Position>,
    numbers: HashMap<R::Position, u64>,
    listed: Moves<R::Position>,
    /// Whether a position was met at which the game ends other than in a loss.
    has_results: bool,
    budget: Budget,
}

impl<R: Rules> Numbered<R> {
    fn number(&mut self, position: &R::Position) -> Result<u64> {
        if let Some(&number) = self.numbers.get(position) {
            return Ok(number);
        }
        self.budget.hold("the search", 5 * size_of::<(R::Position, u64)>() as u128)?;
        self.numbers.insert(position.clone(), self.positions.len() as u64);
        self.positions.push(position.clone());
        Ok(self.positions.len() as u64 - 1)
    }
}

impl<R: Rules> search::Rules for Numbered<R> {
    type Position = u64;

    fn moves(
        &mut self,
        &from: &u64,
        moves: &mut search::Moves<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Winner>> {
        self.rules.moves(&self.positions[from as usize], &mut self.listed);
        let (mut listed, ending) =
            (std::mem::take(&mut self.listed.moves), self.listed.ending.take());
        meter.tick(POSITION_WORK * (1 + listed.len() as u64))?;
        self.has_results |= ending.is_some_and(|winner| winner != Winner::Second);
        for (position, gain) in listed.drain(..).filter(|_| ending.is_none()) {
            if gain == i64::MIN {
                return Err(Error::limit(SCORE, "a gain is too large", ""));
            }
            moves.push_leaf(Leaf {
                position: self.number(&position)?,
                gain,
                copies: 1,
                ends_move: true,
            })?;
        }
        self.listed.moves = listed;
        Ok(ending)
    }

    fn misere(&self) -> bool {
        self.rules.misere()
    }
}

impl<R: Rules> Single for Numbered<R> {}

/// Searches a game that [`Rules`] give, and remembers what it finds.
///
/// Memory that a position holds outside itself, such as a string's text, is not counted against
/// the limit.
pub struct Search<R: Rules> {
    tables: Tables<Numbered<R>>,
    control: Control,
}

impl<R: Rules> Search<R> {
    /// A search under the default limits.
    pub fn new(rules: R) -> Self {
        Self::with_control(rules, Control::default())
    }

    /// A search under these limits. The one on work is for each question.
    pub fn with_control(rules: R, control: Control) -> Self {
        let (budget, listed) = (control.budget(), Moves { moves: Vec::new(), ending: None });
        let (positions, numbers) = Default::default();
        let numbered = Numbered {
            rules,
            positions,
            numbers,
            listed,
            has_results: false,
            budget: budget.clone(),
        };
        Self { tables: Tables::new(numbered, 1 << 22, &budget), control }
    }

    fn start(&mut self, position: &R::Position) -> Result<(u64, Meter)> {
        Ok((self.tables.rules().number(position)?, self.control.budget().open_meter("the search")))
    }

    /// Who wins, with the player to move as the first. Endless play is a draw.
    ///
    /// # Errors
    /// [`Error::Limit`] if too many positions can be reached.
    pub fn winner(&mut self, position: &R::Position) -> Result<Winner> {
        let (start, mut meter) = self.start(position)?;
        self.winner_of(start, &mut meter)
    }

    fn winner_of(&mut self, start: u64, meter: &mut Meter) -> Result<Winner> {
        if let Some(winner) = self.tables.winner(start, meter)? {
            return Ok(winner);
        }
        self.tables.settle(vec![start], meter)?;
        Ok(self.tables.settled(start).expect("it was the start").0)
    }

    /// The positions left by the moves that keep a win or a draw.
    ///
    /// # Errors
    /// As [`winner`](Self::winner).
    pub fn best_moves(&mut self, position: &R::Position) -> Result<Vec<R::Position>> {
        let (start, mut meter) = self.start(position)?;
        let (winner, mut moves) =
            (self.winner_of(start, &mut meter)?, search::Moves::new(meter.budget()));
        search::Rules::moves(self.tables.rules(), &start, &mut moves, &mut meter)?;
        let mut best = Vec::new();
        for leaf in moves.leaves.iter().filter(|_| winner != Winner::Second) {
            if self.winner_of(leaf.position, &mut meter)? == winner.other() {
                best.push(self.tables.rules().positions[leaf.position as usize].clone());
            }
        }
        Ok(best)
    }

    /// The Grundy value. The xor of several is that of their sum.
    ///
    /// # Errors
    /// As [`winner`](Self::winner), and [`Error::Invalid`] in misère play, if positions repeat, or
    /// if the game can [end](Moves::end) other than in a loss.
    pub fn grundy(&mut self, position: &R::Position) -> Result<u64> {
        let (start, mut meter) = self.start(position)?;
        let (value, numbered) = (self.tables.grundy(start, &mut meter)?, self.tables.rules());
        let problem = "Grundy values need play to end, with a loss for who cannot move";
        let value = value.filter(|_| !numbered.has_results && !numbered.rules.misere());
        value.map(|it| it as u64).ok_or_else(|| Error::invalid("rules", problem))
    }

    /// The score of the player to move less the other's, when the game ends for lack of a move.
    ///
    /// # Errors
    /// As [`winner`](Self::winner), and [`Error::Invalid`] if positions repeat, or if the game can
    /// [end](Moves::end) other than in a loss.
    pub fn margin(&mut self, position: &R::Position) -> Result<i64> {
        let (start, mut meter) = self.start(position)?;
        let value =
            self.tables.margin(start, &mut meter)?.filter(|_| !self.tables.rules().has_results);
        value.ok_or_else(|| Error::invalid("rules", "a scored game must end for lack of a move"))
    }
}

impl<R: Rules> fmt::Debug for Search<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
