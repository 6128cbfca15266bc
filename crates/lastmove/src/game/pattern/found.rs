//! Which positions are lost, and how that is known.

use crate::base::basis::Basis;
use crate::proof::Diagram;

/// The lost positions of a game, proved or conjectured, or the finding that no pattern was seen.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) basis: Basis,
    pub(crate) description: String,
    pub(crate) formula: Option<String>,
    pub(crate) reason: String,
    /// What shows that play ends, if the proof is by automata.
    pub(crate) measures: Option<Vec<String>>,
    pub(crate) diagram: Option<Diagram>,
    /// Whether a conjectured formula tells who wins.
    pub(super) answers: bool,
}

impl Pattern {
    pub(super) fn new(basis: Basis, description: String, reason: String) -> Self {
        Self {
            basis,
            description,
            formula: None,
            reason,
            measures: None,
            diagram: None,
            answers: false,
        }
    }

    /// [`Proved`](Basis::Proved), [`Conjectured`](Basis::Conjectured) or [`None`](Basis::None).
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// The pattern in words. The wording may change between releases.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// A condition in the rule language that is true exactly on the lost positions, if a short one
    /// was found. It has the same [`basis`](Self::basis).
    pub fn formula(&self) -> Option<&str> {
        self.formula.as_deref()
    }

    /// Why the pattern is proved, or why it is not, in a few sentences that may change too.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    pub(crate) fn headline(&self) -> String {
        let mut letters = self.description.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).chain(['.']).collect()
    }
}
