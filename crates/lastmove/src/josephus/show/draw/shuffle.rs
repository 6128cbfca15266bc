//! Repeated games, in which the leavers sit down again in leaving order.

use super::circle::{TRAIL, labels, seated};
use super::crowd;
use super::focus::{self, ASKED, Focus, few_people, index};
use crate::Int;
use crate::base::text::{counted, grouped};
use crate::josephus::Cycles;
use crate::josephus::setup::Setup;
use crate::josephus::solve::found::{List, Orbit};
use crate::output::draw::kit::{
    Axis, Colour, Look, Pen, Plot, Ring, Sheet, Strip, Swatch, Token, short,
};

const EXCERPT: usize = 40;
const FOLLOWED: (Colour, f64) = (Colour::NAVY, 1.6);

fn summary(game: &Setup) -> String {
    format!("{} After each game the leavers sit down again in leaving order.", game.convention())
}

fn games(count: &Int) -> String {
    counted(short(count, 15), "game", "games")
}

/// For each index, the index at which that seat's person ends up.
fn destinations(game: &Setup, order: &[Int]) -> Vec<usize> {
    let mut destinations = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, seat)| destinations[index(game, seat)] = place);
    destinations
}

/// The circle with an arrow from each seat to its destination: heavy from the `followed` ones.
fn arrows(
    game: &Setup,
    title: &str,
    tokens: Vec<Token>,
    moves: &[usize],
    followed: &[usize],
    caption: [&str; 3],
) -> Sheet {
    let ring = Ring::new(tokens);
    let mut sheet = Sheet::with_room(ring.width(), title, &summary(game));
    let mut dial = ring.paint(&mut sheet);
    let others = (0..moves.len()).filter(|from| !followed.contains(from));
    others.for_each(|from| dial.link(from, moves[from], TRAIL.0, TRAIL.1));
    followed.iter().for_each(|&from| dial.link(from, moves[from], FOLLOWED.0, FOLLOWED.1));
    dial.caption(caption);
    sheet.key(Swatch::Arrow(TRAIL.0, TRAIL.1), "where a seat's person goes");
    sheet
}

fn cycle(moves: &[usize], from: usize) -> Vec<usize> {
    std::iter::successors(Some(from), |&at| Some(moves[at]).filter(|&next| next != from)).collect()
}

pub(super) fn repeat(game: &Setup, times: &Int, list: &List) -> Sheet {
    let order = &list.head;
    let title = format!("{}: the seating after {}", focus::subject(game), games(times));
    if few_people(game).is_some() {
        let moves = destinations(game, order);
        let token = |(from, &to): (usize, &usize)| {
            let look = Look::shade(to as f64 / moves.len() as f64);
            seated(game, from, (to as u64 + game.first_seat()).to_string(), look)
        };
        let tokens = moves.iter().enumerate().map(token).collect();
        let mut sheet = arrows(game, &title, tokens, &moves, &[], ["after", &games(times), ""]);
        sheet.note(&format!(
            "On each person: the seat that they end in. Outside: {} at the start.",
            labels(game)
        ));
        sheet.key(Swatch::Shades, "ends in a low to high seat");
        return sheet;
    }
    let mut sheet = Sheet::new(&title, &summary(game));
    if list.whole().is_some() {
        crowd::order_chart(game, order, "place at the end", &mut sheet);
        sheet.key(Swatch::Dot(Colour::NAVY), "a person");
    }
    sheet.heading(&format!("The first {EXCERPT} places at the end"));
    let tokens =
        crowd::tokens(game, &order[..EXCERPT], Look::LIGHT, |index| (index + 1).to_string());
    Strip::cells(tokens).small().paint(&mut sheet);
    sheet.key(Swatch::Token(Look::LIGHT), "the seat that this place's person started in");
    sheet
}

pub(super) fn cycles(game: &Setup, cycles: &Cycles, order: Option<&[Int]>) -> Sheet {
    let title =
        format!("{}: the seating returns after {}", focus::subject(game), games(&cycles.period));
    let lengths = &cycles.cycle_lengths;
    let mut sheet = match order {
        Some(order) => {
            let (moves, count) = (destinations(game, order), order.len());
            let token = |from| {
                let length = cycle(&moves, from).len();
                let rank = lengths.partition_point(|&other| other < length as u64);
                seated(
                    game,
                    from,
                    length.to_string(),
                    Look::shade(rank as f64 / (lengths.len() - 1).max(1) as f64),
                )
            };
            let caption = ["all are back after", &games(&cycles.period), ""];
            let mut sheet =
                arrows(game, &title, (0..count).map(token).collect(), &moves, &[], caption);
            sheet.note(&format!(
                "On each person: the games until they are back. Outside: {}.",
                labels(game)
            ));
            sheet.key(Swatch::Shades, "in a short to long cycle");
            sheet
        }
        None => {
            let mut sheet = Sheet::new(&title, &summary(game));
            longest_chart(lengths, &mut sheet);
            sheet
        }
    };
    let runs: Vec<&[u64]> = lengths.chunk_by(|a, b| a == b).collect();
    sheet.heading("The cycles' lengths. The answer is their least common multiple.");
    let run = |index: usize| Token {
        label: format!("× {}", short(runs[index].len(), 9)),
        ..Token::new(short(runs[index][0], 12), Look::LIGHT)
    };
    Strip::cells(Token::abridged(runs.len(), EXCERPT, run)).small().paint(&mut sheet);
    sheet
}

fn longest_chart(lengths: &[u64], sheet: &mut Sheet) {
    let longest: Vec<u64> = lengths.iter().rev().take(EXCERPT).copied().collect();
    let name = format!("the longest {} of {} cycles", longest.len(), grouped(lengths.len()));
    let mut plot = Plot::new(
        sheet,
        220.0,
        Axis::new(&name, 1, longest.len() as u64),
        Axis::new("seats", 0, longest[0]),
    );
    plot.axes();
    let bars = (1..).zip(&longest).map(|(rank, &length)| (f64::from(rank), 0.0, length as f64));
    plot.strokes(bars, Pen::line(Colour::NAVY, (0.7 * plot.pitch()).min(40.0)));
    sheet.key(Swatch::Block(Pen::fill(Colour::NAVY)), "the seats that one person passes through");
}

pub(super) fn orbit(game: &Setup, orbit: &Orbit, order: Option<&[Int]>) -> Sheet {
    let (seat, period) = (&orbit.seat, games(&orbit.period));
    let title =
        format!("{}: {} is back after {period}", focus::subject(game), focus::person(game, seat));
    let caption = ["back after", &period, ""];
    let Some(order) = order else {
        let focus = Focus::new(title, std::slice::from_ref(seat), ASKED);
        return crowd::unplayed(game, &focus, caption);
    };
    let (moves, count) = (destinations(game, order), order.len());
    let visited = cycle(&moves, index(game, seat));
    let token = |place| match visited.iter().position(|&at| at == place) {
        Some(games) => {
            Token { marked: games == 0, ..seated(game, place, games.to_string(), Look::DARK) }
        }
        None => seated(game, place, "", Look::LIGHT),
    };
    let mut sheet =
        arrows(game, &title, (0..count).map(token).collect(), &moves, &visited, caption);
    sheet.note(&format!(
        "On a seat: the games after which this person sits there. Outside: {}.",
        labels(game)
    ));
    sheet.key(Swatch::Arrow(FOLLOWED.0, FOLLOWED.1), "this person's path");
    sheet.key(Swatch::Marked, ASKED);
    sheet
}
