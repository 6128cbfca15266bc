//! The evidence that an explanation shows: cells of the interval table, or fusions.

use std::borrow::Cow;

use super::fuse::{Block, blocks};
use super::{End, Method, Openings, Pick, Player, Shape, table};
use crate::Result;
use crate::base::budget::Budget;

/// The table of more numbers is too wide to read.
const TABULATED: usize = 12;
/// How many fusions are kept.
const FUSIONS: usize = 5;

pub(super) struct Working {
    /// One cell to work out in full, unless no stretch has two ends.
    pub(super) example: Option<Cell>,
    /// The cells' values by length and then by start. Empty if the table is not shown.
    pub(super) table: Vec<Vec<i128>>,
    pub(super) fused: Option<Fused>,
}

/// The stretch of `len` numbers from index `start`.
pub(super) struct Cell {
    pub(super) start: usize,
    pub(super) len: usize,
    pub(super) mover: Player,
    /// The points at its two ends.
    pub(super) ends: [i64; 2],
    /// What it adds to the margin if each end is taken, and after the mover's choice.
    pub(super) margins: [i128; 2],
    pub(super) value: i128,
}

/// The fusions of a row, or of the row that a ring's best opening leaves.
pub(super) struct Fused {
    /// The index of the row's first seat.
    pub(super) start: usize,
    pub(super) row: Vec<i64>,
    /// The first few peaks, each between its neighbours.
    pub(super) steps: Vec<[Block; 3]>,
    pub(super) valley: Vec<i128>,
}

impl Working {
    pub(super) fn new(game: &Pick, openings: &Openings, budget: &Budget) -> Result<Self> {
        let (seats, is_ring) = (game.points().len(), game.shape() == Shape::Ring);
        // An unopened ring has no ends, so its longest stretch is one short.
        let longest = seats - usize::from(is_ring);
        let start = if is_ring { openings.best().seat as usize % seats } else { 0 };
        let is_tabulated = seats <= TABULATED && game.method() != Method::Fuse;
        let level = |len| {
            let starts = 0..if is_ring { seats } else { seats - len + 1 };
            starts.map(|start| Ok(Cell::new(game, start, len, budget)?.value)).collect()
        };
        let table =
            (1..=if is_tabulated { longest } else { 0 }).map(level).collect::<Result<_>>()?;
        // Without the table, only a cell of two numbers can be followed by eye.
        let len = if is_tabulated { longest } else { 2 };
        let example = (longest > 1).then(|| Cell::new(game, start, len, budget)).transpose()?;
        let fuses = !is_tabulated && longest > 0 && game.solver.fuses();
        let fused = fuses.then(|| Fused::new(game, start, longest, budget)).transpose()?;
        Ok(Self { example, table, fused })
    }
}

impl Cell {
    fn new(game: &Pick, start: usize, len: usize, budget: &Budget) -> Result<Self> {
        let (points, opponent) = (game.stretch(start, len, budget)?, game.opponent());
        let (ends, mover) =
            ([points[0], points[len - 1]], Player::after(game.points().len() - len));
        let margins = table::row_margins(&points, mover, opponent, budget)?;
        let taken = match mover {
            Player::First => End::left_if(margins[0] >= margins[1]),
            Player::Second => opponent.reply(ends, margins),
        };
        Ok(Self { start, len, mover, ends, margins, value: margins[taken as usize] })
    }
}

impl Fused {
    fn new(game: &Pick, start: usize, len: usize, budget: &Budget) -> Result<Self> {
        let (row, mut steps) = (game.stretch(start, len, budget)?, Vec::new());
        let valley = blocks(&row, budget, |step| {
            if steps.len() < FUSIONS {
                steps.push(step);
            }
        })?;
        if let Cow::Borrowed(row) = row {
            budget.hold("the working", size_of_val(row) as u128)?;
        }
        let valley = valley.into_iter().map(|block| block.value).collect();
        Ok(Self { start, row: row.into_owned(), steps, valley })
    }
}
