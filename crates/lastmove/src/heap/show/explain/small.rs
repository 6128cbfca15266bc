//! The win/lose table of the first heaps, and one mex worked out.

use crate::base::limits::heap::LISTED_MOVES;
use crate::base::text::joined;
use crate::heap::Moves;
use crate::heap::show::report::heaps_left;
use crate::heap::solve::ladder::Need;
use crate::heap::solve::solver::Solver;
use crate::output::explain::{Draft, Table};
use crate::{Error, Int, Result};

pub(super) const LAST_ROW: u64 = 12;
/// A heap asked about has its own mex worked out if it is this small and has this few moves.
const WORKED_HEAP: u64 = 1000;
const WORKED_MOVES: usize = 20;
const MOVES_IN_ROW: usize = 6;

struct Row {
    heap: u64,
    moves: Moves,
    first_wins: bool,
    grundy: Option<Int>,
}

pub(super) fn result(first_wins: bool) -> &'static str {
    if first_wins { "wins" } else { "loses" }
}

/// Tabulates the first heaps, up to the largest of those `asked` about.
pub(super) fn heaps(draft: &mut Draft, game: &Solver, asked: &[Int]) -> Result<()> {
    let game = &game.by_any_method();
    let largest = asked.iter().max().map_or(0, |heap| heap.to_u64().unwrap_or(u64::MAX));
    let mut rows = Vec::new();
    for heap in u64::from(game.setup.from_one)..=largest.min(LAST_ROW) {
        rows.extend(row(game, heap)?);
    }
    if rows.is_empty() {
        return Ok(());
    }
    draft.heading("The first heaps");
    draft.paragraph(if game.setup.misere {
        "A heap with no move is won. Any other is won if some move leaves a position that is lost \
         for the opponent, and lost if none does."
    } else {
        "A heap is won if some move leaves a position that is lost for the opponent, so one with no \
         move is lost. Its Grundy value says more: it is the least number that is not the value of \
         what some move leaves (the mex), and it is 0 exactly if the heap is lost."
    });
    let header = ["heap", "moves to", "first player", "Grundy value"];
    let mut table = Table::new(&header[..if game.setup.misere { 3 } else { 4 }]);
    for row in &rows {
        let cells = [row.heap.to_string(), options(&row.moves), result(row.first_wins).to_owned()];
        table.row(cells.into_iter().chain(row.grundy.as_ref().map(Int::to_string)));
    }
    draft.table(table);
    if largest > LAST_ROW && largest <= WORKED_HEAP {
        rows.extend(row(game, largest)?);
    }
    let is_short = |row: &&Row| {
        (1..=WORKED_MOVES).contains(&row.moves.moves().len()) && !row.moves.more_moves()
    };
    rows.iter().rfind(is_short).map_or(Ok(()), |row| worked(draft, game, row))
}

/// `None` if the rule fails at a heap that the question never needed, or the heap is too costly.
fn row(game: &Solver, heap: u64) -> Result<Option<Row>> {
    let row = game.verdict(&[heap.into()]).and_then(|verdict| {
        let (first_wins, grundy) = (verdict.first_wins(), verdict.grundy().cloned());
        Ok(Row {
            heap,
            moves: game.legal().moves(&heap.into(), LISTED_MOVES.value() as usize)?,
            first_wins,
            grundy,
        })
    });
    match row {
        Err(Error::Rule { .. } | Error::Invalid { .. } | Error::Limit { .. }) => Ok(None),
        other => other.map(Some),
    }
}

fn options(moves: &Moves) -> String {
    let shown = moves.moves().iter().take(MOVES_IN_ROW).map(|it| heaps_left(it.to(), "+"));
    match moves.moves().len() {
        0 if !moves.more_moves() => "no move".to_owned(),
        count if count > MOVES_IN_ROW || moves.more_moves() => joined(shown, ", ") + ", …",
        _ => joined(shown, ", "),
    }
}

fn worked(draft: &mut Draft, game: &Solver, row: &Row) -> Result<()> {
    let last = if game.setup.misere { "the opponent then" } else { "Grundy value" };
    let (mut table, mut reached) = (Table::new(["a move leaves", last]), Vec::new());
    for to in row.moves.moves().iter().map(|it| it.to()) {
        let verdict = match game.verdict(to) {
            Err(Error::Limit { .. }) => return Ok(()),
            verdict => verdict?,
        };
        let mut cell = verdict.grundy().map_or(result(verdict.first_wins()).into(), Int::to_string);
        if let (2..=MOVES_IN_ROW, false) = (to.len(), game.setup.misere) {
            let parts = game.each(to, Need::Value)?;
            cell = format!("{} = {cell}", joined(parts.iter().flat_map(|it| it.grundy()), " XOR "));
        }
        table.row([heaps_left(to, "+"), cell]);
        reached.extend(verdict.grundy().cloned());
    }
    reached.sort();
    reached.dedup();
    let heap = row.heap;
    draft.heading(format!("Heap {heap} worked out"));
    draft.table(table);
    draft.paragraph(match &row.grundy {
        Some(value) => format!(
            "The least number missing from {{{}}} is {value}, so that is the value of heap {heap}.",
            joined(reached, ", ")
        ),
        None if row.first_wins => format!("A move makes the opponent lose, so heap {heap} is won."),
        None => format!("Every move lets the opponent win, so heap {heap} is lost."),
    });
    Ok(())
}
