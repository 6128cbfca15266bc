//! The working of the closed forms: step 2, across the circle, and the zigzag.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::formulas::to_seat;
use crate::Int;
use crate::base::text::{brief, counted};
use crate::josephus::formula::zigzag::Sweeps;
use crate::josephus::setup::{Setup, unsigned};
use crate::josephus::show::wording::divide;
use crate::josephus::solve::ends::Ends;
use crate::output::explain::Draft;

pub(super) fn rotation(draft: &mut Draft, game: &Setup) {
    let people = game.people.to_unsigned().unwrap_or_default();
    let exponent = people.bit_len() - 1;
    let rest = &people - (UBig::ONE << exponent);
    let place = (&rest << 1) + 1_u8;
    draft.heading("Step 2 in binary");
    draft.paragraph(format!(
        "In a circle whose size is a power of 2, each lap halves it and ends where it began, so \
         whoever says 1 survives. {} is 2^{exponent} + {rest}: after {rest} have left, such a circle \
         remains, and place 2 × {rest} + 1 says 1. In binary, that moves the leading 1 to the end.",
        brief(&people),
        rest = brief(&rest),
    ));
    let bits = format!("{people:b}");
    let middle = match &bits[1..] {
        long if long.len() > 48 => format!("{}…{}", &long[..20], &long[long.len() - 20..]),
        short => short.to_owned(),
    };
    draft.working([
        format!("1{middle}   = {}", brief(&people)),
        format!(" {middle}1  = {}", brief(&place)),
    ]);
    to_seat(draft, game, &(Int::from_unsigned(place) - 1), 1);
}

pub(super) fn across(draft: &mut Draft, game: &Setup, turn: &Int) {
    let gone = u8::from(game.first_out().is_some());
    let (people, turn) = (&game.people - gone, turn - gone);
    draft.heading("The far side of the circle");
    if turn == 0 {
        return draft.paragraph("The first out leaves before anyone acts.");
    }
    let after = if gone > 0 { "After the first out, number" } else { "Number" };
    let (n, half) = (brief(&people), divide(&people, &2.into()).0);
    draft.paragraph(format!(
        "{after} the {n} people from 1 at the first to act. The target starts at number {}, and then \
         moves on by one person and by two in turn. So it goes round removing two of every three.",
        brief(&half + 1)
    ));
    let spared = if people.0.bit(0) { 1 } else { 2 };
    let (pairs, second) = divide(&(&turn - 1), &2.into());
    let visit = pairs * 3 + second * (3 - spared);
    // The distance to 3n − c triples with each lap back.
    let top = &people * 3 - spared;
    let (mut distance, floor) = (&top - &visit * 2, &people - spared);
    let three = UBig::from(3_u8);
    let ratio = divide(&floor, &distance).0.to_unsigned().filter(|ratio| !ratio.is_zero());
    let laps = ratio.map_or(0, |ratio| ratio.ilog(&three) + 1);
    distance = distance * Int::from_unsigned(three.pow(laps));
    let first = divide(&(top - distance), &2.into()).0;
    let number = divide(&(&first + &half), &people).1 + 1;
    draft.paragraph(format!(
        "Count its visits from 0: it spares visit x when x mod 3 is {spared}. So whoever gets visit \
         x ≥ {n} had visit 3(x − {n}) + {spared} a lap before. This turn is visit {}. Going back {} \
         gives visit {}, which is to number {}.",
        brief(visit),
        counted(laps, "lap", "laps"),
        brief(first),
        brief(&number)
    ));
    if gone > 0 {
        draft.paragraph(format!("That is {}.", game.who(&game.seat_at(&number))));
    } else {
        to_seat(draft, game, &(number - 1), 1);
    }
}

pub(super) fn zigzag(draft: &mut Draft, game: &Setup, turn: &Int, leaver: &Int) {
    let sweeps = Sweeps::new(game.people(), game.keep_first());
    let ((last, passed), position) = (sweeps.locate(unsigned(turn)), game.position_of(leaver));
    let loses_lowest = match game.keep_first() {
        true => "starts at the highest place and meets an even number of people",
        false => "starts there or meets an odd number of people",
    };
    draft.heading("The sweeps");
    draft.paragraph(format!(
        "Number the places from 1 at the end where the first sweep starts. Those left are always \
         evenly spaced. Each sweep halves them and doubles the spacing, and removes the lowest \
         place if it {loses_lowest}."
    ));
    let header = ["sweep", "from", "people", "lowest place", "spacing"];
    draft.table(Ends::of(0..=last, (0..=last).rev()).table(header, |&sweep| {
        let (met, lowest) = (sweeps.met(sweep), sweeps.settled(sweep) + 1_u8);
        let end = if sweep.is_multiple_of(2) { "lowest" } else { "highest" };
        let [number, end] =
            if met.is_one() { Default::default() } else { [(sweep + 1).to_string(), end.into()] };
        [number, end, brief(met), brief(lowest), brief(UBig::ONE << sweep)]
    }));
    if *turn < game.people {
        draft.paragraph(format!(
            "Turn {} falls in the last sweep shown, and removes number {} of those it meets: place {}.",
            brief(turn),
            brief(passed + 1_u8),
            brief(&position + 1)
        ));
    }
    to_seat(draft, game, &position, 1);
}
