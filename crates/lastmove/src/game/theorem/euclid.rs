//! Cole and Davie's theorem on the game of Euclid. It costs three products.

use super::knowledge::{Listed, Theorem, pair};
use crate::base::budget::Meter;
use crate::game::position::Position;
use crate::{Int, Result};

pub(crate) struct Euclid;

fn is_lost(a: &Int, b: &Int) -> bool {
    let (small, large) = (a.min(b), a.max(b));
    *small == 0 || a != b && large * (large - small) < small * small
}

impl Theorem for Euclid {
    fn statement(&self) -> String {
        "Cole and Davie's theorem: the player to move loses exactly when a number is 0, or the \
         numbers differ and their ratio is below the golden ratio."
            .into()
    }

    fn is_lost(&self, position: &Position, _: &mut Meter) -> Result<Option<bool>> {
        let (a, b) = pair(position);
        Ok(Some(is_lost(a, b)))
    }

    fn winning_moves(&self, position: &Position, _: usize, _: &mut Meter) -> Result<Listed> {
        let (a, b) = pair(position);
        // Anything larger is still twice the other number.
        let smaller = |x: &Int, by: &Int| {
            x.div_rem_euclid(by).map(|(_, rest)| [&rest + by, rest]).into_iter().flatten()
        };
        let first = smaller(a, b).filter(|x| x < a).map(|x| [x, b.clone()]);
        let second = smaller(b, a).filter(|y| y < b).map(|y| [a.clone(), y]);
        let left = first.chain(second).filter(|[x, y]| is_lost(x, y));
        Ok((left.map(Position::of_numbers).collect(), false))
    }
}
