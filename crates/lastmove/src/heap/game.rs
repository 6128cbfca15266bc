//! The game object and its questions.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};

use super::builder::Setup;
use super::growth::Growth;
use super::plan::Need;
use super::{
    HeapBuilder, Losing, Move, Moves, NamedGame, Pattern, PatternOf, Solution, Table, Verdict,
    legal, winning,
};
use crate::base::text::brief;
use crate::{Control, Error, Int, Result};

/// A game for two players on heaps of counters. They take turns, a move replaces one heap by
/// smaller ones, and who cannot move loses (or wins, in [misère](HeapBuilder::misere) play).
///
/// | Route | Games | Heaps | Cost |
/// |---|---|---|---|
/// | Theorem | nim, Lasker's nim, the divisor game, one interval of amounts | any size | linear in the digits |
/// | Proved period | octal codes and finite subtraction sets | any size | the table that proves it |
/// | Table | all | as work and memory allow | every move of every smaller heap; 1 to 8 bytes a heap |
/// | Search | rules and closures; misère sums and splits | below 2^64 | the positions reached, up to 4,000,000 |
///
/// Clones share their tables and proofs, also between threads. No answer and no refusal depends on
/// what was asked before.
///
/// ```
/// use lastmove::{Heap, Int};
///
/// let game = Heap::new("take:1,3,4")?;
/// assert_eq!(game.table(7)?.iter().collect::<Vec<_>>(), [0, 1, 0, 1, 2, 3, 2, 0]);
/// assert!(game.first_wins(["10^100".parse::<Int>()?])?);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone)]
pub struct Heap {
    pub(super) setup: Arc<Setup>,
    pub(crate) control: Control,
    growth: Arc<Mutex<Option<Growth>>>,
}

impl Heap {
    /// The game with this [name](NamedGame), these amounts to take (`take:1..3`, `take:1,3,4`),
    /// this octal code (`0.77`), or this rule for what a heap of size `n` may become
    /// (`n - d for d in divisors(n) if d < n`).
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

    pub(super) fn from_setup(setup: Setup, control: Control) -> Self {
        Self { setup: Arc::new(setup), control, growth: Arc::default() }
    }

