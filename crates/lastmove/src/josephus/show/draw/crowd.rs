//! One game among too many people to draw.

use super::focus::{self, Focus};
use crate::Int;
use crate::base::text::brief;
use crate::josephus::setup::Setup;
use crate::josephus::solve::scene::{FEW, Scene};
use crate::output::draw::kit::{
    Axis, Badge, Callout, Colour, Look, Plot, Sheet, Strip, Swatch, Token, band, short,
};

pub(super) fn played(game: &Setup, scene: &Scene, focus: &Focus) -> Sheet {
    let Scene { order, first, last, .. } = scene;
    let survivor = focus.survivor.or(last.as_ref().and_then(|last| last.last()));

    let mut sheet = Sheet::new(&focus.title, &game.convention());
    let mut callouts = marks(game, focus, &mut sheet);
    if let Some(survivor) = survivor {
        callouts.push(callout(game, survivor, Badge::Star, "survivor"));
        sheet.key(Swatch::Badge(Badge::Star), "survivor");
    }
    let seat = survivor.map(|seat| format!("seat {}", short(seat, 15)));
    let people = focus::people(game);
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
        Strip::cells(tokens(game, seats, Look::shade(0.0), turn)).small().paint(&mut sheet);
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
        let mut tokens = tokens(game, seats, Look::DARK, turn);
        tokens[FEW - 1].look = Look::GOLD;
        Strip::cells(tokens).small().paint(&mut sheet);
    }
    if let Some(order) = order {
        sheet.heading("The whole order");
        order_chart(game, order, "turn", &mut sheet);
        sheet.key(Swatch::Dot(Colour::NAVY), "a leaver");
    }
    sheet
}

/// The circle with only the start and the seats asked about.
pub(super) fn unplayed(game: &Setup, focus: &Focus, caption: [&str; 3]) -> Sheet {
    let mut sheet = Sheet::new(&focus.title, &game.convention());
    let callouts = marks(game, focus, &mut sheet);
    band(&mut sheet, &callouts, caption);
    scale_note(game, &mut sheet);
    sheet
}

fn scale_note(game: &Setup, sheet: &mut Sheet) {
    let shape = if game.zigzag() {
        "The row is bent into a circle"
    } else {
        "The circle is drawn to scale"
    };
    sheet.note(&format!("{shape}: seats run clockwise from the top."));
}

fn marks(game: &Setup, focus: &Focus, sheet: &mut Sheet) -> Vec<Callout> {
    let mut callouts = Vec::new();
    if !game.zigzag() {
        callouts.push(callout(game, &game.seat, Badge::Up, "start"));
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

fn callout(game: &Setup, seat: &Int, badge: Badge, meaning: &str) -> Callout {
    const PARTS: u32 = 100_000;
    let part = ((seat - game.first_seat()) * PARTS)
        .div_rem_euclid(&game.people)
        .and_then(|(part, _)| part.to_u64());
    let name = game.name(seat).map(|name| format!(": {name}")).unwrap_or_default();
    let lines = [format!("seat {}{name}", short(seat, 15)), meaning.into()];
    Callout { share: part.unwrap_or(0) as f64 / f64::from(PARTS), badge, lines }
}

/// Seats with their names below, and above each the `note` for its index.
pub(super) fn tokens(
    game: &Setup,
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

/// Each seat of `order` against its place, which is called `across`.
pub(super) fn order_chart(game: &Setup, order: &[Int], across: &str, sheet: &mut Sheet) {
    let (count, first) = (order.len() as u64, game.first_seat());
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
