//! One game, with every person drawn.

use super::focus::{Focus, index};
use crate::Int;
use crate::base::text::grouped;
use crate::josephus::setup::{Counting, Setup};
use crate::output::draw::kit::{
    Badge, Colour, Look, Ring, Sheet, Strip, Swatch, Token, fitted, short,
};

/// More arrows than this hide one another.
const MOST_ARROWS: usize = 64;
pub(super) const TRAIL: (Colour, f64) = (Colour::GREY, 0.9);

/// The person at `index`, labelled with seat, name and own number.
pub(super) fn seated(game: &Setup, index: usize, text: impl Into<String>, look: Look) -> Token {
    let seat = index as u64 + game.first_seat();
    let own = game.own(seat).map(|own| format!(" ({})", short(own, 6))).unwrap_or_default();
    let (label, tip) = match game.name(seat) {
        Some(name) => {
            (format!("{seat} {}{own}", fitted(name, 1.0, 10.0)), format!("seat {seat}: {name}"))
        }
        None => (format!("{seat}{own}"), format!("seat {seat}")),
    };
    Token { label, tip, ..Token::new(text, look) }
}

/// What the labels of [`seated`] hold.
pub(super) fn labels(game: &Setup) -> String {
    let name = if game.names.is_some() { " and name" } else { "" };
    let own = if matches!(game.counting, Counting::Own { .. }) {
        ", with the own number in brackets"
    } else {
        ""
    };
    format!("the seat{name}{own}")
}

pub(super) fn played(game: &Setup, order: &[Int], focus: &Focus) -> Sheet {
    let order: Vec<usize> = order.iter().map(|seat| index(game, seat)).collect();
    let (count, survivor) = (order.len(), order[order.len() - 1]);
    let mut tokens = vec![Token::gap(); count];
    for (turn, &place) in (1..).zip(&order) {
        let look = if place == survivor {
            Look::GOLD
        } else {
            Look::shade(f64::from(turn) / count as f64)
        };
        tokens[place] = seated(game, place, turn.to_string(), look);
        tokens[place].tip += &if place == survivor {
            ", survives".into()
        } else {
            format!(", leaves on turn {turn}")
        };
    }
    tokens[survivor].badge = Some(Badge::Star);
    mark(game, &mut tokens, &focus.seats);

    let (rules, labels) = (game.convention(), labels(game));
    let mut sheet;
    if game.zigzag() {
        sheet = Sheet::new(&focus.title, &rules);
        sheet.heading(&format!(
            "The row from left to right: the turn of leaving, and below it {labels}"
        ));
        Strip::discs(tokens).paint(&mut sheet);
    } else {
        let ring = Ring::new(tokens);
        sheet = Sheet::with_room(ring.width(), &focus.title, &rules);
        let mut dial = ring.paint(&mut sheet);
        if count <= MOST_ARROWS {
            order.windows(2).for_each(|pair| dial.link(pair[0], pair[1], TRAIL.0, TRAIL.1));
        }
        dial.set_out(index(game, &game.seat), !game.reverse, Colour::GREEN);
        let seat = format!("seat {}", survivor as u64 + game.first_seat());
        dial.caption(match &game.names {
            Some(names) => ["survivor", &names[survivor], &seat],
            None => ["survivor", &seat, ""],
        });
        sheet.note(&format!("On each person: the turn of leaving. Outside: {labels}."));
        sheet.key(Swatch::Arrow(Colour::GREEN, 2.5), "start");
        if (2..=MOST_ARROWS).contains(&count) {
            sheet.key(Swatch::Arrow(TRAIL.0, TRAIL.1), "to the next leaver");
        }
    }
    sheet.key(Swatch::Shades, "leaves early to late");
    sheet.key(Swatch::Badge(Badge::Star), "survivor");
    if !focus.seats.is_empty() {
        sheet.key(Swatch::Marked, focus.meaning);
    }
    sheet
}

/// The circle of a search that found no step.
pub(super) fn unplayed(game: &Setup, count: usize, focus: &Focus) -> Sheet {
    let mut tokens: Vec<_> = (0..count).map(|place| seated(game, place, "", Look::LIGHT)).collect();
    mark(game, &mut tokens, &focus.seats);
    let ring = Ring::new(tokens);
    let mut sheet = Sheet::with_room(ring.width(), &focus.title, &game.convention());
    let mut dial = ring.paint(&mut sheet);
    dial.set_out(index(game, &game.seat), !game.reverse, Colour::GREEN);
    dial.caption(["least step", "none", &format!("{} marked", grouped(focus.seats.len()))]);
    sheet.key(Swatch::Arrow(Colour::GREEN, 2.5), "start");
    sheet.key(Swatch::Marked, focus.meaning);
    sheet
}

fn mark(game: &Setup, tokens: &mut [Token], seats: &[Int]) {
    seats.iter().for_each(|seat| tokens[index(game, seat)].marked = true);
}
