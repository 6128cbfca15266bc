//! What the rounds do to an array, a linked list, or a vector under shift matrices.

use super::repeats::floyd;
use crate::Int;
use crate::base::text::{brief, joined};
use crate::josephus::setup::Setup;
use crate::josephus::solve::working::MOVES;
use crate::josephus::{Method, Round};
use crate::output::explain::{Draft, Table};

/// Matrices are written out up to this size.
const MATRIX_SIZE: usize = 10;
/// How many seats of an array or vector are written out.
const SHOWN: usize = 16;

pub(super) fn write(draft: &mut Draft, game: &Setup, rounds: &[Round]) {
    let unbroken = (1..).zip(rounds).take_while(|(turn, it)| it.turn == *turn && it.remaining > 0);
    let rounds = &rounds[..unbroken.count()];
    let mut table = match game.method {
        Method::Array => array(draft, game, rounds),
        Method::List => list(draft, game, rounds),
        Method::Matrix => matrix(draft, game, rounds),
        _ => return,
    };
    if game.people > rounds.len() + 1 {
        table.gap();
    }
    draft.table(table);
}

/// The people left after some first rounds, by index in counting order.
struct Left<'a> {
    game: &'a Setup,
    /// Their positions, ascending.
    gone: Vec<u64>,
    len: u64,
}

impl<'a> Left<'a> {
    fn after(game: &'a Setup, rounds: &[Round]) -> Self {
        let mut gone: Vec<u64> = rounds.iter().map(|round| position(game, round.leaver)).collect();
        gone.sort_unstable();
        Self { game, len: stored(&game.people) - gone.len() as u64, gone }
    }

    fn index(&self, seat: u64) -> u64 {
        let position = position(self.game, seat);
        position - self.gone.partition_point(|&gone| gone < position) as u64
    }

    /// The seat at `index`, round the circle.
    fn seat(&self, index: u64) -> Int {
        let position =
            self.gone.iter().fold(index % self.len, |at, &gone| at + u64::from(gone <= at));
        self.game.seat_at(&position.into())
    }

    fn listed_from(&self, first: u64) -> String {
        let more = if self.len > SHOWN as u64 { " …" } else { "" };
        format!(
            "[{}{more}]",
            joined((first..first + self.len).take(SHOWN).map(|at| self.seat(at)), " ")
        )
    }
}

fn position(game: &Setup, seat: u64) -> u64 {
    stored(&game.position_of(&seat.into()))
}

fn stored(number: &Int) -> u64 {
    number.to_u64().expect("the circle is stored")
}

/// Each round with those left before it and after it.
fn turns<'a>(
    game: &'a Setup,
    rounds: &'a [Round],
) -> impl Iterator<Item = (&'a Round, [Left<'a>; 2])> {
    let left = move |gone: usize| Left::after(game, &rounds[..gone]);
    rounds.iter().enumerate().map(move |(gone, round)| (round, [left(gone), left(gone + 1)]))
}

fn array(draft: &mut Draft, game: &Setup, rounds: &[Round]) -> Table {
    draft.heading("The array");
    draft.paragraph(
        "The array holds those left, in counting order, with indexes from 0. If the person at \
         index says 1 and the count runs to m, the leaver is at (index + m − 1) mod length. \
         Deleting them moves everyone behind them up by one.",
    );
    let mut table = Table::new(["turn", "leaver's index", "array after"]);
    for (round, [before, after]) in turns(game, rounds) {
        let sum = round.count.as_ref().map_or_else(String::new, |count| {
            let [plus, minus] =
                if count.reverse == game.reverse { ['+', '−'] } else { ['−', '+'] };
            let (index, m) = (before.index(count.counter), brief(&count.length));
            format!("({index} {plus} {m} {minus} 1) mod {} = ", before.len)
        });
        let index = format!("{sum}{}", before.index(round.leaver));
        table.row([round.turn.to_string(), index, after.listed_from(0)]);
    }
    table
}

fn list(draft: &mut Draft, game: &Setup, rounds: &[Round]) -> Table {
    draft.heading("The linked list");
    draft.paragraph(
        "Each person links to the next. First, check that the links close into one ring.",
    );
    let everyone = Left::after(game, &[]);
    let seats: Vec<Int> = (0..=MOVES as u64).map(|index| everyone.seat(index)).collect();
    floyd(draft, &seats, &game.people);
    draft.paragraph(
        "Then each round walks to the person before the leaver, and links them past the leaver.",
    );
    let mut table = Table::new(["turn", "links before", "link after"]);
    for (&Round { turn, leaver, .. }, [left, _]) in turns(game, rounds) {
        let [before, after] = [left.len - 1, 1].map(|ahead| left.seat(left.index(leaver) + ahead));
        table.row([
            turn.to_string(),
            format!("{before} → {leaver} → {after}"),
            format!("{before} → {after}"),
        ]);
    }
    table
}

fn matrix(draft: &mut Draft, game: &Setup, rounds: &[Round]) -> Table {
    draft.heading("The matrices");
    draft.paragraph(
        "With k people in the vector, the k × k shift matrix S moves the first to the back. Each \
         round raises S to the power that brings the leaver to the back, by repeated squaring, and \
         drops them. S^k changes nothing, so whole laps are left out. S shrinks with the circle, so \
         no single matrix plays the whole game.",
    );
    let (mut table, mut front) = (Table::new(["turn", "matrix", "vector after"]), 0);
    for (round, [before, after]) in turns(game, rounds) {
        let (index, size) = (before.index(round.leaver), before.len);
        let power = (index + size - front) % size + 1;
        if round.turn == 1 && size <= MATRIX_SIZE as u64 {
            draft.working(matrices(size as usize, power as usize));
        }
        front = index;
        table.row([
            round.turn.to_string(),
            format!("S^{power}, {size} × {size}"),
            after.listed_from(front),
        ]);
    }
    table
}

/// S and its power, side by side.
fn matrices(size: usize, power: usize) -> Vec<String> {
    let row = |one: usize| joined((0..size).map(|column| u8::from(column == one % size)), " ");
    let width = 2 * size + 5;
    let rows = (0..size).map(|index| format!("{:width$}{}", row(index + 1), row(index + power)));
    std::iter::once(format!("{:width$}S^{power}", "S")).chain(rows).collect()
}
