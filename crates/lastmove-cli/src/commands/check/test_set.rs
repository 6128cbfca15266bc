//! Chooses the cases of a test set, so that a wrong solution is unlikely to pass it.
//!
//! A few are the smallest and a few lie on the boundaries. The rest are random, half of any scale
//! and half of the largest size, and are steered so that no answer is much commoner than another.
//! The last few go to any known slip that all the others would let pass. None comes twice.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use super::cases::{Case, Intent, Random, all_cases, draw, length, smallest_cases};
use super::edge::Edge;
use super::oracle::{Oracle, Posed, Test};
use super::slips::{self, Slip};
use crate::failure::{Failure, Result, Status};

/// No more cases than this are listed ahead, however many are asked for.
const MOST_LISTED: u64 = 100_000;
/// So many draws in a row with nothing new mean that the ranges hold little more.
const MOST_REPEATS: usize = 1000;
/// The work that may go into steering one case.
const STEERING_WORK: u64 = 300_000_000;
/// An answer that steering misses so many times in a row is taken to be out of reach.
const MOST_MISSES: u32 = 4;
/// The answers that are verdicts, in their groups.
const VERDICTS: [&[&str]; 2] = [&["true", "false"], &["first", "second", "draw"]];

/// How many tests of how many cases, and what for.
#[derive(Clone, Copy)]
pub struct Quota {
    pub files: u64,
    pub per_file: u64,
    pub seed: u64,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Save,
    /// Runs are cheap, so many more small cases are worth trying.
    Hunt,
    /// Only random cases, to confirm a diagnosis.
    Confirm,
}

/// What steering seeks.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Answer(&'a str),
    AnyBut(&'a str),
}

impl Goal<'_> {
    fn is_met_by(self, answer: &str) -> bool {
        match self {
            Self::Answer(wanted) => answer == wanted,
            Self::AnyBut(common) => answer != common,
        }
    }
}

pub struct TestSet {
    quota: Quota,
    listed: VecDeque<Case>,
    /// Whether the listed cases are all that there are.
    pub is_exhaustive: bool,
    random: Random,
    /// After so many cases, the random ones are of the largest size.
    largest_from: u64,
    /// After so many cases, they are chosen to expose slips.
    slips_from: u64,
    total: u64,
    boundaries: std::ops::Range<u64>,
    given: u64,
    /// The hashes of the cases so far, and of the inputs that were passed over.
    seen: HashSet<u64>,
    hasher: RandomState,
    /// How often each answer has come, by its hash.
    tally: HashMap<u64, u64>,
    /// How often in a row steering has missed a verdict, or under `None` any rarer answer.
    misses: HashMap<Option<&'static str>, u32>,
    /// The slips that no case has shown up yet.
    unexposed: Option<Vec<Slip>>,
    /// The first cases, which fill a last file that would be short.
    spare: Vec<Posed>,
    /// How many cases had no answer, and why the first had none.
    refused: Option<(u64, Failure)>,
}

impl TestSet {
    pub fn new(oracle: &Oracle, quota: Quota) -> Result<Self> {
        let total = quota.files.saturating_mul(quota.per_file);
        let most = total.min(MOST_LISTED) as usize;
        let all =
            if quota.purpose == Purpose::Confirm { None } else { all_cases(oracle.space, most)? };
        let (small, corners, last) = match quota.purpose {
            Purpose::Save => (most.div_ceil(10), total.div_ceil(7), total.div_ceil(7).min(8)),
            Purpose::Hunt => (most.div_ceil(4), total.div_ceil(7), total.div_ceil(7).min(8)),
            Purpose::Confirm => (0, 0, 0),
        };
        let corners = corners.min(2 << oracle.space.variables().len().min(16));
        let largest = if quota.purpose == Purpose::Confirm { total } else { total - total / 5 * 2 };
        Ok(Self {
            quota,
            is_exhaustive: all.is_some(),
            listed: all.map_or_else(|| smallest_cases(oracle.space, small), Ok)?.into(),
            random: Random(quota.seed),
            largest_from: largest.min(total.saturating_sub(1)),
            slips_from: total - last.min(total / 4),
            total,
            boundaries: 0..corners.min(total / 2),
            given: 0,
            seen: HashSet::new(),
            hasher: RandomState::new(),
            tally: HashMap::new(),
            misses: HashMap::new(),
            unexposed: None,
            spare: Vec::new(),
            refused: None,
        })
    }

