//! Why a counting-out game ends as it does.

mod closed;
mod formulas;
mod repeats;
mod rounds;
mod searches;
mod stores;

use std::collections::VecDeque;

use crate::base::text::brief;
use crate::josephus::show::report::wording::listed;
use crate::josephus::{Josephus, Method, Question, Seats};
use crate::output::explain::{Draft, Explanation, Table};
use crate::{Int, Result};

/// Working of up to this many rows is shown whole.
const WHOLE: usize = 50;
/// Longer working keeps this many rows at each end.
const ENDS: usize = 8;

impl Josephus {
    /// The reasoning behind the answer to `question`: the game round by round, or the working of
    /// the chosen method. Long working keeps only its ends. It costs about as much as the answer.
    ///
    /// ```
    /// use lastmove::josephus::{Josephus, Question};
    ///
    /// let explanation = Josephus::new(41, 3)?.explain(&Question::Survivor)?;
    /// assert_eq!(explanation.conclusion(), "Seat 31 survives.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        let mut draft = Draft::default();
        let people = self.people();
        let conclusion = match question {
            Question::Survivor => {
                let survivor = self.survivor()?;
                self.explain_turns(&mut draft, std::slice::from_ref(people), &survivor)?;
                format!("{} survives.", self.subject(&survivor))
            }
            Question::Nth(turns) => {
                self.explain_pairs(&mut draft, turns, &self.nth_each(turns)?)?
            }
            Question::When(seats) => {
                self.explain_pairs(&mut draft, &self.when_each(seats)?, seats)?
            }
            Question::Order => {
                self.explain_list(&mut draft, "They leave in this order", self.order()?)?
            }
            Question::Last(count) => {
                let title = format!("The last {}, in leaving order", brief(count));
                self.explain_list(&mut draft, &title, self.last(count)?)?
            }
            Question::Remaining(count) => {
                let title = format!("The last {}, by seat", brief(count));
                self.explain_list(&mut draft, &title, self.remaining(count)?)?
            }
            Question::Table => formulas::table(&mut draft, self)?,
            Question::Repeat(games) => repeats::repeat(&mut draft, self, games)?,
            Question::Cycles => repeats::cycles(&mut draft, self)?,
            Question::Orbit(seat) => repeats::orbit(&mut draft, self, seat)?,
            Question::StepSaving(seat) => searches::saving(&mut draft, self, seat)?,
            Question::StepRemoving(seats) => searches::removing(&mut draft, self, seats)?,
        };
        Ok(draft.conclude(conclusion))
    }

    fn explain_pairs(&self, draft: &mut Draft, turns: &[Int], seats: &[Int]) -> Result<String> {
        let Some(first) = seats.first() else { return Ok("Nothing was asked.".into()) };
        self.explain_turns(draft, &turns[..turns.len().min(ENDS)], first)?;
        let sentences = seats.iter().zip(turns).map(|(seat, turn)| self.turn_sentence(seat, turn));
        let mut sentences: Vec<_> = sentences.take(ENDS).collect();
        if turns.len() > ENDS {
            sentences.push(format!("So it goes for the other {}.", turns.len() - ENDS));
        }
        Ok(sentences.join(" "))
    }

    fn explain_list(&self, draft: &mut Draft, title: &str, seats: Seats) -> Result<String> {
        let list = self.start_of(seats)?;
        self.explain_turns(draft, std::slice::from_ref(self.people()), &self.survivor()?)?;
        Ok(format!("{title}: {list}."))
    }

    /// The first few of `seats`, and how many more there are.
    fn start_of(&self, seats: Seats) -> Result<String> {
        let total = seats.total().clone();
        let labels = seats.take(WHOLE).map(|seat| Ok(self.label(&seat?)));
        Ok(listed(labels.collect::<Result<Vec<_>>>()?, total))
    }

    /// Shows who leaves on `turns`. A formula is worked for the first of them, when `leaver` goes.
    fn explain_turns(&self, draft: &mut Draft, turns: &[Int], leaver: &Int) -> Result<()> {
        let (turn, small) = (&turns[0], *self.people() <= WHOLE);
        let by_formula = match self.method() {
            Method::Auto => self.has_formula() && !small,
            method => matches!(method, Method::Recursive | Method::Table | Method::Jump),
        };
        if !by_formula {
            rounds::write(draft, self, turns)?;
        }
        let short_laps = |step: &Int| self.method() == Method::Auto && step >= self.people();
        match self.fixed_step() {
            Some(_) if matches!(self.method(), Method::Recursive | Method::Table) => {
                formulas::recurrence(draft, self, turn, leaver);
            }
            Some(step) if *step == 2 && turn == self.people() => closed::rotation(draft, self),
            _ if !by_formula => {}
            Some(step) if short_laps(step) => formulas::recurrence(draft, self, turn, leaver),
            Some(_) => formulas::jumps(draft, self, turn, leaver),
            None if self.across() => closed::across(draft, self, turn),
            None => closed::zigzag(draft, self, turn),
        }
        Ok(())
    }
}

/// The ends of a sequence, or all of it if it is short.
struct Ends<T> {
    head: Vec<T>,
    tail: VecDeque<T>,
    cut: bool,
}

impl<T> Ends<T> {
    fn new() -> Self {
        Self { head: Vec::new(), tail: VecDeque::new(), cut: false }
    }

    fn push(&mut self, item: T) {
        if self.head.len() < ENDS {
            return self.head.push(item);
        }
        self.tail.push_back(item);
        self.cut |= self.tail.len() > WHOLE - ENDS;
        if self.cut {
            self.tail.drain(..self.tail.len() - ENDS);
        }
    }

    /// The sequence that `forward` gives and `backward` gives in reverse, never walking its middle.
    fn of(forward: impl Iterator<Item = T>, backward: impl Iterator<Item = T>) -> Self {
        let mut ends = Self::new();
        forward.take(WHOLE + 1).for_each(|item| ends.push(item));
        if ends.cut {
            ends.tail.clear();
            backward.take(ENDS).for_each(|item| ends.tail.push_front(item));
        }
        ends
    }

    fn into_table<const N: usize>(
        self,
        header: [&str; N],
        row: impl Fn(T) -> [String; N],
    ) -> Table {
        let mut table = Table::new(header);
        self.head.into_iter().for_each(|item| table.row(row(item)));
        if self.cut {
            table.gap();
        }
        self.tail.into_iter().for_each(|item| table.row(row(item)));
        table
    }
}

/// The quotient and remainder by a divisor that is at least 1.
fn divide(number: &Int, divisor: &Int) -> (Int, Int) {
    number.div_rem_euclid(divisor).expect("circles and steps are at least 1")
}

#[cfg(test)]
mod tests;
