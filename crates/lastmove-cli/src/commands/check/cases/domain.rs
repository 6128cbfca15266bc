//! The values that each variable may take, ordered from the simplest.

use std::ops::RangeInclusive;

use lastmove::Int;
use lastmove::limits::CASE_LENGTH;

use crate::failure::{Failure, Result};
use crate::template::{Variable, Words};

/// For each variable, the ranks of its values in its domain: one rank, or one per item of a list.
/// Rank 0 is the simplest value, so a smaller case has smaller ranks.
pub type Case = Vec<Vec<Int>>;

/// A variable, and an item of it.
pub type Place = (usize, usize);

/// Orders cases: fewer numbers first, then simpler ones.
pub fn size(case: &Case) -> (usize, Int) {
    (length(case), case.iter().flatten().fold(Int::default(), |sum, rank| sum + rank))
}

/// How many numbers a case has.
pub fn length(case: &Case) -> usize {
    case.iter().map(Vec::len).sum()
}

/// All the cases that the variables allow.
pub struct Space {
    variables: Vec<Variable>,
}

/// What one variable may be, given the earlier ones.
pub struct Domain {
    choices: Choices,
    /// How many values there are to choose from.
    pub size: Int,
    /// How many are chosen: 1, or a list's length.
    pub length: usize,
}

#[derive(PartialEq)]
enum Choices {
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
            let mut value = Words::default();
            Domain::new(variable, &known)?.write(ranks, &mut value);
            known.push((variable.name.as_str(), value.all().joined("")));
        }
        Ok(known)
    }

    fn domains(&self, case: &Case) -> Result<Vec<Domain>> {
        let known = self.scalars(case)?;
        self.variables.iter().map(|variable| Domain::new(variable, &known)).collect()
    }

    /// The case's words, and where each variable's start and end.
    pub fn words(&self, case: &Case) -> Result<(Words, Vec<usize>)> {
        let (mut words, mut bounds) = (Words::default(), vec![0]);
        for (domain, ranks) in self.domains(case)?.iter().zip(case) {
            domain.write(ranks, &mut words);
            bounds.push(words.len());
        }
        Ok((words, bounds))
    }

    /// Whether the variable at this place decides the length of a list.
    pub fn is_length(&self, place: usize) -> bool {
        let lengths = self.variables.iter().filter_map(|list| Some(list.values.split_once(']')?.1));
        let mut names =
            lengths.flat_map(|length| length.split(|c: char| !c.is_alphanumeric() && c != '_'));
        names.any(|name| name == self.variables[place].name)
    }

    /// The number at a variable's item.
    pub fn number(&self, case: &Case, (variable, item): Place) -> Result<Int> {
        let domain = Domain::new(&self.variables[variable], &self.scalars(&case[..variable])?)?;
        Ok(domain.value(&case[variable][item]))
    }

    /// The case with other numbers at some places, if the ranges allow it.
    pub fn changed(&self, case: &Case, changes: &[(Place, Int)]) -> Result<Option<Case>> {
        let (before, mut fits) = (self.domains(case)?, true);
        let changed = self.build(|variable, domain| {
            let mut ranks = case[variable].clone();
            let is_same = domain.choices == before[variable].choices;
            let mut set = |rank: &mut Int, value: &Int| match domain.rank(value) {
                Some(found) => *rank = found,
                None => (*rank, fits) = (Int::default(), false),
            };
            // A range that uses a changed variable has moved, and so have its ranks.
            for rank in ranks.iter_mut().filter(|_| !is_same) {
                set(rank, &before[variable].value(rank));
            }
            for ((_, item), value) in changes.iter().filter(|change| change.0.0 == variable) {
                set(&mut ranks[*item], value);
            }
            fits &= ranks.len() == domain.length;
            ranks
        })?;
        Ok(changed.filter(|changed| fits && changed != case))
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
            Failure::invalid(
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
            return Ok(Self { choices: Choices::Fixed(words), size: 1.into(), length: 1 });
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
        let (choices, size) = match ranges.into_iter().collect::<Option<Vec<_>>>() {
            Some(mut ranges) => {
                ranges.retain(|range| !range.is_empty());
                ranges.sort_by(|a, b| a.start().cmp(b.start()));
                ranges.dedup_by(|next, kept| {
                    let overlaps = next.start() <= kept.end();
                    if overlaps {
                        *kept = kept.start().clone()..=kept.end().max(next.end()).clone();
                    }
                    overlaps
                });
                let size = ranges.iter().fold(Int::default(), |size, range| size + count(range));
                (Choices::Numbers(ranges), size)
            }
            None => (Choices::Words(items().map(String::from).collect()), items().count().into()),
        };
        Ok(match length.to_u64() {
            Some(length) => Self { choices, size, length: length as usize },
            None => Self { choices, size: 0.into(), length: 0 },
        })
    }

    fn write(&self, ranks: &[Int], words: &mut Words) {
        for value in ranks.iter().map(|rank| self.value(rank)) {
            match (&self.choices, value.to_i64()) {
                (Choices::Fixed(all), _) => words.extend(all),
                (Choices::Words(all), index) => words.push(&all[index.unwrap_or(0) as usize]),
                (Choices::Numbers(_), Some(number)) => words.push_number(number),
                (Choices::Numbers(_), None) => words.push(&value.to_string()),
            }
        }
    }

    /// The rank of this number, if it is one of the values.
    pub fn rank(&self, value: &Int) -> Option<Int> {
        let Choices::Numbers(ranges) = &self.choices else { return None };
        let place = ranges.iter().position(|range| range.contains(value))?;
        Some(
            ranges[..place]
                .iter()
                .fold(rank_in(&ranges[place], value), |rank, it| rank + count(it)),
        )
    }

    /// The number with this rank, or a word's index.
    pub fn value(&self, rank: &Int) -> Int {
        let mut rank = rank.clone();
        if let Choices::Numbers(ranges) = &self.choices {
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
        let Choices::Numbers(ranges) = &self.choices else { return [first, last] };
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
