//! The game object and its questions.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::options::TABLE;
use super::setup::Setup;
use super::solve::kept::Kept;
use super::solve::ladder::Need;
use super::solve::solver::Solver;
use super::{
    Count, Losing, Move, Moves, NamedGame, Pattern, PatternOf, Quotient, Solution, Table, Verdict,
};
use crate::base::budget::Budget;
use crate::{Control, Int, Result};

/// A game for two players on heaps of counters. They take turns, a move replaces one heap by
/// smaller ones, and the player who cannot move loses, or wins in
/// [misère](super::HeapBuilder::misere) play.
///
/// | Route | Games | Heaps | Cost |
/// |---|---|---|---|
/// | Theorem | nim, Lasker's nim, the divisor game, one interval of amounts | any size | linear in the digits |
/// | Proved period | octal codes and finite subtraction sets | any size | the table that proves it |
/// | Table | all | as work and memory allow | every move of every smaller heap; 1 to 8 bytes a heap |
/// | Misère quotient | misère sums and splits | any size if it has a period | no bound is known |
/// | Search | rules and closures; small misère sums | below 2^64 | the positions reached, up to 4,000,000 |
///
/// Clones share their tables and proofs, also between threads. No answer depends on what was asked
/// before.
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
    pub(crate) setup: Arc<Setup>,
    pub(crate) control: Control,
    kept: Arc<Kept>,
}

impl Heap {
    pub(crate) fn from_setup(setup: Setup, control: Control) -> Self {
        Self { setup: Arc::new(setup), control, kept: Arc::default() }
    }

