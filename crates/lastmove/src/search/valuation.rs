//! The three ways in which a position's value follows from the values after its moves.

use super::rules::Leaf;
use crate::base::player::Winner;

pub(crate) trait Valuation {
    /// A value after one move that settles the position at once, and what the position then is.
    const DECISIVE: Option<(i64, i64)> = None;

    /// The value of a position at which the game ends with a stated result. `None` for a draw.
    fn of_ending(winner: Winner) -> Option<i64> {
        (winner != Winner::Draw).then_some((winner == Winner::First).into())
    }

    /// What a leaf is worth to the mover, given its own value. `None` if that passes 64 bits.
    #[inline]
    fn worth<P>(_leaf: &Leaf<P>, value: i64) -> Option<i64> {
        Some(value)
    }

    /// The position's value, once the `gain` of each leaf holds its worth.
    fn of_moves<P>(leaves: &[Leaf<P>], misere: bool) -> i64;
}

/// 1 if the player to move wins, else 0. No move may split.
pub(crate) struct Outcome;

impl Valuation for Outcome {
    const DECISIVE: Option<(i64, i64)> = Some((0, 1));

    fn of_moves<P>(leaves: &[Leaf<P>], misere: bool) -> i64 {
        (misere && leaves.is_empty()).into()
    }
}

/// The least number that is not the value of what some move leaves.
pub(crate) struct Grundy;

impl Valuation for Grundy {
    fn of_moves<P>(leaves: &[Leaf<P>], _: bool) -> i64 {
        // Equal positions cancel in pairs.
        let value = |leaf: &Leaf<P>| leaf.gain as u64 * (leaf.copies % 2);
        let moves = leaves.split_inclusive(|leaf| leaf.ends_move);
        mex(moves.map(|to| to.iter().fold(0, |sum, leaf| sum ^ value(leaf)))) as i64
    }
}

/// The mover's final score less the other's, under best play: minimax.
pub(crate) struct Margin;

impl Valuation for Margin {
    #[inline]
    fn worth<P>(leaf: &Leaf<P>, value: i64) -> Option<i64> {
        leaf.gain.checked_sub(value).filter(|&margin| margin > i64::MIN)
    }

    #[inline]
    fn of_moves<P>(leaves: &[Leaf<P>], _: bool) -> i64 {
        leaves.iter().map(|leaf| leaf.gain).max().unwrap_or(0)
    }
}

/// The least number that is not among `options`.
pub(crate) fn mex(options: impl Iterator<Item = u64> + Clone) -> u64 {
    let low = options.clone().filter(|&it| it < 64).fold(0_u64, |bits, it| bits | 1 << it);
    if low != u64::MAX {
        return low.trailing_ones().into();
    }
    let count = options.clone().count();
    let mut seen = vec![false; count];
    options.filter(|&option| option < count as u64).for_each(|it| seen[it as usize] = true);
    seen.iter().take_while(|&&seen| seen).count() as u64
}
