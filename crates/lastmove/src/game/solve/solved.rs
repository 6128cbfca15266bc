//! A question, and its answer with the evidence that an explanation or a picture needs.

use std::sync::Arc;

use super::regions::{Of, Table};
use super::solver::Solver;
use crate::base::basis::Basis;
use crate::base::player::Winner;
use crate::game::answer::{Move, Situation, Solution, Verdict};
use crate::game::machine::Formula;
use crate::game::options::{TOTALS, VALUES, WHERE};
use crate::game::pattern::Pattern;
use crate::game::position::{Part, Position};
use crate::game::region::{Given, Region};
use crate::game::setup::Setup;
use crate::output::proof::Tested;
use crate::proof::Claim;
use crate::question::Detail;
use crate::{Error, Int, Result};

/// What each piece of evidence may cost.
const EVIDENCE_WORK: u64 = 50_000_000;
/// The most moves that are weighed, and the most situations in a graph.
const WEIGHED: usize = 12;
const GRAPH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfPosition {
    Solve,
    Winner,
    Grundy,
    Margin,
    Totals,
    Line,
}

#[derive(Clone, Debug)]
pub(crate) enum OfRegion {
    Table(Option<Of>),
    Losing,
    /// How many positions this player wins, and a modulus.
    Count(Winner, Option<Int>),
    SumLost(String, Option<Int>),
}

#[derive(Clone, Debug)]
pub(crate) enum Question {
    Position(Vec<Part>, OfPosition),
    Region(Region, OfRegion),
    Pattern,
    /// A condition, and the only positions to test it on.
    Claim(String, Option<Region>),
}

pub(crate) type Positions = Box<dyn Iterator<Item = Position> + Send>;

pub(crate) enum Found {
    /// The best moves are there only in a full answer to [`OfPosition::Solve`], and the line only
    /// where it was asked for.
    Position {
        at: Situation,
        asked: OfPosition,
        solution: Solution,
        line: Vec<(Situation, i64)>,
    },
    Table(Table),
    Losing(Positions),
    /// A count or a sum.
    Number(OfRegion, Int),
    Pattern(Pattern),
    Claim(Tested<Position>),
}

#[derive(Default)]
pub(crate) struct Evidence {
    /// Some moves, the best first, each with the verdict that it leaves the other player.
    pub(crate) moves: Vec<(Move, Verdict)>,
    pub(crate) more_moves: bool,
    /// The result, if the game ends at the position with a stated one.
    pub(crate) ending: Option<Winner>,
    /// The Grundy values of the first positions of a sum.
    pub(crate) parts: Vec<Int>,
    /// The values of small positions, or of a corner of the region.
    pub(crate) grid: Option<Table>,
    /// If few situations can be reached, all of them, with the places that their moves lead to.
    pub(crate) graph: Option<Vec<Node>>,
    /// The pattern that gave the answer.
    pub(crate) pattern: Option<Pattern>,
    /// Who wins small positions, beside a pattern or a claim.
    pub(crate) slices: Vec<Table>,
}

pub(crate) struct Node {
    pub(crate) at: Situation,
    pub(crate) verdict: Verdict,
    /// Each with whether the move is a best one.
    pub(crate) after: Vec<(usize, bool)>,
}

pub(crate) struct Solved {
    pub(crate) setup: Arc<Setup>,
    pub(crate) found: Found,
    pub(crate) basis: Basis,
    pub(crate) evidence: Evidence,
}

