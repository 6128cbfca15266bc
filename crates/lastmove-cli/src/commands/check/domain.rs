//! The values that each variable may take, ordered from the simplest.

use std::ops::RangeInclusive;

use lastmove::limits::CASE_LENGTH;
use lastmove::{Error, Int};

use crate::failure::{Failure, Result};
use crate::template::Variable;

/// For each variable, the ranks of its values in its domain: one rank, or one per item of a list.
/// Rank 0 is the simplest value, so a smaller case has smaller ranks.
pub type Case = Vec<Vec<Int>>;

/// All the cases that the variables allow.
pub struct Space {
    variables: Vec<Variable>,
}

/// What one variable may be, given the earlier ones.
pub struct Domain {
    values: Values,
    /// How many values there are to choose from.
    pub size: Int,
    /// How many are chosen: 1, or a list's length.
    pub length: usize,
}

enum Values {
    Numbers(Vec<RangeInclusive<Int>>),
    Words(Vec<String>),
    /// A list given in full, which is one choice.
    Fixed(Vec<String>),
}

impl Space {
    pub fn new(variables: Vec<Variable>) -> Result<Self> {
        let space = Self { variables };
        // A fault in the first variable is reported before anything is started or written.
        space.domain(&[]).map(|_| space)
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// The domain of the variable that follows `earlier`, or `None` if the case is complete.
    pub fn domain(&self, earlier: &[Vec<Int>]) -> Result<Option<Domain>> {
        let Some(variable) = self.variables.get(earlier.len()) else { return Ok(None) };
        Domain::new(variable, &self.scalars(earlier)?).map(Some)
    }

    fn scalars(&self, case: &[Vec<Int>]) -> Result<Vec<(&str, String)>> {
        let mut known = Vec::new();
        for (variable, ranks) in
            self.variables.iter().zip(case).filter(|(variable, _)| !is_list(variable))
        {
            let value = Domain::new(variable, &known)?.words(ranks).concat();
            known.push((variable.name.as_str(), value));
        }
        Ok(known)
    }

    /// Each variable's values, as words.
    pub fn words(&self, case: &Case) -> Result<Vec<Vec<String>>> {
        let known = self.scalars(case)?;
        let words =
            |(variable, ranks): (_, &Vec<Int>)| Ok(Domain::new(variable, &known)?.words(ranks));
        self.variables.iter().zip(case).map(words).collect()
    }

    /// The `--for` values that allow only this case.
    pub fn definitions(&self, case: &Case) -> Result<Vec<String>> {
        let define = |(variable, words): (&Variable, Vec<String>)| {
            let (open, close) = if is_list(variable) { ("[", "]") } else { ("", "") };
            format!("{}={open}{}{close}", variable.name, words.join(","))
        };
        Ok(self.variables.iter().zip(self.words(case)?).map(define).collect())
    }

    /// Builds a case variable by variable. `None` if a range turns out empty.
    pub fn build(
        &self,
        mut choose: impl FnMut(usize, &Domain) -> Vec<Int>,
    ) -> Result<Option<Case>> {
        let mut case = Case::new();
        while let Some(domain) = self.domain(&case)? {
            if domain.size == 0 {
                return Ok(None);
            }
            case.push(choose(case.len(), &domain));
        }
        Ok(Some(case))
    }
}

pub fn is_list(variable: &Variable) -> bool {
    variable.values.starts_with('[')
}

impl Domain {
    fn new(variable: &Variable, earlier: &[(&str, String)]) -> Result<Self> {
        let earlier: Vec<_> = earlier.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let malformed = || {
            Error::invalid(
                format!("--for {}", variable.name),
                "write a list as [1..1000]*n, or in full as [4,10,5]",
            )
        };
        let (items, length) = match variable.values.strip_prefix('[') {
            Some(list) => list.split_once(']').ok_or_else(malformed)?,
            None => (variable.values.as_str(), "*1"),
        };
        let items = || items.split(',').map(str::trim);
        if length.is_empty() && !variable.values.contains("..") {
            let words = items().filter(|item| !item.is_empty()).map(String::from).collect();
            return Ok(Self { values: Values::Fixed(words), size: 1.into(), length: 1 });
        }
        let length = length
            .trim()
            .strip_prefix('*')
            .filter(|length| !length.contains(".."))
            .ok_or_else(malformed)?;
        let length = variable.range(length, &earlier)?.start().clone();
        if length > CASE_LENGTH.value() {
            return Err(Failure::past(
                CASE_LENGTH,
                &format!("--for {}: the list is too long", variable.name),
            ));
        }
        let ranges: Vec<_> =
            items().map(|item| variable.item(item, &earlier)).collect::<Result<_>>()?;
        let (values, size) = match ranges.into_iter().collect::<Option<Vec<_>>>() {
            Some(mut ranges) => {
                ranges.retain(|range| !range.is_empty());
                ranges.sort_by(|a, b| a.start().cmp(b.start()));
                let size = ranges.iter().fold(Int::default(), |size, range| size + count(range));
                (Values::Numbers(ranges), size)
            }
            None => (Values::Words(items().map(String::from).collect()), items().count().into()),
        };
        Ok(match length.to_u64() {
            Some(length) => Self { values, size, length: length as usize },
            None => Self { values, size: 0.into(), length: 0 },
        })
    }

