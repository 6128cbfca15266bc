//! What reports and explanations may know of how an answer came about.

use super::builder::Setup;
use super::kind::Kind;
use super::plan::Need;
use super::route::Evidence;
use super::source::Origin;
use super::theorem::Theorem;
use super::{Heap, Method, PatternOf, Solution, winning};
use crate::base::limits::heap::LISTED_MOVES;
use crate::{Int, Result};

/// The route that gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Theorem,
    MisereNim,
    Period,
    Table,
    /// Grundy values of this many heaps.
    Reachable(usize),
    /// The winners of this many positions.
    Positions(usize),
    Conjecture(PatternOf),
}

pub(crate) struct Working {
    pub(crate) solution: Solution,
    pub(crate) way: Way,
    /// The Grundy value of each heap, if the answer rests on them.
    pub(crate) values: Option<Vec<Int>>,
}

impl Heap {
    /// As [`solve`](Self::solve), with one winning move at most.
    pub(crate) fn working(&self, heaps: &[Int]) -> Result<Working> {
        let heaps = self.position(heaps)?;
        let (verdict, evidence) = self.judge(&heaps, Need::Moves)?;
        let way = match &evidence {
            Evidence::MisereNim => Way::MisereNim,
            Evidence::Positions(search) => Way::Positions(search.len()),
            Evidence::Values(source) => match &source.origin {
                Origin::Theorem(_) | Origin::MisereTheorem(_) => Way::Theorem,
                Origin::Period(_) => Way::Period,
                Origin::Table(_) => Way::Table,
                Origin::Search(values) => Way::Reachable(values.len() - 1),
                Origin::Conjecture(_) => Way::Conjecture(source.of),
            },
        };
        let values = match &evidence {
            Evidence::Values(source) if source.of == PatternOf::Grundy => {
                Some(heaps.iter().map(|heap| source.value(heap)).collect::<Result<_>>()?)
            }
            _ => None,
        };
        let moves = winning::moves(self, &heaps, &verdict, evidence, 1)?;
        Ok(Working { solution: Solution { verdict, moves }, way, values })
    }

    /// The same game, set to list the moves of a small heap whatever the caller chose.
    pub(crate) fn for_small_heaps(&self) -> Self {
        let (max_moves, method) = (LISTED_MOVES.value() as usize, Method::Auto);
        let setup = Setup { max_moves, method, ..Setup::clone(&self.setup) };
        Self::from_setup(setup, self.control.clone())
    }

    pub(crate) fn least_heap(&self) -> u64 {
        self.setup.from_one.into()
    }

    pub(crate) fn is_divisor_game(&self) -> bool {
        matches!(self.setup.kind, Kind::Solved(Theorem::Divisor))
    }

    pub(crate) fn has_theorem(&self) -> bool {
        self.theorem().is_some()
    }

    /// Whether the caller chose how many moves to list.
    pub(crate) fn chose_max_moves(&self) -> bool {
        self.setup.max_moves as u64 != LISTED_MOVES.value()
    }
}
