//! The public game: its set-up, and a method for each question.

use std::sync::Arc;

use super::options::{STEP, WHEN_NAME};
use super::setup::{Counting, Setup, at_least};
use super::solve::solver::Solver;
use super::{Cycles, Holder, Method, Permutation, Rounds, Seats, Steps, SurvivorTable};
use crate::{Control, Int, Result};

/// A counting-out game: who sits where, and how the counts run.
///
/// The [module](super) states the convention.
///
/// ```
/// use lastmove::Josephus;
///
/// let game = Josephus::named(["Ann", "Bo", "Cy", "Di"]).step(3).start_name("Bo").build()?;
/// assert_eq!(game.name(game.survivor()?), Some("Bo"));
/// assert_eq!(game.when(game.seat_of("Di")?)?, 1);
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Josephus {
    pub(super) setup: Arc<Setup>,
    pub(super) control: Control,
}

impl Josephus {
    /// The same game under other limits, or with another monitor.
    #[must_use]
    pub fn with_control(&self, control: Control) -> Self {
        Self { setup: self.setup.clone(), control }
    }

    /// The same people under this fixed step, which replaces any other rule for counting. Use it to
    /// play the step that a search found.
    ///
    /// # Errors
    /// `Invalid` for a step below 1, or one that the method cannot play.
    pub fn with_step(&self, step: impl Into<Int>) -> Result<Self> {
        let step = step.into();
        at_least(1, STEP, "the step", Some(&step))?;
        let setup = Setup { counting: Counting::Step(step), ..Setup::clone(&self.setup) };
        setup.check_method()?;
        Ok(Self { setup: Arc::new(setup), control: self.control.clone() })
    }

    /// How many people there are.
    pub fn people(&self) -> &Int {
        &self.setup.people
    }

    /// The step, or with own numbers the first count's length, if there is one.
    pub fn step(&self) -> Option<&Int> {
        self.setup.step()
    }

    /// The lengths that stand in place of a step.
    pub fn steps(&self) -> Option<&Steps> {
        match &self.setup.counting {
            Counting::Steps(steps) => Some(steps),
            _ => None,
        }
    }

    /// The own number of `seat`, if there are own numbers and such a seat.
    pub fn own(&self, seat: impl Into<Int>) -> Option<Int> {
        self.setup.own(seat)
    }

    /// Whose own number is a count's length, if there are own numbers.
    pub fn holder(&self) -> Option<Holder> {
        match self.setup.counting {
            Counting::Own { holder, .. } => Some(holder),
            _ => None,
        }
    }

    /// Whether each removes the person across the circle.
    pub fn across(&self) -> bool {
        self.setup.across()
    }

    /// Whether the people stand in a row that is swept from each end in turn.
    pub fn zigzag(&self) -> bool {
        self.setup.zigzag()
    }

    /// Whether a zigzag's sweeps keep the first person that they meet.
    pub fn keep_first(&self) -> bool {
        self.setup.keep_first()
    }

    /// The seat that says the first 1: `None` for a zigzag, or if a seat is first out.
    pub fn start(&self) -> Option<&Int> {
        (!self.setup.first_out && !self.zigzag()).then_some(&self.setup.seat)
    }

    /// The seat that leaves on turn 1 without a count.
    pub fn first_out(&self) -> Option<&Int> {
        self.setup.first_out()
    }

    /// Whether the game begins toward lower seats.
    pub fn reverse(&self) -> bool {
        self.setup.reverse
    }

    /// After how many leavers the direction turns round.
    pub fn flip_every(&self) -> Option<&Int> {
        self.setup.flip_every.as_ref()
    }

    /// Whether seats run from 0.
    pub fn zero_based(&self) -> bool {
        self.setup.zero_based
    }

    /// The method asked for.
    pub fn method(&self) -> Method {
        self.setup.method
    }

    /// The people's names in seat order, if they have names.
    pub fn names(&self) -> Option<&[String]> {
        self.setup.names.as_deref()
    }

    /// The name at `seat`, if there are names and such a seat.
    pub fn name(&self, seat: impl Into<Int>) -> Option<&str> {
        self.setup.name(seat)
    }

    /// The seat of the person called `name`.
    ///
    /// # Errors
    /// `Invalid` unless exactly one person has that name.
    pub fn seat_of(&self, name: &str) -> Result<Int> {
        self.setup.seat_of(WHEN_NAME, name)
    }