    /// The same game under another control. Tables and proofs are shared if the limits on work and
    /// memory are the same, since those decide how far a table goes.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        let limits = |control: &Control| (control.max_work, control.max_memory);
        let shared = limits(&control) == limits(&self.control);
        let kept = if shared { self.kept.clone() } else { Arc::default() };
        Self { setup: self.setup.clone(), control, kept }
    }

    /// The text that the game was made from.
    pub fn name(&self) -> &str {
        &self.setup.name
    }

    /// The named game, if it was made from a name.
    pub fn named(&self) -> Option<NamedGame> {
        self.setup.named()
    }

    /// Whether the player who cannot move wins.
    pub fn misere(&self) -> bool {
        self.setup.misere
    }

    /// Whether the first player wins the sum of these heaps. It is the cheapest question.
    ///
    /// Under [`conjecture`](super::HeapBuilder::conjecture) the answer may be a guess:
    /// [`verdict`](Self::verdict) tells.
    ///
    /// # Errors
    /// `Invalid` for a negative heap, `Rule` if the rule goes wrong at a heap that is needed,
    /// `Limit` if no method reaches the heaps within the limits, `External` if the game's own
    /// function fails, and `Interrupted`.
    pub fn first_wins(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<bool> {
        self.on(heaps, |solver, heaps| Ok(solver.judge(heaps, Need::Winner)?.0.first_wins))
    }

    /// Who wins the sum of these heaps, its Grundy value, and how that is known.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins).
    pub fn verdict(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Verdict> {
        self.on(heaps, Solver::verdict)
    }

    /// The [`verdict`](Self::verdict) with the winning moves.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins).
    pub fn solve(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Solution> {
        self.on(heaps, |solver, heaps| Ok(solver.position(heaps, self.setup.max_moves)?.solution))
    }

    /// The [`verdict`](Self::verdict) on every heap alone.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins).
    pub fn each(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Vec<Verdict>> {
        self.on(heaps, |solver, heaps| solver.each(heaps, Need::Value))
    }

    /// The Grundy values of the heaps from 0 to `last`.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), and `Invalid` in misère play, which has no values.
    pub fn table(&self, last: impl Into<Int>) -> Result<Table> {
        self.solver().table(&last.into())
    }

    /// The Grundy values of a range of heaps, or 1 where the first player wins and 0 elsewhere.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), and `Invalid` for an empty range, or for Grundy values
    /// in misère play.
    pub fn table_of<T: Into<Int>>(&self, of: PatternOf, heaps: RangeInclusive<T>) -> Result<Table> {
        let (solver, (first, last)) = (self.solver(), heaps.into_inner());
        solver.table_of(solver.extent(TABLE, &(first.into()..=last.into()), of)?)
    }

    /// How many heaps or sums are lost or won. With a theorem or a proved period, the time hardly
    /// depends on the sizes.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), and `Invalid` for no sizes, for sums in misère
    /// play, and for a number of heaps or a modulus below 1.
    pub fn count(&self, count: &Count) -> Result<Int> {
        Ok(self.solver().count(count.clone())?.count)
    }

    /// How many moves win the sum of these heaps.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), and `Limit` if not all of them can be found.
    pub fn count_moves(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Int> {
        self.on(heaps, |solver, heaps| Ok(solver.count_moves(heaps)?.0))
    }

    /// The misère quotient of the heaps up to the [`limit`](super::HeapBuilder::limit), or of all
    /// heaps if its period is proved before that.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), and `Invalid` in normal play. A `Limit` names the last
    /// heap that was settled.
    pub fn quotient(&self) -> Result<Quotient> {
        self.solver().quotient()
    }

    /// The heaps from 0 to `last` that the first player loses, ascending.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins).
    pub fn losing(&self, last: impl Into<Int>) -> Result<Losing> {
        self.solver().losing(&last.into())
    }

    /// The pattern in the Grundy values, or else in who wins. The table grows until there is a
    /// proof or it reaches the [`limit`](super::HeapBuilder::limit).
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins). Finding no pattern is no error.
    pub fn pattern(&self) -> Result<Pattern> {
        self.solver().pattern(None)
    }

    /// The pattern in the Grundy values only, or in who wins only.
    ///
    /// # Errors
    /// As [`pattern`](Self::pattern), and `Invalid` for Grundy values in misère play.
    pub fn pattern_of(&self, of: PatternOf) -> Result<Pattern> {
        self.solver().pattern(Some(of))
    }

    /// Proves or refutes that exactly the heaps `n` which meet `condition` are lost.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins), `Rule` for a mistake in the condition, and `Invalid` if
    /// the condition has no value for some heap.
    pub fn claim(&self, condition: &str) -> Result<crate::proof::Claim<Int>> {
        Ok(self.solver().claim(condition)?.claim)
    }

    /// The moves of one heap, up to [`max_moves`](super::HeapBuilder::max_moves) of them.
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins). A rule has moves only for heaps below 2^64.
    pub fn moves(&self, heap: impl Into<Int>) -> Result<Moves> {
        self.on([heap], |solver, heap| solver.legal().moves(&heap[0], self.setup.max_moves))
    }

    /// Whether one move turns `heap` into the heaps `to`, in any order. Zeros are ignored.
    ///
    /// # Errors
    /// As [`moves`](Self::moves).
    pub fn is_move(
        &self,
        heap: impl Into<Int>,
        to: impl IntoIterator<Item: Into<Int>>,
    ) -> Result<bool> {
        let to = to.into_iter().map(Into::into).collect();
        self.on([heap], |solver, heap| solver.legal().is_move(&heap[0], to))
    }

    /// Some legal move, or `None` if the game is over. Nothing is solved for it.
    ///
    /// # Errors
    /// As [`moves`](Self::moves).
    pub fn any_move(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Option<Move>> {
        self.on(heaps, |solver, heaps| solver.legal().any_move(heaps))
    }

    /// A winning move if one is found, else [`any_move`](Self::any_move).
    ///
    /// # Errors
    /// As [`first_wins`](Self::first_wins).
    pub fn best_move(&self, heaps: impl IntoIterator<Item: Into<Int>>) -> Result<Option<Move>> {
        self.on(heaps, |solver, heaps| match solver.position(heaps, 1)?.solution.moves.list.pop() {
            None => solver.legal().any_move(heaps),
            winning => Ok(winning),
        })
    }

    fn on<T>(
        &self,
        heaps: impl IntoIterator<Item: Into<Int>>,
        ask: impl FnOnce(&Solver, &[Int]) -> Result<T>,
    ) -> Result<T> {
        let (solver, mut all) = (self.solver(), Vec::new());
        for heap in heaps {
            solver.budget.push("the list of heaps", &mut all, heap.into())?;
        }
        solver.check(&all)?;
        ask(&solver, &all)
    }

    pub(crate) fn solver(&self) -> Solver {
        self.solver_on(self.control.budget())
    }

    pub(crate) fn solver_on(&self, budget: Budget) -> Solver {
        Solver::new(self.setup.clone(), self.kept.clone(), budget)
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
