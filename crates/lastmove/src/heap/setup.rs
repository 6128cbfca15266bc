//! A set-up that has been checked.

use std::sync::Arc;

use super::linear::Linear;
use super::moves::kind::Kind;
use super::named::NamedGame;
use super::options::{HEAPS, METHOD, NUMBERS};
use super::table::checkpoint::Place;
use crate::base::choices::named_choices;
use crate::base::option::Opt;

/// How heaps are valued. Every method gives the same answer, or refuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A theorem, a table, a proved period or a search of the positions that can be reached:
    /// whichever gets there.
    #[default]
    Auto,
    /// A theorem or a proved period, for heaps of any size. Other games are refused.
    Formula,
    /// Every heap from 0 up is valued from its moves, with no theorem and no period.
    Table,
}
named_choices!(Method, METHOD: Auto = "auto", Formula = "formula", Table = "table");

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// The divisor game under its own name, where 0 is no number to play.
    pub(crate) from_one: bool,
    pub(crate) misere: bool,
    pub(crate) conjecture: bool,
    pub(crate) limit: Option<u64>,
    pub(crate) max_moves: usize,
    /// Whether the user chose `max_moves`, and so wants to see that many.
    pub(crate) shows_all_moves: bool,
    pub(crate) method: Method,
    pub(crate) linear: Arc<Linear>,
    pub(crate) checkpoint: Option<Place>,
}

impl Setup {
    pub(crate) fn named(&self) -> Option<NamedGame> {
        NamedGame::find(&self.name)
    }

    /// The option that gives the heaps.
    pub(crate) fn operand(&self) -> Opt {
        if self.from_one { NUMBERS } else { HEAPS }
    }

    /// Whether this game's table can prove a period, and is allowed to.
    pub(crate) fn seeks_proof(&self) -> bool {
        self.method != Method::Table
            && self.kind.most_taken().is_some()
            && !(self.misere && self.kind.splits() == Some(true))
    }
}
