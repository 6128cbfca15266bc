//! The survivor against the number of people.

use super::focus;
use crate::Result;
use crate::base::text::grouped;
use crate::josephus::Seats;
use crate::josephus::solve::solved::List;
use crate::josephus::solve::solver::Solver;
use crate::output::draw::kit::{
    Axis, Badge, Colour, Look, Pen, Plot, Sheet, Strip, Swatch, Token, short,
};
use crate::output::draw::{ONE_BY_ONE, sample};

/// A table too long to hold is streamed once more for the picture, up to here.
const MOST_READ: u64 = 100_000_000;
const POINTS: u64 = 100_000;
const CELLS: usize = 60;

pub(super) fn chart(solver: &Solver, list: &List) -> Result<Sheet> {
    let game = &*solver.setup;
    let mut table = match list.whole() {
        Some(all) => Seats::from_vec(all.to_vec(), &solver.budget),
        None => solver.table()?,
    };
    let last = game.people.to_u64().unwrap_or(u64::MAX).min(MOST_READ);
    let mut wanted = sample(last, POINTS).peekable();
    let (mut points, mut start, mut block) = (Vec::new(), Vec::new(), [0; 1024]);
    let (mut read, mut final_seat) = (0, 0);
    while read < last {
        let len = table.fill(&mut block[..(last - read).min(1024) as usize])?;
        let Some(&seat) = block[..len].last() else { break };
        start.extend(block[..len].iter().take(CELLS - start.len()));
        while let Some(index) = wanted.next_if(|&index| index < read + len as u64) {
            points.push(((index + 1) as f64, block[(index - read) as usize] as f64));
        }
        (read, final_seat) = (read + len as u64, seat);
    }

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
        points.iter().for_each(|&(x, y)| plot.dot(x, y, radius, Pen::fill(Colour::NAVY)));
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
    let cell = |(people, seat): (u64, u64)| Token {
        note: people.to_string(),
        ..Token::new(seat.to_string(), Look::LIGHT)
    };
    Strip::cells((1..).zip(start).map(cell).collect()).small().paint(&mut sheet);
    sheet.key(Swatch::Dot(Colour::NAVY), "a circle's survivor");
    sheet.key(Swatch::Line(diagonal), "its last seat");
    sheet.key(
        Swatch::Badge(Badge::Star),
        format!("seat {} of {}", short(final_seat, 15), short(last, 15)),
    );
    Ok(sheet)
}
