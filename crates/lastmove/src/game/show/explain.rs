//! Why a position is won or lost.

use super::wording::{Grid, convention, headline, move_words, named, title, worth};
use crate::base::basis::Basis;
use crate::base::player::Winner;
use crate::base::text::{brief, joined};
use crate::game::answer::{self, Situation, Verdict};
use crate::game::setup::Setup;
use crate::game::solve::regions::Of;
use crate::game::solve::solved::{Evidence, Found, Solved};
use crate::output::explain::{Draft, Explanation, Table};

pub(super) fn explain(solved: &Solved) -> Explanation {
    let (Solved { setup, evidence, .. }, mut draft) = (solved, Draft::default());
    draft.heading("The game");
    draft.working(setup.rule.text.lines().map(Into::into));
    draft.paragraph(convention(setup));
    if let Some(theorem) = setup.theorem.as_ref().filter(|_| solved.basis != Basis::Computed) {
        draft.paragraph(theorem.statement());
    }
    if let Some(pattern) = &evidence.pattern {
        super::pattern::argue(&mut draft, pattern);
    }
    let grid = evidence.grid.as_ref().and_then(|table| Grid::new(setup, table));
    let plain = if setup.rule.gains() { Of::Margin } else { Of::Outcome };
    draft.heading("The recurrence");
    draft.paragraph(recurrence(setup, plain));
    if let Found::Position { at, solution, .. } = &solved.found {
        weigh(&mut draft, at, &solution.verdict, evidence);
    }
    match (&evidence.graph, grid) {
        (Some(nodes), grid) if grid.is_none() || setup.rule.gains() => {
            draft.heading("Every position that can be reached");
            let mut table = Table::new(["position", "the player to move", "best moves"]);
            for node in nodes {
                let best = node
                    .after
                    .iter()
                    .filter(|it| it.1)
                    .map(|it| answer::brief(&nodes[it.0].at.sum));
                table.row([named(setup, &node.at), worth(&node.verdict), joined(best, "; ")]);
            }
            draft.table(table);
        }
        (_, Some(grid)) => {
            draft.heading(title(grid.table.of));
            if grid.table.of == Of::Grundy {
                draft.paragraph(recurrence(setup, Of::Grundy));
            }
            draft.table(grid.to_text());
        }
        _ => {}
    }
    draft.conclude(headline(solved))
}

fn recurrence(setup: &Setup, of: Of) -> &'static str {
    match of {
        Of::Margin => {
            "The margin of a position is the largest, over its moves, of the move's gain less the \
             margin of the position that it leaves. With no move it is 0."
        }
        Of::Grundy => {
            "The Grundy value of a position is the least number that is not the value of what some \
             move leaves. The value of a sum is the xor of its parts. Exactly the positions of \
             value 0 are lost."
        }
        Of::Outcome if setup.misere => {
            "A position is won if it has no move, or if some move leaves a lost position. It is \
             lost if every move leaves a won one. Any other position is a draw."
        }
        Of::Outcome => {
            "A position is won if some move leaves a lost position. It is lost if every move \
             leaves a won one, and so if it has no move. Any other position is a draw."
        }
    }
}

fn weigh(draft: &mut Draft, at: &Situation, now: &Verdict, evidence: &Evidence) {
    if let (Some(total), [_, ..]) = (&now.grundy, &evidence.parts[..]) {
        draft.heading("The sum");
        let mut table = Table::new(["position", "Grundy value"]);
        at.sum
            .iter()
            .zip(&evidence.parts)
            .for_each(|(it, value)| table.row([it.brief(), brief(value)]));
        if at.sum.len() > evidence.parts.len() {
            table.gap();
        }
        draft.table(table);
        draft.paragraph(format!(
            "The xor of the values is {}. A sum is lost exactly when that is 0.",
            brief(total)
        ));
    }
    draft.heading(format!("The moves from {}", answer::brief(&at.sum)));
    if evidence.moves.is_empty() {
        return draft.paragraph(match (evidence.ending, evidence.more_moves) {
            (Some(Winner::First), _) => "The rule ends the game here with a win.",
            (Some(Winner::Second), _) => "The rule ends the game here with a loss.",
            (Some(Winner::Draw), _) => "The rule ends the game here with a draw.",
            (None, false) => "There is no move.",
            (None, true) => "They are too large to list.",
        });
    }
    let header: &[&str] = match now.margin {
        Some(_) => &["move to", "gain", "the other's margin", "gain less margin", ""],
        None => &["move to", "then the other player", ""],
    };
    let mut table = Table::new(header);
    for (made, next) in &evidence.moves {
        let mut cells = vec![move_words(at, made), worth(next)];
        if let Some(margin) = next.margin {
            cells.insert(1, made.gain.to_string());
            cells.push((i128::from(made.gain) - i128::from(margin)).to_string());
        }
        cells.extend(now.is_kept_by(made, next).then(|| "best".into()));
        table.row(cells);
    }
    if evidence.more_moves {
        table.gap();
    }
    draft.table(table);
}
