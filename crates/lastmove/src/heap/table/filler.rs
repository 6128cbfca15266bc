//! Appends heaps to a table, by the fastest means that the game's kind allows.

use std::sync::Arc;

use super::values::Values;
use crate::Result;
use crate::base::budget::{Budget, Meter};
use crate::base::limits::heap::POSITIONS;
use crate::heap::moves::each::{GO_ON, Mover};
use crate::heap::moves::kind::Kind;
use crate::heap::period::floyd;
use crate::heap::period::least::Period;
use crate::heap::rule::{Rule, Tabulator};
use crate::heap::setup::Setup;
use crate::heap::{octal, subtraction};
use crate::search::{self, Hashed, Outcome, Part, Sum, Sums, mex};

pub(crate) const TASK: &str = "filling the table";

#[allow(clippy::large_enum_variant, reason = "a game has only one")]
pub(crate) enum Filler {
    Octal(octal::Table),
    /// Grundy values, also in misère play: see [`Filler::losing_value`].
    Subtraction(subtraction::Table),
    Rule(Tabulator, Arc<Values>),
    /// Grundy values from the moves, one heap at a time.
    Mex(Arc<Values>),
    /// Who wins in misère play, one heap at a time. What a split leaves is searched.
    Misere {
        wins: Arc<Values>,
        known: Hashed<Sum>,
        first_split: Option<u64>,
    },
}

impl Filler {
    pub(crate) fn new(setup: &Setup, budget: &Budget) -> Result<Self> {
        let by_rule = |rule: &Rule| Self::Rule(Tabulator::new(rule, setup.misere), Arc::default());
        let needs_search = setup.misere && setup.kind.splits() != Some(false);
        Ok(match &setup.kind {
            kind if let Some(amounts) = kind.amounts() => {
                Self::Subtraction(subtraction::Table::new(amounts))
            }
            Kind::Solved(theorem) if !needs_search => by_rule(&Rule::parse(&theorem.rule(), &[])?),
            Kind::Rule(rule) if !needs_search => by_rule(rule),
            _ if setup.misere => Self::Misere {
                wins: Arc::default(),
                known: Hashed::new(POSITIONS, budget),
                first_split: None,
            },
            Kind::Octal(game) => Self::Octal(octal::Table::new(game.clone())),
            _ => Self::Mex(Arc::default()),
        })
    }

    pub(crate) fn values(&self) -> &Values {
        match self {
            Self::Octal(table) => table.values(),
            Self::Subtraction(table) => table.values(),
            Self::Rule(_, values) | Self::Mex(values) | Self::Misere { wins: values, .. } => values,
        }
    }

    /// The values without a copy, where they are ours. They are copied only if the table grows
    /// while an answer still reads them.
    pub(crate) fn shared(&self) -> Option<Arc<Values>> {
        match self {
            Self::Octal(_) | Self::Subtraction(_) => None,
            Self::Rule(_, values) | Self::Mex(values) | Self::Misere { wins: values, .. } => {
                Some(values.clone())
            }
        }
    }

    /// The value that marks a heap which the first player loses. In misère play one heap of a
    /// subtraction game is lost exactly if its Grundy value is 1 (Ferguson, 1974).
    pub(crate) fn losing_value(&self, setup: &Setup) -> u32 {
        u32::from(setup.misere && matches!(self, Self::Subtraction(_)))
    }

    /// Whether the work of a heap is the same wherever a call of [`extend`](Self::extend) ends.
    pub(crate) fn stops_anywhere(&self) -> bool {
        matches!(self, Self::Mex(_) | Self::Misere { .. })
    }

    /// The fewest heaps that it works out at full speed.
    pub(crate) fn least_piece(&self) -> u64 {
        if matches!(self, Self::Octal(_) | Self::Subtraction(_)) { 4096 } else { 1 }
    }

    /// Takes the next heap's value on trust. That comes before any call of [`extend`](Self::extend).
    #[inline]
    pub(crate) fn adopt(&mut self, value: u32, budget: &Budget) -> Result<()> {
        match self {
            Self::Octal(table) => table.adopt(value, budget),
            Self::Subtraction(table) => table.push(value, budget),
            Self::Rule(_, values) | Self::Mex(values) => Arc::make_mut(values).push(value, budget),
            Self::Misere { wins, .. } => Arc::make_mut(wins).push(value, budget),
        }
    }

    /// Whether a misère table has met a split in a heap up to `heap`.
    pub(crate) fn splits_by(&self, heap: u64) -> bool {
        matches!(self, Self::Misere { first_split: Some(first), .. } if *first <= heap)
    }

    /// Grows the table to `len` heaps. After an error it holds those that were finished.
    pub(crate) fn extend(&mut self, len: u64, setup: &Setup, meter: &mut Meter) -> Result<()> {
        let (budget, mut mover) = (&meter.budget().clone(), Mover::new(&setup.kind, setup.misere));
        match self {
            Self::Octal(table) => table.extend(len, budget, meter),
            Self::Subtraction(table) => table.extend(len, budget, meter),
            Self::Rule(tabulator, values) => tabulator.extend(Arc::make_mut(values), len, meter),
            Self::Mex(values) => {
                let (values, mut options) = (Arc::make_mut(values), Vec::new());
                (values.len() as u64..len).try_for_each(|heap| {
                    options.clear();
                    mover.each(heap, meter, |parts| {
                        let unpaired = parts.iter().filter(|part| part.count % 2 == 1);
                        let value = unpaired.fold(0, |sum, it| sum ^ values.get(it.size as usize));
                        budget.push("the moves of a heap", &mut options, value.into())?;
                        GO_ON
                    })?;
                    check_work(meter, budget)?;
                    values.push(mex(options.iter().copied()) as u32, budget)
                })
            }
            Self::Misere { wins, known, first_split } => {
                let (wins, mut sums) = (Arc::make_mut(wins), Sums::new(mover));
                (wins.len() as u64..len).try_for_each(|heap| {
                    let (mut moves, mut won, mut splits) = (false, false, false);
                    sums.single.each(heap, meter, |parts| {
                        moves = true;
                        match parts {
                            [] => {}
                            &[Part { size, count: 1 }] => won |= wins.get(size as usize) == 0,
                            _ => splits = true,
                        }
                        GO_ON
                    })?;
                    if splits {
                        first_split.get_or_insert(heap);
                        let alone = Sum::new(&[Part { size: heap, count: 1 }]);
                        won = won
                            || search::value::<Outcome, _>(&mut sums, &alone, known, meter)?
                                == Some(1);
                    }
                    check_work(meter, budget)?;
                    wins.push((won || !moves).into(), budget)
                })
            }
        }
    }

    /// The period, if the table so far proves one.
    pub(crate) fn proved_period(&self, kind: &Kind, meter: &mut Meter) -> Result<Option<Period>> {
        match (self, kind.most_taken()) {
            (Self::Octal(table), _) => table.proved_period(meter),
            (Self::Subtraction(table), Some(most)) => floyd::period(table.values(), most, meter),
            // One more than a move takes, so that no heap after a window can be taken whole.
            (Self::Misere { wins, .. }, Some(most)) => floyd::period(wins, most + 1, meter),
            _ => Ok(None),
        }
    }
}

/// A meter looks at its limit only now and then, and when depends on where the call began. This
/// makes the table end at the same heap however it was grown.
fn check_work(meter: &Meter, budget: &Budget) -> Result<()> {
    if meter.done() > budget.control().max_work {
        budget.control().budget().open_meter(TASK).tick(meter.done())
    } else {
        Ok(())
    }
}
