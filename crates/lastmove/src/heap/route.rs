//! Follows the routes to an answer: a theorem, a table, a proved period, a search or a conjecture.

use std::sync::Arc;

use super::growth::seeks_proof;
use super::kind::Kind;
use super::mover::{Mover, narrow};
use super::outcomes::{self, Outcomes};
use super::plan::{Need, Route};
use super::source::{Origin, Source, xor};
use super::theorem::{Theorem, wins_misere_nim};
use super::{Basis, Heap, Method, PatternOf, Verdict, reachable};
use crate::base::budget::Meter;
use crate::base::limits::heap::PATTERN_TABLE;
use crate::base::text::grouped;
use crate::{Error, Int, Result};

/// What an answer rests on, from which its winning moves are found.
pub(super) enum Evidence {
    Values(Source),
    MisereNim,
    Positions(Box<Outcomes>),
}

type Judged = (Verdict, Evidence);

impl Heap {
    pub(super) fn judge(&self, heaps: &[Int], need: Need) -> Result<Judged> {
        let single = heaps.iter().filter(|heap| **heap != 0).count() <= 1;
        if let Some(source) = self.theorem().filter(|_| single || !self.misere()) {
            return self.read(source, heaps);
        }
        if matches!(self.setup.kind, Kind::Solved(Theorem::Nim)) && self.theorem().is_some() {
            let total = heaps.iter().fold(Int::default(), |sum, heap| xor(&sum, heap));
            let wins = wins_misere_nim(&total, heaps.iter().filter(|heap| **heap > 1).count());
            return Ok((winner_only(wins, Basis::Proved), Evidence::MisereNim));
        }
        if self.setup.method == Method::Formula {
            return self.read(self.proved_period(single || !self.misere())?, heaps);
        }
        let largest = heaps.iter().max().map_or(0, |heap| heap.to_u64().unwrap_or(u64::MAX));
        let mut refusal = None;
        for route in self.plan(largest, single, need)? {
            let is_table = matches!(route, Route::Table(_));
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

    /// The values of all heaps up to `last`, never conjectured.
    pub(super) fn all_heaps_to(&self, last: u64) -> Result<Source> {
        match self.theorem() {
            Some(source) => Ok(source),
            None if self.setup.method == Method::Formula => self.proved_period(true),
            None => {
                let budget = self.control.max_work;
                Ok(self.source(self.with_growth(|growth| growth.cover(self, last, budget))?))
            }
        }
    }

    fn follow(
        &self,
        route: Route,
        heaps: &[Int],
        largest: u64,
        single: bool,
    ) -> Result<Option<Judged>> {
        let (kind, control) = (&self.setup.kind, &self.control);
        let source = match route {
            Route::Table(budget) => self.with_growth(|growth| {
                let origin = growth.cover(self, largest, budget)?;
                Ok((!growth.splits_by(largest)).then(|| self.source(origin)))
            })?,
            Route::SearchValues(budget) => {
                let heaps = heaps.iter().map(narrow).collect::<Result<Vec<_>>>()?;
                let values = self.search(budget, |meter| {
                    reachable::values(&heaps, &mut Mover::new(kind, control), control, meter)
                })?;
                Some(self.source(Origin::Search(Arc::new(values))))
            }
            Route::SearchWinner(budget) | Route::SearchMoves(budget) => {
                let (start, mut search) =
                    (outcomes::position(heaps)?, Outcomes::new(self.misere()));
                let wins = self.search(budget, |meter| {
                    let mut mover = Mover::new(kind, control);
                    if matches!(route, Route::SearchMoves(_)) {
                        search.settle_options(&start, &mut mover, control, meter)?;
                    }
                    search.wins(&start, &mut mover, control, meter)
                })?;
                let evidence = Evidence::Positions(Box::new(search));
                return Ok(Some((winner_only(wins, Basis::Computed), evidence)));
            }
            Route::Conjecture if self.misere() && !single => None,
            Route::Conjecture => {
                self.seek_pattern((!single).then_some(PatternOf::Grundy))?.into_source()
            }
        };
        source.map(|source| self.read(source, heaps)).transpose()
    }

    fn search<T>(&self, budget: u64, run: impl FnOnce(&mut Meter) -> Result<T>) -> Result<T> {
        let mut meter = self.control.clone().max_work(budget).open_meter("searching the positions");
        let found = run(&mut meter);
        self.with_growth(|growth| {
            growth.search_work = growth.search_work.saturating_add(meter.done());
            found
        })
    }

    fn read(&self, source: Source, heaps: &[Int]) -> Result<Judged> {
        let verdict = match source.of {
            PatternOf::Grundy => {
                let total = heaps.iter().try_fold(Int::default(), |sum, heap| {
                    source.value(heap).map(|value| xor(&sum, &value))
                })?;
                Verdict { first_wins: total != 0, grundy: Some(total), basis: source.basis() }
            }
            PatternOf::Outcome => {
                let value = source.value(heaps.iter().max().unwrap_or(&Int::default()))?;
                winner_only(value != 0, source.basis())
            }
        };
        Ok((verdict, Evidence::Values(source)))
    }

    /// The theorem for single heaps, if there is one and the method allows it.
    pub(super) fn theorem(&self) -> Option<Source> {
        match self.setup.kind {
            _ if self.setup.method == Method::Table => None,
            Kind::Solved(theorem) if !self.misere() => Some(Origin::Theorem(theorem)),
            Kind::Solved(theorem) if theorem.knows_misere() => Some(Origin::MisereTheorem(theorem)),
            _ => None,
        }
        .map(|origin| self.source(origin))
    }

    fn proved_period(&self, would_serve: bool) -> Result<Source> {
        let mut proof = None;
        if would_serve && seeks_proof(&self.setup) {
            proof = self.with_growth(|growth| growth.seek_proof(self))?;
        }
        proof.map(|proof| self.source(Origin::Period(proof))).ok_or_else(|| {
            let limit = self.setup.limit.unwrap_or(PATTERN_TABLE.value());
            let problem = "--method formula has no theorem and no proved period for this question";
            Error::raised_limit(PATTERN_TABLE, limit, problem, "use --method auto")
        })
    }

    pub(super) fn source(&self, origin: Origin) -> Source {
        Source { origin, of: if self.misere() { PatternOf::Outcome } else { PatternOf::Grundy } }
    }

    /// What might work, after every route has failed.
    fn advice(&self, single: bool) -> String {
        let setup = &self.setup;
        if setup.misere && !single {
            return "a misère sum has no short cut, so use fewer or smaller heaps".to_owned();
        }
        if setup.method == Method::Table {
            return "--method auto also tries theorems, periods and searches".to_owned();
        }
        let sought = match setup.limit {
            _ if !seeks_proof(setup) => "no theorem covers this game".to_owned(),
            Some(limit) => format!("no period is proved by heap {}", grouped(limit)),
            None => "no period is proved within the default --limit".to_owned(),
        };
        if setup.conjecture {
            format!("{sought}, and no conjecture that would answer was found")
        } else {
            format!(
                "{sought}, but --conjecture accepts an unproved pattern, if --pattern finds one"
            )
        }
    }
}

fn winner_only(first_wins: bool, basis: Basis) -> Verdict {
    Verdict { first_wins, grundy: None, basis }
}
