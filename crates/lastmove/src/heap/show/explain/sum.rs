//! The XOR of a sum, and the move that zeroes it.

use crate::Int;
use crate::base::text::{brief, counted, grouped};
use crate::heap::Solution;
use crate::heap::solve::source::xor_of;
use crate::output::explain::{Draft, Table};

/// Longer lists are cut.
pub(super) const SHOWN: usize = 12;

pub(super) fn xor(draft: &mut Draft, heaps: &[Int], values: &[Int], solution: &Solution) {
    let total = xor_of(values);
    let winning = solution.winning_moves().first();
    if let [heap] = heaps {
        let then = if total == 0 { "no move leaves" } else { "some move leaves" };
        let (heap, value) = (brief(heap), brief(total));
        draft.paragraph(format!("Heap {heap} has the value {value}, so {then} the value 0."));
        return;
    }
    draft.heading("The sum");
    draft.paragraph(
        "The value of several heaps is the XOR of their values (Sprague and Grundy): add them in \
         binary without carrying.",
    );
    draft.table(columns(heaps, values, "Grundy value"));
    match winning {
        Some(winning) => {
            let value = &values[winning.heap() - 1];
            draft.paragraph(format!(
                "The XOR is {total}, not 0. The move in heap {} of the list takes its value from \
                 {value} to {value} XOR {total} = {}, which makes the XOR of all 0.",
                winning.heap(),
                brief(xor_of([value, &total])),
                total = brief(&total),
                value = brief(value),
            ));
        }
        None if total == 0 => draft.paragraph(
            "The XOR is 0. Every move changes one heap's value, and so leaves an XOR that is not 0, \
             which the opponent can bring back to 0.",
        ),
        None => draft.paragraph("The XOR is not 0, so some move brings it to 0."),
    }
}

pub(super) fn misere_nim(draft: &mut Draft, heaps: &[Int], values: &[Int]) {
    draft.heading("The sum");
    if heaps != values {
        draft.paragraph(
            "A subtraction game is played like nim, with each heap's Grundy value from normal play \
             in place of its size (Ferguson).",
        );
    }
    draft.paragraph(
        "Misère nim is played like ordinary nim, by making the XOR of the heaps 0, until only one \
         heap is above 1. Then one leaves an odd number of single counters instead (Bouton).",
    );
    if values.iter().all(|value| *value <= 1) {
        let singles = values.iter().filter(|value| **value == 1).count();
        let singles = counted(singles, "single counter", "single counters");
        draft.paragraph(format!(
            "No heap is above 1, which leaves {singles}. The first player wins exactly if that \
             number is even."
        ));
    } else {
        draft.table(columns(heaps, values, "size"));
        draft.paragraph("A heap is above 1, so the first player wins exactly if the XOR is not 0.");
    }
}

pub(super) fn counting(draft: &mut Draft, is_one_heap: bool) {
    draft.heading("The count");
    draft.paragraph(
        "The sizes of each value were counted: by a formula where there is a theorem, by whole \
         periods where a period is proved, and else one by one.",
    );
    if !is_one_heap {
        draft.paragraph(
            "A sum is lost exactly if the XOR of its values is 0. The Walsh–Hadamard transform of \
             those counts turns XOR into multiplication, so the sums were counted without listing them.",
        );
    }
}

fn columns(heaps: &[Int], values: &[Int], title: &str) -> Table {
    let mut rows: Vec<_> =
        heaps.iter().map(brief).zip(values.iter().cloned()).take(SHOWN).collect();
    if let Some(rest @ [_, ..]) = values.get(SHOWN..) {
        rows.push((format!("{} more", grouped(rest.len())), xor_of(rest)));
    }
    rows.push(("XOR".to_owned(), xor_of(values)));
    // Values too long for a line go without their binary form.
    let largest = rows.iter().map(|row| &row.1).max().and_then(Int::to_u64);
    let width = largest.map(|largest| largest.max(1).ilog2() as usize + 1);
    let mut table = Table::new(["heap", title].into_iter().chain(width.map(|_| "in binary")));
    for (label, value) in rows {
        let binary = width.zip(value.to_u64()).map(|(width, value)| format!("{value:0width$b}"));
        table.row([label, brief(value)].into_iter().chain(binary));
    }
    table
}