    /// The same game under another control. Tables and proofs are shared if the limits on work and
    /// memory are the same, since those decide how far a table goes.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        let limits = |control: &Control| (control.max_work, control.max_memory);
        let shared = limits(&control) == limits(&self.control);
        let growth = if shared { self.growth.clone() } else { Arc::default() };
        Self { setup: self.setup.clone(), control, growth }
    }

    /// The text that the game was made from.
    pub fn name(&self) -> &str {
        &self.setup.name
    }

    /// The named game, if it was made from a name.
    pub fn named(&self) -> Option<NamedGame> {
        NamedGame::find(self.name())
    }

    /// Whether who cannot move wins.
    pub fn misere(&self) -> bool {
        self.setup.misere
    }

    /// Whether the first player wins the sum of these heaps. It is the cheapest question.
    ///
    /// Under [`conjecture`](HeapBuilder::conjecture) the answer may be a guess:
    /// [`verdict`](Self::verdict) tells.
    pub fn first_wins(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<bool> {
        Ok(self.judge(&self.position(heaps)?, Need::Winner)?.0.first_wins)
    }

    /// Who wins the sum of these heaps, its Grundy value, and how that is known.
    pub fn verdict(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Verdict> {
        Ok(self.judge(&self.position(heaps)?, Need::Value)?.0)
    }

    /// The [`verdict`](Self::verdict) with the winning moves.
    pub fn solve(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Solution> {
        self.solve_listing(&self.position(heaps)?, self.setup.max_moves)
    }

    /// The [`verdict`](Self::verdict) on every heap alone.
    pub fn each(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Vec<Verdict>> {
        self.judge_each(&self.position(heaps)?, Need::Value, |verdict| verdict)
    }

    /// The Grundy values of the heaps from 0 to `last`. Misère play has none.
    pub fn table(&self, last: impl Into<Int>) -> Result<Table> {
        if self.misere() {
            let problem = "misère play has no Grundy values; --losing lists the heaps that lose";
            return Err(Error::invalid("--table", problem));
        }
        Table::new(self, "--table", &last.into())
    }

    /// The heaps from 0 to `last` that the first player loses, ascending.
    pub fn losing(&self, last: impl Into<Int>) -> Result<Losing> {
        Table::new(self, "--losing", &last.into()).map(Losing::new)
    }

    /// The pattern in the Grundy values, or else in who wins. The table grows until there is a
    /// proof or it reaches the [`limit`](HeapBuilder::limit).
    pub fn pattern(&self) -> Result<Pattern> {
        self.seek_pattern(None)
    }

    /// The pattern in the Grundy values only, or in who wins only.
    pub fn pattern_of(&self, of: PatternOf) -> Result<Pattern> {
        self.seek_pattern(Some(of))
    }

    /// The moves of one heap, up to [`max_moves`](HeapBuilder::max_moves) of them.
    pub fn moves(&self, heap: impl Into<Int>) -> Result<Moves> {
        legal::moves(self, &self.position([heap])?[0], self.setup.max_moves)
    }

    /// Whether one move turns `heap` into the heaps `to`, in any order. Zeros are ignored.
    pub fn is_move(
        &self,
        heap: impl Into<Int>,
        to: impl IntoIterator<Item: Into<Int>>,
    ) -> Result<bool> {
        legal::is_move(self, &self.position([heap])?[0], to.into_iter().map(Into::into).collect())
    }

    /// Some legal move, or `None` if the game is over. Nothing is solved for it.
    pub fn any_move(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Option<Move>> {
        legal::any_move(self, &self.position(heaps)?)
    }

    /// A winning move if one is found, else [`any_move`](Self::any_move).
    pub fn best_move(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Option<Move>> {
        let heaps = self.position(heaps)?;
        match self.solve_listing(&heaps, 1)?.moves.list.pop() {
            None => legal::any_move(self, &heaps),
            winning => Ok(winning),
        }
    }

    pub(crate) fn each_first_wins(&self, heaps: &[Int]) -> Result<Vec<bool>> {
        self.judge_each(&self.position(heaps)?, Need::Winner, |verdict| verdict.first_wins)
    }

    fn judge_each<T>(&self, heaps: &[Int], need: Need, keep: fn(Verdict) -> T) -> Result<Vec<T>> {
        const HEAP_WORK: u64 = 200;
        let mut meter = self.control.open_meter("answering for each heap");
        let mut answers = self.control.allocate("the answers", heaps.len() as u64)?;
        for heap in heaps.chunks(1) {
            meter.tick(HEAP_WORK)?;
            answers.push(keep(self.judge(heap, need)?.0));
        }
        Ok(answers)
    }

    fn solve_listing(&self, heaps: &[Int], most: usize) -> Result<Solution> {
        let (verdict, evidence) = self.judge(heaps, Need::Moves)?;
        let moves = winning::moves(self, heaps, &verdict, evidence, most)?;
        Ok(Solution { verdict, moves })
    }

    pub(super) fn operand(&self) -> crate::base::option::Opt {
        if self.setup.from_one { super::options::NUMBERS } else { super::options::HEAPS }
    }

    pub(super) fn position(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Vec<Int>> {
        let (argument, least) = if self.setup.from_one { ("N", 1) } else { ("HEAP", 0) };
        let mut position = Vec::new();
        for heap in heaps {
            let heap = heap.into();
            if heap < least {
                let problem = format!("must be {least} or more, not {}", brief(heap));
                return Err(Error::invalid(argument, problem));
            }
            self.control.push("the list of heaps", &mut position, heap)?;
        }
        Ok(position)
    }

    /// Works on the shared table. One that was left halfway through a step is dropped, because
    /// its count of work would no longer be that of a fresh one.
    pub(super) fn with_growth<T>(&self, work: impl FnOnce(&mut Growth) -> Result<T>) -> Result<T> {
        let mut slot = self.lock();
        // It is out of the slot meanwhile, so a closure that panics leaves nothing unsound behind.
        let mut growth = match slot.take() {
            Some(growth) => growth,
            None => Growth::new(&self.setup, &self.control)?,
        };
        let result = work(&mut growth);
        *slot = growth.is_sound().then_some(growth);
        result
    }

    fn lock(&self) -> MutexGuard<'_, Option<Growth>> {
        self.growth.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl fmt::Debug for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Heap")
            .field("name", &self.setup.name)
            .field("misere", &self.setup.misere)
            .field("method", &self.setup.method)
            .finish_non_exhaustive()
    }
}

/// Whether the first player wins the divisor game from `n`, which is 1 or more.
///
/// A move replaces n by n − x, where x divides n and x < n, and who cannot move loses. The first
/// player wins exactly from even n, so any size is answered at once. [`HeapBuilder::divisor`]
/// gives sums, winning moves and the table.
///
/// ```
/// assert!(lastmove::heap::divisor_game(2)?);
/// assert!(!lastmove::heap::divisor_game(3)?);
/// # Ok::<(), lastmove::Error>(())
/// ```
pub fn divisor_game(n: impl Into<Int>) -> Result<bool> {
    HeapBuilder::divisor().build()?.first_wins([n])
}
