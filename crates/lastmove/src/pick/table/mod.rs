//! The interval recurrence, for any opponent: O(n²) time in O(n) memory.
//!
//! A cell holds what the first player collects from one stretch of neighbours when it is their
//! move. A *level* is the cells of all stretches of one length, and follows from the level two
//! shorter by one *round*: a move and its reply.
//!
//! Its twin is the textbook recurrence in `literal`.

mod lane;
mod line;
mod sweep;
#[cfg(test)]
mod tests;
mod tile;

use lane::{Lane, Scale, with_lane};
use sweep::Sweep;

use super::openings::total;
use super::options::{METHOD, OPPONENT};
use super::{End, Method, Opponent, Player, Shape};
use crate::base::budget::Budget;
use crate::base::limits::pick::TABLE;
use crate::{Error, Result};

const TASK: &str = "filling the interval table";

/// The margin of each opening of a ring.
pub(super) fn ring_margins(
    points: &[i64],
    opponent: Opponent,
    budget: &Budget,
) -> Result<Vec<i128>> {
    let n = points.len();
    let total = total(points);
    if n == 1 {
        return Ok(vec![total]);
    }
    let mut cells = level(points, Shape::Ring, n - 2, opponent, budget)?;
    // The last two openings look past the end for what the reply leaves.
    let wrapped = [cells[0], cells[1]];
    for seat in 0..n {
        let cell = |index: usize| cells.get(index).copied().unwrap_or_else(|| wrapped[index - n]);
        let ends = [points[(seat + 1) % n], points[(seat + n - 1) % n]];
        let rest = after_reply(opponent, ends, [cell(seat + 2), cell(seat + 1)]);
        cells[seat] = 2 * (i128::from(points[seat]) + rest) - total;
    }
    Ok(cells)
}

/// The margin that a row adds if `mover` takes its left end, and if its right end.
pub(super) fn row_margins(
    points: &[i64],
    mover: Player,
    opponent: Opponent,
    budget: &Budget,
) -> Result<[i128; 2]> {
    let (n, budget) = (points.len(), &budget.scratch());
    let collected = match mover {
        Player::First if n == 1 => [points[0].into(); 2],
        Player::First => {
            let cells = level(points, Shape::Row, n - 2, opponent, budget)?;
            let left = after_reply(opponent, [points[1], points[n - 1]], [cells[2], cells[1]]);
            let right = after_reply(opponent, [points[0], points[n - 2]], [cells[1], cells[0]]);
            [i128::from(points[0]) + left, i128::from(points[n - 1]) + right]
        }
        Player::Second => {
            let cells = level(points, Shape::Row, n - 1, opponent, budget)?;
            [cells[1], cells[0]]
        }
    };
    let total = total(points);
    Ok(collected.map(|collected| 2 * collected - total))
}

/// The ends taken in one best game on a row.
pub(super) fn row_line(
    points: &[i64],
    mover: Player,
    opponent: Opponent,
    budget: &Budget,
) -> Result<Vec<End>> {
    let (scale, budget) = (Scale::of(points), &budget.scratch());
    let meter =
        budget.meter(TASK, afford(points, line::cells(points.len()), &scale, opponent, budget)?)?;
    with_lane!(scale, T => {
        line::trace(&mut Sweep::<T>::new(points, Shape::Row, &scale, opponent, budget, meter)?, mover)
    })
}

/// Refuses a ring whose openings and line are together too much work.
pub(super) fn check_ring_line(points: &[i64], opponent: Opponent, budget: &Budget) -> Result<()> {
    let cells = (points.len() as u128).pow(2) + line::cells(points.len());
    afford(points, cells, &Scale::of(points), opponent, budget).map(drop)
}

/// What the first player collects from each stretch of `len` points, by its leftmost index.
fn level(
    points: &[i64],
    shape: Shape,
    len: usize,
    opponent: Opponent,
    budget: &Budget,
) -> Result<Vec<i128>> {
    let (n, rows) = (points.len() as u128, len as u128);
    let cells = if shape == Shape::Ring { n * rows } else { n * rows - rows * rows / 2 };
    let scale = Scale::of(points);
    let meter = budget.meter(TASK, afford(points, cells, &scale, opponent, budget)?)?;
    with_lane!(scale, T => {
        let scratch = budget.scratch();
        let mut sweep = Sweep::<T>::new(points, shape, &scale, opponent, &scratch, meter)?;
        let shortest = sweep.shortest(len % 2)?;
        let level = sweep.advance(&shortest, len)?;
        let mut cells = budget.allocate("the interval table", level.cells.len() as u64)?;
        cells.extend(level.cells.iter().map(|cell| scale.restore(cell.widen(), len)));
        Ok(cells)
    })
}

/// Refuses a table that is too large, or gives its work.
fn afford(
    points: &[i64],
    cells: u128,
    scale: &Scale,
    opponent: Opponent,
    budget: &Budget,
) -> Result<u128> {
    check_size(points.len(), opponent)?;
    let work = with_lane!(scale, T => T::work(cells));
    budget.check_work(TASK, work).map_err(|error| error.advise(&advice(opponent)))?;
    Ok(work)
}

/// Refuses more numbers than the table takes.
pub(super) fn check_size(seats: usize, opponent: Opponent) -> Result<()> {
    if seats as u64 <= TABLE.value() {
        return Ok(());
    }
    let problem = format!("there are too many numbers for the table against a {opponent} opponent");
    Err(Error::limit(TABLE, problem, advice(opponent)))
}

fn advice(opponent: Opponent) -> String {
    match opponent {
        Opponent::Perfect => format!("{} takes nearly linear time", METHOD.with(Method::Fuse)),
        _ => format!("{} takes nearly linear time", OPPONENT.with(Opponent::Perfect)),
    }
}

fn after_reply(opponent: Opponent, ends: [i64; 2], outcomes: [i128; 2]) -> i128 {
    outcomes[opponent.reply(ends, outcomes) as usize]
}
