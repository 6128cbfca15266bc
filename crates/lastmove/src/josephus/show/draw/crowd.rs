//! One game among too many people to draw.

use super::{Focus, first_seat, wording};
use crate::base::text::brief;
use crate::josephus::Seats;
use crate::output::draw::kit::{
    Axis, Badge, Callout, Colour, Look, Plot, Sheet, Strip, Swatch, Token, band, short,
};
use crate::output::draw::{affordable, thrifty};
use crate::{Int, Josephus, Result};

/// The work that each detail may take when it was not the question.
const DETAIL_WORK: u64 = 500_000_000;
/// Leavers shown at each end of the order, and seats pointed out.
const FEW: usize = 8;
/// With more people than this, a chart of the whole order is one solid block.
const MOST_CHARTED: u64 = 5000;

pub(super) fn played(game: &Josephus, focus: &Focus) -> Result<Sheet> {
    let quick = game.with_control(thrifty(&game.control, DETAIL_WORK));
    let few = |seats: Result<Seats>| {
        affordable(seats.and_then(|seats| seats.take(FEW).collect::<Result<Vec<_>>>()))
    };
    let (first, last) = (few(quick.order())?, few(quick.last(FEW))?);
    let survivor = focus.survivor.as_ref().or(last.as_ref().and_then(|last| last.last()));

    let mut sheet = Sheet::new(&focus.title, &wording::rules(game));
    let mut callouts = marks(game, focus, &mut sheet);
    if let Some(survivor) = survivor {
        callouts.push(callout(game, survivor, Badge::Star, "survivor"));
        sheet.key(Swatch::Badge(Badge::Star), "survivor");
    }
    let seat = survivor.map(|seat| format!("seat {}", short(seat, 15)));
    let people = wording::people(game);
    band(
        &mut sheet,
        &callouts,
        match (survivor.and_then(|seat| game.name(seat)), &seat) {
            (Some(name), Some(seat)) => ["survivor", name, seat],
            (None, Some(seat)) => ["survivor", seat, ""],
            _ => ["", &people, ""],
        },
    );
    scale_note(game, &mut sheet);

    if let Some(seats) = first {
        sheet.heading("The first seats to leave");
        let turn = |index| format!("turn {}", index + 1);
        Strip::cells(tokens(game, &seats, Look::shade(0.0), turn)).small().paint(&mut sheet);
    }
    if let Some(seats) = last {
        sheet.heading("The last, of N people");
        let turn = |index| {
            if index + 1 == FEW {
                "survivor".into()
            } else {
                format!("turn N−{}", FEW - 1 - index)
            }
        };
        let mut tokens = tokens(game, &seats, Look::DARK, turn);
        tokens[FEW - 1].look = Look::GOLD;
        Strip::cells(tokens).small().paint(&mut sheet);
    }
    if let Some(order) = chartable(game)
        .map(|_| affordable(quick.order().and_then(Seats::into_vec)))
        .transpose()?
        .flatten()
    {
        sheet.heading("The whole order");
        order_chart(game, &order, "turn", &mut sheet);
        sheet.key(Swatch::Dot(Colour::NAVY), "a leaver");
    }
    Ok(sheet)
}

/// The circle with only the start and the seats asked about.
pub(super) fn unplayed(game: &Josephus, focus: &Focus, caption: [&str; 3]) -> Sheet {
    let mut sheet = Sheet::new(&focus.title, &wording::rules(game));
    let callouts = marks(game, focus, &mut sheet);
    band(&mut sheet, &callouts, caption);
    scale_note(game, &mut sheet);
    sheet
}

fn scale_note(game: &Josephus, sheet: &mut Sheet) {
    let shape = if game.zigzag() {
        "The row is bent into a circle"
    } else {
        "The circle is drawn to scale"
    };
    sheet.note(&format!("{shape}: seats run clockwise from the top."));
}

fn marks(game: &Josephus, focus: &Focus, sheet: &mut Sheet) -> Vec<Callout> {
    let mut callouts = Vec::new();
    if !game.zigzag() {
        callouts.push(callout(game, &wording::origin(game), Badge::Up, "start"));
        sheet.key(Swatch::Badge(Badge::Up), "start");
    }
    for seat in focus.seats.iter().take(FEW) {
        let turn = focus.turns.get(seat).map(|turn| format!("leaves on turn {}", short(turn, 15)));
        callouts.push(callout(
            game,
            seat,
            Badge::Diamond,
            turn.as_deref().unwrap_or(focus.meaning),
        ));
    }
    match focus.seats.len() {
        0 => {}
        1..=FEW => sheet.key(Swatch::Badge(Badge::Diamond), focus.meaning),
        _ => sheet
            .key(Swatch::Badge(Badge::Diamond), format!("{}: the first {FEW} only", focus.meaning)),
    }
    callouts
}

fn callout(game: &Josephus, seat: &Int, badge: Badge, meaning: &str) -> Callout {
    const PARTS: u32 = 100_000;
    let part = ((seat - first_seat(game)) * PARTS)
        .div_rem_euclid(game.people())
        .and_then(|(part, _)| part.to_u64());
    let name = game.name(seat).map(|name| format!(": {name}")).unwrap_or_default();
    let lines = [format!("seat {}{name}", short(seat, 15)), meaning.into()];
    Callout { share: part.unwrap_or(0) as f64 / f64::from(PARTS), badge, lines }
}

/// Seats with their names below, and above each the `note` for its index.
pub(super) fn tokens(
    game: &Josephus,
    seats: &[Int],
    look: Look,
    note: impl Fn(usize) -> String,
) -> Vec<Token> {
    let token = |(index, seat): (usize, &Int)| {
        let label = game.name(seat).unwrap_or_default().to_owned();
        let tip = format!("seat {} {label}", brief(seat)).trim_end().into();
        Token { label, tip, note: note(index), ..Token::new(short(seat, 15), look) }
    };
    seats.iter().enumerate().map(token).collect()
}

pub(super) fn chartable(game: &Josephus) -> Option<u64> {
    game.people().to_u64().filter(|&count| count <= MOST_CHARTED)
}

/// Each seat of `order` against its place, which is called `across`.
pub(super) fn order_chart(game: &Josephus, order: &[Int], across: &str, sheet: &mut Sheet) {
    let (count, first) = (order.len() as u64, first_seat(game));
    let mut plot = Plot::new(
        sheet,
        260.0,
        Axis::new(across, 1, count),
        Axis::new("seat", first, first + count - 1),
    );
    plot.axes();
    let points = (1..).zip(order.iter().filter_map(Int::to_u64));
    plot.cloud(points.map(|(place, seat)| (f64::from(place), seat as f64)), Colour::NAVY);
}
