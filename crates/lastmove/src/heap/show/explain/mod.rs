//! Explanations of heap games: the first heaps, one mex, the XOR of a sum, and the pattern.

mod small;
mod sum;

use crate::base::text::{brief, counted, grouped, joined};
use crate::heap::show::report::{move_text, outcome, pattern_line, repetition, sentence};
use crate::heap::{Basis, Heap, Pattern, PatternOf, Question, Way, Working};
use crate::output::explain::{Draft, Explanation, Table};
use crate::{Int, Result};

/// Longer lists are cut.
const SHOWN: usize = 12;

impl Heap {
    /// The reasoning behind the answer to a question, shortened for large input.
    ///
    /// ```
    /// use lastmove::{Heap, heap::Question};
    ///
    /// let explanation = Heap::new("nim")?.explain(&Question::Solve(vec![3.into(), 5.into()]))?;
    /// assert_eq!(explanation.conclusion(), "The first player wins, by 5 -> 3.");
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn explain(&self, question: &Question) -> Result<Explanation> {
        let mut draft = Draft::default();
        let conclusion = match question {
            Question::Solve(heaps) => position(&mut draft, self, heaps)?,
            Question::Each(heaps) => {
                let won = self.each(heaps)?;
                let guessed = won.iter().any(|verdict| verdict.basis() == Basis::Conjectured);
                small::heaps(&mut draft, self, heaps)?;
                theorem(&mut draft, self)?;
                format!(
                    "{} {} of the {}.",
                    outcome(true, if guessed { Basis::Conjectured } else { Basis::Computed }),
                    won.iter().filter(|verdict| verdict.first_wins()).count(),
                    counted(heaps.len(), "heap", "heaps")
                )
            }
            Question::Table(last) => {
                let table = self.table(last)?;
                range(&mut draft, self, last, table.basis())?;
                format!("The Grundy values of heaps 0 to {last} are {}.", start_of(table.iter()))
            }
            Question::Losing(last) => {
                let losing = self.losing(last)?;
                range(&mut draft, self, last, losing.basis())?;
                match start_of(losing) {
                    heaps if heaps.is_empty() => format!("No heap from 0 to {last} is lost."),
                    heaps => format!("From 0 to {last} the first player loses on {heaps}."),
                }
            }
            Question::Pattern(of) => {
                let pattern = of.map_or_else(|| self.pattern(), |of| self.pattern_of(of))?;
                small::heaps(&mut draft, self, &[pattern.checked_to().into()])?;
                why(&mut draft, &pattern);
                sentence(&pattern_line(&pattern))
            }
        };
        Ok(draft.conclude(conclusion))
    }
}

fn position(draft: &mut Draft, game: &Heap, heaps: &[Int]) -> Result<String> {
    let working = game.working(heaps)?;
    small::heaps(draft, game, heaps)?;
    route(draft, game, heaps, working.way)?;
    if let Some(values) = &working.values {
        sum::xor(draft, heaps, values, &working.solution);
    }
    let Working { solution, .. } = working;
    let outcome = outcome(solution.first_wins(), solution.basis());
    Ok(match solution.winning_moves().first() {
        Some(winning) => format!("{outcome}, by {}.", move_text(game, winning)),
        None => format!("{outcome}."),
    })
}

/// Says how the heaps asked about got their values.
fn route(draft: &mut Draft, game: &Heap, heaps: &[Int], way: Way) -> Result<()> {
    let largest = heaps.iter().max().cloned().unwrap_or_default();
    match way {
        Way::Theorem => theorem(draft, game)?,
        Way::MisereNim => sum::misere_nim(draft, heaps),
        Way::Period | Way::Conjecture(_) => {
            let pattern =
                if let Way::Conjecture(of) = way { game.pattern_of(of) } else { game.pattern() }?;
            why(draft, &pattern);
            reductions(draft, &pattern, heaps)?;
        }
        Way::Table => {
            if largest > small::LAST_ROW {
                let largest = grouped(largest);
                draft.paragraph(format!("The table goes on in the same way up to heap {largest}."));
            }
            theorem(draft, game)?;
        }
        Way::Reachable(count) => {
            draft.heading("The search");
            draft.paragraph(format!(
                "Play from here meets only {}. Each was valued in the same way, after the heaps \
                 that it can become, and all other heaps were passed over.",
                counted(grouped(count), "heap", "heaps")
            ));
        }
        Way::Positions(count) => {
            let because = if game.misere() {
                "In misère play the values of single heaps do not add up"
            } else {
                "Too many heaps can be reached to give each a Grundy value"
            };
            draft.heading("The search");
            draft.paragraph(format!(
                "{because}, so whole positions were searched. One is won as soon as a move leads to \
                 a lost one, and lost if every move leads to a won one. That settled {}.",
                counted(grouped(count), "position", "positions")
            ));
        }
    }
    Ok(())
}

fn range(draft: &mut Draft, game: &Heap, last: &Int, basis: Basis) -> Result<()> {
    small::heaps(draft, game, std::slice::from_ref(last))?;
    if basis == Basis::Proved {
        why(draft, &game.pattern()?);
        return Ok(());
    }
    route(draft, game, std::slice::from_ref(last), Way::Table)
}

/// The game's theorem, if it has one. The divisor game's is worth reading beside its table too.
fn theorem(draft: &mut Draft, game: &Heap) -> Result<()> {
    if game.has_theorem() || game.is_divisor_game() {
        why(draft, &game.pattern()?);
    }
    Ok(())
}

fn why(draft: &mut Draft, pattern: &Pattern) {
    draft.heading(match pattern.basis() {
        Basis::Proved => "The pattern, and its proof",
        Basis::Conjectured => "The pattern, which is only conjectured",
        _ => "No pattern",
    });
    draft.paragraph(sentence(pattern.description()));
    repetition(pattern).into_iter().for_each(|line| draft.paragraph(line));
    draft.paragraph(pattern.reason());
}

/// Takes whole periods off each heap.
fn reductions(draft: &mut Draft, pattern: &Pattern, heaps: &[Int]) -> Result<()> {
    let (Some(period), Some(start)) = (pattern.period(), pattern.preperiod()) else {
        return Ok(());
    };
    let last = if pattern.of() == PatternOf::Grundy { "Grundy value" } else { "first player" };
    let mut table = Table::new(["heap", "whole periods", "like heap", last]);
    for heap in heaps.iter().take(SHOWN) {
        let past = (heap - start).div_rem_euclid(period).filter(|(rounds, _)| *rounds >= 0);
        let (rounds, like) =
            past.map_or((0.into(), heap.clone()), |(all, rest)| (all, rest + start));
        let value = pattern.value(heap)?.unwrap_or_default();
        let value = match pattern.of() {
            PatternOf::Grundy => brief(value),
            PatternOf::Outcome => small::result(value != 0).to_owned(),
        };
        table.row([brief(heap), brief(rounds), brief(like), value]);
    }
    if heaps.len() > SHOWN {
        table.gap();
    }
    draft.table(table);
    Ok(())
}

fn start_of(numbers: impl Iterator<Item = u64>) -> String {
    let start: Vec<_> = numbers.take(2 * SHOWN + 1).collect();
    let cut = if start.len() > 2 * SHOWN { " and so on" } else { "" };
    format!("{}{cut}", joined(start.iter().take(2 * SHOWN), ", "))
}

#[cfg(test)]
mod tests;
