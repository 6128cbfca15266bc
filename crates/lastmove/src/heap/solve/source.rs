//! Where the values of single heaps come from.

use std::borrow::Borrow;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::heap::conjecture::Conjecture;
use crate::heap::misere::Quotient;
use crate::heap::period::least::Period;
use crate::heap::period::proof::Proof;
use crate::heap::subtraction::LostHeaps;
use crate::heap::table::values::Values;
use crate::heap::theorem::Theorem;
use crate::heap::{Basis, PatternOf};
use crate::proof::Solution;
use crate::search::Part;
use crate::{Control, Int, Result};

/// A value for each heap in some range. It is 0 exactly if the first player loses that heap alone.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) origin: Origin,
    /// Whether the values are Grundy values, or only tell who wins.
    pub(crate) of: PatternOf,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Theorem(Theorem),
    /// The theorem for one heap in misère play.
    MisereTheorem(Theorem),
    Period(Arc<Proof>),
    Table(Arc<Values>),
    Sieve(Arc<LostHeaps>),
    /// It also settles misère sums.
    Quotient(Quotient),
    /// The heaps that can be reached from those asked about.
    Search(Arc<HashMap<u64, i64>>),
    Conjecture(Arc<Conjecture>),
    /// The proof of a linear rule. It may know only the small Grundy values.
    Automaton(Arc<Solution>),
}

impl Source {
    pub(crate) fn basis(&self) -> Basis {
        match self.origin {
            Origin::Theorem(_)
            | Origin::MisereTheorem(_)
            | Origin::Period(_)
            | Origin::Automaton(_) => Basis::Proved,
            Origin::Table(_) | Origin::Sieve(_) | Origin::Search(_) => Basis::Computed,
            Origin::Quotient(ref quotient) => quotient.basis(),
            Origin::Conjecture(_) => Basis::Conjectured,
        }
    }

    /// The period, if one is proved and no theorem serves.
    pub(crate) fn period(&self) -> Option<Period> {
        match &self.origin {
            Origin::Period(proof) => Some(proof.period),
            Origin::Quotient(quotient) => quotient.period,
            _ => None,
        }
    }

    fn look_up(&self, proof: &Solution, heap: &Int) -> Result<Option<u64>> {
        let (heap, budget) = (std::slice::from_ref(heap), Control::new().budget());
        match self.of {
            PatternOf::Grundy => proof.value(heap, &budget),
            PatternOf::Outcome => {
                Ok(proof.is_lost(heap, &budget)?.map(|is_lost| (!is_lost).into()))
            }
        }
    }

    /// The value of a heap in range. Only a conjecture or a proof can fail, on a huge one.
    pub(crate) fn value(&self, heap: &Int) -> Result<Int> {
        Ok(match &self.origin {
            Origin::Theorem(theorem) => theorem.value(heap),
            Origin::MisereTheorem(theorem) => u8::from(theorem.wins_misere(heap)).into(),
            Origin::Period(proof) => proof.value(heap).into(),
            Origin::Conjecture(conjecture) => conjecture.predict(heap)?,
            Origin::Automaton(proof) => self.look_up(proof, heap)?.expect("heap in range").into(),
            Origin::Quotient(quotient) => {
                u8::from(quotient.wins(std::slice::from_ref(heap))).into()
            }
            Origin::Table(_) | Origin::Sieve(_) | Origin::Search(_) => {
                heap.to_u64().and_then(|heap| self.small(heap)).expect("heap in range").into()
            }
        })
    }

    /// The value of a heap in range, unless it is unknown or passes 64 bits.
    #[inline]
    pub(crate) fn small(&self, heap: u64) -> Option<u64> {
        match &self.origin {
            Origin::Table(values) => Some(values.get(heap as usize).into()),
            Origin::Period(proof) => Some(proof.small(heap)),
            Origin::Theorem(theorem) => theorem.small(heap),
            Origin::Sieve(lost) => Some((!lost.contains(heap)).into()),
            Origin::Quotient(quotient) => {
                Some((!quotient.is_lost_with(0, &[Part { size: heap, count: 1 }])).into())
            }
            Origin::Automaton(proof) => self.look_up(proof, &heap.into()).ok()?,
            Origin::Search(values) => values.get(&heap).map(|&value| value as u64),
            Origin::MisereTheorem(_) | Origin::Conjecture(_) => {
                self.value(&heap.into()).ok()?.to_u64()
            }
        }
    }

    /// Whether a move that leaves `parts` wins, if that is known. `others` is the value that it has
    /// to leave, or with a quotient the element of the other heaps.
    #[inline]
    pub(crate) fn is_winning(&self, parts: &[Part], others: u64) -> Option<bool> {
        match &self.origin {
            Origin::Quotient(quotient) => Some(quotient.is_lost_with(others as u32, parts)),
            _ => self.after(parts).map(|value| value == others),
        }
    }

    /// The value of what a move leaves. Outcomes do not add up, so they give none for a split.
    #[inline]
    fn after(&self, parts: &[Part]) -> Option<u64> {
        match (self.of, parts) {
            (PatternOf::Grundy, _) => {
                let mut unpaired = parts.iter().filter(|part| part.count % 2 == 1);
                unpaired.try_fold(0, |sum, part| Some(sum ^ self.small(part.size)?))
            }
            (PatternOf::Outcome, []) => self.small(0),
            (PatternOf::Outcome, &[Part { size, count: 1 }]) => self.small(size),
            (PatternOf::Outcome, _) => None,
        }
    }
}

/// The Grundy value of a sum of two games.
pub(crate) fn xor(left: &Int, right: &Int) -> Int {
    Int(&left.0 ^ &right.0)
}

/// The Grundy value of a sum of any number of games.
pub(crate) fn xor_of(values: impl IntoIterator<Item: Borrow<Int>>) -> Int {
    values.into_iter().fold(Int::default(), |sum, value| Int(sum.0 ^ &value.borrow().0))
}
