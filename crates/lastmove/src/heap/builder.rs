//! Setting a game up.

use std::path::PathBuf;
use std::sync::Arc;

use super::Heap;
use super::linear::Linear;
use super::moves::kind::{Closure, Kind, unused_setting};
use super::setup::{Method, Setup};
use super::table::checkpoint::Place;
use super::theorem::Theorem;
use crate::base::limits::heap::LISTED_MOVES;
use crate::base::option::Opt;
use crate::heap::options::{CHECKPOINT, LIMIT, MAX_MOVES, at_least};
use crate::{Control, Error, Int, Result};

#[derive(Clone, Debug)]
enum Definition {
    Text(String),
    Divisor,
    Closure(Closure),
}

/// The set-up of a [`Heap`].
///
/// ```
/// use lastmove::Heap;
///
/// let game = Heap::builder("n - k for k in L..R").set("L", 3).set("R", 14).build()?;
/// assert!(game.first_wins([10, 20, 30, 40, 50, 60, 70])?);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct HeapBuilder {
    definition: Definition,
    settings: Vec<(String, String)>,
    misere: bool,
    conjecture: bool,
    limit: Option<Int>,
    max_moves: Option<Int>,
    checkpoint: Option<PathBuf>,
    method: Method,
    control: Control,
}

impl Heap {
    /// The game with this [name](super::NamedGame), these amounts to take (`take:1..3`, `take:1,3,4`),
    /// this octal code (`0.77`), or this rule for what a heap of size `n` may become
    /// (`n - d for d in divisors(n) if d < n`).
    ///
    /// # Errors
    /// As [`HeapBuilder::build`].
    pub fn new(game: impl Into<String>) -> Result<Self> {
        Self::builder(game).build()
    }

    /// As [`new`](Self::new), with a set-up to follow.
    pub fn builder(game: impl Into<String>) -> HeapBuilder {
        HeapBuilder::new(game)
    }

    /// The game whose moves a function lists. [`HeapBuilder::from_fn`] says what it must do, and
    /// takes a set-up.
    ///
    /// ```
    /// let game = lastmove::Heap::from_fn(|n| [[n - 1], [n / 2]]);
    /// assert_eq!(game.losing(10)?.collect::<Vec<_>>(), [0, 2, 6, 8, 10]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn from_fn<M>(moves: impl Fn(u64) -> M + Send + Sync + 'static) -> Self
    where
        M: IntoIterator<Item: IntoIterator<Item = u64>>,
    {
        HeapBuilder::from_fn(moves).build().expect("the default set-up is valid")
    }
}

impl HeapBuilder {
    /// Starts from a name, a `take:` list, an octal code or a rule, as [`Heap::new`] reads them.
    pub fn new(game: impl Into<String>) -> Self {
        Self::defined(Definition::Text(game.into()))
    }

    /// Starts from the divisor game. Unlike the game named `divisor`, it refuses 0 as a number to
    /// play.
    pub fn divisor() -> Self {
        Self::defined(Definition::Divisor)
    }

