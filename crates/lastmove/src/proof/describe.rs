//! Says in words which positions a proof covers. A formula is shown only if it has the same automaton.

use std::collections::BTreeMap;

use super::formula::{self, Condition};
use super::guess::evaluate::value;
use super::guess::footing::linear_parts;
use super::guess::table::{Table, sizes};
use super::guess::words::Members;
use super::solution::Solution;
use super::trusted::{Attempt, Automaton, Logic, Numeration, Obstacle, State};
use crate::Result;
use crate::base::budget::Budget;
use crate::base::text::{counted, joined};
use crate::lang::syntax::Expr;

/// The most work on one formula, and the rows of the tables that it is fitted to.
const FORMULA_WORK: u64 = 1_500_000_000;
const TABLES: [u64; 2] = [20_000, 300_000];
const CONTRIVED: usize = 150;
/// The most states in a diagram, and the most ways to read one digit of each part.
const SHOWN_STATES: usize = 40;
const SHOWN_DIGITS: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Description {
    /// What follows "the first player loses".
    pub(crate) words: String,
    pub(crate) formula: Option<String>,
    /// The automaton, if there is no formula and it is small enough to show.
    pub(crate) diagram: Option<Diagram>,
}

/// The states of an automaton from which it can still accept. It starts in state 0.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    /// "the binary digits of a, b".
    pub(crate) input: String,
    pub(crate) accepts: Vec<bool>,
    /// For each pair of states, the digits that lead from the first to the second.
    pub(crate) arrows: BTreeMap<(usize, usize), Vec<String>>,
}

impl Diagram {
    fn of(set: &Automaton, input: String) -> Self {
        let (dead, mut states, mut arrows) = (set.dead(), vec![0], BTreeMap::new());
        let mut from = 0;
        while let Some(&state) = states.get(from) {
            let mut paths = vec![(state, String::new())];
            for layer in 0..set.tracks().len() {
                let step = |(state, read): &(State, String), digit: usize| {
                    (set.step(layer, *state, digit), format!("{read}{digit:x}"))
                };
                paths = paths
                    .iter()
                    .flat_map(|path| (0..set.radix()).map(move |it| step(path, it)))
                    .collect();
                paths.retain(|path| path.0 != dead[(layer + 1) % dead.len()]);
            }
            for (state, read) in paths {
                let to = states.iter().position(|&known| known == state).unwrap_or(states.len());
                states.extend((to == states.len()).then_some(state));
                arrows.entry((from, to)).or_insert_with(Vec::new).push(read);
            }
            from += 1;
        }
        Self {
            input,
            accepts: states.into_iter().map(|state| set.accepts(state)).collect(),
            arrows,
        }
    }
}

impl Solution {
    /// The lost positions among those that meet `conditions`. Parts past the first `given` have
    /// their defaults. It is `None` if those are not linear, or the proof covers less.
    pub(crate) fn describe(
        &self,
        conditions: &[Expr],
        given: usize,
        budget: &Budget,
    ) -> Result<Option<Description>> {
        let (parts, mut logic) = (&self.game().rule.parts, self.logic(budget));
        let view = linear_parts(self.game(), conditions, &mut logic)
            .and_then(|conditions| self.view(&conditions, given, &mut logic));
        let Some([positions, lost]) = Obstacle::unless_unfit(view)? else { return Ok(None) };
        let formula = match &self.formula {
            Some(formula) if given == parts.len() => Some(formula.clone()),
            _ => {
                let mut logic = self.logic(&budget.attempt(FORMULA_WORK));
                Obstacle::optional(self.formula_for([&positions, &lost], &mut logic))?.flatten()
            }
        };
        if let Some(Condition { text, words }) = formula {
            return Ok(Some(Description { words, formula: Some(text), diagram: None }));
        }
        let live = lost.states() - usize::from((lost.dead()[0] as usize) < lost.states());
        let names = joined(parts[..given].iter().map(|part| &part.name), ", ");
        let input = digits(logic.numeration, &names);
        let words = format!(
            "exactly when an automaton with {} accepts {input}",
            counted(live, "state", "states")
        );
        let is_small =
            live <= SHOWN_STATES && lost.radix().saturating_pow(given as u32) <= SHOWN_DIGITS;
        Ok(Some(Description {
            words,
            formula: None,
            diagram: is_small.then(|| Diagram::of(&lost, input)),
        }))
    }

    fn formula_for(
        &self,
        [positions, lost]: [&Automaton; 2],
        logic: &mut Logic,
    ) -> Attempt<Option<Condition>> {
        let game = self.game();
        for rows in TABLES {
            let Some((length, _)) = sizes(positions, rows, logic)?.pop() else { continue };
            let table = Table::read([positions, lost], length, logic)?;
            let found =
                formula::of_table(&game.rule, &table, Some(logic.numeration), &mut logic.meter)?;
            let Some(found) = found else { break };
            let expr = game.rule.expression(&found.text)?;
            if misses_larger(&expr, lost, length, logic)? {
                // A long formula that fails so soon has only copied the table.
                if found.text.len() > CONTRIVED {
                    break;
                }
                continue;
            }
            let meant = game.positions(logic, &[expr])?;
            let meant = logic.and(&meant, positions)?;
            if logic.differ(&meant, lost)?.is_empty() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

/// Whether a formula leaves out some lost position just beyond its table. That is far quicker to
/// see than to build the automaton of a wrong formula.
fn misses_larger(
    formula: &Expr,
    lost: &Automaton,
    length: usize,
    logic: &mut Logic,
) -> Result<bool> {
    for length in (length + 1..logic.numeration.small_weights().len()).take(3) {
        let members = Members::new(lost, length, &mut logic.meter)?;
        if members.len() > TABLES[0] {
            break;
        }
        logic.meter.tick(300 * members.len())?;
        let rows = members.list(logic.numeration, &mut logic.meter)?;
        if rows.chunks(lost.tracks().len()).any(|row| value(formula, row) == Some(0)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn digits(numeration: Numeration, names: &str) -> String {
    match numeration {
        Numeration::BINARY => format!("the binary digits of {names}"),
        Numeration::ZECKENDORF => format!("the Zeckendorf digits of {names}"),
        Numeration::Base(base) => format!("the base-{base} digits of {names}"),
        Numeration::Quadratic(p, q) => {
            let weights = joined(numeration.weights().take(4), ", ");
            format!(
                "the greedy digits of {names} for the place values {weights}, …, where each is {p} \
                 times the last plus {q} times the one before"
            )
        }
    }
}