    /// The next test. One whose input `is_known` is passed over, and does not count.
    pub fn next(
        &mut self,
        oracle: &mut Oracle,
        is_known: impl Fn(&str) -> bool,
    ) -> Result<Option<Test>> {
        loop {
            let mut cases = Vec::new();
            while (cases.len() as u64) < self.quota.per_file {
                let Some(posed) = self.next_case(oracle)? else { break };
                cases.push(posed);
            }
            let (count, missing) = (cases.len() as u64, self.quota.per_file as usize - cases.len());
            if count == 0 {
                return Ok(None);
            }
            cases.extend(self.spare.iter().cycle().take(missing).cloned());
            let test = oracle.test(cases)?;
            if !is_known(&test.input) {
                return Ok(Some(test));
            }
            // It counts the second time, or cases that share a few inputs would never end.
            if self.seen.insert(self.hasher.hash_one(&test.input)) {
                self.given -= count;
            }
        }
    }

    fn next_case(&mut self, oracle: &mut Oracle) -> Result<Option<Posed>> {
        let Self { largest_from, slips_from, total, .. } = *self;
        let mut repeats = 0;
        while self.given < total && repeats < MOST_REPEATS {
            // Cases with no answer are replaced, but not without end, since each may be slow.
            if self.refused.as_ref().is_some_and(|refused| refused.0 >= total.saturating_mul(2))
                && !self.is_exhaustive
            {
                break;
            }
            let mut intent = None;
            let case = if let Some(case) = self.listed.pop_front() {
                Some(case)
            } else if self.is_exhaustive {
                break;
            } else if let Some(corner) = self.boundaries.next() {
                draw(oracle.space, Intent::Boundary(corner), 0, &mut self.random)?
            } else if let Some(case) =
                (self.given >= slips_from).then(|| self.exposing_case(oracle)).flatten()
            {
                Some(case)
            } else {
                let number =
                    self.given.checked_sub(largest_from).filter(|_| repeats < MOST_REPEATS / 10);
                let intent = intent.insert(number.map_or(Intent::Varied, Intent::Largest));
                repeats += 1;
                draw(oracle.space, *intent, repeats - 1, &mut self.random)?
            };
            let Some(case) = case.filter(|case| self.is_new(case)) else { continue };
            self.seen.insert(self.hasher.hash_one(&case));
            let posed = oracle.pose(case)?;
            match oracle.solve(posed) {
                Ok(posed) => {
                    let steered = intent.and_then(|intent| self.steer(oracle, &posed, intent));
                    return Ok(Some(self.accept(oracle, steered.unwrap_or(posed))));
                }
                Err(why) if matches!(why.status, Status::BadInput | Status::Limit) => {
                    self.refused.get_or_insert((0, why)).0 += 1;
                }
                Err(why) => return Err(why),
            }
        }
        Ok(None)
    }

    fn is_new(&self, case: &Case) -> bool {
        !self.seen.contains(&self.hasher.hash_one(case))
    }

    fn count(&self, answer: &str) -> u64 {
        self.tally.get(&self.hasher.hash_one(answer)).copied().unwrap_or(0)
    }

    fn accept(&mut self, oracle: &Oracle, posed: Posed) -> Posed {
        self.seen.insert(self.hasher.hash_one(&posed.case));
        *self.tally.entry(self.hasher.hash_one(posed.answer.as_str())).or_default() += 1;
        self.given += 1;
        if self.given == self.largest_from {
            self.misses.clear();
        }
        if self.quota.per_file > 1 && self.spare.len() < 16 {
            self.spare.push(posed.clone());
        }
        if self.slips_from < self.total
            && self.given <= 100
            && length(&posed.case) <= 2000
            && !self.is_exhaustive
        {
            let unexposed = self.unexposed.get_or_insert_with(|| slips::possible(&posed.ask));
            unexposed.retain(|slip| !slip.shows_on(&posed, oracle));
        }
        posed
    }

