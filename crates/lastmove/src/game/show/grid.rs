//! Who wins around a position, for the page's grid. Its last two numbers vary, and the rest stay.

use std::iter::zip;

use super::wording::{Grid, cell};
use crate::base::budget::Budget;
use crate::game::handle::Game;
use crate::game::options::GRID;
use crate::game::region::{Given, Region};
use crate::game::setup::Setup;
use crate::game::solve::regions::Of;
use crate::output::report::Value;
use crate::question::{Answer, Facts};
use crate::{Error, Int, Result};

/// More cells than this in a row would not be looked at.
const MOST_SIDE: u64 = 64;

/// The outcomes with each varying number from 0 to `last`. A rule that is being typed may not fit
/// the `given` position yet, and then gets a grid all the same.
pub(crate) fn around(
    game: &Game,
    given: Option<Region>,
    last: Int,
    budget: &Budget,
) -> Result<Box<dyn Answer>> {
    if last.to_u64().is_none_or(|last| last >= MOST_SIDE) {
        return Err(Error::invalid(GRID, format!("must be from 0 to {}", MOST_SIDE - 1)));
    }
    let setup = &game.setup;
    let given = given.filter(|it| it.axes().next().is_some() && setup.check_region(it).is_ok());
    let chosen = given.as_ref().map(|region| region.corner(|axis| axis.start()));
    let mut region = given.unwrap_or_else(|| origin(setup));
    region.axes_mut().rev().take(2).for_each(|axis| *axis = 0.into()..=last.clone());

    let (table, _) = game.solving(budget, |solver| solver.table(&region, Some(Of::Outcome)))?;
    let grid =
        Grid::new(setup, &table).ok_or_else(|| Error::invalid(GRID, "needs one position"))?;
    let cells = zip(0.., &table.values).map(|(place, &value)| {
        let position = region.nth(place);
        Value::Object(vec![
            ("position", position.to_string().into()),
            ("outcome", cell(Of::Outcome, value).into()),
            ("chosen", (Some(position) == chosen).into()),
        ])
    });
    Ok(Facts::fields([
        ("width", grid.width().into()),
        ("down", grid.down.map(|(name, _)| name).into()),
        ("across", grid.across.0.into()),
        ("cells", cells.collect::<Vec<_>>().into()),
    ]))
}

/// Zeros for the parts that need a value, and at least for the first.
fn origin(setup: &Setup) -> Region {
    let (parts, zero) = (&setup.rule.parts, || Int::default()..=Int::default());
    let needed = parts.iter().rposition(|part| part.default.is_none()).unwrap_or(0);
    let zeros = parts[..=needed].iter().map(|part| match part.is_list {
        true => Given::List(vec![zero(), zero()]),
        false => Given::Number(zero()),
    });
    Region(zeros.collect())
}
