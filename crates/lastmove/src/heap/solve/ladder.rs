//! Picks the method for a position: a theorem, a proved period, a table, a sieve, a misère
//! quotient, a search or a conjecture.
//!
//! `judge` tries the theorems, and then follows the routes that `plan` lists until one answers.
//! Each route has an allowance of work. The twin of them all is literal play, in `heap/tests/`.

use std::sync::Arc;

use super::proved::HUGE;
use super::solver::Solver;
use super::source::{Origin, Source, xor, xor_of};
use crate::base::budget::Meter;
use crate::base::limits::heap::{PATTERN_TABLE, POSITIONS};
use crate::base::text::grouped;
use crate::heap::moves::each::{Mover, narrow, parts_of};
use crate::heap::moves::kind::Kind;
use crate::heap::options::{CONJECTURE, LIMIT, METHOD, PATTERN};
use crate::heap::table::growth::Growth;
use crate::heap::theorem::Theorem;
use crate::heap::{Basis, Method, PatternOf, Verdict};
use crate::search::{Grundy, Hashed, Moves, Outcome, Rules, Sum, Sums, value};
use crate::{Error, Int, Result};

/// Below this a table is always cheap.
const SMALL_HEAP: u64 = 1024;
/// The work of a first and a second quick search: a millisecond, and a third of a second.
const PROBES: [u64; 2] = [1_000_000, 300_000_000];
/// With many heaps, the second quick search may spend this much on each.
const PROBE_PER_HEAP: u64 = 100_000;
/// In misère play a quotient and a search take turns with this much work, before the long ones.
const TURNS: [u64; 2] = [30_000_000, 1_000_000_000];
/// A table that is not the last route gets the limit on work divided by this: ten seconds.
pub(super) const TABLE_SHARE: u64 = 30;
/// A long search gets less. One that succeeds is seldom long, and a refusal waits for two of them.
const SEARCH_SHARE: u64 = 150;

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Winner,
    Value,
    Moves,
}

/// One attempt, with its allowance of work.
#[derive(Clone, Copy, Debug)]
enum Route {
    /// It ends in a proved period if the game has one in time.
    Table(u64),
    Sieve(u64),
    Quotient(u64),
    SearchValues(u64),
    SearchWinner(u64),
    /// The winner, and the winner after each move.
    SearchMoves(u64),
    /// The proof of a linear rule.
    Proof {
        winner_is_enough: bool,
    },
    Conjecture,
}

/// What an answer rests on, from which its winning moves are found.
pub(crate) enum Evidence {
    Values(Source),
    /// A misère sum that is played like nim on these Grundy values.
    LikeNim(Theorem),
    Sums(Hashed<Sum>),
}

type Judged = (Verdict, Evidence);