    /// A case in place of this one whose answer is rarer so far.
    fn steer(&mut self, oracle: &mut Oracle, posed: &Posed, intent: Intent) -> Option<Posed> {
        let group = VERDICTS.iter().find(|group| group.contains(&posed.answer.as_str()));
        // The noise keeps the answers from taking turns.
        let mut rarity: Vec<_> = group.into_iter().copied().flatten().map(|&it| (it, 0)).collect();
        rarity.retain(|(verdict, _)| {
            self.misses.get(&Some(verdict)).is_none_or(|&it| it < MOST_MISSES)
        });
        for (verdict, count) in &mut rarity {
            *count = 4 * self.count(verdict) + self.random.index(7) as u64;
        }
        let wanted = rarity.into_iter().min_by_key(|it| it.1).map(|it| it.0);
        let is_common = wanted.is_none() && self.count(&posed.answer) > self.given / 4;
        let gave_up = self.misses.get(&None).is_some_and(|&it| it >= MOST_MISSES);
        // One time in three, a case that will do is still swapped for a lost or drawn one near it.
        let by_the_edge = self.random.index(3) == 0;
        let is_content = wanted.map_or(!is_common || gave_up, |wanted| wanted == posed.answer);
        if is_content && !by_the_edge {
            return None;
        }
        let goal = match wanted {
            Some(verdict) => Goal::Answer(verdict),
            None => Goal::AnyBut(if is_content { "" } else { &posed.answer }),
        };
        let tries =
            if is_content { 1 } else { (100_000 / length(&posed.case).max(1)).clamp(6, 30) };
        let found = self.search(oracle, posed, intent, goal, tries).ok().flatten();
        if !is_content {
            let misses = self.misses.entry(wanted).or_default();
            *misses = if found.is_some() { 0 } else { *misses + 1 };
        }
        oracle.solve(found?).ok()
    }

    /// Seeks a new case whose answer meets the goal.
    fn search(
        &mut self,
        oracle: &mut Oracle,
        first: &Posed,
        intent: Intent,
        goal: Goal,
        tries: usize,
    ) -> Result<Option<Posed>> {
        let budget = oracle.allowance(STEERING_WORK);
        for tried in 0..tries {
            let drawn = if tried == 0 {
                Some(first.case.clone())
            } else {
                // The largest size may hold few such cases, as with the Fibonacci numbers.
                let is_scarce = matches!(goal, Goal::Answer(_)) && tried >= 20;
                let intent = if is_scarce { Intent::Varied } else { intent };
                draw(oracle.space, intent, tried - 1, &mut self.random)?
            };
            let Some(drawn) = drawn else { continue };
            // The drawn case itself, then the edge near it, then a step past that edge.
            let mut case = Some(drawn);
            for stage in 0..3 {
                let Some(posed) = case.map(|case| oracle.pose(case)).transpose()? else { break };
                match self.is_new(&posed.case).then(|| oracle.plain(&posed.ask, &budget)) {
                    Some(Ok(answer)) if goal.is_met_by(&answer) => return Ok(Some(posed)),
                    Some(Err(why)) if why.status != Status::BadInput => return Err(why),
                    _ => {}
                }
                let mut edge = Edge { oracle, random: &mut self.random, budget: budget.clone() };
                case = match stage {
                    0 => edge.approach(posed).unwrap_or(None),
                    1 => edge.just_past(posed.case)?,
                    _ => None,
                };
            }
        }
        Ok(None)
    }

    /// A small case that shows up a slip which all cases so far would let pass.
    fn exposing_case(&mut self, oracle: &mut Oracle) -> Option<Case> {
        const TRIED: usize = 150;
        let unexposed = self.unexposed.take_if(|slips| !slips.is_empty())?;
        let mut small = smallest_cases(oracle.space, TRIED).ok()?;
        small.retain(|case| self.is_new(case) && length(case) <= 100);
        let budget = oracle.allowance(STEERING_WORK);
        for case in small {
            let mut posed = oracle.pose(case).ok()?;
            let Ok(answer) = oracle.plain(&posed.ask, &budget) else { continue };
            posed.answer = answer;
            let (shown, rest): (Vec<_>, Vec<_>) =
                unexposed.iter().cloned().partition(|slip| slip.shows_on(&posed, oracle));
            if !shown.is_empty() {
                self.unexposed = Some(rest);
                return Some(posed.case);
            }
        }
        self.unexposed = Some(Vec::new());
        None
    }

    /// How many cases had no answer, and why the first had none. An error if none had one.
    pub fn into_refused(self) -> Result<Option<(u64, String)>> {
        match self.refused {
            Some((_, why)) if self.tally.is_empty() => Err(why),
            None if self.tally.is_empty() => {
                Err(Failure::invalid("--for", "the ranges hold no case"))
            }
            refused => Ok(refused.map(|(count, why)| (count, why.message))),
        }
    }
}
