//! The survivor against the number of people.

use super::focus;
use crate::Int;
use crate::base::text::grouped;
use crate::josephus::setup::Setup;
use crate::josephus::solve::scene::POINTS;
use crate::output::draw::ONE_BY_ONE;
use crate::output::draw::kit::{
    Axis, Badge, Colour, Look, Pen, Plot, Sheet, Strip, Swatch, Token, short,
};

const CELLS: usize = 60;

pub(super) fn chart(game: &Setup, start: &[Int], survivors: &[[u64; 2]]) -> Sheet {
    let (&[last, final_seat], sample) = survivors.split_last().expect("a table has a circle");
    let points = sample.iter().map(|&[people, seat]| (people as f64, seat as f64));
    let (first, counting) = (game.first_seat(), focus::counting(game));
    let title = format!("The survivor among 1 to {}, {counting}", focus::people(game));
    let mut sheet = Sheet::new(&title, &game.convention());
    let top = first + last - 1;
    let mut plot = Plot::new(
        &mut sheet,
        340.0,
        Axis::new("people", 1, last),
        Axis::new("survivor's seat", first, top),
    );
    plot.axes();
    let diagonal = Pen::line(Colour::GREY, 1.0).dashed();
    plot.line([(1.0, first as f64), (last as f64, top as f64)], diagonal);
    if last <= 2 * ONE_BY_ONE as u64 {
        let radius = (0.42 * plot.pitch()).clamp(1.7, 4.5);
        points.for_each(|(x, y)| plot.dot(x, y, radius, Pen::fill(Colour::NAVY)));
    } else {
        plot.cloud(points, Colour::NAVY);
    }
    plot.badge(last as f64, final_seat as f64, Badge::Star);
    if game.people > last {
        sheet.note(&format!("The chart stops at {} people.", grouped(last)));
    }
    if last > POINTS {
        sheet.note(&format!("It shows a sample of {} circles.", grouped(POINTS)));
    }

    let part = if last > CELLS as u64 {
        format!("The first {CELLS} survivors")
    } else {
        "The survivors".into()
    };
    sheet.heading(&format!("{part}, with the number of people above each"));
    let cell = |(people, seat): (u64, &Int)| Token {
        note: people.to_string(),
        ..Token::new(seat.to_string(), Look::LIGHT)
    };
    Strip::cells((1..).zip(start).take(CELLS).map(cell).collect()).small().paint(&mut sheet);
    sheet.key(Swatch::Dot(Colour::NAVY), "a circle's survivor");
    sheet.key(Swatch::Line(diagonal), "its last seat");
    sheet.key(
        Swatch::Badge(Badge::Star),
        format!("seat {} of {}", short(final_seat, 15), short(last, 15)),
    );
    sheet
}