impl Solver {
    pub(crate) fn judge(&self, heaps: &[Int], need: Need) -> Result<Judged> {
        let single = heaps.iter().filter(|heap| **heap != 0).count() <= 1;
        // A theorem answers at once, at any size.
        if let Some(source) = self.theorem().filter(|_| single || !self.setup.misere) {
            return self.read(source, heaps);
        }
        if let Kind::Solved(theorem) = self.setup.kind
            && theorem.is_like_nim()
            && self.theorem().is_some()
        {
            let values = || heaps.iter().map(|heap| theorem.value(heap));
            let wins = (xor_of(values()) == 0) == values().all(|value| value <= 1);
            return Ok((winner_only(wins, Basis::Proved), Evidence::LikeNim(theorem)));
        }
        if self.setup.method == Method::Formula {
            let source = self.proved(heaps, single)?;
            return self.read(source.map_or_else(|| self.proved_period(single), Ok)?, heaps);
        }
        let largest = heaps.iter().max().map_or(0, |heap| heap.to_u64().unwrap_or(u64::MAX));
        // No other method can tell beforehand whether it will get there, so they take turns.
        let mut refusal = None;
        for route in self.plan(largest, heaps.len() as u64, single, need)? {
            let is_table = matches!(route, Route::Table(_) | Route::Quotient(_));
            match self.follow(route, heaps, largest, single) {
                Ok(Some(judged)) => return Ok(judged),
                Ok(None) => {}
                // The heap at which a table finds a rule wrong may be one that cannot be reached.
                Err(error @ (Error::Rule { .. } | Error::Invalid { .. })) if is_table => {
                    refusal = Some(error);
                }
                Err(error @ Error::Limit { .. }) if is_table || refusal.is_none() => {
                    refusal = Some(error);
                }
                Err(Error::Limit { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        let refusal = refusal.expect("every plan has a route that answers or fails");
        Err(refusal.advise(&self.advice(single)))
    }

    /// The routes to try, in order.
    fn plan(&self, largest: u64, count: u64, single: bool, need: Need) -> Result<Vec<Route>> {
        let (setup, all) = (&self.setup, self.budget.control().max_work);
        let (share, search) = (all / TABLE_SHARE, all / SEARCH_SHARE);
        let guess = (setup.conjecture && setup.method == Method::Auto).then_some(Route::Conjecture);
        if setup.misere && (!single || self.splits_in_misere(largest)?) {
            let turns = TURNS.map(|work| work.min(all / 8));
            let turns =
                turns.into_iter().flat_map(|it| [Route::Quotient(it), Route::SearchWinner(it)]);
            let before =
                turns.chain(guess).chain([Route::Quotient(share.max(all.min(TURNS[1]) / 2))]);
            let before = before.filter(|_| setup.method == Method::Auto);
            return Ok(before.chain([Route::SearchWinner(all)]).collect());
        }
        let is_general = matches!(setup.kind, Kind::Rule(_) | Kind::Closure(_));
        let values = |work| (!setup.misere).then_some(Route::SearchValues(work));
        let winner = |work| single.then_some(Route::SearchWinner(work));
        let sieve = |work| (single && self.has_sieve()).then_some(Route::Sieve(work));
        let searches = |work| {
            let first = match (need, setup.misere) {
                (Need::Winner, _) | (Need::Value, true) => winner(work),
                (Need::Moves, true) => Some(Route::SearchMoves(work)),
                _ => None,
            };
            first.into_iter().chain(values(work))
        };
        // A closure may turn out to split, and then a misère table does not settle its moves.
        let may_split = matches!(setup.kind, Kind::Closure(_)) && setup.misere;
        let last =
            [Route::Table(all)].into_iter().chain(may_split.then_some(Route::SearchWinner(all)));
        if setup.method == Method::Table {
            return Ok(last.collect());
        } else if largest < SMALL_HEAP {
            return Ok(last.chain(searches(search).filter(|_| is_general)).collect());
        }
        let many = count.saturating_mul(PROBE_PER_HEAP).min(share);
        let needs_no_value = need == Need::Winner || setup.misere;
        let mut plan = Vec::new();
        if largest > HUGE {
            plan.push(Route::Proof { winner_is_enough: single && needs_no_value });
        }
        if is_general {
            // The quick searches only give what the table would, so their order changes no answer.
            // The table goes first once they have cost about as much as it will.
            let (len, spent) = self.with_table(|table| Ok((table.len(), table.search_work)))?;
            plan.extend((len > largest || spent / 8 > largest).then_some(Route::Table(share)));
            let probes = if guess.is_some() || largest <= PROBES[0] { 1 } else { 2 };
            let second =
                PROBES[1].min(largest).min(search).max(many.min(largest.saturating_mul(16)));
            let works = [PROBES[0].min(largest).min(search), second];
            plan.extend(works.into_iter().take(probes).flat_map(searches));
        }
        // The sieve is far quicker than the table, but gives no Grundy value.
        plan.extend(sieve(share).filter(|_| needs_no_value && !setup.seeks_proof()));
        plan.extend(
            [Route::Table(share), Route::Proof { winner_is_enough: single }]
                .into_iter()
                .chain(guess),
        );
        if is_general || matches!(setup.kind, Kind::Subtraction(_)) {
            plan.extend(values(search.max(many)).into_iter().chain(winner(search)));
        }
        plan.extend(sieve(all).filter(|_| needs_no_value));
        plan.extend(last.chain(sieve(all).filter(|_| !needs_no_value)));
        Ok(plan)
    }

    fn follow(
        &self,
        route: Route,
        heaps: &[Int],
        largest: u64,
        single: bool,
    ) -> Result<Option<Judged>> {
        let mover = || Mover::new(&self.setup.kind, self.setup.misere);
        let source = match route {
            Route::Table(work) => {
                let source = self.tabulated(largest, work)?;
                self.with_table(|table| Ok((!table.splits_by(largest)).then_some(source)))?
            }
            Route::Sieve(work) => Some(self.sieved(largest, work)?),
            Route::Quotient(work) => {
                Some(self.source(Origin::Quotient(self.quotient_to(largest, work)?)))
            }
            Route::SearchValues(work) => {
                let (mut mover, mut known) = (mover(), Hashed::new(POSITIONS, &self.budget));
                self.search(work, |meter| {
                    let mut value = |heap| value::<Grundy, _>(&mut mover, &heap, &mut known, meter);
                    value(0)?;
                    heaps.iter().try_for_each(|heap| value(narrow(heap)?).map(drop))
                })?;
                Some(self.source(Origin::Search(Arc::new(known.into_values()))))
            }
            Route::SearchWinner(work) | Route::SearchMoves(work) => {
                let (mut sums, mut known) =
                    (Sums::new(mover()), Hashed::new(POSITIONS, &self.budget));
                let (start, mut next) = (Sum::new(&parts_of(heaps)?), Moves::new(&self.budget));
                let wins = self.search(work, |meter| {
                    if matches!(route, Route::SearchMoves(_)) {
                        sums.moves(&start, &mut next, meter)?;
                    }
                    let mut wins = |sum| value::<Outcome, _>(&mut sums, sum, &mut known, meter);
                    next.leaves.iter().try_for_each(|leaf| wins(&leaf.position).map(drop))?;
                    Ok(wins(&start)? == Some(1))
                })?;
                return Ok(Some((winner_only(wins, Basis::Computed), Evidence::Sums(known))));
            }
            Route::Proof { winner_is_enough } => self.proved(heaps, winner_is_enough)?,
            Route::Conjecture if self.setup.misere && !single => None,
            Route::Conjecture => self.pattern((!single).then_some(PatternOf::Grundy))?.source,
        };
        source.map(|source| self.read(source, heaps)).transpose()
    }

    fn search<T>(&self, work: u64, run: impl FnOnce(&mut Meter) -> Result<T>) -> Result<T> {
        let mut meter =
            self.budget.attempt(work).open_meter("searching the positions").advising(self.advice);
        // A function runs under the table's lock, which detects one that asks its own game.
        let is_function = matches!(self.setup.kind, Kind::Closure(_));
        let found =
            if is_function { self.with_table(|_| run(&mut meter)) } else { run(&mut meter) };
        self.with_table(|table| {
            table.search_work = table.search_work.saturating_add(meter.done());
            found
        })
    }

    fn read(&self, source: Source, heaps: &[Int]) -> Result<Judged> {
        let verdict = match (source.of, &source.origin) {
            (_, Origin::Quotient(quotient)) => winner_only(quotient.wins(heaps), source.basis()),
            (PatternOf::Grundy, _) => {
                let total = heaps.iter().try_fold(Int::default(), |sum, heap| {
                    source.value(heap).map(|value| xor(&sum, &value))
                })?;
                Verdict { first_wins: total != 0, grundy: Some(total), basis: source.basis() }
            }
            (PatternOf::Outcome, _) => {
                let value = source.value(heaps.iter().max().unwrap_or(&Int::default()))?;
                winner_only(value != 0, source.basis())
            }
        };
        Ok((verdict, Evidence::Values(source)))
    }

    /// A proved period that settles a `single` heap, or else any sum.
    pub(super) fn proved_period(&self, single: bool) -> Result<Source> {
        let origin = if self.setup.seeks_proof() && (single || !self.setup.misere) {
            self.with_table(Growth::seek_proof)?.map(Origin::Period)
        } else if self.setup.misere && self.setup.kind.most_taken().is_some() {
            self.quotient_for_pattern()?.filter(|it| it.period.is_some()).map(Origin::Quotient)
        } else {
            None
        };
        origin.map(|origin| self.source(origin)).ok_or_else(|| {
            let limit = self.setup.limit.unwrap_or(PATTERN_TABLE.value());
            let problem = format!(
                "{} has no theorem and no proved period for this question",
                METHOD.with("formula")
            );
            Error::raised_limit(
                PATTERN_TABLE,
                limit,
                problem,
                format!("use {}", METHOD.with("auto")),
            )
        })
    }

    /// What might work, after every route has failed.
    fn advice(&self, single: bool) -> String {
        let setup = &self.setup;
        if setup.misere && (!single || setup.kind.splits() == Some(true)) {
            return "a search of the misère sums fails too, so use fewer or smaller heaps"
                .to_owned();
        }
        if setup.method == Method::Table {
            return format!("{} also tries theorems, periods and searches", METHOD.with("auto"));
        }
        let sought = match setup.limit {
            _ if !setup.seeks_proof() => "no theorem covers this game".to_owned(),
            Some(limit) => format!("no period is proved by heap {}", grouped(limit)),
            None => format!("no period is proved within the default {LIMIT}"),
        };
        if setup.conjecture {
            format!("{sought}, and no conjecture that would answer was found")
        } else {
            format!(
                "{sought}, but {CONJECTURE} accepts an unproved pattern, if {PATTERN} finds one"
            )
        }
    }
}

fn winner_only(first_wins: bool, basis: Basis) -> Verdict {
    Verdict { first_wins, grundy: None, basis }
}
