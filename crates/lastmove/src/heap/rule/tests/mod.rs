//! Tests of the language, and the helpers that they share.

mod errors;
mod fuzz;
mod language;
mod random;
mod shapes;
mod sweeps;
mod twin;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use self::twin::Move;
use super::{Mover, Rule, Tabulator};
use crate::heap::table::values::Values;
use crate::{Control, Result};

/// How many random cases to try: `LASTMOVE_FUZZ=100` tries a hundred times as many.
fn rounds(usual: u64) -> u64 {
    usual * std::env::var("LASTMOVE_FUZZ").map_or(1, |times| times.parse().unwrap())
}

fn parse(text: &str, settings: &[(&str, &str)]) -> Result<Rule> {
    let owned = settings.iter().map(|&(name, value)| (name.into(), value.into()));
    Rule::parse(text, &owned.collect::<Vec<_>>())
}

fn rule(text: &str) -> Rule {
    parse(text, &[]).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn moves_by(mover: &mut Mover, n: u64, control: &Control) -> Result<BTreeSet<Move>> {
    let mut moves = BTreeSet::new();
    mover.moves(n, &mut control.budget().open_meter("listing moves"), |parts| {
        moves.insert(parts.iter().map(|part| (part.size, part.count)).collect());
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(moves)
}

fn moves(rule: &Rule, n: u64) -> Result<BTreeSet<Move>> {
    moves_by(&mut Mover::new(rule), n, &Control::new())
}

fn table(rule: &Rule, len: u64) -> Result<Vec<u32>> {
    let (control, mut values) = (Control::new(), Values::new());
    Tabulator::new(rule, false).extend(
        &mut values,
        len,
        &mut control.budget().open_meter("tabulating"),
    )?;
    Ok(values.iter().collect())
}

/// The next Grundy value, by the definition.
fn mex(moves: &BTreeSet<Move>, values: &[u32]) -> u32 {
    let value = |&(size, count): &(u64, u64)| values[size as usize] * (count % 2) as u32;
    let reached: BTreeSet<_> =
        moves.iter().map(|parts| parts.iter().map(value).fold(0, |sum, v| sum ^ v)).collect();
    (0..).find(|value| !reached.contains(value)).unwrap()
}
