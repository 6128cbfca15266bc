//! The working of the recurrence and the jumps.

use std::iter::successors;

use crate::Int;
use crate::base::text::brief;
use crate::josephus::Method;
use crate::josephus::setup::Setup;
use crate::josephus::show::wording::divide;
use crate::josephus::solve::ends::{ENDS, Ends, WHOLE};
use crate::josephus::solve::found::List;
use crate::output::explain::{Draft, Table};

fn step(game: &Setup) -> &Int {
    game.step().expect("only a fixed step has this formula")
}

/// Says how the formula's numbering, from `first`, gives the seat at `position`.
pub(super) fn to_seat(draft: &mut Draft, game: &Setup, position: &Int, first: u64) {
    let (origin, seat) = (game.seat_at(&0.into()), game.seat_at(position));
    if origin == first && first == game.first_seat() && !game.reverse {
        return;
    }
    let way = if game.reverse { "lower" } else { "higher" };
    let why = match game.first_out() {
        Some(out) if game.fixed_step().is_some() => {
            format!(", since a count from there ends on {}", game.who(out))
        }
        _ => String::new(),
    };
    if *position == 0 && why.is_empty() {
        return draft.paragraph(format!("Place {first} is {}.", game.who(&seat)));
    }
    draft.paragraph(format!(
        "Place {first} is seat {}{why}, and places run toward {way} seats. So place {} is {}.",
        brief(origin),
        brief(position + first),
        game.who(&seat)
    ));
}

pub(super) fn recurrence(draft: &mut Draft, game: &Setup, turn: &Int, leaver: &Int) {
    let (people, step, position) = (&game.people, step(game), game.position_of(leaver));
    let (least, m) = (people - turn + 1, brief(step));
    draft.heading("The recurrence");
    let base = if least == 1 {
        "In a circle of 1 it is 0.".to_owned()
    } else {
        format!("Turn {} is the first turn of a circle of {}.", brief(turn), brief(&least))
    };
    let whose = if least == 1 { "survivor" } else { "leaver" };
    draft.paragraph(format!(
        "Number the places from 0 at the person who says 1, and let J(k) be the {whose}'s place in a \
         circle of k. After one turn, that circle is the same game with k − 1 people, started {m} \
         places on. So J(k) = (J(k − 1) + {m}) mod k. {base}"
    ));
    let first = (least.clone(), divide(&(step - 1), &least).1);
    let forward = successors(Some(first), |(size, place): &(Int, Int)| {
        (size < people).then(|| (size + 1, divide(&(place + step), &(size + 1)).1))
    });
    let smaller = |(size, place): &(Int, Int)| (size - 1, divide(&(place - step), size).1);
    let backward = successors(Some((people.clone(), position.clone())), |row| {
        (row.0 > 1).then(|| smaller(row))
    });
    let rows = Ends::of(forward, backward);
    let row = |row: &(Int, Int)| {
        let working = match &row.0 {
            size if *size == 1 => String::new(),
            size if *size == least => format!("({m} − 1) mod {}", brief(size)),
            size => format!("({} + {m}) mod {}", brief(smaller(row).1), brief(size)),
        };
        [brief(&row.0), working, brief(&row.1)]
    };
    if game.method == Method::Recursive {
        draft.paragraph("Each call waits for a smaller one. Then the answers come back up:");
        draft.working(calls(&rows.items().map(|it| it.map(row)).collect::<Vec<_>>()));
    } else {
        draft.table(rows.table(["people", "working", "place"], row));
    }
    to_seat(draft, game, &position, 0);
}

/// The recurrence's rows, smallest circle first, as calls that go down and return.
fn calls(rows: &[Option<[String; 3]>]) -> Vec<String> {
    const DEEPEST_INDENT: usize = 20;
    let indent = |index: usize| "  ".repeat((rows.len() - 1 - index).min(DEEPEST_INDENT));
    let line = |index: usize, say: &dyn Fn(&[String; 3]) -> String| {
        indent(index) + &rows[index].as_ref().map_or_else(|| "…".into(), say)
    };
    let down =
        (0..rows.len()).rev().map(|index| line(index, &|[size, ..]| format!("call J({size})")));
    let back = |[size, working, place]: &[String; 3]| {
        let equals = if working.is_empty() { "" } else { " = " };
        format!("return J({size}) = {working}{equals}{place}")
    };
    down.chain((0..rows.len()).map(|index| line(index, &back))).collect()
}

pub(super) fn jumps(draft: &mut Draft, game: &Setup, turn: &Int, leaver: &Int) {
    let (people, step, position) = (&game.people, step(game), game.position_of(leaver));
    let (n, m, skip) = (brief(people), brief(step), step - 1);
    draft.heading("The jumps");
    draft.paragraph(format!(
        "Let the count run on without starting again, so that the multiples of {m} leave: turn {} \
         is number {}. The first {n} numbers are the places themselves. Later ones go to those who \
         were spared, in order, so whoever says {n} + j last said the j-th number that is no \
         multiple of {m}. Each row follows the same person one lap back.",
        brief(turn),
        brief(turn * step),
    ));
    let earlier = |said: &Int| {
        let j = said - people;
        (j > 0).then(|| divide(&(&j - 1), &skip).0 + j)
    };
    let later = |said: &Int| Some(people + said - divide(said, step).0);
    let ends =
        Ends::of(successors(Some(turn * step), earlier), successors(Some(&position + 1), later));
    draft.table(ends.table(["says", "and before that"], |said| {
        let j = brief(said - people);
        let before = earlier(said).map_or_else(
            || "nothing: this is their place".to_owned(),
            |before| format!("{j} + ⌊({j} − 1)/{}⌋ = {}", brief(&skip), brief(before)),
        );
        [brief(said), before]
    }));
    to_seat(draft, game, &position, 1);
}

pub(super) fn table(draft: &mut Draft, game: &Setup, list: &List) {
    // The list is longer than an explanation needs if a picture was asked for too.
    let whole = list.whole().filter(|all| all.len() <= WHOLE);
    let survivors = whole.unwrap_or_else(|| &list.head[..2 * ENDS]);
    let (first, rows) = (game.first_seat(), survivors.iter().enumerate());
    draft.heading("Circle by circle");
    let mut table;
    if let Some(m) = game.fixed_step().filter(|_| !game.reverse && !game.first_out).map(brief) {
        draft.paragraph(format!(
            "After one turn, a circle of k is the same game with k − 1 people, started {m} seats \
             on. So each survivor sits {m} seats on from the one before, round a circle of k."
        ));
        let plus = if first == 1 { " + 1" } else { "" };
        table = Table::new(["people", "working", "survivor"]);
        for (index, seat) in rows {
            let (people, before) = (index + 1, survivors[..index].last());
            let working =
                before.map(|before| format!("({} + {m}) mod {people}{plus}", before - first));
            table.row([people.to_string(), working.unwrap_or_default(), brief(seat)]);
        }
    } else {
        draft.paragraph(
            "Each row is a game of its own, by the same rules. It is not an order of leaving.",
        );
        table = Table::new(["people", "survivor"]);
        rows.for_each(|(index, seat)| table.row([(index + 1).to_string(), brief(seat)]));
    }
    if whole.is_none() {
        table.gap();
    }
    draft.table(table);
}