    /// Starts from a function that lists the moves of a heap, each as the heaps it leaves.
    ///
    /// It may be called for any heap from 1 to the largest asked about or sought a pattern in,
    /// more than once and from any thread. It must give the same moves each time, and must not
    /// ask this game a question. Every heap left must be smaller than the one moved in.
    pub fn from_fn<M>(moves: impl Fn(u64) -> M + Send + Sync + 'static) -> Self
    where
        M: IntoIterator<Item: IntoIterator<Item = u64>>,
    {
        Self::defined(Definition::Closure(Closure::new(move |heap| Ok(moves(heap)))))
    }

    /// As [`from_fn`](Self::from_fn), for a function that can fail. Its error ends the question
    /// and comes back as [`Error::External`].
    pub fn try_from_fn<M, E>(
        moves: impl Fn(u64) -> std::result::Result<M, E> + Send + Sync + 'static,
    ) -> Self
    where
        M: IntoIterator<Item: IntoIterator<Item = u64>>,
        E: std::error::Error + Send + Sync + 'static,
    {
        let moves = move |heap| moves(heap).map_err(Error::external);
        Self::defined(Definition::Closure(Closure::new(moves)))
    }

    pub(crate) fn from_function(
        moves: Arc<dyn Fn(u64) -> Result<Vec<Vec<u64>>> + Send + Sync>,
    ) -> Self {
        Self::defined(Definition::Closure(Closure::new(move |heap| moves(heap))))
    }

    fn defined(definition: Definition) -> Self {
        Self {
            definition,
            settings: Vec::new(),
            misere: false,
            conjecture: false,
            limit: None,
            max_moves: None,
            checkpoint: None,
            method: Method::Auto,
            control: Control::new(),
        }
    }

    /// Gives a name in the rule its value: a number, or a set such as `"{2,3}"` or `"1..5"`.
    pub fn set(mut self, name: impl Into<String>, value: impl std::fmt::Display) -> Self {
        self.settings.push((name.into(), value.to_string()));
        self
    }

    /// Makes the player who cannot move the winner. There are then no Grundy values.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Answers from a conjectured pattern where no exact route is quick. Such an answer has the
    /// basis [`Conjectured`](super::Basis::Conjectured).
    pub fn conjecture(self, conjecture: bool) -> Self {
        Self { conjecture, ..self }
    }

    /// The last heap of the table in which a pattern is sought. By default it is 5,000,000, or
    /// less where that would take minutes.
    pub fn limit(self, heap: impl Into<Int>) -> Self {
        Self { limit: Some(heap.into()), ..self }
    }

    /// The most moves in one list: 1,000 by default.
    pub fn max_moves(self, moves: impl Into<Int>) -> Self {
        Self { max_moves: Some(moves.into()), ..self }
    }

    /// Keeps the table in this file as it grows, and resumes from the file if it exists.
    ///
    /// The first question that needs the table opens it. That question fails with
    /// [`Error::Invalid`] if the file is damaged or of another game, and any question fails with
    /// [`Error::External`] if the file cannot be read or written.
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// How heaps are valued.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Limits, threads, progress and cancellation.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Reads the game and checks the set-up. No heap is valued yet.
    ///
    /// # Errors
    /// [`Error::Rule`] for a mistake in a rule, [`Error::Invalid`] for any other game or option
    /// that cannot be read, and [`Error::Limit`] for a rule or an amount that is too large.
    pub fn build(self) -> Result<Heap> {
        let from_one = matches!(self.definition, Definition::Divisor);
        let (name, kind) = match (self.definition, self.settings.first()) {
            (Definition::Text(text), _) => {
                (text.trim().to_owned(), Kind::parse(&text, &self.settings)?)
            }
            (_, Some((name, _))) => return Err(unused_setting(name)),
            (Definition::Divisor, _) => ("divisor".to_owned(), Kind::Solved(Theorem::Divisor)),
            (Definition::Closure(closure), _) => ("a function".to_owned(), Kind::Closure(closure)),
        };
        let ending = if self.misere { "\nmisere" } else { "" };
        let checkpoint = self.checkpoint.map(|path| {
            let problem = "a file cannot record which function a table belongs to; give a rule";
            let game =
                kind.identity(&self.settings).ok_or_else(|| Error::invalid(CHECKPOINT, problem))?;
            Ok::<_, Error>(Place { path, game: game + ending })
        });
        let most_moves = self
            .max_moves
            .as_ref()
            .map_or(Ok(LISTED_MOVES.value()), |it| bound(MAX_MOVES, it, 0))?;
        let setup = Setup {
            checkpoint: checkpoint.transpose()?,
            name,
            kind,
            from_one,
            misere: self.misere,
            conjecture: self.conjecture,
            limit: self.limit.map(|limit| bound(LIMIT, &limit, 1)).transpose()?,
            max_moves: most_moves.try_into().unwrap_or(usize::MAX),
            shows_all_moves: self.max_moves.is_some(),
            method: self.method,
            linear: Linear::new(self.settings).into(),
        };
        Ok(Heap::from_setup(setup, self.control))
    }
}

/// An upper bound. Those past 2^63 all mean the same: no table or list gets there.
fn bound(argument: Opt, value: &Int, least: u8) -> Result<u64> {
    at_least(argument, value, least)?;
    Ok(value.to_u64().unwrap_or(u64::MAX).min(1 << 63))
}

/// Whether the first player wins the divisor game from `n`, which is 1 or more.
///
/// A move replaces n by n − x, where x divides n and x < n, and the player who cannot move loses.
/// The first player wins exactly from even n, so any size is answered at once.
/// [`HeapBuilder::divisor`] gives sums, winning moves and the table.
///
/// # Errors
/// [`Error::Invalid`] if `n` is below 1.
///
/// ```
/// assert!(lastmove::heap::divisor_game(2)?);
/// assert!(!lastmove::heap::divisor_game(3)?);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn divisor_game(n: impl Into<Int>) -> Result<bool> {
    HeapBuilder::divisor().build()?.first_wins([n])
}
