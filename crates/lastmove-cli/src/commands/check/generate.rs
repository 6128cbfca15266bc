//! The cases in order: the smallest, the boundaries, and then random ones. None comes twice.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use lastmove::{Error, Int};

use super::domain::{Case, Domain, Space};
use super::random::Random;
use crate::failure::{Failure, Result};

/// No more cases than this are listed ahead, however many are asked for.
const MOST_LISTED: u64 = 100_000;
/// So many draws in a row with nothing new mean that the ranges hold little more.
const MOST_REPEATS: u32 = 1000;

pub struct Cases<'a> {
    space: &'a Space,
    listed: VecDeque<Case>,
    /// Whether the listed cases are all that there are.
    pub is_exhaustive: bool,
    random: Random,
    seen: HashSet<u64>,
    hasher: RandomState,
    wanted: u64,
    given: u64,
    refused: Option<(u64, Failure)>,
}

impl<'a> Cases<'a> {
    pub fn new(space: &'a Space, wanted: u64, seed: u64) -> Result<Self> {
        let most = wanted.min(MOST_LISTED) as usize;
        let mut cases = Self::random(space, wanted, seed);
        if let Some(all) = list(space, most, &|domain| simplest(domain, most + 1, most))? {
            (cases.listed, cases.is_exhaustive) = (all.into(), true);
            return Ok(cases);
        }
        let share = most.div_ceil(3);
        let mut width = 1;
        while let Some(smallest) =
            list(space, share, &|domain| simplest(domain, width, share))?.filter(|_| width <= share)
        {
            cases.listed = smallest.into();
            width += width.div_ceil(8);
        }
        let extremes =
            |domain: &Domain| Some(domain.extremes().map(|rank| vec![rank; domain.length]).into());
        match list(space, share, &extremes)? {
            Some(corners) => cases.listed.extend(corners),
            None => cases.listed.extend(
                space.build(|_, domain| vec![domain.extremes()[1].clone(); domain.length])?,
            ),
        }
        // The largest sizes with varied contents, which is what makes a slow solution slow.
        let random = &mut cases.random;
        let largest = space.build(|_, domain| match domain.length {
            1 => vec![domain.extremes()[1].clone()],
            _ => random.ranks(domain),
        });
        cases.listed.extend(largest?);
        Ok(cases)
    }

    /// Random cases only.
    pub fn random(space: &'a Space, wanted: u64, seed: u64) -> Self {
        let (listed, seen, hasher) = Default::default();
        Self {
            space,
            listed,
            is_exhaustive: false,
            random: Random(seed),
            seen,
            hasher,
            wanted,
            given: 0,
            refused: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Case>> {
        let mut repeats = 0;
        while self.given < self.wanted && repeats < MOST_REPEATS {
            let case = match self.listed.pop_front() {
                None if self.is_exhaustive => break,
                None => {
                    repeats += 1;
                    self.space.build(|_, domain| self.random.ranks(domain))?
                }
                listed => listed,
            };
            if case.as_ref().is_some_and(|case| self.seen.insert(self.hasher.hash_one(case))) {
                self.given += 1;
                return Ok(case);
            }
        }
        Ok(None)
    }

    /// Records that the last case has no answer, such as a start seat outside the circle.
    pub fn refuse(&mut self, why: Failure) {
        self.refused.get_or_insert((0, why)).0 += 1;
    }

    /// How many cases had no answer, and why the first had none. An error if none had one.
    pub fn into_refused(self) -> Result<Option<(u64, String)>> {
        match self.refused {
            Some((count, why)) if count == self.given => Err(why),
            None if self.given == 0 => {
                Err(Error::invalid("--for", "the ranges hold no case").into())
            }
            refused => Ok(refused.map(|(count, why)| (count, why.message))),
        }
    }
}

/// Every choice among the `width` simplest values, or `None` if there are more than `most`.
fn simplest(domain: &Domain, width: usize, most: usize) -> Option<Vec<Vec<Int>>> {
    let width = domain.size.to_u64().map_or(width, |size| size.min(width as u64) as usize);
    let count = width.checked_pow(domain.length as u32).filter(|&count| count <= most)?;
    let digits = |number: usize| {
        (0..domain.length as u32)
            .rev()
            .map(|place| (number / width.pow(place) % width).into())
            .collect()
    };
    Some((0..count).map(digits).collect())
}

/// Every combination of the `choices`, the smallest first, or `None` if there are more than `most`.
fn list(
    space: &Space,
    most: usize,
    choices: &dyn Fn(&Domain) -> Option<Vec<Vec<Int>>>,
) -> Result<Option<Vec<Case>>> {
    let mut cases = vec![Case::new()];
    for _ in space.variables() {
        let mut longer = Vec::new();
        for case in cases {
            let Some(domain) = space.domain(&case)?.filter(|domain| domain.size > 0) else {
                continue;
            };
            let Some(choices) =
                choices(&domain).filter(|choices| longer.len() + choices.len() <= most)
            else {
                return Ok(None);
            };
            longer.extend(choices.into_iter().map(|choice| [case.as_slice(), &[choice]].concat()));
        }
        cases = longer;
    }
    cases.sort_by_cached_key(size);
    Ok(Some(cases))
}

/// Orders cases: fewer numbers first, then simpler ones.
pub fn size(case: &Case) -> (usize, Int) {
    let ranks = || case.iter().flatten();
    (ranks().count(), ranks().fold(Int::default(), |sum, rank| sum + rank))
}