impl Solver<'_> {
    pub(crate) fn ask(&mut self, question: Question, detail: Detail) -> Result<Solved> {
        let side = if detail.picture { 40 } else { 12 };
        let wants_evidence = detail.explanation || detail.picture;
        let mut evidence = Evidence::default();
        let (found, basis) = match question {
            Question::Position(values, asked) => {
                let at = self.situation(values)?;
                let (solution, line) = self.about_position(&at, asked, detail)?;
                if wants_evidence {
                    evidence = self.evidence(&at, &solution, side)?;
                }
                let basis = solution.verdict.basis;
                (Found::Position { at, asked, solution, line }, basis)
            }
            Question::Region(region, asked) => {
                self.setup.check_region(&region)?;
                let of = if let OfRegion::Table(of) = asked { of } else { Some(Of::Outcome) };
                let found = self.about_region(&region, asked)?;
                if wants_evidence {
                    evidence.grid =
                        self.optional(|it| Ok(it.table(&region.cropped(side), of)?.0))?;
                }
                found
            }
            Question::Pattern => {
                self.pattern().map(|it| (Found::Pattern(it.clone()), it.basis()))?
            }
            Question::Claim(text, region) => {
                let tested = self.claim(&text, region.as_ref())?;
                let basis =
                    if tested.claim == Claim::Proved { Basis::Proved } else { Basis::Computed };
                (Found::Claim(tested), basis)
            }
        };
        match found {
            _ if !wants_evidence => {}
            Found::Pattern(_) | Found::Claim(_) => evidence.slices = self.slices(side)?,
            _ if basis == Basis::Computed => {}
            _ => evidence.pattern = self.pattern_in_use()?,
        }
        Ok(Solved { setup: self.setup.clone(), found, basis, evidence })
    }

    /// The opening that these values give.
    pub(crate) fn situation(&mut self, values: Vec<Part>) -> Result<Situation> {
        let setup = self.setup;
        let sum = setup.positions(values, &mut self.meter)?;
        if let Some((text, tree)) = &setup.condition {
            let mut condition = Formula::new(&setup.rule, tree, text);
            // A position too large to test is left to the proof, which knows the condition.
            for (position, state) in sum.iter().filter_map(|it| Some((it, it.state().ok()?))) {
                if condition.value(&state, &mut self.meter)? == 0 {
                    return Err(Error::invalid(
                        VALUES,
                        format!("{} does not meet {WHERE}", position.brief()),
                    ));
                }
            }
        }
        Ok(Situation::opening(sum))
    }

    fn about_position(
        &mut self,
        at: &Situation,
        asked: OfPosition,
        detail: Detail,
    ) -> Result<(Solution, Vec<(Situation, i64)>)> {
        let bare = |verdict| Solution { verdict, best: Vec::new(), more: true };
        let solution = match asked {
            OfPosition::Solve if detail != Detail::BARE => self.solution(at, detail.frugal)?,
            OfPosition::Grundy => {
                let (grundy, basis) = self.grundy(&at.sum)?;
                let winner = if grundy == 0 { Winner::Second } else { Winner::First };
                bare(Verdict { winner, grundy: Some(grundy), margin: None, basis })
            }
            OfPosition::Margin => self.margin(at).and_then(|_| self.verdict(at)).map(bare)?,
            OfPosition::Totals if !self.setup.rule.gains() => {
                return Err(Error::invalid(
                    TOTALS,
                    "the rule has no 'gain', so there are no scores",
                ));
            }
            _ => bare(self.verdict(at)?),
        };
        let wants_line = matches!(asked, OfPosition::Line | OfPosition::Totals);
        Ok((solution, if wants_line { self.line(at)? } else { Vec::new() }))
    }

    fn about_region(&mut self, region: &Region, asked: OfRegion) -> Result<(Found, Basis)> {
        let ((number, basis), modulus) = match &asked {
            OfRegion::Table(of) => {
                return self.table(region, *of).map(|(it, basis)| (Found::Table(it), basis));
            }
            OfRegion::Losing => {
                let ((words, basis), setup, mut at) = (self.losing(region)?, self.setup.clone(), 0);
                let positions = std::iter::from_fn(move || {
                    let (&len, rest) = words[at..].split_first()?;
                    at += 1 + len as usize;
                    Some(setup.position(rest))
                });
                return Ok((Found::Losing(Box::new(positions)), basis));
            }
            OfRegion::Count(winner, modulus) => match self.proved_tally(region, *winner, None)? {
                Some(count) => ((count, Basis::Proved), modulus),
                None => (self.count(region, *winner)?, modulus),
            },
            OfRegion::SumLost(text, modulus) => {
                match self.proved_tally(region, Winner::Second, Some(text))? {
                    Some(sum) => ((sum, Basis::Proved), modulus),
                    None => (self.sum_lost(region, text)?, modulus),
                }
            }
        };
        let reduced = modulus.as_ref().and_then(|it| number.div_rem_euclid(it)).map(|it| it.1);
        Ok((Found::Number(asked, reduced.unwrap_or(number)), basis))
    }

    /// Evidence may be left out: it is costly, or looks at positions where the rule fails.
    pub(crate) fn optional<T>(
        &mut self,
        find: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let found = self.within(EVIDENCE_WORK, find);
        self.walking = None;
        match found {
            Err(Error::Rule { .. } | Error::Invalid { .. }) => Ok(None),
            found => found,
        }
    }

    fn evidence(&mut self, at: &Situation, solution: &Solution, side: u64) -> Result<Evidence> {
        let (now, mut evidence) = (&solution.verdict, Evidence::default());
        let mut moves = solution.best[..solution.best.len().min(WEIGHED)].to_vec();
        let listed = self.optional(|it| {
            for index in 0..at.sum.len().min(WEIGHED) {
                let listing = it.listing(at, index, true)?;
                evidence.more_moves |= listing.more;
                evidence.ending = listing.ending.filter(|_| at.sum.len() == 1);
                moves.extend(
                    listing.moves.into_iter().filter(|it| solution.best.binary_search(it).is_err()),
                );
            }
            Ok(())
        })?;
        self.optional(|it| {
            for made in moves.iter().take(WEIGHED) {
                evidence.moves.push((made.clone(), it.verdict_after(at, now, made)?));
            }
            Ok(())
        })?;
        evidence.more_moves |=
            listed.is_none() || evidence.moves.len() < moves.len() || at.sum.len() > WEIGHED;
        if at.sum.len() > 1 {
            let each = |it: &mut Self| {
                at.sum.chunks(1).take(WEIGHED).map(|one| Ok(it.grundy(one)?.0)).collect()
            };
            evidence.parts = self.optional(each)?.unwrap_or_default();
        }
        evidence.graph = self.optional(|it| it.graph(at))?.flatten();
        let rule = &self.setup.rule;
        if rule.parts.len() <= 2 && !rule.has_lists() {
            let largest =
                at.sum.iter().flat_map(Position::numbers).max().cloned().unwrap_or_default();
            let axis = Given::Number(0.into()..=largest.max(7.into()).min((side - 1).into()));
            let region = Region(vec![axis; rule.parts.len()]);
            evidence.grid = self.optional(|it| Ok(it.table(&region, None)?.0))?;
        }
        Ok(evidence)
    }

    fn graph(&mut self, start: &Situation) -> Result<Option<Vec<Node>>> {
        let (mut met, mut nodes) = (vec![start.clone()], Vec::new());
        while let Some(at) = met.get(nodes.len()).cloned() {
            let (verdict, mut after) = (self.verdict(&at)?, Vec::new());
            for index in 0..at.sum.len() {
                let listing = self.listing(&at, index, true)?;
                for made in listing.moves {
                    let mut next = at.after(&made);
                    next.sum.sort();
                    next.opener_moves |= !self.setup.rule.reads_player;
                    let is_best = verdict.is_kept_by(&made, &self.verdict(&next)?);
                    let place = met.iter().position(|known| *known == next).unwrap_or(met.len());
                    met.extend((place == met.len()).then_some(next));
                    after.push((place, is_best));
                    if listing.more || met.len() > GRAPH {
                        return Ok(None);
                    }
                }
            }
            nodes.push(Node { at, verdict, after });
        }
        Ok(Some(nodes))
    }
}

/// What each player scores in a line.
pub(crate) fn totals(line: &[(Situation, i64)]) -> [i128; 2] {
    [1, 2].map(|first| line.iter().skip(first).step_by(2).map(|it| i128::from(it.1)).sum())
}
