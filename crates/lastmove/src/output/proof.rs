//! Proofs and claims, for any family: the argument, an automaton, and a verdict.

use super::draw::kit::{Colour, Font, Pen, Point, Sheet, fitted};
use super::explain::{Draft, Table};
use super::report::{Format, Report, Value};
use crate::base::text::{joined, printable};
use crate::proof::{Claim, Diagram};

/// A claim with its verdict.
#[derive(Clone, Debug)]
pub(crate) struct Tested<Position> {
    pub(crate) text: String,
    pub(crate) claim: Claim<Position>,
    /// What was tested, or what goes wrong, in a sentence or two.
    pub(crate) reason: String,
    /// What shows that play ends, if the proof is by automata.
    pub(crate) measures: Option<Vec<String>>,
}

impl<Position> Tested<Position> {
    /// A claim that fails at a position, which a sentence calls `name`.
    pub(crate) fn refuted(text: &str, position: Position, name: &str, is_lost: bool) -> Self {
        let reason = match is_lost {
            true => format!("The first player loses {name}, which does not meet the condition."),
            false => format!("The first player does not lose {name}, which meets the condition."),
        };
        Self { text: text.into(), claim: Claim::False(position), reason, measures: None }
    }

    pub(crate) fn proved(text: &str, measures: &[String]) -> Self {
        let (reason, measures) = (PROVED.into(), Some(measures.to_vec()));
        Self { text: text.into(), claim: Claim::Proved, reason, measures }
    }

    pub(crate) fn unrefuted(text: &str, reason: String) -> Self {
        Self { text: text.into(), claim: Claim::Unrefuted, reason, measures: None }
    }

    pub(crate) fn is_false(&self) -> bool {
        matches!(self.claim, Claim::False(_))
    }

    pub(crate) fn headline(&self) -> String {
        let (text, verdict) = (printable(&self.text), self.claim.name());
        format!("The claim that the first player loses exactly when {text} is {verdict}.")
    }

    pub(crate) fn report(&self, report: Report, parts: impl Fn(&Position) -> Value) -> Report {
        let report = match report.format() {
            Format::Text => report.line(self.headline()).line(&*self.reason),
            _ => report.answer("verdict", self.claim.name()),
        };
        let example =
            if let Claim::False(position) = &self.claim { parts(position) } else { Value::None };
        report.field("counterexample", example).field("reason", &*self.reason)
    }

    pub(crate) fn explain(&self, draft: &mut Draft) {
        match &self.measures {
            Some(measures) => argue(draft, measures),
            None => draft.paragraph(&self.reason),
        }
    }
}

/// A proof in a sentence.
pub(crate) const PROVED: &str = "Play ends, no move joins two lost positions, and every other \
    position has a move to one. All three were checked for numbers of any size.";

/// The steps of a proof. Every move lowers the first of the `measures` that it changes.
pub(crate) fn argue(draft: &mut Draft, measures: &[String]) {
    draft.heading("The proof");
    draft.paragraph(match measures {
        [] => "1. Play ends, since there are no moves.".into(),
        [only] => format!("1. Play ends, since every move lowers {only}, which is never negative."),
        _ => format!(
            "1. Play ends. These numbers are never negative, and every move lowers the first of \
             them that it changes: {}.",
            joined(measures, "; ")
        ),
    });
    draft.paragraph(
        "2. No move leads from a position of the pattern to another, and none of them ends the \
         game with a win.",
    );
    draft.paragraph(
        "3. Every other position has a move to one of the pattern, or ends the game with a win.",
    );
    draft.paragraph(
        "So whoever is handed a position of the pattern can be handed another after every move, \
         until the game is over. Each step is a sentence of linear arithmetic. It was decided for \
         numbers of any size, with automata that read their digits.",
    );
}

const READING: &str = "the most significant first, with one digit of each number at a time. It \
    starts in state 0, and digits with no arrow make the position a win.";

pub(crate) fn tabulate(draft: &mut Draft, diagram: &Diagram) {
    draft.heading("The automaton");
    draft.paragraph(format!("It reads {}, {READING}", diagram.input));
    let mut table = Table::new(["state", "if the digits end here", "digits → next state"]);
    for (state, &accepts) in diagram.accepts.iter().enumerate() {
        let arrows = diagram.arrows.range((state, 0)..(state + 1, 0));
        let arrows = arrows.map(|((_, to), digits)| format!("{} → {to}", joined(digits, " ")));
        table.row([
            state.to_string(),
            if accepts { "lost" } else { "won" }.into(),
            joined(arrows, "; "),
        ]);
    }
    draft.table(table);
}

/// The states around a circle, with the arrows inside it and the loops outside.
pub(crate) fn paint(sheet: &mut Sheet, diagram: &Diagram) {
    const STATE: f64 = 15.0;
    const OUTSIDE: f64 = 80.0;
    let count = diagram.accepts.len() as f64;
    let radius = (30.0 * count).clamp(90.0, Sheet::ROOM / 2.0 - OUTSIDE);
    sheet.heading("The automaton of the lost positions");
    let top = sheet.reserve(2.0 * (radius + OUTSIDE)).1;
    let centre = Point(Sheet::MARGIN + Sheet::ROOM / 2.0, top + radius + OUTSIDE);
    let angle = |state: usize| 360.0 * state as f64 / count;
    let place = |state| centre.step(angle(state), radius);
    let mut labels = Vec::new();
    for (&(from, to), digits) in &diagram.arrows {
        let (a, b) = (place(from), place(to));
        let (leave, arrive, reach) = match from == to {
            true => (angle(from) - 30.0, angle(from) + 30.0, 55.0),
            false => (a.bearing(b) + 14.0, b.bearing(a) - 14.0, (a.0 - b.0).hypot(a.1 - b.1) / 3.0),
        };
        let (start, tip) = (a.step(leave, STATE), b.step(arrive, STATE));
        let pulls = [a.step(leave, reach.max(STATE + 4.0)), b.step(arrive, reach.max(STATE + 4.0))];
        sheet.canvas.path(
            &format!("M{start}C{} {} {tip}", pulls[0], pulls[1]),
            Pen::line(Colour::GREY, 1.0),
        );
        sheet.canvas.arrowhead(tip, arrive + 180.0, 8.0, Colour::GREY);
        let label = if from == to { a.step(angle(from), 56.0) } else { pulls[0] };
        labels.push((label, joined(digits, " "), format!("{from} → {to}")));
    }
    for (at, digits, arrow) in labels {
        sheet.canvas.with_tip(&format!("{arrow}: {digits}"), |canvas| {
            canvas.text(at, &fitted(&digits, 11.0, 80.0), Font::new(11.0, Colour::INK));
        });
    }
    for (state, &accepts) in diagram.accepts.iter().enumerate() {
        let (fill, ink) =
            if accepts { (Colour::NAVY, Colour::WHITE) } else { (Colour::WHITE, Colour::INK) };
        sheet.canvas.circle(place(state), STATE, Pen::fill(fill).outlined(Colour::NAVY, 1.2));
        sheet.canvas.text(place(state), &state.to_string(), Font::new(12.0, ink));
    }
    sheet.note(&format!(
        "It reads {}, {READING} A position is lost if it ends in a dark state.",
        diagram.input
    ));
}
