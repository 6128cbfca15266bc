//! Titles and labels that the pictures share.

use crate::Int;
use crate::heap::solve::solver::Solver;
use crate::output::draw::kit::{fitted, short};

/// What a title calls the game.
pub(super) fn subject(game: &Solver) -> String {
    // A long rule stands under the title instead.
    let fits = fitted(&game.setup.name, 1.0, 13.0) == *game.setup.name;
    let name = if fits { &*game.setup.name } else { "A heap game" };
    if game.setup.misere { format!("{name}, misère") } else { name.into() }
}

pub(super) fn rules(game: &Solver) -> String {
    let moves = match game.setup.named() {
        Some(named) => format!("A move: {}.", named.description()),
        None => format!("The game: {}.", fitted(&game.setup.name, 1.0, 150.0)),
    };
    format!("{moves} Who cannot move {}.", if game.setup.misere { "wins" } else { "loses" })
}

pub(super) fn grundy(value: &Int, digits: usize) -> String {
    format!("G={}", short(value, digits)).replace("=≈", "≈")
}
