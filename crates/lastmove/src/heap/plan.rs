//! Which routes to an answer are tried, in what order, and with how much work.

use super::kind::Kind;
use super::{Heap, Method};
use crate::Result;

/// Below this a table is always cheap, and it reports the least heap at which a rule goes wrong.
const SMALL_HEAP: u64 = 1024;
/// The work of a first and a second quick search: a millisecond, and a third of a second.
const PROBES: [u64; 2] = [1_000_000, 300_000_000];
/// A table that other routes follow gets this fraction of the limit on work: ten seconds.
const TABLE_SHARE: u64 = 30;
/// A long search gets less. One that succeeds is seldom long, and a refusal waits for two of them.
const SEARCH_SHARE: u64 = 150;

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Winner,
    Value,
    Moves,
}

/// One attempt, with its budget of work.
#[derive(Clone, Copy, Debug)]
pub(super) enum Route {
    /// It ends in a proved period if the game has one in time.
    Table(u64),
    SearchValues(u64),
    SearchWinner(u64),
    /// The winner, and the winner after each move.
    SearchMoves(u64),
    Conjecture,
}

impl Heap {
    /// The routes to try, in order.
    pub(super) fn plan(&self, largest: u64, single: bool, need: Need) -> Result<Vec<Route>> {
        let (setup, all) = (&self.setup, self.control.max_work);
        let (share, search) = (all / TABLE_SHARE, all / SEARCH_SHARE);
        let guess = (setup.conjecture && setup.method == Method::Auto).then_some(Route::Conjecture);
        if setup.misere && (!single || setup.kind.splits() == Some(true)) {
            return Ok([Route::SearchWinner(all)].into_iter().chain(guess).collect());
        }
        // A closure may turn out to split, and then a misère table does not settle its moves.
        let if_split = matches!(setup.kind, Kind::Closure(_)) && setup.misere;
        let last =
            [Route::Table(all)].into_iter().chain(if_split.then_some(Route::SearchWinner(all)));
        if largest < SMALL_HEAP || setup.method == Method::Table {
            return Ok(last.collect());
        }
        let general = matches!(setup.kind, Kind::Rule(_) | Kind::Closure(_));
        let values = |budget| (!setup.misere).then_some(Route::SearchValues(budget));
        let winner = |budget| single.then_some(Route::SearchWinner(budget));
        let mut plan = Vec::new();
        if general {
            // The quick searches only give what the table would, so their order changes no answer.
            // The table goes first once they have cost about as much as it will.
            let (len, spent) = self.with_growth(|growth| Ok((growth.len(), growth.search_work)))?;
            plan.extend((len > largest || spent / 8 > largest).then_some(Route::Table(share)));
            let probes = if guess.is_some() || largest <= PROBES[0] { 1 } else { 2 };
            for budget in PROBES.into_iter().take(probes).map(|it| it.min(largest).min(search)) {
                plan.extend(match (need, setup.misere) {
                    (Need::Winner, _) | (Need::Value, true) => winner(budget),
                    (Need::Moves, true) => Some(Route::SearchMoves(budget)),
                    _ => None,
                });
                plan.extend(values(budget));
            }
        }
        plan.extend([Route::Table(share)].into_iter().chain(guess));
        if general || matches!(setup.kind, Kind::Subtraction(_)) {
            plan.extend(values(search).into_iter().chain(winner(search)));
        }
        plan.extend(last);
        Ok(plan)
    }
}
