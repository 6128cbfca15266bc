//! A game under way.

use std::borrow::Cow;

use super::{End, Move, Opponent, Pick, Player, Shape, Totals};
use crate::base::budget::Budget;
use crate::base::text::{brief, joined};
use crate::{Error, Int, Result};

/// A [`Pick`] after some moves, which need not have been good ones.
///
/// Margins are for the whole game, points already taken included, if from here on the first
/// player does their best and the second plays as the game's [`Opponent`]. After the opening a
/// question costs what it does for a row of the numbers that remain.
///
/// ```
/// use lastmove::pick::{Pick, Player};
///
/// let mut position = Pick::row([1, 5, 233, 7]).build()?.start();
/// position.play(4)?;
/// assert_eq!(position.turn(), Some(Player::Second));
/// assert_eq!(position.best_moves()?, [3]);
/// assert_eq!(position.margin()?, -222);
/// assert!(position.play(2).is_err());
/// assert_eq!(position.undo(), Some(4));
/// # Ok::<(), lastmove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    game: Pick,
    taken: Vec<u64>,
    /// The index of the left end of what remains: in a ring, the seat after the taken arc.
    left: usize,
    totals: Totals,
}

impl Pick {
    /// The seats taken, in order, in one best game: each move is among the
    /// [best moves](Position::best_moves) of its position.
    ///
    /// It takes O(n) more time against a perfect opponent and O(n²) otherwise, in O(n) memory.
    ///
    /// # Errors
    /// As [`openings`](Self::openings).
    pub fn line(&self) -> Result<Vec<u64>> {
        self.start().line()
    }

    /// The position before the opening.
    pub fn start(&self) -> Position {
        Position { game: self.clone(), taken: Vec::new(), left: 0, totals: Totals::default() }
    }

    /// The position after these seats have been taken, in this order.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) for the first move that is not legal.
    pub fn position(&self, taken: impl IntoIterator<Item = impl Into<Int>>) -> Result<Position> {
        let mut position = self.start();
        taken.into_iter().try_for_each(|seat| position.play(seat))?;
        Ok(position)
    }
}

impl Position {
    /// The game that is being played.
    pub fn game(&self) -> &Pick {
        &self.game
    }

    /// The seats taken so far, in order. The first player took the 1st, the 3rd and so on.
    pub fn taken(&self) -> &[u64] {
        &self.taken
    }

    /// The seats not yet taken, from the left end to the right. In a ring they start after the
    /// taken arc.
    pub fn remaining(&self) -> impl ExactSizeIterator<Item = u64> + DoubleEndedIterator + Clone {
        (0..self.count()).map(|offset| self.seat(offset))
    }

    /// The scores so far.
    pub fn scores(&self) -> Totals {
        self.totals
    }

    /// Who moves next, or `None` once every number is taken.
    pub fn turn(&self) -> Option<Player> {
        (self.count() > 0).then(|| Player::after(self.taken.len()))
    }

    /// The seats that may be taken now: any in an unopened ring, otherwise the left end and then
    /// the right end of what remains.
    pub fn legal_moves(&self) -> Vec<u64> {
        if self.is_unopened_ring() || self.count() < 2 {
            return self.remaining().collect();
        }
        vec![self.seat(0), self.seat(self.count() - 1)]
    }

    /// Takes `seat` for the player whose turn it is.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the reason, if the move is not legal. Nothing changes then.
    pub fn play(&mut self, seat: impl Into<Int>) -> Result<()> {
        let seat = self.check(&seat.into()).map_err(|reason| Error::invalid("seat", reason))?;
        self.game.control().push("the moves made", &mut self.taken, seat)?;
        // A ring's opening counts as a left end: what remains starts after it.
        let opens_ring = self.game.shape() == Shape::Ring && self.taken.len() == 1;
        if opens_ring || seat == self.seat(0) {
            self.left = seat as usize % self.seats();
        }
        self.credit(self.taken.len() - 1, self.points(seat).into());
        Ok(())
    }

    /// Takes the last move back, and returns its seat.
    pub fn undo(&mut self) -> Option<u64> {
        let seat = self.taken.pop()?;
        if self.taken.is_empty() {
            self.left = 0;
        } else if seat as usize % self.seats() == self.left {
            self.left = seat as usize - 1;
        }
        self.credit(self.taken.len(), -i128::from(self.points(seat)));
        Some(seat)
    }

    /// Each [legal move](Self::legal_moves) with the margin that it leads to.
    ///
    /// # Errors
    /// As [`Pick::openings`].
    pub fn moves(&self) -> Result<Vec<Move>> {
        self.moves_on(&self.game.budget())
    }

