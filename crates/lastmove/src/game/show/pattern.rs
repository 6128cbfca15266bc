//! A pattern or a claim as a report, an explanation and a picture.

use super::draw::paint_grid;
use super::wording::{Grid, convention, headline};
use crate::base::text::joined;
use crate::game::pattern::Pattern;
use crate::game::region::Given;
use crate::game::setup::Setup;
use crate::game::solve::regions::Table;
use crate::game::solve::solved::{Found, Solved};
use crate::output::draw::Picture;
use crate::output::draw::kit::Sheet;
use crate::output::draw::outcomes::outcome_keys;
use crate::output::explain::{Draft, Explanation};
use crate::output::proof;
use crate::output::report::Report;
use crate::{Error, Result};

pub(super) fn report(setup: &Setup, pattern: &Pattern, report: Report) -> Report {
    let (basis, description, formula) =
        (pattern.basis().name(), pattern.description(), pattern.formula());
    let report = report.line(pattern.headline());
    let report = formula.iter().fold(report, |report, it| report.line(format!("Formula: {it}")));
    report
        .line(format!("Basis: {basis}. {}", pattern.reason()))
        .line(convention(setup))
        .plain(format!("{basis}: {description}"))
        .field("basis", basis)
        .field("description", description)
        .field("formula", formula)
        .field("reason", pattern.reason())
        .column("basis", basis)
        .column("description", description)
        .column("formula", formula)
}

pub(super) fn argue(draft: &mut Draft, pattern: &Pattern) {
    draft.heading("The pattern");
    draft.paragraph(pattern.headline());
    if let Some(formula) = pattern.formula() {
        draft.working([formula.to_owned()]);
    }
    if let Some(diagram) = &pattern.diagram {
        proof::tabulate(draft, diagram);
    }
    match &pattern.measures {
        Some(measures) => proof::argue(draft, measures),
        None => draft.paragraph(pattern.reason()),
    }
}

/// `None` for any other question, as below.
pub(super) fn explain(solved: &Solved) -> Option<Explanation> {
    let (Solved { setup, found, evidence, .. }, mut draft) = (solved, Draft::default());
    draft.heading("The game");
    draft.working(setup.rule.text.lines().map(Into::into));
    draft.paragraph(convention(setup));
    for grid in evidence.slices.iter().take(1).filter_map(|table| Grid::new(setup, table)) {
        draft.heading(title(setup, grid.table));
        draft.table(grid.to_text());
    }
    match found {
        Found::Pattern(pattern) => argue(&mut draft, pattern),
        Found::Claim(tested) => tested.explain(&mut draft),
        _ => return None,
    }
    Some(draft.conclude(headline(solved)))
}

pub(super) fn draw(solved: &Solved) -> Option<Result<Picture>> {
    let Solved { setup, found, evidence, basis } = solved;
    let (heading, diagram) = match found {
        Found::Pattern(pattern) => {
            (format!("The lost positions (basis: {basis})"), pattern.diagram.as_ref())
        }
        Found::Claim(tested) => (format!("The claim is {}", tested.claim.name()), None),
        _ => return None,
    };
    if evidence.slices.is_empty() && diagram.is_none() {
        return Some(Err(Error::invalid("picture", "this game has no small positions to draw")));
    }
    let mut sheet = Sheet::new(&heading, &headline(solved));
    outcome_keys(&mut sheet);
    if let Some(diagram) = diagram {
        proof::paint(&mut sheet, diagram);
    }
    for grid in evidence.slices.iter().filter_map(|table| Grid::new(setup, table)) {
        sheet.heading(&title(setup, grid.table));
        paint_grid(&mut sheet, &grid, &[]);
    }
    sheet.note(convention(setup));
    Some(Ok(sheet.finish()))
}

/// It names the numbers that are the same all over the grid.
fn title(setup: &Setup, table: &Table) -> String {
    let mut fixed = Vec::new();
    for (part, given) in setup.rule.parts.iter().zip(&table.region.0) {
        for (at, axis) in given.axes().iter().enumerate().filter(|it| it.1.start() == it.1.end()) {
            let index =
                if matches!(given, Given::List(_)) { format!("[{at}]") } else { String::new() };
            fixed.push(format!("{}{index} = {}", part.name, axis.start()));
        }
    }
    let with =
        if fixed.is_empty() { String::new() } else { format!(" with {}", joined(fixed, ", ")) };
    format!("Who wins small positions{with}")
}
