//! The words that reports, explanations and pictures share.

use crate::Int;
use crate::base::player::Winner;
use crate::base::text::{brief, grouped, joined, quoted};
use crate::game::answer::{self, Move, Situation, Verdict};
use crate::game::position::Part;
use crate::game::region::Axis;
use crate::game::setup::Setup;
use crate::game::solve::regions::{Of, Table};
use crate::game::solve::solved::{Found, OfRegion, Solved};

pub(super) fn convention(setup: &Setup) -> &'static str {
    match (setup.rule.gains(), setup.misere) {
        (true, _) => "Each player makes their own score less the other's as large as they can.",
        (_, true) => "Misère play: who cannot move wins.",
        _ => "Normal play: who cannot move loses.",
    }
}

/// The answer in a sentence.
pub(super) fn headline(solved: &Solved) -> String {
    match &solved.found {
        Found::Position { at, solution, .. } => {
            let at = answer::brief(&at.sum);
            let by = solution
                .verdict
                .margin
                .map_or(String::new(), |it| format!(" by {}", grouped(it.abs())));
            match solution.verdict.winner {
                Winner::Draw => format!("From {at} the game is a draw."),
                winner => format!("From {at} the {winner} player wins{by}."),
            }
        }
        Found::Table(table) => format!("{}.", title(table.of)),
        Found::Losing(_) => "The positions that the player to move loses.".into(),
        Found::Number(asked, number) => total(asked, number),
        Found::Pattern(pattern) => pattern.headline(),
        Found::Claim(tested) => tested.headline(),
    }
}

fn total(asked: &OfRegion, number: &Int) -> String {
    let (what, modulus) = match asked {
        OfRegion::SumLost(text, modulus) => {
            (format!("The sum of {} over the lost positions", quoted(text)), modulus)
        }
        OfRegion::Count(Winner::First, modulus) => ("The number of won positions".into(), modulus),
        OfRegion::Count(_, modulus) => ("The number of lost positions".into(), modulus),
        _ => unreachable!("only counts and sums are numbers"),
    };
    let reduced = modulus.as_ref().map_or(String::new(), |it| format!(" modulo {it}"));
    format!("{what} is {number}{reduced}.")
}

pub(super) fn title(of: Of) -> &'static str {
    match of {
        Of::Grundy => "Grundy values",
        Of::Margin => "The margin of the player to move",
        Of::Outcome => "Whether the player to move wins (W), loses (L) or draws (D)",
    }
}

pub(super) fn cell(of: Of, value: i64) -> String {
    match (of, value) {
        (_, Table::ABSENT) => "-".into(),
        (Of::Outcome, _) => ["L", "D", "W"][(value + 1) as usize].into(),
        _ => value.to_string(),
    }
}

/// A verdict in a word or a number.
pub(super) fn worth(verdict: &Verdict) -> String {
    match (verdict.margin, verdict.winner) {
        (Some(margin), _) => margin.to_string(),
        (_, Winner::First) => "wins".into(),
        (_, Winner::Second) => "loses".into(),
        (_, Winner::Draw) => "draws".into(),
    }
}

pub(super) fn named(setup: &Setup, at: &Situation) -> String {
    let turn = match (setup.rule.reads_player, at.opener_moves) {
        (false, _) => "",
        (_, true) => ", player 1",
        (_, false) => ", player 2",
    };
    answer::brief(&at.sum) + turn
}

pub(super) fn move_words(at: &Situation, made: &Move) -> String {
    let from = at.sum[made.index].parts();
    let to = match (from, made.to[0].parts()) {
        // The start of a long list may not show the change.
        ([Part::List(old)], [Part::List(new)])
            if old.len() > 16 && old.len() == new.len() && made.to.len() == 1 =>
        {
            let mut changed = (0..new.len()).filter(|&at| old[at] != new[at]);
            let shown = joined(
                changed.by_ref().take(8).map(|at| format!("[{at}] = {}", brief(&new[at]))),
                ", ",
            );
            shown + if changed.next().is_some() { ", …" } else { "" }
        }
        _ => answer::brief(&made.to),
    };
    if at.sum.len() > 1 { format!("{} -> {to}", at.sum[made.index].brief()) } else { to }
}

/// A table as rows by columns.
pub(super) struct Grid<'a> {
    pub(super) table: &'a Table,
    /// The name and range of the axis down, if there is one, and of the one across.
    pub(super) down: Option<(String, &'a Axis)>,
    pub(super) across: (String, &'a Axis),
}

impl<'a> Grid<'a> {
    /// `None` unless one or two axes hold all of the table.
    pub(super) fn new(setup: &Setup, table: &'a Table) -> Option<Self> {
        let mut axes = Vec::new();
        for (given, part) in table.region.0.iter().zip(&setup.rule.parts) {
            let name =
                |at| if part.is_list { format!("{}[{at}]", part.name) } else { part.name.clone() };
            axes.extend(given.axes().iter().enumerate().map(|(at, axis)| (name(at), axis)));
        }
        let (across, down) = (axes.pop()?, axes.pop());
        axes.iter().all(|(_, axis)| axis.start() == axis.end()).then_some(Self {
            table,
            down,
            across,
        })
    }

    pub(super) fn width(&self) -> usize {
        (self.across.1.end() - self.across.1.start()).to_u64().map_or(0, |it| it as usize + 1)
    }

    pub(super) fn to_text(&self) -> crate::output::explain::Table {
        let corner = match &self.down {
            Some((down, _)) => format!("{down} \\ {}", self.across.0),
            None => self.across.0.clone(),
        };
        let columns = (0..self.width()).map(|at| brief(self.across.1.start() + at));
        let mut text = crate::output::explain::Table::new(std::iter::once(corner).chain(columns));
        for (at, row) in self.table.values.chunks(self.width()).enumerate() {
            let label =
                self.down.as_ref().map_or(String::new(), |(_, axis)| brief(axis.start() + at));
            text.row(std::iter::once(label).chain(row.iter().map(|&it| cell(self.table.of, it))));
        }
        text
    }
}
