//! What the rounds do to an array, a linked list, or a vector under shift matrices.

use crate::base::text::joined;
use crate::josephus::setup::Setup;
use crate::josephus::{Method, Round};
use crate::output::explain::{Draft, Table};

/// Matrices are written out up to this size.
const MATRIX_SIZE: usize = 10;

/// `rounds` holds every turn, if the game is small enough to show them.
pub(super) fn write(draft: &mut Draft, game: &Setup, rounds: Option<&[Round]>) {
    let (title, text) = match game.method {
        Method::Array => (
            "The array",
            "The array holds those left, in counting order. Each round works out the leaver's \
             index, from 0, and deletes it, which moves everyone behind it up by one.",
        ),
        Method::List => (
            "The linked list",
            "Each person links to the next, and Floyd's tortoise and hare confirm that the links \
             close into one ring. Each round walks to the person before the leaver, and links them \
             past the leaver.",
        ),
        Method::Matrix => (
            "The matrices",
            "With k people in the vector, the k × k shift matrix S moves the first to the back. \
             Each round raises S to the power that brings the leaver to the back, by repeated \
             squaring, and drops them. S^k changes nothing, so whole laps are left out. S shrinks \
             with the circle, so no single matrix plays the whole game.",
        ),
        _ => return,
    };
    draft.heading(title);
    draft.paragraph(text);
    let Some(rounds) = rounds else { return };
    let seat =
        |position: usize| game.seat_at(&position.into()).to_u64().expect("the game is small");
    let mut left: Vec<u64> = (0..rounds.len()).map(seat).collect();
    let mut table = Table::new(match game.method {
        Method::Array => ["turn", "index", "array after"],
        Method::List => ["turn", "links before", "link after"],
        _ => ["turn", "matrix", "vector after"],
    });
    for round in &rounds[..rounds.len() - 1] {
        let size = left.len();
        let index = left.iter().position(|&seat| seat == round.leaver).expect("a leaver is seated");
        let (before, after) = (left[(index + size - 1) % size], left[(index + 1) % size]);
        left.remove(index);
        let [what, result] = match game.method {
            Method::Array => [index.to_string(), vector(&left)],
            Method::List => {
                [format!("{before} → {} → {after}", round.leaver), format!("{before} → {after}")]
            }
            _ => {
                left.rotate_left(index);
                if round.turn == 1 && size <= MATRIX_SIZE {
                    draft.working(matrices(size, index + 1));
                }
                [format!("S^{}, {size} × {size}", index + 1), vector(&left)]
            }
        };
        table.row([round.turn.to_string(), what, result]);
    }
    draft.table(table);
}

fn vector(seats: &[u64]) -> String {
    const SHOWN: usize = 16;
    let more = if seats.len() > SHOWN { " …" } else { "" };
    format!("[{}{more}]", joined(seats.iter().take(SHOWN), " "))
}

/// S and its power, side by side.
fn matrices(size: usize, power: usize) -> Vec<String> {
    let row = |one: usize| joined((0..size).map(|column| u8::from(column == one % size)), " ");
    let width = 2 * size + 5;
    let rows = (0..size).map(|index| format!("{:width$}{}", row(index + 1), row(index + power)));
    std::iter::once(format!("{:width$}S^{power}", "S")).chain(rows).collect()
}