    fn moves_on(&self, budget: &Budget) -> Result<Vec<Move>> {
        let Some(mover) = self.turn() else { return Ok(Vec::new()) };
        if self.taken.is_empty() {
            let openings = self.game.openings_on(budget)?;
            let count = openings.margins().len() as u64;
            let mut moves = budget.allocate("the list of moves", count)?;
            moves.extend(openings.iter());
            return Ok(moves);
        }
        let margins = self.game.solver.row_margins(&self.row(budget)?, mover, budget)?;
        let moves = self.legal_moves().into_iter().zip(margins);
        Ok(moves.map(|(seat, rest)| Move { seat, margin: self.totals.margin() + rest }).collect())
    }

    /// The seats that the player to move should take: for the first player those with the largest
    /// margin, and for the second those that the game's [`Opponent`] would choose.
    ///
    /// # Errors
    /// As [`Pick::openings`].
    pub fn best_moves(&self) -> Result<Vec<u64>> {
        Ok(self.best(&self.game.budget())?.0)
    }

    /// The position's value: the margin with which the game ends after the best moves.
    ///
    /// # Errors
    /// As [`Pick::openings`].
    pub fn margin(&self) -> Result<i128> {
        Ok(self.best(&self.game.budget())?.1)
    }

    /// The seats still to be taken, in order, in one best game from here.
    ///
    /// # Errors
    /// As [`Pick::openings`].
    pub fn line(&self) -> Result<Vec<u64>> {
        self.line_on(&self.game.budget())
    }

    pub(super) fn line_on(&self, budget: &Budget) -> Result<Vec<u64>> {
        let Some(mover) = self.turn() else { return Ok(Vec::new()) };
        let mut seats = budget.allocate("the line", self.count() as u64)?;
        if self.is_unopened_ring() {
            self.game.solver.check_ring_line(self.game.points(), budget)?;
            seats.push(self.game.openings_on(budget)?.best().seat);
            seats.extend(self.game.position([seats[0]])?.line_on(&budget.scratch())?);
            return Ok(seats);
        }
        let mut remaining = self.remaining();
        let ends = self.game.solver.row_line(&self.row(budget)?, mover, budget)?;
        seats.extend(ends.into_iter().filter_map(|end| match end {
            End::Left => remaining.next(),
            End::Right => remaining.next_back(),
        }));
        Ok(seats)
    }

    /// The best moves, and the margin that they lead to.
    pub(super) fn best(&self, budget: &Budget) -> Result<(Vec<u64>, i128)> {
        let moves = self.moves_on(budget)?;
        let margins = moves.iter().map(|each| each.margin);
        let wanted = match (self.turn(), self.game.opponent()) {
            (Some(Player::Second), Opponent::Greedy) => {
                let greedy = moves.iter().rev().max_by_key(|each| self.points(each.seat));
                let greedy = greedy.expect("the player to move has a move");
                return Ok((vec![greedy.seat], greedy.margin));
            }
            (Some(Player::Second), Opponent::Perfect) => margins.min(),
            _ => margins.max(),
        };
        let best = moves.iter().filter(|each| Some(each.margin) == wanted);
        Ok((best.map(|each| each.seat).collect(), wanted.unwrap_or(self.totals.margin())))
    }

    /// The seat, or why it cannot be taken.
    fn check(&self, seat: &Int) -> std::result::Result<u64, String> {
        if self.count() == 0 {
            return Err("the game is over: every number is taken".into());
        }
        let seats = self.seats() as u64;
        let Some(seat) = seat.to_u64().filter(|seat| (1..=seats).contains(seat)) else {
            return Err(format!("{} is not among the seats, 1 to {seats}", brief(seat)));
        };
        let offset = ((seat - 1 + seats - self.left as u64) % seats) as usize;
        if self.is_unopened_ring() || offset == 0 || offset == self.count() - 1 {
            return Ok(seat);
        }
        let reason = match self.game.shape() {
            _ if offset >= self.count() => "is already taken",
            Shape::Ring => "does not touch a seat already taken",
            Shape::Row => "is not at an end of the row",
        };
        Err(format!("{seat} {reason}; take {}", joined(self.legal_moves(), " or ")))
    }

    fn credit(&mut self, moves_before: usize, points: i128) {
        match Player::after(moves_before) {
            Player::First => self.totals.first += points,
            Player::Second => self.totals.second += points,
        }
    }

    /// The points that remain, from the left end to the right.
    fn row(&self, budget: &Budget) -> Result<Cow<'_, [i64]>> {
        self.game.stretch(self.left, self.count(), budget)
    }

    pub(super) fn is_unopened_ring(&self) -> bool {
        self.game.shape() == Shape::Ring && self.taken.is_empty()
    }

    fn seats(&self) -> usize {
        self.game.values().len()
    }

    fn count(&self) -> usize {
        self.seats() - self.taken.len()
    }

    fn points(&self, seat: u64) -> i64 {
        self.game.points()[seat as usize - 1]
    }

    fn seat(&self, offset: usize) -> u64 {
        let index = self.left + offset;
        index.checked_sub(self.seats()).unwrap_or(index) as u64 + 1
    }
}
