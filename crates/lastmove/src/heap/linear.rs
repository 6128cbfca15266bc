//! A heap rule as the prover takes it, and the proofs that have been found for it.

use std::sync::{Arc, OnceLock};

use super::moves::kind::Kind;
use crate::Result;
use crate::lang::general::{Action, Clause, Part, Rule, Term};
use crate::lang::heap::clauses;
use crate::lang::syntax::{self, Expr, N, Qualifier};
use crate::proof::{Game, Solution};

#[derive(Debug, Default)]
pub(crate) struct Linear {
    settings: Vec<(String, String)>,
    /// The proof of who wins, and then the same with the small Grundy values.
    pub(super) proofs: [OnceLock<Option<Arc<Solution>>>; 2],
}

impl Linear {
    pub(super) fn new(settings: Vec<(String, String)>) -> Self {
        Self { settings, ..Self::default() }
    }

    /// A game on `n` with these clauses, in which the settings can be named.
    pub(super) fn game_of(&self, clauses: Vec<Clause>, is_misere: bool) -> Result<Game> {
        let parts = vec![Part { name: "n".into(), is_list: false, default: None }];
        let settings = crate::lang::settings::read(&self.settings, false)?;
        let rule = Rule { text: String::new(), parts, clauses, reads_player: false, settings };
        Ok(Game { rule, is_misere, is_heap: true })
    }

    /// `None` unless it is a rule with no better method, and each move leaves one heap at most.
    pub(super) fn game(&self, kind: &Kind, is_misere: bool) -> Result<Option<Game>> {
        let (Kind::Rule(rule) | Kind::Endless(_, rule)) = kind else { return Ok(None) };
        let clauses: Option<_> =
            clauses(rule.text(), &self.settings)?.into_iter().map(single).collect();
        clauses.map(|clauses| self.game_of(clauses, is_misere)).transpose()
    }
}

fn single(syntax::Clause { mut qualifiers, mut groups, span }: syntax::Clause) -> Option<Clause> {
    groups.retain(|group| !(group.is_one_heap() && matches!(group.size, Expr::Number(0))));
    let left = match &groups[..] {
        [] => Expr::Number(0),
        [only] if only.is_one_heap() => only.size.clone(),
        _ => return None,
    };
    // Heap 0 has no moves.
    qualifiers.insert(0, Qualifier::If(Expr::Variable(N)));
    Some(Clause { qualifiers, action: Action::Move(vec![Term::Number(left)], None), span })
}
