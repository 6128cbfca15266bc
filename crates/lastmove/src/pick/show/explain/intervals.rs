//! The interval table of a small ring or row, with one cell worked out.

use super::operand;
use crate::Result;
use crate::base::text::grouped;
use crate::output::explain::{Draft, Table};
use crate::pick::{End, Opponent, Pick, Player, Shape};

/// The table of more numbers is too wide to read.
const MOST_SEATS: usize = 12;

pub(super) fn explain(game: &Pick, draft: &mut Draft) -> Result<()> {
    let seats = game.values().len();
    let ring = game.shape() == Shape::Ring;
    // An unopened ring has no ends, so its longest stretch is one short.
    let longest = seats - usize::from(ring);
    if longest == 0 || (seats > MOST_SEATS && game.fuses()) {
        return Ok(());
    }
    draft.heading("The interval table");
    let idea = "What remains is always a stretch of neighbours. A cell holds what its stretch still \
                adds to the margin, and follows from two cells of the next shorter length: the \
                mover takes the left end or the right end.";
    if seats > MOST_SEATS {
        let n = seats as u64;
        let cells = grouped(if ring { n * (n - 1) } else { n * (n + 1) / 2 });
        draft.paragraph(format!("{idea} There are {cells} cells, too many to show."));
        return Ok(());
    }
    draft.paragraph(format!("{idea} Columns are the seat at which the stretch starts."));
    let columns = (1..=seats).map(|seat| seat.to_string());
    let mut table = Table::new(["length".into(), "to move".into()].into_iter().chain(columns));
    for len in 1..=longest {
        let mut row = vec![len.to_string(), Player::after(seats - len).to_string()];
        for start in 0..if ring { seats } else { seats - len + 1 } {
            row.push(Cell::new(game, start, len)?.value().to_string());
        }
        table.row(row);
    }
    draft.table(table);
    if longest > 1 {
        let start = if ring { game.openings()?.best().seat as usize % seats } else { 0 };
        work_out(game, start, longest, draft)?;
    }
    Ok(())
}

struct Cell {
    mover: Player,
    /// The points at the two ends.
    ends: [i64; 2],
    /// What the stretch adds to the margin if each end is taken.
    margins: [i128; 2],
    taken: End,
}

impl Cell {
    fn new(game: &Pick, start: usize, len: usize) -> Result<Self> {
        let (points, margins) = (game.points(), game.stretch_margins(start, len)?);
        let ends = [points[start], points[(start + len - 1) % points.len()]];
        let mover = Player::after(points.len() - len);
        let taken = match mover {
            Player::First => End::left_if(margins[0] >= margins[1]),
            Player::Second => game.opponent().reply(ends, margins),
        };
        Ok(Self { mover, ends, margins, taken })
    }

    fn value(&self) -> i128 {
        self.margins[self.taken as usize]
    }
}

fn work_out(game: &Pick, start: usize, len: usize, draft: &mut Draft) -> Result<()> {
    let cell = Cell::new(game, start, len)?;
    let seat = |offset: usize| (start + offset) % game.values().len() + 1;
    let (sign, choice) = match (cell.mover, game.opponent()) {
        (Player::First, _) => ('+', "the first player, who takes the larger result"),
        (_, Opponent::Perfect) => ('-', "the second player, who takes the smaller result"),
        (_, Opponent::Cooperative) => ('-', "the second player, who allows the larger result"),
        (_, Opponent::Greedy) => ('-', "the second player, who takes the end worth more"),
    };
    let (from, value) = (seat(0), cell.value());
    draft.paragraph(format!(
        "For example, length {len} from seat {from} is the move of {choice}, so its cell is {value}:"
    ));
    let ways = [(End::Left, seat(0), seat(1)), (End::Right, seat(len - 1), seat(0))];
    draft.working(ways.map(|(end, taken, rest_from)| {
        let (points, margin) = (cell.ends[end as usize], cell.margins[end as usize]);
        let (rest, points) = (margin - cell.mover.signed(points.into()), operand(points));
        let leaves = format!("length {} from seat {rest_from}", len - 1);
        format!("taking seat {taken} leaves {leaves}: {rest} {sign} {points} = {margin}")
    }));
    Ok(())
}
