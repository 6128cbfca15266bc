//! Questions about a game that is played again and again.

use dashu_int::UBig;

use super::formula::Formula;
use super::formula::jump::WordGame;
use super::frame::{Frame, SmallFrame};
use super::turns::stored;
use super::{Josephus, Method, Seats, circle, cost};
use crate::base::budget::Meter;
use crate::base::text::brief;
use crate::{Error, Int, Result, cycle};

/// How the seats fall into cycles when a game is repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycles {
    /// How many games restore the seating: the least common multiple of the lengths.
    pub period: Int,
    /// The length of each cycle, ascending.
    pub cycle_lengths: Vec<u64>,
}

impl Josephus {
    /// The order after `games` games in all, when the leavers sit down again in leaving order.
    /// The set-up stays with the seats. 0 games leave the seating as it is.
    ///
    /// It costs the [`order`](Self::order) and 12n bytes, whatever the size of `games`.
    ///
    /// ```
    /// let twice = lastmove::Josephus::new(10, 3)?.repeat(2)?.into_vec()?;
    /// assert_eq!(twice, [9, 1, 10, 6, 8, 3, 5, 7, 4, 2]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn repeat(&self, games: impl Into<Int>) -> Result<Seats> {
        let games = games.into();
        if games < 0 {
            let message = format!("the number of games must be at least 0, not {}", brief(games));
            return Err(Error::invalid("--repeat", message));
        }
        if games == 1 {
            return self.order();
        }
        let people = self.setup.stored_frame()?.people;
        self.control.check_memory("repeating the game", 12 * u128::from(people))?;
        Ok(self.permutation()?.repeat(games)?.seats())
    }

    /// How many [repeated](Self::repeat) games restore the seating, and the cycles behind that.
    /// It costs the [`order`](Self::order) and up to 10n bytes.
    ///
    /// ```
    /// let cycles = lastmove::Josephus::new(7, 2)?.cycles()?;
    /// assert_eq!((cycles.period, cycles.cycle_lengths), (6.into(), vec![1, 1, 2, 3]));
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn cycles(&self) -> Result<Cycles> {
        self.permutation()?.cycles()
    }

    /// How many [repeated](Self::repeat) games first bring the person in `seat` back to it.
    ///
    /// Where the set-up has a one-seat formula, Floyd's cycle finding follows it in constant
    /// memory, at four uses of [`nth`](Self::nth) per game. [`Method::Auto`] stores the
    /// [`permutation`](Self::permutation) instead if that could save much time, as with a large
    /// step; [`Method::Jump`] never does.
    ///
    /// ```
    /// assert_eq!(lastmove::Josephus::new(7, 2)?.orbit(1)?, 3);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn orbit(&self, seat: impl Into<Int>) -> Result<Int> {
        self.setup.check_counting()?;
        let index = self.setup.index_of("--orbit", &seat.into())?;
        let by_permutation = || Ok(self.permutation()?.cycle_length(stored(&index))?.into());
        let Some(formula) = self.setup.formula() else { return by_permutation() };
        // In a permutation with no pattern, a seat's cycle holds half the people on average.
        let people = self.setup.people();
        let each = self
            .word_game()
            .map_or_else(|| formula.typical_work(), |(game, _)| game.typical_work());
        let likely = 2.0 * cost::size(people) * each;
        let much_slower = likely > 1e9 + 100.0 * circle::work(&self.setup, people);
        if self.setup.method == Method::Auto && much_slower {
            match by_permutation() {
                Err(Error::Limit { .. }) => {}
                answer => return answer,
            }
        }
        let advice = "use a smaller N: a seat's cycle usually holds a good part of the people";
        cost::attempt(&self.control, "following the seat", likely, advice, |meter| {
            self.follow(formula, index.clone(), meter)
        })
    }

    /// The formula in machine words, where it applies: the way for a small step.
    fn word_game(&self) -> Option<(WordGame, SmallFrame)> {
        let setup = &self.setup;
        let step =
            setup.fixed_step().filter(|_| matches!(setup.method, Method::Auto | Method::Jump))?;
        WordGame::new(setup.people(), step).zip(Frame::new(setup).small())
    }

    /// Goes round the cycle backward, from each place to the seat that it receives.
    fn follow(&self, formula: Formula, index: UBig, meter: &mut Meter) -> Result<Int> {
        let frame = Frame::new(&self.setup);
        let cycle = match self.word_game() {
            Some((game, frame)) => cycle::try_find(stored(&index), |index| {
                let (position, work) = game.position(u64::from(index) + 1);
                meter.tick(work).map(|()| Some(frame.index(position as u32)))
            }),
            _ => cycle::try_find(index, |index| {
                Ok(Some(frame.index(formula.position(&(index + 1_u8), meter)?)))
            }),
        };
        Ok(cycle?.expect("every place receives from a seat").length.into())
    }
}