    /// The seat that is left at the end.
    ///
    /// For n people and a fixed step m it takes O(min(n, m log n)) operations and no circle in
    /// memory, and both may be of any size. Step 2, `across` and `zigzag` have closed forms. Other
    /// set-ups, and any whose direction flips, play the game as [`order`](Self::order) does.
    ///
    /// # Errors
    /// `Invalid` if the game has no step, `Limit` if the answer would cost more than the
    /// [`Control`] allows, and `Interrupted`.
    ///
    /// ```
    /// use lastmove::{Int, Josephus};
    ///
    /// assert_eq!(Josephus::new(41, 3)?.survivor()?, 31);
    /// let people: Int = "2^1000 + 20".parse()?;
    /// assert_eq!(Josephus::new(people, 2)?.survivor()?, 41);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn survivor(&self) -> Result<Int> {
        Ok(self.solver().survivor()?.0)
    }

    /// The seat that leaves on `turn`, from 1 to N. It costs no more than the
    /// [`survivor`](Self::survivor).
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor), and `Invalid` for a turn that does not exist.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(7, 2)?.nth(3)?, 6);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn nth(&self, turn: impl Into<Int>) -> Result<Int> {
        Ok(self.nth_each([turn])?.remove(0))
    }

    /// [`nth`](Self::nth) for each of `turns`. Where it is cheaper, one game serves them all.
    ///
    /// # Errors
    /// As [`nth`](Self::nth).
    pub fn nth_each(&self, turns: impl IntoIterator<Item = impl Into<Int>>) -> Result<Vec<Int>> {
        Ok(self.solver().nth(turns)?.0)
    }

    /// The turn on which `seat` leaves: N for the survivor. It costs about as much as
    /// [`nth`](Self::nth) does for that turn.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor), and `Invalid` for a seat that does not exist.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(41, 3)?.when(16)?, 40);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn when(&self, seat: impl Into<Int>) -> Result<Int> {
        Ok(self.when_each([seat])?.remove(0))
    }

    /// [`when`](Self::when) for each of `seats`. Where it is cheaper, one game serves them all.
    ///
    /// # Errors
    /// As [`when`](Self::when).
    pub fn when_each(&self, seats: impl IntoIterator<Item = impl Into<Int>>) -> Result<Vec<Int>> {
        Ok(self.solver().when(seats)?.0)
    }

    /// All seats in leaving order, the survivor last, as a stream.
    ///
    /// It takes O(n log n) time and about n/5 bytes, for up to 2^32 − 1 people. A larger circle,
    /// or one past the limit on memory, still streams by the one-seat formula if the set-up has
    /// one; the limit on work then holds for each seat alone.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor).
    ///
    /// ```
    /// use lastmove::Josephus;
    ///
    /// assert_eq!(Josephus::new(10, 3)?.order()?.into_vec()?, [3, 6, 9, 2, 7, 1, 8, 5, 10, 4]);
    /// let first = Josephus::new(10_u128.pow(30), 7)?.order()?.take(3);
    /// assert_eq!(first.collect::<Result<Vec<_>, _>>()?, [7, 14, 21]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn order(&self) -> Result<Seats> {
        self.solver().order()
    }

    /// The last `count` to leave, in leaving order. It costs `count` times the
    /// [`survivor`](Self::survivor), or the [`order`](Self::order) if that is less.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor), and `Invalid` unless `count` is from 1 to N.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(41, 3)?.last(2)?.into_vec()?, [16, 31]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn last(&self, count: impl Into<Int>) -> Result<Seats> {
        self.solver().last(&count.into())
    }

    /// The last `count` to leave, by seat: where to stand. It costs as much as
    /// [`last`](Self::last), and holds those seats or one bit per person.
    ///
    /// # Errors
    /// As [`last`](Self::last).
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(10, 3)?.remaining(3)?.into_vec()?, [4, 5, 10]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn remaining(&self, count: impl Into<Int>) -> Result<Seats> {
        self.solver().remaining(&count.into())
    }

    /// All N turns, each with who counts, how far, which way, and who leaves.
    ///
    /// A turn takes O(log n) time, on a circle of up to 2^32 − 1 people in about n/5 bytes.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor).
    ///
    /// ```
    /// let second = lastmove::Josephus::new(5, 3)?.rounds()?.nth(1).unwrap()?;
    /// assert_eq!((second.turn, second.leaver, second.remaining), (2, 1, 3));
    /// assert_eq!(second.count.unwrap().counter, 4);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn rounds(&self) -> Result<Rounds> {
        self.solver().rounds()
    }

    /// The survivor of each circle of 1 to N people, as a stream. This is not the order of
    /// leaving. A set-up that names a seat other than the first is refused, since smaller circles
    /// lack that seat; so are names and own numbers.
    ///
    /// A fixed step, `across` and `zigzag` take O(n) time and constant memory. Counts that repeat
    /// after p turns take O(np). Other set-ups play every circle, in O(n² log n).
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor), and `Invalid` for a set-up that is tied to its seats.
    ///
    /// ```
    /// let survivors = lastmove::Josephus::new(10, 3)?.table()?.into_vec()?;
    /// assert_eq!(survivors, [1, 2, 2, 1, 4, 1, 4, 7, 1, 4]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn table(&self) -> Result<Seats> {
        self.solver().table()
    }

    /// The [`table`](Self::table), kept so that any circle of up to N people is then answered in
    /// constant time. It holds 4 bytes per circle.
    ///
    /// # Errors
    /// As [`table`](Self::table).
    ///
    /// ```
    /// let table = lastmove::Josephus::new(1000, 3)?.survivor_table()?;
    /// assert_eq!(table.survivor(41), Some(31));
    /// assert_eq!(table.survivor(1001), None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn survivor_table(&self) -> Result<SurvivorTable> {
        self.solver().survivor_table()
    }

    /// The [`order`](Self::order) as a permutation, held in 4n bytes.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor).
    pub fn permutation(&self) -> Result<Permutation> {
        self.solver().permutation()
    }

    /// The order after `games` games in all, when the leavers sit down again in leaving order.
    /// The set-up stays with the seats. 0 games leave the seating as it is.
    ///
    /// It costs the [`order`](Self::order) and 12n bytes, whatever the size of `games`.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor), and `Invalid` if `games` is negative.
    ///
    /// ```
    /// let twice = lastmove::Josephus::new(10, 3)?.repeat(2)?.into_vec()?;
    /// assert_eq!(twice, [9, 1, 10, 6, 8, 3, 5, 7, 4, 2]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn repeat(&self, games: impl Into<Int>) -> Result<Seats> {
        Ok(self.solver().repeat(&games.into(), false)?.0)
    }

    /// How many [repeated](Self::repeat) games restore the seating, and the cycles behind that.
    /// It costs the [`order`](Self::order) and up to 10n bytes.
    ///
    /// # Errors
    /// As [`survivor`](Self::survivor).
    ///
    /// ```
    /// let cycles = lastmove::Josephus::new(7, 2)?.cycles()?;
    /// assert_eq!((cycles.period, cycles.cycle_lengths), (6.into(), vec![1, 1, 2, 3]));
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn cycles(&self) -> Result<Cycles> {
        Ok(self.solver().cycles()?.0)
    }

    /// How many [repeated](Self::repeat) games first bring the person in `seat` back to it.
    ///
    /// Where the set-up has a one-seat formula, Floyd's cycle finding follows it in constant
    /// memory, at four uses of [`nth`](Self::nth) per game. [`Method::Auto`] stores the
    /// [`permutation`](Self::permutation) instead if that could save much time, as with a large
    /// step; [`Method::Jump`] never does.
    ///
    /// # Errors
    /// As [`when`](Self::when).
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(7, 2)?.orbit(1)?, 3);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn orbit(&self, seat: impl Into<Int>) -> Result<Int> {
        Ok(self.solver().orbit(&seat.into())?.0)
    }

    /// The least step that makes `seat` the survivor, or `None` if it is proved that none does.
    /// The game must have no step.
    ///
    /// About one step in n saves a given seat, so steps are tried in turn, in O(n²) time on
    /// average and constant memory. A search that passes the limit on work says how far it got.
    ///
    /// # Errors
    /// `Invalid` if the game has a step or lacks the seat, `Limit` if the search does not end
    /// within the limit on work, and `Interrupted`.
    ///
    /// ```
    /// let game = lastmove::Josephus::builder(17).first_out(1).build()?;
    /// assert_eq!(game.step_saving(13)?, Some(7.into()));
    /// assert_eq!(game.step_saving(1)?, None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn step_saving(&self, seat: impl Into<Int>) -> Result<Option<Int>> {
        Ok(self.solver().step_saving(&seat.into())?.step)
    }

    /// The least step that removes `seats`, in any order, before any other seat, or `None` if it
    /// is proved that none does. The game must have no step.
    ///
    /// Each removal fixes the step modulo the number of people then left. The search runs over
    /// these congruences, so it finds steps far too large to reach by trying each. Its time is
    /// still exponential in the number of seats; past the limit on work it says how far it got.
    ///
    /// # Errors
    /// As [`step_saving`](Self::step_saving), and `Invalid` if there are no seats.
    ///
    /// ```
    /// use lastmove::Josephus;
    ///
    /// assert_eq!(Josephus::builder(26).build()?.step_removing(14..=26)?, Some(2_504_881.into()));
    /// assert_eq!(Josephus::builder(9).build()?.step_removing([3, 4, 6, 7])?, None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn step_removing(
        &self,
        seats: impl IntoIterator<Item = impl Into<Int>>,
    ) -> Result<Option<Int>> {
        Ok(self.solver().step_removing(seats)?.step)
    }

    pub(super) fn solver(&self) -> Solver {
        Solver { setup: self.setup.clone(), budget: self.control.budget() }
    }
}
