//! A misère quotient as a report, and in an explanation.

use crate::Int;
use crate::base::text::{brief, counted, grouped, joined};
use crate::heap::Quotient;
use crate::heap::solve::solver::Solver;
use crate::output::explain::Draft;
use crate::output::report::{Format, Report, Value};

/// Text is for reading: longer lists are cut, and JSON holds them whole.
const SHOWN: usize = 60;
/// A proved quotient lists its heaps up to the limit, but past its proof only up to this one.
const LISTED_HEAPS: u64 = 100_000;

pub(super) fn report(game: &Solver, quotient: Quotient, format: Format) -> Report {
    let wanted = game.setup.limit.filter(|_| quotient.period().is_some()).unwrap_or(0);
    let last = quotient.checked_to().max(wanted.min(LISTED_HEAPS));
    let report = match format {
        Format::Text => {
            let lines = [summary(&quotient)].into_iter().chain(presentation(&quotient));
            return lines.fold(Report::new(format), Report::line);
        }
        Format::Json => Report::new(format)
            .field("order", quotient.order())
            .field("losing_elements", quotient.losing().len())
            .field("generators", Value::list(quotient.generators().into_iter().map(|it| it.0)))
            .field("relations", quotient.relations())
            .field("losing", quotient.losing())
            .field("basis", quotient.basis().name())
            .field("period", quotient.period())
            .field("preperiod", quotient.preperiod())
            .field("checked_to", quotient.checked_to()),
        Format::Csv => Report::new(format).column("heap", Value::counting(0)),
        _ => return Report::new(format).plain(quotient.order()),
    };
    let name = if format == Format::Csv { "element" } else { "elements" };
    report.answer(name, Value::list((0..=last).map(move |heap| quotient.element(heap))))
}

pub(super) fn summary(quotient: &Quotient) -> String {
    let (order, basis) = (grouped(quotient.order()), quotient.basis());
    match quotient.period().zip(quotient.preperiod()) {
        Some((period, start)) => format!(
            "The misère quotient has order {order}, and the heaps' elements repeat with period \
             {period} from heap {start} ({basis})."
        ),
        None => format!(
            "The misère quotient of the heaps up to {} has order {order} ({basis}).",
            grouped(quotient.checked_to())
        ),
    }
}

fn presentation(quotient: &Quotient) -> [String; 4] {
    let generators =
        quotient.generators().into_iter().map(|(name, heap)| format!("{name} (heap {heap})"));
    let heaps = quotient.period().zip(quotient.preperiod()).map(|(period, start)| period + start);
    let elements =
        (0..heaps.unwrap_or(quotient.checked_to() + 1)).flat_map(|it| quotient.element(it));
    let losing = quotient.losing();
    [
        format!("Generators: {}", shortened(generators, SHOWN, ", ")),
        format!("Relations: {}", shortened(quotient.relations(), SHOWN, ", ")),
        format!(
            "The player to move loses on {}: {}",
            counted(losing.len(), "element", "elements"),
            shortened(losing, SHOWN, ", ")
        ),
        format!("The elements of the heaps from 0 on: {}", shortened(elements, 2 * SHOWN, " ")),
    ]
}

/// The presentation, and the element of a sum if `heaps` are given.
pub(super) fn explain(draft: &mut Draft, quotient: &Quotient, heaps: &[Int]) {
    draft.heading("The misère quotient");
    draft.paragraph(
        "In misère play each heap gets an element of a commutative monoid, and a sum gets the product \
         of its heaps. It was checked for every sum that no move joins two lost elements, and that a \
         won position has a move to a lost one, unless it has no move at all.",
    );
    draft.paragraph(summary(quotient));
    presentation(quotient).into_iter().for_each(|line| draft.paragraph(line));
    if !heaps.is_empty() {
        let named = |heap| {
            format!("heap {} is {}", brief(heap), quotient.element(heap).unwrap_or_default())
        };
        draft.paragraph(format!(
            "Here {}. The product is {}, on which the player to move {}.",
            shortened(heaps.iter().map(named), SHOWN / 5, ", "),
            quotient.name_of_sum(heaps),
            if quotient.wins(heaps) { "wins" } else { "loses" }
        ));
    }
}

fn shortened(items: impl IntoIterator<Item = String>, most: usize, separator: &str) -> String {
    let mut shown: Vec<_> = items.into_iter().take(most + 1).collect();
    if let Some(last) = shown.get_mut(most) {
        *last = "…".into();
    }
    if shown.is_empty() { "none".into() } else { joined(shown, separator) }
}
