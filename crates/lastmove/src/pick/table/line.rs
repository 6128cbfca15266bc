//! One best game from the table, without keeping the table.
//!
//! Play runs from the longest stretch down, but levels are made from the shortest up. So make the
//! level halfway, play down to it, and then do the same for the lower half, of which only the
//! cells inside the stretch that play has reached still matter.

use super::lane::Lane;
use super::sweep::{Level, Sweep};
use super::tile::choices;
use crate::Result;
use crate::pick::{End, Player};

/// About how many cells are worked out for the line of a row: one and a half tables.
pub(super) fn cells(seats: usize) -> u128 {
    3 * (seats as u128).pow(2) / 4
}

/// The ends taken on the sweep's whole row.
pub(super) fn trace<T: Lane>(sweep: &mut Sweep<T>, mover: Player) -> Result<Vec<End>> {
    let mut ends = sweep.budget.allocate("the line", sweep.seats as u64)?;
    let len = sweep.seats - usize::from(mover == Player::Second);
    let mut shortest = sweep.shortest(len % 2)?;
    if mover == Player::Second {
        let level = sweep.advance(&shortest, len)?;
        let points = [sweep.points[0], sweep.points[len]];
        let end = sweep.opponent.reply(points, [level.cells[1], level.cells[0]]);
        ends.push(end);
        shortest = shortest.inside(usize::from(end == End::Left), len);
    }
    play_down(sweep, shortest, len, &mut ends)?;
    if len % 2 == 1 {
        ends.push(End::Left);
    }
    Ok(ends)
}

/// Plays from the stretch of `len` that `bottom` spans down to `bottom`'s length, and returns
/// where the stretch that is left starts.
fn play_down<T: Lane>(
    sweep: &mut Sweep<T>,
    bottom: Level<T>,
    len: usize,
    ends: &mut Vec<End>,
) -> Result<usize> {
    match (len - bottom.len) / 2 {
        0 => Ok(bottom.start),
        1 => {
            let round = play_round(sweep, &bottom);
            ends.extend(round);
            Ok(bottom.start + round.iter().filter(|&&end| end == End::Left).count())
        }
        rounds => {
            let halfway = bottom.len + rounds / 2 * 2;
            let middle = sweep.advance(&bottom, halfway)?;
            let start = play_down(sweep, middle, len, ends)?;
            play_down(sweep, bottom.inside(start, halfway), halfway, ends)
        }
    }
}

/// The best move and its reply on the stretch that the three cells of `bottom` span.
fn play_round<T: Lane>(sweep: &Sweep<T>, bottom: &Level<T>) -> [End; 2] {
    let (points, len) = (&sweep.points[bottom.start..], bottom.len + 2);
    let ends @ [first, second, last_but_one, last] = [0, 1, len - 2, len - 1].map(|at| points[at]);
    let shorter @ [low, middle, high] = [0, 1, 2].map(|at| bottom.cells[at]);
    let [left, right] = choices(sweep.opponent, ends, shorter);
    if left >= right {
        [End::Left, sweep.opponent.reply([second, last], [high, middle])]
    } else {
        [End::Right, sweep.opponent.reply([first, last_but_one], [middle, low])]
    }
}

impl<T> Level<T> {
    /// Keeps the cells whose stretches lie inside the one of `len` at `start`.
    fn inside(mut self, start: usize, len: usize) -> Self {
        self.cells.drain(..start - self.start);
        self.cells.truncate(len - self.len + 1);
        self.start = start;
        self
    }
}