    pub fn words(&self, ranks: &[Int]) -> Vec<String> {
        match &self.values {
            Values::Fixed(words) => words.clone(),
            Values::Words(words) => ranks
                .iter()
                .map(|rank| words[self.value(rank).to_u64().unwrap_or(0) as usize].clone())
                .collect(),
            Values::Numbers(_) => ranks.iter().map(|rank| self.value(rank).to_string()).collect(),
        }
    }

    /// The number with this rank, or a word's index.
    pub fn value(&self, rank: &Int) -> Int {
        let mut rank = rank.clone();
        if let Values::Numbers(ranges) = &self.values {
            for range in ranges {
                if rank < count(range) {
                    return outward(range, rank);
                }
                rank = rank - count(range);
            }
        }
        rank
    }

    /// The ranks of the least and the greatest value.
    pub fn extremes(&self) -> [Int; 2] {
        let (first, last) = (Int::default(), &self.size - 1);
        let Values::Numbers(ranges) = &self.values else { return [first, last] };
        let (low, high) = (&ranges[0], &ranges[ranges.len() - 1]);
        [rank_in(low, low.start()), &self.size - count(high) + rank_in(high, high.end())]
    }
}

fn count(range: &RangeInclusive<Int>) -> Int {
    range.end() - range.start() + 1
}

/// The value nearest to 0, and how far the range reaches below and above it.
fn centre(range: &RangeInclusive<Int>) -> (Int, Int, Int) {
    let centre = Int::default().clamp(range.start().clone(), range.end().clone());
    (centre.clone(), &centre - range.start(), range.end() - &centre)
}

/// The values in the order 0, 1, −1, 2, −2, …, as far as the range holds them.
fn outward(range: &RangeInclusive<Int>, rank: Int) -> Int {
    let (centre, below, above) = centre(range);
    if rank > (&below).min(&above) * 2 {
        return if below < above { centre + (rank - below) } else { centre - (rank - above) };
    }
    let (distance, is_below) = (rank + 1).div_rem_euclid(&2.into()).expect("2 is not 0");
    if is_below == 1 { centre - distance } else { centre + distance }
}

fn rank_in(range: &RangeInclusive<Int>, value: &Int) -> Int {
    let (centre, below, above) = centre(range);
    if *value > centre {
        let distance = value - centre;
        below.min(&distance - 1) + distance
    } else {
        let distance = centre - value;
        above.min(distance.clone()) + distance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_run_outward_from_zero_over_the_whole_range() {
        for first in -4_i64..=4 {
            for last in first..=4 {
                let range = first.into()..=last.into();
                let mut expected: Vec<_> = (first..=last).collect();
                expected.sort_by_key(|value| (value.abs(), *value < 0));
                for (rank, value) in expected.into_iter().enumerate() {
                    assert_eq!(outward(&range, rank.into()), value);
                    assert_eq!(rank_in(&range, &value.into()), rank);
                }
            }
        }
    }
}
