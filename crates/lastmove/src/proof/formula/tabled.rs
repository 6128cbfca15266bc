//! A condition for a table of numbers, in terms that a proof can check.

use hashbrown::HashSet;

use super::condition::Condition;
use super::fit::{Evidence, fit, scattered};
use super::terms::Vocabulary;
use crate::Result;
use crate::base::budget::Meter;
use crate::lang::general::Rule;
use crate::proof::guess::evaluate::value;
use crate::proof::guess::survey::{Survey, constants};
use crate::proof::guess::table::Table;
use crate::proof::trusted::Numeration;

/// A longer formula tells a reader nothing.
const LONGEST: usize = 440;

/// The table is about the first parts of the rule. Terms have to suit `numeration`, if it is given.
pub(crate) fn of_table(
    rule: &Rule,
    table: &Table,
    numeration: Option<Numeration>,
    meter: &mut Meter,
) -> Result<Option<Condition>> {
    let names = rule.parts.iter().map(|part| part.name.as_str());
    let parts: Vec<_> = names.zip(table.corner()).collect();
    let mut vocabulary = Vocabulary::new(&constants(rule), &periods(table, meter)?);
    vocabulary.add_numbers(&parts);
    if let [(a, _), (b, _)] = parts[..]
        && table.lost_rows().count() < 4 * table.side as usize
    {
        vocabulary.add_beatty_pairs(a, b);
    }
    let terms = vocabulary.compile(|text| {
        let term = rule.expression(text).ok()?;
        let needs = Survey::needs_of(&term);
        (numeration.is_none() || needs.is_none() || needs == numeration).then_some(term)
    });
    let value = &mut |term: usize, row| value(&terms[term], table.row(row)).unwrap_or(0) as i64;
    fit(
        &vocabulary,
        Evidence { lost: &table.lost, value, taught: table.lost.len() },
        LONGEST,
        meter,
    )
}

/// For each part, and for all at once, the step back that most often joins two lost positions.
fn periods(table: &Table, meter: &mut Meter) -> Result<Vec<i64>> {
    let lost: Vec<_> = table.lost_rows().collect();
    meter.tick(50 * lost.len() as u64 + 500_000 * table.arity as u64)?;
    let is_lost: HashSet<_> = lost.iter().copied().collect();
    let corner = table.corner();
    let wide: Vec<_> = (0..table.arity).filter(|&part| corner[part] >= table.side / 2).collect();
    let period = |parts: &[usize]| {
        let is_far = |row: &&&[u32]| parts.iter().all(|&part| row[part] >= table.side / 2);
        let far: Vec<_> = lost.iter().filter(is_far).collect();
        let far: Vec<_> = scattered(far.len()).take(100).map(|at| &far[at]).collect();
        let mut back = Vec::new();
        let mut hits = |step: u32| {
            let is_hit = |row: &&&&&[u32]| {
                row.to_vec().clone_into(&mut back);
                parts.iter().for_each(|&part| back[part] -= step);
                is_lost.contains(&back[..])
            };
            far.iter().filter(is_hit).count()
        };
        let steps = (1..=(table.side / 3).min(200)).rev();
        let (step, hits) = steps.map(|step| (step, hits(step))).max_by_key(|it| it.1)?;
        (2 * hits > far.len()).then_some(step.into())
    };
    Ok(wide.chunks(1).chain((wide.len() > 1).then_some(&wide[..])).filter_map(period).collect())
}
